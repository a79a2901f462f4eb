//! A search that is being watched. It runs in slices, and keeps up what its pictures need.

use super::{CellCounts, chart::Extent, tally::Tally};
use crate::{
    error::Error,
    grid::{Route, StateSpace},
    history::{Finish, FrontierScan, History, Inspection, Listing, LoggedSteps, PlayedLog, Recorded, Source},
    js::sent,
    memory::{AllocResult, OutOfMemory},
    puzzles::{Puzzle, solve::pick_of},
    search::{Cost, Distances, Estimate, State, Strategy},
};
use macro_rules_attribute::apply;
use std::{iter, mem, rc::Rc};

/// Steps, or entries of a table, between two looks at the clock.
const BURST: u32 = 2048;
const TABLE_SLICE: usize = 1 << 16;

/// A route of two walkers that is longer than this is drawn from here on only: it would fill the board.
const LONGEST_PAIR_TRAIL: usize = 400;

#[apply(sent)]
#[derive(Debug, PartialEq)]
pub struct Progress {
    pub steps: u32,
    pub is_done: bool,
    pub finish: Option<Finish>,
    /// Of the route that this search found.
    pub cost: Option<f64>,
    /// For each of `Info::milestones`, its first step so far.
    pub milestones: Vec<Option<u32>>,
}

/// On a large maze, each of the first two takes many frames.
enum Stage {
    /// Its heuristic needs the true costs.
    Measuring(Strategy, Box<dyn StateSpace>, Box<Distances>),
    Preparing(Recorded),
    Running(Box<dyn Source>),
    /// It ran out of memory, and has given it all back.
    Failed,
}

pub struct Watch {
    pub puzzle: Rc<Puzzle>,
    pub pick: usize,
    stage: Stage,
    pub route: Option<Route>,
    tally: Option<Tally>,
    milestones: Vec<Option<u32>>,
    scan: Option<FrontierScan>,
    /// Each step that took a lower estimate than any before it in its round, with that estimate.
    leaders: Vec<(u32, Cost)>,
    pub extent: Extent,
    /// One walker's latest trail, of which the next mostly keeps the beginning.
    trail: Vec<State>,
}

impl Watch {
    pub fn new(puzzle: Rc<Puzzle>, strategy: Strategy) -> Result<Self, Error> {
        let strategy = puzzle.checked_strategy(strategy)?;
        let pick = pick_of(&puzzle, strategy)?;
        let mut watch = Self::at_stage(puzzle, pick, Stage::Failed, true);
        watch.stage = if strategy.estimate.is_some_and(Estimate::needs_true_costs) {
            let space = watch.puzzle.space(pick)?;
            let costs = Box::new(space.begin_backward()?);
            Stage::Measuring(strategy, space, costs)
        } else {
            watch.search(strategy, None)?
        };
        Ok(watch)
    }

    fn search(&self, strategy: Strategy, costs_left: Option<Distances>) -> Result<Stage, Error> {
        let Self { puzzle, pick, .. } = self;
        Ok(if strategy.may_repeat() || strategy.algorithm.info().jumps {
            let run = puzzle.start_search(strategy, *pick, costs_left)?;
            Stage::Running(Box::new(Listing::new(run, strategy)?))
        } else {
            Stage::Preparing(Recorded { run: puzzle.new_search(strategy, *pick, costs_left)?, strategy })
        })
    }

    pub fn of_log(puzzle: Rc<Puzzle>, pick: usize, steps: LoggedSteps) -> Result<Self, Error> {
        if steps.cells.len() != steps.costs.len() * puzzle.info().walkers.len() {
            return Err("a log needs a cell for each walker in each step".into());
        }
        let has_moves = steps.repeats.is_none();
        let log = PlayedLog::new(puzzle.space(pick)?, steps)?;
        Ok(Self::at_stage(puzzle, pick, Stage::Running(Box::new(log)), has_moves))
    }

    fn at_stage(puzzle: Rc<Puzzle>, pick: usize, stage: Stage, has_moves: bool) -> Self {
        Self {
            milestones: vec![None; if has_moves { puzzle.info().milestones.len() } else { 0 }],
            tally: Tally::new(puzzle.rules(), has_moves),
            puzzle,
            pick,
            stage,
            route: None,
            scan: None,
            leaders: Vec::new(),
            extent: Extent::default(),
            trail: Vec::new(),
        }
    }

    /// Searches on until the end, or until `is_late`.
    pub fn work(&mut self, is_late: &dyn Fn() -> bool) -> Result<Progress, Error> {
        loop {
            let stage = mem::replace(&mut self.stage, Stage::Failed);
            self.stage = self.after_burst(stage)?;
            let (finish, steps) =
                self.at(u32::MAX).map_or((None, 0), |(history, steps)| (history.finish, steps));
            if finish.is_some() || is_late() {
                let cost = self.route.as_ref().map(|route| route.cost);
                let milestones = self.milestones.clone();
                return Ok(Progress { steps, is_done: finish.is_some(), finish, cost, milestones });
            }
        }
    }

