//! Tables of symbols: what a grid is before its symbols have a meaning.

use super::{Line, Shape, Source, cut::is_number, is_gap};
use crate::{
    error::{Error, counted},
    grid::Size,
};

/// An ASCII character is its own code, and other symbols are numbered from 128.
pub type Symbol = u8;
pub const EMPTY: Symbol = 0;

pub struct Row<'a> {
    pub line: Line<'a>,
    pub cells: Vec<Symbol>,
}

#[derive(Default)]
pub struct Table<'a> {
    /// The lines of numbers above it.
    pub numbers: Vec<Line<'a>>,
    pub rows: Vec<Row<'a>>,
    /// Whether it has a margin of spaces that may be cells or not.
    pub has_margin: bool,
}

impl Table<'_> {
    /// With short rows filled.
    pub fn size(&self) -> Size {
        let columns = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).max(1);
        Size { rows: self.rows.len() as u32, columns: columns as u32 }
    }
}

/// The tables of a file, as they are read.
#[derive(Default)]
pub struct Tables<'a> {
    pub done: Vec<Table<'a>>,
    pub open: Table<'a>,
    pub longest_side: u32,
    names: Vec<&'a str>,
    cells: usize,
}

/// Refuses a file whose cases have this many cells in all, if that is past the limit.
pub fn check_cells(cells: usize) -> Result<(), Error> {
    if cells > 1 << 26 {
        return Err(Error::limit("too many cells: the limit for all the cases in a file is 67,108,864"));
    }
    Ok(())
}

impl<'a> Tables<'a> {
    pub fn new(longest_side: u32) -> Self {
        Self { longest_side, ..Self::default() }
    }

    pub fn name(&self, symbol: Symbol) -> String {
        match symbol {
            EMPTY => String::new(),
            1..128 => char::from(symbol).into(),
            _ => self.names[usize::from(symbol - 128)].into(),
        }
    }

    /// None where there are too many symbols. `1.0` and `1.0e+00` are `1`.
    fn symbol(&mut self, cell: &'a str) -> Option<Symbol> {
        let is_naught =
            |part: &str| part.bytes().all(|letter| matches!(letter, b'0' | b'.' | b'e' | b'E' | b'+'));
        let name = match cell.split_once(['.', 'e', 'E']) {
            Some((whole, rest)) if is_number(whole) && is_naught(rest) => whole,
            _ => cell,
        };
        match name.as_bytes() {
            [] => Some(EMPTY),
            _ if name.chars().all(is_gap) => Some(b' '),
            &[letter] => Some(letter),
            _ if name == "…" => Some(b'.'),
            _ => {
                let index = self.names.iter().position(|&known| known == name).unwrap_or(self.names.len());
                self.names.extend((index == self.names.len()).then_some(name));
                u8::try_from(index + 128).ok()
            }
        }
    }

    pub fn row(&mut self, line: Line<'a>, written: &mut dyn Iterator<Item = &'a str>) -> Result<(), Error> {
        let cells = written.take(self.longest_side as usize + 1).map(|cell| self.symbol(cell));
        let cells: Option<Vec<_>> = cells.collect();
        let cells = cells.ok_or_else(|| line.error("there are too many different symbols for a maze"))?;
        let so_far = Size { rows: self.open.rows.len() as u32 + 1, columns: cells.len().max(1) as u32 };
        so_far.within(self.longest_side, "a maze").map_err(|limit| line.error(limit))?;
        self.open.rows.push(Row { line, cells });
        Ok(())
    }

    /// A line of numbers that is no row.
    pub fn numbers(&mut self, line: Line<'a>) -> Result<(), Error> {
        self.close()?;
        self.open.numbers.push(line);
        if self.open.numbers.len() > 2 { Err(stray_numbers(line)) } else { Ok(()) }
    }

    pub fn close(&mut self) -> Result<(), Error> {
        let Some(top) = self.open.rows.first() else { return Ok(()) };
        self.cells += self.open.size().count();
        check_cells(self.cells).map_err(|limit| top.line.error(limit))?;
        self.done.push(std::mem::take(&mut self.open));
        Ok(())
    }

    /// Skips the numbers above each table, where they are its size or the count of the tables.
    pub fn skip_numbers(&self, source: &mut Source<'_>) -> Result<(), Error> {
        for (index, table) in self.done.iter().enumerate() {
            let mut lines = &table.numbers[..];
            if let [count, rest @ ..] = lines
                && index == 0
                && !gives_size(lines, table.size())
                && count.numbers().map(|number| number.value).eq([self.done.len() as i64])
            {
                source.warn(count.number, || "skipped this line, as the number of mazes".into());
                lines = rest;
            }
            skip_size(lines, table.size(), source)?;
        }
        self.open.numbers.first().map_or(Ok(()), |&line| Err(stray_numbers(line)))
    }
}

fn stray_numbers(line: Line<'_>) -> Error {
    line.error("these numbers are no row, and only the size may stand above a maze; mark the start and the goal in the maze itself")
}

/// Whether some lines give this size, with either side first, or with one number for a square.
pub fn gives_size(lines: &[Line<'_>], size: Size) -> bool {
    let rows = i64::from(size.rows);
    let columns = i64::from(size.columns);
    let sides: Vec<i64> =
        lines.iter().flat_map(|line| line.numbers()).take(3).map(|side| side.value).collect();
    lines.iter().all(|line| line.shape == Shape::Numbers)
        && (sides == [rows, columns] || sides == [columns, rows] || rows == columns && sides == [rows])
}

/// Skips the numbers above a maze with a warning, or refuses them if they are not its size.
pub fn skip_size(lines: &[Line<'_>], size: Size, source: &mut Source<'_>) -> Result<(), Error> {
    let Size { rows, columns } = size;
    for line in lines {
        if !gives_size(lines, size) {
            return Err(
                line.error(format!("these numbers are not the size of the maze below, {rows} by {columns}"))
            );
        }
        source.warn(line.number, || "skipped this line, as the size of the maze".into());
    }
    Ok(())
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
