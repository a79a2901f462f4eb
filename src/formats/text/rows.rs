//! Tables that are written a row a line, among titles, sizes and blank lines.

use super::{
    Cut, Line, Shape, Source, Tables,
    cut::{SEPARATORS, has_four_kinds, is_number, is_single, letters},
};
use crate::error::{Error, excerpt};

/// Whether a text reads as words, and not as cells.
pub fn is_prose(text: &str) -> bool {
    let is_word = |run: &str| {
        let letters = run.bytes().filter(u8::is_ascii).fold(0_u32, |set, letter| set | 1 << (letter % 32));
        let has = |some: &[u8]| some.iter().any(|letter| letters & 1 << (letter % 32) != 0);
        // An X is a block, and a start may stand beside a goal.
        let cells = 2 + u32::from(has(b"X")) + u32::from(has(b"SA") && has(b"GEFBZ"));
        letters.count_ones() > cells || !run.is_ascii() && run.chars().any(|letter| !run.starts_with(letter))
    };
    text.starts_with("//")
        || text.contains("\"\"\"")
        || text.split(|letter: char| !letter.is_alphabetic()).any(is_word)
}

/// How many cells a line seems to have, by itself.
pub fn width(line: Line<'_>) -> usize {
    if line.raw.contains(SEPARATORS)
        && let cut @ Cut::Fields(_) = Cut::of(&[line])
    {
        return cut.cells(line).count();
    }
    let is_spaced =
        line.words().any(is_number) && line.words().all(|word| is_single(word) || is_number(word));
    if is_spaced && line.words().nth(1).is_some() { line.words().count() } else { letters(line.text).count() }
}

/// A row of digits without the comment after it.
fn uncommented(line: Line<'_>) -> Line<'_> {
    let Some((code, comment)) = line.raw.split_once(" #").or(line.raw.split_once("//")) else { return line };
    let is_digits = code.contains(['0', '1']) && !is_prose(code) && !code.contains('#');
    if is_digits && is_prose(comment) { Line { raw: code, text: code.trim(), ..line } } else { line }
}

/// Whether nearly all of a row is one symbol.
fn is_solid(row: Line<'_>, exceptions: usize) -> bool {
    let cut = Cut::of(&[row]);
    let first = cut.cells(row).next();
    cut.cells(row).filter(|&cell| Some(cell) != first).count() <= exceptions
}

fn touch(upper: Line<'_>, lower: Line<'_>) -> bool {
    upper.number + 1 == lower.number
}

/// Whether a line gives a size or a count. Beside a row of its own kind, it is a row.
fn is_numbers(line: Line<'_>, above: Option<Line<'_>>, below: Option<Line<'_>>) -> bool {
    let count = line.words().take(4).count();
    if line.shape != Shape::Numbers || count > 3 || count == 1 && line.text.len() > 4 {
        return false;
    }
    let is_alike = |row: Line<'_>| match count {
        _ if row.raw.len() == line.raw.len() && row.text.contains('1') && line.text.contains("11") => true,
        1 if !line.raw.contains(SEPARATORS) => row.text.len() == line.text.len(),
        _ => row.words().chain(line.words()).all(is_single) && width(row) == width(line),
    };
    let is_padded = count < 3 && width(line) > 2 && line.words().any(|word| word > "3" || word.len() > 1);
    let is_row = match count {
        1 => {
            line.text.starts_with('0')
                || above.is_some() && below.is_none_or(|row| width(row).to_string() != line.text)
        }
        2 => false,
        _ => below.or(above).is_none_or(|row| row.text.contains(['0', '1'])),
    };
    !is_row && (is_padded && count == 2 || !above.into_iter().chain(below).any(is_alike))
}

/// Whether a line is a title, a comment or an underline. One that touches a row and has its width is a row.
fn is_title(line: Line<'_>, above: Option<Line<'_>>, below: Option<Line<'_>>, is_under_title: bool) -> bool {
    let is_underline = is_under_title && line.text.chars().all(|letter| "=-~_".contains(letter));
    let is_size = line
        .text
        .split_once(['x', '×'])
        .is_some_and(|(left, right)| is_number(left.trim()) && is_number(right.trim()));
    if !is_underline && !is_size && !is_prose(line.text) {
        return false;
    }
    let is_lone_field =
        line.raw.ends_with(SEPARATORS) && !line.text.trim_end_matches(SEPARATORS).contains(SEPARATORS);
    let above = above.filter(|&row| touch(row, line));
    let below = below.filter(|&row| touch(line, row) && row.shape != Shape::Blank && !is_prose(row.text));
    let is_as_wide = |row: Line<'_>| {
        (width(row) == width(line) || row.raw.len() == line.raw.len() && line.raw != line.text)
            && row.text.contains(SEPARATORS) == line.text.contains(SEPARATORS)
            && (line.text.contains(SEPARATORS)
                || line.text.contains(|cell| cell != ' ' && row.text.contains(cell)))
            || row.shape == Shape::Numbers && line.numbers().count() * 2 > row.words().count().max(2)
    };
    is_lone_field || !above.into_iter().chain(below).any(is_as_wide)
}

