//! A whole log, followed in one layout.
//!
//! Where the puzzle has picks, a program may search for each in turn or for all in one frontier, and may print
//! the walkers in either order. With diagonals, it has its own unit and its own price for them. Each of those is tried.

use super::{
    Tell,
    layout::{Layout, PREFIX},
    log::{Entry, LINES_A_REPORT},
    replay::{Grade, Replay, Step},
};
use crate::{
    error::Error,
    grid::{Route, StateSpace},
    memory::AllocResult,
    puzzles::Puzzle,
    search::Cost,
};
use std::{cell::OnceCell, cmp::Reverse};

/// What programs take a diagonal to cost, in our unit: √2, 1.4, 1.41 and 1.414. Their sums are exact.
const DIAGONALS: [Option<Cost>; 4] =
    [None, Some(14.0), Some(924_058.0 / 65_536.0), Some(926_679.0 / 65_536.0)];
/// Our unit in those of programs whose straight move costs 10, 1 and 100.
const UNITS: [Cost; 3] = [1.0, 10.0, 0.1];

/// What the rules say of one pick, at one price for a diagonal.
pub struct Pick {
    pub number: usize,
    /// `None` for our own.
    pub diagonal: Option<Cost>,
    pub space: Box<dyn StateSpace>,
    /// A best one, at our price.
    pub route: Option<Route>,
    best_cost: OnceCell<AllocResult<Option<Cost>>>,
}

impl Pick {
    pub fn all(puzzle: &Puzzle) -> Result<Vec<Self>, Error> {
        let mut picks = Vec::new();
        for number in 0..puzzle.info().pick_count() {
            let route = puzzle.rules().best_route(number)?.0;
            for &diagonal in &DIAGONALS[..if puzzle.info().has_diagonals { DIAGONALS.len() } else { 1 }] {
                let space = puzzle.space(number)?.with_diagonal(diagonal);
                let route = route.clone();
                picks.push(Self { number, diagonal, space, route, best_cost: OnceCell::new() });
            }
        }
        Ok(picks)
    }

    fn our_best(&self) -> Option<Cost> {
        self.route.as_ref().map(|route| route.cost)
    }

    /// At another price another route may be the best. That takes a search, so only a faultless replay gets it.
    fn is_best(&self, replay: &Replay<'_>) -> AllocResult<bool> {
        let found = replay.arrival.map(|(step, _)| step.cost);
        if self.diagonal.is_none() || found.is_none() || found == self.our_best() || replay.fault.is_some() {
            return Ok(found == self.our_best());
        }
        let search = || Ok(self.space.costs_to_goals(None)?.get(self.space.start()));
        Ok(found == (*self.best_cost.get_or_init(search))?)
    }
}

/// How far a search gets, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Unfinished,
    /// It ends as a search does, but misses its pick's best cost.
    Ended,
    BestForPick,
    Best,
}

/// Some lines, replayed in one way.
pub struct Trial<'a> {
    pub layout: Layout<'a>,
    pub replays: Vec<Replay<'a>>,
    pub faults: usize,
    pub reach: Reach,
}

impl<'a> Trial<'a> {
    fn new(replays: Vec<Replay<'a>>) -> Self {
        // A wrong start is no fault of this kind.
        let steps = replays.iter().flat_map(|replay| replay.steps.iter().skip(1));
        let faults = steps.filter(|step| step.grade == Grade::Illegal).count();
        let reach = replays.iter().map(|replay| replay.reach).fold(Reach::Unfinished, Reach::max);
        Self { layout: replays[0].layout, replays, faults, reach }
    }

    /// The least is the best.
    fn rank(&self) -> ((bool, usize), Reverse<Reach>) {
        ((self.replays.iter().any(Replay::is_misstarted), self.faults), Reverse(self.reach))
    }
}

/// A guess at what some of a search's lines tell: one pick's states, in some layout.
type Lane<'a> = (&'a Pick, Layout<'a>);

pub struct Follower<'a> {
    pub picks: &'a [Pick],
    pub preferred: usize,
    pub tell: Tell<'a>,
}

