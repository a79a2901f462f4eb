//! Wall Maze (POJ 2935): thin walls between cells, and a shortest string of N, E, S and W.

mod edit;
pub mod flood;
pub mod generate;
mod info;
pub mod judge;
mod kind;
mod slips;
mod verdict;

pub use flood::Flood;
pub use info::INFO;

use super::ends::checked_ends;
use crate::{
    error::Error,
    grid::{Direction, Size},
};

pub const LONGEST_SIDE: u32 = 2048;

/// All four walls of a cell.
pub const BLOCK: u8 = 15;

#[derive(Clone, Debug, Eq)]
pub struct WallMaze {
    pub(crate) size: Size,
    /// Per cell, the `Direction::bit` of each side that has a wall. Both cells hold a wall between them, and
    /// the border is always there.
    pub(crate) walls: Vec<u8>,
    pub(crate) start: u32,
    /// Ascending, and at least one.
    pub(crate) goals: Vec<u32>,
    /// Whether it came in the judge's format, which is no part of the maze itself.
    pub(crate) is_judges: bool,
}

impl PartialEq for WallMaze {
    fn eq(&self, other: &Self) -> bool {
        (self.size, &self.walls, self.start, &self.goals)
            == (other.size, &other.walls, other.start, &other.goals)
    }
}

pub fn checked_size(size: Size) -> Result<Size, Error> {
    INFO.checked_size(size)
}

impl WallMaze {
    /// Only the border, from the top left to the bottom right.
    pub(crate) fn open(size: Size) -> Self {
        Self { size, walls: size.border(), start: 0, goals: vec![size.count() as u32 - 1], is_judges: false }
    }

    /// With a block in each cell that is not `ground`.
    pub fn of_blocks(size: Size, ground: &[bool]) -> Self {
        let mut maze = Self::open(size);
        for block in size.cells().filter(|&cell| !ground[cell as usize]) {
            maze.set_block(block);
        }
        maze
    }

    /// For data from outside the crate. `walls` has an entry for each cell.
    pub fn new(size: Size, walls: Vec<u8>, pieces: &[u32]) -> Result<Self, Error> {
        let (start, goals) = checked_ends(size, pieces)?;
        let columns = size.columns as usize;
        // South is two bits below north, and east two below west.
        let differ = |near: &[u8], far: &[u8]| {
            near.iter().zip(far).fold(0, |bits, (near, far)| bits | near ^ far >> 2)
        };
        let all = |cells: &[u8]| cells.iter().fold(BLOCK, |bits, cell| bits & cell);
        let sound = walls.iter().fold(0, |bits, cell| bits | cell) <= BLOCK
            && differ(&walls, &walls[1..]) & Direction::East.bit() == 0
            && differ(&walls, &walls[columns..]) & Direction::South.bit() == 0
            && all(&walls[..columns]) & Direction::North.bit() != 0
            && all(&walls[walls.len() - columns..]) & Direction::South.bit() != 0
            && walls.chunks(columns).all(|row| {
                row[0] & Direction::West.bit() != 0 && row[columns - 1] & Direction::East.bit() != 0
            });
        if !sound {
            return Err("each wall must be in both of its cells, and the border must be whole".into());
        }
        Ok(Self { size, walls, start, goals, is_judges: false })
    }

    #[inline(always)]
    pub(crate) fn has_wall(&self, cell: u32, side: Direction) -> bool {
        self.walls[cell as usize] & side.bit() != 0
    }

    /// The border stays as it is.
    pub(crate) fn set_wall(&mut self, cell: u32, side: Direction, present: bool) {
        let Some(neighbour) = self.size.neighbour(cell, side) else { return };
        for (cell, side) in [(cell, side), (neighbour, side.opposite())] {
            let walls = &mut self.walls[cell as usize];
            *walls = if present { *walls | side.bit() } else { *walls & !side.bit() };
        }
    }

    pub(crate) fn set_block(&mut self, cell: u32) {
        for side in Direction::ALL {
            self.set_wall(cell, side, true);
        }
    }

    /// The cell that a step leads to, unless a wall is in the way.
    #[inline(always)]
    pub(crate) fn step(&self, cell: u32, step: Direction) -> Option<u32> {
        (!self.has_wall(cell, step)).then_some(self.size.beyond(cell, step))
    }

    pub(crate) fn is_goal(&self, cell: u32) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }
}
