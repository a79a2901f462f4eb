//! The two puzzles behind one type. A third would be one more folder, and one more arm in each match.

pub mod binary_land;
mod edit;
mod read;
mod run;
pub mod wall_maze;
mod write;

pub use edit::{Edit, Ground};
pub use read::{Parsed, parse, parse_text};
pub use run::{Rules, Run, Spot};
pub use write::{write_case, write_file};

use crate::grid::Size;
use binary_land::BinaryLand;
use wall_maze::WallMaze;

/// One case of either puzzle, as [`parse`](crate::parse) reads it or [`generate`](crate::generate) makes
/// it. It is always valid. It displays as a file that reads back to the same puzzle.
///
/// ```
/// let puzzle = &mazescope::parse("h . o\n1, 2\n1, 3")?.puzzles[0];
/// assert_eq!(puzzle.kind(), mazescope::Kind::BinaryLand);
/// assert_eq!(puzzle.to_string(), "1\nH.O\n1 2\n1 3\n");
/// # Ok::<(), mazescope::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Puzzle {
    #[doc(hidden)]
    BinaryLand(BinaryLand),
    #[doc(hidden)]
    WallMaze(WallMaze),
}

/// Which puzzle. It displays as `binary-land` or `wall-maze`.
///
/// ```
/// assert_eq!("wall-maze".parse(), Ok(mazescope::Kind::WallMaze));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// ZOJ 3478: two mirrored penguins.
    BinaryLand,
    /// POJ 2935: thin walls between cells.
    WallMaze,
}

impl std::fmt::Display for Kind {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(match self {
            Self::BinaryLand => "binary-land",
            Self::WallMaze => "wall-maze",
        })
    }
}

impl std::str::FromStr for Kind {
    type Err = crate::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "binary-land" => Ok(Self::BinaryLand),
            "wall-maze" => Ok(Self::WallMaze),
            _ => Err(format!("there is no puzzle \"{name}\"; choose binary-land or wall-maze").into()),
        }
    }
}

impl std::fmt::Display for Puzzle {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&write_file(std::slice::from_ref(self)))
    }
}

impl Puzzle {
    /// Which of the two puzzles this is.
    pub fn kind(&self) -> Kind {
        match self {
            Self::BinaryLand(_) => Kind::BinaryLand,
            Self::WallMaze(_) => Kind::WallMaze,
        }
    }

    #[doc(hidden)]
    pub fn size(&self) -> Size {
        match self {
            Self::BinaryLand(land) => land.size,
            Self::WallMaze(maze) => maze.size,
        }
    }

    #[doc(hidden)]
    pub fn state_count(&self) -> usize {
        match self {
            Self::BinaryLand(land) => land.open_count().pow(2),
            Self::WallMaze(maze) => maze.size.count(),
        }
    }
}
