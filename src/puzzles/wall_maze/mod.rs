//! Wall Maze (POJ 2935): thin walls between cells, and a shortest string of N, E, S and W.

pub mod flood;
pub mod generate;
mod info;
pub mod judge;
mod slips;
mod verdict;

pub use flood::Flood;
pub use info::INFO;

use super::{
    Codes, Edit, Info, PuzzleKind, Steps,
    edit::{checked_ends, edit_ends, resized_ends},
};
use crate::{
    error::Error,
    grid::{Cells, Direction, Route, Size},
    memory::AllocResult,
    random::Random,
    search::WholeNode,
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
        let [east, south, west, north] = Direction::ALL.map(Direction::bit);
        let last_row = walls.len() - columns;
        // South is two bits below north, and east two below west. A row's end faces the start of the next.
        let odd_bits = |walls: &[u8], far: &[u8], side: u8| {
            walls.iter().zip(far).fold(0, |bits, (near, far)| bits | near ^ far >> 2) & (side | !BLOCK)
        };
        let sound = odd_bits(&walls, &walls[1..], east) | odd_bits(&walls, &walls[columns..], south) == 0
            && walls[..columns].iter().all(|cell| cell & north != 0)
            && walls[last_row..].iter().all(|cell| cell & south != 0)
            && walls.iter().step_by(columns).all(|cell| cell & west != 0)
            && walls[walls.len() - 1] & (east | !BLOCK) == east;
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
        Codes::Bytes(self.walls[..].into())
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
        let parts = |cell: u32, side| {
            self.has_wall(cell, side) && self.is_open(cell) && self.is_open(self.size.beyond(cell, side))
        };
        // Below the last row lies no open cell.
        let is_inner = |cell: u32| !(cell + 1).is_multiple_of(self.size.columns);
        self.size
            .cells()
            .any(|cell| parts(cell, Direction::South) || parts(cell, Direction::East) && is_inner(cell))
    }

    fn why_no_diagonals(&self) -> Option<&'static str> {
        self.has_thin_walls().then_some("it has thin walls, and diagonals need a maze that is made of blocks")
    }

    fn space(&self, _: usize) -> AllocResult<Cells> {
        Cells::between_walls(self.size, &self.walls, &self.pieces())
    }

    fn best_route_from(&self, cells: &[u32], _: usize) -> Result<(Option<Route>, u32), Error> {
        Flood::new(self, cells[0])?.finish()
    }

    fn generate(style: &str, size: Size, index: usize, random: &mut Random) -> Result<Self, Error> {
        Ok(match style {
            "judge" => judge::judge(random),
            "tricky" => slips::tricky(index, random),
            "long" => judge::long(random),
            "backtracker" => generate::backtracker(size, random),
            "wilson" => generate::wilson(size, random),
            "braid" => generate::braid(size, random),
            "rooms" => generate::rooms(size, random),
            _ => unreachable!("a recipe has checked its style"),
        })
    }

    /// Blocks skip the start and the goals.
    fn edited(&self, edit: &Edit) -> Result<Self, Error> {
        let mut maze = self.clone();
        let exists = |cell: u32| (cell as usize) < self.walls.len();
        let is_piece = |cell: u32| cell == self.start || self.is_goal(cell);
        match *edit {
            Edit::Resize { rows, columns } => return resized(self, Size { rows, columns }),
            Edit::Walls { ref between, present } => {
                for &(cell, neighbour) in between {
                    if let Some(side) = self.size.direction_between(cell, neighbour) {
                        maze.set_wall(cell, side, present);
                    }
                }
            }
            Edit::Paint { ref cells, ref ground } if ground == "block" => {
                for &cell in cells.iter().filter(|&&cell| exists(cell) && !is_piece(cell)) {
                    maze.set_block(cell);
                }
            }
            Edit::Paint { ref cells, ref ground } if ground == "floor" => {
                for &cell in cells.iter().filter(|&&cell| exists(cell) && !self.is_open(cell)) {
                    for side in Direction::ALL {
                        // A neighbouring block keeps its wall, or it would stop being one.
                        let beside = self.size.neighbour(cell, side);
                        let opens = beside.is_some_and(|next| self.is_open(next) || cells.contains(&next));
                        maze.set_wall(cell, side, !opens);
                    }
                }
            }
            Edit::Clear {} => maze.walls = self.size.border(),
            _ => edit_ends(&mut maze.start, &mut maze.goals, edit, &|cell| self.is_open(cell)),
        }
        Ok(maze)
    }
}

/// Keeps the top left corner. A start or goal that is cut off moves inside.
fn resized(old: &WallMaze, size: Size) -> Result<WallMaze, Error> {
    let mut maze = WallMaze::open(INFO.checked_size(size)?);
    let old_border = old.size.border();
    for cell in size.cells() {
        let Some(kept) = old.size.index(size.cell(cell)).map(|kept| kept as usize) else { continue };
        maze.walls[cell as usize] |= old.walls[kept] & !old_border[kept];
        // A block on the old border stays a block.
        if old.walls[kept] == BLOCK && old.walls.len() > 1 {
            maze.set_block(cell);
        }
    }
    (maze.start, maze.goals) = resized_ends(old.size, size, old.start, &old.goals);
    Ok(maze)
}
