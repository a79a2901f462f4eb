//! One stepper for every search. It knows states, edges and costs, and no grid or puzzle.
//!
//! A step takes a state from the frontier and offers it that state's successors: see `step` in `stepper.rs`. An
//! algorithm is no more than a frontier, which decides what may join and what leaves next.

mod algorithm;
#[cfg(not(only_page))]
mod discovery;
mod distances;
mod frontier;
mod known;
mod node;
mod options;
mod progress;
mod stepper;
mod strategy;
mod weight;

pub use algorithm::{Algorithm, AlgorithmInfo, Order, Promise};
#[cfg(not(only_page))]
pub use discovery::Discovery;
pub use distances::{Distances, fill};
pub use frontier::Deepening;
pub use node::{Node, RealNode, WholeNode};
pub use options::{Estimate, Ties};
pub use progress::{Ending, Link, Parents, Progress, Recorder};
pub use stepper::{Expansion, Listener, Stepper};
pub use strategy::{Request, Strategy};
pub use weight::{WEIGHTS, Weight, Weights};

/// States are numbered densely from 0, so that every table is an array.
pub type State = u32;

/// Sums of whole numbers, and of the grid's fixed-point √2, are exact in it.
pub type Cost = f64;

/// The index of a move, below 8.
pub type Action = u8;

/// Where a search that can take a state twice stops.
pub const MOST_STEPS: u32 = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub action: Action,
    pub to: State,
    pub cost: Cost,
}

/// The actions whose bits are set, the lowest first.
#[inline(always)]
pub fn each_action(mut actions: u8) -> impl Iterator<Item = Action> {
    std::iter::from_fn(move || {
        let action = std::num::NonZero::new(actions)?.trailing_zeros() as Action;
        actions &= actions - 1;
        Some(action)
    })
}

/// All that a search needs to know of a problem.
pub trait Graph {
    fn state_count(&self) -> usize;

    /// A graph that numbers its states as it finds them starts at 0.
    fn start(&self) -> State {
        0
    }

    /// Where a backward search starts, in ascending order.
    fn goals(&self) -> &[State] {
        &[]
    }

    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        self.goals().binary_search(&state).is_ok()
    }

    /// A bit for each action that is worth trying. A graph may go by the move by which the search arrived, or ask
    /// which edges could join the frontier.
    #[inline(always)]
    fn sift(
        &self,
        _: State,
        _arrived_by: impl FnOnce() -> Option<Action>,
        _could_join: impl Fn(Edge) -> bool,
    ) -> u8
    where
        Self: Sized,
    {
        u8::MAX
    }

    /// Shows `visit` the edges of a state in the order of the search. It may leave out those that are not among
    /// `actions`, and an edge back to `state` may stand for a forbidden one.
    fn successors(&self, state: State, actions: u8, visit: impl FnMut(Edge))
    where
        Self: Sized;

    /// The heuristic, or `None` where no goal can be reached.
    fn estimate(&self, state: State) -> Option<Cost>;

    /// The most that one move costs. Frontiers size their buckets by it.
    fn largest_cost(&self) -> Cost;
}
