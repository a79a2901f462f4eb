//! The tuned path of Binary Land: one A* for both picks, over unordered pairs, or one for a given pick.
//!
//! The pick matters only while one penguin is stuck, and a stuck spell ends with both in one cell. From
//! there, pressing E for W swaps their parts. So the player can always arrange, first by the pick and then
//! after each rescue, to control the free one, and it no longer matters who is who.

use super::{
    BinaryLand, Seconds,
    bounds::{Distances, both_free, distances, one_stuck},
    floor::{Floor, TileIndex, UNREACHABLE},
    rules::{ACTION_COUNT, CONTROLLED_WALKS, OTHER_WALKS, for_each_move, swapped_for},
};
use crate::{
    grid::{Direction, Route},
    memory::{AllocResult, push, with_room},
    search::Action,
};
use std::cell::RefCell;

/// How a pair was reached: its parent's place in the trail, two flags and the action.
type Link = u32;
const ACTION: Link = 7;
/// The penguins swapped parts on arriving.
const SWAPPED: Link = 8;
/// They share a cell.
const TOGETHER: Link = 16;
const PARENT_SHIFT: u32 = 5;

struct Waiting {
    pair: [u16; 2],
    cost: Seconds,
    link: Link,
}

/// What one search leaves to the next, to spare it the allocations.
struct Buffers {
    costs: Vec<u32>,
    buckets: [Vec<Waiting>; RING],
    /// The link of each expanded pair, in order.
    trail: Vec<Link>,
}

thread_local! {
    static BUFFERS: RefCell<Buffers> = const {
        RefCell::new(Buffers { costs: Vec::new(), buckets: [const { Vec::new() }; RING], trail: Vec::new() })
    };
}

/// The least seconds over both picks, or `None` where there is no route.
pub fn least_seconds(land: &BinaryLand) -> AllocResult<Option<Seconds>> {
    BUFFERS.with_borrow_mut(|buffers| Solver::new(land, land.starts, buffers).search(None, Seconds::MAX))
}

/// A best route for one pick from Gurin's and Malon's `cells`, and the pairs expanded.
pub fn route_for(land: &BinaryLand, cells: [u32; 2], pick: usize) -> AllocResult<(Option<Route>, u32)> {
    BUFFERS.with_borrow_mut(|buffers| {
        let mut solver = Solver::new(land, cells, buffers);
        let route = solver.search(Some(pick), Seconds::MAX)?.map(|cost| solver.route(cost)).transpose()?;
        Ok((route.map(|(route, _)| route), solver.expanded))
    })
}

/// A best route over both picks with its pick, Gurin on a tie, and the pairs expanded.
pub fn route_and_pick(land: &BinaryLand) -> AllocResult<(Option<(Route, usize)>, u32)> {
    BUFFERS.with_borrow_mut(|buffers| {
        let mut solver = Solver::new(land, land.starts, buffers);
        let Some(cost) = solver.search(None, Seconds::MAX)? else { return Ok((None, solver.expanded)) };
        let (route, pick) = solver.route(cost)?;
        let gurin_ties = pick != 0 && solver.search(Some(0), cost)?.is_some();
        let best = if gurin_ties { solver.route(cost)? } else { (route, pick) };
        Ok((Some(best), solver.expanded))
    })
}

struct Solver<'a> {
    floor: Floor,
    far: Vec<Distances>,
    starts: [TileIndex; 2],
    buffers: &'a mut Buffers,
    expanded: u32,
}

impl<'a> Solver<'a> {
    fn new(land: &BinaryLand, cells: [u32; 2], buffers: &'a mut Buffers) -> Self {
        let floor = Floor::new(land);
        buffers.costs.clear();
        Self { far: distances(land, &floor), starts: floor.tiles_at(cells), floor, buffers, expanded: 0 }
    }

