//! Searches with no goal: the least cost of every state, and the states that hang together.

use super::{
    Action, Algorithm, Cost, Edge, Expansion, Graph, Listener, Node, RealNode, Recorder, State, WholeNode,
    frontier::{Frontier, PriorityQueue, Queue},
    known::Known,
    stepper::{find_next, repeat},
};
use crate::memory::AllocResult;

/// Shows its visitor each neighbour of a state, with the cost of getting there.
pub type Neighbours<'a> = &'a dyn Fn(State, &mut dyn FnMut(State, Cost));

/// The loop asks a graph only for goals and successors.
impl Graph for Neighbours<'_> {
    fn state_count(&self) -> usize {
        0
    }

    fn successors(&self, state: State, _: u8, mut visit: impl FnMut(Edge)) {
        self(state, &mut |to, cost| visit(Edge { action: 0, to, cost }));
    }

    fn estimate(&self, _: State) -> Option<Cost> {
        Some(0.0)
    }

    fn largest_cost(&self) -> Cost {
        0.0
    }
}

/// Writes nothing down.
impl Recorder for () {
    fn grow(&mut self, _: usize, _: usize) -> AllocResult {
        Ok(())
    }

    fn seed(&mut self, _: State) {}

    fn reach(&mut self, _: u32, _: State, _: Edge, _: bool) -> AllocResult {
        Ok(())
    }

    fn parent(&self, _: State) -> Option<(State, Action)> {
        None
    }
}

/// Uniform-cost search from several sources, in slices.
pub struct Distances {
    known: Known<RealNode, ()>,
    frontier: PriorityQueue,
}

impl Distances {
    /// Each source has its own cost, and comes once.
    pub fn new(
        states: usize,
        largest_cost: Cost,
        sources: &mut dyn Iterator<Item = (State, Cost)>,
    ) -> AllocResult<Self> {
        let mut known = Known::default();
        let mut frontier = PriorityQueue::new(Algorithm::Dijkstra.into(), largest_cost);
        known.grow(states, states)?;
        for (state, cost) in sources {
            known.seed(state, RealNode::START.after(cost));
            frontier.push(state, known.node(state), 0.0)?;
        }
        find_next(&mut known, &mut frontier)?;
        Ok(Self { known, frontier })
    }

    /// Settles up to `steps` more states, and tells whether all are.
    pub fn advance(
        &mut self,
        neighbours: Neighbours<'_>,
        steps: u32,
        listener: Listener<'_>,
    ) -> AllocResult<bool> {
        repeat(&neighbours, &mut self.known, &mut self.frontier, steps, &mut Vec::new(), listener);
        self.known.progress.had_memory().map(|()| self.known.progress.ending.is_some())
    }

    pub fn finish(mut self, neighbours: Neighbours<'_>, listener: Listener<'_>) -> AllocResult<Self> {
        self.advance(neighbours, u32::MAX, listener).map(|_| self)
    }

    #[inline(always)]
    pub fn get(&self, state: State) -> Option<Cost> {
        Some(self.known.node(state)).filter(|node| node.is_reached()).map(Node::cost)
    }
}

/// Searches breadth first from each source that no earlier one has reached. `visit` gets that source and each state.
pub fn fill(
    states: usize,
    sources: &mut dyn Iterator<Item = State>,
    neighbours: Neighbours<'_>,
    visit: &mut dyn FnMut(State, State),
) -> AllocResult {
    let mut known = Known::<WholeNode, ()>::default();
    let mut queue = Queue::default();
    let mut pushes = Vec::new();
    known.grow(states, states)?;
    for source in sources {
        if !known.node(source).is_reached() {
            known.seed(source, WholeNode::START);
            known.next = source;
            known.progress.ending = None;
            let listener = &mut |step: Expansion<'_>| visit(source, step.state);
            repeat(&neighbours, &mut known, &mut queue, u32::MAX, &mut pushes, Some(listener));
            known.progress.had_memory()?;
        }
    }
    Ok(())
}
