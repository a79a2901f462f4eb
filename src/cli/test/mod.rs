//! `mazescope test`: runs a program until it fails, shrinks that input, and explains it.

mod cause;
mod child;
mod hunt;
pub mod judges;
mod pace;
mod program;
mod report;

mod shrink;
mod signals;

use super::{Failure, conclude, fresh_seed, help, input::refuse, tell};
use crate::{Kind, error::counted};
use hunt::Hunt;
use indicatif::ProgressBar;

use program::Program;
use std::{
    ffi::OsString, fs, io::Write, num::NonZeroUsize, path::PathBuf, process::ExitCode, time::Duration,
};

#[derive(clap::Args)]
pub struct Options {
    #[arg(help = help::judged_kinds())]
    puzzle: Kind,
    /// The same seed gives the same cases [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N")]
    #[arg(help = format!("How many rounds of 200 cases [default: {}, or fewer for a slow program]", hunt::ROUNDS))]
    rounds: Option<NonZeroUsize>,
    /// How long the program may take on one case
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = parse_seconds)]
    timeout: Duration,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The program and its arguments, which are run without a shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| "write a number of seconds from 0.001 to 86400".into())
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<ExitCode, Failure> {
    let Options { puzzle, timeout, ref command, .. } = *options;
    let judge = judges::of(puzzle).ok_or_else(|| {
        refuse("mazescope", &format!("no judge sets {puzzle}; choose {}", help::judged_kinds()))
    })?;
    if let Some(path) = &options.save
        && (path.is_dir() || path.parent().is_some_and(|folder| !folder.join(".").is_dir()))
    {
        let cause = "cannot be written: name a file in a folder that exists";
        return Err(refuse(&path.display().to_string(), &cause));
    }
    let seed = options.seed.unwrap_or_else(fresh_seed);
    if options.seed.is_none() {
        tell(&format!("mazescope: using --seed {seed}"));
    }
    let mut program = Program::new(command, judge, timeout);
    program.progress.enable_steady_tick(Duration::from_millis(100));
    let shown = program.progress.downgrade();
    signals::pass_on(move || shown.upgrade().iter().for_each(ProgressBar::finish_and_clear))
        .map_err(|error| refuse("mazescope", &error))?;

    let hunt = Hunt::run(&mut program, options, seed)?;
    if !hunt.has_failed() {
        program.progress.finish_and_clear();
        let cases = counted(hunt.case_count(), "case");
        let rounds = counted(hunt.rounds, "round");
        let printed = writeln!(out, "accepted: {cases} right, in the samples and {rounds}");
        return conclude(true, printed.and_then(|()| out.flush()));
    }
    let hints = hunt.hints()?;
    let shrunk = shrink::shrink(&mut program, hunt.failures(), &hints)?;
    let cause = cause::find(&mut program, &shrunk)?;
    program.progress.finish_and_clear();
    if let Some(path) = &options.save {
        // A file that cannot be written must not cost the finding.
        tell(&match fs::write(path, program.input(&shrunk.cases)) {
            Ok(()) => format!("mazescope: the failing input is in {}", path.display()),
            Err(error) => format!("{}: warning: cannot be written: {error}", path.display()),
        });
    }
    conclude(false, report::print(&program, &shrunk, cause, &hints, out).and_then(|()| out.flush()))
}
