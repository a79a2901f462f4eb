//! The frontiers. An algorithm is no more than which states may join one, and which leaves next.

use super::{Algorithm, Cost, State, mark::Mark, paged::Paged};
use std::{
    cmp::Reverse,
    collections::{BinaryHeap, VecDeque},
    mem,
};

pub trait Frontier {
    const USES_ESTIMATE: bool = false;
    const FROM_BOTH_ENDS: bool = false;

    /// Whether a state marked `old` joins the frontier with the mark `new`.
    #[inline(always)]
    fn admits(&self, old: Mark, _new: Mark) -> bool {
        !old.is_reached()
    }

    fn push(&mut self, state: State, cost: Cost, estimate: Cost);

    /// The next entry. A state that was pushed twice leaves twice.
    fn pop(&mut self) -> Option<State>;
}

pub enum AnyFrontier {
    Oldest(Oldest<false>),
    BothEnds(Oldest<true>),
    Newest(Newest),
    Cheapest(Cheapest),
    Promising(Promising),
    Nearest(Nearest),
}

impl AnyFrontier {
    /// Dijkstra with the classic slip: the first cost found for a state is kept.
    pub fn closing_too_early() -> Self {
        Self::Cheapest(Cheapest { ring: Ring::new(), lowers_costs: false })
    }
}

impl From<Algorithm> for AnyFrontier {
    fn from(algorithm: Algorithm) -> Self {
        match algorithm {
            Algorithm::Bfs => Self::Oldest(Oldest::default()),
            Algorithm::Bidirectional => Self::BothEnds(Oldest::default()),
            Algorithm::Dfs => Self::Newest(Newest::default()),
            Algorithm::Dijkstra => Self::Cheapest(Cheapest { ring: Ring::new(), lowers_costs: true }),
            Algorithm::AStar => {
                Self::Promising(Promising { later: Ring::new(), now: Nearest::default(), started: false })
            }
            Algorithm::Greedy => Self::Nearest(Nearest::default()),
        }
    }
}

/// BFS. Seeded with the goals behind the start, the same queue lets two halves take turns by levels.
#[derive(Default)]
pub struct Oldest<const BOTH_ENDS: bool>(VecDeque<State>);

impl<const BOTH_ENDS: bool> Frontier for Oldest<BOTH_ENDS> {
    const FROM_BOTH_ENDS: bool = BOTH_ENDS;

    #[inline(always)]
    fn push(&mut self, state: State, _: Cost, _: Cost) {
        self.0.push_back(state);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<State> {
        self.0.pop_front()
    }
}

/// DFS. A waiting state is pushed again, or the order would not be depth-first.
#[derive(Default)]
pub struct Newest {
    stack: Paged<State>,
    /// One step's pushes. They go on the stack in reverse, so that the first move is followed first.
    siblings: Vec<State>,
}

impl Frontier for Newest {
    #[inline(always)]
    fn admits(&self, old: Mark, _: Mark) -> bool {
        !old.is_expanded()
    }

    fn push(&mut self, state: State, _: Cost, _: Cost) {
        self.siblings.push(state);
    }

    fn pop(&mut self) -> Option<State> {
        while let Some(state) = self.siblings.pop() {
            self.stack.push(state);
        }
        self.stack.pop()
    }
}

/// More than one edge can add to a priority: 11 for a move, or 5 and twice 11 with the estimate.
const RING: usize = 32;

/// A bucket for each priority near the lowest.
struct Ring<T> {
    buckets: Vec<Vec<T>>,
    lowest: Cost,
}

impl<T> Ring<T> {
    fn new() -> Self {
        Self { buckets: (0..RING).map(|_| Vec::with_capacity(128)).collect(), lowest: 0 }
    }

    #[inline(always)]
    fn bucket(&mut self, priority: Cost) -> &mut Vec<T> {
        debug_assert!(((priority - self.lowest) as usize) < RING);
        &mut self.buckets[priority as usize % RING]
    }

    /// Moves on to the next bucket that holds something.
    fn turn(&mut self) -> Option<&mut Vec<T>> {
        let mut ahead = self.lowest..self.lowest + RING as Cost;
        self.lowest = ahead.find(|&priority| !self.buckets[priority as usize % RING].is_empty())?;
        Some(self.bucket(self.lowest))
    }
}

/// Dijkstra.
pub struct Cheapest {
    ring: Ring<State>,
    lowers_costs: bool,
}

impl Frontier for Cheapest {
    #[inline(always)]
    fn admits(&self, old: Mark, new: Mark) -> bool {
        new.is_cheaper_than(old) && (self.lowers_costs || !old.is_reached())
    }

    #[inline(always)]
    fn push(&mut self, state: State, cost: Cost, _: Cost) {
        self.ring.bucket(cost).push(state);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<State> {
        self.ring.bucket(self.ring.lowest).pop().or_else(|| {
            // No edge is free, so nothing joins this bucket now: reversed, it pops first in, first out.
            let bucket = self.ring.turn()?;
            bucket.reverse();
            bucket.pop()
        })
    }
}

/// Greedy best-first: a queue for each estimate.
#[derive(Default)]
pub struct Nearest {
    queues: Vec<VecDeque<State>>,
    in_use: BinaryHeap<Reverse<Cost>>,
}

impl Frontier for Nearest {
    const USES_ESTIMATE: bool = true;

    fn push(&mut self, state: State, _: Cost, estimate: Cost) {
        if self.queues.len() <= estimate as usize {
            self.queues.resize(estimate as usize + 1, VecDeque::new());
        }
        let queue = &mut self.queues[estimate as usize];
        if queue.is_empty() {
            self.in_use.push(Reverse(estimate));
        }
        queue.push_back(state);
    }

    fn pop(&mut self) -> Option<State> {
        let queue = &mut self.queues[self.in_use.peek()?.0 as usize];
        let state = queue.pop_front();
        if queue.is_empty() {
            self.in_use.pop();
        }
        state
    }
}

/// A*. Among equal sums, the larger cost so far is the smaller estimate.
pub struct Promising {
    later: Ring<(State, Cost)>,
    /// The states whose sum is the lowest.
    now: Nearest,
    started: bool,
}

impl Frontier for Promising {
    const USES_ESTIMATE: bool = true;

    #[inline(always)]
    fn admits(&self, old: Mark, new: Mark) -> bool {
        new.is_cheaper_than(old)
    }

    #[inline(always)]
    fn push(&mut self, state: State, cost: Cost, estimate: Cost) {
        if !mem::replace(&mut self.started, true) {
            self.later.lowest = cost + estimate;
        }
        if cost + estimate == self.later.lowest {
            self.now.push(state, cost, estimate);
        } else {
            self.later.bucket(cost + estimate).push((state, estimate));
        }
    }

    fn pop(&mut self) -> Option<State> {
        self.now.pop().or_else(|| {
            for (state, estimate) in mem::take(self.later.turn()?) {
                self.now.push(state, 0, estimate);
            }
            self.now.pop()
        })
    }
}
