//! Terrain: one walker, and cells that cost 1 to 9 to enter.

mod edit;
pub mod generate;
mod info;
mod kind;

pub use info::{DIAGONAL_INFO, INFO};

use super::{PuzzleKind, ends::checked_ends};
use crate::{error::Error, grid::Size};

pub const BLOCK: u8 = 0;
pub const FLOOR: u8 = 1;
pub const DEAREST: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub(crate) size: Size,
    /// Per cell, what entering it costs, or `BLOCK`. As in the text, the start costs 1 and all goals the same.
    pub(crate) costs: Vec<u8>,
    pub(crate) start: u32,
    /// Ascending, at least one, and never the start.
    pub(crate) goals: Vec<u32>,
    pub(crate) has_diagonals: bool,
}

pub fn checked_size(size: Size) -> Result<Size, Error> {
    if INFO.checked_size(size)?.count() < 2 {
        return Err("a Terrain needs two cells, for its start and its goal".into());
    }
    Ok(size)
}

impl Terrain {
    /// For data from outside the crate. `costs` has an entry for each cell.
    pub fn new(size: Size, costs: Vec<u8>, pieces: &[u32]) -> Result<Self, Error> {
        let (start, goals) = checked_ends(size, pieces)?;
        let terrain = Self { size, costs, start, goals, has_diagonals: false };
        let start_cost = terrain.cost(start);
        let goal_cost = terrain.goal_cost();
        if terrain.costs.iter().fold(0, |dearest, &cost| cost.max(dearest)) > DEAREST {
            Err("a cell costs 1 to 9, or is 0 for a block".into())
        } else if start_cost != FLOOR || terrain.is_goal(start) {
            Err("the start must cost 1, and be no goal".into())
        } else if goal_cost == BLOCK || terrain.goals.iter().any(|&goal| terrain.cost(goal) != goal_cost) {
            Err("the goals must all cost the same, and be no blocks".into())
        } else {
            Ok(terrain)
        }
    }

    /// The grid and the pieces of a puzzle that has no reason against diagonals.
    pub fn with_diagonals(puzzle: &dyn PuzzleKind) -> Result<Self, Error> {
        let size = puzzle.size();
        let costs = if puzzle.info().kind == INFO.kind {
            puzzle.cells().to_vec()
        } else {
            size.cells().map(|cell| if puzzle.is_open(cell) { FLOOR } else { BLOCK }).collect()
        };
        Ok(Self { has_diagonals: true, ..Self::new(size, costs, &puzzle.pieces())? })
    }

    pub fn is_end(&self, cell: u32) -> bool {
        cell == self.start || self.is_goal(cell)
    }

    pub fn cost(&self, cell: u32) -> u8 {
        self.costs[cell as usize]
    }

    /// It is 1, except in what came from a bare rectangle of digits.
    pub fn goal_cost(&self) -> u8 {
        self.cost(self.goals[0])
    }

    pub fn is_goal(&self, cell: u32) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    pub fn level_ends(&mut self, goal_cost: u8) {
        self.costs[self.start as usize] = FLOOR;
        for &goal in &self.goals {
            self.costs[goal as usize] = goal_cost;
        }
    }
}
