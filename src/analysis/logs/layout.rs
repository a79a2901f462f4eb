//! The ways in which a log's numbers can be read as states.

use super::{
    LogSlip,
    log::{Entry, Log, named_cell, named_cost},
};
use crate::{
    grid::{Cell, StateCells},
    js::both_ways,
    puzzles::Puzzle,
};
use macro_rules_attribute::apply;

/// Stands for a cell that the board does not have.
pub const OFF_BOARD: u32 = u32::MAX;

/// Ways to read a log are tried on so many lines. Only those that tie there meet the rest.
pub const PREFIX: usize = 400;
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
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Opening {
    AtStart,
    Slipped(LogSlip),
    #[default]
    Elsewhere,
}

/// Where a log begins.
#[derive(Clone, Copy, Default)]
pub struct Head {
    pub opening: Opening,
    /// The entries before this one are headings.
    pub first: usize,
    /// How many of those look like states.
    pub dropped: usize,
    /// What the log says that the start costs.
    pub cost: f64,
}

/// One way to read every entry of a log.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub log: &'a Log<'a>,
    pub puzzle: &'a Puzzle,
    pub reading: Reading,
    pub head: Head,
    /// The place among an entry's numbers where the cells begin.
    pub cells_at: usize,
    pub cost_at: usize,
    /// Whether the second walker comes first.
    pub is_reversed: bool,
    /// What the log's 1 is in our unit.
    pub unit: f64,
}

impl<'a> Layout<'a> {
    /// Each way to read the cells that the user and the `names` leave open, the likeliest first.
    pub fn of_cells(
        puzzle: &'a Puzzle,
        log: &'a Log<'a>,
        names: &[&str],
        given: Option<Reading>,
    ) -> Vec<Self> {
        let last = log.usual.width - 2 * log.walkers;
        let cell = named_cell(names).filter(|cell| cell.0 <= last);
        let layout = |way: usize| {
            let (reading, head) =
                (Reading { is_column_first: way % 4 > 1, is_from_zero: way % 2 == 1 }, Head::default());
            Self { log, puzzle, reading, head, cells_at: way / 4, cost_at: 0, is_reversed: false, unit: 1.0 }
        };
        let is_open = |&Self { reading, cells_at, .. }: &Self| {
            given.is_none_or(|given| given == reading)
                && cell.is_none_or(|(at, order)| {
                    at == cells_at && (given.is_some() || order == reading.is_column_first)
                })
        };
        (0..4 * (last + 1)).map(layout).filter(is_open).collect()
    }

    /// Those worth trying under our rules, the likeliest first. There is at least one.
    pub fn all(puzzle: &'a Puzzle, log: &'a Log<'a>, given: Option<Reading>) -> Vec<Self> {
        let names = if log.has_header { log.names() } else { Vec::new() };
        let bare = Self::of_cells(puzzle, log, &names, given);
        let named_cost = named_cost(&names).filter(|&at| bare.iter().any(|layout| !layout.is_cell(at)));
        let is_settled = given.is_some() || log.has_header;
        let mut by_doubt = [const { Vec::new() }; 5];
        for cost_at in (0..log.usual.width).rev().filter(|&at| named_cost.is_none_or(|named| named == at)) {
            for &bare in bare.iter().filter(|layout| !layout.is_cell(cost_at)) {
                let layout = Self { cost_at, head: bare.head_by(cost_at), ..bare };
                let doubt = 2 * usize::from(layout.head.dropped > 0);
                match layout.head.opening {
                    Opening::AtStart => by_doubt[doubt].push(layout),
                    // Two swaps are less likely than none.
                    Opening::Slipped(LogSlip::Swapped) if layout.reading.is_column_first && !is_settled => {}
                    Opening::Slipped(_) => by_doubt[doubt + 1].push(layout),
                    Opening::Elsewhere => by_doubt[4].push(layout),
                }
            }
        }
        let [likely @ .., elsewhere] = by_doubt;
        let likely = likely.concat();
        if likely.is_empty() { elsewhere } else { likely }
    }

