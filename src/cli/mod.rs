//! The `mazescope` command.

mod check;
mod help;
mod input;
mod legend;
mod method;
mod scenario;
mod solve;
mod test;
mod trace;

use crate::{Kind, Recipe, api::generate::generate_text};
use clap::Parser;
use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufWriter, Write},
    process::ExitCode,
};

#[derive(Parser)]
#[command(version, about = help::about())]
#[command(after_help = "Exit status: 0 done, 1 check or test found a fault, 2 bad input or usage.")]
enum Command {
    /// Print what the judge expects, one line a case
    #[command(mut_arg("algorithm", help::algorithm_or("optimal, by the fastest means")))]
    Solve(solve::Options),
    /// Check a program's answers, and say why each wrong one is wrong
    Check(check::Options),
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
    Trace(trace::Options),
}

/// Why a command stopped early.
#[derive(derive_more::From)]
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
        Command::Solve(options) => solve::run(&options, out)?,
        Command::Check(options) => return check::run(&options, out),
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
        Command::Trace(options) => trace::run(&options, out)?,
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
