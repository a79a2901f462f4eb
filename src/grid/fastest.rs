//! The tuned path of A* to one goal on a grid of costs. It takes the same states in the same order as the engine.
//!
//! It gains by looking at a cell's eight neighbours as three runs of memory, and by keeping each waiting cell's row
//! and column, so that no heuristic needs a division.

use super::{Cell, Cells, EIGHT_STEPS, Route, StateSpace, cells::CellCost};
use crate::{
    error::Error,
    memory::{AllocResult, grow, push},
    search::{Action, Algorithm, Cost, Graph, Parents, RealNode, Stepper, each_action},
};
use std::{cell::RefCell, iter};

/// A ring of this many buckets spans what one move can add to a cost plus its heuristic.
const BUCKETS: usize = 256;

/// A waiting cell.
#[derive(Clone, Copy, Default)]
struct Entry {
    sum: Cost,
    /// Its cost so far, as `Scratch::costs` has it.
    inverted: u64,
    row: u16,
    column: u16,
    /// The one that joined its bucket before it, or 0.
    earlier: u32,
}

impl Entry {
    /// Of two that tie, the one that is there already stays ahead.
    #[inline(always)]
    fn goes_before(&self, other: &Self) -> bool {
        self.sum < other.sum || self.sum == other.sum && self.inverted < other.inverted
    }
}

#[derive(Default)]
struct Scratch {
    /// By cell, after a margin: the bits of its cost inverted, so that 0 is unreached, and the move that led there.
    costs: Vec<u64>,
    moves: Vec<Action>,
    /// All that joined a bucket, after a blank one.
    entries: Vec<Entry>,
    /// The bucket that is being taken, the next entry last.
    sorted: Vec<Entry>,
    taken: Vec<u32>,
}

thread_local!(static SCRATCH: RefCell<Scratch> = RefCell::default());

impl<W: CellCost> Cells<W> {
    /// By the engine, on these cells or on their jumps.
    pub(super) fn route_by(
        &self,
        graph: &impl Graph,
        algorithm: Algorithm,
    ) -> Result<(Option<Route>, u32), Error> {
        let mut stepper = Stepper::<RealNode, Parents>::new(graph, algorithm.into());
        stepper.start(graph)?;
        stepper.advance(graph, u32::MAX, None);
        let progress = &stepper.known.progress;
        let moves = (self as &dyn StateSpace).moves_along(&progress.path());
        Ok((progress.cost()?.map(|cost| Route { cost, moves }), progress.expanded))
    }

    /// A best route to the first goal, and how many cells were expanded.
    pub fn fastest_route(&self) -> Result<(Option<Route>, u32), Error> {
        // Beside a far dearer cell, all cheap ones would crowd into one bucket.
        if self.cost_range[1] > BUCKETS as f64 * self.cost_range[0] {
            return self.route_by(self, Algorithm::AStar);
        }
        // A search that fails leaves its tables uncleared, so they are not put back.
        let mut scratch = SCRATCH.take();
        let is_level = self.cost_range[0] == self.cost_range[1];
        let cost =
            if is_level { self.search::<true>(&mut scratch) } else { self.search::<false>(&mut scratch) }?;
        let margin = self.size.columns as usize + 1;
        let last_move = |cell: u32| (cell != self.start()).then(|| scratch.moves[cell as usize + margin]);
        let route = cost.map(|cost| {
            let back = iter::successors(Some(self.goals()[0]), |&cell| {
                Some(self.beyond(cell, last_move(cell)? ^ 2))
            });
            let mut moves: Vec<Action> = back.filter_map(last_move).collect();
            moves.reverse();
            Route { cost, moves }
        });
        let expanded = scratch.taken.len() as u32;
        let waiting = scratch.entries.drain(..).chain(scratch.sorted.drain(..));
        let waiting = waiting.map(|entry| u32::from(entry.row) * self.size.columns + u32::from(entry.column));
        for cell in waiting.chain(scratch.taken.drain(..)) {
            scratch.costs[cell as usize + margin] = 0;
        }
        SCRATCH.set(scratch);
        Ok((route, expanded))
    }

