//! The frontiers that need no sorting.

use super::Frontier;
use crate::{
    memory::{AllocResult, Paged, push},
    search::{Cost, Node, State},
};
use std::mem;

/// Breadth-first. Seeded with the goals behind the start, it lets two halves take turns by levels.
#[derive(Default)]
pub struct Queue {
    /// The level that is being taken, reversed. Two stacks are faster than a `VecDeque`.
    level: Vec<State>,
    next_level: Vec<State>,
}

impl Frontier for Queue {
    const MAY_MEET: bool = true;

    #[inline(always)]
    fn admits<N: Node>(&self, old: N, _: N) -> bool {
        !old.is_reached()
    }

    #[inline(always)]
    fn push(&mut self, state: State, _: impl Node, _: Cost) -> AllocResult {
        push(&mut self.next_level, state)
    }

    #[inline(always)]
    fn pop(&mut self) -> AllocResult<Option<State>> {
        if self.level.is_empty() {
            mem::swap(&mut self.level, &mut self.next_level);
            self.level.reverse();
        }
        Ok(self.level.pop())
    }
}

/// Depth-first. A waiting state is pushed again, or the order would not be depth-first.
#[derive(Default)]
pub struct Stack {
    stack: Paged<State>,
    /// One step's pushes. They go on the stack in reverse, so that the first move is followed first.
    siblings: Vec<State>,
}

impl Frontier for Stack {
    const MAY_RENEW: bool = true;

    #[inline(always)]
    fn admits<N: Node>(&self, old: N, _: N) -> bool {
        !old.is_expanded()
    }

    fn push(&mut self, state: State, _: impl Node, _: Cost) -> AllocResult {
        push(&mut self.siblings, state)
    }

    fn pop(&mut self) -> AllocResult<Option<State>> {
        while let Some(state) = self.siblings.pop() {
            self.stack.push(state)?;
        }
        Ok(self.stack.pop())
    }
}

/// Uniform-cost search over small whole costs: a ring with a bucket for each cost near the lowest.
pub struct Buckets {
    /// Their number is a power of two, so that a mask finds a cost's bucket.
    ring: Vec<Vec<State>>,
    lowest: u32,
}

impl Buckets {
    pub fn new(largest_cost: Cost) -> Self {
        let length = (largest_cost as usize + 1).next_power_of_two();
        Self { ring: (0..length).map(|_| Vec::with_capacity(256)).collect(), lowest: 0 }
    }

    #[inline(always)]
    fn bucket(&mut self, cost: u32) -> &mut Vec<State> {
        let mask = self.ring.len() - 1;
        &mut self.ring[cost as usize & mask]
    }
}

impl Frontier for Buckets {
    #[inline(always)]
    fn admits<N: Node>(&self, old: N, new: N) -> bool {
        new > old
    }

    #[inline(always)]
    fn push(&mut self, state: State, node: impl Node, _: Cost) -> AllocResult {
        push(self.bucket(node.whole_cost()), state)
    }

    #[inline(always)]
    fn pop(&mut self) -> AllocResult<Option<State>> {
        Ok(self.bucket(self.lowest).pop().or_else(|| {
            let mut ahead = self.lowest..self.lowest + self.ring.len() as u32;
            self.lowest = ahead.find(|&cost| !self.bucket(cost).is_empty())?;
            // No edge is free, so nothing joins this bucket now: reversed, it pops first in, first out.
            let bucket = self.bucket(self.lowest);
            bucket.reverse();
            bucket.pop()
        }))
    }
}
