//! The `mazescope` command.

mod check;
mod help;
mod input;
mod legend;
mod scenario;
mod solve;
mod test;
mod trace;

use crate::{
    Algorithm, Estimate, Kind, Recipe, Strategy, Ties, Weight, api::generate::generate_text, search::Request,
};
use clap::{Args, Parser};
use input::{Input, is_stdin};
use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufWriter, Write},
    num::NonZeroUsize,
    path::PathBuf,
    process::ExitCode,
};

#[derive(Parser)]
#[command(version, about = help::about())]
#[command(after_help = "Exit status: 0 done, 1 check or test found a fault, 2 bad input or usage.")]
enum Command {
    /// Print what the judge expects, one line a case
    #[command(mut_arg("algorithm", help::algorithm_or("optimal, by the fastest means")))]
    Solve {
        /// Puzzles in any format that is read; - or nothing reads standard input
        file: Option<PathBuf>,
        #[command(flatten)]
        search: SearchOptions,
        /// Print one JSON object a case, with the route
        #[arg(long)]
        json: bool,
        /// How many cases to solve at once [default: one for each core]
        #[arg(long, value_name = "N")]
        threads: Option<NonZeroUsize>,
        /// Make a case of each query in this Moving AI scenario, on the one map, with diagonals
        #[arg(long, value_name = "FILE")]
        scenario: Option<PathBuf>,
        #[command(flatten)]
        reading: legend::Reading,
    },
    /// Check a program's answers, and say why each wrong one is wrong
    Check {
        /// The puzzles; - reads standard input
        input: PathBuf,
        /// The program's output, one answer a line; - reads standard input
        answers: PathBuf,
        #[command(flatten)]
        reading: legend::Reading,
    },
    /// Run a program on many cases, and shrink one that it fails
    Test(test::Options),
    /// Print seeded puzzles
    Generate {
        #[arg(help = help::kinds())]
        puzzle: Kind,
        /// The same seed gives the same puzzles [default: a fresh one]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// How many cases
        #[arg(long, value_name = "N", default_value_t = 1)]
        count: usize,
        #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = parse_size)]
        #[arg(help = format!("[default, where the style has no fixed size: {}]", help::default_sizes()))]
        size: Option<(u32, u32)>,
        #[arg(long, value_name = "NAME", help = help::styles())]
        style: Option<String>,
    },
    /// Print a search trace for the Posthoc visualiser; save it as NAME.trace.json
    #[command(mut_arg("algorithm", help::algorithm_or(&help::default_algorithms())))]
    Trace {
        /// As for solve
        file: Option<PathBuf>,
        /// Which case, from 1
        #[arg(long, value_name = "N", default_value = "1")]
        case: NonZeroUsize,
        /// Print a table of the steps as CSV instead
        #[arg(long)]
        table: bool,
        #[command(flatten)]
        search: SearchOptions,
        #[command(flatten)]
        reading: legend::Reading,
    },
}

#[derive(Args)]
struct SearchOptions {
    #[arg(long, value_name = "NAME")]
    algorithm: Option<Algorithm>,
    #[arg(long, value_name = "W", help = help::WEIGHT, allow_negative_numbers = true)]
    weight: Option<Weight>,
    #[arg(long, value_name = "NAME", help = help::estimates())]
    estimate: Option<Estimate>,
    #[arg(long, value_name = "NAME", help = help::TIES)]
    ties: Option<Ties>,
    #[arg(long, value_name = "NAME", value_parser = help::picks(), help = help::PICK)]
    pick: Option<String>,
}

impl SearchOptions {
    fn strategy(&self) -> Result<Option<Strategy>, Failure> {
        let Self { algorithm, weight, estimate, ties, .. } = *self;
        Ok(Request { algorithm, weight, estimate, ties }.strategy()?)
    }
}

/// Why a command stopped early.
enum Failure {
    /// Bad input or usage, with the whole message.
    Refused(String),
    Output(io::Error),
}

impl From<crate::Error> for Failure {
    fn from(error: crate::Error) -> Self {
        input::refuse("mazescope", &error)
    }
}

/// A verdict stands even where nobody reads the reasons.
fn conclude(is_accepted: bool, printed: io::Result<()>) -> Result<ExitCode, Failure> {
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(u8::from(!is_accepted))),
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

fn parse_size(text: &str) -> Result<(u32, u32), String> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(rows, columns)| Some((rows.parse().ok()?, columns.parse().ok()?)));
    size.ok_or_else(|| "write rows, then columns, as in 10x15".into())
}

/// Unlike `eprintln!`, this does not panic where standard error is closed. Control characters, which an input or
/// a file's name may hold, would drive the terminal, and are replaced.
fn tell(message: &str) {
    let message = message.replace(|letter: char| letter.is_control() && letter != '\n', "?");
    let _ = writeln!(io::stderr(), "{message}");
}

fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

fn run(command: Command, out: &mut impl Write) -> Result<ExitCode, Failure> {
    match command {
        Command::Solve { file, search, json, threads, scenario, reading } => {
            let strategy = search.strategy()?;
            if scenario.as_deref().is_some_and(is_stdin) && file.as_deref().is_none_or(is_stdin) {
                return Err(input::refuse(
                    "<stdin>",
                    &"only one of the map and the scenario can be standard input",
                ));
            }
            let input = Input::read(file.as_deref(), &reading, scenario.is_some())?;
            let scenario = scenario.map(|path| scenario::Scenario::read(&input, &path)).transpose()?;
            let pick = input.pick(search.pick.as_deref())?;
            solve::run(&input, scenario.as_ref(), solve::Method { strategy, pick }, json, threads, out)?;
        }
        Command::Check { input, answers, reading } => {
            return check::run(&input, &answers, &reading, out);
        }
        Command::Test(options) => return test::run(&options, out),
        Command::Generate { puzzle, seed, count, size, style } => {
            let fresh = fresh_seed();
            let text =
                generate_text(&Recipe { kind: puzzle, seed: seed.unwrap_or(fresh), count, size, style })?;
            if seed.is_none() {
                tell(&format!("mazescope: using --seed {fresh}"));
            }
            out.write_all(text.as_bytes())?;
        }
        Command::Trace { file, case, table, search, reading } => {
            let strategy = search.strategy()?;
            let input = Input::read(file.as_deref(), &reading, false)?;
            let pick = input.pick(search.pick.as_deref())?;
            trace::run(&input, case.get(), strategy, pick, table, out)?;
        }
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

pub fn command_line() -> ExitCode {
    let message = match run(Command::parse(), &mut BufWriter::with_capacity(1 << 16, io::stdout())) {
        Ok(status) => return status,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => format!("mazescope: cannot write the output: {error}"),
        Err(Failure::Refused(message)) => message,
    };
    tell(&message);
    ExitCode::from(2)
}
