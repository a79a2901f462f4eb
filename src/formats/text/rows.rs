//! Tables that are written a row a line, among titles, sizes and blank lines.

use super::{
    Cut, Line, Shape, Source, Tables,
    cut::{SEPARATORS, is_cell, is_single, letters},
    decimal,
    labels::drop_labels,
    letter,
    table::checked,
};
use crate::error::Error;

/// In bytes: the widest row, with each cell as numpy writes it.
const LONGEST_ROW: usize = 2050 * 32;

/// Whether a text reads as words, and not as cells.
pub fn is_prose(text: &str) -> bool {
    let is_word = |run: &str| {
        let letters = run.bytes().filter(u8::is_ascii).fold(0_u32, |set, letter| set | 1 << (letter % 32));
        let has = |some: &[u8]| some.iter().any(|letter| letters & 1 << (letter % 32) != 0);
        // An X is a block, and a start may stand beside a goal.
        let cells = 2 + u32::from(has(b"X")) + u32::from(has(b"SA") && has(b"GEFBZ"));
        letters.count_ones() > cells || !run.is_ascii() && run.chars().any(|letter| !run.starts_with(letter))
    };
    // A row may have a label, or a slip in one cell.
    let is_record = || {
        let mut words = text.split(SEPARATORS).filter(|field| !is_cell(field));
        let Some(word) = words.next().filter(|word| !word.trim().contains([' ', '(', '=', ':'])) else {
            return false;
        };
        let has_cells =
            text.split(SEPARATORS).filter(|field| !matches!(field.trim(), "" | "\"\"")).count() > 1;
        words.next().is_none()
            && text.matches(SEPARATORS).count() > 1
            && (has_cells || word.contains(char::is_numeric))
    };
    ["//", "sep=", "SEP="].iter().any(|start| text.starts_with(start))
        || text.contains("\"\"\"")
        || text.split(|letter: char| !letter.is_alphabetic()).any(is_word) && !is_record()
}

/// How many cells a line seems to have, by itself.
pub fn width(line: Line<'_>) -> usize {
    if let Some(Cut::Fields(separator)) = Cut::by_separator(&[line]) {
        return line.raw.split(separator).count();
    }
    let is_spaced = line.words().nth(1).is_some()
        && line.words().any(|word| decimal(word).is_some())
        && line.words().all(is_cell);
    if is_spaced { line.words().count() } else { letters(line.text).count() }
}

/// A row of digits without the comment after it.
fn uncommented(line: Line<'_>) -> Line<'_> {
    let Some((code, comment)) = line.raw.split_once(" #").or(line.raw.split_once("//")) else { return line };
    let is_digits = code.contains(['0', '1']) && !is_prose(code) && !code.contains('#');
    if is_digits && is_prose(comment) { Line { raw: code, text: code.trim(), ..line } } else { line }
}

/// Whether nearly all of a row is one symbol.
fn is_solid(row: Line<'_>, exceptions: usize) -> bool {
    let count = row.text.chars().next().map_or(0, |first| row.text.matches(first).count());
    let is_spaced = count > 3 && count * 2 == width(row) + 1;
    count > 1 && (count + exceptions >= width(row) || is_spaced)
}

fn touch(upper: Line<'_>, lower: Line<'_>) -> bool {
    upper.number + 1 == lower.number
}

/// Whether a line gives a size, a count or ends. Beside a row of its own kind, it is a row.
fn is_numbers(line: Line<'_>, above: Option<Line<'_>>, below: Option<Line<'_>>) -> bool {
    if line.shape != Shape::Numbers {
        return false;
    }
    let values: Vec<_> = line.numbers().take(8).map(|number| number.value).collect();
    let is_alike = |row: Line<'_>| match values.len() {
        _ if row.raw.len() == line.raw.len() && row.text.contains('1') && line.text.contains("11") => true,
        1 if !line.raw.contains(SEPARATORS) => row.text.len() == line.text.len(),
        _ => {
            row.words().all(is_cell)
                && width(row) == width(line)
                && (row.words().count() > 1 || row.raw.contains(SEPARATORS))
        }
    };
    // A spreadsheet pads a size to the width of the rows.
    let is_padded_size = || {
        let is_padded = line.text.ends_with([',', ';']) && line.raw.matches(SEPARATORS).count() > 2;
        is_padded && width(line) > 2 && line.words().any(|word| word > "3" || !is_single(word))
    };
    let is_row = match values[..] {
        [_] => {
            line.text.len() > 4
                || line.text.starts_with('0')
                || above.is_some() && below.is_none_or(|row| width(row).to_string() != line.text)
        }
        [_, _] if is_padded_size() => return true,
        [_, _] => false,
        _ => {
            values.len() > 7
                || values.iter().all(|&value| value < 2)
                || values.windows(2).all(|pair| pair[0].saturating_add(1) == pair[1])
                || above.is_some_and(|row| touch(row, line) && width(row).abs_diff(width(line)) < 2)
        }
    };
    !is_row && !above.into_iter().chain(below).any(is_alike)
}

