//! Binary Land's judge format: a count, then per case the rows and the two starts.

use super::{
    text::{Line, Number, Shape, Source, UNREADABLE, common_width, is_gap},
    write::Writable,
};
use crate::{
    error::{Error, excerpt},
    grid::Size,
    puzzles::{
        Puzzle,
        binary_land::{BinaryLand, FLOOR, HEART, INFO, LONGEST_SIDE, NAMES, WALL, WEB},
    },
};
use std::fmt::Write;

pub const ROW: Shape = Shape::Data("a Binary Land row");

pub fn is_row(text: &str) -> bool {
    text.chars()
        .all(|letter| matches!(letter, '.' | 'X' | 'O' | 'H' | 'x' | 'o' | 'h' | '…') || is_gap(letter))
}

/// Whether this looks like a row, if one with a slip in it.
pub fn resembles_row(line: Line<'_>) -> bool {
    let cells = || line.cells().take(1024).map(|cell| cell.0);
    let fitting = cells().filter(|cell| matches!(cell, '.' | 'X' | 'O' | 'H' | '0' | '#')).count();
    fitting >= 2 && fitting * 5 >= cells().count() * 4 && cells().any(|cell| matches!(cell, '.' | 'X' | 'H'))
}

impl Writable for BinaryLand {
    fn format(&self) -> &'static str {
        "judge"
    }

    fn write(&self, _: Option<&str>, index: usize, count: usize, file: &mut String) {
        file.extend((index == 0).then(|| format!("{count}\n")));
        write(self, file);
        // Accepted solutions rely on it after the last case too.
        file.push('\n');
    }

    fn text_length(Size { rows, columns }: Size, _: &str) -> usize {
        rows as usize * (columns as usize + 1) + 2 * format!("{rows} {columns}\n").len() + 1
    }
}

pub fn write(land: &BinaryLand, text: &mut String) {
    for row in land.cells.chunks(land.size.columns as usize) {
        text.extend(row.iter().map(|&letter| char::from(letter)).chain(['\n']));
    }
    for start in land.starts.map(|start| land.size.cell(start)) {
        let _ = writeln!(text, "{} {}", start.row + 1, start.column + 1);
    }
}

pub fn read(source: &mut Source<'_>) -> Result<Vec<Puzzle>, Error> {
    let mut puzzles = Vec::new();
    let mut count: Option<Number<'_>> = None;
    let mut rows = Vec::new();
    // Each sample of a problem page may have its own count. This has the section of each case since the latest.
    let mut sections = Vec::new();
    while let Some(line) = source.next() {
        let is_count_due = sections.last().map_or(count.is_none(), |&last| last != source.section);
        if starts_grid(line, source.peek()) {
            sections.push(source.section);
            let land = read_case(line, source, &mut rows)?;
            source.count_case(line, land.size)?;
            puzzles.push(land.into());
        } else if line.shape != Shape::Numbers {
            source.skip(line, "Binary Land cases")?;
        } else if is_count_due && line.words().count() == 1 {
            check_count(count, &std::mem::take(&mut sections))?;
            count = line.numbers().next();
        } else {
            return Err(line.error(
                "numbers where a maze's first row is due. A Binary Land file is one count, then per case the \
                 rows and two starts; formats cannot be mixed",
            ));
        }
    }
    check_count(count, &sections)?;
    Ok(puzzles)
}

/// A count is of all the cases below it, or of those in its own section.
fn check_count(count: Option<Number<'_>>, sections: &[u32]) -> Result<(), Error> {
    let found = sections.len();
    let in_first = sections.iter().filter(|&&section| section == sections[0]).count();
    let is_wrong = |count: &Number<'_>| count.value != found as i64 && count.value != in_first as i64;
    let Some(count) = count.filter(is_wrong) else { return Ok(()) };
    let promised = excerpt(count.text);
    let cases = if count.value == 1 { "case" } else { "cases" };
    Err(count.line.error(format!("the count is wrong: {promised} {cases} promised, {found} found")))
}

/// A line above a grid is its first row, typo or not, where it has the grid's width or looks like a row.
fn starts_grid(line: Line<'_>, below: Option<Line<'_>>) -> bool {
    let is_zeros = || line.text.len() > 1 && line.text.bytes().all(|digit| digit == b'0');
    let is_faulty_row = |below: Line<'_>| match below.shape {
        ROW => resembles_row(line) || (below.number == line.number + 1 && is_as_wide(line, below)),
        Shape::Numbers => resembles_row(line) && below.words().nth(1).is_some(),
        _ => resembles_row(line) && resembles_row(below),
    };
    line.shape == ROW || (line.shape == Shape::Other || is_zeros()) && below.is_some_and(is_faulty_row)
}

fn is_as_wide(line: Line<'_>, row: Line<'_>) -> bool {
    let width = row.cells().count();
    // An editor may have turned each `...` into one byte that cannot be read.
    let with_dots = line.cells().map(|cell| if cell.0 == UNREADABLE { 3 } else { 1 }).sum::<usize>();
    with_dots == width || line.cells().count() == width || line.text.chars().count() == width
}

