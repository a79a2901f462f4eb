//! Terrain as text: the line `terrain` or `terrain diagonal` and then the rows, or a bare rectangle of digits.

use super::{
    Claim, Format,
    text::{
        Cut, Line, Shape, Signature, Source, check_height, common_width, filled_lines, is_gap, set_apart,
        words,
    },
    write::Writable,
};
use crate::{
    error::{Error, excerpt},
    grid::Size,
    puzzles::terrain::{BLOCK, FLOOR, INFO, Terrain, checked_size},
};

const HEADING: Shape = Shape::Data("a Terrain");

pub static FORMATS: [Format<Terrain>; 1] = [Format {
    signature: Some(Signature { shape: HEADING, matches: is_heading, ends_output: |_| true }),
    recognises: |line, _| match line.shape {
        HEADING => Some(Claim::Certain),
        _ => is_packed(line.text).then_some(Claim::Jointly),
    },
    read,
}];

/// A second word that begins like "diagonal" is meant as that, so a slip in it makes no title of the line.
fn is_heading(text: &str) -> bool {
    let mut words = words(text);
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("terrain"))
        && words
            .next()
            .is_none_or(|word| word.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("dia")))
        && words.next().is_none()
}

fn has_diagonals(heading: Line<'_>) -> Result<bool, Error> {
    let Some(word) = heading.words().nth(1) else { return Ok(false) };
    if word.eq_ignore_ascii_case("diagonal") || word.eq_ignore_ascii_case("diagonals") {
        return Ok(true);
    }
    let cause =
        format!("\"{}\" is not known here; for eight moves, the line is \"terrain diagonal\"", excerpt(word));
    Err(heading.error_at(word, cause))
}

/// The shape of the heading, where a text has one but no rows: the word is then another format's title.
pub fn mere_title(text: &str) -> Option<Shape> {
    filled_lines(text).find(|line| is_heading(line.text))?;
    let is_marked = |line| is_row(line, None) && cells(line).any(|cell| matches!(cell.0, 'S' | 'G'));
    let mut pairs = filled_lines(text).zip(filled_lines(text).skip(1));
    let has_rows =
        pairs.any(|(line, below)| is_marked(below) || is_packed(line.text) && is_packed(below.text));
    (!has_rows).then_some(HEADING)
}

/// A lone digit is a judge's number, and a 0 among digits up to 3 belongs to a matrix. Any other 0 is a slip.
fn is_packed(text: &str) -> bool {
    let is_matrix = text.contains('0') && text.bytes().all(|digit| digit <= b'3');
    text.len() > 1 && text.bytes().all(|digit| digit.is_ascii_digit()) && !is_matrix
}

impl Writable for Terrain {
    fn format(&self) -> &'static str {
        "terrain"
    }

    fn text_length(size: Size, _: &str) -> usize {
        size.count() + size.rows as usize + "terrain diagonal\nG costs 9\n\n".len()
    }

    fn write(&self, _: Option<&str>, _: usize, cases: usize, file: &mut String) {
        let terrain = self;
        let goal_cost = terrain.goal_cost();
        let count = terrain.costs.len();
        let is_bare = cases == 1
            && !terrain.has_diagonals
            && goal_cost != FLOOR
            && terrain.size.columns > 1
            && (terrain.start, terrain.goals[0] as usize) == (0, count - 1)
            && !terrain.costs.contains(&BLOCK);
        let mut letters: Vec<u8> =
            terrain.costs.iter().map(|&cost| if cost == BLOCK { b'#' } else { b'0' + cost }).collect();
        if !is_bare {
            *file += if file.is_empty() { "terrain" } else { "\nterrain" };
            *file += if terrain.has_diagonals { " diagonal\n" } else { "\n" };
            letters[terrain.start as usize] = b'S';
            for &goal in &terrain.goals {
                letters[goal as usize] = b'G';
            }
        }
        for row in letters.chunks(terrain.size.columns as usize) {
            file.extend(row.iter().map(|&letter| char::from(letter)).chain(['\n']));
        }
        if !is_bare && goal_cost != FLOOR {
            file.extend("G costs ".chars().chain([char::from(b'0' + goal_cost), '\n']));
        }
    }
}

/// Commas come from spreadsheets.
fn cells(line: Line<'_>) -> impl Iterator<Item = (char, &str)> {
    line.cells().filter(|cell| !matches!(cell.0, ',' | ';'))
}

fn cost_of(cell: char) -> Option<u8> {
    match cell {
        '1'..='9' => Some(cell as u8 - b'0'),
        '.' | 'S' | 'G' => Some(FLOOR),
        '#' => Some(BLOCK),
        _ => None,
    }
}

/// The digit of the line `G costs 7`, which keeps the last digit of a bare rectangle through edits.
fn goal_cost_in(line: Line<'_>) -> Option<u8> {
    let letters: String = cells(line).take(8).map(|cell| cell.0).collect();
    letters.strip_prefix("GCOSTS")?.parse().ok().filter(|cost| (1..=9).contains(cost))
}

/// Whether this is a row, if one with a slip in it: it looks like one, or touches a row and has its width.
fn is_row(line: Line<'_>, neighbour: Option<Line<'_>>) -> bool {
    let mut width = 0;
    let mut fitting = 0;
    for (cell, _) in cells(line) {
        width += 1;
        fitting += usize::from(cell == '0' || cost_of(cell).is_some());
    }
    let touches = |row: Line<'_>| row.number.abs_diff(line.number) == 1 && cells(row).count() == width;
    line.shape != HEADING
        && (fitting * 4 >= width * 3 || neighbour.is_some_and(touches) && goal_cost_in(line).is_none())
}

