//! A* and jump point search to one goal on level ground, with nobody watching. They take the same states in the
//! same order as the watched ones. A query clears only what it wrote, and leaves its tables to the thread's next.

use super::map::{JumpMap, Point};
use crate::{
    grid::{DIAGONAL_PRICE, EIGHT_STEPS, STRAIGHT_PRICE, Size, price_of},
    memory::{Reserved, push, push_heap, reserve},
    puzzles::PuzzleKind,
    search::{Action, Algorithm, Cost, Route, Strategy},
};
use std::{cell::Cell, cmp::Reverse, collections::BinaryHeap, iter, mem, sync::OnceLock};

/// A route, and how many states were expanded to find it.
type Outcome = Reserved<(Option<Route>, u32)>;

/// A node is a cost above the action that led there.
const ACTION_BITS: u32 = 3;
const ACTION_MASK: u32 = (1 << ACTION_BITS) - 1;
const UNSEEN: u32 = u32::MAX;

/// One move adds at most two diagonals to the cost plus the estimate.
const BUCKETS: usize = (2 * DIAGONAL_PRICE as usize + 1).next_power_of_two();

/// An entry of A* is its estimate, its turn within the bucket, and its cell. The least leaves first.
const CELL_BITS: u32 = 23;
const ESTIMATE_SHIFT: u32 = 48;

#[derive(Default)]
struct Scratch {
    /// Between queries, all are `UNSEEN`.
    nodes: Vec<u32>,
    buckets: [Vec<u64>; BUCKETS],
    /// The cost plus the estimate above the estimate, then the index in `jumps`.
    heap: BinaryHeap<Reverse<(u64, u32)>>,
    jumps: Vec<Jump>,
}

thread_local!(static SPARE: Cell<Option<Box<Scratch>>> = const { Cell::new(None) });

#[derive(Clone, Copy)]
struct Jump {
    to: Point,
    cost: Cost,
    action: Action,
    length: u32,
    /// The index of the jump before.
    parent: u32,
}

/// It prepares what an algorithm needs at the first query, and threads can share it.
pub struct LevelMap<'a> {
    size: Size,
    open: &'a [u8],
    moves: OnceLock<Vec<u8>>,
    jumps: OnceLock<JumpMap>,
}

#[inline(always)]
fn octile(from: Point, to: Point) -> Cost {
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    STRAIGHT_PRICE * rows.max(columns) + (DIAGONAL_PRICE - STRAIGHT_PRICE) * rows.min(columns)
}

impl<'a> LevelMap<'a> {
    /// `None` where the puzzle is no level ground.
    pub fn of(puzzle: &'a dyn PuzzleKind) -> Option<Self> {
        let (moves, jumps) = (OnceLock::new(), OnceLock::new());
        puzzle.is_level().then(|| Self { size: puzzle.size(), open: puzzle.cells(), moves, jumps })
    }

    /// Between two open cells. `None` where the strategy has no short cut.
    pub fn route(&self, start: u32, goal: u32, strategy: Strategy) -> Option<Outcome> {
        let search = match strategy.algorithm {
            Algorithm::AStar if !strategy.has_options() => Self::step_by_step,
            Algorithm::Jps => Self::by_jumps,
            _ => return None,
        };
        let mut scratch = SPARE.take().unwrap_or_default();
        let outcome =
            self.make_room(&mut scratch.nodes).and_then(|()| search(self, &mut scratch, start, goal));
        // A search that failed has not cleared its nodes.
        SPARE.set(outcome.is_ok().then_some(scratch));
        Some(outcome)
    }

    /// A* looks at all eight neighbours of a cell, so its nodes have a margin before and after.
    fn margin(&self) -> usize {
        self.size.columns as usize + 1
    }

    fn make_room(&self, nodes: &mut Vec<u32>) -> Reserved {
        let length = nodes.len().max(self.size.count() + 2 * self.margin());
        reserve(nodes, length - nodes.len())?;
        nodes.resize(length, UNSEEN);
        Ok(())
    }

