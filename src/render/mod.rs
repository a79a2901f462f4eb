//! A recorded search for the page: run in slices, and asked about any step.

mod chart;
mod leader;
mod paint;
mod report;
mod table;
mod tally;

pub use chart::Extent;
pub use paint::{Palette, Viewport, paint_maze};
#[cfg(all(target_arch = "wasm32", not(only_package)))]
pub use report::StepReport;
pub use report::{Finish, Inspection, Outcome};
#[cfg(feature = "cli")]
pub use table::TableRow;
pub use table::table_header;

use crate::{
    error::Error,
    grid::{StateSpace, jumps::Jumps},
    history::{
        FrontierScan, History, LoggedSteps, Source, listing::Repeating, log::PlayedLog, scans::Scans,
        source::Running,
    },
    puzzles::{Info, Puzzle, solve::pick_of},
    search::{Algorithm, CostTable, Estimate, Route, State, Strategy, Survey, Tables},
};
use leader::Leaders;
use std::{cell::RefCell, iter, mem, rc::Rc};
use tally::{CellCounts, Tally};

// Wasm memory never shrinks, so a finished search leaves its tables to the next.
thread_local!(static SPARE_TABLES: RefCell<Vec<Tables>> = const { RefCell::new(Vec::new()) });

/// Steps between two looks at the clock.
const BURST: u32 = 2048;

/// A route of two walkers that is longer than this is drawn from here on only: it would fill the board.
const LONGEST_PAIR_TRAIL: usize = 400;

#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct Progress {
    pub steps: u32,
    pub is_done: bool,
    pub finish: Option<Finish>,
    /// Of the route that this search found.
    pub cost: Option<u32>,
    /// For each of `Info::milestones`, its first step so far.
    pub milestones: Vec<Option<u32>>,
}

pub struct Watch {
    puzzle: Rc<Puzzle>,
    /// The search that is to start once the tables are ready.
    pending: Option<Strategy>,
    /// Where its estimate needs the true costs, finding them comes first, and takes many frames on a large maze.
    survey: Option<(Survey, Box<dyn StateSpace>)>,
    pick: usize,
    tables: Tables,
    run: Option<Running>,
    tally: Option<Tally>,
    milestones: Vec<Option<u32>>,
    scan: Option<FrontierScan>,
    leaders: Leaders,
    extent: Extent,
    /// One walker's latest trail, of which the next mostly keeps the beginning.
    trail: Vec<State>,
}

/// A search that has started, as questions see it.
#[derive(Clone, Copy)]
pub struct Watched<'a> {
    pub history: History<'a>,
    pub space: &'a dyn StateSpace,
    pub info: &'static Info,
    /// Only for jump point search.
    pub jumping: Option<(&'a Jumps, &'a Scans)>,
    /// How its last step ended it, if that has.
    pub finish: Option<Finish>,
}

/// Looks for the milestones that are still missing in the steps after `done`.
fn find_milestones(firsts: &mut [Option<u32>], Watched { history, space, .. }: Watched<'_>, done: u32) {
    for (milestone, first) in firsts.iter_mut().enumerate().filter(|(_, first)| first.is_none()) {
        *first = (done + 1..=history.steps()).find(|&step| {
            let Some(state) = history.taken(step) else { return false };
            let pushed = |action| {
                let arrival = space.edge(state, action).and_then(|edge| history.arrival(edge.to, step));
                arrival.is_some_and(|arrival| arrival.step == step)
            };
            space.is_milestone(milestone, state, &pushed)
        });
    }
}

impl Watch {
    pub fn new(puzzle: Rc<Puzzle>, strategy: Strategy) -> Result<Self, Error> {
        let strategy = puzzle.checked_strategy(strategy)?;
        let pick = pick_of(&puzzle, strategy)?;
        let mut watch = Self::before_start(puzzle, pick);
        if strategy.estimate.is_some_and(Estimate::needs_true_costs) {
            let space = watch.puzzle.space(pick);
            watch.survey = Some((Survey::to_goals(&*space)?, space));
        }
        watch.pending = Some(strategy);
        watch.tables = SPARE_TABLES.with_borrow_mut(Vec::pop).unwrap_or_default();
        Ok(watch)
    }

    pub fn of_log(puzzle: Rc<Puzzle>, pick: usize, steps: LoggedSteps) -> Result<Self, Error> {
        if steps.cells.len() != steps.costs.len() * puzzle.info().walkers.len() {
            return Err("a log needs a cell for each walker in each step".to_string().into());
        }
        let log = PlayedLog::new(puzzle.space_with_estimate(pick), steps)?;
        let mut watch = Self::before_start(puzzle, pick);
        watch.start(Running::Log(Box::new(log)));
        Ok(watch)
    }

    fn before_start(puzzle: Rc<Puzzle>, pick: usize) -> Self {
        Self {
            milestones: vec![None; puzzle.info().milestones.len()],
            puzzle,
            pending: None,
            survey: None,
            pick,
            tables: Tables::default(),
            run: None,
            tally: None,
            scan: None,
            leaders: Leaders::default(),
            extent: Extent::default(),
            trail: Vec::new(),
        }
    }

