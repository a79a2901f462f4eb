//! How far a search has come, and the way back from each state that it reached.

use super::{Action, Cost, Edge, State};
use crate::{
    error::Error,
    memory::{AllocResult, OutOfMemory, grow},
};
use std::iter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Goal(State, Cost),
    /// The halves of a bidirectional search touch at these states, the start's first.
    Meeting([State; 2], Cost),
    Exhausted,
    /// It has done as many steps as it may.
    Stopped,
    /// The frontier or the record could not grow. Nothing else that the search holds can be trusted.
    OutOfMemory,
}

/// What a search writes down beside its costs.
pub trait Recorder: Default + Send + 'static {
    /// Whether its tables can serve another search without being cleared.
    const IS_REUSABLE: bool = false;

    /// Makes its tables `length` long, with room for `states`.
    fn grow(&mut self, length: usize, states: usize) -> AllocResult;

    fn seed(&mut self, state: State);

    /// `step` counts from 1. `again` tells that the state was reached before.
    fn reach(&mut self, step: u32, from: State, edge: Edge, again: bool) -> AllocResult;

    #[inline(always)]
    fn finish_step(&mut self, _state: State, _waiting: u32) {}

    fn parent(&self, state: State) -> Option<(State, Action)>;
}

/// A move and a number in one word: a parent, or the step that took it. Never zero.
#[derive(Clone, Copy)]
pub struct Link(pub u32);

impl Link {
    /// Room for 1 + any action, and for `SEED`.
    const ACTION_BITS: u32 = 5;
    pub const SEED: Self = Self((1 << Self::ACTION_BITS) - 1);

    #[inline(always)]
    pub fn new(number: u32, action: Action) -> Self {
        Self(number << Self::ACTION_BITS | (u32::from(action) + 1))
    }

    #[inline(always)]
    pub fn number(self) -> u32 {
        self.0 >> Self::ACTION_BITS
    }

    /// `None` where the search started.
    #[inline(always)]
    pub fn action(self) -> Option<Action> {
        let action = (self.0 & Self::SEED.0).wrapping_sub(1);
        (action < 16).then_some(action as Action)
    }
}

/// Enough for a route.
#[derive(Default)]
pub struct Parents(Vec<u32>);

impl Recorder for Parents {
    const IS_REUSABLE: bool = true;

    fn grow(&mut self, length: usize, states: usize) -> AllocResult {
        grow(&mut self.0, length, states)
    }

    fn seed(&mut self, state: State) {
        self.0[state as usize] = Link::SEED.0;
    }

    #[inline(always)]
    fn reach(&mut self, _: u32, from: State, edge: Edge, _: bool) -> AllocResult {
        self.0[edge.to as usize] = Link::new(from, edge.action).0;
        Ok(())
    }

    #[inline(always)]
    fn parent(&self, state: State) -> Option<(State, Action)> {
        let link = Link(self.0[state as usize]);
        Some((link.number(), link.action()?))
    }
}

#[derive(Default)]
pub struct Progress<R> {
    pub expanded: u32,
    pub ending: Option<Ending>,
    pub recorder: R,
}

impl<R: Recorder> Progress<R> {
    pub fn had_memory(&self) -> AllocResult {
        if self.ending == Some(Ending::OutOfMemory) { Err(OutOfMemory) } else { Ok(()) }
    }

    /// The cost of the route, if it has found one. It fails where the search ended before it had an answer.
    pub fn cost(&self) -> Result<Option<Cost>, Error> {
        match self.ending {
            Some(Ending::Goal(_, cost) | Ending::Meeting(_, cost)) => Ok(Some(cost)),
            Some(Ending::Stopped) => Err(Error::limit(match self.expanded {
                super::MOST_STEPS => "the search stopped at its limit of 2 million steps".into(),
                steps => format!("the search stopped at its limit of {steps} steps"),
            })),
            Some(Ending::OutOfMemory) => Err(OutOfMemory.into()),
            Some(Ending::Exhausted) | None => Ok(None),
        }
    }

    /// The states of the route, the start first. There are none without a route.
    pub fn path(&self) -> Vec<State> {
        let back_from = |end| iter::successors(end, |&state| Some(self.recorder.parent(state)?.0));
        let (near, far) = match self.ending {
            Some(Ending::Goal(goal, _)) => (Some(goal), None),
            Some(Ending::Meeting([near, far], _)) => (Some(near), Some(far)),
            _ => (None, None),
        };
        let mut path: Vec<State> = back_from(near).collect();
        path.reverse();
        path.extend(back_from(far));
        path
    }
}
