//! The states of one walker, which are its cells. Puzzles share the type, so the search loop is compiled once.

use super::{
    Cell, DIAGONAL_PRICE, EIGHT_STEPS, STRAIGHT_PRICE, Size, StateCells, StateSpace, is_diagonal,
    metric::{Metric, gaps},
    sides_of, straight,
};
use crate::{
    memory::Reserved,
    search::{Action, Cost, CostTable, Edge, Estimate, Problem, State},
};
use std::hint::select_unpredictable;

pub const ESTIMATES: [Estimate; 5] =
    [Estimate::Manhattan, Estimate::Straight, Estimate::None, Estimate::Perfect, Estimate::Patchy];

pub const DIAGONAL_ESTIMATES: [Estimate; 6] = [
    Estimate::Octile,
    Estimate::Manhattan,
    Estimate::Straight,
    Estimate::None,
    Estimate::Perfect,
    Estimate::Patchy,
];

/// Marks a goal in this copy of the walls.
const GOAL: u8 = 16;

/// With more goals than this, the estimate comes from a table.
const FEW_GOALS: usize = 8;

pub struct Cells {
    size: Size,
    /// Per cell, the `Direction::bit` of each side that cannot be crossed, the border included.
    walls: Vec<u8>,
    /// Per cell, what entering it costs. Empty where every move costs 1.
    costs: Vec<u8>,
    /// By action, what it adds to a cell.
    offsets: [i32; 8],
    has_diagonals: bool,
    straight_price: Cost,
    largest_cost: Cost,
    start: u32,
    goals: Vec<u32>,
    few_goals: Vec<Cell>,
    metric: Metric,
    /// By the metric, where there are many goals.
    distances: Vec<u16>,
    /// An estimate that is no metric.
    other_estimate: Option<Estimate>,
    /// The true costs where the estimate needs them, or the squares of the straight lines to many goals.
    table: CostTable,
}

impl Cells {
    pub fn new(
        size: Size,
        mut walls: Vec<u8>,
        costs: Vec<u8>,
        (start, goals): (u32, &[u32]),
        has_diagonals: bool,
        with_estimate: bool,
    ) -> Self {
        for &goal in goals {
            walls[goal as usize] |= GOAL;
        }
        let few_goals = goals.iter().take(FEW_GOALS).map(|&goal| size.cell(goal)).collect();
        let dearest = Cost::from(costs.iter().fold(1, |largest, &cost| cost.max(largest)));
        let (straight_price, largest_price, metric) = if has_diagonals {
            (STRAIGHT_PRICE, DIAGONAL_PRICE, Metric::OCTILE)
        } else {
            (1, 1, Metric::MOVES)
        };
        let mut cells = Self {
            size,
            walls,
            costs,
            offsets: EIGHT_STEPS
                .map(|step| i32::from(step.down) * size.columns as i32 + i32::from(step.across)),
            has_diagonals,
            straight_price,
            largest_cost: dearest * largest_price,
            start,
            goals: goals.to_vec(),
            few_goals,
            metric,
            distances: Vec::new(),
            other_estimate: None,
            table: CostTable::default(),
        };
        if with_estimate {
            cells.use_metric(metric);
        }
        cells
    }

    /// What a move costs, as a multiple of the cell that it enters.
    #[inline(always)]
    pub fn price(&self, action: Action) -> Cost {
        if is_diagonal(action) { DIAGONAL_PRICE } else { self.straight_price }
    }

    /// The two cells beside a diagonal move. A straight one gives the cell that it enters twice.
    pub fn corners(&self, state: State, action: Action) -> [State; 2] {
        let sides = if is_diagonal(action) { sides_of(action) } else { [action; 2] };
        sides.map(|side| self.beyond(state, side))
    }

    #[inline(always)]
    fn beyond(&self, state: State, action: Action) -> State {
        state.wrapping_add_signed(self.offsets[usize::from(action % 8)])
    }

    /// `walls` are those of `state`. A diagonal needs both of its sides open, and the cell that it enters.
    #[inline(always)]
    fn allows(&self, state: State, walls: u8, action: Action) -> bool {
        if !is_diagonal(action) {
            return walls & 1 << action == 0;
        }
        let [first, second] = sides_of(action);
        walls & (1 << first | 1 << second) == 0
            && self.walls[self.beyond(state, first) as usize] & 1 << second == 0
    }

    #[inline(always)]
    fn edge_to(&self, to: State, action: Action) -> Edge {
        let cost = self.costs.get(to as usize).map_or(1, |&cost| Cost::from(cost) * self.price(action));
        Edge { action, to, cost }
    }

