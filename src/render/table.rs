//! The table of steps, as CSV.

use super::Watch;
use crate::{
    grid::{Cell, StateSpace},
    puzzles::{Info, Puzzle},
    search::{Cost, State, Strategy},
};
use std::fmt::Write;

/// With no line end.
pub fn table_header(info: &Info) -> String {
    let mut header = String::from("step");
    for walker in info.walkers {
        let [id, joint] = if info.walkers.len() > 1 { [walker.id, "_"] } else { ["", ""] };
        let _ = write!(header, ",{id}{joint}row,{id}{joint}column");
    }
    header + ",g,h,f,waiting"
}

#[derive(Clone, Copy)]
pub struct TableRow {
    /// From 1.
    pub step: u32,
    /// A log's line may name none.
    pub state: Option<State>,
    pub cost: Cost,
    pub waiting: u32,
}

impl TableRow {
    /// Adds it as a line. A log has no strategy.
    pub fn write(
        self,
        out: &mut String,
        puzzle: &Puzzle,
        space: &dyn StateSpace,
        strategy: Option<Strategy>,
    ) {
        let Self { step, state, cost, waiting } = self;
        let _ = write!(out, "{step}");
        for walker in 0..puzzle.info().walkers.len() {
            match state.map(|state| puzzle.size().cell(space.cells(state)[walker])) {
                Some(Cell { row, column }) => _ = write!(out, ",{},{}", row + 1, column + 1),
                None => out.push_str(",,"),
            }
        }
        let _ = write!(out, ",{cost},");
        let guided = strategy.filter(|strategy| strategy.algorithm.uses_estimate());
        match guided.map(|strategy| (strategy.weight, state.and_then(|state| space.estimate(state)))) {
            None => _ = write!(out, "0,{cost}"),
            Some((_, None)) => out.push(','),
            Some((weight, Some(estimate))) => {
                let tenths = weight.tenths_of(estimate);
                let _ = write!(out, "{estimate},{}", cost + tenths / 10);
                if !tenths.is_multiple_of(10) {
                    let _ = write!(out, ".{}", tenths % 10);
                }
            }
        }
        let _ = writeln!(out, ",{waiting}");
    }
}

impl Watch {
    /// The lines of `count` steps from `first` on, as far as the search has come.
    pub fn table(&self, first: u32, count: u32) -> String {
        let mut lines = String::new();
        let Some((watched, done)) = self.at(u32::MAX) else { return lines };
        let history = watched.history;
        for step in first.max(1)..first.saturating_add(count).min(done + 1) {
            let waiting = history.counters(step).waiting;
            let row = TableRow { step, state: history.taken(step), cost: history.taken_cost(step), waiting };
            row.write(&mut lines, self.puzzle(), watched.space, history.strategy);
        }
        lines
    }
}
