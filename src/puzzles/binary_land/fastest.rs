//! The answer alone, by the fastest means: one A* for both picks, over unordered pairs.
//!
//! The pick matters only while one penguin is stuck, and a stuck spell ends with both in one cell. From
//! there, pressing E for W swaps their parts. So the player can always arrange, first by the pick and then
//! after each rescue, to control the free one, and it no longer matters who is who.

use super::{
    BinaryLand,
    floor::{Floor, TileIndex, UNREACHABLE},
    rules::{BOTH_WALK, CONTROLLED_WALKS, OTHER_WALKS, RESCUE, for_each_move},
};
use crate::memory::{Reserved, push, with_room};
use crate::search::Cost;
use std::cell::RefCell;

/// The buckets cover this many sums from the lowest on. A sum further ahead waits in the last of them:
/// a lower estimate is still a valid one, since a pair that gets cheaper is expanded again.
const RING: usize = 64;

struct Buffers {
    /// Per pair: its cost, inverted so that zero means not reached.
    costs: Vec<u32>,
    /// Waiting pairs with their costs, by cost plus estimate.
    ring: [Vec<([u16; 2], Cost)>; RING],
}

thread_local!(static BUFFERS: RefCell<Buffers> = const { RefCell::new(Buffers { costs: Vec::new(), ring: [const { Vec::new() }; RING] }) });

/// What a tile adds to the estimate.
#[derive(Clone, Copy)]
struct Distances {
    /// Steps to the heart.
    direct: Cost,
    /// Steps to the heart by way of a web.
    by_web: Cost,
}

fn distances(floor: &Floor) -> Vec<Distances> {
    let direct = floor.to_heart(1, 1);
    let on_webs =
        floor.tiles.iter().zip(&direct).map(|(tile, &far)| if tile.is_web { far } else { UNREACHABLE });
    let by_web = floor.spread(on_webs.collect(), 1, 1);
    direct.into_iter().zip(by_web).map(|(direct, by_web)| Distances { direct, by_web }).collect()
}

/// A lower bound on routes in which `stuck` is the next to be rescued. It moves only at 5 s a step or by
/// a rescue, and its rescuer at 2 s a step at best.
#[inline(always)]
fn with_rescue(stuck: Distances, rescuer: Distances) -> Cost {
    let shared = OTHER_WALKS * stuck.by_web + CONTROLLED_WALKS * rescuer.direct + RESCUE - OTHER_WALKS;
    shared.max(BOTH_WALK * stuck.by_web + RESCUE - BOTH_WALK)
}

#[inline(always)]
fn estimate(first: Distances, second: Distances, second_is_stuck: bool) -> Cost {
    if second_is_stuck {
        return with_rescue(second, first);
    }
    (BOTH_WALK * first.direct.max(second.direct))
        .min(with_rescue(first, second))
        .min(with_rescue(second, first))
}

/// The least seconds over both picks, or `None` where there is no route.
pub fn least_seconds(land: &BinaryLand) -> Reserved<Option<Cost>> {
    BUFFERS.with_borrow_mut(|buffers| search(land, buffers))
}

fn search(land: &BinaryLand, Buffers { costs, ring }: &mut Buffers) -> Reserved<Option<Cost>> {
    let floor = Floor::new(land);
    let far = distances(&floor);
    let starts = floor.starts(land);
    if starts.iter().any(|&start| far[start as usize].direct == UNREACHABLE) {
        return Ok(None);
    }
    let slot = |[first, second]: [TileIndex; 2]| {
        let (low, high) = (first.min(second) as usize, first.max(second) as usize);
        high * (high + 1) / 2 + low
    };
    // The free penguin goes first, as the controlled one. Two stuck ones are a dead end.
    let prospect = |[first, second]: [TileIndex; 2]| {
        let stuck = [first, second].map(|tile| floor.tiles[tile as usize].is_web);
        let [first, second] = if stuck[0] { [second, first] } else { [first, second] };
        let ahead = estimate(far[first as usize], far[second as usize], stuck[0] || stuck[1]);
        (stuck != [true, true]).then_some(([first as u16, second as u16], ahead))
    };

    costs.clear();
    let pairs = far.len() * (far.len() + 1) / 2;
    if costs.capacity() < pairs {
        *costs = Vec::new();
        *costs = with_room(pairs)?;
    }
    costs.resize(pairs, 0);
    ring.iter_mut().for_each(Vec::clear);
    let Some((start, mut lowest)) = prospect(starts) else { return Ok(None) };
    costs[slot(starts)] = !0;
    ring[lowest as usize % RING].push((start, 0));
    loop {
        // Last in, first out dives towards the heart among equal sums.
        while let Some((pair, cost)) = ring[lowest as usize % RING].pop() {
            let pair = pair.map(TileIndex::from);
            if pair == [floor.heart; 2] {
                return Ok(Some(cost));
            }
            if costs[slot(pair)] != !cost {
                continue;
            }
            let mut room = Ok(());
            for_each_move(
                &floor,
                pair,
                #[inline(always)]
                |_, next, seconds| {
                    let (known, cost) = (&mut costs[slot(next)], cost + seconds);
                    if !cost > *known {
                        *known = !cost;
                        if let Some((next, ahead)) = prospect(next) {
                            let sum = (cost + ahead).clamp(lowest, lowest + RING as Cost - 1);
                            room = room.and(push(&mut ring[sum as usize % RING], (next, cost)));
                        }
                    }
                },
            );
            room?;
        }
        let next = (lowest..lowest + RING as Cost).find(|&sum| !ring[sum as usize % RING].is_empty());
        let Some(next) = next else { return Ok(None) };
        lowest = next;
    }
}
