//! Steps as plain numbers, so that hundreds of them cross to JavaScript in one array.

use super::steps::Search;
use crate::{grid::Size, search::Expansion};

/// A word for each walker, with its row from 1 above its column from 1. With one walker, the second is 0.
#[inline(always)]
pub fn state_words(size: Size, cells: &[u32]) -> [u32; 2] {
    let word = |&index: &u32| {
        let cell = size.cell(index);
        (cell.row + 1) << 16 | (cell.column + 1)
    };
    [word(&cells[0]), cells.get(1).map_or(0, word)]
}

impl Search {
    /// A step is its state's two words, its cost, and the frontier's size above five bits that count what it
    /// reached. Each of those follows as its state's two words, its cost and its action. One walker's cost may need
    /// more than a word, and its high bits take the place of the second walker.
    pub(crate) fn step_words(&mut self, steps: u32) -> Vec<u32> {
        let entry = |state, cost: f64, last| {
            let cost = (cost + 0.5) as i64;
            [state, (cost >> 32) as u32, cost as u32, last]
        };
        let mut entries = Vec::with_capacity(steps as usize * 3);
        self.steps.advance(
            steps,
            Some(&mut |step: Expansion<'_>| {
                entries.push(entry(step.state, step.cost, step.waiting << 5 | step.pushes.len() as u32));
                for edge in step.pushes {
                    entries.push(entry(edge.to, step.cost + edge.cost, edge.action.into()));
                }
            }),
        );
        let has_one_walker = self.info.walkers.len() == 1;
        for [first, second, ..] in &mut entries {
            if has_one_walker {
                *first = state_words(self.size, &[*first])[0];
            } else {
                [*first, *second] = state_words(self.size, &self.steps.cells(*first));
            }
        }
        entries.into_flattened()
    }
}