    fn after_burst(&mut self, mut stage: Stage) -> Result<Stage, Error> {
        let is_over = match &mut stage {
            Stage::Measuring(_, space, costs) => space.continue_backward(costs, BURST, None)?,
            Stage::Preparing(search) => search.run.prepare(TABLE_SLICE)?,
            Stage::Running(source) => return Ok(self.run(&mut **source).map(|()| stage)?),
            Stage::Failed => return Err(OutOfMemory.into()),
        };
        // A small search is then done by the time that the clock is first looked at.
        match stage {
            Stage::Measuring(strategy, _, costs) if is_over => {
                self.after_burst(self.search(strategy, Some(*costs))?)
            }
            Stage::Preparing(search) if is_over => self.after_burst(Stage::Running(Box::new(search))),
            stage => Ok(stage),
        }
    }

    fn run(&mut self, source: &mut dyn Source) -> AllocResult {
        let info = self.puzzle.info();
        let done = source.history(info).steps();
        self.route = source.advance(BURST)?;
        let history = source.history(info);
        (done + 1..=history.steps()).for_each(|step| self.note_step(history, step));
        self.extent.catch_up(history, done);
        self.tally.iter_mut().try_for_each(|tally| tally.catch_up(history, done))
    }

    fn note_step(&mut self, history: History<'_>, step: u32) {
        let Some(state) = history.taken(step) else { return };
        let pushed = |action| {
            let arrival = history.space.edge(state, action).and_then(|edge| history.arrival(edge.to, step));
            arrival.is_some_and(|arrival| arrival.step == step)
        };
        for (milestone, first) in self.milestones.iter_mut().enumerate().filter(|(_, first)| first.is_none())
        {
            *first = history.space.is_milestone(milestone, state, &pushed).then_some(step);
        }
        // A backward half starts on the goals, so it never leads.
        let estimate = history.space.estimate(state).unwrap_or(Cost::INFINITY);
        let is_record = self.leaders.last().is_none_or(|record| estimate < record.1);
        if (is_record || history.starts_afresh(step)) && !history.is_from_goal(state) {
            self.leaders.push((step, estimate));
        }
    }

    /// The history, unless the search has not started, with `step` held to what it has done.
    pub fn at(&self, step: u32) -> Option<(History<'_>, u32)> {
        let Stage::Running(source) = &self.stage else { return None };
        let history = source.history(self.puzzle.info());
        Some((history, step.min(history.steps())))
    }

    pub fn tally(&self, step: u32) -> Option<CellCounts> {
        let (history, step) = self.at(step)?;
        Some(self.tally.as_ref()?.at(history, step))
    }

    /// The CSV lines of `count` steps from `first` on.
    pub fn table(&self, first: u32, count: u32) -> String {
        let mut lines = String::new();
        for row in self.at(0).iter().flat_map(|(history, _)| history.rows(first, count)) {
            row.write(&mut lines, self.puzzle.info(), self.puzzle.size());
        }
        lines
    }

    /// Of the states expanded up to `step`, the earliest with the least estimate. It changes only when a record is
    /// broken, so it moves steadily however fast the search plays.
    pub fn leader(&self, step: u32) -> Option<Inspection> {
        let (history, step) = self.at(step)?;
        let latest = self.leaders.partition_point(|record| record.0 <= step).checked_sub(1)?;
        Some(history.inspect(history.taken(self.leaders[latest].0)?, step))
    }

    /// The first `limit` states to leave the frontier after `step`, or `None` where it needs another call.
    pub fn frontier(
        &mut self,
        step: u32,
        limit: usize,
        is_late: &dyn Fn() -> bool,
    ) -> Option<Vec<Inspection>> {
        let begun = self.scan.take();
        let (history, step) = self.at(step)?;
        let mut scan = begun.filter(|scan| scan.step == step).unwrap_or(FrontierScan::new(step, limit));
        let Some(head) = scan.advance(history, is_late) else {
            self.scan = Some(scan);
            return None;
        };
        let inspect = |state| history.inspect_by(history.arrival(state, step), state, step);
        Some(head.into_iter().map(inspect).collect())
    }

    /// The cells of the best way to a state that was known at `step`, one for each walker and move.
    pub fn trail(&mut self, cells: &[u32], step: u32) -> Option<Vec<u32>> {
        let mut kept = mem::take(&mut self.trail);
        let (history, step) = self.at(step)?;
        let space = history.space;
        let state = space.state_at(cells)?;
        let way = history.way_to(state, step)?;
        let states = iter::once(state).chain(history.ancestors(way));
        if history.info.has_unit_costs && history.strategy.is_some_and(|strategy| !strategy.may_repeat()) {
            // A cell's cost is its place in the trail, and it has one parent.
            kept.resize(way.cost as usize, State::MAX);
            for (place, cell) in kept.iter_mut().rev().zip(states.skip(1)) {
                if mem::replace(place, cell) == cell {
                    break;
                }
            }
            self.trail = kept;
            return Some([&self.trail[..], &[state]].concat());
        }
        let mut path: Vec<State> =
            states.take(if cells.len() > 1 { LONGEST_PAIR_TRAIL } else { usize::MAX }).collect();
        path.reverse();
        let mut trail = space.cells(path[0]).to_vec();
        for pair in path.windows(2) {
            // A jump passes cells that are no states of the search.
            let moves =
                if space.jumps().is_some() { space.moves_between(pair[0], pair[1]).1 as i32 } else { 1 };
            let stride = (pair[1] as i32 - pair[0] as i32) / moves;
            trail.extend((1..moves).map(|done| pair[0].wrapping_add_signed(stride * done)));
            trail.extend_from_slice(&space.cells(pair[1]));
        }
        Some(trail)
    }
}
