//! Cells, moves and the rectangle that they lie in.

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

/// A key that the player presses, in the order in which a search tries them.
///
/// ```
/// assert_eq!(mazescope::Move::Rescue.letter(), 'R');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// To the right.
    East,
    /// Down.
    South,
    /// To the left.
    West,
    /// Up.
    North,
    /// The free penguin pulls the stuck one into its own cell.
    Rescue,
}

impl Move {
    pub(crate) const ALL: [Self; 5] = [Self::East, Self::South, Self::West, Self::North, Self::Rescue];
    pub(crate) const STEPS: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// `STEPS`, written out where speed counts for more than size: the compiler would leave the loop rolled.
    #[inline(always)]
    pub(crate) fn for_each_step(mut visit: impl FnMut(Self)) {
        if cfg!(target_arch = "wasm32") {
            for step in Self::STEPS {
                visit(step);
            }
        } else {
            visit(Self::East);
            visit(Self::South);
            visit(Self::West);
            visit(Self::North);
        }
    }

    /// `E`, `S`, `W`, `N` or `R`.
    pub fn letter(self) -> char {
        char::from(b"ESWNR"[self as usize])
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|action| action.letter() == letter)
    }

    /// This move in a set of moves, or its side in a cell's set of walls.
    #[inline(always)]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            sideways => sideways.mirrored(),
        }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub fn neighbour(self, index: u32, step: Move) -> Option<u32> {
        let Cell { row, column } = self.cell(index);
        match step {
            Move::East => (column + 1 < self.columns).then(|| index + 1),
            Move::South => (row + 1 < self.rows).then(|| index + self.columns),
            Move::West => (column > 0).then(|| index - 1),
            Move::North => (row > 0).then(|| index - self.columns),
            Move::Rescue => None,
        }
    }

    /// Where a cell of `self` lands in `other`, pulled inside where it is cut off.
    pub fn nearest_in(self, other: Self, index: u32) -> u32 {
        let Cell { row, column } = self.cell(index);
        row.min(other.rows - 1) * other.columns + column.min(other.columns - 1)
    }

    /// Refuses an empty grid, and one with a side past `longest`.
    pub(crate) fn within(self, longest: u32, puzzle: &str) -> Result<Self, String> {
        if self.rows == 0 || self.columns == 0 {
            Err("a maze needs at least one row and one column".into())
        } else if self.rows.max(self.columns) > longest {
            Err(format!("too large: the limit for {puzzle} is {longest} cells a side"))
        } else {
            Ok(self)
        }
    }
}
