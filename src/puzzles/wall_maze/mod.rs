//! Wall Maze (POJ 2935): thin walls between cells, and a shortest string of N, E, S and W.

mod drawn;
mod edit;
mod flood;
mod generate;
mod judge;
mod moving_ai;
mod rules;
mod slips;
mod what_if;

pub use drawn::{read_drawn, write_drawn};
pub use edit::{edited, resized};
pub use flood::shortest_route;
pub use generate::{backtracker, braid, rooms, wilson};
pub use judge::{JUDGE_SIZE, fits_judge, judge, read_judge, with_wall_moved, write_judge};
pub use moving_ai::read_maps;
pub use rules::Walker;
pub use slips::{MISREADINGS, Misreading, tricky};
pub use what_if::what_if;

use crate::grid::{Move, Size};

pub const LONGEST_SIDE: u32 = 2048;

/// All four walls of a cell.
pub const BLOCK: u8 = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WallMaze {
    pub(crate) size: Size,
    /// Per cell, the `Move::bit` of each side that has a wall. Both cells hold a wall between them, and
    /// the border is always there.
    pub(crate) walls: Vec<u8>,
    pub(crate) start: u32,
    /// Ascending, and at least one.
    pub(crate) goals: Vec<u32>,
}

pub fn checked_size(size: Size) -> Result<Size, String> {
    size.within(LONGEST_SIDE, "a Wall Maze")
}

impl WallMaze {
    /// Only the border, from the top left to the bottom right.
    pub(crate) fn open(size: Size) -> Self {
        let columns = size.columns as usize;
        let mut walls = vec![0; size.count()];
        for row in walls.chunks_mut(columns) {
            row[0] |= Move::West.bit();
            row[columns - 1] |= Move::East.bit();
        }
        for column in 0..columns {
            walls[column] |= Move::North.bit();
            walls[size.count() - columns + column] |= Move::South.bit();
        }
        Self { size, walls, start: 0, goals: vec![size.count() as u32 - 1] }
    }

    /// For data from outside the crate. `walls` has an entry for each cell.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn new(size: Size, walls: Vec<u8>, start: u32, mut goals: Vec<u32>) -> Result<Self, String> {
        let columns = size.columns as usize;
        // South is two bits below north, and east two below west.
        let differ = |near: &[u8], far: &[u8]| {
            near.iter().zip(far).fold(0, |bits, (near, far)| bits | near ^ far >> 2)
        };
        let all = |cells: &[u8]| cells.iter().fold(BLOCK, |bits, cell| bits & cell);
        let sound = walls.iter().fold(0, |bits, cell| bits | cell) <= BLOCK
            && differ(&walls, &walls[1..]) & Move::East.bit() == 0
            && differ(&walls, &walls[columns..]) & Move::South.bit() == 0
            && all(&walls[..columns]) & Move::North.bit() != 0
            && all(&walls[walls.len() - columns..]) & Move::South.bit() != 0
            && walls
                .chunks(columns)
                .all(|row| row[0] & Move::West.bit() != 0 && row[columns - 1] & Move::East.bit() != 0);
        if !sound {
            return Err("each wall must be in both of its cells, and the border must be whole".into());
        }
        if goals.is_empty() {
            return Err("the maze needs a goal".into());
        }
        goals.sort_unstable();
        goals.dedup();
        Ok(Self { size, walls, start, goals })
    }

    #[inline(always)]
    pub(crate) fn has_wall(&self, cell: u32, side: Move) -> bool {
        self.walls[cell as usize] & side.bit() != 0
    }

    /// The border stays as it is.
    pub(crate) fn set_wall(&mut self, cell: u32, side: Move, present: bool) {
        let Some(neighbour) = self.size.neighbour(cell, side) else { return };
        for (cell, side) in [(cell, side), (neighbour, side.opposite())] {
            let walls = &mut self.walls[cell as usize];
            *walls = if present { *walls | side.bit() } else { *walls & !side.bit() };
        }
    }

    pub(crate) fn set_block(&mut self, cell: u32) {
        for side in Move::STEPS {
            self.set_wall(cell, side, true);
        }
    }

    /// The cell that a step leads to, unless a wall is in the way.
    #[inline(always)]
    pub(crate) fn step(&self, cell: u32, step: Move) -> Option<u32> {
        let next = match step {
            Move::East => cell + 1,
            Move::South => cell + self.size.columns,
            Move::West => cell.wrapping_sub(1),
            Move::North => cell.wrapping_sub(self.size.columns),
            Move::Rescue => return None,
        };
        (!self.has_wall(cell, step)).then_some(next)
    }

    pub(crate) fn is_goal(&self, cell: u32) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }
}

/// A side as edits and the what-if table number it: twice the cell for east, and one more for south.
pub fn side(number: u32) -> (u32, Move) {
    (number / 2, Move::STEPS[number as usize % 2])
}

/// The number of the side between two neighbours.
pub fn side_between(size: Size, first: u32, second: u32) -> u32 {
    first.min(second) * 2 + u32::from(first.abs_diff(second) == size.columns)
}
