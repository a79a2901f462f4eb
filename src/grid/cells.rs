//! The states of one walker, which are its cells.

use super::{
    Cell, DIAGONAL_PRICE, EIGHT_STEPS, STRAIGHT_PRICE, Size, StateSpace, edges, heuristic::Heuristic,
};
use crate::{
    memory::AllocResult,
    search::{Action, Cost, Distances, Edge, Estimate, Graph, State, each_action},
};
use std::{cell::OnceCell, hint::select_unpredictable};

/// What entering a cell costs. The default value, 0, is a block.
pub trait CellCost: Copy + Default + PartialOrd + Into<Cost> + Send + 'static {}

impl<W: Copy + Default + PartialOrd + Into<Cost> + Send + 'static> CellCost for W {}

pub struct Cells<W = u16> {
    pub(super) size: Size,
    /// Per cell, a bit for each action that the rules allow. A search by jumps never asks.
    allowed: OnceCell<Vec<u8>>,
    /// Empty where every move costs 1.
    pub(super) costs: Vec<W>,
    /// By action: what it adds to a cell, and its cost as a multiple of the cell that it enters.
    offsets: [i32; 8],
    pub(super) prices: [Cost; 8],
    pub(super) has_diagonals: bool,
    /// The least and the most that an open cell costs. Bounds will do.
    pub(super) cost_range: [Cost; 2],
    start: u32,
    goals: Vec<u32>,
    pub(super) heuristic: Heuristic,
}

/// No move enters a block, and a diagonal needs both cells beside it to be open.
fn allowed_moves<W: CellCost>(size: Size, costs: &[W], has_diagonals: bool) -> Vec<u8> {
    let columns = size.columns as usize;
    let offered = if has_diagonals { 0xFF } else { 0x0F };
    let mut moves = vec![0; size.count()];
    let mut rows = costs.chunks(columns);
    let mut next_row = |padded: &mut [u8]| match rows.next() {
        Some(row) => padded[1..]
            .iter_mut()
            .zip(row)
            .for_each(|(open, &cost)| *open = if cost == W::default() { 0 } else { 0xFF }),
        None => padded.fill(0),
    };
    let mut padded = [(); 3].map(|()| vec![0; columns + 2]);
    next_row(&mut padded[2]);
    for row in moves.chunks_exact_mut(columns) {
        padded.rotate_left(1);
        next_row(&mut padded[2]);
        let [above, level, below] = padded.each_ref().map(|row| &row[..columns + 2]);
        for (at, moves) in row[..columns].iter_mut().enumerate() {
            let (east, south, west, north) = (level[at + 2], below[at + 1], level[at], above[at + 1]);
            *moves = offered
                & (east & 1
                    | south & 2
                    | west & 4
                    | north & 8
                    | east & south & below[at + 2] & 16
                    | south & west & below[at] & 32
                    | west & north & above[at] & 64
                    | north & east & above[at + 2] & 128);
        }
    }
    moves
}

impl<W: CellCost> Cells<W> {
    /// `walls` has the `Direction::bit` of each side that cannot be crossed, the border included.
    pub fn between_walls(size: Size, walls: &[u8], pieces: &[u32]) -> AllocResult<Self> {
        let allowed: Vec<u8> = walls.iter().map(|walls| !walls & 0x0F).collect();
        Ok(Self { allowed: allowed.into(), ..Self::with_costs(size, Vec::new(), [1.0; 2], pieces, false)? })
    }

    /// The pieces are the start, and then the goals.
    pub fn with_costs(
        size: Size,
        costs: Vec<W>,
        cost_range: [Cost; 2],
        pieces: &[u32],
        has_diagonals: bool,
    ) -> AllocResult<Self> {
        let goals = &pieces[1..];
        let straight = if has_diagonals { STRAIGHT_PRICE } else { 1.0 };
        let estimate = if has_diagonals { Estimate::Octile } else { Estimate::Manhattan };
        Ok(Self {
            size,
            allowed: OnceCell::new(),
            cost_range,
            costs,
            offsets: EIGHT_STEPS
                .map(|step| i32::from(step.down) * size.columns as i32 + i32::from(step.across)),
            prices: std::array::from_fn(|action| if action < 4 { straight } else { DIAGONAL_PRICE }),
            has_diagonals,
            start: pieces[0],
            goals: goals.to_vec(),
            heuristic: Heuristic::new(estimate, size, goals, has_diagonals, None)?,
        })
    }

