//! A whole log, followed in one layout.
//!
//! Where the puzzle has picks, a program may search for each in turn or for all in one frontier, and may print
//! the walkers in either order. Each of those is tried.

use super::{
    Tell,
    layout::Layout,
    log::{Entry, LINES_A_REPORT},
    replay::{Claim, NO_STATE, Replay},
};
use crate::{
    grid::{Route, StateSpace},
    memory::AllocResult,
    puzzles::Puzzle,
};
use std::cmp::Reverse;

/// Ways to read a log are tried on so many lines. Only those that tie there meet the rest.
pub const PREFIX: usize = 400;

/// What the rules say of one pick.
pub struct Pick {
    pub space: Box<dyn StateSpace>,
    pub best_route: Option<Route>,
}

impl Pick {
    fn best_cost(&self) -> Option<i32> {
        self.best_route.as_ref().map(|route| route.cost as i32)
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
    pub replays: Vec<Replay<'a>>,
    pub faults: usize,
    pub reach: Reach,
}

impl Trial<'_> {
    pub fn is_flawless(&self) -> bool {
        self.faults == 0 && self.reach >= Reach::BestForPick
    }

    /// The least is the best.
    fn rank(&self) -> (bool, usize, Reverse<Reach>) {
        (self.replays.iter().any(Replay::is_misstarted), self.faults, Reverse(self.reach))
    }
}

/// A guess at what some of a search's lines tell: one pick's states, with the walkers in some order.
#[derive(Clone, Copy)]
struct Lane {
    pick: usize,
    is_reversed: bool,
}

#[derive(Clone, Copy)]
pub struct Follower<'a> {
    pub puzzle: &'a Puzzle,
    pub picks: &'a [Pick],
    pub preferred: usize,
    pub layout: Layout,
    pub tell: Tell<'a>,
}

