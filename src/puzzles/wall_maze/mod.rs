//! Wall Maze (POJ 2935): thin walls between cells, and a shortest string of N, E, S and W.

mod edit;
pub mod flood;
pub mod generate;
mod info;
pub mod judge;
mod slips;
mod verdict;

pub use flood::Flood;
pub use info::INFO;

use super::{Answers, Codes, Edit, Info, PuzzleKind, Steps, ends::checked_ends, slip::Slip};
use crate::{
    error::Error,
    grid::{Cells, Direction, Route, Size},
    memory::AllocResult,
    random::Random,
    search::{Cost, WholeNode},
};
use slips::{all_mistakes, tricky};
use verdict::route_fault;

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

impl PuzzleKind for WallMaze {
    type Space = Cells;

    type Node = WholeNode;

    fn info(&self) -> &'static Info {
        &INFO
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> Codes<'_> {
        Codes::Bytes(&self.walls)
    }

    fn pieces(&self) -> Vec<u32> {
        [&[self.start], &self.goals[..]].concat()
    }

    fn from_parts(size: Size, cells: Codes<'_>, pieces: &[u32]) -> Result<Self, Error> {
        Self::new(size, cells.bytes()?, pieces)
    }

    fn is_open(&self, cell: u32) -> bool {
        self.walls
            .get(cell as usize)
            .is_some_and(|&walls| walls != BLOCK || cell == self.start || self.is_goal(cell))
    }

    fn has_thin_walls(&self) -> bool {
        let Size { rows, columns } = self.size;
        let parts = |cell: u32, side| {
            self.has_wall(cell, side) && self.is_open(cell) && self.is_open(self.size.beyond(cell, side))
        };
        // Below the last row lies no open cell.
        self.size.cells().any(|cell| parts(cell, Direction::South))
            || (0..rows)
                .any(|row| (row * columns..(row + 1) * columns - 1).any(|cell| parts(cell, Direction::East)))
    }

    fn why_no_diagonals(&self) -> Option<&'static str> {
        self.has_thin_walls().then_some("it has thin walls, and diagonals need a maze that is made of blocks")
    }

    fn space(&self, _: usize) -> AllocResult<Cells> {
        Cells::between_walls(self.size, &self.walls, self.start, &self.goals)
    }

    fn best_route_from(&self, cells: &[u32], _: usize) -> Result<(Option<Route>, u32), Error> {
        Flood::new(self, cells[0])?.finish()
    }

    fn generate(style: &str, size: Size, index: usize, random: &mut Random) -> Result<Self, Error> {
        Ok(match style {
            "judge" => judge::judge(random),
            "tricky" => tricky(index, random),
            "long" => judge::long(random),
            "backtracker" => generate::backtracker(size, random),
            "wilson" => generate::wilson(size, random),
            "braid" => generate::braid(size, random),
            "rooms" => generate::rooms(size, random),
            _ => unreachable!("a recipe has checked its style"),
        })
    }

    fn edited(&self, edit: &Edit) -> Result<Self, Error> {
        edit::edited(self, edit)
    }
}

impl Answers for WallMaze {
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String> {
        route_fault(self, best.map(|moves| moves as u32), answer)
    }

    fn is_judges(&self) -> bool {
        self.is_judges
    }

    fn mistakes(&self) -> Vec<Slip> {
        all_mistakes().iter().map(|mistake| mistake.slip()).collect()
    }

    fn could_give(&self, mistake: usize, answer: &str, kept: &mut Vec<u32>) -> Option<bool> {
        all_mistakes()[mistake].could_give(self, answer, kept)
    }
}
