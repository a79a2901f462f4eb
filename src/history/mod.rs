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
pub use report::Inspection;

use crate::{
    grid::{Route, StateSpace},
    js::sent,
    memory::AllocResult,
    puzzles::{Info, Run},
    search::{Action, AlgorithmInfo, Cost, Ending, Recorder, State, Strategy},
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

impl Arrival {
    /// The move from the parent, where there is one.
    fn last_move(self) -> Option<Action> {
        (self.step > 0).then_some(self.action)
    }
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

    /// For painting the states `first + offset`: `None` for one that is reopened, and otherwise its status. A call
    /// through the trait for each would double a picture's cost.
    fn shades(&self, first: State, offsets: &[u32], step: u32, shades: &mut [Option<Status>]);

    /// Each round's first step and bound. Most searches have none.
    fn rounds(&self) -> &[(u32, Cost)] {
        &[]
    }

    /// Whether the backward half of a bidirectional search reached it.
    fn is_from_goal(&self, _state: State) -> bool {
        false
    }
}

/// What is being watched: one of our searches, or a program's log.
pub trait Source {
    /// Gives the route, once it has ended with one.
    fn advance(&mut self, steps: u32) -> AllocResult<Option<Route>>;

    fn history(&self, info: &'static Info) -> History<'_>;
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

/// A history with one of its steps.
pub type Moment<'a> = (History<'a>, u32);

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
    fn of_search<R: Recorder>(
        run: &'a dyn Run<R>,
        storage: &'a dyn Storage,
        info: &'static Info,
        strategy: Strategy,
    ) -> Self {
        let finish = run.progress().ending.map(|ending| match ending {
            Ending::Goal(..) => Finish::Goal,
            Ending::Meeting(..) => Finish::Meeting,
            Ending::Exhausted => Finish::Exhausted,
            Ending::Stopped | Ending::OutOfMemory => Finish::Stopped,
        });
        Self { storage, space: run.space(), info, strategy: Some(strategy), finish, scans: None }
    }

    /// Whether its moves are the puzzle's. In a log under its own rules none are known, and no start waits.
    pub fn has_moves(self) -> bool {
        self.strategy.is_some() || self.counters(0).waiting > 0
    }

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
        iter::successors(Some(arrival.step), move |&step| (step > 0).then(|| self.way_taken(step).step))
            .filter_map(move |step| (step > 0).then(|| self.taken(step))?)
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
        !self.rounds().is_empty() && floor(self.rounds(), step) == step
    }

    /// The steps from the round of `step` on that pushed or took a state, the latest first.
    fn events(self, state: State, step: u32) -> impl Iterator<Item = u32> {
        let floor = floor(self.rounds(), step);
        let earlier = move |later: &u32| self.last_event(state, later.checked_sub(1)?);
        iter::successors(self.last_event(state, self.steps()), earlier).take_while(move |&at| at >= floor)
    }

    /// The step that last took a state by `step` in its round, or else the next that does.
    fn expanded_at(self, state: State, step: u32) -> Option<u32> {
        let takes = |&at: &u32| at > 0 && self.taken(at) == Some(state);
        match self.status(state, step) {
            Status::Expanded(at) => Some(at),
            _ => self.events(state, step).take_while(|&at| at >= step).filter(takes).last(),
        }
    }
}