impl<'a> Follower<'a> {
    pub fn follow(&self, entries: &[Entry]) -> AllocResult<Trial<'a>> {
        let entries = &entries[self.layout.first..];
        if self.picks.len() == 1 {
            return self.replay(entries, &[Lane { pick: 0, is_reversed: false }]);
        }
        let opening = self.layout.cells(&entries[0], false);
        let begins_again = |entry: &Entry| {
            self.layout.cost(entry) == 0
                && (self.layout.cells(entry, false) == opening || self.layout.cells(entry, true) == opening)
        };
        let Some(length) = entries[1..].iter().position(begins_again).map(|before| before + 1) else {
            return self.best_way(entries, &self.ways_for_one_pick(self.preferred));
        };
        // More starts than picks are the rounds of iterative deepening.
        if entries.iter().filter(|entry| begins_again(entry)).count() > self.picks.len() {
            return self.best_way(entries, &self.ways_for_one_pick(self.preferred));
        }
        // Two starts in a row begin one search for all picks.
        if length == 1 {
            return self.best_way(entries, &self.ways_for_all_picks());
        }
        let mut trial = self.best_way(&entries[..length], &self.ways_for_one_pick(0))?;
        let later = self.best_way(&entries[length..], &self.ways_for_one_pick(trial.replays[0].pick + 1))?;
        trial.replays.extend(later.replays);
        Ok(Trial { faults: trial.faults + later.faults, reach: trial.reach.max(later.reach), ..trial })
    }

    fn ways_for_one_pick(&self, likeliest: usize) -> Vec<Vec<Lane>> {
        let count = self.picks.len();
        let lane = |way: usize| Lane { pick: (likeliest + way) % count, is_reversed: way >= count };
        (0..2 * count).map(|way| vec![lane(way)]).collect()
    }

    /// Each pick may have its own order of walkers.
    fn ways_for_all_picks(&self) -> Vec<Vec<Lane>> {
        let count = self.picks.len();
        let lanes =
            |way: usize| (0..count).map(|pick| Lane { pick, is_reversed: way >> pick & 1 == 1 }).collect();
        (0..1 << count).map(lanes).collect()
    }

    /// The earlier way wins a tie. Picks differ only from the first web on, which may come late.
    fn best_way(&self, entries: &[Entry], ways: &[Vec<Lane>]) -> AllocResult<Trial<'a>> {
        let mut early_ranks = Vec::new();
        for lanes in ways {
            let (is_misstarted, faults, _) =
                self.replay(&entries[..entries.len().min(PREFIX)], lanes)?.rank();
            early_ranks.push((is_misstarted, faults));
        }
        let least = early_ranks.iter().min();
        let mut tied =
            ways.iter().zip(&early_ranks).filter(|(_, rank)| Some(*rank) == least).map(|way| way.0);
        let mut best = self.replay(entries, tied.next().unwrap_or(&ways[0]))?;
        for lanes in tied {
            if best.faults == 0 && (best.reach == Reach::Best || entries.len() > PREFIX) {
                break;
            }
            let other = self.replay(entries, lanes)?;
            if other.rank() < best.rank() {
                best = other;
            }
        }
        Ok(best)
    }

    fn claim(&self, lane: Lane, entry: &Entry) -> Claim {
        let cells = self.layout.cells(entry, lane.is_reversed);
        let state = self.picks[lane.pick].space.state_at(&cells).unwrap_or(NO_STATE);
        Claim { line: entry.line, cells, state, cost: self.layout.cost(entry) }
    }

    fn replay(&self, entries: &[Entry], lanes: &[Lane]) -> AllocResult<Trial<'a>> {
        let may_go_backward = self.puzzle.info().has_unit_costs;
        let mut replays = Vec::new();
        for &lane in lanes {
            let space = &*self.picks[lane.pick].space;
            // Each lane has its start among the first entries.
            let mut openings = entries.iter().take(lanes.len()).map(|entry| self.claim(lane, entry).state);
            let root = openings.find(|&state| state == space.start());
            let root = root.unwrap_or_else(|| self.claim(lane, &entries[0]).state);
            replays.push(Replay::new(space, lane.pick, root, may_go_backward)?);
        }
        for (done, entry) in entries.iter().enumerate() {
            self.take(&mut replays, lanes, entry, done == 0)?;
            if done > 0 && done % LINES_A_REPORT == 0 {
                (self.tell)(0.25 + 0.45 * done as f64 / entries.len() as f64);
            }
        }
        let faults = replays.iter().map(|replay| replay.fault_count).sum();
        let reach = replays.iter().map(|replay| self.reach(replay)).fold(Reach::Unfinished, Reach::max);
        Ok(Trial { replays, faults, reach })
    }

    /// A line is a step of each lane in which it is new, or else of the one that it fits best.
    fn take(&self, replays: &mut [Replay<'_>], lanes: &[Lane], entry: &Entry, is_first: bool) -> AllocResult {
        let mut is_taken = false;
        let mut best = None;
        for (at, (replay, &lane)) in replays.iter_mut().zip(lanes).enumerate() {
            let claim = self.claim(lane, entry);
            let fit = replay.fit(&claim);
            if fit.is_fresh() {
                replay.take(claim, fit, is_taken)?;
                is_taken = true;
            } else if !is_taken && replay.meets_twin(&claim) {
                return Ok(());
            } else if best.is_none_or(|(_, _, other)| fit.is_better_than(other)) {
                best = Some((at, claim, fit));
            }
        }
        match best {
            Some((at, claim, fit)) if !is_taken && (is_first || !entry.is_odd) => {
                replays[at].take(claim, fit, false)
            }
            _ => Ok(()),
        }
    }

    pub fn reach(&self, replay: &Replay<'_>) -> Reach {
        let best_for_pick = self.picks[replay.pick].best_cost();
        if replay.is_misstarted() || replay.arrival.map(|arrival| arrival.cost) != best_for_pick {
            if replay.has_ended() { Reach::Ended } else { Reach::Unfinished }
        } else if best_for_pick == self.picks.iter().filter_map(Pick::best_cost).min() {
            Reach::Best
        } else {
            Reach::BestForPick
        }
    }
}
