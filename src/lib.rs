#![doc = include_str!("../docs/library.md")]
// What `internal` exposes is no public API, and its failures are told by its types.
#![allow(clippy::missing_errors_doc)]

mod check;
#[cfg(feature = "cli")]
mod cli;
mod design;
mod diagnose;
mod error;
mod face;
mod generate;
mod grid;
mod memory;
mod play;
mod puzzle;
mod puzzles;
mod random;
mod search;
mod slip;
mod solve;
mod steps;
mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod watch;
#[cfg(target_arch = "wasm32")]
mod wire;

pub use check::{Report, Wrong, check};
pub use error::{Error, Warning};
pub use face::{Move, Penguin, Position, Solution, solve, solve_by};
pub use generate::{Recipe, generate};
pub use grid::Cell;
pub use puzzle::Legend;
pub use puzzles::{Kind, Parsed, Puzzle, parse, parse_with};
pub use search::{Algorithm, Estimate, Strategy, Ties, Weight};
pub use slip::Slip;
pub use steps::{Reached, Search, Step, search, search_by};

/// For this project's own command, tests and benchmarks. It changes without notice.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::command_line;
    #[cfg(not(only_page))]
    pub use crate::puzzles::LevelMap;
    pub use crate::{
        check::{is_program_output, simplest_failure},
        design::{site_count, site_middle, toggled, what_if},
        diagnose::{Diagnosis, Finding, LogSearch, LogSlip, Reading, departure, diagnose, is_log},
        generate::generate_text,
        play::{after, best_after, first_lost_move, walk},
        puzzle::{Edit, FIXED},
        puzzles::write_file,
        search::{FrontierScan, History, Parents, Record, Source, Status, Tables},
        solve::{best_cost, best_for},
        watch::{
            Finish, LoggedSteps, Outcome, Palette, Viewport, Watch, judge_estimate, paint_maze, table_header,
        },
    };
}
