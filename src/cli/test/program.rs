//! The program under test, and the verdict on each of its runs.

use super::{
    child::{self, Run},
    judges::Judge,
    pace::Pace,
};
use crate::{
    Puzzle, Report, Slip, Verdict,
    analysis::check::check_text,
    cli::{Failure, input::refuse},
    formats::text::lines,
    puzzles::solve::best_cost,
};
use indicatif::ProgressBar;
use std::{ffi::OsString, io, path::Path, process::ExitStatus, time::Duration};

/// A file never holds more cases than this, so that no program is blamed for an array that fits the judge's.
pub const MOST_CASES: usize = 100;

#[derive(Clone)]
pub struct Case {
    /// Its lines in the judge's file.
    pub text: String,
    pub puzzle: Puzzle,
    /// The least cost, where there is a route.
    best: Option<f64>,
}

impl Case {
    /// It fails where there is no memory to solve a case.
    pub fn all(texts: Vec<String>) -> Result<Vec<Self>, Failure> {
        let case = |text: String| {
            let puzzle = crate::parse(&text)?.puzzles.remove(0);
            Ok(Self { best: best_cost(&puzzle)?, text, puzzle })
        };
        texts.into_iter().map(case).collect()
    }

    /// Why the answer is wrong, unless it is right.
    pub fn fault(&self, answer: &str) -> Option<String> {
        self.puzzle.answers().fault(self.best, answer)
    }

    /// Whether a program with that slip could give the answer.
    pub fn fits(&self, slip: Slip, answer: &str) -> bool {
        let judged = self.puzzle.answers();
        let mistakes = judged.mistakes();
        let gives = |index| judged.could_give(index, answer, &mut Vec::new()) == Some(true);
        // A slip without a model, such as a small infinity, is named only where it explains every failure.
        !mistakes.contains(&slip) || (0..mistakes.len()).any(|index| mistakes[index] == slip && gives(index))
    }
}

/// The ways to fail. Shrinking keeps to one of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    WrongAnswer,
    /// More or fewer lines than cases.
    WrongLines,
    /// Right answers that the judge would refuse, as they are written.
    Form(Verdict),
    Crash(ExitStatus),
    TimeOut,
    EndlessOutput,
}

/// A run on one file.
pub struct Trial {
    pub cases: Vec<Case>,
    pub run: Run,
    pub fault: Option<Fault>,
    /// One for each case, or none where the output does not line up with the cases.
    pub answers: Vec<String>,
    /// The indices of the answers that are wrong.
    pub wrong: Vec<usize>,
}

pub struct Program<'a> {
    command: &'a [OsString],
    /// `child::run`, or in a test a stand-in with a clock of its own.
    run: fn(&[OsString], String, Duration) -> io::Result<Run>,
    pub judge: &'static dyn Judge,
    /// The time that one case may take.
    pub timeout: Duration,
    /// It draws only on a terminal, and clears itself when dropped.
    pub progress: ProgressBar,
    pub pace: Pace,
    /// Its longest run that ended by itself.
    pub longest_run: Option<Duration>,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], judge: &'static dyn Judge, timeout: Duration) -> Self {
        let progress = ProgressBar::new_spinner();
        Self { command, run: child::run, judge, timeout, progress, pace: Pace::new(), longest_run: None }
    }

    pub fn input(&self, cases: &[Case]) -> String {
        self.judge.file(&cases.iter().map(|case| case.text.as_str()).collect::<Vec<_>>())
    }

    pub fn attempt(&mut self, cases: &[Case], limit: Duration) -> Result<Trial, Failure> {
        let run = (self.run)(self.command, self.input(cases), limit).map_err(|error| {
            let name = Path::new(&self.command[0]);
            let is_here = name.is_file() && name.components().count() == 1;
            let hint = if is_here { "; a program in this folder needs ./ before its name" } else { "" };
            refuse(&name.display().to_string(), &format!("cannot be started: {error}{hint}"))
        })?;
        if !matches!(run.fault, Some(Fault::TimeOut | Fault::EndlessOutput)) {
            self.longest_run = self.longest_run.max(Some(run.time));
        }
        let mut trial =
            Trial { cases: cases.to_vec(), fault: run.fault, run, answers: Vec::new(), wrong: Vec::new() };
        if trial.fault.is_none() {
            trial.fault = trial.mark()?;
        }
        Ok(trial)
    }

    /// Runs a file of any length. A limit that is passed only because the cases are many is no fault.
    pub fn attempt_fairly(&mut self, cases: &[Case]) -> Result<Trial, Failure> {
        let mut trial = self.attempt(cases, self.timeout)?;
        if cases.len() > 1 && matches!(trial.fault, Some(Fault::TimeOut | Fault::EndlessOutput)) {
            let mut needed = Duration::ZERO;
            // Pairs show what a case costs after another, and a hang that needs two.
            for few in cases.chunks(1).chain(cases.chunks_exact(2)) {
                let part = self.attempt(few, self.timeout * few.len() as u32)?;
                if part.fault.is_some() {
                    return Ok(part);
                }
                needed += part.run.time;
            }
            trial = self.attempt(cases, self.timeout + needed * 3)?;
        }
        self.pace.learn(cases.len(), trial.run.time, self.timeout);
        Ok(trial)
    }
}

