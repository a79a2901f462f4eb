//! One search loop for every algorithm. It knows states, actions and costs, and no maze.

mod algorithm;
mod deepening;
mod distances;
pub mod frontier;
mod heap;
mod leaping;
mod node;
mod options;
pub mod paged;
mod progress;
pub mod record;
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
mod request;
mod run;
mod strategy;
#[cfg(test)]
mod tests;
mod weight;

pub use algorithm::Algorithm;
pub use deepening::Deepening;
pub use distances::{CostTable, Survey};
pub use leaping::Leaping;
pub use options::{Estimate, Ties};
pub use progress::{Ending, Progress, Route};
pub use record::{Parents, Record, Recorder, Tables};
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub use request::Wish;
pub use run::{Expansion, Search, find_route};
pub use strategy::Strategy;
pub use weight::{WEIGHTS, Weight, Weights};

/// States are numbered densely from 0, and the limits keep them under 2^23.
pub type State = u32;
/// The limits keep a search's costs under 2^30, and a best route's under 400 million, so that it fits in tenths too.
pub type Cost = u32;
/// The index of one of a problem's moves, in the order in which a search tries them.
pub type Action = u8;

/// Where a search that can take a state twice stops.
pub const MOST_STEPS: u32 = 2_000_000;

/// A bit for each action, so a problem may have 16.
type ActionSet = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    pub action: Action,
    pub to: State,
    pub cost: Cost,
}

/// What a search needs to know of a puzzle.
pub trait Problem {
    fn state_count(&self) -> usize;

    /// Actions are numbered from 0.
    fn action_count(&self) -> Action;

    fn start(&self) -> State;

    fn is_goal(&self, state: State) -> bool;

    /// Where `action` leads, or `None` where the rules forbid it.
    fn edge(&self, state: State, action: Action) -> Option<Edge>;

    /// A lower bound on the cost to a goal, or `None` where no goal can be reached. A puzzle's default is consistent.
    fn estimate(&self, state: State) -> Option<Cost>;

    /// The most that one edge costs. None is free.
    fn largest_cost(&self) -> Cost;

    /// The most that one edge adds to the cost plus the estimate.
    fn largest_rise(&self) -> Cost;

    /// The action that undoes `action`. Only for problems whose moves can be walked back.
    fn reverse(&self, action: Action) -> Action {
        action
    }

    /// Where a backward search starts, in ascending order.
    fn goals(&self) -> &[State] {
        &[]
    }

    /// Shows `visit` each state from which an edge leads to `state`, with that edge's cost. This default is for
    /// moves that can be walked back.
    fn edges_into(&self, state: State, visit: &mut dyn FnMut(State, Cost)) {
        for out in edges(self, state) {
            if let Some(back) = self.edge(out.to, self.reverse(out.action)) {
                visit(out.to, back.cost);
            }
        }
    }

    /// The edges of a state in the order of the search. An edge back to `state` may stand for a forbidden one.
    #[inline(always)]
    fn for_each_edge(&self, state: State, visit: impl FnMut(Edge))
    where
        Self: Sized,
    {
        edges(self, state).for_each(visit);
    }
}

/// The moves that the rules allow from a state, in the order of the search.
pub fn edges(problem: &(impl Problem + ?Sized), state: State) -> impl Iterator<Item = Edge> {
    (0..problem.action_count()).filter_map(move |action| problem.edge(state, action))
}

/// The edges of some of a state's actions, which the rules must allow.
#[inline(always)]
pub fn edges_of(
    problem: &(impl Problem + ?Sized),
    state: State,
    mut actions: ActionSet,
) -> impl Iterator<Item = Edge> {
    std::iter::from_fn(move || {
        let action = std::num::NonZero::new(actions)?.trailing_zeros() as Action;
        actions &= actions - 1;
        problem.edge(state, action)
    })
}
