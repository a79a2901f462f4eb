//! Terrain as text: the line `terrain` or `terrain diagonal` and then the rows, a bare rectangle of digits, or a
//! table whose numbers the user calls costs.

use super::{
    Legend,
    symbols::Symbols,
    text::{
        Cut, Line, Shape, Source, Table, Tables, decimal, filled_lines, is_gap, is_numeral, letter,
        read_rows, words,
    },
    write::Writable,
};
use crate::{
    error::{Error, Role, excerpt},
    grid::Size,
    puzzles::{
        Puzzle,
        terrain::{BLOCK, DEAREST, FLOOR, INFO, Terrain},
    },
};
use std::fmt::Write;

pub const HEADING: Shape = Shape::Data("a Terrain");
const START_IS_GOAL: &str = "S is a goal";

/// A line that is nearly the heading is meant as that, so a slip in it makes no title of it.
pub fn is_heading(text: &str) -> bool {
    let mut words = words(text).map(str::to_ascii_lowercase);
    text.len() < 80
        && text.starts_with(['t', 'T'])
        && words.next().is_some_and(|word| strsim::osa_distance(&word, "terrain") < 2)
        && (words.clone().next().is_none()
            || words.any(|word| ["dia", "eight", "8-"].iter().any(|stem| word.contains(stem))))
}

fn has_diagonals(heading: Line<'_>) -> Result<bool, Error> {
    match heading.words().collect::<Vec<_>>().join(" ").to_ascii_lowercase().as_str() {
        "terrain" => Ok(false),
        "terrain diagonal" | "terrain diagonals" => Ok(true),
        _ => Err(heading.error(format!(
            "\"{}\" is not known here; the line is \"terrain\", or for eight moves \"terrain diagonal\"",
            excerpt(heading.text)
        ))),
    }
}

/// Whether a text has the heading but no rows: the word is then another format's title.
pub fn is_mere_title(text: &str, legend: &Legend) -> bool {
    let lines: Vec<_> = filled_lines(text).take(4096).collect();
    let Some(heading) = lines.iter().find(|line| is_heading(line.text)) else { return false };
    let is_marked = |line| is_row(line, None) && line.cells().any(|cell| matches!(cell.0, 'S' | 'G'));
    let has_rows =
        lines.windows(2).any(|pair| is_marked(pair[1]) || is_packed(pair[0].text) && is_packed(pair[1].text));
    !has_rows && heading.words().count() == 1 || legend.is_stored
}

/// A lone digit is a judge's number, and a 0 among digits up to 3 belongs to a matrix. Any other 0 is a slip.
pub fn is_packed(text: &str) -> bool {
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
        let is_spaced = self.costs.iter().any(|&cost| cost > 9);
        let is_bare = cases == 1
            && !self.has_diagonals
            && !is_spaced
            && self.cost(self.goals[0]) != FLOOR
            && self.size.columns > 1
            && (self.start, self.goals[0] as usize) == (0, self.costs.len() - 1)
            && !self.costs.contains(&BLOCK);
        if !is_bare {
            *file += if file.is_empty() { "terrain" } else { "\nterrain" };
            *file += if self.has_diagonals { " diagonal\n" } else { "\n" };
        }
        for cell in self.size.cells() {
            match self.cost(cell) {
                _ if !is_bare && cell == self.start => file.push('S'),
                _ if !is_bare && self.is_goal(cell) => file.push('G'),
                BLOCK => file.push('#'),
                cost @ 1..10 => file.push(char::from(b'0' + cost as u8)),
                cost => _ = write!(file, "{cost}"),
            }
            let ends_row = (cell + 1).is_multiple_of(self.size.columns);
            file.extend(if ends_row { Some('\n') } else { is_spaced.then_some(' ') });
        }
        let other_goals: Vec<_> = self.goals.iter().copied().filter(|&goal| goal != self.start).collect();
        for (mark, cells) in [('S', &[self.start][..]), ('G', &other_goals)] {
            let mut costs: Vec<_> = cells.iter().map(|&cell| self.cost(cell).to_string()).collect();
            costs.truncate(if costs.iter().all(|cost| *cost == costs[0]) { 1 } else { costs.len() });
            if !is_bare && costs.iter().any(|cost| cost != "1") {
                _ = writeln!(file, "{mark} costs {}", costs.join(" "));
            }
        }
        if self.is_goal(self.start) {
            _ = writeln!(file, "{START_IS_GOAL}");
        }
    }
}

