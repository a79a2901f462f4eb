//! A puzzle's states, as the cells on which its walkers stand.

use super::{Direction, jumps::Jumps};
use crate::{
    memory::AllocResult,
    search::{Action, Cost, Distances, Edge, Estimate, Graph, Listener, State},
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
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const STATE_CELLS: &str = "type StateCells = number[];";

#[cfg(target_arch = "wasm32")]
impl serde::Serialize for StateCells {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub cost: Cost,
    pub moves: Vec<Action>,
}

/// The moves that the rules allow from a state, in the order of the search.
pub fn edges(space: &dyn StateSpace, state: State) -> impl Iterator<Item = Edge> {
    (0..space.action_count()).filter_map(move |action| space.edge(state, action))
}

/// A graph whose states are the cells of walkers, and whose edges are moves. With one walker a state is its cell.
pub trait StateSpace: Graph + Send {
    fn cells(&self, state: State) -> StateCells {
        StateCells::one(state)
    }

    /// `None` where these are not one cell for each walker, or no state has them.
    fn state_at(&self, cells: &[u32]) -> Option<State> {
        let &[cell] = cells else { return None };
        ((cell as usize) < self.state_count()).then_some(cell)
    }

    /// Actions are numbered from 0.
    fn action_count(&self) -> Action;

    /// Where `action` leads, or `None` where the rules forbid it.
    fn edge(&self, state: State, action: Action) -> Option<Edge>;

    /// Shows `visit` each state from which an edge leads to `state`, with that edge's cost.
    fn edges_into(&self, state: State, visit: &mut dyn FnMut(State, Cost));

    /// The move of the edge between two states, and how often it is made.
    fn moves_between(&self, from: State, to: State) -> (Action, usize);

    /// Changes from the default to another of `Info::estimates`. `costs_left` is there if that needs them.
    fn use_estimate(&mut self, estimate: Estimate, costs_left: Option<Distances>) -> AllocResult;

    /// Makes a diagonal cost this in place of `DIAGONAL_PRICE`, in the heuristic too.
    fn price_diagonals(&mut self, _price: Cost) {}

    /// Only where its edges are jumps.
    fn jumps(&self) -> Option<&Jumps> {
        None
    }

    /// What a state's estimate is made of, where it has one: the rows and the columns to the
    /// nearest goal for one walker, and each walker's share for two.
    fn estimate_parts(&self, state: State) -> [u32; 2];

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

impl dyn StateSpace + '_ {
    /// As a program has it that gives a diagonal its own price.
    pub fn with_diagonal(mut self: Box<Self>, price: Option<Cost>) -> Box<Self> {
        if let Some(price) = price {
            self.price_diagonals(price);
        }
        self
    }

    /// Every move along a path of states.
    pub fn moves_along(&self, path: &[State]) -> Vec<Action> {
        let moves = path.windows(2).map(|pair| self.moves_between(pair[0], pair[1]));
        moves.flat_map(|(action, times)| std::iter::repeat_n(action, times)).collect()
    }

    /// The search for each state's cost to a goal, not yet run. `continue_backward` runs it.
    pub fn begin_backward(&self) -> AllocResult<Distances> {
        let goals = &mut self.goals().iter().map(|&goal| (goal, 0.0));
        Distances::new(self.state_count(), self.largest_cost(), goals)
    }

    pub fn continue_backward(
        &self,
        costs: &mut Distances,
        steps: u32,
        listener: Listener<'_>,
    ) -> AllocResult<bool> {
        costs.advance(&|state, visit| self.edges_into(state, visit), steps, listener)
    }

    pub fn costs_to_goals(&self, listener: Listener<'_>) -> AllocResult<Distances> {
        let mut costs = self.begin_backward()?;
        self.continue_backward(&mut costs, u32::MAX, listener).map(|_| costs)
    }

    pub fn costs_from_start(&self, listener: Listener<'_>) -> AllocResult<Distances> {
        Distances::new(self.state_count(), self.largest_cost(), &mut std::iter::once((self.start(), 0.0)))?
            .finish(&|state, visit| edges(self, state).for_each(|edge| visit(edge.to, edge.cost)), listener)
    }
}
