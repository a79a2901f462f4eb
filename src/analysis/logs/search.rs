//! A log as steps that can be played.

use super::{own::OwnStates, replay::Replay};
use crate::{
    js::{Float64Array, Uint32Array, sent},
    memory::{AllocResult, push},
    search::Algorithm,
};
use macro_rules_attribute::apply;

/// One pick's lines, right or wrong.
#[apply(sent)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LogSearch {
    pub pick: usize,
    /// By step, its line, from 1.
    pub lines: Uint32Array,
    /// By step and walker, in the puzzle's order of walkers. The largest number stands for off the board.
    pub cells: Uint32Array,
    /// By step. Under our rules they are in our unit, exact, and less the start's.
    pub costs: Float64Array,
    /// What the program takes a diagonal move to cost, in our unit, where that is not our price.
    pub diagonal: Option<f64>,
    /// What its 1 is in our unit, where that is not 1.
    pub unit: Option<f64>,
    /// Only under its own rules.
    pub own: Option<OwnStates>,
    /// By step, the step, from 1, whence a legal move leads to it: at its cost, or else the cheapest. Or 0.
    pub parents: Uint32Array,
    /// How many steps take a state that was taken before.
    pub repeats: usize,
    /// The algorithms that could have taken these steps, the plainest first.
    pub like: Vec<Algorithm>,
}

impl LogSearch {
    pub(super) fn add(&mut self, line: u32, cells: &[u32], cost: f64, parent: u32) -> AllocResult {
        cells.iter().try_for_each(|&cell| push(&mut self.cells, cell))?;
        push(&mut self.lines, line)?;
        push(&mut self.costs, cost)?;
        push(&mut self.parents, parent)
    }

    pub(super) fn append(&mut self, replay: &Replay<'_>) -> AllocResult {
        let before = self.lines.len() as u32;
        self.repeats += replay.repeats;
        (self.pick, self.diagonal) = (replay.pick.number, replay.pick.diagonal);
        self.unit = Some(replay.layout.unit).filter(|&unit| unit != 1.0);
        replay.steps.iter().try_for_each(|step| {
            let parent = if step.parent == 0 { 0 } else { before + step.parent };
            self.add(step.line, &step.cells, step.cost.max(0.0), parent)
        })
    }
}