/// Whether it is a line such as `G costs 7`, which says more about an end.
fn is_note(line: Line<'_>) -> bool {
    let letters: String = line.cells().take(6).map(|cell| cell.0).collect();
    letters == "SCOSTS" || letters == "GCOSTS" || line.text.eq_ignore_ascii_case(START_IS_GOAL)
}

/// One number is for all the goals, and several are for each in turn.
fn apply_note(line: Line<'_>, terrain: &mut Terrain) -> Result<(), Error> {
    if line.text.eq_ignore_ascii_case(START_IS_GOAL) {
        terrain.goals.retain(|&goal| goal != terrain.start);
        terrain.goals.insert(terrain.goals.partition_point(|&goal| goal < terrain.start), terrain.start);
        return Ok(());
    }
    let cells = if line.text.starts_with(['S', 's']) { vec![terrain.start] } else { terrain.goals.clone() };
    let cost = |word: &str| word.parse().ok().filter(|cost| (FLOOR..=DEAREST).contains(cost));
    let costs: Option<Vec<u16>> = line.words().skip(2).map(cost).collect();
    let costs = costs.filter(|costs| costs.len() == 1 || costs.len() == cells.len());
    let costs =
        costs.ok_or_else(|| line.error("this line needs one cost from 1 to 9,999, or one for each goal"))?;
    for (&cell, &cost) in cells.iter().zip(costs.iter().cycle()) {
        terrain.costs[cell as usize] = cost;
    }
    Ok(())
}

/// Whether this is a row, if one with a slip in it: it looks like one, or touches a row and has its width.
fn is_row(line: Line<'_>, neighbour: Option<Line<'_>>) -> bool {
    let cells = |row: Line<'_>| -> Vec<_> {
        row.cells().map(|cell| cell.0).filter(|cell| !",;\"".contains(*cell)).take(1 << 16).collect()
    };
    let own = cells(line);
    let fitting = own.iter().filter(|cell| matches!(cell, '0'..='9' | '.' | '#' | 'S' | 'G')).count();
    let touches = |row: Line<'_>| row.number.abs_diff(line.number) == 1 && cells(row).len() == own.len();
    line.shape != HEADING
        && !is_note(line)
        && (fitting * 4 >= own.len() * 3 || neighbour.is_some_and(touches))
}

