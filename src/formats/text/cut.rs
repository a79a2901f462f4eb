//! How the rows of a table are cut into cells. All rows of one table are cut alike.

use super::{Line, decimal, is_gap};
use crate::error::Error;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

pub const SEPARATORS: [char; 4] = [',', ';', '，', '\t'];

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    /// What stands between separators, if only nothing.
    Fields(char),
    /// What stands between spaces.
    Words,
    /// Each character, without the space around the row.
    Packed,
    /// Each character past an indentation, or every second one. A space is a cell.
    Columns { indent: usize, step: usize },
    /// Each character, with a margin of spaces that may be no part of the table.
    WithMargin,
}

pub fn is_single(word: &str) -> bool {
    word.chars().nth(1).is_none()
}

/// Whether a word could be a cell of a table, or R's name for a column, with or without quotes.
pub fn is_cell(word: &str) -> bool {
    is_single(bare(word)) || decimal(bare(word).trim_start_matches('V')).is_some()
}

/// CSV has only double quotes, and no space before them.
fn bare(field: &str) -> &str {
    let field = field.trim_matches(is_gap);
    let unquoted = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
    unquoted('"').or_else(|| unquoted('\'')).unwrap_or(field)
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_gap).filter(|word| !word.is_empty())
}

/// An editor's `…` comes three times, once for each dot.
pub fn letters(row: &str) -> impl Iterator<Item = &str> {
    let letters = row.split_inclusive(|_| true).filter(|&letter| letter != "\u{FEFF}");
    letters.flat_map(|letter| std::iter::repeat_n(letter, if letter == "…" { 3 } else { 1 }))
}

/// A block and two ends are three symbols, so a fourth can be floor.
pub fn has_four_kinds<T: PartialEq>(symbols: &[T]) -> bool {
    let mut kinds = Vec::new();
    symbols.iter().any(|symbol| {
        kinds.extend((!kinds.contains(&symbol)).then_some(symbol));
        kinds.len() == 4
    })
}

/// The symbol that fills the outer ring of some rows, but for a few doors.
pub fn border<T: Copy + PartialEq>(rows: &[&[T]]) -> Option<T> {
    let [top, middle @ .., bottom] = rows else { return None };
    let sides = middle.iter().flat_map(|row| row.first().into_iter().chain(row.last()));
    let ring = top.iter().chain(*bottom).chain(sides);
    let length = ring.clone().count();
    let doors = |symbol| ring.clone().filter(|&&cell| cell != symbol).count();
    let corners = [*top.first()?, *bottom.last()?];
    corners.into_iter().find(|&symbol| length > 7 && doors(symbol) <= (length / 8).max(2))
}

/// Is shown each cell of a row, until it refuses one.
pub type Visitor<'a> = &'a mut dyn FnMut(&str) -> Result<(), Error>;

/// Cuts rows. It keeps its CSV reader, which takes long to make.
#[derive(Default)]
pub struct Cutter {
    csv: Option<(u8, Reader)>,
    field: Vec<u8>,
}

impl Cutter {
    pub fn cut(&mut self, cut: Cut, row: Line<'_>, visit: Visitor<'_>) -> Result<(), Error> {
        let unclosed = row.raw.trim_end_matches(is_gap).trim_end_matches([',', ';']);
        match cut {
            Cut::Fields('，') => self.fields(&row.raw.replace('，', ","), b',', visit),
            Cut::Fields(separator) => self.fields(row.raw, separator as u8, visit),
            Cut::Words => words(row.raw).map(bare).try_for_each(visit),
            Cut::Packed => letters(unclosed.trim_start_matches(is_gap)).try_for_each(visit),
            Cut::WithMargin => letters(row.raw).try_for_each(visit),
            Cut::Columns { indent, step } => letters(unclosed).skip(indent).step_by(step).try_for_each(visit),
        }
    }