    /// Begins at the first entry that is the start or a slip away from it, or else at the first usual one.
    fn head_by(&self, cost_at: usize) -> Head {
        let (entries, mut has_begun, mut dropped) = (&self.log.entries, false, 0);
        for (first, entry) in entries.iter().enumerate().take(MOST_HEADINGS + 1) {
            let (cost, opening) = (self.number(entry, cost_at), self.opening_of(entry));
            if opening != Opening::Elsewhere && (cost == 0.0 || cost == 1.0 && !has_begun) {
                return Head { opening, first, dropped, cost };
            }
            has_begun |= cost == 0.0 && !entry.is_odd;
            dropped += usize::from(!entry.is_odd);
            if dropped > MOST_DROPPED {
                break;
            }
        }
        let first = entries.iter().position(|entry| !entry.is_odd).unwrap_or(0);
        Head { first, cost: (self.number(&entries[first], cost_at) == 1.0).into(), ..Head::default() }
    }

    /// With the walkers in either order.
    pub fn opening_of(&self, entry: &Entry) -> Opening {
        let (starts, last) = (self.puzzle.rules().pieces(), self.log.walkers - 1);
        let told = [self.place(entry, 0), self.place(entry, last)];
        let starts = [0, last].map(|walker| self.log.size.cell(starts[walker]));
        let is_start_after = |opening: &Opening| {
            let [one, other] = starts.map(|Cell { row, column }| match opening {
                Opening::Slipped(LogSlip::Swapped) => Cell { row: column, column: row },
                Opening::Slipped(_) => Cell { row: row + 1, column: column + 1 },
                _ => Cell { row, column },
            });
            told == [one, other] || told == [other, one]
        };
        let openings =
            [Opening::AtStart, Opening::Slipped(LogSlip::Swapped), Opening::Slipped(LogSlip::Shifted)];
        openings.into_iter().find(is_start_after).unwrap_or_default()
    }

    pub fn number(&self, entry: &Entry, at: usize) -> f64 {
        self.log.numbers[entry.at as usize + at]
    }

    pub fn is_cell(&self, at: usize) -> bool {
        (self.cells_at..self.cells_at + 2 * self.log.walkers).contains(&at)
    }

    pub fn cost(&self, entry: &Entry) -> f64 {
        (self.number(entry, self.cost_at) - self.head.cost) * self.unit
    }

    /// Half of the last digit that the log prints, in our unit. Without diagonals every cost is whole.
    pub fn rounding(&self) -> f64 {
        let costs = self.log.entries.iter().take(PREFIX).map(|entry| self.number(entry, self.cost_at));
        let shows = |parts: &f64| costs.clone().all(|cost| (cost * parts + 1e-4).fract() < 2e-4);
        let parts = [1.0, 10.0, 100.0, 1e3, 1e4].into_iter().find(shows).unwrap_or(1e5);
        if self.puzzle.info().has_diagonals { (self.unit / parts).min(1.0) / 2.0 } else { 0.0 }
    }

    /// Whether another reading of the same numbers gives other cells.
    pub fn differs(&self, other: &Self, entries: &[Entry]) -> bool {
        let is_rival = self.cells_at == other.cells_at && self.reading != other.reading;
        is_rival && entries.iter().any(|entry| self.cells(entry) != other.cells(entry))
    }

    /// The line's first or second cell. A fraction, or a number that is too low, lies off the board.
    fn place(&self, entry: &Entry, nth: usize) -> Cell {
        let [row, column] = [self.reading.is_column_first, !self.reading.is_column_first].map(|is_second| {
            let number = self.number(entry, self.cells_at + 2 * nth + usize::from(is_second));
            let place = number - f64::from(!self.reading.is_from_zero);
            if f64::from(place as u32) == place { place as u32 } else { OFF_BOARD }
        });
        Cell { row, column }
    }

    pub fn cells(&self, entry: &Entry) -> StateCells {
        let cell = |nth: bool| self.log.size.index(self.place(entry, nth.into())).unwrap_or(OFF_BOARD);
        match self.log.walkers {
            1 => StateCells::one(cell(false)),
            _ => StateCells::two([cell(self.is_reversed), cell(!self.is_reversed)]),
        }
    }
}