/// Parts rows where more blank lines stand between two of them than between the closest two. One row alone is no
/// table, so a first or last row stays with the others.
pub fn set_apart<'r, 'a>(rows: &'r [Line<'a>]) -> impl Iterator<Item = &'r [Line<'a>]> {
    let least = rows.windows(2).map(|pair| pair[1].number - pair[0].number).min();
    rows.chunk_by(move |upper, lower| {
        let is_outer = upper.number == rows[0].number || lower.number == rows[rows.len() - 1].number;
        let is_alike = upper.raw.len() == lower.raw.len() && upper.text.starts_with(['#', '%', '0', '1']);
        let is_floor = [upper.shape, lower.shape].contains(&Shape::Blank);
        Some(lower.number - upper.number) == least || is_outer && (is_alike || is_floor)
    })
}

/// Refuses the latest row if it is one too many, so that no more are gathered. Rows that are evenly spaced are one table.
pub fn check_height(rows: &[Line<'_>], longest_side: u32) -> Result<(), Error> {
    let Some(first) = rows.len().checked_sub(longest_side as usize + 1) else { return Ok(()) };
    let latest = &rows[first..];
    let gap = latest[1].number - latest[0].number;
    let last = latest[longest_side as usize];
    if last.number - latest[0].number != gap.saturating_mul(longest_side)
        || set_apart(latest).nth(1).is_some()
    {
        return Ok(());
    }
    Err(last.error(format!("too many rows: the limit is {longest_side} cells a side")))
}

/// The rows since the last title, and the blank lines among and around them that hold spaces or separators.
#[derive(Default)]
struct Run<'a> {
    rows: Vec<Line<'a>>,
    blanks: Vec<Line<'a>>,
}

impl<'a> Run<'a> {
    /// A blank line is a row where blank cells are in use, if it has a row's width and no two borders are around it.
    fn add_blank_rows(&mut self) {
        if self.rows.is_empty() || self.blanks.is_empty() {
            return;
        }
        let cut = Cut::of(&self.rows);
        let span = |row: Line<'_>| {
            if let Cut::Fields(_) = cut { cut.cells(row).count() } else { letters(row.raw).count() }
        };
        let widest = self.rows.iter().map(|&row| span(row)).max();
        let symbols: Vec<_> =
            self.rows.iter().flat_map(|&row| cut.cells(row)).take(4096).map(str::trim).collect();
        let has_blanks = !has_four_kinds(&symbols) || symbols.contains(&"");
        let has_floor = symbols.contains(&".") || symbols.contains(&"0");
        let parts_mazes = |blank: &Line<'_>| {
            let (above, below) =
                self.rows.split_at(self.rows.partition_point(|row| row.number < blank.number));
            above.len() > 2
                && below.len() > 2
                && [above[above.len() - 1], below[0]].iter().all(|&row| is_solid(row, 0))
        };
        self.blanks
            .retain(|blank| has_blanks && !has_floor && Some(span(*blank)) == widest && !parts_mazes(blank));
        for blank in self.blanks.drain(..) {
            self.rows.insert(self.rows.partition_point(|row| row.number <= blank.number), blank);
        }
    }

    fn finish(mut self, tables: &mut Tables<'a>, source: &mut Source<'_>) -> Result<(), Error> {
        self.add_blank_rows();
        for rows in set_apart(&self.rows).filter(|rows| rows.iter().any(|row| row.shape != Shape::Blank)) {
            match *rows {
                [rule] if is_solid(rule, 0) && !rule.text.contains(['0', '1']) => {
                    source.skip(Line { shape: Shape::Other, ..rule }, "")?;
                    continue;
                }
                [row] if self.rows.len() > 1 => {
                    return Err(row.error("a blank line inside a maze sets this row apart; remove it"));
                }
                _ => {}
            }
            let cut = Cut::of(rows);
            if matches!(cut, Cut::Columns { step: 2, .. }) {
                source.warn(rows[0].number, || {
                    "every second column is empty, so it is taken as a gap between cells".into()
                });
            }
            rows.iter().try_for_each(|&row| tables.row(row, &mut cut.cells(row)))?;
            tables.open.has_margin = cut == Cut::WithMargin;
            tables.close()?;
        }
        Ok(())
    }
}

pub fn read_rows<'a>(source: &mut Source<'a>, tables: &mut Tables<'a>) -> Result<(), Error> {
    let mut run = Run { rows: Vec::new(), blanks: source.blanks.clone() };
    let mut section = 0;
    // The latest title, and the row that it follows without a blank line.
    let mut title = None::<(Line<'_>, Option<Line<'_>>)>;
    while let Some(line) = source.next().map(uncommented) {
        if std::mem::replace(&mut section, source.section) != source.section {
            std::mem::take(&mut run).finish(tables, source)?;
        }
        let above = run.rows.last().copied();
        let touching = title.take().filter(|title| touch(title.0, line));
        if is_numbers(line, above, source.peek()) {
            std::mem::take(&mut run).finish(tables, source)?;
            tables.numbers(line)?;
        } else if is_title(line, above, source.peek(), touching.is_some()) {
            std::mem::take(&mut run).finish(tables, source)?;
            source.skip(Line { shape: Shape::Other, ..line }, "")?;
            title = Some((line, touching.map_or(above.filter(|&row| touch(row, line)), |title| title.1)));
        } else if let Some((text, Some(row))) = touching
            && !(is_solid(row, 1) && is_solid(line, 1))
        {
            return Err(
                text.error(format!("\"{}\" is inside a maze, where only rows belong", excerpt(text.text)))
            );
        } else {
            run.rows.push(line);
            check_height(&run.rows, tables.longest_side)?;
        }
        run.blanks.extend(&source.blanks);
    }
    run.finish(tables, source)
}
