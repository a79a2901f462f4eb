//! A recorded search for the page: run in slices, and asked about any step.

mod paint;
mod report;
mod tally;

pub use paint::{Viewport, paint_matrix, paint_maze};
pub use report::{Inspection, StepReport};

use crate::{
    error::Error,
    puzzles::{Puzzle, Rules, Run, Spot, binary_land::Penguin},
    search::{Algorithm, FrontierScan, History, Record, Route, State, Tables},
};
use serde::Serialize;
use std::{cell::RefCell, iter, mem, rc::Rc};
use tally::Tally;
use tsify::Tsify;

// Wasm memory never shrinks, so a finished search leaves its tables to the next.
thread_local!(static SPARE_TABLES: RefCell<Vec<Tables>> = const { RefCell::new(Vec::new()) });

/// Steps between two looks at the clock.
const BURST: u32 = 2048;

/// A Binary Land route that is longer than this is drawn from here on only: it would fill the board.
const LONGEST_PAIR_TRAIL: usize = 400;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Extent {
    steps: u32,
    is_done: bool,
    /// Of the route that this search found.
    cost: Option<u32>,
    /// The first step that takes a state with a stuck penguin.
    first_web: Option<u32>,
    /// The first step that reaches a state by a rescue.
    first_rescue: Option<u32>,
}

pub struct Watch {
    puzzle: Rc<Puzzle>,
    algorithm: Algorithm,
    pick: Penguin,
    tables: Tables,
    /// `None` until the tables are ready.
    run: Option<Box<dyn Run<Record>>>,
    tally: Option<Tally>,
    scan: Option<FrontierScan>,
    /// A Wall Maze's latest trail, of which the next mostly keeps the beginning.
    trail: Vec<State>,
}

/// A search that has started, as questions see it.
#[derive(Clone, Copy)]
pub struct Watched<'a> {
    pub history: History<'a>,
    pub rules: &'a dyn Rules,
}

fn watched(run: &dyn Run<Record>, algorithm: Algorithm) -> Watched<'_> {
    Watched {
        history: History { problem: run.rules(), progress: run.progress(), algorithm },
        rules: run.rules(),
    }
}

impl Watch {
    pub fn new(puzzle: Rc<Puzzle>, algorithm: Algorithm, pick: Penguin) -> Result<Self, Error> {
        puzzle.is_solved_best_by(algorithm)?;
        let tables = SPARE_TABLES.with_borrow_mut(Vec::pop).unwrap_or_default();
        Ok(Self { puzzle, algorithm, pick, tables, run: None, tally: None, scan: None, trail: Vec::new() })
    }

    /// Searches on until the end, or until `is_late`.
    pub fn work(&mut self, is_late: &dyn Fn() -> bool) -> Result<Extent, Error> {
        let states = self.puzzle.state_count();
        loop {
            if let Some(run) = &mut self.run {
                run.advance(BURST);
                if let Some(tally) = &mut self.tally {
                    tally.catch_up(watched(&**run, self.algorithm));
                }
            } else if self.tables.prepare(states) {
                let run = self.puzzle.start_search(self.algorithm, self.pick, mem::take(&mut self.tables))?;
                if let Puzzle::BinaryLand(land) = &*self.puzzle {
                    self.tally = Some(Tally::new(land));
                }
                self.run = Some(run);
                continue;
            }
            let progress = self.run.as_ref().map(|run| run.progress());
            let is_done = progress.is_some_and(|progress| progress.ending.is_some());
            if is_done || is_late() {
                return Ok(Extent {
                    steps: progress.map_or(0, |progress| progress.expanded),
                    is_done,
                    cost: progress.and_then(crate::search::Progress::cost),
                    first_web: self.tally.as_ref().and_then(|tally| tally.first_web),
                    first_rescue: self.tally.as_ref().and_then(|tally| tally.first_rescue),
                });
            }
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The search, unless it has not started, with `step` held to what it has done.
    pub fn at(&self, step: u32) -> Option<(Watched<'_>, u32)> {
        let watched = watched(self.run.as_deref()?, self.algorithm);
        Some((watched, step.min(watched.history.steps())))
    }

    pub fn route(&self) -> Option<Route> {
        self.run.as_ref()?.progress().route()
    }

    pub fn tally(&self, step: u32) -> Option<Vec<u32>> {
        let (watched, step) = self.at(step)?;
        Some(self.tally.as_ref()?.at(watched, step))
    }

    /// The first `limit` states to leave the frontier after `step`, or `None` where it needs another call.
    pub fn frontier(
        &mut self,
        step: u32,
        limit: usize,
        is_late: &dyn Fn() -> bool,
    ) -> Option<Vec<Inspection>> {
        let watched = watched(self.run.as_deref()?, self.algorithm);
        let step = step.min(watched.history.steps());
        let mut scan = self
            .scan
            .take()
            .filter(|scan| scan.step == step)
            .unwrap_or_else(|| FrontierScan::new(step, limit));
        loop {
            if let Some(head) = scan.advance(watched.history) {
                return Some(head.into_iter().map(|state| watched.inspect(state, step)).collect());
            }
            if is_late() {
                self.scan = Some(scan);
                return None;
            }
        }
    }

    /// The cells of the best route to `spot` that was known at `step`: one a move, or two in Binary Land.
    pub fn trail(&mut self, spot: Spot, step: u32) -> Option<Vec<u32>> {
        let Watched { history, rules } = watched(self.run.as_deref()?, self.algorithm);
        let state = rules.state_at(spot)?;
        let parent = history.arrival(state, step.min(history.steps()))?.parent.map(|parent| parent.0);
        let ancestors =
            iter::successors(parent, |&state| history.progress.parent(state).map(|parent| parent.0));
        if self.tally.is_some() {
            let states: Vec<State> = iter::once(state).chain(ancestors).take(LONGEST_PAIR_TRAIL).collect();
            return Some(states.into_iter().rev().flat_map(|state| rules.spot(state)).collect());
        }
        // Every move costs 1, so a cell's cost is its place in the trail.
        let length = parent.map_or(0, |parent| history.final_cost(parent) as usize + 1);
        self.trail.resize(length, State::MAX);
        for (place, cell) in self.trail.iter_mut().rev().zip(ancestors) {
            if mem::replace(place, cell) == cell {
                break;
            }
        }
        Some([&self.trail[..], &[state]].concat())
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let tables = self.run.take().map_or_else(|| mem::take(&mut self.tables).emptied(), Run::into_tables);
        SPARE_TABLES.with_borrow_mut(|spare| spare.push(tables));
    }
}
