//! The frontier of IDA*. It gives the states that the recursive version takes, from a stack of its own.

use super::Frontier;
use crate::{
    memory::{AllocResult, Paged, grow, push},
    search::{Action, Cost, Edge, Node, Recorder, State, known::Known},
};
use std::mem;

/// One way to a state, whose turn has not come.
#[derive(Clone, Copy, Default)]
pub struct Child {
    pub cost: Cost,
    /// The step, from 1, that took its parent, or 0 for the start.
    pub step: u32,
    pub action: Action,
    state: State,
    from: State,
    /// The cost plus the estimate.
    sum: Cost,
    /// The height on the stack of the same state's next child down, or 0.
    below: u32,
}

#[derive(Default)]
pub struct Deepening {
    /// That of the next step.
    pub bound: Cost,
    least_cut: Option<Cost>,
    start: Child,
    /// Between steps, the child on top is the next to be taken.
    stack: Paged<Child>,
    /// One step's children. They go on the stack in reverse, so that the first move is followed first.
    siblings: Vec<Child>,
    /// The states that this round took, so that the next need not clear the whole table.
    taken: Vec<State>,
    /// Per state: 0, or the height of its top child that is within the bound and not due to be skipped.
    heights: Vec<u32>,
    waiting: u32,
}

/// Whether this round has taken the child's state at no greater cost.
fn is_skipped<N: Node, R: Recorder>(known: &Known<N, R>, child: Child) -> bool {
    let node = known.node(child.state);
    node.is_expanded() && node.cost() <= child.cost
}

impl Deepening {
    /// The way by which a state will next be taken, as things stand.
    pub fn waiting_child(&self, state: State) -> Option<Child> {
        self.heights.get(state as usize)?.checked_sub(1).map(|place| self.stack.get(place as usize))
    }

    /// A child over the bound goes on the stack too: by its turn it may be skipped, and then sets no next bound.
    fn stack(&mut self, mut child: Child) -> AllocResult {
        if child.sum <= self.bound {
            let state = child.state as usize;
            grow(&mut self.heights, state + 1, state + 1)?;
            child.below = mem::replace(&mut self.heights[state], self.stack.len() as u32 + 1);
            self.waiting += u32::from(child.below == 0);
        }
        self.stack.push(child)
    }
}

impl Frontier for Deepening {
    const MAY_RENEW: bool = true;

    fn uses_estimate(&self) -> bool {
        true
    }

    fn admits<N: Node>(&self, old: N, new: N) -> bool {
        !old.is_expanded() || new > old
    }

    /// Only the start is pushed.
    fn push(&mut self, state: State, _: impl Node, estimate: Cost) -> AllocResult {
        self.start = Child { state, sum: estimate, ..Child::default() };
        self.bound = estimate;
        self.stack(self.start)
    }

    fn pop(&mut self) -> AllocResult<Option<State>> {
        Ok(self.stack.pop().map(|child| child.state))
    }

    fn join<N: Node, R: Recorder>(
        &mut self,
        known: &mut Known<N, R>,
        from: State,
        edge: Edge,
        [_, new]: [N; 2],
        estimate: Cost,
    ) -> AllocResult<bool> {
        let Edge { action, to: state, .. } = edge;
        let sum = new.cost() + estimate;
        let step = known.progress.expanded;
        push(&mut self.siblings, Child { cost: new.cost(), step, action, state, from, sum, below: 0 })?;
        Ok(sum <= self.bound)
    }

    /// Drops the children that are skipped or cut off, and begins a new round when none is left.
    fn next<N: Node, R: Recorder>(&mut self, known: &mut Known<N, R>) -> AllocResult<Option<State>> {
        while let Some(child) = self.siblings.pop() {
            self.stack(child)?;
        }
        while let Some(top) = self.stack.len().checked_sub(1) {
            let child = self.stack.get(top);
            if !is_skipped(known, child) {
                if child.sum <= self.bound {
                    return Ok(Some(child.state));
                }
                self.least_cut = Some(child.sum.min(self.least_cut.unwrap_or(Cost::INFINITY)));
            }
            self.pop()?;
        }
        let Some(bound) = self.least_cut.take() else { return Ok(None) };
        for state in self.taken.drain(..) {
            known.nodes[state as usize] = N::default();
        }
        self.bound = bound;
        self.stack(self.start).map(|()| Some(self.start.state))
    }

    fn take<N: Node, R: Recorder>(&mut self, known: &mut Known<N, R>, state: State) -> AllocResult<N> {
        let child = self.stack.pop().unwrap_or_default();
        let old = known.node(state);
        let node = N::START.after(child.cost);
        if !old.is_expanded() {
            push(&mut self.taken, state)?;
        }
        if child.step > 0 {
            known.reach(child.from, Edge { action: child.action, to: state, cost: 0.0 }, old, node)?;
        }
        known.nodes[state as usize] = node.expanded();

        self.heights[state as usize] = child.below;
        while let Some(needless) = self.waiting_child(state).filter(|&lower| is_skipped(known, lower)) {
            self.heights[state as usize] = needless.below;
        }
        self.waiting -= u32::from(self.heights[state as usize] == 0);
        Ok(node)
    }

    fn waiting<N, R>(&self, _: &Known<N, R>) -> u32 {
        self.waiting
    }
}
