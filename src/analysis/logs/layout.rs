//! The ways in which a log's numbers can be read as states.

use super::{
    LogSlip,
    log::{Entry, Log},
};
use crate::{
    grid::{Cell, Size, StateCells},
    js::both_ways,
    puzzles::Puzzle,
};
use macro_rules_attribute::apply;

/// Stands for a cell that the board does not have.
pub const OFF_BOARD: u32 = u32::MAX;

/// So many headings with the width of a state may stand above the log.
const MOST_HEADINGS: usize = 8;
/// So many of them may look just like its lines.
const MOST_DROPPED: usize = 2;

/// How a log names a cell. The default is the page's recipe.
#[apply(both_ways)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub is_column_first: bool,
    pub is_from_zero: bool,
}

/// Where a log's first state lies.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    AtStart,
    Slipped(LogSlip),
    Elsewhere,
}

/// One way to read every entry of a log.
#[derive(Clone, Copy)]
pub struct Layout {
    pub reading: Reading,
    pub opening: Opening,
    /// The entries before this one are headings.
    pub first: usize,
    /// How many of those look like states.
    pub dropped: usize,
    /// What the log says that the start costs.
    pub first_cost: i32,
    /// The place among an entry's numbers where the cells begin.
    cells_at: usize,
    cost_at: usize,
    size: Size,
    walkers: usize,
}

impl Layout {
    /// Those worth trying, the likeliest first. There is at least one.
    pub fn all(puzzle: &Puzzle, log: &Log, given: Option<Reading>) -> Vec<Self> {
        let size = puzzle.size();
        let walkers = puzzle.info().walkers.len();
        let starts = &puzzle.rules().pieces()[..walkers];
        let readings = [(false, false), (false, true), (true, false), (true, true)]
            .map(|(is_column_first, is_from_zero)| Reading { is_column_first, is_from_zero });
        let mut by_doubt = [const { Vec::new() }; 5];
        for cost_at in (0..log.width).rev() {
            let is_clear_of_cost = |&cells_at: &usize| !(cells_at..cells_at + 2 * walkers).contains(&cost_at);
            for cells_at in (0..=log.width - 2 * walkers).filter(is_clear_of_cost) {
                for &reading in given.as_ref().map_or(&readings[..], std::slice::from_ref) {
                    let opening = Opening::Elsewhere;
                    let bare = Self {
                        reading,
                        opening,
                        first: 0,
                        dropped: 0,
                        first_cost: 0,
                        cells_at,
                        cost_at,
                        size,
                        walkers,
                    };
                    let layout = bare.opened(&log.entries, starts);
                    let doubt = 2 * usize::from(layout.dropped > 0);
                    match layout.opening {
                        Opening::AtStart => by_doubt[doubt].push(layout),
                        // Two swaps are less likely than none.
                        Opening::Slipped(LogSlip::Swapped) if reading.is_column_first && given.is_none() => {}
                        Opening::Slipped(_) => by_doubt[doubt + 1].push(layout),
                        Opening::Elsewhere => by_doubt[4].push(layout),
                    }
                }
            }
        }
        let [likely @ .., elsewhere] = by_doubt;
        let likely = likely.concat();
        if likely.is_empty() { elsewhere } else { likely }
    }

    /// Begins at the first entry that is the start or a slip away from it, or else at the first usual one.
    fn opened(self, entries: &[Entry], starts: &[u32]) -> Self {
        let mut has_begun = false;
        let mut dropped = 0;
        for (first, entry) in entries.iter().enumerate().take(MOST_HEADINGS + 1) {
            let first_cost = entry.numbers[self.cost_at];
            let opening = self.opening_of(entry, starts);
            if opening != Opening::Elsewhere && (first_cost == 0 || first_cost == 1 && !has_begun) {
                return Self { opening, first, dropped, first_cost, ..self };
            }
            has_begun |= first_cost == 0 && !entry.is_odd;
            dropped += usize::from(!entry.is_odd);
            if dropped > MOST_DROPPED {
                break;
            }
        }
        let first = entries.iter().position(|entry| !entry.is_odd).unwrap_or(0);
        Self { first, first_cost: (entries[first].numbers[self.cost_at] == 1).into(), ..self }
    }

    /// With the walkers in either order.
    fn opening_of(&self, entry: &Entry, starts: &[u32]) -> Opening {
        let last = self.walkers - 1;
        let told = [self.place(entry, 0), self.place(entry, last)];
        let is_start_after = |slip: fn(i32, i32) -> [i32; 2]| {
            let slipped = |start: u32| {
                let Cell { row, column } = self.size.cell(start);
                slip(row as i32, column as i32)
            };
            let (one, other) = (slipped(starts[0]), slipped(starts[last]));
            told == [one, other] || told == [other, one]
        };
        if is_start_after(|row, column| [row, column]) {
            Opening::AtStart
        } else if is_start_after(|row, column| [column, row]) {
            Opening::Slipped(LogSlip::Swapped)
        } else if is_start_after(|row, column| [row + 1, column + 1]) {
            Opening::Slipped(LogSlip::Shifted)
        } else {
            Opening::Elsewhere
        }
    }

    pub fn cost(&self, entry: &Entry) -> i32 {
        entry.numbers[self.cost_at].saturating_sub(self.first_cost)
    }

    pub fn ends_with_cost(&self, log: &Log) -> bool {
        self.cost_at + 1 == log.width
    }

    /// The row and the column, from 0, of the line's first or second cell.
    fn place(&self, entry: &Entry, nth: usize) -> [i32; 2] {
        let origin = i32::from(!self.reading.is_from_zero);
        let first = entry.numbers[self.cells_at + 2 * nth] - origin;
        let second = entry.numbers[self.cells_at + 2 * nth + 1] - origin;
        if self.reading.is_column_first { [second, first] } else { [first, second] }
    }

    /// In the log's order of walkers, or in the other where `is_reversed`.
    pub fn cells(&self, entry: &Entry, is_reversed: bool) -> StateCells {
        let cell = |nth: bool| {
            let [row, column] = self.place(entry, nth.into());
            // A negative number becomes too large.
            self.size.index(Cell { row: row as u32, column: column as u32 }).unwrap_or(OFF_BOARD)
        };
        if self.walkers == 1 {
            StateCells::one(cell(false))
        } else {
            StateCells::two([cell(is_reversed), cell(!is_reversed)])
        }
    }
}
