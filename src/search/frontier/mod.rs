//! The frontiers. An algorithm is no more than which states may join one, and which leaves next.

mod deepening;
mod lists;
mod priority;

pub use deepening::Deepening;
pub use lists::{Buckets, Queue, Stack};
pub use priority::PriorityQueue;

use super::{Cost, Edge, Node, Order, Recorder, State, Strategy, known::Known};
use crate::memory::AllocResult;

pub trait Frontier {
    /// Whether it may hold the two halves of a bidirectional search.
    const MAY_MEET: bool = false;
    /// Whether it may admit a state that was expanded.
    const MAY_REOPEN: bool = false;

    /// Whether it may admit a state that has not become cheaper.
    const MAY_RENEW: bool = false;

    /// Whether a state that is known as `old` joins as `new`.
    fn admits<N: Node>(&self, old: N, new: N) -> bool;

    fn push(&mut self, state: State, node: impl Node, estimate: Cost) -> AllocResult;

    /// The next entry. A state that was pushed twice leaves twice.
    fn pop(&mut self) -> AllocResult<Option<State>>;

    #[inline(always)]
    fn uses_estimate(&self) -> bool {
        false
    }

    // Only a frontier that keeps several ways to one state has its own versions of the rest.

    /// Lets an admitted state join, and tells whether it now waits.
    #[inline(always)]
    fn join<N: Node, R: Recorder>(
        &mut self,
        known: &mut Known<N, R>,
        from: State,
        edge: Edge,
        [old, new]: [N; 2],
        estimate: Cost,
    ) -> AllocResult<bool> {
        self.push(edge.to, new, estimate)?;
        known.reach(from, edge, old, new).map(|()| true)
    }

    /// The state for the next step.
    #[inline(always)]
    fn next<N: Node, R: Recorder>(&mut self, known: &mut Known<N, R>) -> AllocResult<Option<State>> {
        loop {
            match self.pop()? {
                Some(stale) if known.node(stale).is_expanded() => {}
                next => return Ok(next),
            }
        }
    }

    /// Marks that state as expanded, and gives its node.
    #[inline(always)]
    fn take<N: Node, R: Recorder>(&mut self, known: &mut Known<N, R>, state: State) -> AllocResult<N> {
        let node = known.node(state);
        known.nodes[state as usize] = node.expanded();
        Ok(node)
    }

    #[inline(always)]
    fn waiting<N, R>(&self, known: &Known<N, R>) -> u32 {
        known.waiting[0] + known.waiting[1]
    }
}

pub enum AnyFrontier {
    Queue(Queue),
    Stack(Stack),
    Buckets(Buckets),
    Priority(PriorityQueue),
    Deepening(Deepening),
}

impl AnyFrontier {
    pub fn new(strategy: Strategy, largest_cost: Cost, has_whole_costs: bool) -> Self {
        let algorithm = strategy.algorithm.info();
        match algorithm.order {
            Order::Queue => Self::Queue(Queue::default()),
            Order::Stack => Self::Stack(Stack::default()),
            Order::Rounds => Self::Deepening(Deepening::default()),
            Order::Sorted if has_whole_costs && !algorithm.uses_estimate => {
                Self::Buckets(Buckets::new(largest_cost))
            }
            Order::Sorted => Self::Priority(PriorityQueue::new(strategy, largest_cost)),
        }
    }
}

/// Picks the frontier once, so that the loop inside is compiled for it alone.
macro_rules! with_frontier {
    ($frontier:ident => $body:expr) => {
        match $frontier {
            AnyFrontier::Queue($frontier) => $body,
            AnyFrontier::Stack($frontier) => $body,
            AnyFrontier::Buckets($frontier) => $body,
            AnyFrontier::Priority($frontier) => $body,
            AnyFrontier::Deepening($frontier) => $body,
        }
    };
}
pub(super) use with_frontier;