impl Trial {
    /// Blank lines are answers only where that makes one line a case. Unlike `check`, it skips no heading.
    fn mark(&mut self) -> Result<Option<Fault>, Failure> {
        let mut lines: Vec<&str> = lines(&self.run.output).map(|line| line.text).collect();
        if lines.len() != self.cases.len() {
            lines.retain(|line| !line.is_empty());
        }
        if lines.len() != self.cases.len() {
            return Ok(Some(Fault::WrongLines));
        }
        self.wrong =
            (0..lines.len()).filter(|&index| self.cases[index].fault(lines[index]).is_some()).collect();
        self.answers = lines.into_iter().map(String::from).collect();
        if !self.wrong.is_empty() {
            return Ok(Some(Fault::WrongAnswer));
        }
        let verdict = self.report()?.verdict;
        Ok((verdict != Verdict::Accepted).then_some(Fault::Form(verdict)))
    }

    /// What `check` says of the output.
    pub fn report(&self) -> Result<Report, Failure> {
        let puzzles: Vec<Puzzle> = self.cases.iter().map(|case| case.puzzle.clone()).collect();
        Ok(check_text(&puzzles, &self.run.output, false, &|_| {})?)
    }

    /// Whether that slip could give each of the wrong answers.
    pub fn fits(&self, slip: Slip) -> bool {
        !self.wrong.is_empty()
            && self.wrong.iter().all(|&index| self.cases[index].fits(slip, &self.answers[index]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CASE: &str = "1 6\n2 6\n0 0 1 0\n1 5 1 6\n1 5 3 5\n";
    const TIMEOUT: Duration = Duration::from_secs(1);

    /// A right program for files of `CASE`, which needs `MILLISECONDS` for each after the first.
    #[expect(
        clippy::needless_pass_by_value,
        clippy::unnecessary_wraps,
        reason = "it stands in for child::run"
    )]
    fn slow<const MILLISECONDS: u64>(_: &[OsString], input: String, limit: Duration) -> io::Result<Run> {
        let cases = input.matches(CASE).count();
        let time = Duration::from_millis(1 + MILLISECONDS * (cases as u64 - 1));
        let fault = (time > limit).then_some(Fault::TimeOut);
        Ok(Run { fault, output: "NEEESWW\n".repeat(cases), errors: String::new(), time: time.min(limit) })
    }

    /// The fault in a full file, and how many cases show it.
    fn verdict(run: fn(&[OsString], String, Duration) -> io::Result<Run>) -> (Option<Fault>, usize) {
        let case = Case::all(vec![CASE.into()]).ok().unwrap().remove(0);
        let judge = crate::cli::test::judges::of(case.puzzle.kind()).unwrap();
        let mut program = Program { run, ..Program::new(&[], judge, TIMEOUT) };
        let trial = program.attempt_fairly(&vec![case; MOST_CASES]).ok().unwrap();
        (trial.fault, trial.cases.len())
    }

    #[test]
    fn a_limit_that_only_many_cases_pass_is_no_fault() {
        assert!(verdict(slow::<15>) == (None, MOST_CASES));
    }

    #[test]
    fn a_hang_that_needs_two_cases_is_shown_with_two() {
        assert!(verdict(slow::<60_000>) == (Some(Fault::TimeOut), 2));
    }
}