    /// Per cell, a bit for each move that the rules allow.
    fn allowed_moves(&self) -> Vec<u8> {
        let columns = self.size.columns as usize;
        let mut moves = vec![0; self.size.count()];
        let mut rows = self.open.chunks(columns);
        let mut next_row = |padded: &mut [u8]| match rows.next() {
            Some(row) => padded[1..=columns].copy_from_slice(row),
            None => padded.fill(0),
        };
        let mut padded = [(); 3].map(|()| vec![0; columns + 2]);
        next_row(&mut padded[2]);
        for row in moves.chunks_exact_mut(columns) {
            padded.rotate_left(1);
            next_row(&mut padded[2]);
            let [above, level, below] = padded.each_ref().map(|row| &row[..columns + 2]);
            for (at, moves) in row.iter_mut().enumerate() {
                let (east, south, west, north) = (level[at + 2], below[at + 1], level[at], above[at + 1]);
                *moves = east
                    | south << 1
                    | west << 2
                    | north << 3
                    | (east & south & below[at + 2]) << 4
                    | (south & west & below[at]) << 5
                    | (west & north & above[at]) << 6
                    | (north & east & above[at + 2]) << 7;
            }
        }
        moves
    }

    fn step_by_step(&self, Scratch { nodes, buckets, .. }: &mut Scratch, start: u32, goal: u32) -> Outcome {
        let allowed = self.moves.get_or_init(|| self.allowed_moves());
        let (columns, margin) = (self.size.columns as usize, self.margin());
        let offsets =
            EIGHT_STEPS.map(|step| isize::from(step.down) * columns as isize + isize::from(step.across));
        let (start, target) = (start as usize, Point::of(self.size, goal));
        let nodes = &mut nodes[..];
        let cell_of = |entry: u64| entry as usize & ((1 << CELL_BITS) - 1);
        let cost_of = |entry: u64, sum: Cost| sum - (entry >> ESTIMATE_SHIFT) as Cost;

        let mut sum = octile(Point::of(self.size, start as u32), target);
        // The entries whose cost plus estimate is `sum`, the next to leave last.
        let mut stack = vec![u64::from(sum) << ESTIMATE_SHIFT | start as u64];
        nodes[start + margin] = 0;
        let (mut lowest, mut highest, mut expanded) = (start, start, 0);
        let cost = loop {
            let Some(entry) = stack.pop() else {
                let mut ahead = sum..sum + BUCKETS as Cost;
                let Some(next) = ahead.find(|&sum| !buckets[sum as usize % BUCKETS].is_empty()) else {
                    break None;
                };
                sum = next;
                mem::swap(&mut stack, &mut buckets[sum as usize % BUCKETS]);
                stack.retain(|&entry| nodes[cell_of(entry) + margin] >> ACTION_BITS == cost_of(entry, sum));
                stack.sort_unstable_by(|first, second| second.cmp(first));
                continue;
            };
            let (cell, cost) = (cell_of(entry), cost_of(entry, sum));
            expanded += 1;
            if cell == goal as usize {
                break Some(cost);
            }
            (lowest, highest) = (lowest.min(cell), highest.max(cell));

            let three = |first: usize| <[u32; 3]>::try_from(&nodes[first..first + 3]).unwrap_or_default();
            let [above, level, below] = [three(cell), three(cell + columns), three(cell + 2 * columns)];
            let around = [level[2], below[1], level[0], above[1], below[2], below[0], above[0], above[2]];
            let mut cheaper = 0;
            for (action, node) in (0..).zip(around) {
                cheaper |= u8::from((cost + price_of(action)) << ACTION_BITS | ACTION_MASK < node) << action;
            }
            cheaper &= allowed[cell];

            let here = Point::of(self.size, cell as u32);
            let older = stack.len();
            while cheaper != 0 {
                let action = cheaper.trailing_zeros() as Action;
                cheaper &= cheaper - 1;
                let next = cell.wrapping_add_signed(offsets[usize::from(action)]);
                let (cost, estimate) = (cost + price_of(action), octile(here.moved(action, 1), target));
                nodes[next + margin] = cost << ACTION_BITS | u32::from(action);
                let entry = u64::from(estimate) << ESTIMATE_SHIFT | next as u64;
                if cost + estimate == sum {
                    // Only a diagonal and a straight move can both keep the sum, and the deeper one comes second.
                    debug_assert!(stack[older..].iter().all(|&sibling| entry < sibling));
                    push(&mut stack, entry)?;
                } else {
                    let bucket = &mut buckets[(cost + estimate) as usize % BUCKETS];
                    push(bucket, entry | (bucket.len() as u64) << CELL_BITS)?;
                }
            }
        };

        let route = cost.map(|cost| {
            let mut moves = Vec::new();
            let mut cell = goal as usize;
            while cell != start {
                let action = nodes[cell + margin] & ACTION_MASK;
                moves.push(action as Action);
                cell = cell.wrapping_add_signed(-offsets[action as usize]);
            }
            moves.reverse();
            Route { cost, moves }
        });
        nodes[lowest..=highest + 2 * margin].fill(UNSEEN);
        buckets.iter_mut().for_each(Vec::clear);
        Ok((route, expanded))
    }