/// Whether a line is a title, a comment or an underline. One that touches a row and has its width is a row.
fn is_title(line: Line<'_>, above: Option<Line<'_>>, below: Option<Line<'_>>, is_under_title: bool) -> bool {
    let is_underline = is_under_title && line.text.chars().all(|letter| "=-~_".contains(letter));
    let is_length = |side: &str| decimal(side.trim()).is_some();
    let is_size =
        line.text.split_once(['x', '×']).is_some_and(|(left, right)| is_length(left) && is_length(right));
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
            || row.shape == Shape::Numbers
                && line.numbers().count() * 2 > row.words().count().max(line.words().count()).max(2)
    };
    is_lone_field || !above.into_iter().chain(below).any(is_as_wide)
}

/// The rows of the table in hand, which are evenly spaced.
#[derive(Default)]
struct Run<'a> {
    rows: Vec<Line<'a>>,
    /// Whether only blank lines part it from another row.
    is_apart: bool,
}

impl<'a> Run<'a> {
    fn push(&mut self, row: Line<'a>, tables: &mut Tables<'a>, source: &mut Source<'a>) -> Result<(), Error> {
        // A stored text is one case, whatever blank lines it has.
        if let ([.., upper, last], false) = (&self.rows[..], source.legend.is_stored)
            && last.number - upper.number != row.number - last.number
        {
            let is_nearer = row.number - last.number < last.number - upper.number;
            let carried = self.rows.pop_if(|_| is_nearer);
            self.is_apart = true;
            self.finish(tables, source)?;
            self.rows.extend(carried);
            self.is_apart = true;
        }
        checked(self.rows.len() as u32, 1).map_err(|limit| self.rows[self.rows.len() - 1].error(limit))?;
        self.rows.push(row);
        Ok(())
    }

    /// A blank line is a row where no other floor shows, if it has a row's width and no two borders are around it.
    fn is_floor(&self, blank: Line<'_>, below: Option<Line<'_>>) -> bool {
        let has_fields = blank.raw.contains(SEPARATORS);
        let span = |row: &Line<'_>| {
            if has_fields { row.raw.matches(SEPARATORS).count() } else { letters(row.raw).count() }
        };
        let near = || self.rows.iter().rev().take(8).chain(&below);
        let is_border = |row: Option<&Line<'_>>| {
            row.is_some_and(|&row| row.text.len() >= blank.raw.len() && is_solid(row, 0))
        };
        near().map(span).max() == Some(span(&blank))
            && !near().any(|row| row.text.contains(['.', '0']))
            && !(self.rows.len() > 2
                && [self.rows.first(), self.rows.last(), below.as_ref()].into_iter().all(is_border))
    }

    fn finish(&mut self, tables: &mut Tables<'a>, source: &mut Source<'a>) -> Result<(), Error> {
        if self.rows.iter().any(|row| row.text.contains(['.', '0'])) {
            self.rows.retain(|row| row.shape != Shape::Blank);
        }
        let is_rule = |rule: Line<'_>| {
            let stands_out = !self.is_apart || rule.text.starts_with(['-', '=', '_', '~']);
            is_solid(rule, 0) && rule.text.len() > 2 && stands_out && !rule.text.contains(['0', '1'])
        };
        match self.rows[..] {
            [] => {}
            [rule] if is_rule(rule) => source.skip_title(rule)?,
            [row] if self.is_apart => {
                return Err(row.error("a blank line inside a maze sets this row apart; remove it"));
            }
            _ => read_table(&self.rows, tables, source)?,
        }
        self.rows.clear();
        self.is_apart = false;
        Ok(())
    }
}