    #[inline(always)]
    pub(super) fn allowed(&self) -> &[u8] {
        self.allowed.get_or_init(|| allowed_moves(self.size, &self.costs, self.has_diagonals))
    }

    /// For another search on the same ground. Its heuristic counts each cell as the cheapest.
    pub(super) fn aim(&mut self, start: u32, goal: u32) {
        self.start = start;
        self.goals = vec![goal];
        self.heuristic.aim(self.size.cell(goal), self.cost_range[0]);
    }

    /// Changes one cell, and the moves of those around it.
    pub(super) fn set(&mut self, cell: u32, cost: W) {
        self.costs[cell as usize] = cost;
        let Cell { row, column } = self.size.cell(cell);
        let near = |middle: u32, reach: u32| {
            (0..=2 * reach).map(move |offset| (middle + offset).wrapping_sub(reach))
        };
        let patch = |reach| {
            near(row, reach).flat_map(move |row| near(column, reach).map(move |column| Cell { row, column }))
        };
        let costs: Vec<W> = patch(2)
            .map(|at| self.size.index(at).map_or_else(W::default, |at| self.costs[at as usize]))
            .collect();
        let moves = allowed_moves(Size { rows: 5, columns: 5 }, &costs, self.has_diagonals);
        for (place, at) in patch(1).enumerate() {
            if let Some((at, allowed)) = self.size.index(at).zip(self.allowed.get_mut()) {
                allowed[at as usize] = moves[6 + place / 3 * 5 + place % 3];
            }
        }
    }

    /// The edge of a move, whether or not the rules allow it.
    #[inline(always)]
    fn edge_to(&self, to: State, action: Action) -> Edge {
        let price = self.prices[usize::from(action % 8)];
        Edge { action, to, cost: self.costs.get(to as usize).map_or(1.0, |&cost| cost.into() * price) }
    }

    #[inline(always)]
    pub(super) fn beyond(&self, state: State, action: Action) -> State {
        state.wrapping_add_signed(self.offsets[usize::from(action % 8)])
    }
}

impl<W: CellCost> Graph for Cells<W> {
    fn state_count(&self) -> usize {
        self.size.count()
    }

    fn start(&self) -> State {
        self.start
    }

    #[inline(always)]
    fn goals(&self) -> &[State] {
        &self.goals
    }

    #[inline(always)]
    fn sift(
        &self,
        state: State,
        _: impl FnOnce() -> Option<Action>,
        could_join: impl Fn(Edge) -> bool,
    ) -> u8 {
        let allowed = self.allowed()[state as usize];
        // No processor can predict which moves gain anything, so none is a branch. One into a wall stays where it is.
        let gains = |action: Action| {
            let to = select_unpredictable(allowed >> action & 1 != 0, self.beyond(state, action), state);
            u8::from(could_join(self.edge_to(to, action))) << action
        };
        // The page has no room for more copies. Diagonals have the tuned path.
        if cfg!(only_page) || self.has_diagonals {
            allowed
        } else {
            allowed & (gains(0) | gains(1) | gains(2) | gains(3))
        }
    }

    #[inline(always)]
    fn successors(&self, state: State, actions: u8, mut visit: impl FnMut(Edge)) {
        for action in each_action(actions) {
            visit(self.edge_to(self.beyond(state, action), action));
        }
    }

    #[inline(always)]
    fn estimate(&self, state: State) -> Option<Cost> {
        self.heuristic.at(self.size, state)
    }

    fn largest_cost(&self) -> Cost {
        self.cost_range[1] * self.prices[usize::from(self.action_count() - 1)]
    }
}

impl<W: CellCost> StateSpace for Cells<W> {
    #[inline(always)]
    fn action_count(&self) -> Action {
        if self.has_diagonals { 8 } else { 4 }
    }

    fn edge(&self, state: State, action: Action) -> Option<Edge> {
        (self.allowed()[state as usize] >> action & 1 != 0)
            .then(|| self.edge_to(self.beyond(state, action), action))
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

    fn price_diagonals(&mut self, price: Cost) {
        self.prices[4..].fill(price);
        self.heuristic.price_diagonals(self.size, &self.goals, price);
    }

    fn estimate_parts(&self, state: State) -> [u32; 2] {
        self.heuristic.parts(self.size, state)
    }
}
