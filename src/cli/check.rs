//! `mazescope check`: a verdict for each wrong case, then a summary.

use super::{
    Failure, conclude,
    input::{Input, is_stdin, read_bytes, refuse},
    legend::Reading,
};
use crate::{Report, error::counted};
use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

#[derive(clap::Args)]
pub struct Options {
    /// The puzzles; - reads standard input
    input: PathBuf,
    /// The program's output, one answer a line; - reads standard input
    answers: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(Options { input, answers, reading }: &Options, out: &mut impl Write) -> Result<ExitCode, Failure> {
    if is_stdin(input) && is_stdin(answers) {
        return Err(refuse("<stdin>", &"only one of INPUT and ANSWERS can be standard input"));
    }
    let input = Input::read(Some(input), reading, false)?;
    let (name, output) = read_bytes(Some(answers))?;
    let report = crate::check(&input.puzzles, output).map_err(|error| refuse(&name, &error))?;
    conclude(report.is_accepted(), print(&report, input.puzzles.len(), out))
}

fn print(report: &Report, cases: usize, out: &mut impl Write) -> io::Result<()> {
    for remark in &report.remarks {
        writeln!(out, "line {}: {}", remark.line, remark.message)?;
    }
    for wrong in &report.wrong {
        let slips: Vec<&str> = wrong.slips.iter().map(|slip| slip.name()).collect();
        let like = if slips.is_empty() { String::new() } else { format!(" (as with: {})", slips.join("; ")) };
        writeln!(out, "case {}: {}{like}", wrong.case, wrong.reason)?;
    }
    if report.missing > 0 {
        writeln!(out, "too few lines: {} missing", counted(report.missing, "answer"))?;
    }
    if report.extra > 0 {
        writeln!(out, "too many lines: {} after the last case", counted(report.extra, "extra answer"))?;
    }
    for hint in &report.hints {
        writeln!(out, "hint: the wrong answers are what this slip gives: {hint}")?;
    }
    let is_malformed = report.wrong.is_empty() && !report.is_accepted();
    let form = if is_malformed { ", but not as the judge wants them" } else { "" };
    let right = cases - report.wrong.len();
    writeln!(out, "{}: {right} of {} right{form}", report.verdict, counted(cases, "case"))?;
    out.flush()
}
