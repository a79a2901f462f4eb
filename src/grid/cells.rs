//! The states of one walker, which are its cells.

use super::{
    DIAGONAL_PRICE, EIGHT_STEPS, STRAIGHT_PRICE, Size, StateCells, StateSpace, edges, heuristic::Heuristic,
};
use crate::{
    memory::AllocResult,
    search::{Action, Cost, Distances, Edge, Estimate, Graph, State},
};
use std::hint::select_unpredictable;

pub struct Cells {
    pub(super) size: Size,
    /// Per cell, a bit for each action that the rules allow.
    allowed: Vec<u8>,
    /// Per cell, what entering it costs, or 0 for a block. Empty where every move costs 1.
    pub(super) costs: Vec<u8>,
    /// By action: what it adds to a cell, and its cost as a multiple of the cell that it enters.
    offsets: [i32; 8],
    prices: [Cost; 8],
    has_diagonals: bool,
    dearest: Cost,
    start: u32,
    goals: Vec<u32>,
    heuristic: Heuristic,
}

/// No move enters a block, and a diagonal needs both cells beside it to be open.
fn allowed_moves(size: Size, costs: &[u8], has_diagonals: bool) -> Vec<u8> {
    let columns = size.columns as usize;
    let offered = if has_diagonals { 0xFF } else { 0x0F };
    let mut moves = vec![0; size.count()];
    let mut rows = costs.chunks(columns);
    let mut next_row = |padded: &mut [u8]| match rows.next() {
        Some(row) => padded[1..].iter_mut().zip(row).for_each(|(open, &cost)| *open = u8::from(cost != 0)),
        None => padded.fill(0),
    };
    let mut padded = [(); 3].map(|()| vec![0; columns + 2]);
    next_row(&mut padded[2]);
    for row in moves.chunks_exact_mut(columns) {
        padded.rotate_left(1);
        next_row(&mut padded[2]);
        let [above, level, below] = padded.each_ref().map(|row| &row[..columns + 2]);
        for (at, moves) in row.iter_mut().enumerate() {
            let (east, south, west, north) = (level[at + 2], below[at + 1], level[at], above[at + 1]);
            *moves = offered
                & (east
                    | south << 1
                    | west << 2
                    | north << 3
                    | (east & south & below[at + 2]) << 4
                    | (south & west & below[at]) << 5
                    | (west & north & above[at]) << 6
                    | (north & east & above[at + 2]) << 7);
        }
    }
    moves
}

impl Cells {
    /// `walls` has the `Direction::bit` of each side that cannot be crossed, the border included.
    pub fn between_walls(size: Size, walls: &[u8], start: u32, goals: &[u32]) -> AllocResult<Self> {
        Self::new(size, walls.iter().map(|walls| !walls & 0x0F).collect(), Vec::new(), (start, goals), false)
    }

    pub fn with_costs(
        size: Size,
        costs: Vec<u8>,
        ends: (u32, &[u32]),
        has_diagonals: bool,
    ) -> AllocResult<Self> {
        Self::new(size, allowed_moves(size, &costs, has_diagonals), costs, ends, has_diagonals)
    }

    fn new(
        size: Size,
        allowed: Vec<u8>,
        costs: Vec<u8>,
        (start, goals): (u32, &[u32]),
        has_diagonals: bool,
    ) -> AllocResult<Self> {
        let straight = if has_diagonals { STRAIGHT_PRICE } else { 1.0 };
        let estimate = if has_diagonals { Estimate::Octile } else { Estimate::Manhattan };
        Ok(Self {
            size,
            allowed,
            dearest: costs.iter().fold(1, |largest, &cost| cost.max(largest)).into(),
            costs,
            offsets: EIGHT_STEPS
                .map(|step| i32::from(step.down) * size.columns as i32 + i32::from(step.across)),
            prices: std::array::from_fn(|action| if action < 4 { straight } else { DIAGONAL_PRICE }),
            has_diagonals,
            start,
            goals: goals.to_vec(),
            heuristic: Heuristic::new(estimate, size, goals, has_diagonals, None)?,
        })
    }

    /// A step into a wall stays where it is, which spares a branch that no processor can predict.
    #[inline(always)]
    fn edge_or_stay(&self, state: State, allowed: u8, action: Action) -> Edge {
        let beyond = state.wrapping_add_signed(self.offsets[usize::from(action % 8)]);
        let to = select_unpredictable(allowed >> action & 1 != 0, beyond, state);
        let price = self.prices[usize::from(action % 8)];
        Edge { action, to, cost: self.costs.get(to as usize).map_or(1.0, |&cost| Cost::from(cost) * price) }
    }
}

impl Graph for Cells {
    fn state_count(&self) -> usize {
        self.allowed.len()
    }

    fn start(&self) -> State {
        self.start
    }

    #[inline(always)]
    fn goals(&self) -> &[State] {
        &self.goals
    }

    #[inline(always)]
    fn successors(&self, state: State, _: Option<Action>, mut visit: impl FnMut(Edge)) {
        let allowed = self.allowed[state as usize];
        // The page has room for one copy of `visit` only.
        for action in 0..if cfg!(only_page) { self.action_count() } else { 4 } {
            visit(self.edge_or_stay(state, allowed, action));
        }
        if !cfg!(only_page) && self.has_diagonals {
            for action in 4..8 {
                visit(self.edge_or_stay(state, allowed, action));
            }
        }
    }

    #[inline(always)]
    fn estimate(&self, state: State) -> Option<Cost> {
        self.heuristic.at(self.size, state)
    }

    fn largest_cost(&self) -> Cost {
        self.dearest * self.prices[usize::from(self.action_count() - 1)]
    }
}

impl StateSpace for Cells {
    fn cells(&self, state: State) -> StateCells {
        StateCells::one(state)
    }

    fn state_at(&self, cells: &[u32]) -> Option<State> {
        let &[cell] = cells else { return None };
        ((cell as usize) < self.state_count()).then_some(cell)
    }

    #[inline(always)]
    fn action_count(&self) -> Action {
        if self.has_diagonals { 8 } else { 4 }
    }

    fn edge(&self, state: State, action: Action) -> Option<Edge> {
        Some(self.edge_or_stay(state, self.allowed[state as usize], action)).filter(|edge| edge.to != state)
    }

    /// Opposite moves lie two apart, among the straight ones and among the diagonals.
    fn edges_into(&self, state: State, visit: &mut dyn FnMut(State, Cost)) {
        for out in edges(self, state) {
            if let Some(back) = self.edge(out.to, out.action ^ 2) {
                visit(out.to, back.cost);
            }
        }
    }

    fn moves_between(&self, from: State, to: State) -> (Action, usize) {
        let [from, to] = [from, to].map(|cell| self.size.cell(cell));
        let down = to.row as i32 - from.row as i32;
        let across = to.column as i32 - from.column as i32;
        let heading = [down, across].map(|gap| gap.signum() as i8);
        let action = EIGHT_STEPS.iter().position(|step| [step.down, step.across] == heading);
        (action.unwrap_or(0) as Action, down.abs().max(across.abs()) as usize)
    }

    fn use_estimate(&mut self, estimate: Estimate, costs_left: Option<Distances>) -> AllocResult {
        self.heuristic = Heuristic::new(estimate, self.size, &self.goals, self.has_diagonals, costs_left)?;
        Ok(())
    }

    fn estimate_parts(&self, state: State) -> [u32; 2] {
        self.heuristic.parts(self.size, state)
    }
}
