//! The order in which the states of a past frontier would leave it.

use super::{History, Status};
use crate::search::{Order, State, Ties};
use std::collections::BinaryHeap;

/// The least leaves first. The last number is the state.
type Rank = [u64; 4];

impl History<'_> {
    /// What the algorithm's rule goes by, for a state that waits at `step`: the least is next, and equals tie.
    /// A plain queue has no key of its own, and takes the states of fewest moves first. A log's key is the step
    /// that takes the state.
    pub fn priority(self, state: State, step: u32) -> Option<f64> {
        let arrival = self.arrival(state, step).filter(|_| self.status(state, step) == Status::Waiting)?;
        let Some(strategy) = self.strategy else {
            return Some(self.expanded_at(state, step).unwrap_or(u32::MAX).into());
        };
        Some(match strategy.algorithm.info().order {
            Order::Queue => self.ancestors(arrival).count() as f64,
            Order::Stack | Order::Rounds => -f64::from(arrival.step),
            Order::Sorted => {
                strategy.ranking().priority(arrival.cost, self.space.estimate(state).unwrap_or(0.0))
            }
        })
    }

    /// It is not the order in which they were later expanded, since later steps push others in between and change
    /// priorities. A log has only that order.
    fn rank(self, state: State, step: u32) -> Option<Rank> {
        let arrival = self.arrival(state, step)?;
        let rule = self.strategy.map(|strategy| (strategy, strategy.algorithm.info().order));
        let [first, second] = match rule {
            None => [self.expanded_at(state, step).map_or(u64::MAX, u64::from), arrival.cost.to_bits()],
            Some((_, Order::Queue)) => [0, 0],
            Some((_, Order::Stack | Order::Rounds)) => [(!arrival.step).into(), 0],
            Some((strategy, Order::Sorted)) => {
                strategy.ranking().rank(arrival.cost, self.space.estimate(state).unwrap_or(0.0))
            }
        };
        // Of the seeds, which no step pushed, the start comes first.
        let sibling = if arrival.step == 0 { self.is_from_goal(state).into() } else { arrival.action };
        let turn = u64::from(arrival.step) << 8 | u64::from(sibling);
        let is_newest_first = self.strategy.is_some_and(|strategy| strategy.ties == Ties::Newest);
        Some([first, second, if is_newest_first { !turn } else { turn }, state.into()])
    }
}

/// Finds the head of a past frontier. It may have to look at every state, so it works in slices.
pub struct FrontierScan {
    pub step: u32,
    limit: usize,
    next: State,
    head: BinaryHeap<Rank>,
}

impl FrontierScan {
    pub fn new(step: u32, limit: usize) -> Self {
        Self { step, limit, next: 0, head: BinaryHeap::new() }
    }

    /// Gives the first to leave, in order, once it has seen all states. It breaks off when it `is_late`.
    pub fn advance(&mut self, history: History<'_>, is_late: &dyn Fn() -> bool) -> Option<Vec<State>> {
        let states = history.space.state_count() as u32;
        while self.next < states {
            if history.status(self.next, self.step) == Status::Waiting {
                self.head.extend(history.rank(self.next, self.step));
                if self.head.len() > self.limit {
                    self.head.pop();
                }
            }
            self.next += 1;
            if self.next.is_multiple_of(1 << 15) && self.next < states && is_late() {
                return None;
            }
        }
        Some(self.head.clone().into_sorted_vec().iter().map(|rank| rank[3] as State).collect())
    }
}
