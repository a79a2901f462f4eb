//! What a search knows of each state.

use super::{Edge, Node, Progress, Recorder, State};
use crate::memory::{AllocResult, grow};

use std::{any::Any, cell::Cell};

// Filling tables for a large map takes far longer than a short search, so each thread keeps its last ones.
thread_local!(static SPARE: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) });

#[derive(Default)]
pub struct Known<N, R> {
    pub progress: Progress<R>,
    pub(super) nodes: Vec<N>,
    /// The waiting states that were reached from the start, and from a goal.
    pub(super) waiting: [u32; 2],
    /// The state that has left the frontier for the next step.
    pub next: State,
    /// The states that were reached, for as many as fit its capacity. Only those need clearing.
    reached: Vec<State>,
}

impl<N: Node, R: Recorder> Known<N, R> {
    pub(super) fn reused() -> Self {
        SPARE.take().and_then(|spare| spare.downcast().ok()).map_or_else(Self::default, |spare| *spare)
    }

    pub(super) fn leave_to_next(mut self) {
        if R::IS_REUSABLE && self.progress.had_memory().is_ok() {
            if self.reached.len() == self.reached.capacity() {
                self.nodes.clear();
            } else {
                self.reached.iter().for_each(|&state| self.nodes[state as usize] = N::default());
            }
            self.reached.clear();
            let progress = Progress { recorder: self.progress.recorder, ..Progress::default() };
            // While its thread ends, there is no next search.
            _ = SPARE.try_with(|spare| spare.set(Some(Box::new(Self { progress, waiting: [0; 2], ..self }))));
        }
    }

    /// Lengthens the tables by up to `most` entries, and tells whether they now hold `states`.
    pub fn grow(&mut self, states: usize, most: usize) -> AllocResult<bool> {
        let length = states.min(self.nodes.len().saturating_add(most));
        grow(&mut self.nodes, length, states)?;
        self.progress.recorder.grow(length, states)?;
        if R::IS_REUSABLE && self.reached.is_empty() {
            grow(&mut self.reached, 0, states / 16)?;
        }
        Ok(length == states)
    }

    #[inline(always)]
    pub fn node(&self, state: State) -> N {
        self.nodes[state as usize]
    }

    #[inline(always)]
    fn note_reached(&mut self, state: State) {
        if R::IS_REUSABLE && self.reached.len() < self.reached.capacity() {
            self.reached.push(state);
        }
    }

    pub(super) fn seed(&mut self, state: State, node: N) {
        self.note_reached(state);
        self.nodes[state as usize] = node;
        self.waiting[usize::from(node.is_from_goal())] += 1;
        self.progress.recorder.seed(state);
    }

    #[inline(always)]
    pub(super) fn reach(&mut self, from: State, edge: Edge, old: N, new: N) -> AllocResult {
        self.note_reached(edge.to);
        self.nodes[edge.to as usize] = new;
        self.progress.recorder.reach(self.progress.expanded, from, edge, old.is_reached())
    }
}
