//! One search of a log, replayed by the rules.
//!
//! Right programs take states in many orders, and some twice, so no order is asked for. A line must only follow
//! from an earlier one by a legal move. One that does not is a step all the same, and later lines may follow
//! from it, so that one fault counts once.

use super::{
    follow::{Pick, Reach},
    layout::Layout,
    log::Entry,
    sparse::Sparse,
};
use crate::{
    grid::{StateCells, StateSpace, edges},
    memory::{AllocResult, push},
    search::{Cost, State},
};
use std::iter::successors;

/// Stands for cells that are no state.
const NO_STATE: State = State::MAX;

/// A line's cost is looked for among so many of the latest offers, or a log could take quadratic time.
const MOST_OFFERS: usize = 256;

/// What a line says in one pick's terms, and how that fits. Steps and offers are numbered from 1, and 0 stands for none.
#[derive(Clone, Copy)]
pub struct Step {
    /// 0 for a step that no line takes.
    pub line: u32,
    pub cells: StateCells,
    pub state: State,
    /// The exact one that the line's is rounded from.
    pub cost: Cost,
    pub parent: u32,
    pub grade: Grade,
    /// It belongs to the backward half of a search from both ends.
    pub is_backward: bool,
    /// Another pick took the same line, so a second such line is due.
    pub awaits_twin: bool,
}

impl Step {
    fn new(line: u32, cells: StateCells, state: State, cost: Cost, parent: u32) -> Self {
        Self {
            line,
            cells,
            state,
            cost,
            parent,
            grade: Grade::Illegal,
            is_backward: false,
            awaits_twin: false,
        }
    }
}

/// A legal move from a step to some state.
#[derive(Clone, Copy)]
struct Offer {
    cost: Cost,
    from: u32,
    /// The one before it to the same state.
    earlier: u32,
}

/// How a line fits those before it, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Illegal,
    /// The state was taken before at no higher cost.
    Stale,
    /// So it was, and a move gives the line's cost.
    StaleOffer,
    Fresh,
}

/// The places in a state's row.
const LATEST: usize = 0;
const CHEAPEST: usize = 1;
const TAKEN: usize = 2;

pub struct Replay<'a> {
    pub space: &'a dyn StateSpace,
    pub pick: &'a Pick,
    pub layout: Layout<'a>,
    /// How far the log's rounding may move a cost.
    rounding: Cost,
    /// Once all its lines are taken.
    pub reach: Reach,
    /// Where the search begins, which should be the start.
    pub root: State,
    pub steps: Vec<Step>,
    /// The first illegal step, and the cheapest way to its state at that time.
    pub fault: Option<(u32, Option<Step>)>,
    /// The cheapest step to a goal. Where two halves meet it is the step to that state, with the one after it.
    pub arrival: Option<(Step, u32)>,
    /// How many steps take a state that was taken before.
    pub repeats: usize,
    offers: Vec<Offer>,
    /// By state and half: its latest offer, its cheapest offer, and its cheapest step.
    known: Sparse<[u32; 3]>,
    may_go_backward: bool,
    has_gone_backward: bool,
}

impl<'a> Replay<'a> {
    /// One of `openings` should be the start.
    pub fn new(pick: &'a Pick, layout: Layout<'a>, openings: &[Entry]) -> AllocResult<Self> {
        let (space, may_go_backward) = (&*pick.space, layout.puzzle.info().has_unit_costs);
        let mut states =
            openings.iter().map(|entry| space.state_at(&layout.cells(entry)).unwrap_or(NO_STATE));
        let root = states.clone().find(|&state| state == space.start()).or(states.next()).unwrap_or(NO_STATE);
        let mut replay = Self {
            space,
            pick,
            layout,
            rounding: layout.rounding(),
            repeats: 0,
            reach: Reach::Unfinished,
            root,
            steps: Vec::new(),
            fault: None,
            arrival: None,
            offers: Vec::new(),
            known: Sparse::new(space.state_count() << usize::from(may_go_backward))?,
            may_go_backward,
            has_gone_backward: false,
        };
        if root != NO_STATE {
            replay.offer(root, false, 0.0, 0)?;
        }
        Ok(replay)
    }

    pub fn step(&self, number: u32) -> Option<&Step> {
        self.steps.get((number as usize).wrapping_sub(1))
    }

    fn offer_at(&self, number: u32) -> Option<Offer> {
        self.offers.get((number as usize).wrapping_sub(1)).copied()
    }

    fn key(&self, state: State, is_backward: bool) -> u32 {
        if is_backward { state + self.space.state_count() as u32 } else { state }
    }

    fn row(&self, state: State, is_backward: bool) -> [u32; 3] {
        if state == NO_STATE { [0; 3] } else { self.known.get(self.key(state, is_backward)) }
    }

    /// The cheapest step to a state that the rules offer.
    pub fn offered(&self, state: State, is_backward: bool) -> Option<Step> {
        let Offer { cost, from, .. } = self.offer_at(self.row(state, is_backward)[CHEAPEST])?;
        Some(Step::new(0, self.space.cells(state), state, cost, from))
    }

    /// The cheapest forward step that took a state.
    pub fn taken(&self, state: State) -> Option<&Step> {
        self.step(self.row(state, false)[TAKEN])
    }

