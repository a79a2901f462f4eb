//! A search of any puzzle, behind one interface.

use crate::{
    grid::{StateSpace, jumps::Jumps},
    search::{Deepening, Expansion, Progress, Recorder, Route, Search, Tables},
};

pub trait Run<R>: Send {
    fn space(&self) -> &dyn StateSpace;
    fn progress(&self) -> &Progress<R>;
    fn deepening(&self) -> Option<&Deepening> {
        None
    }
    fn jumps(&self) -> Option<&Jumps> {
        None
    }
    /// The cells that jumps have passed.
    fn scanned(&self) -> u64 {
        0
    }
    /// Does up to `steps` steps, and returns the last of them.
    fn advance(&mut self, steps: u32) -> Option<Expansion>;
    /// Does up to `steps` steps, and gives them as `step_words` lays them out.
    #[cfg(all(target_arch = "wasm32", not(only_page)))]
    fn step_words(&mut self, steps: u32, size: crate::grid::Size) -> Vec<u32>;
    fn into_tables(self: Box<Self>) -> Tables;

    fn route(&self) -> Option<Route>
    where
        R: Recorder,
    {
        self.progress().route(self.space())
    }
}

impl<P: StateSpace + Send, R: Recorder + Send> Run<R> for Search<P, R> {
    fn space(&self) -> &dyn StateSpace {
        &self.problem
    }

    fn progress(&self) -> &Progress<R> {
        &self.progress
    }

    fn deepening(&self) -> Option<&Deepening> {
        Search::deepening(self)
    }

    fn advance(&mut self, steps: u32) -> Option<Expansion> {
        Search::advance(self, steps)
    }

    #[cfg(all(target_arch = "wasm32", not(only_page)))]
    fn step_words(&mut self, steps: u32, size: crate::grid::Size) -> Vec<u32> {
        let mut words = Vec::with_capacity(steps as usize * 12);
        self.advance_with(
            steps,
            #[inline(always)]
            |space, step| crate::api::step_words::write_step(&mut words, size, space, step),
        );
        words
    }

    fn into_tables(self: Box<Self>) -> Tables {
        self.progress.into_tables()
    }
}
