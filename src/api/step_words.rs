//! Steps as plain numbers, so that hundreds of them cross to JavaScript in one array.

use crate::{
    grid::{Size, StateSpace},
    puzzles::Flood,
    search::Expansion,
};

/// A word for each walker, with its row from 1 above its column from 1. With one walker, the second is 0.
#[inline(always)]
pub fn state_words(size: Size, cells: &[u32]) -> [u32; 2] {
    let word = |&index: &u32| {
        let cell = size.cell(index);
        (cell.row + 1) << 16 | (cell.column + 1)
    };
    [word(&cells[0]), cells.get(1).map_or(0, word)]
}

/// A step is its state's two words, its cost, and the frontier's size above five bits that count what it
/// reached. Each of those follows as its state's two words, its cost and its action.
#[inline(always)]
pub fn write_step(words: &mut Vec<u32>, size: Size, space: &impl StateSpace, step: Expansion) {
    let [first, second] = state_words(size, &space.cells(step.state));
    words.extend_from_slice(&[first, second, step.cost, step.waiting << 5]);
    let counter = words.len() - 1;
    for edge in step.pushes(space) {
        let [first, second] = state_words(size, &space.cells(edge.to));
        words.extend_from_slice(&[first, second, step.cost + edge.cost, edge.action.into()]);
        words[counter] += 1;
    }
}

/// Does up to `steps` steps of a flood, and lays them out as `write_step` does.
pub fn flood_words(flood: &mut Flood, steps: u32) -> Vec<u32> {
    let size = flood.size;
    let mut words = Vec::with_capacity(steps as usize * 12);
    flood.advance(
        steps,
        #[inline(always)]
        |step| {
            let [first, second] = state_words(size, &[step.cell]);
            words.extend_from_slice(&[
                first,
                second,
                step.cost,
                step.waiting << 5 | step.pushes().len() as u32,
            ]);
            for edge in step.pushes() {
                let [first, second] = state_words(size, &[edge.to]);
                words.extend_from_slice(&[first, second, step.cost + edge.cost, edge.action.into()]);
            }
        },
    );
    words
}