    /// Whether a printed cost stands for an exact one. A program's floats may have only six digits.
    pub fn is_near(&self, printed: Cost, exact: Cost) -> bool {
        printed == exact || self.rounding > 0.0 && (printed - exact).abs() <= self.rounding + exact * 1e-5
    }

    pub fn fit(&self, entry: &Entry) -> Step {
        let cells = self.layout.cells(entry);
        let state = self.space.state_at(&cells).unwrap_or(NO_STATE);
        let claim = Step::new(entry.line, cells, state, self.layout.cost(entry), 0);
        let forward = self.fit_in_half(claim, false);
        if forward.grade == Grade::Fresh || !self.may_go_backward || state == NO_STATE {
            return forward;
        } else if claim.cost == 0.0 && state != self.root && self.space.is_goal(state) {
            return Step { grade: Grade::Fresh, is_backward: true, ..claim };
        }
        let backward = self.fit_in_half(claim, true);
        let is_only_offer = forward.grade == Grade::Illegal && forward.parent == 0 && backward.parent > 0;
        if backward.grade > forward.grade || is_only_offer { backward } else { forward }
    }

    fn fit_in_half(&self, claim: Step, is_backward: bool) -> Step {
        let row = self.row(claim.state, is_backward);
        let cheapest = self.offer_at(row[CHEAPEST]);
        let has_cost = |offer: &Offer| self.is_near(claim.cost, offer.cost);
        let latest = || successors(self.offer_at(row[LATEST]), |offer| self.offer_at(offer.earlier));
        let exact = cheapest.filter(has_cost).or_else(|| latest().take(MOST_OFFERS).find(has_cost));
        let cost = exact.map_or(claim.cost, |offer| offer.cost);
        let is_stale = self.step(row[TAKEN]).is_some_and(|step| step.cost <= cost);
        let grade = match (exact.is_some(), is_stale) {
            (false, false) => Grade::Illegal,
            (false, true) => Grade::Stale,
            (true, true) => Grade::StaleOffer,
            (true, false) => Grade::Fresh,
        };
        Step { grade, cost, parent: exact.or(cheapest).map_or(0, |offer| offer.from), is_backward, ..claim }
    }

    /// Whether this is the second of two like lines, of which the first was taken for both picks.
    pub fn meets_twin(&mut self, claim: &Step) -> bool {
        let taken = self.row(claim.state, false)[TAKEN];
        let step = self.steps.get_mut((taken as usize).wrapping_sub(1));
        step.is_some_and(|step| step.cost == claim.cost && std::mem::take(&mut step.awaits_twin))
    }

    pub fn take(&mut self, step: Step) -> AllocResult {
        let Step { state, cost, grade, is_backward, .. } = step;
        let before = self.step(self.row(state, is_backward)[TAKEN]).map(|step| step.cost);
        self.repeats += usize::from(before.is_some());
        push(&mut self.steps, step)?;
        let number = self.steps.len() as u32;
        let mut true_cost = None;
        if grade == Grade::Illegal {
            self.fault.get_or_insert((number, self.offered(state, false)));
            true_cost = self.offered(state, is_backward).map(|offer| offer.cost);
        }
        if state == NO_STATE || grade == Grade::Stale || before == Some(cost) {
            return Ok(());
        }
        self.has_gone_backward |= is_backward;
        if before.is_none_or(|before| cost < before) {
            self.known.get_mut(self.key(state, is_backward))?[TAKEN] = number;
            if !is_backward && self.space.is_goal(state) {
                self.arrive(step, 0);
            }
        }
        for edge in edges(self.space, state) {
            // Only the printing may be wrong, and the program go on from the true cost.
            for cost in [cost].into_iter().chain(true_cost) {
                self.offer(edge.to, is_backward, cost + edge.cost, number)?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, state: State, is_backward: bool, cost: Cost, from: u32) -> AllocResult {
        let row = self.known.get_mut(self.key(state, is_backward))?;
        push(&mut self.offers, Offer { cost, from, earlier: row[LATEST] })?;
        row[LATEST] = self.offers.len() as u32;
        if row[CHEAPEST] > 0 && self.offers[row[CHEAPEST] as usize - 1].cost <= cost {
            return Ok(());
        }
        row[CHEAPEST] = row[LATEST];
        // A program may stop as it finds the goal, and never take it.
        if !is_backward && self.space.is_goal(state) {
            self.arrive(Step::new(0, self.space.cells(state), state, cost, from), 0);
        } else if self.has_gone_backward
            && let (Some(there), Some(back)) = (self.offered(state, false), self.offered(state, true))
        {
            self.arrive(Step { cost: there.cost + back.cost, ..there }, back.parent);
        }
        Ok(())
    }

    /// A goal that a line takes is the program's answer, whatever else it has seen.
    fn arrive(&mut self, new: Step, onward: u32) {
        if self.arrival.is_none_or(|(old, _)| (new.line == 0, new.cost) < (old.line == 0, old.cost)) {
            self.arrival = Some((new, onward));
        }
    }

    pub fn is_misstarted(&self) -> bool {
        self.root != self.space.start()
    }

    /// Whether a search would stop here.
    pub fn has_ended(&self) -> bool {
        let is_at_goal = |step: &Step| step.state != NO_STATE && self.space.is_goal(step.state);
        let is_waiting = |row: &[u32; 3]| row[LATEST] > 0 && row[TAKEN] == 0;
        self.steps.last().is_some_and(is_at_goal) || !self.known.rows.iter().any(is_waiting)
    }
}