    /// Here a node is a plain cost.
    fn by_jumps(&self, Scratch { nodes, heap, jumps, .. }: &mut Scratch, start: u32, goal: u32) -> Outcome {
        let size = self.size;
        let map = self.jumps.get_or_init(|| JumpMap::new(size, self.open, &[]));
        let goal = Point::of(size, goal);
        jumps.push(Jump { to: Point::of(size, start), cost: 0, action: 0, length: 0, parent: 0 });
        heap.push(Reverse((0, 0)));
        nodes[start as usize] = 0;
        let mut expanded = 0;
        let mut route = None;
        while let Some(Reverse((_, index))) = heap.pop() {
            let Jump { to: here, cost, action, .. } = jumps[index as usize];
            if nodes[here.cell(size) as usize] != cost {
                continue;
            }
            expanded += 1;
            if here == goal {
                route = Some(Route { cost, moves: moves_to(jumps, index) });
                break;
            }
            let mut onward = map.onward(here, (index > 0).then_some(action));
            while onward != 0 {
                let action = onward.trailing_zeros() as Action;
                onward &= onward - 1;
                // Each diagonal gets a loop of its own, in which the directions are constants.
                let ray = match action {
                    4 => map.scan(here, 4, goal, |_| ()),
                    5 => map.scan(here, 5, goal, |_| ()),
                    6 => map.scan(here, 6, goal, |_| ()),
                    7 => map.scan(here, 7, goal, |_| ()),
                    straight => map.scan(here, straight % 4, goal, |_| ()),
                };
                let to = here.moved(action, ray.length as i32);
                let cost = cost + ray.length * price_of(action);
                let node = &mut nodes[to.cell(size) as usize];
                if ray.has_found && cost < *node {
                    *node = cost;
                    let estimate = octile(to, goal);
                    let order = u64::from(cost + estimate) << 32 | u64::from(estimate);
                    push_heap(heap, Reverse((order, jumps.len() as u32)))?;
                    push(jumps, Jump { to, cost, action, length: ray.length, parent: index })?;
                }
            }
        }
        heap.clear();
        jumps.drain(..).for_each(|jump| nodes[jump.to.cell(size) as usize] = UNSEEN);
        Ok((route, expanded))
    }
}

fn moves_to(jumps: &[Jump], mut index: u32) -> Vec<Action> {
    let mut moves = Vec::new();
    while index > 0 {
        let Jump { action, length, parent, .. } = jumps[index as usize];
        moves.extend(iter::repeat_n(action, length as usize));
        index = parent;
    }
    moves.reverse();
    moves
}
