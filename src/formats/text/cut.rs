//! How the rows of a table are cut into cells. All rows of one table are cut alike.

use super::{Line, is_gap};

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

pub fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    digits.starts_with(|first: char| first.is_ascii_digit())
        && digits.bytes().all(|letter| matches!(letter, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-'))
}

pub fn is_single(word: &str) -> bool {
    word.chars().nth(1).is_none()
}

fn fields(row: &str, separator: char) -> impl Iterator<Item = &str> {
    row.split(separator).map(|field| {
        let field = field.trim_matches(is_gap);
        let unquoted = |quote| field.strip_prefix(quote)?.strip_suffix(quote);
        unquoted('"').or_else(|| unquoted('\'')).unwrap_or(field)
    })
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_gap).filter(|word| !word.is_empty())
}

/// An editor's `…` comes three times, once for each dot.
pub fn letters(row: &str) -> impl Iterator<Item = &str> {
    let letters = row.split_inclusive(|_| true).filter(|&letter| letter != "\u{FEFF}");
    letters.flat_map(|letter| std::iter::repeat_n(letter, if letter == "…" { 3 } else { 1 }))
}

fn is_blank(cell: &str) -> bool {
    cell.chars().all(is_gap)
}

/// A block and two ends are three symbols, so a fourth can be floor.
pub fn has_four_kinds<T: PartialEq>(symbols: &[T]) -> bool {
    let mut kinds = Vec::new();
    symbols.iter().any(|symbol| {
        if !kinds.contains(&symbol) {
            kinds.push(symbol);
        }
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

impl Cut {
    pub fn of(rows: &[Line<'_>]) -> Self {
        let separates = |&separator: &char| {
            let filled = |row: &Line<'_>| fields(row.raw, separator).filter(|cell| !cell.is_empty()).count();
            let parted = rows.iter().filter(|row| row.raw.contains(separator)).count();
            parted * 2 > rows.len()
                && (rows.iter().all(|row| fields(row.raw, separator).all(is_single))
                    || rows.iter().filter(|row| filled(row) > 1).count() * 2 > rows.len())
        };
        if let Some(separator) = SEPARATORS.into_iter().find(separates) {
            return Self::Fields(separator);
        }
        let all = |test: &dyn Fn(&str) -> bool| rows.iter().all(|row| test(Self::Packed.part(*row)));
        let has_floor = !all(&|row| !row.contains(|cell| matches!(cell, '.' | '-' | '…' | '0' | '4'..='9')));
        let is_spaced = |row: &str| {
            words(row).nth(1).is_some() && words(row).all(|word| is_single(word) || is_number(word))
        };
        let count = words(rows[0].text).count();
        let has_digits = !all(&|row| !row.contains(|cell: char| cell.is_ascii_digit()));
        if has_floor && all(&|row| is_spaced(row) && (has_digits || words(row).count() == count)) {
            return Self::Words;
        }
        let width = letters(Self::Packed.part(rows[0])).count();
        if has_floor && all(&|row| !row.contains(is_gap) && (has_digits || letters(row).count() == width)) {
            return Self::Packed;
        }
        Self::by_columns(rows, has_floor)
    }

    /// Spaces may be floor here. A margin is surely none only around a border, or where something else is.
    fn by_columns(rows: &[Line<'_>], has_floor: bool) -> Self {
        let margin = |row: &Line<'_>| letters(row.raw).take_while(|cell| is_blank(cell)).count();
        let indent = rows.iter().map(margin).min().unwrap_or(0);
        if rows.iter().all(|row| letters(row.raw).skip(indent + 1).step_by(2).all(is_blank)) {
            return Self::Columns { indent, step: 2 };
        }
        let plain = Self::Columns { indent, step: 1 };
        let width = letters(rows[0].raw).count();
        let is_padded = rows.iter().all(|row| row.raw.ends_with(' ') && letters(row.raw).count() == width);
        if has_floor || indent == 0 && !is_padded || rows.iter().any(|row| row.raw.starts_with('\t')) {
            return plain;
        }
        let cells: Vec<Vec<char>> = rows.iter().map(|row| row.text.chars().take(4096).collect()).collect();
        let symbols = cells.concat();
        let has_other_floor = has_four_kinds(&symbols) && !symbols.iter().copied().any(is_gap);
        let is_bordered = border(&cells.iter().map(Vec::as_slice).collect::<Vec<_>>()).is_some();
        if has_other_floor || is_bordered { plain } else { Self::WithMargin }
    }

    /// The part of a line that holds its cells.
    fn part(self, row: Line<'_>) -> &str {
        match self {
            Self::Packed => row.text.trim_end_matches([',', ';']),
            Self::Columns { .. } => row.raw.trim_end_matches(is_gap).trim_end_matches([',', ';']),
            _ => row.raw,
        }
    }

    /// Each cell is a slice of the line.
    pub fn cells<'a>(self, row: Line<'a>) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let part = self.part(row);
        match self {
            Self::Fields(separator) => Box::new(fields(part, separator)),
            Self::Words => Box::new(words(part)),
            Self::Packed | Self::WithMargin => Box::new(letters(part)),
            Self::Columns { indent, step } => Box::new(letters(part).skip(indent).step_by(step)),
        }
    }
}
