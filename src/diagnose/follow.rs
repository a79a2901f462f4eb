//! A whole log. It is read in every way that its first line allows, and the kindest reading counts.

use super::{
    Diagnosis, Finding,
    log::{Entry, Reading, entries},
    replay::Replay,
};
use crate::{
    memory::Reserved,
    puzzle::StateSpace,
    puzzles::Puzzle,
    search::{Cost, Route},
};

struct Case<'a> {
    puzzle: &'a Puzzle,
    walkers: usize,
    /// Each pick's states and best route.
    picks: Vec<(Box<dyn StateSpace>, Option<Route>)>,
    best: Option<Cost>,
}

/// A diagnosis, and how well the log comes out of it: a refused line's number, or more than any such.
type Rated = (usize, Diagnosis);

const WORSE_PICK: usize = usize::MAX - 1;
const UNFINISHED: usize = usize::MAX - 2;

fn keep_kinder(kept: &mut Rated, other: Rated) {
    if other.0 > kept.0 {
        *kept = other;
    }
}

/// Of two picks' searches, one that comes to the best cost excuses the other, which may have been cut short.
fn combined(first: Option<Rated>, second: Rated) -> Rated {
    match first {
        Some(first) if first.0 == usize::MAX || (first.0 == UNFINISHED && second.0 != usize::MAX) => first,
        _ => second,
    }
}

pub fn judge_log(puzzle: &Puzzle, text: &str) -> Reserved<Diagnosis> {
    let walkers = puzzle.info().walkers.len();
    let (entries, width) = entries(text, walkers);
    let Some(first) = entries.first() else { return Ok(Diagnosis::default()) };
    let mut case = Case { puzzle, walkers, picks: Vec::new(), best: puzzle.rules().best_cost()? };
    for pick in 0..puzzle.info().pick_count() {
        case.picks.push((puzzle.space(pick), puzzle.rules().best_route(pick)?.0));
    }
    let mut kindest = (0, not_the_start(first));
    for reading in Reading::all(first, width, walkers) {
        if case.is_start(reading, first) {
            let mut rated = case.judge_searches(reading, &entries)?;
            rated.1.is_from_zero = reading.origin == 0;
            keep_kinder(&mut kindest, rated);
        }
    }
    Ok(kindest.1)
}

fn not_the_start(entry: &Entry) -> Diagnosis {
    Diagnosis { finding: Finding::NotTheStart, line: entry.line, ..Diagnosis::default() }
}

impl Case<'_> {
    fn cells(&self, reading: Reading, entry: &Entry, is_swapped: bool) -> Vec<u32> {
        reading.cells(entry, self.puzzle.size(), self.walkers, is_swapped)
    }

    fn is_start(&self, reading: Reading, entry: &Entry) -> bool {
        let space = &self.picks[0].0;
        let fits =
            |is_swapped| space.state_at(&self.cells(reading, entry, is_swapped)) == Some(space.start());
        fits(false) || fits(true)
    }

    /// Each line with the start's cost begins a search. Two in a row begin one that holds both picks.
    fn judge_searches(&self, reading: Reading, mut rest: &[Entry]) -> Reserved<Rated> {
        let mut verdict = None;
        while let Some(first) = rest.first() {
            if !self.is_start(reading, first) {
                return Ok((first.line, not_the_start(first)));
            }
            let begins = |entry: &Entry| reading.cost(entry) == 0;
            let is_shared = rest.get(1).is_some_and(|next| begins(next) && self.is_start(reading, next));
            let mut end = 1 + usize::from(is_shared);
            while rest.get(end).is_some_and(|entry| !begins(entry)) {
                end += 1;
            }
            let (count, mut kindest) = (self.picks.len(), (0, Diagnosis::default()));
            for form in 0..count * self.walkers {
                let lanes = [(form % count, form >= count), (count - 1, form % 2 == 1)];
                let shared = [(0, form >= count), lanes[1]];
                let lanes = if is_shared { &shared[..count] } else { &lanes[..1] };
                keep_kinder(&mut kindest, self.judge_search(reading, &rest[..end], lanes)?);
            }
            if kindest.0 < UNFINISHED {
                return Ok(kindest);
            }
            (verdict, rest) = (Some(combined(verdict, kindest)), &rest[end..]);
        }
        Ok(verdict.unwrap_or_default())
    }

    /// A lane is a pick, and whether its walkers are logged in reverse. Each line must follow in some lane.
    fn judge_search(&self, reading: Reading, entries: &[Entry], lanes: &[(usize, bool)]) -> Reserved<Rated> {
        let mut replays = Vec::new();
        for &(pick, is_swapped) in lanes {
            let space = &*self.picks[pick].0;
            let is_start =
                |entry| space.state_at(&self.cells(reading, entry, is_swapped)) == Some(space.start());
            if !entries.iter().take(lanes.len()).any(is_start) {
                return Ok((0, not_the_start(&entries[0])));
            }
            replays.push(Replay::new(self.puzzle, space, pick)?);
        }
        for entry in entries {
            let (cost, mut follows) = (reading.cost(entry), false);
            for (replay, lane) in replays.iter_mut().zip(lanes) {
                follows |= replay.take(entry.line, &self.cells(reading, entry, lane.1), cost)?;
            }
            if !follows {
                let cells = self.cells(reading, entry, lanes[0].1);
                return Ok((entry.line, replays[0].refusal(entry.line, cells, cost)));
            }
        }
        let mut verdict = None;
        for (replay, lane) in replays.iter().zip(lanes) {
            let outcome = replay.outcome(self.picks[lane.0].1.as_ref(), self.best);
            let rating = match outcome.finding {
                Finding::Right => usize::MAX,
                Finding::WorsePick => WORSE_PICK,
                _ => UNFINISHED,
            };
            verdict = Some(combined(verdict, (rating, outcome)));
        }
        Ok(verdict.unwrap_or_default())
    }
}
