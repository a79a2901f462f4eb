//! `mazescope solve`: cases in parallel, answers in order.

use super::{
    Failure,
    input::{is_stdin, refuse},
    method::{Method, Searching},
    scenario::Scenario,
};
use crate::{
    Error, Puzzle, Solution,
    puzzles::solve::{Answer, best_cost},
};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;
use serde_json::json;
use std::{io::Write, num::NonZeroUsize, path::PathBuf, thread, time::Duration};

/// The states of the searches that run at once. At about 12 bytes each, this bounds memory.
const STATES_AT_ONCE: usize = 32 << 20;

/// The states of the cases whose answers are held back until all are done.
const STATES_IN_A_BATCH: usize = 128 << 20;

/// Work that ends sooner shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    searching: Searching,
    /// Print one JSON object a case, with the route
    #[arg(long)]
    json: bool,
    /// How many cases to solve at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Make a case of each query in this Moving AI scenario, on the one map, with diagonals
    #[arg(long, value_name = "FILE")]
    scenario: Option<PathBuf>,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let Options { ref searching, json, threads, ref scenario } = *options;
    if scenario.as_deref().is_some_and(is_stdin) && searching.file.as_deref().is_none_or(is_stdin) {
        return Err(refuse("<stdin>", &"only one of the map and the scenario can be standard input"));
    }
    let (input, method) = searching.read(scenario.is_some())?;
    let scenario = scenario.as_ref().map(|path| Scenario::read(&input, path)).transpose()?;
    if let Some(strategy) = method.strategy {
        input.vet(strategy, 0..input.puzzles.len())?;
    }
    let cases = &input.puzzles;
    let count = scenario.as_ref().map_or(cases.len(), |scenario| scenario.queries.len());
    let largest = cases.iter().map(Puzzle::state_count).max().unwrap_or(1);
    let wanted = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let threads = wanted.min(count).min(STATES_AT_ONCE / largest).clamp(1, 256);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build();
    let pool = pool.map_err(|error| refuse("mazescope", &error))?;

    let bar = progress_bar(count);
    let batch = (STATES_IN_A_BATCH / largest).clamp(threads, 1 << 16);
    let line_for = |index: usize| match &scenario {
        Some(scenario) if json => Ok(json_line(index, scenario.map, (scenario.answer(index, method)?, 0))),
        Some(scenario) => Ok(judge_line(scenario.map, scenario.answer(index, method)?)),
        None if json => Ok(json_line(index, &cases[index], method.solve(&cases[index])?)),
        None => judge_answer(&cases[index], method),
    };
    for first in (0..count).step_by(batch) {
        let indices = (first..count.min(first + batch)).into_par_iter().with_max_len(16);
        let lines: Result<Vec<String>, Error> =
            pool.install(|| indices.map(line_for).inspect(|_| bar.inc(1)).collect());
        let lines = lines.map_err(|error| refuse(&input.name, &error))?;
        bar.suspend(|| lines.iter().try_for_each(|line| writeln!(out, "{line}")).and_then(|()| out.flush()))?;
    }
    bar.finish_and_clear();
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

/// It draws only on a terminal.
fn progress_bar(cases: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_bar} {pos}/{len} cases, {eta} left");
    let bar = ProgressBar::hidden().with_style(style.expect("the template is valid"));
    bar.set_length(cases as u64);
    let waiting = bar.downgrade();
    thread::spawn(move || {
        thread::sleep(PATIENCE);
        if let Some(bar) = waiting.upgrade().filter(|bar| !bar.is_finished()) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            bar.enable_steady_tick(Duration::from_millis(100));
        }
    });
    bar
}

fn json_line(index: usize, puzzle: &Puzzle, (answer, pick): (Answer, usize)) -> String {
    let solution = Solution::new(puzzle.info(), answer, pick);
    let mut line = json!({"case": index + 1, "puzzle": puzzle.kind().to_string(), "cost": solution.cost});
    line["moves"] = solution.moves.into();
    if puzzle.info().has_diagonals {
        line["length"] = solution.length.into();
    }
    line["controlled"] = solution.controlled.map(|pick| pick.to_string()).into();
    line["expanded"] = solution.expanded.into();
    line.to_string()
}