    /// The least seconds up to `limit`, for one pick or for either. A search that follows one for either
    /// pick looks only for a tie, so it enters no pair later than that one did.
    fn search(&mut self, pick: Option<usize>, limit: Seconds) -> AllocResult<Option<Seconds>> {
        let far = &self.far[..];
        if self.starts.iter().any(|&start| far[start as usize].direct == UNREACHABLE) {
            return Ok(None);
        }
        let may_swap = pick.is_none();
        let mut costs = Costs::new(&mut self.buffers.costs, far.len(), may_swap)?;
        let trail = &mut self.buffers.trail;
        trail.clear();

        let start = swapped_for(pick.unwrap_or(0), self.starts);
        let Some((first, sum)) = prospect(far, may_swap, start, 0, 0) else { return Ok(None) };
        costs.lower(start, 0);
        let mut ring = Ring::new(&mut self.buffers.buckets, sum);
        ring.push(first, sum)?;

        while ring.lowest <= limit {
            while let Some(Waiting { pair, cost, link }) = ring.pop_lowest() {
                let pair = pair.map(TileIndex::from);
                if !costs.is_least(pair, cost) {
                    continue;
                }
                let parent = (trail.len() as Link) << PARENT_SHIFT;
                push(trail, link | if pair[0] == pair[1] { TOGETHER } else { 0 })?;
                self.expanded += 1;
                if pair == [self.floor.heart; 2] {
                    return Ok(Some(cost));
                }
                let mut room = [Gain::default(); ACTION_COUNT as usize];
                for gain in gains(&self.floor, &mut costs, pair, cost, &mut room) {
                    let link = parent | Link::from(gain.action);
                    if let Some((next, sum)) = prospect(far, may_swap, gain.pair, gain.cost, link) {
                        ring.push(next, sum)?;
                    }
                }
            }
            if !ring.turn() {
                break;
            }
        }
        Ok(None)
    }

    /// The route that the latest search found, and 1 where the second of its starts is to be controlled.
    /// Where the two swapped parts, the keys since they were last together are mirrored instead.
    fn route(&self, cost: Seconds) -> AllocResult<(Route, usize)> {
        let trail = &self.buffers.trail;
        let mut moves = with_room(trail.len().min((cost / CONTROLLED_WALKS) as usize))?;
        let mut place = trail.len() - 1;
        let mut is_mirrored = false;
        loop {
            let link = trail[place];
            is_mirrored = link & TOGETHER == 0 && (is_mirrored || link & SWAPPED != 0);
            if place == 0 {
                moves.reverse();
                return Ok((Route { cost: cost.into(), moves }, usize::from(is_mirrored)));
            }
            let action = (link & ACTION) as Action;
            let key = Direction::from_action(action).filter(|_| is_mirrored);
            moves.push(key.map_or(action, |key| key.mirrored() as Action));
            place = (link >> PARENT_SHIFT) as usize;
        }
    }
}

/// A move that reaches a pair more cheaply than any before it.
#[derive(Clone, Copy, Default)]
struct Gain {
    action: Action,
    pair: [TileIndex; 2],
    cost: Seconds,
}

/// Tries each move from a pair, and lowers the costs. Whether a move gains is a toss-up, so there is no branch
/// on it: every move is written to `room`, and the next overwrites one that gained nothing.
#[inline(always)]
fn gains<'a>(
    floor: &Floor,
    costs: &mut Costs<'_>,
    from: [TileIndex; 2],
    so_far: Seconds,
    room: &'a mut [Gain; ACTION_COUNT as usize],
) -> &'a [Gain] {
    let mut count = 0;
    for_each_move(
        floor,
        from,
        #[inline(always)]
        |action, pair, seconds| {
            let cost = so_far + seconds;
            room[count] = Gain { action, pair, cost };
            count += usize::from(costs.lower(pair, cost));
        },
    );
    &room[..count]
}

/// A pair as it waits, and its cost plus estimate. Where they `may_swap`, the free penguin goes first, as the
/// controlled one. Two stuck ones are a dead end.
#[inline(always)]
fn prospect(
    far: &[Distances],
    may_swap: bool,
    pair: [TileIndex; 2],
    cost: Seconds,
    link: Link,
) -> Option<(Waiting, Seconds)> {
    let first = &far[pair[0] as usize];
    let second = &far[pair[1] as usize];
    let mut waiting = Waiting { pair: [pair[0] as u16, pair[1] as u16], cost, link };
    let ahead = match (first.is_web, second.is_web) {
        (false, false) => both_free(first, second),
        (false, true) => one_stuck(second, first, CONTROLLED_WALKS),
        (true, false) if may_swap => {
            waiting = Waiting { pair: [pair[1] as u16, pair[0] as u16], cost, link: link | SWAPPED };
            one_stuck(first, second, CONTROLLED_WALKS)
        }
        (true, false) => one_stuck(first, second, OTHER_WALKS),
        (true, true) => return None,
    };
    Some((waiting, cost + ahead))
}

