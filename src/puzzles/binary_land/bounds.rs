//! Lower bounds on the seconds that are left, for solving without watching.

use super::{
    BinaryLand, Seconds,
    floor::{Floor, UNREACHABLE},
    rules::{BOTH_WALK, CONTROLLED_WALKS, OTHER_WALKS, RESCUE},
};

/// How far a tile is from the heart.
pub struct Distances {
    /// In steps, across webs too.
    pub direct: Seconds,
    /// In steps that touch no web.
    clear: Seconds,
    /// In steps by way of a web.
    by_web: Seconds,
    down: i32,
    across: i32,
    pub is_web: bool,
}

/// Lowers `steps` until none is more than 1 above a neighbour's. It is part of the tuned path, where a whole search
/// takes microseconds.
fn spread(floor: &Floor, mut steps: Vec<Seconds>, crosses_webs: bool) -> Vec<Seconds> {
    let mut queue = Vec::with_capacity(2 * steps.len());
    queue.extend((0..steps.len()).filter(|&tile| steps[tile] < UNREACHABLE));
    let mut taken = 0;
    while let Some(&tile) = queue.get(taken) {
        taken += 1;
        let far = steps[tile] + 1;
        if crosses_webs || !floor.tiles[tile].is_web {
            for next in floor.tiles[tile].next.map(usize::from) {
                if far < steps[next] {
                    steps[next] = far;
                    queue.push(next);
                }
            }
        }
    }
    steps
}

pub fn distances(land: &BinaryLand, floor: &Floor) -> Vec<Distances> {
    let mut at_heart = vec![UNREACHABLE; floor.tiles.len()];
    at_heart[floor.heart as usize] = 0;
    let direct = spread(floor, at_heart.clone(), true);
    let clear = spread(floor, at_heart, false);
    let on_webs =
        floor.tiles.iter().zip(&direct).map(|(tile, &far)| if tile.is_web { far } else { UNREACHABLE });
    let by_web = spread(floor, on_webs.collect(), true);
    let heart = land.size.cell(floor.cells[floor.heart as usize]);
    let of_tile = |tile: usize| {
        let cell = land.size.cell(floor.cells[tile]);
        Distances {
            direct: direct[tile],
            clear: clear[tile],
            by_web: by_web[tile],
            down: cell.row as i32 - heart.row as i32,
            across: cell.column as i32 - heart.column as i32,
            is_web: floor.tiles[tile].is_web,
        }
    };
    (0..direct.len()).map(of_tile).collect()
}

/// For routes in which `stuck` is the next to be rescued. It moves only at 5 s a step or by a rescue, and its
/// rescuer at 2 s a step at best.
#[inline(always)]
fn with_rescue(stuck: &Distances, rescuer: &Distances) -> Seconds {
    let shared = OTHER_WALKS * stuck.by_web + CONTROLLED_WALKS * rescuer.direct + RESCUE - OTHER_WALKS;
    shared.max(BOTH_WALK * stuck.by_web + RESCUE - BOTH_WALK)
}

/// Without a rescue, each key is pressed as often as the penguin that needs it more needs it.
#[inline(always)]
pub fn both_free(first: &Distances, second: &Distances) -> Seconds {
    let span = |one: i32, other: i32| (one.max(other).max(0) - one.min(other).min(0)) as Seconds;
    let keys = span(first.down, second.down) + span(first.across, -second.across);
    let walking = BOTH_WALK * keys.max(first.clear).max(second.clear);
    walking.min(with_rescue(first, second)).min(with_rescue(second, first))
}

/// The rescuer comes over at `pace` seconds a step, and only then does the stuck one move on.
#[inline(always)]
pub fn one_stuck(stuck: &Distances, rescuer: &Distances, pace: Seconds) -> Seconds {
    let apart = stuck.down.abs_diff(rescuer.down) + stuck.across.abs_diff(rescuer.across);
    let steps = apart.max(stuck.direct.abs_diff(rescuer.direct));
    pace * (steps - 1) + RESCUE + BOTH_WALK * (stuck.direct - 1)
}
