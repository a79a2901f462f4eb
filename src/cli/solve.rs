//! `mazescope solve`: cases in parallel, answers in order.

use super::{
    Failure,
    input::{Input, refuse},
    scenario::Scenario,
};
use crate::{
    Error, Puzzle, Solution, Strategy,
    puzzles::solve::{Answer, best_cost, best_for, solve_all},
};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;
use std::{
    io::{self, IsTerminal, Write},
    num::NonZeroUsize,
    thread,
    time::Duration,
};

/// The states of the searches that run at once. At about 12 bytes each, this bounds memory.
const STATES_AT_ONCE: usize = 32 << 20;

/// The states of the cases whose answers are held back until all are done.
const STATES_IN_A_BATCH: usize = 128 << 20;

/// Work that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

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

pub fn run(
    input: &Input,
    scenario: Option<&Scenario<'_>>,
    method: Method,
    json: bool,
    threads: Option<NonZeroUsize>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if let Some(strategy) = method.strategy {
        input.vet(strategy, 0..input.puzzles.len())?;
    }
    let cases = &input.puzzles;
    let count = scenario.map_or(cases.len(), |scenario| scenario.queries.len());
    let largest = cases.iter().map(Puzzle::state_count).max().unwrap_or(1);
    let wanted = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let threads = wanted.min(count).min(STATES_AT_ONCE / largest).clamp(1, 256);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build();
    let pool = pool.map_err(|error| refuse("mazescope", &error))?;

    let bar = progress_bar(count);
    let batch = (STATES_IN_A_BATCH / largest).clamp(threads, 1 << 16);
    let line_for = |index: usize| match scenario {
        Some(scenario) if json => json_line(index, scenario.map, (scenario.answer(index, method)?, 0)),
        Some(scenario) => Ok(judge_line(scenario.map, scenario.answer(index, method)?)),
        None if json => json_line(index, &cases[index], method.solve(&cases[index])?),
        None => judge_answer(&cases[index], method),
    };
    for first in (0..count).step_by(batch) {
        let indices = first..count.min(first + batch);
        let answer = |index| {
            let line = line_for(index);
            if let Some(bar) = &bar {
                bar.inc(1);
            }
            line
        };
        let lines: Result<Vec<String>, Error> =
            pool.install(|| indices.into_par_iter().with_max_len(16).map(answer).collect());
        let lines = lines.map_err(|error| refuse(&input.name, &error))?;
        let mut print =
            || lines.iter().try_for_each(|line| writeln!(out, "{line}")).and_then(|()| out.flush());
        match &bar {
            Some(bar) => bar.suspend(print)?,
            None => print()?,
        }
    }
    bar.iter().for_each(ProgressBar::finish_and_clear);
    Ok(())
}

/// The line that the judge expects.
pub fn judge_answer(puzzle: &Puzzle, method: Method) -> Result<String, Error> {
    if method == Method::default() && !puzzle.info().answers_with_route {
        return Ok(best_cost(puzzle)?.map_or(-1, |cost| cost.round() as i64).to_string());
    }
    Ok(judge_line(puzzle, method.solve(puzzle)?.0))
}

fn judge_line(puzzle: &Puzzle, Answer { cost, moves, .. }: Answer) -> String {
    let line =
        if puzzle.info().answers_with_route { moves } else { cost.map(|cost| cost.round().to_string()) };
    line.unwrap_or_else(|| "-1".into())
}

fn progress_bar(cases: usize) -> Option<ProgressBar> {
    if !io::stderr().is_terminal() {
        return None;
    }
    let style = ProgressStyle::with_template("{spinner} {wide_bar} {pos}/{len} cases, {eta} left").ok()?;
    let bar =
        ProgressBar::with_draw_target(Some(cases as u64), ProgressDrawTarget::hidden()).with_style(style);
    let waiting = bar.downgrade();
    thread::spawn(move || {
        thread::sleep(PATIENCE);
        if let Some(bar) = waiting.upgrade().filter(|bar| !bar.is_finished()) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(Duration::from_millis(100));
        }
    });
    Some(bar)
}

#[derive(serde::Serialize)]
struct JsonLine {
    case: usize,
    puzzle: String,
    cost: Option<u64>,
    moves: Option<String>,
    /// It is left out without diagonals, and null without a route.
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<serde_json::Value>,
    controlled: Option<String>,
    expanded: u32,
}

fn json_line(index: usize, puzzle: &Puzzle, (answer, pick): (Answer, usize)) -> Result<String, Error> {
    let Solution { cost, moves, length, controlled, expanded, .. } =
        Solution::new(puzzle.info(), answer, pick);
    let controlled = controlled.map(|pick| pick.to_string());
    let length = puzzle.info().has_diagonals.then(|| length.into());
    let line = JsonLine {
        case: index + 1,
        puzzle: puzzle.kind().to_string(),
        cost,
        moves,
        length,
        controlled,
        expanded,
    };
    serde_json::to_string(&line).map_err(|error| error.to_string().into())
}
