//! A log's numbers, and the ways in which they can be read as states.

use crate::{
    grid::{Cell, Size},
    text::lines,
};

/// A line may hold two numbers besides its cells and its cost, such as a counter or the pick.
const SPARE: usize = 2;
const MOST_NUMBERS: usize = 5 + SPARE;

pub struct Entry {
    pub line: usize,
    numbers: [i32; MOST_NUMBERS],
}

/// The lines that have as many numbers as the first that could be a state, and that count.
pub fn entries(text: &str, walkers: usize) -> (Vec<Entry>, usize) {
    let (mut entries, mut width) = (Vec::new(), 0);
    for (line, content) in (1..).zip(lines(text)) {
        let (numbers, count) = numbers_in(content.raw.as_bytes());
        if width == 0 && (2 * walkers + 1..=2 * walkers + 1 + SPARE).contains(&count) {
            width = count;
        }
        if width > 0 && count == width {
            entries.push(Entry { line, numbers });
        }
    }
    (entries, width)
}

fn numbers_in(bytes: &[u8]) -> ([i32; MOST_NUMBERS], usize) {
    let (mut numbers, mut count, mut at) = ([0; MOST_NUMBERS], 0, 0);
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(b' ');
    while at < bytes.len() {
        let (first, mut value) = (at, 0i32);
        while byte(at).is_ascii_digit() {
            value = value.saturating_mul(10).saturating_add((byte(at) - b'0').into());
            at += 1;
        }
        let before = |places| byte(first.wrapping_sub(places));
        let is_name =
            before(1).is_ascii_alphabetic() && b"=:".contains(&byte(at + usize::from(byte(at) == b' ')));
        if at > first && !is_name {
            let is_negative = before(1) == b'-' && b" \t(,[=:".contains(&before(2));
            if let Some(number) = numbers.get_mut(count) {
                *number = if is_negative { -value } else { value };
            }
            count += 1;
        }
        at += 1;
    }
    (numbers, count)
}

/// One way to read every line of a log.
#[derive(Clone, Copy)]
pub struct Reading {
    cells_at: usize,
    cost_at: usize,
    /// The number of the first row and column.
    pub origin: i32,
    is_column_first: bool,
    /// What the log says that the start costs.
    first_cost: i32,
}

impl Reading {
    /// Those that give the first line a cost of 0 or 1, the most usual first.
    pub fn all(first: &Entry, width: usize, walkers: usize) -> Vec<Self> {
        let mut readings = Vec::new();
        for cost_at in (0..width).rev() {
            let first_cost = first.numbers[cost_at];
            for form in 0..4 * (width + 1 - 2 * walkers) {
                let (cells_at, origin, is_column_first) = (form / 4, (form % 2) as i32, form & 2 != 0);
                if matches!(first_cost, 0 | 1) && !(cells_at..cells_at + 2 * walkers).contains(&cost_at) {
                    readings.push(Self { cells_at, cost_at, origin, is_column_first, first_cost });
                }
            }
        }
        readings
    }

    pub fn cost(self, entry: &Entry) -> i32 {
        entry.numbers[self.cost_at].saturating_sub(self.first_cost)
    }

    /// Empty where one lies off the board.
    pub fn cells(self, entry: &Entry, size: Size, walkers: usize, is_swapped: bool) -> Vec<u32> {
        let mut cells = Vec::new();
        for walker in 0..walkers {
            let at = self.cells_at + 2 * if is_swapped { walkers - 1 - walker } else { walker };
            let number =
                |second: bool| entry.numbers[at + usize::from(second)].wrapping_sub(self.origin) as u32;
            let cell = Cell { row: number(self.is_column_first), column: number(!self.is_column_first) };
            let Some(cell) = size.index(cell) else { return Vec::new() };
            cells.push(cell);
        }
        cells
    }
}