fn read(source: &mut Source<'_>) -> Result<Vec<Terrain>, Error> {
    let mut puzzles = Vec::new();
    let mut skipped = None::<Line<'_>>;
    while let Some(line) = source.next() {
        let below = source.peek();
        let is_titled = below.is_some_and(|below| below.shape == HEADING);
        if line.shape == HEADING && is_titled && puzzles.is_empty() {
            source.skip(Line { shape: Shape::Other, ..line }, "Terrain")?;
        } else if line.shape == HEADING {
            let has_diagonals = has_diagonals(line)?;
            let first = source.next().filter(|row| row.shape != HEADING);
            let first = first.ok_or_else(|| line.error("the rows of this Terrain are missing"))?;
            let rows = rows_from(first, source)?;
            puzzles.push(Terrain { has_diagonals, ..read_case(&rows, false, source)? });
            skipped = None;
        } else if is_titled && puzzles.is_empty() || !is_row(line, below.filter(|&row| is_row(row, None))) {
            source.skip(line, "Terrain")?;
            skipped = skipped.or(Some(line));
        } else if puzzles.is_empty() {
            for rows in set_apart(&rows_from(line, source)?) {
                puzzles.push(read_case(rows, true, source)?);
            }
            skipped = None;
        } else {
            return Err(inside_a_case(skipped.unwrap_or(line)));
        }
    }
    Ok(puzzles)
}

fn inside_a_case(line: Line<'_>) -> Error {
    let text = excerpt(line.text);
    line.error_at(
        line.text,
        format!(
            "\"{text}\" is inside a case, where only rows belong; a new case begins with the line \"terrain\""
        ),
    )
}

fn no_cell(line: Line<'_>, written: &str) -> Error {
    let hint = match written {
        "" => return line.error_at(written, "this cell is empty; a cell costs 1 to 9, and a block is #"),
        _ if cost_of(letter_of(written)).is_some() => "it needs the line \"terrain\" above the rows",
        _ if written.parse::<u32>().is_ok() => "a cell costs 1 to 9, and a block is #",
        _ => "cells are 1 to 9, . for 1, # for a block, S and G",
    };
    line.error_at(written, format!("{} is no cell here; {hint}", excerpt(written)))
}

/// A cell's character in upper case, or `?` for a cell that has none or several.
fn letter_of(cell: &str) -> char {
    match cell.as_bytes() {
        &[letter] => letter.to_ascii_uppercase().into(),
        _ if cell == "…" => '.',
        _ => '?',
    }
}

/// A row and those that follow it.
fn rows_from<'a>(first: Line<'a>, source: &mut Source<'a>) -> Result<Vec<Line<'a>>, Error> {
    let mut rows = vec![first];
    while source.peek().is_some_and(|below| is_row(below, rows.last().copied())) {
        rows.extend(source.next());
        check_height(&rows, INFO.longest_side)?;
    }
    Ok(rows)
}

fn read_case(lines: &[Line<'_>], is_bare: bool, source: &mut Source<'_>) -> Result<Terrain, Error> {
    let first = lines[0];
    // A space is never a cell here.
    let cut = match Cut::of(lines) {
        fields @ Cut::Fields(_) => fields,
        _ if lines.iter().all(|line| line.text.contains(is_gap)) => Cut::Words,
        _ => Cut::Packed,
    };
    // Empty cells around all the rows are only indentation or closing commas.
    let indent = lines.iter().map(|&line| cut.cells(line).take_while(|cell| cell.is_empty()).count()).min();
    let mut rows = Vec::new();
    let mut costs = Vec::new();
    let mut start = None;
    let mut goals = Vec::new();
    for &line in lines {
        let before = costs.len();
        let written =
            cut.cells(line).skip(indent.unwrap_or(0)).filter(|cell| !cell.starts_with(char::is_whitespace));
        let mut written: Vec<_> = written.take(INFO.longest_side as usize + 1).collect();
        while written.pop_if(|cell| cell.is_empty()).is_some() {}
        for here in written {
            let cell = letter_of(here);
            let index = costs.len() as u32;
            let cost = cost_of(cell).filter(|_| !is_bare || cell.is_ascii_digit());
            costs.push(cost.ok_or_else(|| no_cell(line, here))?);
            goals.extend((cell == 'G').then_some(index));
            if cell == 'S'
                && let Some((_, number)) = start.replace((index, line.number))
            {
                return Err(line.error_at(here, format!("a second start; the first is on line {number}")));
            }
        }
        rows.push((line, costs.len() - before));
        let so_far = Size { rows: rows.len() as u32, columns: (costs.len() - before) as u32 };
        INFO.checked_size(so_far).map_err(|limit| line.error(limit))?;
    }
    let size = Size { rows: rows.len() as u32, columns: common_width(&rows)? as u32 };
    // Text between two rows is the fault, and not the start or goal that lies below it.
    if let Some(text) =
        source.peek().filter(|line| line.shape == Shape::Other && goal_cost_in(*line).is_none())
        && source.peek_second().is_some_and(|below| is_row(below, None))
    {
        return Err(inside_a_case(text));
    }
    let missing = |piece: &str| first.error(format!("the Terrain that starts here has no {piece}"));
    let (start, goal_cost) = if is_bare {
        goals.push(costs.len() as u32 - 1);
        (0, costs[costs.len() - 1])
    } else {
        let goal_cost = source.peek().and_then(goal_cost_in).inspect(|_| _ = source.next());
        (start.ok_or_else(|| missing("start (S)"))?.0, goal_cost.unwrap_or(FLOOR))
    };
    if goals.is_empty() {
        return Err(missing("goal (G)"));
    }
    let size = checked_size(size).map_err(|cause| first.error(cause))?;
    let mut terrain = Terrain { size, costs, start, goals, has_diagonals: false };
    terrain.level_ends(goal_cost);
    Ok(terrain)
}
