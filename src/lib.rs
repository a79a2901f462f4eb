#![doc = include_str!("../docs/library.md")]
// What `internal` exposes is no public API, and its failures are told by its types.
#![allow(clippy::missing_errors_doc)]
// Each wasm leaves out what only the other calls.
#![cfg_attr(any(only_page, only_package), allow(dead_code))]

mod analysis;
mod api;
#[cfg(feature = "cli")]
mod cli;
mod error;
mod formats;
mod grid;
mod history;
mod js;
mod memory;
mod puzzles;
mod random;
mod render;
mod search;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use analysis::check::{Report, Verdict, Wrong, check};
#[cfg(not(only_page))]
pub use api::problem::{Problem, ProblemSearch, ProblemSolution, ProblemStep, search_problem};
pub use api::{
    generate::{Recipe, generate},
    solution::{Move, Penguin, Position, Solution, solve, solve_by},
    steps::{Reached, Search, Step, search, search_by},
};
pub use error::{Error, ErrorKind, Warning};
pub use formats::{Legend, Parsed, parse, parse_with};
pub use grid::Cell;
#[cfg(not(only_page))]
pub use grid::cost_map::{CostMap, MapRoute};
pub use puzzles::{Kind, Puzzle, slip::Slip};
pub use search::{Algorithm, Estimate, Strategy, Ties, Weight};

/// For this project's own command, tests and benchmarks. It changes without notice.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::command_line;

    pub use crate::{
        analysis::{
            check::is_program_output,
            estimate::judge_estimate,
            logs::{Diagnosis, Finding, LogSearch, LogSlip, Reading, departure, diagnose, is_log, read_own},
            play::{after, best_after, first_lost_move, walk},
            what_if::what_if,
        },
        api::generate::generate_text,
        formats::{own_form::in_own_form, write_file},
        grid::StateSpace,
        history::{
            Finish, FrontierScan, History, LoggedSteps, Record, Recorded, Source, Status, report::Outcome,
        },
        puzzles::{
            Edit, Run,
            solve::{best_cost, best_for},
        },
        render::{Palette, TableRow, Viewport, Watch, paint_maze, table_header},
        search::{Edge, Expansion, Parents, Request},
    };
}
