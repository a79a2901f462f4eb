//! Terrain: one walker, and cells that cost 1 to 9,999 to enter.

mod edit;
pub mod generate;
mod info;
mod kind;

pub use info::{DIAGONAL_INFO, INFO};

use super::{PuzzleKind, ends::checked_ends};
use crate::{error::Error, grid::Size};

pub const BLOCK: u16 = 0;
pub const FLOOR: u16 = 1;
pub const DEAREST: u16 = 9999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub(crate) size: Size,
    /// Per cell, what entering it costs, or `BLOCK`.  No end is a block.
    pub(crate) costs: Vec<u16>,
    pub(crate) start: u32,
    /// Ascending, and at least one.
    pub(crate) goals: Vec<u32>,
    pub(crate) has_diagonals: bool,
}

impl Terrain {
    /// For data from outside the crate. `costs` has an entry for each cell.
    pub fn new(size: Size, costs: Vec<u16>, pieces: &[u32]) -> Result<Self, Error> {
        let (start, goals) = checked_ends(size, pieces)?;
        let terrain = Self { size, costs, start, goals, has_diagonals: false };
        if terrain.cost_range()[1] > DEAREST {
            Err("a cell costs 1 to 9,999, or is 0 for a block".into())
        } else if pieces.iter().any(|&end| terrain.cost(end) == BLOCK) {
            Err("the start and the goals must be no blocks".into())
        } else {
            Ok(terrain)
        }
    }

    /// The grid and the pieces of a puzzle that has no reason against diagonals.
    pub fn with_diagonals(puzzle: &dyn PuzzleKind) -> Result<Self, Error> {
        let size = puzzle.size();
        let costs = if puzzle.info().kind == INFO.kind {
            puzzle.cells().words()
        } else {
            size.cells().map(|cell| if puzzle.is_open(cell) { FLOOR } else { BLOCK }).collect()
        };
        Ok(Self { has_diagonals: true, ..Self::new(size, costs, &puzzle.pieces())? })
    }

    pub fn is_end(&self, cell: u32) -> bool {
        cell == self.start || self.is_goal(cell)
    }

    pub fn cost(&self, cell: u32) -> u16 {
        self.costs[cell as usize]
    }

    /// The least and the most that an open cell costs.
    fn cost_range(&self) -> [u16; 2] {
        // Less one, a block is the largest number, so it is never the least.
        let cheapest = self.costs.iter().fold(u16::MAX, |least, cost| least.min(cost.wrapping_sub(1)));
        [cheapest.wrapping_add(1), self.costs.iter().fold(FLOOR, |most, &cost| most.max(cost))]
    }

    pub fn is_goal(&self, cell: u32) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }
}
