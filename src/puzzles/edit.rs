//! The changes that the page can ask for. Each gives a valid puzzle or a reason why not.

use super::{Puzzle, binary_land, wall_maze};
use crate::{error::Error, grid::Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Ground {
    Floor,
    /// A block, in a Wall Maze.
    Wall,
    Web,
}

/// Cells are indices in reading order. What lies off the grid, or is not part of the puzzle, is ignored.
#[derive(Clone, Debug)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Edit {
    Paint {
        cells: Vec<u32>,
        ground: Ground,
    },
    /// A side is twice its cell for the east side, and one more for the south side.
    Walls {
        sides: Vec<u32>,
        present: bool,
    },
    /// The pieces are Gurin, Malon and the heart, or the start and then the goals.
    Place {
        piece: u32,
        cell: u32,
    },
    Goal {
        cell: u32,
        present: bool,
    },
    Resize {
        rows: u32,
        columns: u32,
    },
    Clear {},
}

impl Puzzle {
    #[doc(hidden)]
    pub fn edited(&self, edit: &Edit) -> Result<Self, Error> {
        Ok(match (self, edit) {
            (Self::BinaryLand(land), &Edit::Resize { rows, columns }) => {
                Self::BinaryLand(binary_land::resized(land, Size { rows, columns })?)
            }
            (Self::WallMaze(maze), &Edit::Resize { rows, columns }) => {
                Self::WallMaze(wall_maze::resized(maze, Size { rows, columns })?)
            }
            (Self::BinaryLand(land), _) => Self::BinaryLand(binary_land::edited(land, edit)?),
            (Self::WallMaze(maze), _) => Self::WallMaze(wall_maze::edited(maze, edit)),
        })
    }
}