fn read_table<'a>(rows: &[Line<'a>], tables: &mut Tables<'a>, source: &mut Source<'a>) -> Result<(), Error> {
    let cut = if tables.has_only_digits { Cut::Packed } else { Cut::of(rows) };
    tables.cut(rows, cut)?;
    if matches!(cut, Cut::Fields(_) | Cut::Words) {
        drop_labels(tables, source)?;
    }
    tables.close(source)?;
    let Some(table) = tables.done.last_mut() else { return Ok(()) };
    table.has_margin = cut == Cut::WithMargin;
    // Where floor is spaces, only a border shows that empty columns or lines are no floor.
    let gap = match (cut, rows) {
        (Cut::Columns { step: 2, .. }, _) if table.size.columns > 1 => "every second column",
        (_, &[upper, lower]) if !touch(upper, lower) => "a line between the rows",
        _ => return Ok(()),
    };
    if !table.cells.contains(&letter(b' ')) || table.border().is_some_and(|border| border != letter(b' ')) {
        return Ok(());
    }
    let cause = format!("{gap} is empty, and may be floor or a gap between cells; write floor as a dot");
    source.doubt(rows[0].error(cause))
}

pub fn read_rows<'a>(source: &mut Source<'a>, tables: &mut Tables<'a>) -> Result<(), Error> {
    let mut run = Run::default();
    let mut section = 0;
    // The latest title, and the row that it follows without a blank line.
    let mut title = None::<(Line<'_>, Option<Line<'_>>)>;
    loop {
        let blanks = std::mem::take(&mut source.blanks);
        if let Some(line) = source.peek().filter(|line| line.raw.len() > LONGEST_ROW) {
            checked(1, line.raw.len()).map_err(|limit| line.error(limit))?;
        }
        let line = source.next().map(uncommented);
        let above = run.rows.last().copied();
        let touching = title.take().filter(|title| line.is_some_and(|line| touch(title.0, line)));
        let numbers = line.filter(|&line| !tables.has_only_digits && is_numbers(line, above, source.peek()));
        let is_row = |&line: &Line<'_>| {
            let is_like = |row: Line<'_>| row.number.abs_diff(line.number) == 1 && width(row) == width(line);
            let has_digits = || line.text.matches(char::is_numeric).count() * 2 >= line.text.chars().count();
            (!tables.has_only_digits || has_digits() || above.into_iter().chain(source.peek()).any(is_like))
                && !is_title(line, above, source.peek(), touching.is_some())
        };
        let row = line.filter(|_| numbers.is_none()).filter(is_row);
        for blank in blanks {
            if run.is_floor(blank, row) {
                run.push(blank, tables, source)?;
            }
        }
        if std::mem::replace(&mut section, source.section) != source.section || row.is_none() {
            run.finish(tables, source)?;
        }
        let Some(line) = line else { return Ok(()) };
        if numbers.is_some() && tables.numbers.len() > 4 {
            return Err(line.error("these numbers are no row, and only the size may stand above a maze"));
        } else if numbers.is_some() {
            tables.numbers.push(line);
        } else if row.is_none() {
            source.skip_title(line)?;
            title = Some((line, touching.map_or(above.filter(|&row| touch(row, line)), |title| title.1)));
        } else if let Some((text, Some(row))) = touching
            && !(is_solid(row, 1) && is_solid(line, 1))
        {
            return Err(text.refuse(text.text, "is inside a maze, where only rows belong"));
        } else {
            run.push(line, tables, source)?;
        }
    }
}
