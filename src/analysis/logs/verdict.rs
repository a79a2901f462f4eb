//! The choice of a layout for a log, and the one finding that sums it up.

use super::{
    Diagnosis, Finding, LogSearch, Reading,
    departure::{is_ordered, likeness},
    follow::{Follower, Reach, Trial},
    layout::{Layout, Opening, PREFIX},
    replay::Replay,
};
use crate::memory::AllocResult;

/// So many lines, all legal from a wrong start, outweigh one fault from the right one.
const LINES_FOR_A_SLIP: usize = 8;

/// Whether the log bears a trial out against one in a likelier layout. To put off the first fault is not enough.
fn displaces(own: &Trial<'_>, other: &Trial<'_>, lines: usize) -> bool {
    let is_slip = own.layout.head.opening != Opening::AtStart;
    let is_telling = !is_slip || other.layout.reading.is_column_first || lines >= LINES_FOR_A_SLIP;
    // Nor is it enough to call the faulty lines headings.
    match (own.faults + own.layout.head.dropped.saturating_sub(other.layout.head.dropped), other.faults) {
        (0, 0) => other.reach == Reach::Unfinished && own.reach > other.reach && is_telling,
        (0, 1) => own.reach > Reach::Unfinished || is_slip && lines >= LINES_FOR_A_SLIP,
        (faults, _) => 2 * faults < other.faults,
    }
}

/// The log in the likeliest layout that it bears out, and for a short log a reading that fits as well.
fn choose<'a>(follower: &Follower<'a>, layouts: &[Layout<'a>]) -> AllocResult<(Trial<'a>, Option<Reading>)> {
    let entries = &layouts[0].log.entries;
    let prefix = &entries[..entries.len().min(layouts[0].head.first + PREFIX)];
    let mut best = follower.follow(layouts[0], prefix)?;
    let (mut rival, mut equal) = (None, None);
    for &layout in layouts.iter().skip(1).filter(|layout| layout.head.first < prefix.len()) {
        let other = follower.follow(layout, prefix)?;
        if displaces(&other, &best, prefix.len()) {
            (best, rival, equal) = (other, None, None);
        } else if other.faults <= best.faults {
            rival.get_or_insert(layout);
            let is_alike =
                layout.head.opening == Opening::AtStart && layout.head.first == best.layout.head.first;
            let fits = is_alike && other.reach >= best.reach && layout.differs(&best.layout, prefix);
            equal = equal.or(fits.then_some(layout.reading));
        }
    }
    if prefix.len() < entries.len() {
        (best, equal) = (follower.follow(best.layout, entries)?, None);
        // On open ground, two layouts may agree for long.
        if let Some(rival) = rival.filter(|_| best.faults > 0 || best.reach < Reach::BestForPick) {
            let rival = follower.follow(rival, entries)?;
            best = if displaces(&rival, &best, entries.len()) { rival } else { best };
        }
    }
    if best.faults == 1 && best.replays.iter().any(|replay| is_cut_in_last_cost(replay) == Some(true)) {
        best = follower.follow(best.layout, &entries[..entries.len() - 1])?;
    }
    Ok((best, equal))
}

/// `layouts` has the likeliest first.
pub fn judge_log<'a>(follower: &Follower<'a>, layouts: &[Layout<'a>]) -> AllocResult<Diagnosis> {
    let (trial, other_reading) = choose(follower, layouts)?;
    let fault = trial.replays.iter().filter_map(first_fault).min_by_key(|fault| fault.line);
    let mut searches = Vec::new();
    for replays in trial.replays.chunk_by(|one, other| one.pick.number == other.pick.number) {
        let mut search = LogSearch::default();
        replays.iter().try_for_each(|replay| search.append(replay))?;

        if fault.is_none() {
            search.like = likeness(&replays[0], &search, &|part| (follower.tell)(0.7 + 0.3 * part))?;
        }
        searches.extend((!search.lines.is_empty()).then_some(search));
    }
    let steps = searches.iter().map(|search| search.lines.len()).sum();
    let skipped = trial.layout.log.lines.saturating_sub(steps);
    let found = fault.map_or_else(|| outcome(&trial), Ok)?;
    Ok(Diagnosis { reading: Some(trial.layout.reading), other_reading, skipped, searches, ..found })
}

/// Whether its fault is that the text stops inside its last number.
fn is_cut_in_last_cost(replay: &Replay<'_>) -> Option<bool> {
    let (Layout { log, cost_at, head, unit, .. }, (fault, offered)) = (replay.layout, replay.fault?);
    let last = log.entries.last().filter(|_| log.ends_in_number && cost_at + 1 == log.usual.width)?;
    let (printed, due) = (replay.layout.number(last, cost_at), offered?.cost / unit + head.cost + 1e-6);
    let mut digits = [1e-3, 0.01, 0.1, 1.0, 10.0, 100.0, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8].into_iter();
    let is_cut = digits
        .any(|digit: f64| ((due / digit).floor() * digit.min(1.0) - printed).abs() < 1e-6 && due >= digit);
    Some(is_cut && replay.step(fault)?.line == last.line)
}

fn first_fault(replay: &Replay<'_>) -> Option<Diagnosis> {
    let slip = match replay.layout.head.opening {
        Opening::AtStart if !replay.is_misstarted() => return replay.refusal(),
        Opening::Slipped(slip) => Some(slip),
        _ => None,
    };
    Some(Diagnosis { slip, ..replay.about(Finding::NotTheStart, replay.step(1)?) })
}

/// Of a log whose every line follows. A search that comes to the best cost excuses the other, which may have
/// been cut short. Otherwise one that misses its own pick's best is the fault.
fn outcome(trial: &Trial<'_>) -> AllocResult<Diagnosis> {
    let concern = |replay: &&Replay<'_>| match replay.reach {
        Reach::Best => (0, 0),
        Reach::BestForPick => (2, 0),
        _ => (1, replay.arrival.map_or(u64::MAX, |(step, _)| step.cost as u64)),
    };
    let Some(replay) = trial.replays.iter().min_by_key(concern) else { return Ok(Diagnosis::default()) };

    let route = match (replay.reach, &replay.pick.route) {
        (Reach::BestForPick, _) => return Ok(replay.outcome(Finding::WorsePick)),
        (Reach::Best, _) | (_, None) => return Ok(replay.outcome(Finding::Right)),
        (_, Some(route)) => route,
    };
    let mut search = LogSearch::default();
    search.append(replay)?;
    let is_ordered = |may_be_optimal| is_ordered(replay, &search, may_be_optimal);
    let is_blameless = if replay.arrival.is_some_and(|(step, _)| step.line > 0) {
        is_ordered(false)?
    } else {
        // It stops with no goal taken. So does one that lacks the joining move, but that cannot walk on.
        replay.steps.last().is_some_and(|last| replay.could_walk_on(last))
            || replay.steps.iter().any(|step| replay.could_walk_on(step)) && is_ordered(true)?
    };
    let blame = if is_blameless { None } else { replay.shortfall(route) };
    Ok(blame.unwrap_or_else(|| replay.outcome(Finding::NotTheBest)))
}
