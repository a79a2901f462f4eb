//! Cells, directions and the rectangle that they lie in.

mod cells;

#[cfg(not(only_page))]
pub mod cost_map;
#[cfg(not(only_page))]
mod fastest;
mod heuristic;
pub mod jumps;
mod moves;
mod space;
mod straight;

pub use cells::Cells;

pub use heuristic::{DIAGONAL_ESTIMATES, ESTIMATES};
pub use moves::{
    DIAGONAL_PRICE, EIGHT_STEPS, MoveInfo, STEPS, STRAIGHT_PRICE, is_diagonal, price_of, sides_of,
};
pub use space::{Route, StateCells, StateSpace, edges};

use crate::error::Error;

/// A cell of a maze. Rows and columns count from 0, from the top left.
///
/// ```
/// let maze = &mazescope::parse("1 6  2 6  0 0 1 0  1 5 1 6  1 5 3 5")?.puzzles[0];
/// let first = mazescope::search(maze, mazescope::Algorithm::Bfs, None)?.next().unwrap();
/// let mazescope::Position::Marker(cell) = first.state else { panic!() };
/// assert_eq!(cell, mazescope::Cell { row: 5, column: 0 });
/// # Ok::<(), mazescope::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// How far down.
    pub row: u32,
    /// How far across.
    pub column: u32,
}

/// A side of a cell, or a step through it, in the order in which a search tries them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    East,
    South,
    West,
    North,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// A loop over `ALL`, written out. The compiler leaves a long body rolled up, and a search then takes a
    /// sixth more instructions.
    #[inline(always)]
    pub fn each(mut visit: impl FnMut(Self)) {
        visit(Self::East);
        visit(Self::South);
        visit(Self::West);
        visit(Self::North);
    }

    pub fn letter(self) -> char {
        char::from(b"ESWN"[self as usize])
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }

    /// The first four actions of every puzzle are the directions.
    #[inline(always)]
    pub fn from_action(action: u8) -> Option<Self> {
        Self::ALL.get(usize::from(action)).copied()
    }

    /// This side in a cell's set of walls.
    #[inline(always)]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    #[inline(always)]
    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::East => Self::West,
            Self::West => Self::East,
            same => same,
        }
    }
}

/// The rectangle of a maze. Inside the crate a cell is its index in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub rows: u32,
    pub columns: u32,
}

impl Size {
    pub fn count(self) -> usize {
        self.rows as usize * self.columns as usize
    }

    pub fn cells(self) -> std::ops::Range<u32> {
        0..self.rows * self.columns
    }

    pub fn index(self, cell: Cell) -> Option<u32> {
        (cell.row < self.rows && cell.column < self.columns).then(|| cell.row * self.columns + cell.column)
    }

    #[inline(always)]
    pub fn cell(self, index: u32) -> Cell {
        Cell { row: index / self.columns, column: index % self.columns }
    }

    /// The cell one step away, unless that leaves the grid.
    pub fn neighbour(self, index: u32, step: Direction) -> Option<u32> {
        let Cell { row, column } = self.cell(index);
        match step {
            Direction::East => (column + 1 < self.columns).then(|| index + 1),
            Direction::South => (row + 1 < self.rows).then(|| index + self.columns),
            Direction::West => (column > 0).then(|| index - 1),
            Direction::North => (row > 0).then(|| index - self.columns),
        }
    }

    /// As `neighbour`, for a step that is known to stay in the grid.
    #[inline(always)]
    pub(crate) fn beyond(self, index: u32, step: Direction) -> u32 {
        match step {
            Direction::East => index + 1,
            Direction::South => index + self.columns,
            Direction::West => index.wrapping_sub(1),
            Direction::North => index.wrapping_sub(self.columns),
        }
    }

    /// The side of `first` on which `second` lies, where they are neighbours in the grid.
    pub fn direction_between(self, first: u32, second: u32) -> Option<Direction> {
        let is_inside = (first as usize) < self.count();
        Direction::ALL.into_iter().find(|&side| is_inside && self.neighbour(first, side) == Some(second))
    }

    /// Where a cell of `self` lands in `other`, pulled inside where it is cut off.
    pub fn nearest_in(self, other: Self, index: u32) -> u32 {
        let Cell { row, column } = self.cell(index);
        row.min(other.rows - 1) * other.columns + column.min(other.columns - 1)
    }

    /// Per cell, the `Direction::bit` of each side that lies on the border.
    pub fn border(self) -> Vec<u8> {
        let columns = self.columns as usize;
        let mut walls = vec![0; self.count()];
        for row in walls.chunks_mut(columns) {
            row[0] |= Direction::West.bit();
            row[columns - 1] |= Direction::East.bit();
        }
        for column in 0..columns {
            walls[column] |= Direction::North.bit();
            walls[self.count() - columns + column] |= Direction::South.bit();
        }
        walls
    }

    /// Refuses an empty grid, and one with a side past `longest`.
    pub(crate) fn within(self, longest: u32, puzzle: &str) -> Result<Self, Error> {
        if self.rows == 0 || self.columns == 0 {
            Err("a maze needs at least one row and one column".into())
        } else if self.rows.max(self.columns) > longest {
            Err(Error::limit(format!("too large: the limit for {puzzle} is {longest} cells a side")))
        } else {
            Ok(self)
        }
    }
}

/// A side by its number: twice the cell for east, and one more for south.
pub fn side(number: u32) -> (u32, Direction) {
    (number / 2, Direction::ALL[number as usize % 2])
}

/// The number of the side between two neighbours.
pub fn side_between(size: Size, first: u32, second: u32) -> u32 {
    first.min(second) * 2 + u32::from(first.abs_diff(second) == size.columns)
}