    /// A step into a wall stays where it is, which spares a branch that no processor can predict.
    #[inline(always)]
    fn edge_or_stay(&self, state: State, walls: u8, action: Action) -> Edge {
        self.edge_to(
            select_unpredictable(self.allows(state, walls, action), self.beyond(state, action), state),
            action,
        )
    }

    fn use_metric(&mut self, metric: Metric) {
        self.metric = metric;
        if self.goals.len() > FEW_GOALS {
            self.distances = metric.table(self.size, &self.goals);
        }
    }

    #[inline(never)]
    fn other_estimate(&self, estimate: Estimate, state: State) -> Option<Cost> {
        let cell = self.size.cell(state);
        // The square of a straight move's price would be 100, and make a diagonal look dearer than it is.
        let root = |square| {
            straight::root(if self.has_diagonals { square * (DIAGONAL_PRICE.pow(2) / 2) } else { square })
        };
        match estimate {
            Estimate::Straight if self.table.is_empty() => {
                self.few_goals.iter().map(|&goal| square(gaps(cell, goal))).min().map(root)
            }
            Estimate::Straight => self.table.get(state).map(root),
            Estimate::Perfect => self.table.get(state),
            Estimate::Patchy if (cell.row + 2 * cell.column).is_multiple_of(5) => self.table.get(state),
            _ => Some(0),
        }
    }
}

fn square([rows, columns]: [u32; 2]) -> u32 {
    rows.pow(2) + columns.pow(2)
}

impl Problem for Cells {
    fn state_count(&self) -> usize {
        self.walls.len()
    }

    #[inline(always)]
    fn action_count(&self) -> Action {
        if self.has_diagonals { 8 } else { 4 }
    }

    fn start(&self) -> State {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        self.walls[state as usize] & GOAL != 0
    }

    #[inline(always)]
    fn edge(&self, state: State, action: Action) -> Option<Edge> {
        let is_allowed =
            action < self.action_count() && self.allows(state, self.walls[state as usize], action);
        is_allowed.then(|| self.edge_to(self.beyond(state, action), action))
    }

    #[inline(always)]
    fn for_each_edge(&self, state: State, mut visit: impl FnMut(Edge)) {
        let walls = self.walls[state as usize];
        // The page has room for one copy of `visit` only.
        for action in 0..if cfg!(only_page) { self.action_count() } else { 4 } {
            visit(self.edge_or_stay(state, walls, action));
        }
        if !cfg!(only_page) && self.has_diagonals {
            for action in 4..8 {
                visit(self.edge_or_stay(state, walls, action));
            }
        }
    }

    /// By default, the distance to the nearest goal over open ground.
    #[inline(always)]
    fn estimate(&self, state: State) -> Option<Cost> {
        if let Some(estimate) = self.other_estimate {
            return self.other_estimate(estimate, state);
        }
        if let Some(&distance) = self.distances.get(state as usize) {
            return Some(distance.into());
        }
        let cell = self.size.cell(state);
        self.few_goals.iter().map(|&goal| self.metric.across(gaps(cell, goal))).min()
    }

    fn largest_cost(&self) -> Cost {
        self.largest_cost
    }

    fn largest_rise(&self) -> Cost {
        self.largest_cost + self.price(self.action_count() - 1)
    }

    /// Opposites lie two apart, among the straight moves and among the diagonals.
    fn reverse(&self, action: Action) -> Action {
        action ^ 2
    }

    fn goals(&self) -> &[State] {
        &self.goals
    }
}

impl StateSpace for Cells {
    fn cells(&self, state: State) -> StateCells {
        StateCells::one(state)
    }

    fn use_estimate(&mut self, estimate: Estimate, costs_left: CostTable) -> Reserved {
        let needs_squares = estimate == Estimate::Straight && self.goals.len() > FEW_GOALS;
        self.table = if needs_squares { straight::squares(self.size, &self.goals)? } else { costs_left };
        if estimate == Estimate::Manhattan && self.has_diagonals {
            self.use_metric(Metric::MANHATTAN);
        } else {
            self.other_estimate =
                Some(estimate).filter(|named| !matches!(named, Estimate::Manhattan | Estimate::Octile));
        }
        Ok(())
    }

    fn estimate_parts(&self, state: State) -> [Cost; 2] {
        let cell = self.size.cell(state);
        let all = self.goals.iter().map(|&goal| gaps(cell, self.size.cell(goal)));
        let is_straight = self.other_estimate == Some(Estimate::Straight);
        all.min_by_key(|&gaps| if is_straight { square(gaps) } else { self.metric.across(gaps) })
            .unwrap_or_default()
    }

    fn state_at(&self, cells: &[u32]) -> Option<State> {
        let &[cell] = cells else { return None };
        ((cell as usize) < self.state_count()).then_some(cell)
    }
}
