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

/// Stands for cells that are no state.
const NO_STATE: State = State::MAX;

/// A line's cost is looked for among so many of the latest offers, or a log could take quadratic time.
const MOST_OFFERS: usize = 256;

/// What a line says, in one pick's terms.
#[derive(Clone, Copy)]
pub struct Claim {
    pub line: u32,
    pub cells: StateCells,
    pub state: State,
    pub cost: Cost,
}

/// Steps and offers are numbered from 1, and 0 stands for none.
#[derive(Clone, Copy)]
pub struct Step {
    pub claim: Claim,
    pub parent: u32,
    /// It belongs to the backward half of a search from both ends.
    pub is_backward: bool,
    /// Another pick took the same line, so a second such line is due.
    pub awaits_twin: bool,
}

/// A legal move from a step to some state.
#[derive(Clone, Copy)]
pub struct Offer {
    pub cost: Cost,
    pub from: u32,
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

#[derive(Clone, Copy)]
pub struct Fit {
    pub grade: Grade,
    /// With the exact cost that the line's is rounded from.
    pub claim: Claim,
    parent: u32,
    is_backward: bool,
}

/// The first illegal step, and the cheapest move to its state at that time.
#[derive(Clone, Copy)]
pub struct Fault {
    pub step: u32,
    pub offered: Option<Offer>,
}

/// The cheapest way to a goal that a log has found.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub state: State,
    pub cost: Cost,
    /// The step before the state.
    pub from: u32,
    /// The step after it, where two halves meet there.
    pub onward: u32,
    /// The line that takes the goal, or 0.
    pub line: u32,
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
    pub fault: Option<Fault>,
    /// The illegal steps after the first step.
    pub fault_count: usize,
    pub arrival: Option<Arrival>,
    /// How many states were offered and not taken.
    waiting: usize,
    /// How many steps take a state that was taken before.
    pub repeats: usize,
    offers: Vec<Offer>,
    /// By state and half: its latest offer, its cheapest offer, and its cheapest step.
    known: Sparse<[u32; 3]>,
    state_count: u32,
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
            fault_count: 0,
            arrival: None,
            waiting: 0,
            offers: Vec::new(),
            known: Sparse::new(space.state_count() << usize::from(may_go_backward))?,
            state_count: space.state_count() as u32,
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
        state + u32::from(is_backward) * self.state_count
    }

    /// The cheapest move to a state.
    pub fn offered(&self, state: State, is_backward: bool) -> Option<Offer> {
        (state != NO_STATE).then(|| self.offer_at(self.known.get(self.key(state, is_backward))[CHEAPEST]))?
    }

    /// The cheapest forward step that took a state.
    pub fn taken(&self, state: State) -> Option<&Step> {
        self.step(self.known.get(state)[TAKEN])
    }

    /// Whether a printed cost stands for an exact one. A program's floats may have only six digits.
    pub fn is_near(&self, printed: Cost, exact: Cost) -> bool {
        printed == exact || self.rounding > 0.0 && (printed - exact).abs() <= self.rounding + exact * 1e-5
    }

    pub fn fit(&self, entry: &Entry) -> Fit {
        let cells = self.layout.cells(entry);
        let state = self.space.state_at(&cells).unwrap_or(NO_STATE);
        let claim = Claim { line: entry.line, cells, state, cost: self.layout.cost(entry) };
        if state == NO_STATE {
            return Fit { grade: Grade::Illegal, claim, parent: 0, is_backward: false };
        }
        let forward = self.fit_in_half(claim, false);
        if forward.grade == Grade::Fresh || !self.may_go_backward {
            return forward;
        } else if claim.cost == 0.0 && state != self.root && self.space.is_goal(state) {
            return Fit { grade: Grade::Fresh, claim, parent: 0, is_backward: true };
        }
        let backward = self.fit_in_half(claim, true);
        let is_only_offer = forward.grade == Grade::Illegal && forward.parent == 0 && backward.parent > 0;
        if backward.grade > forward.grade || is_only_offer { backward } else { forward }
    }

    fn fit_in_half(&self, claim: Claim, is_backward: bool) -> Fit {
        let row = self.known.get(self.key(claim.state, is_backward));
        let cheapest = self.offer_at(row[CHEAPEST]);
        let has_cost = |offer: &Offer| self.is_near(claim.cost, offer.cost);
        let exact = cheapest.filter(has_cost).or_else(|| {
            let latest = self.offer_at(row[LATEST]);
            std::iter::successors(latest, |offer| self.offer_at(offer.earlier))
                .take(MOST_OFFERS)
                .find(has_cost)
        });
        let cost = exact.map_or(claim.cost, |offer| offer.cost);
        let is_stale = self.step(row[TAKEN]).is_some_and(|step| step.claim.cost <= cost);
        let grade = match (exact.is_some(), is_stale) {
            (false, false) => Grade::Illegal,
            (false, true) => Grade::Stale,
            (true, true) => Grade::StaleOffer,
            (true, false) => Grade::Fresh,
        };
        let parent = exact.or(cheapest).map_or(0, |offer| offer.from);
        Fit { grade, claim: Claim { cost, ..claim }, parent, is_backward }
    }

    /// Whether this is the second of two like lines, of which the first was taken for both picks.
    pub fn meets_twin(&mut self, claim: &Claim) -> bool {
        let taken = if claim.state == NO_STATE { 0 } else { self.known.get(claim.state)[TAKEN] };
        let step = self.steps.get_mut((taken as usize).wrapping_sub(1));
        step.is_some_and(|step| step.claim.cost == claim.cost && std::mem::take(&mut step.awaits_twin))
    }

    pub fn take(&mut self, fit: Fit, awaits_twin: bool) -> AllocResult {
        let Fit { grade, claim, parent, is_backward } = fit;
        let Claim { state, cost, line, .. } = claim;
        self.repeats +=
            usize::from(state != NO_STATE && self.known.get(self.key(state, is_backward))[TAKEN] > 0);
        push(&mut self.steps, Step { claim, parent, is_backward, awaits_twin })?;
        let number = self.steps.len() as u32;
        let mut true_cost = None;
        if grade == Grade::Illegal {
            self.fault.get_or_insert(Fault { step: number, offered: self.offered(state, false) });
            self.fault_count += usize::from(number > 1);
            true_cost = self.offered(state, is_backward).map(|offer| offer.cost);
        }
        if state == NO_STATE || grade == Grade::Stale {
            return Ok(());
        }
        self.has_gone_backward |= is_backward;
        let key = self.key(state, is_backward);
        let row = self.known.get(key);
        let before = self.step(row[TAKEN]).map(|step| step.claim.cost);
        if before == Some(cost) {
            return Ok(());
        }
        if before.is_none_or(|before| cost < before) {
            self.waiting -= usize::from(before.is_none() && row[LATEST] > 0);
            self.known.get_mut(key)?[TAKEN] = number;
            if !is_backward && self.space.is_goal(state) {
                self.arrive(Arrival { state, cost, from: parent, onward: 0, line });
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
        self.waiting += usize::from(row[LATEST] == 0 && row[TAKEN] == 0);
        row[LATEST] = self.offers.len() as u32;
        if row[CHEAPEST] > 0 && self.offers[row[CHEAPEST] as usize - 1].cost <= cost {
            return Ok(());
        }
        row[CHEAPEST] = row[LATEST];
        // A program may stop as it finds the goal, and never take it.
        if !is_backward && self.space.is_goal(state) {
            self.arrive(Arrival { state, cost, from, onward: 0, line: 0 });
        } else if self.has_gone_backward
            && let (Some(there), Some(back)) = (self.offered(state, false), self.offered(state, true))
        {
            let cost = there.cost + back.cost;
            self.arrive(Arrival { state, cost, from: there.from, onward: back.from, line: 0 });
        }
        Ok(())
    }

    /// A goal that a line takes is the program's answer, whatever else it has seen.
    fn arrive(&mut self, new: Arrival) {
        if self.arrival.is_none_or(|old| (new.line == 0, new.cost) < (old.line == 0, old.cost)) {
            self.arrival = Some(new);
        }
    }

    pub fn is_misstarted(&self) -> bool {
        self.root != self.space.start()
    }

    /// Whether a search would stop here.
    pub fn has_ended(&self) -> bool {
        let is_at_goal = |step: &Step| step.claim.state != NO_STATE && self.space.is_goal(step.claim.state);
        self.waiting == 0 || self.steps.last().is_some_and(is_at_goal)
    }
}
