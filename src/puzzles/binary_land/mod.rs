//! Binary Land (ZOJ 3478): two mirrored penguins must stand on the heart at the same time.

mod bounds;

mod fastest;
mod floor;
pub mod generate;
mod imitation;
mod info;
mod rules;
mod slips;

pub use info::INFO;

use super::{Answers, Codes, Edit, Info, PuzzleKind, cost_fault, slip::Slip};
use crate::{
    error::Error,
    grid::{Route, Size},
    memory::AllocResult,
    random::Random,
    search::{Cost, WholeNode},
};
use fastest::least_seconds;
use rules::Pairs;
use slips::{MISTAKES, Mistake, all_mistakes};

pub type Seconds = u32;

pub const LONGEST_SIDE: u32 = 256;
pub const MOST_OPEN_CELLS: usize = 2500;

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'X';
pub const WEB: u8 = b'O';
pub const HEART: u8 = b'H';

pub const NAMES: [&str; 2] = ["Gurin", "Malon"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BinaryLand {
    pub(crate) size: Size,
    /// The letters of the judge's format, in reading order.
    pub(crate) cells: Vec<u8>,
    /// Gurin's, then Malon's.
    pub(crate) starts: [u32; 2],
}

impl BinaryLand {
    /// `cells` has an entry for each cell of a size within the limit.
    pub fn new(size: Size, cells: Vec<u8>, starts: [u32; 2]) -> Result<Self, Error> {
        let land = Self { size, cells, starts };
        if land.cells.iter().any(|cell| !matches!(*cell, FLOOR | WALL | WEB | HEART)) {
            Err("a cell is one of . X O H".into())
        } else if land.count(HEART) != 1 {
            Err("the maze needs exactly one heart".into())
        } else if let Some(penguin) = starts.iter().position(|&start| !land.is_open(start)) {
            Err(format!("{} starts in a wall", NAMES[penguin]).into())
        } else if land.open_count() > MOST_OPEN_CELLS {
            let open = land.open_count();
            Err(Error::limit(format!(
                "too large: {open} cells are not walls, and the limit for Binary Land is {MOST_OPEN_CELLS}"
            )))
        } else {
            Ok(land)
        }
    }

    pub fn count(&self, letter: u8) -> usize {
        self.cells.iter().map(|&cell| usize::from(cell == letter)).sum()
    }

    pub(crate) fn open_count(&self) -> usize {
        self.cells.len() - self.count(WALL)
    }

    pub(crate) fn heart(&self) -> u32 {
        self.cells.iter().position(|&cell| cell == HEART).unwrap_or(0) as u32
    }
}

impl PuzzleKind for BinaryLand {
    type Space = Pairs;

    type Node = WholeNode;

    fn info(&self) -> &'static Info {
        &INFO
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> Codes<'_> {
        Codes::Bytes(self.cells[..].into())
    }

    fn pieces(&self) -> Vec<u32> {
        vec![self.starts[0], self.starts[1], self.heart()]
    }

    fn from_parts(size: Size, cells: Codes<'_>, pieces: &[u32]) -> Result<Self, Error> {
        let &[gurin, malon, heart] = pieces else {
            return Err("the pieces are Gurin, Malon and the heart".into());
        };
        let land = Self::new(size, cells.bytes()?, [gurin, malon])?;
        if land.heart() == heart { Ok(land) } else { Err("the last piece must be the heart's cell".into()) }
    }

    fn is_open(&self, cell: u32) -> bool {
        self.cells.get(cell as usize).is_some_and(|&letter| letter != WALL)
    }

    fn state_count(&self) -> usize {
        self.open_count().pow(2)
    }

    fn space(&self, pick: usize) -> AllocResult<Pairs> {
        Ok(Pairs::new(self, pick))
    }

    fn best_route_from(&self, cells: &[u32], pick: usize) -> Result<(Option<Route>, u32), Error> {
        Ok(fastest::route_for(self, [cells[0], cells[1]], pick)?)
    }

    fn best_route_and_pick(&self) -> Result<(Option<(Route, usize)>, u32), Error> {
        Ok(fastest::route_and_pick(self)?)
    }

    fn best_cost(&self) -> Result<Option<Cost>, Error> {
        Ok(least_seconds(self)?.map(Cost::from))
    }

    fn generate(style: &str, size: Size, index: usize, random: &mut Random) -> Result<Self, Error> {
        generate::in_style(style, size, index, random)
    }

    /// Walls skip the penguins and the heart.
    fn edited(&self, edit: &Edit) -> Result<Self, Error> {
        let BinaryLand { size, mut cells, mut starts } = self.clone();
        match *edit {
            Edit::Resize { rows, columns } => return resized(self, Size { rows, columns }),
            Edit::Paint { cells: ref stroke, ref ground } => {
                // The heart is a piece, which is moved and never painted.
                let Some(letter) = INFO.ground_code(ground).filter(|&letter| letter != HEART) else {
                    return Ok(self.clone());
                };
                for cell in stroke.iter().filter(|cell| letter != WALL || !starts.contains(cell)) {
                    if let Some(old) = cells.get_mut(*cell as usize).filter(|old| **old != HEART) {
                        *old = letter;
                    }
                }
            }
            Edit::Place { piece: penguin @ 0..2, cell } if self.is_open(cell) => {
                starts[penguin as usize] = cell;
            }
            // The heart is floor, and dragging it across webs must not sweep them away.
            Edit::Place { piece: 2, cell } if cells.get(cell as usize) == Some(&FLOOR) => {
                cells.swap(self.heart() as usize, cell as usize);
            }
            Edit::Clear {} => cells.iter_mut().filter(|cell| **cell != HEART).for_each(|cell| *cell = FLOOR),
            _ => {}
        }
        BinaryLand::new(size, cells, starts)
    }
}

/// Keeps the top left corner. A piece that is cut off moves inside, and clears a wall in its way.
fn resized(land: &BinaryLand, size: Size) -> Result<BinaryLand, Error> {
    let kept = |cell| land.size.index(size.cell(cell)).map_or(FLOOR, |old| land.cells[old as usize]);
    let mut cells: Vec<u8> = INFO.checked_size(size)?.cells().map(kept).collect();
    let starts = land.starts.map(|start| land.size.nearest_in(size, start));
    for start in starts.map(|start| start as usize) {
        cells[start] = if cells[start] == WALL { FLOOR } else { cells[start] };
    }
    cells[land.size.nearest_in(size, land.heart()) as usize] = HEART;
    BinaryLand::new(size, cells, starts)
}

impl Answers for BinaryLand {
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String> {
        cost_fault(best, answer, " s", "faster")
    }

    fn is_judges(&self) -> bool {
        true
    }

    fn mistakes(&self) -> Vec<Slip> {
        all_mistakes().iter().map(|mistake| mistake.slip()).collect()
    }

    fn could_give(&self, mistake: usize, answer: &str, kept: &mut Vec<u32>) -> Option<bool> {
        // No mistake gives what is no number, but the case still leaves its traces.
        all_mistakes()[mistake].could_give(self, answer.parse().unwrap_or(i64::MIN), kept)
    }
}
