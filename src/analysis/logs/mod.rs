//! Where a program left the rules, told from its route or from the log of its search.

mod departure;
mod explain;
mod follow;
mod layout;
mod log;
mod own;
mod replay;
mod route;
mod scanner;
mod search;
mod sparse;
mod verdict;

pub use departure::departure;
pub use layout::Reading;
pub use log::is_log;
pub use own::read_own;
pub use search::LogSearch;

use crate::{error::Error, js::sent, puzzles::Puzzle};
use log::Log;
use macro_rules_attribute::apply;
use std::cell::Cell;

#[apply(sent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Finding {
    /// Neither a route nor a log.
    #[default]
    Unreadable,
    /// A route. Any key that the rules forbid is its last.
    Route,
    /// A line that begins a search, but not at this case's start.
    NotTheStart,
    /// No move from an earlier line leads to the line's state. The last key is the move that comes nearest.
    Unreachable,
    /// The last key is the cheapest move to the line's state.
    TooLow,
    TooHigh,
    /// The last key leads to a state on a best route, which the log never takes.
    Skipped,
    /// The log is right for its pick, but another pick is better.
    WorsePick,
    /// No line goes wrong, but the log's order misses the best cost, or it stops early. The keys are its route.
    NotTheBest,
    /// No line goes wrong, and the log comes to the best cost.
    Right,
    /// A log under its own rules.
    Unjudged,
}

/// The cause of a finding.
#[apply(sent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogSlip {
    /// The start has its row and column the wrong way round.
    Swapped,
    /// The start's row and column are each 1 too large.
    Shifted,
    /// The last key leaves the board, and comes back on the other side.
    Wraps,
}

#[apply(sent)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagnosis {
    pub finding: Finding,
    pub pick: usize,
    /// From the start. The last is the move that explains the finding.
    pub keys: String,
    /// The line that goes wrong, from 1.
    pub line: usize,
    /// The line from whose state the last key is played.
    pub from_line: usize,
    /// The state in question. Empty where it lies off the board.
    pub cells: Vec<u32>,
    /// What the line says that it costs, less what the log says of the start.
    pub cost: f64,
    /// How a log was read.
    pub reading: Option<Reading>,
    /// One that fits the log as well.
    pub other_reading: Option<Reading>,
    /// How many of a log's lines are no steps, besides blank ones and the header.
    pub skipped: usize,
    pub slip: Option<LogSlip>,
    /// The first move of a legal route, from 1, that lost time.
    pub lost_move: Option<usize>,
    /// One for each pick that a log has lines for.
    pub searches: Vec<LogSearch>,
}

/// Takes the part of the work that is done, from 0 to 1.
type Tell<'a> = &'a dyn Fn(f64);

/// Where the text suits either pick, it is taken for `preferred`. A `reading` is obeyed.
pub fn diagnose(
    puzzle: &Puzzle,
    preferred: usize,
    text: &str,
    reading: Option<Reading>,
    tell: Tell<'_>,
) -> Result<Diagnosis, Error> {
    // A log may be followed twice, and a bar should not run backwards.
    let told = Cell::new(0.0);
    let tell = |part: f64| {
        told.set(part.max(told.get()));
        tell(told.get());
    };
    let preferred = preferred % puzzle.info().pick_count();
    let log = Log::read(text, puzzle, false, &tell)?;
    if log.entries.len() < 2 {
        // A route's line may have as many numbers beside it as a state has.
        let keys = route::keys_in(puzzle.info(), text);
        if log.entries.is_empty() || keys.chars().count() > 1 {
            return route::judge_route(puzzle, preferred, &keys);
        }
    }
    let follower = follow::Follower { picks: &follow::Pick::all(puzzle)?, preferred, tell: &tell };
    Ok(verdict::judge_log(&follower, &layout::Layout::all(puzzle, &log, reading))?)
}