    fn fields(&mut self, row: &str, separator: u8, visit: Visitor<'_>) -> Result<(), Error> {
        self.csv.take_if(|csv| csv.0 != separator);
        let (_, reader) =
            self.csv.get_or_insert_with(|| (separator, ReaderBuilder::new().delimiter(separator).build()));
        reader.reset();
        self.field.resize(row.len() + 1, 0);
        let (mut rest, mut length) = (row.as_bytes(), 0);
        loop {
            let (result, read, written) = reader.read_field(rest, &mut self.field[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                ReadFieldResult::Field { .. } => {
                    visit(bare(&String::from_utf8_lossy(&self.field[..std::mem::take(&mut length)])))?;
                }
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::End | ReadFieldResult::OutputFull => return Ok(()),
            }
        }
    }
}

impl Cut {
    /// The separator of most rows, unless it only closes or indents them.
    pub fn by_separator(rows: &[Line<'_>]) -> Option<Self> {
        let is_most =
            |test: &dyn Fn(&str) -> bool| rows.iter().filter(|row| test(row.raw)).count() * 2 > rows.len();
        let separates = |&separator: &char| {
            let has_two =
                |row: &str| row.split(separator).filter(|cell| !bare(cell).is_empty()).nth(1).is_some();
            is_most(&|row| row.contains(separator))
                && (rows.iter().all(|row| row.raw.split(separator).map(bare).all(is_single))
                    || is_most(&has_two))
        };
        let has_any =
            rows.iter().any(|row| row.raw.bytes().any(|byte| matches!(byte, b',' | b';' | b'\t' | 0xEF)));
        SEPARATORS.into_iter().filter(|_| has_any).find(separates).map(Self::Fields)
    }

    pub fn of(rows: &[Line<'_>]) -> Self {
        if let Some(fields) = Self::by_separator(rows) {
            return fields;
        }
        let all =
            |test: &dyn Fn(&str) -> bool| rows.iter().all(|row| test(row.text.trim_end_matches([',', ';'])));
        let has_floor = !all(&|row| !row.contains(|cell| matches!(cell, '.' | '-' | '…' | '0' | '4'..='9')));
        let has_digits = !all(&|row| !row.contains(|cell: char| cell.is_ascii_digit()));
        let count = words(rows[0].text).count();
        let is_even = all(&|row| words(row).count() == count);
        let is_spaced = all(&|row| words(row).nth(1).is_some() && words(row).all(is_cell));
        let is_packed = |row: &str| !row.contains(is_gap) && (has_digits || row.len() == rows[0].text.len());
        if is_spaced && (has_floor && (has_digits || is_even) || has_digits && is_even) {
            Self::Words
        } else if has_floor && all(&is_packed) {
            Self::Packed
        } else {
            Self::by_columns(rows, has_floor)
        }
    }

    /// Spaces may be floor here. A margin is surely none only around a border, or where something else is.
    fn by_columns(rows: &[Line<'_>], has_floor: bool) -> Self {
        let is_blank = |cell: &str| cell.chars().all(is_gap);
        let margin = |row: &Line<'_>| letters(row.raw).take_while(|cell| is_blank(cell)).count();
        let indent = rows.iter().map(margin).min().unwrap_or(0);
        if rows.iter().all(|row| letters(row.raw).skip(indent + 1).step_by(2).all(is_blank)) {
            return Self::Columns { indent, step: 2 };
        }
        let plain = Self::Columns { indent, step: 1 };
        let is_padded = rows
            .iter()
            .all(|row| row.raw.ends_with(' ') && letters(row.raw).count() == letters(rows[0].raw).count());
        if has_floor || indent == 0 && !is_padded || rows.iter().any(|row| row.raw.starts_with('\t')) {
            return plain;
        }
        let cells: Vec<Vec<char>> = rows.iter().map(|row| row.text.chars().take(4096).collect()).collect();
        let symbols = cells.concat();
        let has_other_floor = has_four_kinds(&symbols) && !symbols.iter().copied().any(is_gap);
        let is_bordered = border(&cells.iter().map(Vec::as_slice).collect::<Vec<_>>()).is_some();
        if has_other_floor || is_bordered { plain } else { Self::WithMargin }
    }
}
