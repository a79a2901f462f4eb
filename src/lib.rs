#![doc = include_str!("../docs/library.md")]
// What `internal` exposes is no public API, and its failures are told by its types.
#![allow(clippy::missing_errors_doc)]

mod check;
mod design;
mod error;
mod generate;
mod grid;
mod play;
mod puzzles;
mod random;
mod search;
mod slip;
mod solve;
mod steps;
mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;
#[cfg(target_arch = "wasm32")]
mod watch;

pub use check::{Report, Wrong, check};
pub use error::{Error, Warning};
pub use generate::{Recipe, generate};
pub use grid::{Cell, Move};
pub use puzzles::{Kind, Parsed, Puzzle, binary_land::Penguin, parse};
pub use search::Algorithm;
pub use slip::Slip;
pub use solve::{Solution, solve};
pub use steps::{Position, Reached, Search, Step, search};

/// For this project's own command line, tests and benchmarks. It changes without notice.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        design::{FIXED, Hardener, place_count, toggled, what_if},
        error::counted,
        generate::generate_text,
        play::{after, first_lost_move, walk},
        puzzles::{Edit, Ground, parse_text, write_file},
        search::{Counters, FrontierScan, History, Record, Status, Tables},
        solve::{best_cost, best_for, judge_answer, solve_with},
        text::{MAX_BYTES, decode, lines, too_large},
    };

    /// A Binary Land's letters, or the `Move` bits of a Wall Maze's walls, in reading order.
    pub fn cells(puzzle: &crate::Puzzle) -> &[u8] {
        match puzzle {
            crate::Puzzle::BinaryLand(land) => &land.cells,
            crate::Puzzle::WallMaze(maze) => &maze.walls,
        }
    }

    /// Gurin, Malon and the heart, or the start and the goals.
    pub fn pieces(puzzle: &crate::Puzzle) -> Vec<u32> {
        match puzzle {
            crate::Puzzle::BinaryLand(land) => vec![land.starts[0], land.starts[1], land.heart()],
            crate::Puzzle::WallMaze(maze) => [&[maze.start], &maze.goals[..]].concat(),
        }
    }
}
