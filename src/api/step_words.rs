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
    /// reached. Each of those follows as its state's two words, its cost and its action.
    pub(crate) fn step_words(&mut self, steps: u32) -> Vec<u32> {
        let mut entries = Vec::with_capacity(steps as usize * 3);
        self.steps.advance(
            steps,
            Some(&mut |step: Expansion<'_>| {
                entries.push([
                    step.state,
                    0,
                    (step.cost + 0.5) as u32,
                    step.waiting << 5 | step.pushes.len() as u32,
                ]);
                for edge in step.pushes {
                    entries.push([edge.to, 0, (step.cost + edge.cost + 0.5) as u32, edge.action.into()]);
                }
            }),
        );
        let has_one_walker = self.info.walkers.len() == 1;
        for [first, second, ..] in &mut entries {
            let words = |cells: &[u32]| state_words(self.size, cells);
            [*first, *second] =
                if has_one_walker { words(&[*first]) } else { words(&self.steps.cells(*first)) };
        }
        entries.into_flattened()
    }
}
