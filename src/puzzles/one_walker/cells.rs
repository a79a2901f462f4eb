//! The Wall Maze's rules. A state is a cell, and every move costs 1.

use super::WallMaze;
use crate::{
    grid::{Cell, Direction},
    puzzle::{StateCells, StateSpace},
    search::{Action, Cost, Edge, Problem, State},
};

/// Marks a goal in this copy of the walls.
const GOAL: u8 = 16;

/// With more goals than this, the estimate comes from a table.
const FEW_GOALS: usize = 8;

pub struct Cells {
    maze: WallMaze,
    few_goals: Vec<Cell>,
    manhattan: Vec<u16>,
}

impl Cells {
    pub fn new(maze: &WallMaze, with_estimate: bool) -> Self {
        let mut maze = maze.clone();
        for &goal in &maze.goals {
            maze.walls[goal as usize] |= GOAL;
        }
        let few_goals = maze.goals.iter().take(FEW_GOALS).map(|&goal| maze.size.cell(goal)).collect();
        let needs_table = with_estimate && maze.goals.len() > FEW_GOALS;
        Self { few_goals, manhattan: if needs_table { manhattan_table(&maze) } else { Vec::new() }, maze }
    }
}

/// One sweep from the top left and one back find each cell's distance to the nearest goal.
fn manhattan_table(maze: &WallMaze) -> Vec<u16> {
    let mut table: Vec<u16> =
        maze.walls.iter().map(|cell| if cell & GOAL == 0 { u16::MAX / 2 } else { 0 }).collect();
    let columns = maze.size.columns as usize;
    for _ in 0..2 {
        for row in (0..table.len()).step_by(columns) {
            for cell in row..row + columns {
                let left = if cell > row { table[cell - 1] } else { table[cell] };
                let above = if row > 0 { table[cell - columns] } else { table[cell] };
                table[cell] = table[cell].min(left.min(above) + 1);
            }
        }
        table.reverse();
    }
    table
}

impl Problem for Cells {
    fn state_count(&self) -> usize {
        self.maze.walls.len()
    }

    fn start(&self) -> State {
        self.maze.start
    }

    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        self.maze.walls[state as usize] & GOAL != 0
    }

    #[inline(always)]
    fn edge(&self, state: State, action: Action) -> Option<Edge> {
        Some(Edge { action, to: self.maze.step(state, Direction::from_action(action)?)?, cost: 1 })
    }

    /// The Manhattan distance to the nearest goal.
    fn estimate(&self, state: State) -> Option<Cost> {
        if let Some(&distance) = self.manhattan.get(state as usize) {
            return Some(distance.into());
        }
        let Cell { row, column } = self.maze.size.cell(state);
        self.few_goals.iter().map(|goal| goal.row.abs_diff(row) + goal.column.abs_diff(column)).min()
    }

    fn largest_cost(&self) -> Cost {
        1
    }

    fn largest_rise(&self) -> Cost {
        2
    }

    fn reverse(&self, action: Action) -> Action {
        Direction::from_action(action).map_or(action, |step| step.opposite() as Action)
    }

    fn goals(&self) -> &[State] {
        &self.maze.goals
    }
}

impl StateSpace for Cells {
    fn cells(&self, state: State) -> StateCells {
        StateCells::one(state)
    }

    fn estimate_parts(&self, state: State) -> [Cost; 2] {
        let Cell { row, column } = self.maze.size.cell(state);
        let goals = self.maze.goals.iter().map(|&goal| self.maze.size.cell(goal));
        let gaps = goals.map(|goal| [goal.row.abs_diff(row), goal.column.abs_diff(column)]);
        gaps.min_by_key(|[rows, columns]| rows + columns).unwrap_or_default()
    }

    fn state_at(&self, cells: &[u32]) -> Option<State> {
        let &[cell] = cells else { return None };
        ((cell as usize) < self.state_count()).then_some(cell)
    }
}