    fn start(&mut self, run: Running) {
        self.tally = Tally::new(self.puzzle.rules());
        self.run = Some(run);
    }

    fn start_search(&mut self, strategy: Strategy) -> Result<(), Error> {
        let tables = mem::take(&mut self.tables);
        let costs_left = self.survey.take().map_or_else(CostTable::default, |(survey, _)| survey.costs);
        let running = if strategy.may_repeat() || strategy.algorithm == Algorithm::Jps {
            let run = self.puzzle.start_search_with(strategy, self.pick, tables, costs_left)?;
            Running::Repeating(Box::new(Repeating::new(run)?), strategy)
        } else {
            Running::Search(self.puzzle.start_search_with(strategy, self.pick, tables, costs_left)?, strategy)
        };
        self.start(running);
        Ok(())
    }

    /// Searches on until the end, or until `is_late`. A search that runs out of memory gives it all back.
    pub fn work(&mut self, is_late: &dyn Fn() -> bool) -> Result<Progress, Error> {
        self.search_on(is_late).inspect_err(|_| {
            self.run = None;
            self.survey = None;
            self.tally = None;
            self.tables = Tables::default();
            SPARE_TABLES.take();
        })
    }

    fn search_on(&mut self, is_late: &dyn Fn() -> bool) -> Result<Progress, Error> {
        let states = self.puzzle.state_count();
        loop {
            if let Some(run) = &mut self.run {
                let info = self.puzzle.info();
                let done = run.watched(info).history.steps();
                run.advance(BURST)?;
                let watched = run.watched(info);
                find_milestones(&mut self.milestones, watched, done);
                self.leaders.catch_up(watched, done);
                self.extent.catch_up(watched, done);
                if let Some(tally) = &mut self.tally {
                    tally.catch_up(watched)?;
                }
            } else if let Some(strategy) = self.pending
                && self.survey.as_mut().map_or(Ok(true), |(survey, space)| survey.advance(&**space))?
                && self.tables.prepare(states)?
            {
                self.start_search(strategy)?;
                continue;
            }
            let (finish, steps) =
                self.at(u32::MAX).map_or((None, 0), |(watched, steps)| (watched.finish, steps));
            if finish.is_some() || is_late() {
                let cost = self.run.as_ref().and_then(Running::cost);
                let milestones = self.milestones.clone();
                return Ok(Progress { steps, is_done: finish.is_some(), finish, cost, milestones });
            }
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn pick(&self) -> usize {
        self.pick
    }

    /// The search, unless it has not started, with `step` held to what it has done.
    pub fn at(&self, step: u32) -> Option<(Watched<'_>, u32)> {
        let watched = self.run.as_ref()?.watched(self.puzzle.info());
        Some((watched, step.min(watched.history.steps())))
    }

    pub fn route(&self) -> Option<Route> {
        self.run.as_ref()?.route()
    }

    pub fn tally(&self, step: u32) -> Option<CellCounts> {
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
        let watched = self.run.as_ref()?.watched(self.puzzle.info());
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

    /// The cells of the best route to a state that was known at `step`, one for each walker and move.
    pub fn trail(&mut self, cells: &[u32], step: u32) -> Option<Vec<u32>> {
        let Watched { history, space, jumping, .. } = self.run.as_ref()?.watched(self.puzzle.info());
        let state = space.state_at(cells)?;
        let pushed_at = history.way_taken(state, step.min(history.steps()))?.step;
        let ancestors = history.lineage(pushed_at).filter_map(|step| history.taken(step));
        if let Some((jumps, _)) = jumping {
            let mut trail = Vec::new();
            let mut point = state;
            for parent in ancestors {
                trail.extend(jumps.cells_back(mem::replace(&mut point, parent), parent));
            }
            trail.push(point);
            trail.reverse();
            return Some(trail);
        }
        if cells.len() > 1 || space.largest_cost() > 1 || matches!(history.source, Source::Listed(_)) {
            let longest = if cells.len() > 1 { LONGEST_PAIR_TRAIL } else { usize::MAX };
            let states: Vec<State> = iter::once(state).chain(ancestors).take(longest).collect();
            let mut trail = Vec::with_capacity(states.len() * cells.len());
            for state in states.into_iter().rev() {
                trail.extend_from_slice(&space.cells(state));
            }
            return Some(trail);
        }
        // Every move costs 1, so a cell's cost is its place in the trail.
        let length = if pushed_at == 0 { 0 } else { history.taken_cost(pushed_at) as usize + 1 };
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
        let tables = match self.run.take() {
            None => mem::take(&mut self.tables).emptied(),
            Some(Running::Search(run, _)) => run.into_tables(),
            Some(Running::Repeating(search, _)) => search.run.into_tables(),
            Some(Running::Log(_)) => return,
        };
        SPARE_TABLES.with_borrow_mut(|spare| spare.push(tables));
    }
}
