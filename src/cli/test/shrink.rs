//! Making a failing input small: first the fewest cases, then the simplest mazes.

use super::{
    child::now,
    program::{Case, Fault, Program, Trial},
};
use crate::{Slip, cli::Failure};
use std::{
    collections::HashSet,
    slice,
    time::{Duration, Instant},
};

/// No new run begins after this long, or after half of it for a time-out.
const BUDGET: Duration = Duration::from_secs(16);

/// Shrinking can end in a case that no single change improves, so it starts from several.
const STARTS: usize = 4;

struct Shrinker<'a, 'b> {
    program: &'a mut Program<'b>,
    fault: Option<Fault>,
    /// The likely causes. A smaller case must fit one, or it might show another bug.
    hints: &'a [Slip],
    /// For each run.
    limit: Duration,
    deadline: Instant,
    /// The inputs that did not fail in this way.
    cleared: HashSet<String>,
}

/// `failures` all have the same fault, and there is at least one. It gives a run on exactly the final input.
pub fn shrink(program: &mut Program<'_>, mut failures: Vec<Trial>, hints: &[Slip]) -> Result<Trial, Failure> {
    let fault = failures[0].fault;
    let timeout = program.timeout;
    let is_hanging = fault == Some(Fault::TimeOut);
    // Waiting out each hang in full would allow few steps, so only the last one gets the whole time.
    let brief = program.longest_run.unwrap_or_default() * 2 + Duration::from_millis(250);
    let is_brief = is_hanging && failures[0].cases.len() == 1 && brief < timeout;
    let limit = if is_brief { brief } else { timeout };
    let deadline = now() + if is_hanging { BUDGET / 2 } else { BUDGET };
    let mut shrinker = Shrinker { program, fault, hints, limit, deadline, cleared: HashSet::new() };

    let mut best = shrinker.best_single_case(&failures)?;
    if best.is_none() && !hints.is_empty() {
        shrinker.hints = &[];
        shrinker.cleared.clear();
        best = shrinker.best_single_case(&failures)?;
    }
    if best.is_none()
        && let Some(fewest) = shrinker.fewest_cases(&failures[0].cases)?
    {
        best = Some(shrinker.simplest(fewest)?);
    }
    if let Some(trial) = best.as_ref().filter(|_| is_hanging) {
        best = Some(program.attempt_fairly(&trial.cases)?).filter(|again| again.fault == fault);
    }
    Ok(best.unwrap_or_else(|| failures.swap_remove(0)))
}

impl Shrinker<'_, '_> {
    fn is_late(&self) -> bool {
        now() >= self.deadline
    }

    /// A run on these cases, where it fails in the same way.
    fn failing(&mut self, cases: &[Case]) -> Result<Option<Trial>, Failure> {
        let input = self.program.input(cases);
        if self.is_late() || self.cleared.contains(&input) {
            return Ok(None);
        }
        let trial = self.program.attempt(cases, self.limit)?;
        if trial.fault == self.fault
            && (self.hints.is_empty() || self.hints.iter().any(|&slip| trial.fits(slip)))
        {
            return Ok(Some(trial));
        }
        self.cleared.insert(input);
        Ok(None)
    }

    fn best_single_case(&mut self, failures: &[Trial]) -> Result<Option<Trial>, Failure> {
        let judge = self.program.judge;
        let mut suspects: Vec<&Case> = Vec::new();
        for trial in failures {
            let is_suspect = |index: &usize| trial.answers.is_empty() || trial.wrong.contains(index);
            suspects.extend((0..trial.cases.len()).filter(is_suspect).map(|index| &trial.cases[index]));
        }
        suspects.sort_by_cached_key(|case| judge.intricacy(&case.text));
        // Half of the time stays for cases that fail only together.
        let give_up = now() + self.deadline.saturating_duration_since(now()) / 2;
        let starts = if self.fault == Some(Fault::WrongAnswer) { STARTS } else { 1 };
        let mut shrunk = Vec::new();
        for case in suspects {
            if shrunk.len() == starts || now() > give_up {
                break;
            }
            if let Some(trial) = self.failing(slice::from_ref(case))? {
                shrunk.push(self.simplest(trial)?);
            }
        }
        Ok(shrunk.into_iter().min_by_key(|trial| judge.intricacy(&trial.cases[0].text)))
    }

    /// Drops ever shorter stretches of cases. It gives nothing where the failure does not come again.
    fn fewest_cases(&mut self, cases: &[Case]) -> Result<Option<Trial>, Failure> {
        self.program.progress.set_message("it fails; looking for the fewest cases");
        let Some(mut best) = self.failing(cases)? else { return Ok(None) };
        let mut length = cases.len() / 2;
        while length > 0 {
            let mut from = 0;
            let before = best.cases.len();
            while from < best.cases.len() && length < best.cases.len() {
                let after = best.cases.get(from + length..).unwrap_or_default();
                match self.failing(&[&best.cases[..from], after].concat())? {
                    Some(trial) => best = trial,
                    None => from += length,
                }
            }
            length = if length == 1 && best.cases.len() < before { 1 } else { length / 2 };
        }
        Ok(Some(best))
    }

    fn simplest(&mut self, mut best: Trial) -> Result<Trial, Failure> {
        self.program.progress.set_message("it fails; looking for the smallest maze");
        let mut index = 0;
        let mut settled = 0;
        while settled < best.cases.len() && !self.is_late() {
            if let Some(trial) = self.simpler(&best.cases, index)? {
                best = trial;
                settled = 0;
            } else {
                index = (index + 1) % best.cases.len();
                settled += 1;
            }
        }
        Ok(best)
    }

    /// A failing run with one of the cases made simpler, by as much as one change can.
    fn simpler(&mut self, cases: &[Case], index: usize) -> Result<Option<Trial>, Failure> {
        let judge = self.program.judge;
        let current = &cases[index];
        let mut variations = judge.variations(&current.text);
        variations.sort_unstable();
        variations.dedup();
        variations.sort_by_cached_key(|text| judge.intricacy(text));
        let intricacy = judge.intricacy(&current.text);
        variations.truncate(variations.partition_point(|text| judge.intricacy(text) < intricacy));
        let mut changed = cases.to_vec();
        for texts in variations.chunks(self.program.pace.batch - 1) {
            let mut candidates = Case::all(texts.to_vec())?;
            if cases.len() == 1 && self.fault == Some(Fault::WrongAnswer) && !self.is_late() {
                candidates = self.screened(candidates, current)?;
            }
            for candidate in candidates {
                changed[index] = candidate;
                if let Some(trial) = self.failing(&changed)? {
                    return Ok(Some(trial));
                }
            }
        }
        Ok(None)
    }

    /// The candidates that are worth a run of their own, by one run on them all. `known` goes last: where it
    /// does not fail there, that run tells nothing.
    fn screened(&mut self, candidates: Vec<Case>, known: &Case) -> Result<Vec<Case>, Failure> {
        let trial = self.program.attempt(&[&candidates, slice::from_ref(known)].concat(), self.limit)?;
        Ok(match trial.wrong.split_last() {
            Some((&last, wrong)) if last == candidates.len() => {
                wrong.iter().map(|&index| candidates[index].clone()).collect()
            }
            _ => candidates,
        })
    }
}
