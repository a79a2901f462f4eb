//! Any step of a search or of a program's log, looked up and never replayed. "Step k" is the moment after k expansions.
//!
//! The board, the chart, the timeline and the tables all ask a `History`. Only its `Storage` differs: a compact
//! `Record` for a search that takes each state once, and a `StepList` for anything else.

mod frontier;
mod listing;
mod log;
mod record;
pub mod report;
mod scans;
mod step_list;

pub use frontier::FrontierScan;
pub use listing::Listing;
pub use log::{LoggedSteps, PlayedLog};
pub use record::{Record, Recorded};

use crate::{
    grid::{Route, StateSpace},
    js::sent,
    memory::AllocResult,
    puzzles::Info,
    search::{Action, AlgorithmInfo, Cost, Ending, State, Strategy},
};
use macro_rules_attribute::apply;
use scans::Scans;
use std::iter;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Unseen,
    Waiting,
    /// With the step that did it.
    Expanded(u32),
}

/// A way to a state.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arrival {
    /// The step that took the parent, or 0 where there is none.
    pub step: u32,
    pub action: Action,
    pub cost: Cost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub reached: u32,
    pub waiting: u32,
    pub largest: u32,
    /// How often a state that had been expanded was taken again.
    pub repeats: u32,
}

/// One round of IDA*.
#[apply(sent)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Round {
    /// From 1.
    pub number: u32,
    pub bound: f64,
    /// Only on a round's last step, where another follows.
    pub next_bound: Option<f64>,
}

/// How the last step ended a search.
#[apply(sent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Goal,
    Meeting,
    Exhausted,
    /// The steps end, with more left to try.
    Stopped,
}

impl From<Ending> for Finish {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Goal(..) => Self::Goal,
            Ending::Meeting(..) => Self::Meeting,
            Ending::Exhausted => Self::Exhausted,
            Ending::Stopped | Ending::OutOfMemory => Self::Stopped,
        }
    }
}

/// The steps so far. What it says of a state at a step holds within that step's round.
pub trait Storage {
    fn steps(&self) -> u32;

    /// The state that `step`, from 1, expanded. A log's line may name none.
    fn taken(&self, step: u32) -> Option<State>;

    /// The way by which `step` took its state.
    fn way_taken(&self, step: u32) -> Arrival;

    /// The way by which a state waited at `step`, or else had been taken.
    fn arrival(&self, state: State, step: u32) -> Option<Arrival>;

    /// Also whether it has been pushed or taken again after it was expanded.
    fn standing(&self, state: State, step: u32) -> (Status, bool);

    /// The latest step up to `step`, in any round, that pushed or took a state.
    fn last_event(&self, state: State, step: u32) -> Option<u32>;

    /// Shows `visit` each state that `step` moved, with where it was and where it is now.
    fn changes(&self, step: u32, visit: &mut dyn FnMut(State, Status, Status));

    fn counters(&self, step: u32) -> Counters;

    /// For painting: `None` for a state that is reopened, and otherwise its status.
    fn shade(&self, state: State, step: u32) -> Option<Status> {
        Some(self.standing(state, step).0)
    }

    /// The shades of the states `first + offset`. A call through the trait for each would double a picture's cost.
    fn shades(&self, first: State, offsets: &[u32], step: u32, shades: &mut [Option<Status>]) {
        for (shade, offset) in shades.iter_mut().zip(offsets) {
            *shade = self.shade(first + offset, step);
        }
    }

    /// Each round's first step and bound. Most searches have none.
    fn rounds(&self) -> &[(u32, Cost)] {
        &[]
    }

    /// Whether its moves are the puzzle's. A log under its own rules has none that are known.
    fn has_moves(&self) -> bool {
        true
    }

    /// Whether the backward half of a bidirectional search reached it.
    fn is_from_goal(&self, _state: State) -> bool {
        false
    }
}

/// What is being watched: one of our searches, or a program's log.
pub trait Source {
    fn advance(&mut self, steps: u32) -> AllocResult;

    fn history(&self, info: &'static Info) -> History<'_>;

    fn route(&self) -> Option<Route>;
}

#[derive(Clone, Copy, derive_more::Deref)]
pub struct History<'a> {
    #[deref]
    pub storage: &'a dyn Storage,
    pub space: &'a dyn StateSpace,
    pub info: &'static Info,
    /// `None` for a program's log, whose rule is not known.
    pub strategy: Option<Strategy>,
    pub finish: Option<Finish>,
    /// Only for jump point search.
    pub scans: Option<&'a Scans>,
}

