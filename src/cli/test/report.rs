//! What is printed about a failure.

use super::{
    child::MOST_OUTPUT,
    judges::Judge,
    program::{Case, Fault, Program, Trial},
};
use crate::{
    Slip,
    analysis::play::walk,
    cli::{method::Method, solve::judge_answer},
    error::counted,
    puzzles::solve::{best_for, better_pick},
};
use std::{
    io::{self, Write},
    process::ExitStatus,
};

/// How many lines of the program's own are quoted, beyond one for each case.
const QUOTED_LINES: usize = 10;

pub fn print(
    program: &Program<'_>,
    trial: &Trial,
    cause: Option<String>,
    hints: &[Slip],
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{}\n\ninput:\n{}\n", verdict(program, trial), program.input(&trial.cases).trim_end())?;
    // Of several cases, none is to blame unless its answer is wrong.
    let culprit = trial.wrong.first().copied().or((trial.cases.len() == 1).then_some(0));
    let culprit = culprit.filter(|_| !matches!(trial.fault, Some(Fault::Form(_))));
    if let Some(drawing) = culprit.and_then(|index| program.judge.drawing(&trial.cases[index].text)) {
        writeln!(out, "{drawing}")?;
    }
    let most = trial.cases.len() + QUOTED_LINES;
    let lines = trial.run.output.lines();
    quote("your output", lines.clone().take(most).chain(lines.clone().nth(most).map(|_| "...")), out)?;
    let right = trial.cases.iter().map(|case| judge_answer(&case.puzzle, Method::default()));
    let right: Vec<String> = right.collect::<Result<_, _>>().map_err(io::Error::other)?;
    quote("right output", right.iter().map(String::as_str), out)?;
    let errors: Vec<&str> = trial.run.errors.trim().lines().collect();
    if !errors.is_empty() {
        let last = &errors[errors.len().saturating_sub(QUOTED_LINES)..];
        quote("the end of its standard error", last.iter().copied(), out)?;
    }
    if let Some(index) = culprit {
        let which = if trial.cases.len() > 1 { format!(" of case {}", index + 1) } else { String::new() };
        route(program.judge, &trial.cases[index], &which, out)?;
    }
    if let Some(cause) = cause {
        writeln!(out, "\nlikely cause: {cause}")?;
    } else if trial.cases.len() == 1 {
        for (index, slip) in hints.iter().filter(|&&slip| trial.fits(slip)).enumerate() {
            writeln!(out, "{}: {slip}", if index == 0 { "\nlikely cause" } else { "or" })?;
        }
    }
    Ok(())
}

fn verdict(program: &Program<'_>, trial: &Trial) -> String {
    match trial.fault {
        Some(Fault::Crash(status)) => format!("crash: {}", crash(status)),
        Some(Fault::TimeOut) => format!("time-out: still running after {} s", program.timeout.as_secs_f64()),
        Some(Fault::EndlessOutput) => format!("endless output: stopped after {} MiB", MOST_OUTPUT >> 20),
        Some(Fault::Form(verdict)) => {
            format!("{verdict}: the answers are right, but not as the judge wants them")
        }
        _ => format!("wrong answer: {}", reason(trial)),
    }
}

fn reason(trial: &Trial) -> String {
    let Some(&index) = trial.wrong.first() else {
        let lines = trial.run.output.lines().filter(|line| !line.trim().is_empty()).count();
        let hint = if lines > trial.cases.len() { "; the judge reads debug lines as answers" } else { "" };
        let cases = counted(trial.cases.len(), "case");
        return format!("{} of output for {cases}{hint}", counted(lines, "line"));
    };
    let reason = trial.cases[index].fault(&trial.answers[index]).unwrap_or_default();
    if trial.cases.len() > 1 { format!("case {}: {reason}", index + 1) } else { reason }
}

fn crash(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..) => format!("exit status {code}"),
        // This names the signal, or on Windows the exception.
        _ => status.to_string().replace(':', ""),
    }
}

/// A program's lines may be of any length, and hold codes that would steer the terminal.
fn quote<'a>(title: &str, lines: impl Iterator<Item = &'a str>, out: &mut impl Write) -> io::Result<()> {
    const WIDTH: usize = 200;
    let tame = |line: &str| {
        let shown = line.chars().take(WIDTH).map(|letter| if letter.is_control() { ' ' } else { letter });
        shown.collect::<String>() + line.chars().nth(WIDTH).map_or("", |_| "...")
    };
    match &lines.map(tame).collect::<Vec<_>>()[..] {
        [] => writeln!(out, "{title}: (nothing)"),
        [line] if line.is_empty() => writeln!(out, "{title}: (an empty line)"),
        [line] => writeln!(out, "{title}: {line}"),
        lines => writeln!(out, "{title}:\n  {}", lines.join("\n  ")),
    }
}

/// The best route, a line for each move.
fn route(judge: &dyn Judge, Case { puzzle, .. }: &Case, which: &str, out: &mut impl Write) -> io::Result<()> {
    let info = puzzle.info();
    let pick = better_pick(puzzle).map_err(io::Error::other)?;
    let Some(keys) = best_for(puzzle, pick).map_err(io::Error::other)?.moves else {
        return writeln!(out, "\nthe maze{which} has no route");
    };
    let steering = info.picks.get(pick).map(|_| format!(", controlling {}", info.walkers[pick].name));
    writeln!(out, "\nbest route{which}{}:", steering.unwrap_or_default())?;
    let mut row = |key: &str, clock: &str, places: Vec<String>| {
        let places: Vec<String> = places.iter().map(|place| format!("{place:17}")).collect();
        writeln!(out, "  {key:6} {clock:>5}  {}", places.join("  ").trim_end())
    };
    row("move", "clock", info.walkers.iter().map(|walker| walker.name.into()).collect())?;
    let walk = walk(puzzle, pick, &keys).map_err(io::Error::other)?;
    let moves =
        keys.chars().filter_map(|key| info.action(key)).map(|action| info.moves[usize::from(action)].name);
    let states = walk.cells.chunks(info.walkers.len()).zip(walk.clock.iter());
    for (name, (cells, clock)) in std::iter::once("start").chain(moves).zip(states) {
        let places = cells.iter().map(|&cell| judge.place(puzzle.size().cell(cell)));
        row(name, &clock.to_string(), places.collect())?;
    }
    Ok(())
}
