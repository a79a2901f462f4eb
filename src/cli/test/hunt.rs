//! Looking for an input on which the program fails.

use super::{
    Options,
    child::now,
    program::{Case, Fault, Program, Trial},
};
use crate::{Kind, Recipe, Slip, api::generate::generate_text, cli::Failure};
use std::time::Duration;

/// A round's cases by style, before its random ones.
const STYLES: [(&str, usize); 2] = [("tricky", 50), ("long", 10)];
const RANDOM_CASES: usize = 140;

/// Unless told how many, it plays this many rounds, but begins none after `PATIENCE`.
pub const ROUNDS: usize = 5;
const PATIENCE: Duration = Duration::from_secs(20);

/// Every run so far.
pub struct Hunt {
    pub trials: Vec<Trial>,
    pub rounds: usize,
}

fn round(program: &Program<'_>, kind: Kind, seed: u64) -> Result<Vec<Case>, Failure> {
    let mut cases = Vec::new();
    for (style, count) in STYLES {
        let file = generate_text(&Recipe { count, style: Some(style.into()), ..Recipe::new(kind, seed) })?;
        cases.extend(program.judge.cases(&file));
    }
    cases.extend(program.judge.random_cases(seed, RANDOM_CASES));
    Case::all(cases)
}

impl Hunt {
    /// After a wrong answer it finishes the round, since only many answers can tell the cause.
    pub fn run(program: &mut Program<'_>, options: &Options, seed: u64) -> Result<Self, Failure> {
        let rounds = options.rounds.map(usize::from);
        let deadline = now() + PATIENCE;
        program.progress.set_message("the samples");
        let samples = Case::all(program.judge.cases(program.judge.samples()))?;
        let mut hunt = Self { trials: vec![program.attempt_fairly(&samples)?], rounds: 0 };
        while hunt.rounds < rounds.unwrap_or(ROUNDS) && !hunt.is_cut_short() {
            // The rounds of neighbouring seeds share no cases.
            let cases = round(program, options.puzzle, seed.wrapping_add((hunt.rounds as u64) << 32))?;
            hunt.rounds += 1;
            let mut waiting = &cases[..];
            while !waiting.is_empty() && !hunt.is_cut_short() {
                let done = hunt.case_count();
                program.progress.set_message(format!("round {}, {done} cases run", hunt.rounds));
                let (batch, rest) = waiting.split_at(program.pace.batch.min(waiting.len()));
                hunt.trials.push(program.attempt_fairly(batch)?);
                waiting = if hunt.has_failed() && now() > deadline { &[] } else { rest };
            }
            if hunt.has_failed() || rounds.is_none() && now() > deadline {
                break;
            }
        }
        Ok(hunt)
    }

    pub fn has_failed(&self) -> bool {
        self.trials.iter().any(|trial| trial.fault.is_some())
    }

    fn is_cut_short(&self) -> bool {
        self.trials.iter().any(|trial| trial.fault.is_some_and(|fault| fault != Fault::WrongAnswer))
    }

    pub fn case_count(&self) -> usize {
        self.trials.iter().map(|trial| trial.cases.len()).sum()
    }

    /// The runs that failed in the same way as the first.
    pub fn failures(self) -> Vec<Trial> {
        let first = self.trials.iter().find_map(|trial| trial.fault);
        self.trials.into_iter().filter(|trial| trial.fault == first).collect()
    }

    /// The slips that `check` finds in all the answers together. The samples alone are too few.
    pub fn hints(&self) -> Result<Vec<Slip>, Failure> {
        let answered = self.trials.iter().flat_map(|trial| trial.cases.iter().zip(&trial.answers));
        let (puzzles, output): (Vec<_>, String) =
            answered.map(|(case, answer)| (case.puzzle.clone(), format!("{answer}\n"))).unzip();
        if puzzles.len() < 30 {
            return Ok(Vec::new());
        }
        Ok(crate::check(&puzzles, output)?.hints)
    }
}
