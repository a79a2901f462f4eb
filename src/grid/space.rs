//! A puzzle's states, as the cells on which its walkers stand.

use super::Direction;
use crate::{
    memory::Reserved,
    search::{Action, Cost, CostTable, Estimate, Problem, State},
};

const MOST_WALKERS: usize = 2;

/// A state as one cell for each walker. State numbers shift with every edit, so only this leaves the core.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateCells {
    cells: [u32; MOST_WALKERS],
    walkers: usize,
}

impl StateCells {
    #[inline(always)]
    pub fn one(cell: u32) -> Self {
        Self { cells: [cell, 0], walkers: 1 }
    }

    #[inline(always)]
    pub fn two(cells: [u32; 2]) -> Self {
        Self { cells, walkers: 2 }
    }
}

impl std::ops::Deref for StateCells {
    type Target = [u32];

    #[inline(always)]
    fn deref(&self) -> &[u32] {
        &self.cells[..self.walkers]
    }
}

#[cfg(target_arch = "wasm32")]
impl serde::Serialize for StateCells {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

/// With one walker a state is its cell, on which painting relies.
pub trait StateSpace: Problem {
    fn cells(&self, state: State) -> StateCells;

    /// `None` where these are not one cell for each walker, or no state has them.
    fn state_at(&self, cells: &[u32]) -> Option<State>;

    /// Changes from the default to another of `Info::estimates`. `costs_left` is empty unless that needs them.
    fn use_estimate(&mut self, estimate: Estimate, costs_left: CostTable) -> Reserved;

    /// What a state's estimate is made of, where it has one: the rows and the columns to the
    /// nearest goal for one walker, and each walker's share for two.
    fn estimate_parts(&self, state: State) -> [Cost; 2];

    /// The way in which a walker tries to step, if it does.
    fn heading(&self, _state: State, action: Action, _walker: usize) -> Option<Direction> {
        Direction::from_action(action)
    }

    /// Whether the step that expanded `state` is an instance of one of `Info::milestones`. `pushed` tells
    /// whether that step put an action's state on the frontier.
    fn is_milestone(&self, _milestone: usize, _state: State, _pushed: &dyn Fn(Action) -> bool) -> bool {
        false
    }
}
