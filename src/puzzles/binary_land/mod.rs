//! Binary Land (ZOJ 3478): two mirrored penguins must stand on the heart at the same time.

mod bounds;
mod edit;
mod fastest;
mod floor;
pub mod generate;
mod imitation;
mod info;
mod kind;
mod rules;
mod slips;

pub use info::INFO;

use super::PuzzleKind;
use crate::{error::Error, grid::Size};
use fastest::least_seconds;
use rules::Pairs;
use slips::{MISTAKES, Mistake};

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

pub fn checked_size(size: Size) -> Result<Size, Error> {
    INFO.checked_size(size)
}