    fn search<const IS_LEVEL: bool>(&self, scratch: &mut Scratch) -> AllocResult<Option<Cost>> {
        let Scratch { costs, moves, entries, sorted, taken } = scratch;
        let columns = self.size.columns as usize;
        let length = self.size.count() + 2 * columns + 2;
        grow(costs, length, length)?;
        grow(moves, length, length)?;
        let (costs, moves) = (&mut costs[..], &mut moves[..]);
        let index = |entry: &Entry| usize::from(entry.row) * columns + usize::from(entry.column);
        let prices = if IS_LEVEL { self.prices.map(|price| price * self.cost_range[0]) } else { self.prices };
        let goal = self.goals()[0] as usize;
        let allowed = self.allowed();

        let Cell { row, column } = self.size.cell(self.start());
        let first = self.heuristic.to_first_goal(row, column);
        costs[self.start() as usize + columns + 1] = u64::MAX;
        entries.push(Entry::default());
        sorted.push(Entry {
            sum: first,
            inverted: u64::MAX,
            row: row as u16,
            column: column as u16,
            earlier: 0,
        });
        let rise = self.largest_cost() * (1.0 + self.cost_range[0] / self.cost_range[1]);
        let buckets_per_cost = ((BUCKETS - 2) as f64 / rise).min(f64::MAX);
        let mut latest = [0_u32; BUCKETS];
        let mut current = 0;
        let mut in_ring = 0;

        loop {
            let Some(entry) = sorted.pop() else {
                if in_ring == 0 {
                    return Ok(None);
                }
                current = (current + 1..=current + BUCKETS)
                    .find(|bucket| latest[bucket % BUCKETS] != 0)
                    .unwrap_or(current);
                let mut number = std::mem::take(&mut latest[current % BUCKETS]);
                while number != 0 {
                    let entry = entries[number as usize];
                    (number, in_ring) = (entry.earlier, in_ring - 1);
                    if costs[index(&entry) + columns + 1] == entry.inverted {
                        push(sorted, entry)?;
                    }
                }
                if sorted.len() > 1 {
                    sorted.sort_by_key(|entry| (!entry.sum.to_bits(), !entry.inverted));
                }
                continue;
            };
            let cell = index(&entry);
            let around = &costs[cell..cell + 2 * columns + 3];
            let three = |first: usize| <[u64; 3]>::try_from(&around[first..first + 3]).unwrap_or_default();
            let [above, level, below] = [three(0), three(columns), three(2 * columns)];
            if level[1] != entry.inverted {
                continue;
            }
            push(taken, cell as u32)?;
            let cost = Cost::from_bits(!entry.inverted);
            if cell == goal {
                return Ok(Some(cost));
            }

            let after = |action: Action| {
                let ground = || {
                    self.costs.get(self.beyond(cell as u32, action) as usize).map_or(0.0, |&cost| cost.into())
                };
                cost + if IS_LEVEL {
                    prices[usize::from(action & 4)]
                } else {
                    prices[usize::from(action & 4)] * ground()
                }
            };
            let gains = |action: Action, known: u64| u8::from(!after(action).to_bits() > known) << action;
            let mut cheaper =
                gains(0, level[2]) | gains(1, below[1]) | gains(2, level[0]) | gains(3, above[1]);
            if self.has_diagonals {
                cheaper |= gains(4, below[2]) | gains(5, below[0]) | gains(6, above[0]) | gains(7, above[2]);
            }
            for action in each_action(cheaper & allowed[cell]) {
                let step = &EIGHT_STEPS[usize::from(action % 8)];
                let row = entry.row.wrapping_add_signed(step.down.into());
                let column = entry.column.wrapping_add_signed(step.across.into());
                let cost = after(action);
                let sum = cost + self.heuristic.to_first_goal(row.into(), column.into());
                let mut next = Entry { sum, inverted: !cost.to_bits(), row, column, earlier: 0 };
                costs[index(&next) + columns + 1] = next.inverted;
                moves[index(&next) + columns + 1] = action;
                let bucket = ((sum - first) * buckets_per_cost) as usize;
                if bucket > current {
                    next.earlier = std::mem::replace(&mut latest[bucket % BUCKETS], entries.len() as u32);
                    in_ring += 1;
                    push(entries, next)?;
                } else {
                    let place =
                        sorted.iter().rposition(|other| next.goes_before(other)).map_or(0, |at| at + 1);
                    push(sorted, next)?;
                    sorted[place..].rotate_right(1);
                }
            }
        }
    }
}
