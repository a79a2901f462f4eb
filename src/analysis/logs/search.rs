//! A log as steps that can be played.

use super::{replay::Replay, sparse::Sparse};
use crate::{
    grid::StateSpace,
    js::{Uint32Array, sent},
    memory::{AllocResult, reserve},
    search::Algorithm,
};
use macro_rules_attribute::apply;

/// What a search of our own can cost, and so what a history can hold.
const MOST_COST: i32 = 400_000_000;

/// One pick's lines, right or wrong.
#[apply(sent)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LogSearch {
    pub pick: usize,
    /// By step, its line, from 1.
    pub lines: Uint32Array,
    /// By step and walker, in the puzzle's order of walkers. The largest number stands for off the board.
    pub cells: Uint32Array,
    /// By step, less the start's.
    pub costs: Uint32Array,
    /// By step, the step, from 1, whence a legal move leads to it: at its cost, or else the cheapest. Or 0.
    pub parents: Uint32Array,
    /// How many steps take a state that was taken before.
    pub repeats: usize,
    /// The algorithms that could have taken these steps, the plainest first.
    pub like: Vec<Algorithm>,
}

impl LogSearch {
    pub(super) fn append(&mut self, replay: &Replay<'_>) -> AllocResult {
        let before = self.lines.len() as u32;
        let walkers = replay.step(1).map_or(0, |step| step.claim.cells.len());
        reserve(&mut self.cells, walkers * replay.steps.len())?;
        for list in [&mut self.lines, &mut self.costs, &mut self.parents] {
            reserve(list, replay.steps.len())?;
        }
        for step in &replay.steps {
            self.lines.push(step.claim.line);
            self.cells.extend_from_slice(&step.claim.cells);
            self.costs.push(step.claim.cost.clamp(0, MOST_COST) as u32);
            self.parents.push(if step.parent == 0 { 0 } else { before + step.parent });
        }
        Ok(())
    }

    pub(super) fn count_repeats(&mut self, space: &dyn StateSpace) -> AllocResult {
        let mut taken = Sparse::new(space.state_count())?;
        for state in
            self.cells.chunks(self.cells.len() / self.lines.len()).filter_map(|cells| space.state_at(cells))
        {
            self.repeats += std::mem::replace(&mut taken.get_mut(state)?[0], 1) as usize;
        }
        Ok(())
    }
}