/// The least cost so far of each pair.
struct Costs<'a> {
    /// Each cost is inverted, so that zero means not reached and a cheaper one is greater.
    inverted: &'a mut [u32],
    /// How far on a pair's slot lies where its first tile is the higher. It is 0 where both orders share one.
    other_order: usize,
}

impl<'a> Costs<'a> {
    /// `table` is empty, or holds the costs of a search in which the two could swap. Those then bound this
    /// search: both orders of a pair start one second dearer, so only a tie or better lowers them.
    fn new(table: &'a mut Vec<u32>, tiles: usize, may_swap: bool) -> AllocResult<Self> {
        let pairs = tiles * (tiles + 1) / 2;
        let other_order = if may_swap { 0 } else { pairs };
        let slots = pairs + other_order;
        if table.capacity() < slots {
            // After a refusal, neither table is kept.
            let mut earlier = std::mem::take(table);
            earlier.shrink_to_fit();
            *table = with_room(slots)?;
            table.append(&mut earlier);
        }
        if table.is_empty() {
            table.resize(slots, 0);
        } else {
            for inverted in table.iter_mut() {
                *inverted = inverted.saturating_sub(1);
            }
            table.extend_from_within(..);
        }
        Ok(Self { inverted: table, other_order })
    }

    /// The pairs lie in a triangle, with a row for each higher tile.
    #[inline(always)]
    fn slot(&self, [first, second]: [TileIndex; 2]) -> usize {
        let low = first.min(second) as usize;
        let high = first.max(second) as usize;
        high * (high + 1) / 2 + low + if first > second { self.other_order } else { 0 }
    }

    #[inline(always)]
    fn is_least(&self, pair: [TileIndex; 2], cost: Seconds) -> bool {
        self.inverted[self.slot(pair)] == !cost
    }

    /// Keeps `cost` where it is the least so far, and tells whether it is.
    #[inline(always)]
    fn lower(&mut self, pair: [TileIndex; 2], cost: Seconds) -> bool {
        let known = &mut self.inverted[self.slot(pair)];
        let is_cheaper = !cost > *known;
        *known = (!cost).max(*known);
        is_cheaper
    }
}

/// The buckets cover this many sums from the lowest on.
const RING: usize = 64;

/// The waiting pairs, in a bucket for each sum of cost and estimate.
struct Ring<'a> {
    buckets: &'a mut [Vec<Waiting>; RING],
    lowest: Seconds,
}

impl<'a> Ring<'a> {
    fn new(buckets: &'a mut [Vec<Waiting>; RING], lowest: Seconds) -> Self {
        buckets.iter_mut().for_each(Vec::clear);
        Self { buckets, lowest }
    }

    /// A sum that lies further ahead waits in the last bucket. A lower estimate is still a valid one, since a
    /// pair that gets cheaper is expanded again.
    #[inline(always)]
    fn push(&mut self, waiting: Waiting, sum: Seconds) -> AllocResult {
        let sum = sum.max(self.lowest).min(self.lowest + RING as Seconds - 1);
        push(&mut self.buckets[sum as usize % RING], waiting)
    }

    /// Last in, first out dives towards the heart among equal sums.
    #[inline(always)]
    fn pop_lowest(&mut self) -> Option<Waiting> {
        self.buckets[self.lowest as usize % RING].pop()
    }

    /// Moves on to the next bucket that holds a pair, and tells whether there is one.
    #[inline(always)]
    fn turn(&mut self) -> bool {
        let mut ahead = self.lowest..self.lowest + RING as Seconds;
        let next = ahead.find(|&sum| !self.buckets[sum as usize % RING].is_empty());
        self.lowest = next.unwrap_or(self.lowest);
        next.is_some()
    }
}
