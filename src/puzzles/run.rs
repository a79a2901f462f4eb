//! A search of any puzzle, behind one interface.

use crate::{
    puzzle::StateSpace,
    search::{Expansion, Progress, Recorder, Route, Search, Tables},
};

pub trait Run<R>: Send {
    fn space(&self) -> &dyn StateSpace;
    fn progress(&self) -> &Progress<R>;
    /// Does up to `steps` steps, and returns the last of them.
    fn advance(&mut self, steps: u32) -> Option<Expansion>;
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

    fn advance(&mut self, steps: u32) -> Option<Expansion> {
        Search::advance(self, steps)
    }

    fn into_tables(self: Box<Self>) -> Tables {
        self.progress.into_tables()
    }
}
