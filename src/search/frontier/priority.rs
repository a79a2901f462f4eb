//! The frontier of every best-first search: a calendar queue.
//!
//! An entry goes unsorted into a bucket by its priority, and a bucket is sorted once, when its turn comes. The few
//! entries that fit no bucket go to a heap, so the order is exact whatever the priorities are.

use super::Frontier;
use crate::{
    memory::{AllocResult, push, push_heap},
    search::{Cost, Node, Recorder, State, Strategy, Ties, known::Known, strategy::Ranking},
};
use std::{cmp::Reverse, collections::BinaryHeap, mem};

const BUCKETS: u64 = u64::BITS as u64;

/// The least leaves first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    rank: [u64; 2],
    turn: u32,
    state: State,
}

pub struct PriorityQueue {
    ranking: Ranking,
    is_newest_first: bool,
    uses_estimate: bool,
    counts_cost: bool,
    reopens: bool,
    pushes: u32,
    buckets_per_priority: f64,
    /// The number of the bucket that is being taken, and its entries, the next one last.
    current: u64,
    sorted: Vec<Entry>,
    /// The buckets after it, and a bit for each that holds something.
    ring: Vec<Vec<Entry>>,
    filled: u64,
    heap: BinaryHeap<Reverse<Entry>>,
}

impl PriorityQueue {
    pub fn new(strategy: Strategy, largest_cost: Cost) -> Self {
        let algorithm = strategy.algorithm.info();
        // The ring spans what one move can add to a priority.
        let rise = strategy.ranking().priority(largest_cost, largest_cost);
        Self {
            ranking: strategy.ranking(),
            is_newest_first: strategy.ties == Ties::Newest,
            uses_estimate: algorithm.uses_estimate,
            counts_cost: algorithm.counts_cost,
            reopens: strategy.reopens(),
            pushes: 0,
            buckets_per_priority: (BUCKETS - 2) as f64 / rise,
            current: 0,
            sorted: Vec::new(),
            ring: vec![Vec::new(); BUCKETS as usize],
            filled: 0,
            heap: BinaryHeap::new(),
        }
    }

    #[inline(always)]
    fn bucket_of(&self, entry: &Entry) -> u64 {
        (Cost::from_bits(entry.rank[0]) * self.buckets_per_priority) as i64 as u64
    }

    /// A turn before the heap has given up this bucket's entries would send the next bucket's to the heap too.
    #[inline(always)]
    fn is_bucket_done(&self) -> bool {
        self.sorted.is_empty() && self.heap.peek().is_none_or(|least| self.bucket_of(&least.0) > self.current)
    }

    /// Moves on to the next bucket that holds something. Entries that are stale by now are not worth sorting.
    fn turn(&mut self, is_stale: impl Fn(State) -> bool) {
        self.current += u64::from(self.filled.rotate_right((self.current % BUCKETS) as u32).trailing_zeros());
        self.filled &= !(1 << (self.current % BUCKETS));
        mem::swap(&mut self.sorted, &mut self.ring[(self.current % BUCKETS) as usize]);
        self.sorted.retain(|entry| !is_stale(entry.state));
        self.sorted.sort_unstable_by(|first, second| second.cmp(first));
    }
}

impl Frontier for PriorityQueue {
    const MAY_REOPEN: bool = true;

    #[inline(always)]
    fn uses_estimate(&self) -> bool {
        self.uses_estimate
    }

    /// With a weight above 1, a cheaper way to an expanded state can turn up. Under a consistent heuristic the bound
    /// holds without it.
    #[inline(always)]
    fn admits<N: Node>(&self, old: N, new: N) -> bool {
        new > old && (!old.is_reached() || self.counts_cost && (self.reopens || !old.is_expanded()))
    }

    #[inline(always)]
    fn push(&mut self, state: State, node: impl Node, estimate: Cost) -> AllocResult {
        self.pushes += 1;
        let turn = if self.is_newest_first { !self.pushes } else { self.pushes };
        let entry = Entry { rank: self.ranking.rank(node.cost(), estimate), turn, state };
        let bucket = self.bucket_of(&entry);
        if self.sorted.is_empty() && self.filled == 0 && bucket.wrapping_sub(self.current) >= BUCKETS {
            self.current = bucket;
        }
        if bucket > self.current && bucket - self.current < BUCKETS {
            self.filled |= 1 << (bucket % BUCKETS);
            push(&mut self.ring[(bucket % BUCKETS) as usize], entry)
        } else if bucket <= self.current && self.sorted.last().is_none_or(|next| entry < *next) {
            push(&mut self.sorted, entry)
        } else {
            push_heap(&mut self.heap, Reverse(entry))
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> AllocResult<Option<State>> {
        let is_least = |entry: &mut Entry| self.heap.peek().is_none_or(|other| *entry < other.0);
        Ok(self.sorted.pop_if(is_least).or_else(|| Some(self.heap.pop()?.0)).map(|entry| entry.state))
    }

    #[inline(always)]
    fn next<N: Node, R: Recorder>(&mut self, known: &mut Known<N, R>) -> AllocResult<Option<State>> {
        let is_stale = |state| known.node(state).is_expanded();
        loop {
            while self.is_bucket_done() && self.filled != 0 {
                self.turn(is_stale);
            }
            match self.pop()? {
                Some(state) if is_stale(state) => {}
                next => return Ok(next),
            }
        }
    }
}