impl<'a> Follower<'a> {
    pub fn follow(&self, layout: Layout<'a>, entries: &[Entry]) -> AllocResult<Trial<'a>> {
        let (entries, count) = (&entries[layout.head.first..], self.picks.len());
        let lane = |pick: usize, is_reversed| (&self.picks[pick % count], Layout { is_reversed, ..layout });
        if layout.puzzle.info().has_diagonals {
            let priced =
                |way: usize| vec![(&self.picks[way % count], Layout { unit: UNITS[way / count], ..layout })];
            return self.best_way(entries, UNITS.len() * count, &priced);
        } else if count == 1 {
            return self.replay(entries, &[lane(0, false)]);
        }
        let for_one_pick = |entries, likeliest: usize| {
            self.best_way(entries, 2 * count, &|way| vec![lane(likeliest + way, way >= count)])
        };
        let openings = [false, true].map(|is_reversed| lane(0, is_reversed).1.cells(&entries[0]));
        let begins =
            |&at: &usize| layout.cost(&entries[at]) == 0.0 && openings.contains(&layout.cells(&entries[at]));
        match (1..entries.len()).filter(begins).take(count).collect::<Vec<_>>()[..] {
            // Two starts in a row begin one search for all picks. Each may have its own order of walkers.
            [1] => self.best_way(entries, 1 << count, &|way| {
                (0..count).map(|pick| lane(pick, way >> pick & 1 == 1)).collect()
            }),
            [length] => {
                let mut replays = for_one_pick(&entries[..length], 0)?.replays;
                replays.extend(for_one_pick(&entries[length..], replays[0].pick.number + 1)?.replays);
                Ok(Trial::new(replays))
            }
            // More starts than picks are the rounds of iterative deepening.
            _ => for_one_pick(entries, self.preferred),
        }
    }

    /// The earlier way wins a tie. Picks differ only from the first web on, which may come late.
    fn best_way(
        &self,
        entries: &[Entry],
        ways: usize,
        lanes: &dyn Fn(usize) -> Vec<Lane<'a>>,
    ) -> AllocResult<Trial<'a>> {
        let early_rank = |way| Ok(self.replay(&entries[..entries.len().min(PREFIX)], &lanes(way))?.rank().0);
        let ranks = (0..ways).map(early_rank).collect::<AllocResult<Vec<_>>>()?;
        let mut tied = (0..ways).filter(|&way| ranks.iter().min() == Some(&ranks[way]));
        let mut best = self.replay(entries, &lanes(tied.next().unwrap_or(0)))?;
        let is_long = entries.len() > PREFIX && !best.layout.puzzle.info().has_diagonals;
        while let Some(way) = tied.next().filter(|_| best.faults > 0 || best.reach < Reach::Best && !is_long)
        {
            best = std::cmp::min_by_key(best, self.replay(entries, &lanes(way))?, Trial::rank);
        }
        Ok(best)
    }

    fn replay(&self, entries: &[Entry], lanes: &[Lane<'a>]) -> AllocResult<Trial<'a>> {
        // Each lane has its start among the first entries.
        let begin = |&(pick, layout): &Lane<'a>| Replay::new(pick, layout, &entries[..lanes.len()]);
        let mut replays = lanes.iter().map(begin).collect::<AllocResult<Vec<_>>>()?;
        for (done, entry) in entries.iter().enumerate() {
            take(&mut replays, entry, done == 0)?;
            if done > 0 && done % LINES_A_REPORT == 0 {
                (self.tell)(0.25 + 0.45 * done as f64 / entries.len() as f64);
            }
        }
        for replay in &mut replays {
            let is_beaten = |other: Cost| replay.pick.our_best().is_none_or(|own| other < own);
            replay.reach = match !replay.is_misstarted() && replay.pick.is_best(replay)? {
                true if self.picks.iter().filter_map(Pick::our_best).any(is_beaten) => Reach::BestForPick,
                true => Reach::Best,
                false if replay.has_ended() => Reach::Ended,
                false => Reach::Unfinished,
            };
        }
        Ok(Trial::new(replays))
    }
}

/// A line is a step of each lane in which it is new, or else of the one that it fits best.
fn take(replays: &mut [Replay<'_>], entry: &Entry, is_first: bool) -> AllocResult {
    let (mut is_taken, mut best) = (false, None::<(usize, Step)>);
    for (at, replay) in replays.iter_mut().enumerate() {
        let fit = replay.fit(entry);
        if fit.grade == Grade::Fresh {
            replay.take(Step { awaits_twin: std::mem::replace(&mut is_taken, true), ..fit })?;
        } else if !is_taken && replay.meets_twin(&fit) {
            return Ok(());
        } else if best.is_none_or(|(_, other)| fit.grade > other.grade) {
            best = Some((at, fit));
        }
    }
    best.filter(|_| !is_taken && (is_first || !entry.is_odd))
        .map_or(Ok(()), |(at, fit)| replays[at].take(fit))
}
