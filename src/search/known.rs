//! What a search knows of each state.

use super::{Edge, Node, Progress, Recorder, State};
use crate::memory::{AllocResult, grow};

#[derive(Default)]
pub struct Known<N, R> {
    pub progress: Progress<R>,
    pub(super) nodes: Vec<N>,
    /// The waiting states that were reached from the start, and from a goal.
    pub(super) waiting: [u32; 2],
    /// The state that has left the frontier for the next step.
    pub next: State,
}

impl<N: Node, R: Recorder> Known<N, R> {
    /// Lengthens the tables by up to `most` entries, and tells whether they now hold `states`.
    pub fn grow(&mut self, states: usize, most: usize) -> AllocResult<bool> {
        let length = states.min(self.nodes.len().saturating_add(most));
        grow(&mut self.nodes, length, states)?;
        self.progress.recorder.grow(length, states)?;
        Ok(length == states)
    }

    #[inline(always)]
    pub fn node(&self, state: State) -> N {
        self.nodes[state as usize]
    }

    pub(super) fn seed(&mut self, state: State, node: N) {
        self.nodes[state as usize] = node;
        self.waiting[usize::from(node.is_from_goal())] += 1;
        self.progress.recorder.seed(state);
    }

    #[inline(always)]
    pub(super) fn reach(&mut self, from: State, edge: Edge, old: N, new: N) -> AllocResult {
        self.nodes[edge.to as usize] = new;
        self.progress.recorder.reach(self.progress.expanded, from, edge, old.is_reached())
    }
}
