//! The flags that `solve` and `trace` share, and how they have each case solved.

use super::{
    Failure, help,
    input::{Input, refuse},
    legend::Reading,
};
use crate::{
    Algorithm, Error, Estimate, Puzzle, Strategy, Ties, Weight,
    puzzles::solve::{Answer, best_for, solve_all},
    search::Request,
};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Searching {
    /// Puzzles in any format that is read; - or nothing reads standard input
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,
    /// Multiply astar's estimate by 0 to 5, in steps of 0.1. Above 1, a route may cost W times the best, and more if
    /// the estimate is itself too high
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<Weight>,
    #[arg(long, value_name = "NAME", help = help::estimates())]
    estimate: Option<Estimate>,
    /// Which of astar's tied states goes first: deepest, oldest or newest [default: deepest]
    #[arg(long, value_name = "NAME")]
    ties: Option<Ties>,
    /// Search with this walker under control, and no other [default: the better one]
    #[arg(long, value_name = "NAME", value_parser = help::picks())]
    pick: Option<String>,
    #[command(flatten)]
    reading: Reading,
}

impl Searching {
    /// A pick that the puzzle does not have is refused.
    pub fn read(&self, has_queries: bool) -> Result<(Input, Method), Failure> {
        let Self { algorithm, weight, estimate, ties, .. } = *self;
        let strategy = Request { algorithm, weight, estimate, ties }.strategy()?;
        let input = Input::read(self.file.as_deref(), &self.reading, has_queries)?;
        let info = input.puzzles[0].info();
        let pick = info.picks.iter().position(|&pick| Some(pick) == self.pick.as_deref());
        if let (Some(name), None) = (&self.pick, pick) {
            return Err(refuse(&input.name, &format!("--pick {name} does not apply to {}", info.kind)));
        }
        Ok((input, Method { strategy, pick }))
    }
}

/// How each case is solved.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Method {
    /// `None` stands for the best answer, by the fastest means.
    pub strategy: Option<Strategy>,
    /// `None` stands for the better one.
    pub pick: Option<usize>,
}

impl Method {
    /// The answer, and whose pick it is.
    pub fn solve(self, puzzle: &Puzzle) -> Result<(Answer, usize), Error> {
        match (self.strategy, self.pick) {
            (None, Some(pick)) => Ok((best_for(puzzle, pick)?, pick)),
            (strategy, pick) => solve_all(puzzle, strategy.map(|strategy| Strategy { pick, ..strategy })),
        }
    }
}
