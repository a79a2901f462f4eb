//! The choice of a layout for a log, and the one finding that sums it up.

use super::{
    Diagnosis, Finding, Reading, Tell,
    explain::Explainer,
    follow::{Follower, PREFIX, Pick, Reach, Trial},
    layout::{Layout, Opening},
    likeness::{is_ordered, likeness, may_miss_best},
    log::{Entry, Log},
    replay::Replay,
    search::LogSearch,
};
use crate::{error::Error, memory::AllocResult, puzzles::Puzzle};

/// So many lines, all legal from a wrong start, outweigh one fault from the right one.
const LINES_FOR_A_SLIP: usize = 8;

struct Candidate<'a> {
    follower: Follower<'a>,
    trial: Trial<'a>,
}

impl<'a> Candidate<'a> {
    fn new(follower: Follower<'a>, entries: &[Entry]) -> AllocResult<Self> {
        Ok(Self { trial: follower.follow(entries)?, follower })
    }

    /// Whether the log bears this out against a likelier layout. To put off the first fault is not enough.
    fn displaces(&self, likelier: &Self, lines: usize) -> bool {
        let (own, other) = (&self.trial, &likelier.trial);
        let is_slip = self.follower.layout.opening != Opening::AtStart;
        // Nor is it enough to call the faulty lines headings.
        let faults =
            own.faults + self.follower.layout.dropped.saturating_sub(likelier.follower.layout.dropped);
        match (faults, other.faults) {
            (0, 0) if is_slip => {
                let is_telling =
                    likelier.follower.layout.reading.is_column_first || lines >= LINES_FOR_A_SLIP;
                other.reach == Reach::Unfinished && own.reach > other.reach && is_telling
            }
            (0, 0) => other.reach == Reach::Unfinished && own.reach > other.reach,
            (0, 1) => own.reach > Reach::Unfinished || is_slip && lines >= LINES_FOR_A_SLIP,
            _ => 2 * faults < other.faults,
        }
    }
}

/// The log in the likeliest layout that it bears out.
fn choose<'a>(likeliest: Follower<'a>, layouts: &[Layout], entries: &[Entry]) -> AllocResult<Candidate<'a>> {
    let prefix = &entries[..entries.len().min(likeliest.layout.first + PREFIX)];
    let mut best = Candidate::new(likeliest, prefix)?;
    let mut rival = None;
    for &layout in layouts.iter().skip(1).filter(|layout| layout.first < prefix.len()) {
        let other = Candidate::new(Follower { layout, ..likeliest }, prefix)?;
        if other.displaces(&best, prefix.len()) {
            best = other;
            rival = None;
        } else if other.trial.faults <= best.trial.faults {
            rival.get_or_insert(other.follower);
        }
    }
    if prefix.len() == entries.len() {
        return Ok(best);
    }
    let best = Candidate::new(best.follower, entries)?;
    // On open ground, two layouts may agree for long.
    let Some(rival) = rival.filter(|_| !best.trial.is_flawless()) else { return Ok(best) };
    let rival = Candidate::new(rival, entries)?;
    Ok(if rival.displaces(&best, entries.len()) { rival } else { best })
}

pub fn judge_log(
    puzzle: &Puzzle,
    preferred: usize,
    log: &Log,
    reading: Option<Reading>,
    tell: Tell<'_>,
) -> Result<Diagnosis, Error> {
    let layouts = Layout::all(puzzle, log, reading);
    let mut picks = Vec::new();
    for pick in 0..puzzle.info().pick_count() {
        let best_route = puzzle.rules().best_route(pick)?.0;
        picks.push(Pick { space: puzzle.space(pick)?, best_route });
    }
    let likeliest = Follower { puzzle, picks: &picks, preferred, layout: layouts[0], tell };
    let mut chosen = choose(likeliest, &layouts, &log.entries)?;
    if is_cut_in_last_cost(&chosen, log) {
        chosen = Candidate::new(chosen.follower, &log.entries[..log.entries.len() - 1])?;
    }
    let Candidate { follower, trial } = chosen;

    let mut searches: Vec<LogSearch> = Vec::new();
    for replay in trial.replays.iter().filter(|replay| !replay.steps.is_empty()) {
        if searches.last().is_none_or(|last| last.pick != replay.pick) {
            searches.push(LogSearch { pick: replay.pick, ..LogSearch::default() });
        }
        let last = searches.len() - 1;
        searches[last].append(replay)?;
    }
    let fault = first_fault(&follower, &trial);
    for search in &mut searches {
        let space = &*picks[search.pick].space;
        search.count_repeats(space)?;
        if fault.is_none() {
            search.like = likeness(puzzle.info(), space, search, &|part| tell(0.7 + 0.3 * part))?;
        }
    }
    let found = match fault {
        Some(fault) => fault,
        None => outcome(&follower, &trial)?,
    };
    Ok(Diagnosis { reading: Some(follower.layout.reading), searches, ..found })
}

