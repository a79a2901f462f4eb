//! Tables of symbols: what a grid is before its symbols have a meaning.

use super::{
    Alphabet, Cut, EMPTY, Line, Shape, Source, Symbol, border,
    cut::{Cutter, Visitor, has_four_kinds},
    is_numeral, letter,
};
use crate::{
    error::{Error, counted},
    grid::Size,
};

const LONGEST_SIDE: u32 = 2048;

pub struct Table {
    pub size: Size,
    pub cells: Vec<Symbol>,
    /// Each row's line.
    pub lines: Vec<u32>,
    /// Whether it has a margin of spaces that may be cells or not.
    pub has_margin: bool,
    /// Whether a size stands above it.
    pub is_announced: bool,
}

impl Table {
    pub fn border(&self) -> Option<Symbol> {
        border(&self.cells.chunks(self.size.columns as usize).collect::<Vec<_>>())
    }
}

/// The tables of a file, as they are read.
#[derive(Default)]
pub struct Tables<'a> {
    pub done: Vec<Table>,
    pub alphabet: Alphabet,
    /// The table in hand, and the lines of numbers above it.
    pub rows: Vec<(Line<'a>, Vec<Symbol>)>,
    pub numbers: Vec<Line<'a>>,
    /// Whether the rows are the lines of digits, so that none of those is a size.
    pub has_only_digits: bool,
    /// A number above the first table that is not its size.
    count: Option<Line<'a>>,
    cutter: Cutter,
}

