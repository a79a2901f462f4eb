//! Iterative deepening. It takes the states that the recursive version takes, from a stack of its own.

use super::{Action, Cost, Ending, Expansion, Problem, State, Tables, paged::Paged};
use crate::{
    history::step_list::Parent,
    memory::{Reserved, push},
};
use std::mem;

/// A child whose turn has not come.
#[derive(Clone, Copy, Default)]
pub struct Child {
    pub state: State,
    pub cost: Cost,
    /// The step, from 1, that took its parent, or 0 for the start.
    pub step: u32,
    pub action: Action,
    pub from: State,
    /// The cost plus the estimate.
    sum: Cost,
    /// The height on the stack of the same state's next child down, or 0.
    below: u32,
}

impl Child {
    pub fn parent(self) -> Parent {
        (self.step > 0).then_some((self.step, self.action))
    }
}

pub struct Deepening {
    /// Between steps, the child on top is the next to be taken.
    stack: Paged<Child>,
    /// Per state: 0, or the inverse of the least cost at which this round took it.
    taken: Vec<u32>,
    /// The states that this round took, so that the next need not clear the whole table.
    touched: Vec<State>,
    /// Per state: 0, or the height of its top child that is within the bound and not due to be skipped.
    heights: Vec<u32>,
    waiting: u32,
    steps: u32,
    /// That of the next step.
    pub bound: Cost,
    least_cut: Option<Cost>,
}

impl Deepening {
    /// It takes the tables that a search with no record leaves unused.
    pub fn new(problem: &dyn Problem, tables: &mut Tables) -> Reserved<Self> {
        let mut search = Self {
            stack: Paged::default(),
            taken: Tables::zeroed(mem::take(&mut tables.expanded_at), problem.state_count())?,
            touched: Vec::new(),
            heights: Tables::zeroed(mem::take(&mut tables.steps), problem.state_count())?,
            waiting: 0,
            steps: 0,
            bound: 0,
            least_cut: None,
        };
        search.begin_round(problem, problem.estimate(problem.start()).unwrap_or(0))?;
        Ok(search)
    }

    /// The way by which a state will next be taken, as things stand.
    pub fn waiting_child(&self, state: State) -> Option<Child> {
        self.heights[state as usize].checked_sub(1).map(|place| self.stack.get(place as usize))
    }

    /// The child that it took, the step, and how that ended the search, if it did.
    pub fn step(&mut self, problem: &dyn Problem) -> Reserved<(Child, Expansion, Option<Ending>)> {
        let child = self.take()?;
        let Child { state, cost, .. } = child;
        let mut pushed = 0;
        let mut ending = Some(Ending::Goal(state));
        if !problem.is_goal(state) {
            for action in (0..problem.action_count()).rev() {
                let Some(edge) = problem.edge(state, action) else { continue };
                let Some(estimate) = problem.estimate(edge.to) else { continue };
                let cost = cost + edge.cost;
                let sum = cost + estimate;
                let next =
                    Child { state: edge.to, cost, step: self.steps, action, from: state, sum, below: 0 };
                if !self.skips(next) {
                    self.push(next)?;
                    pushed |= super::ActionSet::from(sum <= self.bound) << action;
                }
            }
            ending = (!self.find_next(problem)?).then_some(Ending::Exhausted);
        }
        Ok((child, Expansion { index: self.steps - 1, state, cost, waiting: self.waiting, pushed }, ending))
    }

    fn skips(&self, child: Child) -> bool {
        !self.taken[child.state as usize] <= child.cost
    }

    /// A child over the bound goes on the stack too: by its turn it may be skipped, and then sets no next bound.
    fn push(&mut self, mut child: Child) -> Reserved {
        if child.sum <= self.bound {
            child.below = mem::replace(&mut self.heights[child.state as usize], self.stack.len() as u32 + 1);
            self.waiting += u32::from(child.below == 0);
        }
        self.stack.push(child)
    }

    fn take(&mut self) -> Reserved<Child> {
        let child = self.stack.pop().unwrap_or_default();
        self.steps += 1;
        if mem::replace(&mut self.taken[child.state as usize], !child.cost) == 0 {
            push(&mut self.touched, child.state)?;
        }
        self.heights[child.state as usize] = child.below;
        while let Some(needless) = self.waiting_child(child.state).filter(|&lower| self.skips(lower)) {
            self.heights[child.state as usize] = needless.below;
        }
        self.waiting -= u32::from(self.heights[child.state as usize] == 0);
        Ok(child)
    }

    /// Drops the children that are skipped or cut off, and tells whether there is a next step.
    fn find_next(&mut self, problem: &dyn Problem) -> Reserved<bool> {
        while let Some(top) = self.stack.len().checked_sub(1) {
            let child = self.stack.get(top);
            if !self.skips(child) {
                if child.sum <= self.bound {
                    return Ok(true);
                }
                self.least_cut = Some(child.sum.min(self.least_cut.unwrap_or(Cost::MAX)));
            }
            self.stack.pop();
        }
        let Some(bound) = self.least_cut.take() else { return Ok(false) };
        self.begin_round(problem, bound).map(|()| true)
    }

    fn begin_round(&mut self, problem: &dyn Problem, bound: Cost) -> Reserved {
        while let Some(state) = self.touched.pop() {
            self.taken[state as usize] = 0;
        }
        self.bound = bound;
        self.push(Child { state: problem.start(), ..Child::default() })
    }
}