/// How many of `rounds` have begun by `step`. Step 0 is in the first.
fn rounds_begun(rounds: &[(u32, Cost)], step: u32) -> usize {
    rounds.partition_point(|round| round.0 <= step.max(1))
}

/// The first step of a later round, or else 0. Earlier events no longer count.
fn floor(rounds: &[(u32, Cost)], step: u32) -> u32 {
    match rounds_begun(rounds, step) {
        0 | 1 => 0,
        begun => rounds[begun - 1].0,
    }
}

impl<'a> History<'a> {
    /// Whether it is of an algorithm of which this holds.
    pub fn is(self, holds: fn(AlgorithmInfo) -> bool) -> bool {
        self.strategy.is_some_and(|strategy| holds(strategy.algorithm.info()))
    }

    /// The goals from which a backward half starts.
    pub fn backward_seeds(self) -> &'a [State] {
        if self.is(|algorithm| algorithm.is_bidirectional) { self.space.goals() } else { &[] }
    }

    pub fn status(self, state: State, step: u32) -> Status {
        self.standing(state, step).0
    }

    pub fn parent(self, arrival: Arrival) -> Option<State> {
        (arrival.step > 0).then(|| self.taken(arrival.step))?
    }

    /// The states from a parent back to the start.
    pub fn ancestors(self, arrival: Arrival) -> impl Iterator<Item = State> {
        let before = move |&step: &u32| (step > 0).then(|| self.way_taken(step).step);
        iter::successors(Some(arrival.step), before)
            .filter(|&step| step > 0)
            .filter_map(move |step| self.taken(step))
    }

    /// As `arrival`, but for the state that `step` took it is the way by which it did. In IDA* that state may still
    /// wait by a cheaper one.
    pub fn way_to(self, state: State, step: u32) -> Option<Arrival> {
        if step > 0 && self.taken(step) == Some(state) {
            Some(self.way_taken(step))
        } else {
            self.arrival(state, step)
        }
    }

    /// Shows `visit` each state that `step` reached for the first time in its round.
    pub fn found(self, step: u32, visit: &mut dyn FnMut(State)) {
        self.changes(step, &mut |state, was, _| _ = (was == Status::Unseen).then(|| visit(state)));
    }

    pub fn round(self, step: u32) -> Option<Round> {
        let rounds = self.rounds();
        let number = rounds_begun(rounds, step);
        let next_bound = rounds.get(number).filter(|next| next.0 == step + 1).map(|next| next.1);
        Some(Round { number: number as u32, bound: rounds[number.checked_sub(1)?].1, next_bound })
    }

    /// How many steps belong to rounds before that of `step`.
    pub fn forgotten(self, step: u32) -> u32 {
        floor(self.rounds(), step).saturating_sub(1)
    }

    /// Whether `step`, from 1, starts with every state unseen.
    pub fn starts_afresh(self, step: u32) -> bool {
        floor(self.rounds(), step) == step
    }

    /// The steps from the round of `step` up to `until` that pushed or took a state, the latest first.
    fn events(self, state: State, step: u32, until: u32) -> impl Iterator<Item = u32> {
        let floor = floor(self.rounds(), step);
        let earlier = move |later: &u32| self.last_event(state, later.checked_sub(1)?);
        iter::successors(self.last_event(state, until), earlier).take_while(move |&at| at >= floor)
    }

    /// The steps up to `until`, from the round of `step` on, that took a state, the latest first.
    pub fn takes(self, state: State, step: u32, until: u32) -> impl Iterator<Item = u32> {
        self.events(state, step, until).filter(move |&at| at > 0 && self.taken(at) == Some(state))
    }

    /// The step that first reaches a state in the round of `step`, or else in a later one.
    pub fn first_reached(self, state: State, step: u32) -> Option<u32> {
        self.events(state, step, self.steps()).last()
    }

    /// The step that last took a state by `step` in its round, or else the next that does.
    pub fn expanded_at(self, state: State, step: u32) -> Option<u32> {
        match self.status(state, step) {
            Status::Expanded(at) => Some(at),
            _ if step > 0 && self.taken(step) == Some(state) => Some(step),
            _ => self.takes(state, step, self.steps()).take_while(|&at| at > step).last(),
        }
    }
}
