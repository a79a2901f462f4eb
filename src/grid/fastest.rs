//! The tuned path of A* to one goal on a grid of costs. It takes the same states in the same order as the engine.
//!
//! It gains by adding whole numbers, by looking at a cell's eight neighbours as three runs of memory, and by keeping
//! each waiting cell's row and column, so that no heuristic needs a division.

use super::{Cell, Cells, EIGHT_STEPS, Route, StateSpace, cells::CellCost};
use crate::{
    error::Error,
    memory::{AllocResult, grow, push},
    search::{Action, Algorithm, Cost, Graph, Parents, RealNode, Stepper, each_action},
};
use std::{cell::RefCell, iter};

/// A ring of this many buckets spans what one move can add to a cost plus its heuristic.
const BUCKETS: usize = 256;

/// Costs in fixed point, with 40 bits for the dearest move. That holds whole cells' costs exactly, and any sum.
#[derive(Clone, Copy)]
struct Units {
    /// A power of two so large that a cost added to it lands in its lowest bits. That is faster than a conversion.
    base: Cost,
}

impl Units {
    fn new(largest: Cost) -> Self {
        Self { base: Cost::from_bits((largest * 8192.0).to_bits() & Cost::INFINITY.to_bits()) }
    }

    #[inline(always)]
    fn of(self, cost: Cost) -> u64 {
        (self.base + cost).to_bits() - self.base.to_bits()
    }

    fn cost(self, units: u64) -> Cost {
        units as Cost * (self.base.next_up() - self.base)
    }
}

/// A waiting cell.
#[derive(Clone, Copy)]
struct Entry {
    sum: u64,
    /// Its cost so far, as `Scratch::costs` has it.
    inverted: u64,
    row: u16,
    column: u16,
}

impl Entry {
    /// The lowest leaves first: the least sum, and then the deepest.
    #[inline(always)]
    fn rank(&self) -> u128 {
        u128::from(self.sum) << 64 | u128::from(self.inverted)
    }
}

