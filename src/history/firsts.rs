//! When each state was first reached, taken and reopened, side by side. A picture of millions of states cannot
//! follow each one's events through memory within a frame.

use super::Status;
use crate::{
    memory::{Reserved, with_room},
    search::{MOST_STEPS, State},
};

const BITS: u32 = 21;
const NEVER: u32 = (1 << BITS) - 1;
const _: () = assert!(MOST_STEPS < NEVER);

#[derive(Clone, Copy)]
pub enum First {
    Reached,
    Taken,
    Reopened,
}

/// Per state, a step for each `First`. It grows as states are reached, which spreads the work of filling it.
pub struct Firsts(Vec<u64>);

impl Firsts {
    pub fn new(states: usize) -> Reserved<Self> {
        with_room(states).map(Self)
    }

    #[inline(always)]
    fn step(&self, state: State, first: First) -> u32 {
        self.0.get(state as usize).map_or(NEVER, |steps| (steps >> (BITS * first as u32)) as u32 & NEVER)
    }

    /// Only the first call for a state counts.
    pub fn note(&mut self, state: State, first: First, step: u32) {
        self.0.resize(self.0.len().max(state as usize + 1), u64::MAX);
        if self.step(state, first) == NEVER {
            self.0[state as usize] ^= u64::from(NEVER ^ step) << (BITS * first as u32);
        }
    }

    /// `None` for a state that has been reopened by `step`.
    #[inline(always)]
    pub fn status(&self, state: State, step: u32) -> Option<Status> {
        let by_then = |first| Some(self.step(state, first)).filter(|&at| at <= step);
        let untaken = if by_then(First::Reached).is_some() { Status::Waiting } else { Status::Unseen };
        by_then(First::Reopened).is_none().then(|| by_then(First::Taken).map_or(untaken, Status::Expanded))
    }
}