impl<'a> Tables<'a> {
    /// `cut` shows its visitor the row's cells. There is room for labels and for closing separators.
    pub fn row(
        &mut self,
        line: Line<'a>,
        cut: impl FnOnce(&mut Cutter, Visitor<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut cells = Vec::new();
        let rows = self.rows.len() as u32;
        let mut add = |cell: &str| {
            checked(rows, cells.len().saturating_sub(2))?;
            cells.push(self.alphabet.symbol(cell).ok_or("there are too many different symbols for a maze")?);
            Ok(())
        };
        cut(&mut self.cutter, &mut add).map_err(|cause| line.error(cause))?;
        self.rows.push((line, cells));
        Ok(())
    }

    pub fn cut(&mut self, lines: &[Line<'a>], cut: Cut) -> Result<(), Error> {
        lines.iter().try_for_each(|&line| self.row(line, |cutter, add| cutter.cut(cut, line, add)))
    }

    /// Empty columns at either side come from the separators, unless there is another empty cell.
    pub fn drop_empty_columns(&mut self) {
        let filled = |row: &[Symbol]| {
            row.iter().position(|&cell| cell != EMPTY).zip(row.iter().rposition(|&cell| cell != EMPTY))
        };
        let spans = self.rows.iter().filter_map(|row| filled(&row.1));
        let Some((left, right)) = spans.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1))) else {
            return;
        };
        if !self.rows.iter().any(|row| row.1.iter().take(right + 1).skip(left).any(|&cell| cell == EMPTY)) {
            for (_, cells) in &mut self.rows {
                cells.truncate(right + 1);
                cells.drain(..left.min(cells.len()));
            }
        }
    }

    /// Editors trim spaces and empty cells, and no other floor.
    fn may_be_trimmed(&self) -> bool {
        let cells: Vec<_> = self.rows.iter().flat_map(|row| row.1.iter().copied()).collect();
        let count = |ascii: u8| cells.iter().filter(|&&cell| cell == letter(ascii)).count();
        let (spaces, dots) = (count(b' '), count(b'.') + count(b'-'));
        match spaces + count(b'\0') {
            0 => dots == 0 && !cells.iter().copied().any(is_numeral) && !has_four_kinds(&cells),
            blanks => count(b'0') == 0 && (dots == 0 || spaces > 0 && (blanks > dots || count(b'%') > 0)),
        }
    }

    /// Ends the table in hand, if there is one.
    pub fn close(&mut self, source: &mut Source<'_>) -> Result<(), Error> {
        let Some(&(top, _)) = self.rows.first() else { return Ok(()) };
        if !source.legend.is_stored || self.rows.iter().flat_map(|row| &row.1).any(|&cell| cell == 0) {
            self.drop_empty_columns();
        }
        for (rows, (line, cells)) in (1..).zip(&self.rows) {
            checked(rows, cells.len()).map_err(|limit| line.error(limit))?;
        }
        let columns = self.rows.iter().map(|row| row.1.len()).fold(1, usize::max);
        let size = Size { rows: self.rows.len() as u32, columns: columns as u32 };
        source.count_case(top, size)?;
        if let Some((short, _)) = self.rows.iter().find(|row| row.1.len() < columns) {
            if !self.may_be_trimmed() && !source.legend.is_stored {
                common_width(&self.rows.iter().map(|row| (row.0, row.1.len())).collect::<Vec<_>>())?;
            }
            source.warn(short.number, "the rows differ in length, so the short ones end in floor");
        }
        let is_announced = !self.numbers.is_empty();
        self.weigh_numbers(size, source)?;
        let lines = self.rows.iter().map(|row| row.0.number).collect();
        let mut cells = Vec::with_capacity(size.count());
        for (_, row) in self.rows.drain(..) {
            cells.extend(row.into_iter().chain(std::iter::repeat(letter(b' '))).take(columns));
        }
        self.done.push(Table { size, cells, lines, has_margin: false, is_announced });
        Ok(())
    }

    /// The numbers above a table are its size, and any others may be its ends.
    fn weigh_numbers(&mut self, size: Size, source: &mut Source<'_>) -> Result<(), Error> {
        let mut lines = std::mem::take(&mut self.numbers);
        let gives = |line: &Line<'_>| gives_size(&[*line], size);
        let is_count = |line: &Line<'_>| line.words().count() == 1 && !gives(line);
        if self.done.is_empty() && !gives_size(&lines, size) && lines.first().is_some_and(is_count) {
            self.count = Some(lines.remove(0));
        }
        let Some(&first) = lines.first() else { return Ok(()) };
        let values: Vec<_> =
            lines.iter().flat_map(|line| line.numbers()).map(|number| number.value).collect();
        let sides = [size.rows, size.columns].map(i64::from);
        let are_given = source.legend.has_places() && lines.iter().all(|line| line.words().count() == 2);
        let has_size = lines.iter().any(gives)
            || values.windows(2).any(|pair| pair == sides || [pair[1], pair[0]] == sides);
        if !has_size && !are_given {
            let Size { rows, columns } = size;
            return Err(first.error(Error::ambiguous(format!("these numbers are not the size of the maze below, {rows} by {columns}. If they are its ends, give those by place"))));
        }
        if !gives_size(&lines, size) {
            source.ends_line.get_or_insert(first.number);
        }
        source.warn(first.number, "skipped the numbers above the maze, as its size");
        Ok(())
    }

    /// Ends the file.
    pub fn finish(&mut self, source: &mut Source<'_>) -> Result<(), Error> {
        self.close(source)?;
        if let Some(line) = self.count {
            if line.text != self.done.len().to_string() {
                let cause = "this number is not the size of the maze below, nor the number of mazes";
                return Err(line.error(cause));
            }
            source.warn(line.number, "skipped this line, as the number of mazes");
        }
        for line in &self.numbers {
            if !source.legend.has_places() {
                let cause = "these numbers are no row. If they are the maze's ends, give those by place";
                return Err(line.error(Error::ambiguous(cause)));
            }
            source.warn(line.number, "skipped these numbers");
        }
        Ok(())
    }
}

pub fn checked(rows: u32, columns: usize) -> Result<Size, Error> {
    Size { rows: rows.max(1), columns: columns.max(1) as u32 }.within(LONGEST_SIDE, "a maze")
}

/// Whether some lines give this size, with either side first, or with one number for a square.
pub fn gives_size(lines: &[Line<'_>], size: Size) -> bool {
    let [rows, columns] = [size.rows, size.columns].map(i64::from);
    let sides: Vec<i64> =
        lines.iter().flat_map(|line| line.numbers()).take(3).map(|side| side.value).collect();
    lines.iter().all(|line| line.shape == Shape::Numbers)
        && (sides == [rows, columns] || sides == [columns, rows] || rows == columns && sides == [rows])
}

/// Takes each row with its width. In a ragged grid, the row that differs from most is at fault.
pub fn common_width(rows: &[(Line<'_>, usize)]) -> Result<usize, Error> {
    if rows.iter().all(|row| row.1 == rows[0].1) {
        return Ok(rows[0].1);
    }
    let as_wide = |width: &usize| rows.iter().filter(|row| row.1 == *width).count();
    let usual = rows.iter().rev().map(|row| row.1).max_by_key(as_wide).unwrap_or(0);
    let (line, width) = rows.iter().find(|row| row.1 != usual).unwrap_or(&rows[0]);
    Err(line.error(format!("this row has {} where the other rows have {usual}", counted(*width, "cell"))))
}