#[derive(Default)]
struct Scratch {
    /// By cell, after a margin: its cost with the bits inverted, so that 0 is unreached, and the move that led there.
    costs: Vec<u64>,
    moves: Vec<Action>,
    ring: Vec<Vec<Entry>>,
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
        let Scratch { costs, moves, ring, sorted, taken } = &mut scratch;
        let margin = self.size.columns as usize + 1;
        let last_move = |cell: u32| (cell != self.start()).then(|| moves[cell as usize + margin]);
        let route = cost.map(|cost| {
            let back = iter::successors(Some(self.goals()[0]), |&cell| {
                Some(self.beyond(cell, last_move(cell)? ^ 2))
            });
            let mut moves: Vec<Action> = back.filter_map(last_move).collect();
            moves.reverse();
            Route { cost, moves }
        });
        let expanded = taken.len() as u32;
        for entry in ring.iter_mut().chain([sorted]).flat_map(|bucket| bucket.drain(..)) {
            costs[self.index_of(&entry) + margin] = 0;
        }
        // Past a sixteenth of the cells, one sweep is faster.
        if taken.len() > costs.len() / 16 {
            costs.fill(0);
            taken.clear();
        }
        for cell in taken.drain(..) {
            costs[cell as usize + margin] = 0;
        }
        SCRATCH.set(scratch);
        Ok((route, expanded))
    }

    #[inline(always)]
    fn index_of(&self, entry: &Entry) -> usize {
        usize::from(entry.row) * self.size.columns as usize + usize::from(entry.column)
    }

    fn search<const IS_LEVEL: bool>(&self, scratch: &mut Scratch) -> AllocResult<Option<Cost>> {
        let Scratch { costs, moves, ring, sorted, taken } = scratch;
        let columns = self.size.columns as usize;
        let length = self.size.count() + 2 * columns + 2;
        grow(costs, length, length)?;
        grow(moves, length, length)?;
        grow(ring, BUCKETS, BUCKETS)?;
        let (costs, moves, ring) = (&mut costs[..], &mut moves[..], &mut ring[..BUCKETS]);
        let units = Units::new(self.largest_cost());
        let level_prices = self.prices.map(|price| units.of(price * self.cost_range[0]));
        let goal = self.size.cell(self.goals()[0]);
        let [straight, diagonal] = [[0, 1], [1, 1]].map(|gaps| units.of(self.heuristic.over(gaps)));
        let saving = (2 * straight).saturating_sub(diagonal);
        let entry_at = |row: u16, column: u16, inverted: u64| {
            let gap = |from: u16, to: u32| (i32::from(from) - to.cast_signed()).unsigned_abs();
            let (down, across) = (gap(row, goal.row), gap(column, goal.column));
            let estimate = straight * u64::from(down + across) - saving * u64::from(down.min(across));
            Entry { sum: !inverted + estimate, inverted, row, column }
        };
        let allowed = self.allowed();

        let Cell { row, column } = self.size.cell(self.start());
        costs[self.start() as usize + columns + 1] = u64::MAX;
        sorted.push(entry_at(row as u16, column as u16, u64::MAX));
        let rise = units.of(self.largest_cost()) + if self.has_diagonals { diagonal } else { straight };
        let bucket_bits = (rise / (BUCKETS as u64 - 2)).checked_ilog2().map_or(0, |bits| bits + 1);
        let mut current = sorted[0].sum >> bucket_bits;

        loop {
            let Some(entry) = sorted.pop() else {
                let mut ahead = current + 1..current + BUCKETS as u64;
                let Some(next) = ahead.find(|&bucket| !ring[bucket as usize % BUCKETS].is_empty()) else {
                    return Ok(None);
                };
                current = next;
                while let Some(entry) = ring[current as usize % BUCKETS].pop() {
                    if costs[self.index_of(&entry) + columns + 1] == entry.inverted {
                        push(sorted, entry)?;
                    }
                }
                sorted.sort_by_key(|entry| !entry.rank());
                continue;
            };
            let cell = self.index_of(&entry);
            let around = &costs[cell..cell + 2 * columns + 3];
            let three = |first: usize| <[u64; 3]>::try_from(&around[first..first + 3]).unwrap_or_default();
            let [above, level, below] = [three(0), three(columns), three(2 * columns)];
            if level[1] != entry.inverted {
                continue;
            }
            push(taken, cell as u32)?;
            if cell == self.goals()[0] as usize {
                return Ok(Some(units.cost(!entry.inverted)));
            }

            let after = |action: Action| {
                let kind = usize::from(action & 4);
                if IS_LEVEL {
                    return entry.inverted - level_prices[kind];
                }
                let ground = self.costs.get(self.beyond(cell as u32, action) as usize);
                entry.inverted - units.of(self.prices[kind] * ground.map_or(0.0, |&cost| cost.into()))
            };
            let gains = |action: Action, known: u64| u8::from(after(action) > known) << action;
            let mut cheaper =
                gains(0, level[2]) | gains(1, below[1]) | gains(2, level[0]) | gains(3, above[1]);
            if self.has_diagonals {
                cheaper |= gains(4, below[2]) | gains(5, below[0]) | gains(6, above[0]) | gains(7, above[2]);
                if IS_LEVEL {
                    // A diagonal that a cell beside it can beat would only join to be passed over.
                    let beats =
                        |side: u64, diagonals: u8| u8::from(side > after(4) + level_prices[0]) * diagonals;
                    cheaper &= !(beats(level[2], 0x90)
                        | beats(below[1], 0x30)
                        | beats(level[0], 0x60)
                        | beats(above[1], 0xC0));
                }
            }
            for action in each_action(cheaper & allowed[cell]) {
                let step = &EIGHT_STEPS[usize::from(action % 8)];
                let row = entry.row.wrapping_add_signed(step.down.into());
                let column = entry.column.wrapping_add_signed(step.across.into());
                let next = entry_at(row, column, after(action));
                costs[self.index_of(&next) + columns + 1] = next.inverted;
                moves[self.index_of(&next) + columns + 1] = action;
                let bucket = next.sum >> bucket_bits;
                if bucket > current {
                    push(&mut ring[bucket as usize % BUCKETS], next)?;
                } else {
                    // Of two that tie, the one that is there already stays ahead.
                    let place =
                        sorted.iter().rposition(|other| next.rank() < other.rank()).map_or(0, |at| at + 1);
                    push(sorted, next)?;
                    if place + 1 < sorted.len() {
                        sorted[place..].rotate_right(1);
                    }
                }
            }
        }
    }
}