/// Whether the only fault is that the text stops inside its last number.
fn is_cut_in_last_cost(Candidate { follower, trial }: &Candidate<'_>, log: &Log) -> bool {
    let layout = follower.layout;
    let is_cut = |replay: &Replay<'_>| {
        let fault = replay.fault?;
        let claim = replay.step(fault.step)?.claim;
        let printed = claim.cost.saturating_add(layout.first_cost);
        let due = fault.offered?.cost.saturating_add(layout.first_cost);
        let mut beginnings =
            std::iter::successors(Some(due), |digits| Some(digits / 10).filter(|&rest| rest > 0));
        Some(claim.line == log.entries.last()?.line && beginnings.any(|digits| digits == printed))
    };
    log.ends_in_number
        && layout.ends_with_cost(log)
        && trial.faults == 1
        && trial.replays.iter().any(|replay| is_cut(replay) == Some(true))
}

fn first_fault(follower: &Follower<'_>, trial: &Trial<'_>) -> Option<Diagnosis> {
    let opening = follower.layout.opening;
    let faults = trial.replays.iter().filter_map(|replay| {
        let explainer = Explainer { puzzle: follower.puzzle, replay };
        if opening == Opening::AtStart && !replay.is_misstarted() {
            return replay.fault.and_then(|fault| explainer.refusal(fault));
        }
        let slip = if let Opening::Slipped(slip) = opening { Some(slip) } else { None };
        Some(Diagnosis { slip, ..explainer.about(Finding::NotTheStart, &replay.step(1)?.claim) })
    });
    faults.min_by_key(|fault| fault.line)
}

/// Of a log whose every line follows. A search that comes to the best cost excuses the other, which may have
/// been cut short. Otherwise one that misses its own pick's best is the fault.
fn outcome(follower: &Follower<'_>, trial: &Trial<'_>) -> AllocResult<Diagnosis> {
    let concern = |replay: &&Replay<'_>| match follower.reach(replay) {
        Reach::Best => (0, 0),
        Reach::BestForPick => (2, 0),
        _ => (1, replay.arrival.map_or(i32::MAX, |arrival| arrival.cost)),
    };
    let Some(replay) = trial.replays.iter().min_by_key(concern) else { return Ok(Diagnosis::default()) };
    let explainer = Explainer { puzzle: follower.puzzle, replay };
    let route = match (follower.reach(replay), &follower.picks[replay.pick].best_route) {
        (Reach::BestForPick, _) => return Ok(explainer.arrival(Finding::WorsePick)),
        (Reach::Best, _) | (_, None) => return Ok(explainer.arrival(Finding::Right)),
        (_, Some(route)) => route,
    };
    let info = follower.puzzle.info();
    let mut search = LogSearch::default();
    search.append(replay)?;
    let is_blameless = if replay.arrival.is_some_and(|arrival| arrival.line > 0) {
        may_miss_best(info, replay.space, &search)?
    } else {
        // It stops with no goal taken. So does one that lacks the joining move, but that cannot walk on.
        replay.steps.last().is_some_and(|last| explainer.could_walk_on(last))
            || replay.steps.iter().any(|step| explainer.could_walk_on(step))
                && is_ordered(info, replay.space, &search)?
    };
    let blame = if is_blameless { None } else { explainer.shortfall(route) };
    Ok(blame.unwrap_or_else(|| explainer.arrival(Finding::NotTheBest)))
}
