//! Binary Land (ZOJ 3478): two mirrored penguins must stand on the heart at the same time.

mod edit;
mod fastest;
mod floor;
mod generate;
mod rules;
mod slips;
mod text;

pub use edit::{edited, resized};
pub use fastest::least_seconds;
pub use generate::{open, rescue, stage, tricky};
pub use rules::Pairs;
pub use slips::{MISTAKES, Mistake};
pub use text::{read, write};

use crate::grid::Size;

pub const LONGEST_SIDE: u32 = 256;
pub const MOST_OPEN_CELLS: usize = 2500;

pub const FLOOR: u8 = b'.';
pub const WALL: u8 = b'X';
pub const WEB: u8 = b'O';
pub const HEART: u8 = b'H';

/// One of Binary Land's two penguins. It displays as `gurin` or `malon`.
///
/// ```
/// assert_eq!(mazescope::Penguin::Malon.to_string(), "malon");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Penguin {
    /// The one whose start comes first in the file.
    #[default]
    Gurin,
    /// The one whose start comes second.
    Malon,
}

pub const PENGUINS: [Penguin; 2] = [Penguin::Gurin, Penguin::Malon];
pub const NAMES: [&str; 2] = ["Gurin", "Malon"];

impl std::fmt::Display for Penguin {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(["gurin", "malon"][*self as usize])
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BinaryLand {
    pub(crate) size: Size,
    /// The letters of the judge's format, in reading order.
    pub(crate) cells: Vec<u8>,
    /// Gurin's, then Malon's.
    pub(crate) starts: [u32; 2],
}

impl BinaryLand {
    pub(crate) fn new(size: Size, cells: Vec<u8>, starts: [u32; 2]) -> Result<Self, String> {
        if checked_size(size)?.count() != cells.len() {
            return Err(format!("{} rows of {} need {} cells", size.rows, size.columns, size.count()));
        }
        let land = Self { size, cells, starts };
        if land.cells.iter().any(|cell| !matches!(*cell, FLOOR | WALL | WEB | HEART)) {
            Err("a cell is one of . X O H".into())
        } else if land.count(HEART) != 1 {
            Err("the maze needs exactly one heart".into())
        } else if let Some(penguin) = starts.iter().position(|&start| !land.is_open(start)) {
            Err(format!("{} starts in a wall", NAMES[penguin]))
        } else if land.open_count() > MOST_OPEN_CELLS {
            Err(too_open(land.open_count()))
        } else {
            Ok(land)
        }
    }

    fn count(&self, letter: u8) -> usize {
        self.cells.iter().map(|&cell| usize::from(cell == letter)).sum()
    }

    pub(crate) fn open_count(&self) -> usize {
        self.cells.len() - self.count(WALL)
    }

    pub(crate) fn is_open(&self, cell: u32) -> bool {
        self.cells.get(cell as usize).is_some_and(|&letter| letter != WALL)
    }

    pub(crate) fn heart(&self) -> u32 {
        self.cells.iter().position(|&cell| cell == HEART).unwrap_or(0) as u32
    }
}

pub fn checked_size(size: Size) -> Result<Size, String> {
    size.within(LONGEST_SIDE, "Binary Land")
}

fn too_open(count: usize) -> String {
    format!("too large: {count} cells are not walls, and the limit for Binary Land is {MOST_OPEN_CELLS}")
}