pub fn read(source: &mut Source<'_>) -> Result<Vec<Puzzle>, Error> {
    let mut tables = Tables::default();
    if !source.clone().take(4096).any(|line| line.shape == HEADING) {
        tables.has_only_digits = true;
        read_rows(source, &mut tables)?;
        return from_costs(&tables, source);
    }
    // For each table, whether it has diagonals, and its notes.
    let mut cases: Vec<(bool, Vec<Line<'_>>)> = Vec::new();
    let mut skipped = None;
    while let Some(line) = source.next() {
        let below = source.peek();
        let is_title = below.is_some_and(|below| below.shape == HEADING) && cases.is_empty();
        if line.shape == HEADING && !is_title {
            cases.push((has_diagonals(line)?, Vec::new()));
            read_case(line, source, &mut tables)?;
            skipped = None;
        } else if let Some(case) = cases.last_mut().filter(|_| is_note(line)) {
            case.1.push(line);
        } else if is_title || !is_row(line, below.filter(|&row| is_row(row, None))) {
            if is_title { source.skip_title(line) } else { source.skip(line, "Terrain") }?;
            skipped = skipped.or(Some(line));
        } else {
            let text = skipped.unwrap_or(line);
            let cause =
                "is inside a case, where only rows belong; a new case begins with the line \"terrain\"";
            return Err(text.refuse(text.text, cause));
        }
    }
    let mut symbols = Symbols::of_tables(&tables, &source.legend)?;
    know_marks(&mut symbols);
    let case = |(table, (has_diagonals, notes)): (&Table, (bool, Vec<Line<'_>>))| {
        let terrain = terrain_of(table, &symbols, Some(&notes), source)?;
        Ok(Terrain { has_diagonals, ..terrain }.into())
    };
    tables.done.iter().zip(cases).map(case).collect()
}

fn read_case<'a>(heading: Line<'a>, source: &mut Source<'a>, tables: &mut Tables<'a>) -> Result<(), Error> {
    let first = source.next().filter(|row| row.shape != HEADING);
    let mut rows = vec![first.ok_or_else(|| heading.error("the rows of this Terrain are missing"))?];
    while rows.len() <= INFO.longest_side as usize
        && source.peek().is_some_and(|below| is_row(below, rows.last().copied()))
    {
        rows.extend(source.next());
    }
    // A space is never a cell here, and a start alone on its line shows that each line is one cell.
    let is_spaced = rows.iter().any(|row| row.text.contains(is_gap) || row.text.eq_ignore_ascii_case("S"));
    tables
        .cut(&rows, Cut::by_separator(&rows).unwrap_or(if is_spaced { Cut::Words } else { Cut::Packed }))?;
    tables.drop_empty_columns();
    tables.close(source)
}

fn know_marks(symbols: &mut Symbols<'_>) {
    for (letters, role) in [(b"S", Role::Start), (b"G", Role::Goal), (b"#", Role::Wall)] {
        symbols.give(letters, role);
    }
}

pub fn from_costs(tables: &Tables<'_>, source: &mut Source<'_>) -> Result<Vec<Puzzle>, Error> {
    let mut symbols = Symbols::of_tables(tables, &source.legend)?;
    if source.legend.costs {
        know_marks(&mut symbols);
        symbols.set(0, symbols.role(0).filter(|&role| role != Role::Floor).or(Some(Role::Wall)));
        source.question = Some(symbols.question(true, false));
    }
    tables.done.iter().map(|table| terrain_of(table, &symbols, None, source).map(Puzzle::from)).collect()
}

/// Under a heading a table has `notes`, and needs its marks. Otherwise the ends may be its corners.
fn terrain_of(
    table: &Table,
    symbols: &Symbols<'_>,
    notes: Option<&[Line<'_>]>,
    source: &mut Source<'_>,
) -> Result<Terrain, Error> {
    let (size, legend) = (table.size, source.legend.clone());
    let cost_of = |(cell, &symbol)| match symbols.role(symbol) {
        Some(Role::Wall) => Ok(BLOCK),
        Some(Role::Start | Role::Goal) => Ok(FLOOR),
        _ if is_numeral(symbol) && symbol != BLOCK => Ok(symbol),
        _ if symbol == letter(b'.') && symbols.role(letter(b'#')).is_some() => Ok(FLOOR),
        _ => {
            let hint = match symbols.alphabet.name(symbol).to_ascii_uppercase().as_str() {
                name if legend.costs && decimal(name).is_some_and(|cost| cost <= 0.0) => return Ok(BLOCK),
                "S" | "G" | "#" | "." => "it needs the line \"terrain\" above the rows",
                name if name.trim().is_empty() || decimal(name).is_some() => {
                    "a cell costs a whole number from 1 to 9,999, and a block is #"
                }
                _ => "cells are 1 to 9,999, . for 1, # for a block, S and G",
            };
            let cause = format!("{} is no cell here; {hint}", symbols.shown(symbol));
            Err(symbols.error_at(table, cell, source, cause))
        }
    };
    let costs = table.cells.iter().enumerate().map(cost_of).collect::<Result<_, _>>()?;
    let (start, goals) = symbols.ends(table, source)?;
    let at_top = |cause: Error| Error::on_line(table.lines[0], cause);
    let lacks = legend.lacks(start, &goals);
    let mut terrain = Terrain { size, costs, start: start.unwrap_or(0), goals, has_diagonals: false };
    notes.into_iter().flatten().try_for_each(|&note| apply_note(note, &mut terrain))?;
    if notes.is_some() && (lacks[0] || lacks[1] && terrain.goals.is_empty()) {
        let piece = if lacks[0] { "start (S)" } else { "goal (G)" };
        return Err(at_top(format!("the Terrain that starts here has no {piece}").into()));
    }
    source.has_default_ends |= notes.is_none() && lacks != [false; 2];
    let Terrain { costs, start, goals, .. } = &mut terrain;
    goals.extend(goals.is_empty().then_some(size.count() as u32 - 1));
    legend.place(size, &|cell| costs[cell as usize] != BLOCK, start, goals).map_err(at_top)?;
    if [*start, goals[0]].iter().any(|&end| costs[end as usize] == BLOCK) {
        return Err(at_top(Error::ambiguous("a corner is a block, so give the ends by place")));
    }
    Ok(terrain)
}
