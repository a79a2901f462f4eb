//! Seeded hills, from the top left to the bottom right. Whole numbers make them the same on every platform.

use super::{BLOCK, FLOOR, Terrain};
use crate::{
    grid::{Cell, Direction, Size},
    random::Random,
};

/// From the lowest land up: each ground, and the percentage of the land that is no higher.
const BANDS: [(u16, usize); 5] = [(9, 14), (5, 30), (2, 56), (FLOOR, 91), (BLOCK, 100)];

/// Adds value noise: random heights `span` cells apart, and slopes between them.
fn add_hills(heights: &mut [u32], size: Size, span: u32, random: &mut Random) {
    let across = size.columns / span + 2;
    let posts: Vec<u32> = (0..across * (size.rows / span + 2)).map(|_| random.below(64 * span)).collect();
    let slope = |from: u32, to: u32, at: u32| (from * (span - at % span) + to * (at % span)) / span;
    for (height, cell) in heights.iter_mut().zip(0..) {
        let Cell { row, column } = size.cell(cell);
        let along = |line: u32| {
            let post = (line * across + column / span) as usize;
            slope(posts[post], posts[post + 1], column)
        };
        *height += slope(along(row / span), along(row / span + 1), row);
    }
}

pub fn hills(size: Size, random: &mut Random) -> Terrain {
    let mut heights = vec![0; size.count()];
    let mut span = (size.rows.max(size.columns) / 12).max(4);
    while span > 1 {
        add_hills(&mut heights, size, span, random);
        span /= 2;
    }
    let mut sorted = heights.clone();
    sorted.sort_unstable();
    let tops = BANDS.map(|(cost, share)| (cost, sorted[(sorted.len() - 1) * share / 100]));
    let ground = |&height: &u32| tops.iter().find(|top| height <= top.1).map_or(BLOCK, |top| top.0);
    let goals = vec![size.count() as u32 - 1];
    let mut terrain =
        Terrain { size, costs: heights.iter().map(ground).collect(), start: 0, goals, has_diagonals: false };
    terrain.costs[0] = FLOOR;
    terrain.costs[size.count() - 1] = FLOOR;
    cut_pass(&mut terrain, &heights);
    terrain
}

/// Walks east or south, whichever is lower, and clears any block in the way. So there is always a route.
fn cut_pass(terrain: &mut Terrain, heights: &[u32]) {
    let size = terrain.size;
    let lower = |&cell: &u32| {
        let onwards = [Direction::East, Direction::South].map(|step| size.neighbour(cell, step));
        onwards.into_iter().flatten().min_by_key(|&next| heights[next as usize])
    };
    for cell in std::iter::successors(Some(terrain.start), lower) {
        terrain.costs[cell as usize] = terrain.cost(cell).max(FLOOR);
    }
}
