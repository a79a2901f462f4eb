//! The table of steps. Its rows are data, and CSV is written from them.

use crate::{
    grid::{Cell, Size, StateCells, StateSpace},
    history::History,
    js::sent,
    puzzles::Info,
    search::{Cost, State, Strategy},
};
use macro_rules_attribute::apply;
use std::fmt::Write;

#[apply(sent)]
#[derive(Clone, Copy, Debug)]
pub struct TableRow {
    /// From 1.
    pub step: u32,
    /// A log's line may name no state.
    pub cells: Option<StateCells>,
    pub g: f64,
    /// These are missing where the heuristic shows that no goal can be reached.
    pub h: Option<f64>,
    pub f: Option<f64>,
    pub waiting: u32,
}

/// With no line end.
pub fn table_header(info: &Info) -> String {
    let mut header = String::from("step");
    for walker in info.walkers {
        let [id, joint] = if info.walkers.len() > 1 { [walker.id, "_"] } else { ["", ""] };
        let _ = write!(header, ",{id}{joint}row,{id}{joint}column");
    }
    header + ",g,h,f,waiting"
}

impl TableRow {
    /// A log has no strategy.
    pub fn new(
        space: &dyn StateSpace,
        strategy: Option<Strategy>,
        step: u32,
        state: Option<State>,
        g: Cost,
        waiting: u32,
    ) -> Self {
        let guided = strategy.filter(|strategy| strategy.algorithm.info().uses_estimate);
        let h = guided.map_or(Some(0.0), |_| space.estimate(state?));
        let f = h.map(|h| g + guided.map_or(0.0, |strategy| strategy.weight.tenths_of(h) / 10.0));
        Self { step, cells: state.map(|state| space.cells(state)), g, h, f, waiting }
    }

    /// Adds it as a line of CSV.
    pub fn write(self, out: &mut String, info: &Info, size: Size) {
        let _ = write!(out, "{}", self.step);
        for walker in 0..info.walkers.len() {
            match self.cells.map(|cells| size.cell(cells[walker])) {
                Some(Cell { row, column }) => _ = write!(out, ",{},{}", row + 1, column + 1),
                None => out.push_str(",,"),
            }
        }
        for number in [Some(self.g), self.h, self.f] {
            match number.map(|number| (number * 10.0).round() as u64) {
                None => out.push(','),
                Some(tenths) if tenths.is_multiple_of(10) => _ = write!(out, ",{}", tenths / 10),
                Some(tenths) => _ = write!(out, ",{}.{}", tenths / 10, tenths % 10),
            }
        }
        let _ = writeln!(out, ",{}", self.waiting);
    }
}

impl History<'_> {
    /// The rows of `count` steps from `first` on, as far as the search has come.
    pub fn rows(self, first: u32, count: u32) -> impl Iterator<Item = TableRow> {
        (first.max(1)..first.saturating_add(count).min(self.steps() + 1)).map(move |step| {
            let g = self.way_taken(step).cost;
            TableRow::new(self.space, self.strategy, step, self.taken(step), g, self.counters(step).waiting)
        })
    }
}