/// `rows` is a buffer for each row's line and width.
fn read_case<'a>(
    first: Line<'a>,
    source: &mut Source<'a>,
    rows: &mut Vec<(Line<'a>, usize)>,
) -> Result<BinaryLand, Error> {
    rows.clear();
    let mut cells = Vec::with_capacity(150);
    let mut next = Some(first);
    while let Some(line) = next {
        if line.shape == Shape::Other && !rows.is_empty() && !resembles_row(line) && !is_as_wide(line, first)
        {
            return Err(line.refuse(line.text, "is inside a case, where only rows and starts belong"));
        }
        let width = read_row(line, &mut cells)?;
        rows.push((line, width));
        INFO.checked_size(Size { rows: rows.len() as u32, columns: width as u32 })
            .map_err(|limit| line.error(limit))?;
        let is_row = |ahead: &Line<'_>| match ahead.shape {
            Shape::Numbers => starts_grid(*ahead, Some(Line { number: ahead.number + 1, ..line })),
            Shape::Other => ahead.numbers().next().is_none() || resembles_row(*ahead),
            _ => true,
        };
        next = source.peek().filter(is_row).and_then(|_| source.next());
    }
    let size = Size { rows: rows.len() as u32, columns: common_width(rows)? as u32 };
    check_hearts(&cells, rows)?;
    let starts = read_starts(source, rows[rows.len() - 1].0, size, &cells)?;
    BinaryLand::new(size, cells, starts).map_err(|limit| first.error(limit))
}

/// Stops one past the widest row allowed. Returns the width.
fn read_row(line: Line<'_>, cells: &mut Vec<u8>) -> Result<usize, Error> {
    let before = cells.len();
    let most = LONGEST_SIDE as usize + 1;
    let is_cell = |letter: u8| matches!(letter, FLOOR | WALL | WEB | HEART);
    if line.text.len() < most && line.text.bytes().all(is_cell) {
        cells.extend_from_slice(line.text.as_bytes());
        return Ok(line.text.len());
    }
    for (cell, here) in line.cells().take(most) {
        let Some(letter) = u8::try_from(cell).ok().filter(|&letter| is_cell(letter)) else {
            let hint = match cell {
                '0' => "a web is the letter O, not the digit 0",
                '#' | '*' => "a wall is X",
                _ => "cells are . floor, X wall, O web and H heart",
            };
            let written = here.chars().next().unwrap_or(cell);
            return Err(line.error_at(here, format!("{written} is no cell; {hint}")));
        };
        cells.push(letter);
    }
    Ok(cells.len() - before)
}

fn check_hearts(cells: &[u8], rows: &[(Line<'_>, usize)]) -> Result<(), Error> {
    let mut hearts = (0..cells.len()).filter(|&cell| cells[cell] == HEART);
    let width = rows[0].1;
    let first = hearts.next().ok_or_else(|| rows[0].0.error("the maze that starts here has no heart (H)"))?;
    let Some(second) = hearts.next() else { return Ok(()) };
    let line = rows[second / width].0;
    let here = line.cells().nth(second % width).map_or(line.text, |cell| cell.1);
    Err(line.error_at(here, format!("a second heart; the first is on line {}", rows[first / width].0.number)))
}

/// `last` is the maze's last row.
fn read_starts<'a>(
    source: &mut Source<'a>,
    mut last: Line<'a>,
    size: Size,
    cells: &[u8],
) -> Result<[u32; 2], Error> {
    let mut numbers = Vec::with_capacity(5);

    while numbers.len() < 4 {
        let name = NAMES[numbers.len() / 2];
        match source.next() {
            Some(line) if line.shape == Shape::Numbers => {
                numbers.extend(line.numbers().take(5));
                last = line;
            }
            Some(line) if line.shape == Shape::Other => {
                let cause = format!("is no number; {name}'s start is due here, as \"row column\"");
                return Err(line.refuse(line.first_non_number(), &cause));
            }
            _ => return Err(last.error(format!("{name}'s start is missing; it is \"row column\""))),
        }
    }
    if let Some(extra) = numbers.get(4) {
        return Err(extra.error("one number too many; a case has two starts, each \"row column\""));
    }
    Ok([start_cell(&numbers, NAMES[0], size, cells)?, start_cell(&numbers[2..], NAMES[1], size, cells)?])
}

fn start_cell(numbers: &[Number<'_>], name: &str, size: Size, cells: &[u8]) -> Result<u32, Error> {
    let (row, column) = (numbers[0], numbers[1]);
    let fits = |number: Number<'_>, most: u32| (1..=i64::from(most)).contains(&number.value);
    for (number, noun, most) in [(row, "row", size.rows), (column, "column", size.columns)] {
        if !fits(number, most) {
            let hint = if number.value < 1 {
                "; rows and columns count from 1"
            } else if fits(column, size.rows) && fits(row, size.columns) {
                "; the order is row, column"
            } else {
                ""
            };
            let cause = format!("{name} starts in {noun} {} of {most}{hint}", excerpt(number.text));
            return Err(number.error(cause));
        }
    }
    let cell = (row.value as u32 - 1) * size.columns + column.value as u32 - 1;
    if cells[cell as usize] == WALL {
        let cause = format!("{name} starts in a wall, at row {}, column {}", row.value, column.value);
        return Err(row.error(cause));
    }
    Ok(cell)
}
