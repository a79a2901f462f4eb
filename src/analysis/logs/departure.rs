//! Where a log first does what one of our algorithms could not have done.
//!
//! It follows the log's own choices, and keeps the frontier that the algorithm would have after them. Any of the
//! states with the least priority may leave, so neither the order of moves nor a rule for ties is a difference.
//! Iterative deepening is held to our order of moves, on which its rounds depend. So is jump point search, whose
//! pruning depends on its ties.

use super::sparse::Sparse;
use crate::{
    error::Error,
    grid::{StateSpace, edges},
    memory::{AllocResult, push_heap},
    puzzles::Puzzle,
    search::{Algorithm, Cost, Expansion, Order, State, Strategy},
};
use std::{cmp::Reverse, collections::BinaryHeap};

/// The least leaves first. `step` is the one that pushes the state, and `so_far` is its cost or its moves.
fn priority(strategy: Strategy, step: u32, so_far: Cost, estimate: Cost) -> u64 {
    match strategy.algorithm.info().order {
        Order::Queue => so_far as u64,
        Order::Stack | Order::Rounds => (!step).into(),
        Order::Sorted => strategy.ranking().priority(so_far, estimate).to_bits(),
    }
}

/// A waiting state has its priority and how far it is, and a taken one the log's cost.
#[derive(Clone, Copy, Default)]
enum Status {
    #[default]
    Unseen,
    Waiting(u64, Cost),
    Taken(Cost),
}

struct Frontier<'a> {
    space: &'a dyn StateSpace,
    strategy: Strategy,
    known: Sparse<Status>,
    /// The priority, the step, then the state.
    heap: BinaryHeap<Reverse<(u64, u32, State)>>,
}

impl Frontier<'_> {
    fn reach(&mut self, state: State, step: u32, so_far: Cost) -> AllocResult {
        let algorithm = self.strategy.algorithm.info();
        let is_renewed = |before| algorithm.order == Order::Stack || algorithm.counts_cost && so_far < before;
        match self.known.get(state) {
            Status::Waiting(_, before) if !is_renewed(before) => return Ok(()),
            Status::Taken(before) if !is_renewed(before) || !self.strategy.reopens() => return Ok(()),
            _ => {}
        }
        let estimate =
            if algorithm.uses_estimate && step > 0 { self.space.estimate(state) } else { Some(0.0) };
        let Some(estimate) = estimate else { return Ok(()) };
        let priority = priority(self.strategy, step, so_far, estimate);
        *self.known.get_mut(state)? = Status::Waiting(priority, so_far);
        push_heap(&mut self.heap, Reverse((priority, step, state)))
    }

    fn least_priority(&mut self) -> Option<u64> {
        loop {
            let Reverse((pushed, _, state)) = *self.heap.peek()?;
            if matches!(self.known.get(state), Status::Waiting(priority, _) if priority == pushed) {
                return Some(pushed);
            }
            self.heap.pop();
        }
    }

    /// Whether the algorithm could have made this step, or it only takes a stale entry.
    fn take(&mut self, state: State, step: u32, cost: Cost) -> AllocResult<bool> {
        let known = self.known.get(state);
        let Status::Waiting(priority, so_far) = known else {
            return Ok(matches!(known, Status::Taken(before) if before <= cost));
        };
        let heeds_costs = self.strategy.algorithm.info().counts_cost;
        if self.least_priority() != Some(priority) || heeds_costs && cost != so_far {
            return Ok(false);
        }
        *self.known.get_mut(state)? = Status::Taken(cost);
        for edge in edges(self.space, state) {
            self.reach(edge.to, step, so_far + if heeds_costs { edge.cost } else { 1.0 })?;
        }
        Ok(true)
    }
}

/// `space` has the estimate.
pub(super) fn departure_in(
    space: &dyn StateSpace,
    cells: &[u32],
    costs: &[Cost],
    strategy: Strategy,
) -> AllocResult<Option<u32>> {
    let known = Sparse::new(space.state_count())?;
    let mut frontier = Frontier { space, strategy, known, heap: BinaryHeap::new() };
    frontier.reach(space.start(), 0, 0.0)?;
    if strategy.algorithm.info().is_bidirectional {
        for &goal in space.goals() {
            frontier.reach(goal, 0, 0.0)?;
        }
    }
    let walkers = space.cells(space.start()).len();
    for (step, (cells, &cost)) in (1..).zip(cells.chunks(walkers).zip(costs)) {
        let Some(state) = space.state_at(cells) else { return Ok(Some(step)) };
        if !frontier.take(state, step, cost)? {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// The first of a `LogSearch`'s steps, from 1, that the strategy could not have made.
pub fn departure(
    puzzle: &Puzzle,
    pick: usize,
    cells: &[u32],
    costs: &[Cost],
    diagonal: Option<Cost>,
    strategy: Strategy,
) -> Result<Option<u32>, Error> {
    let strategy = puzzle.checked_strategy(strategy)?;
    if !has_fixed_order(strategy.algorithm) {
        return Ok(departure_in(
            &*puzzle.space_for(strategy, pick)?.with_diagonal(diagonal),
            cells,
            costs,
            strategy,
        )?);
    }
    let mut run = puzzle.start_search(strategy, pick, None)?;
    for (step, (cells, &cost)) in (1..).zip(cells.chunks(puzzle.info().walkers.len()).zip(costs)) {
        let mut ours = None;
        run.advance(
            1,
            Some(&mut |step: Expansion<'_>| {
                ours = Some((step.state, if diagonal.is_some() { cost } else { step.cost }));
            }),
        );
        run.progress().had_memory()?;
        if ours.is_none() || ours != run.space().state_at(cells).map(|state| (state, cost)) {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// Whether a log is held to our own search, step for step.
pub(super) fn has_fixed_order(algorithm: Algorithm) -> bool {
    algorithm.info().order == Order::Rounds || algorithm.info().jumps
}
