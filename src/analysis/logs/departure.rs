//! Where a log first does what one of our algorithms could not have done, and so which of them it behaves like.
//!
//! It follows the log's own choices, and keeps the frontier that the algorithm would have after them. Any of the
//! states with the least priority may leave, so neither the order of moves nor a rule for ties is a difference.
//! Iterative deepening is held to our order of moves, on which its rounds depend. So is jump point search, whose
//! pruning depends on its ties.

use super::{LogSearch, Tell, replay::Replay, sparse::Sparse};
use crate::{
    error::Error,
    grid::{StateSpace, edges},
    memory::{AllocResult, push_heap},
    puzzles::Puzzle,
    search::{Algorithm, Cost, Expansion, Order, Strategy, Weight},
};
use std::{cmp::Reverse, collections::BinaryHeap};

/// Fewer states than this suit an algorithm by chance.
const FEWEST_STATES: usize = 8;

/// A waiting state has its priority and how far it is, and a taken one the log's cost.
#[derive(Clone, Copy, Default)]
enum Status {
    #[default]
    Unseen,
    Waiting(u64, Cost),
    Taken(Cost),
}

/// `space` has the estimate.
fn departure_in(
    space: &dyn StateSpace,
    cells: &[u32],
    costs: &[Cost],
    strategy: Strategy,
) -> AllocResult<Option<u32>> {
    let algorithm = strategy.algorithm.info();
    let mut known = Sparse::new(space.state_count())?;
    // The priority, the step that pushed it, then the state. The least leaves first.
    let mut heap = BinaryHeap::new();
    let goals = if algorithm.is_bidirectional { space.goals() } else { &[] };
    // What the last step reached, each with its cost or its moves.
    let mut reached: Vec<_> = [space.start()].iter().chain(goals).map(|&end| (end, 0.0)).collect();
    for (done, (cells, &cost)) in (0_u32..).zip(cells.chunks(space.cells(space.start()).len()).zip(costs)) {
        for (state, so_far) in reached.drain(..) {
            let is_renewed =
                |before| algorithm.order == Order::Stack || algorithm.counts_cost && so_far < before;
            match known.get(state) {
                Status::Waiting(_, before) if !is_renewed(before) => continue,
                Status::Taken(before) if !is_renewed(before) || !strategy.reopens() => continue,
                _ => {}
            }
            let estimate =
                if algorithm.uses_estimate && done > 0 { space.estimate(state) } else { Some(0.0) };
            let Some(estimate) = estimate else { continue };
            let priority = match algorithm.order {
                Order::Queue => so_far as u64,
                Order::Stack | Order::Rounds => (!done).into(),
                Order::Sorted => strategy.ranking().priority(so_far, estimate).to_bits(),
            };
            *known.get_mut(state)? = Status::Waiting(priority, so_far);
            push_heap(&mut heap, Reverse((priority, done, state)))?;
        }
        while let Some(&Reverse((pushed, _, state))) = heap.peek()
            && !matches!(known.get(state), Status::Waiting(priority, _) if priority == pushed)
        {
            heap.pop();
        }
        let is_due = |priority| heap.peek().is_some_and(|&Reverse((least, ..))| least == priority);
        let Some(state) = space.state_at(cells) else { return Ok(Some(done + 1)) };
        let so_far = match known.get(state) {
            // It only takes a stale entry.
            Status::Taken(before) if before <= cost => continue,
            Status::Waiting(priority, so_far)
                if is_due(priority) && (so_far == cost || !algorithm.counts_cost) =>
            {
                so_far
            }
            _ => return Ok(Some(done + 1)),
        };
        *known.get_mut(state)? = Status::Taken(cost);
        let price = |cost| if algorithm.counts_cost { cost } else { 1.0 };
        reached.extend(edges(space, state).map(|edge| (edge.to, so_far + price(edge.cost))));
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
        let space = puzzle.space_for(strategy, pick)?.with_diagonal(diagonal);
        return Ok(departure_in(&*space, cells, costs, strategy)?);
    }
    let mut run = puzzle.start_search(strategy, pick, None)?;
    for (step, (cells, &cost)) in (1..).zip(cells.chunks(puzzle.info().walkers.len()).zip(costs)) {
        let mut ours = None;
        let note = &mut |step: Expansion<'_>| ours = Some((step.state, diagonal.map_or(step.cost, |_| cost)));
        run.advance(1, Some(note));
        run.progress().had_memory()?;
        if ours.is_none() || ours != run.space().state_at(cells).map(|state| (state, cost)) {
            return Ok(Some(step));
        }
    }
    Ok(None)
}

/// Whether a log is held to our own search, step for step.
fn has_fixed_order(algorithm: Algorithm) -> bool {
    algorithm.info().order == Order::Rounds || algorithm.info().jumps
}

fn suits(replay: &Replay<'_>, search: &LogSearch, strategy: Strategy) -> AllocResult<bool> {
    // Iterative deepening is not guessed at: a log that repeats states mostly does so by mistake. Jumps are no legal moves.
    Ok(!has_fixed_order(strategy.algorithm)
        && departure_in(replay.space, &search.cells, &search.costs, strategy)?.is_none())
}

/// Of a log with no illegal line. The plainest name comes first.
pub fn likeness(replay: &Replay<'_>, search: &LogSearch, tell: Tell<'_>) -> AllocResult<Vec<Algorithm>> {
    let info = replay.layout.puzzle.info();
    let mut like = Vec::new();
    if search.lines.len() - search.repeats < FEWEST_STATES {
        return Ok(like);
    }
    for (done, algorithm) in info.algorithms().enumerate() {
        let is_bfs_again = algorithm == Algorithm::Dijkstra && replay.space.largest_cost() <= 1.0;
        if is_bfs_again {
            like.extend(like.contains(&Algorithm::Bfs).then_some(algorithm));
        } else if suits(replay, search, algorithm.into())? {
            like.insert(if algorithm == Algorithm::Dijkstra { 0 } else { like.len() }, algorithm);
        }
        tell((done + 1) as f64 / info.algorithms().count() as f64);
    }
    Ok(like)
}

/// Whether one of our strategies could have made these steps. Those that promise the best cost count if `may_be_optimal`.
pub fn is_ordered(replay: &Replay<'_>, search: &LogSearch, may_be_optimal: bool) -> AllocResult<bool> {
    let info = replay.layout.puzzle.info();
    let plain = info.algorithms().filter(|&algorithm| may_be_optimal || !info.is_solved_best_by(algorithm));
    let above_one = (11..).map_while(|tenths| Weight::try_from(f64::from(tenths) / 10.0).ok());
    for strategy in plain.map(Strategy::from).chain(above_one.map(Strategy::from)) {
        if suits(replay, search, strategy)? {
            return Ok(true);
        }
    }
    Ok(false)
}
