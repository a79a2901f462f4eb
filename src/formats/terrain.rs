//! Terrain as text: the line `terrain` or `terrain diagonal` and then the rows, a bare rectangle of digits, or a
//! table whose numbers the user calls costs.

use super::{
    Claim, Format, Legend,
    symbols::{Symbols, shown},
    text::{
        Cut, Line, Shape, Signature, Source, Table, Tables, decimal, filled_lines, is_gap, is_numeral,
        letter, read_rows, words,
    },
    write::Writable,
};
use crate::{
    error::{Error, Role, excerpt},
    grid::Size,
    puzzles::terrain::{BLOCK, DEAREST, FLOOR, INFO, Terrain},
};
use std::fmt::Write;

const HEADING: Shape = Shape::Data("a Terrain");
const START_IS_GOAL: &str = "S is a goal";

pub static FORMATS: [Format<Terrain>; 1] = [Format {
    signature: Some(Signature { shape: HEADING, matches: is_heading, ends_output: |_| true }),
    recognises: |line, _| match line.shape {
        HEADING => Some(Claim::Certain),
        _ => is_packed(line.text).then_some(Claim::Jointly),
    },
    read,
}];

/// A line that is nearly the heading is meant as that, so a slip in it makes no title of it.
fn is_heading(text: &str) -> bool {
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

/// The shape of the heading, where a text has one but no rows: the word is then another format's title.
pub fn mere_title(text: &str, legend: &Legend) -> Option<Shape> {
    let lines: Vec<_> = filled_lines(text).take(4096).collect();
    let heading = lines.iter().find(|line| is_heading(line.text))?;
    let is_marked = |line| is_row(line, None) && line.cells().any(|cell| matches!(cell.0, 'S' | 'G'));
    let has_rows =
        lines.windows(2).any(|pair| is_marked(pair[1]) || is_packed(pair[0].text) && is_packed(pair[1].text));
    (!has_rows && heading.words().count() == 1 || legend.is_stored).then_some(HEADING)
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
            file.extend(if (cell + 1).is_multiple_of(self.size.columns) {
                Some('\n')
            } else {
                is_spaced.then_some(' ')
            });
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
    let costs: Option<Vec<u16>> = line
        .words()
        .skip(2)
        .map(|word| word.parse().ok().filter(|cost| (FLOOR..=DEAREST).contains(cost)))
        .collect();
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
    let cells = |row: Line<'_>| {
        row.cells()
            .filter(|cell| !",;\"".contains(cell.0))
            .map(|cell| cell.0)
            .take(1 << 16)
            .collect::<Vec<_>>()
    };
    let own = cells(line);
    let fitting = own.iter().filter(|cell| matches!(cell, '0'..='9' | '.' | '#' | 'S' | 'G')).count();
    let touches = |row: Line<'_>| row.number.abs_diff(line.number) == 1 && cells(row).len() == own.len();
    line.shape != HEADING
        && !is_note(line)
        && (fitting * 4 >= own.len() * 3 || neighbour.is_some_and(touches))
}

fn read(source: &mut Source<'_>) -> Result<Vec<Terrain>, Error> {
    let mut tables = Tables::default();
    if !source.clone().take(4096).any(|line| line.shape == HEADING) {
        return read_bare(source);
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
            source
                .skip(Line { shape: if is_title { Shape::Other } else { line.shape }, ..line }, "Terrain")?;
            skipped = skipped.or(Some(line));
        } else {
            let text = skipped.unwrap_or(line);
            return Err(text.error_at(text.text, format!("\"{}\" is inside a case, where only rows belong; a new case begins with the line \"terrain\"", excerpt(text.text))));
        }
    }
    let mut symbols = Symbols::of(&tables, source.legend())?;
    know_marks(&mut symbols);
    let case = |(table, (has_diagonals, notes)): (&Table, (bool, Vec<Line<'_>>))| {
        let mut terrain = Terrain { has_diagonals, ..terrain_of(table, &symbols, source)? };
        let lacks_start = terrain.start == u32::MAX;
        if !lacks_start {
            notes.into_iter().try_for_each(|note| apply_note(note, &mut terrain))?;
        }
        let terrain = placed(terrain, table, source)?;
        match (terrain.start, terrain.goals.len()) {
            (u32::MAX, _) => {
                Err(Error::on_line(table.lines[0], "the Terrain that starts here has no start (S)"))
            }
            (_, 0) => Err(Error::on_line(table.lines[0], "the Terrain that starts here has no goal (G)")),
            _ => Ok(terrain),
        }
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

fn read_bare(source: &mut Source<'_>) -> Result<Vec<Terrain>, Error> {
    let mut tables = Tables::default();
    tables.has_only_digits = true;
    read_rows(source, &mut tables)?;
    from_costs(&tables, source)
}

fn know_marks(symbols: &mut Symbols<'_>) {
    for (letters, role) in [(b"S", Role::Start), (b"G", Role::Goal), (b"#", Role::Wall)] {
        symbols.give(letters, role);
    }
}

/// Without marks, the ends are the top left and the bottom right.
pub fn from_costs(tables: &Tables<'_>, source: &mut Source<'_>) -> Result<Vec<Terrain>, Error> {
    let mut symbols = Symbols::of(tables, source.legend())?;
    if source.legend().costs {
        know_marks(&mut symbols);
        symbols.set(0, symbols.role(0).filter(|&role| role != Role::Floor).or(Some(Role::Wall)));
        source.question = Some(symbols.question(true, false));
    }
    let case = |table: &Table| {
        let mut terrain = terrain_of(table, &symbols, source)?;
        source.has_default_ends |= terrain.start == u32::MAX || terrain.goals.is_empty();
        terrain.start = if terrain.start == u32::MAX { 0 } else { terrain.start };
        terrain.goals.extend(terrain.goals.is_empty().then_some(table.size.count() as u32 - 1));
        let terrain = placed(terrain, table, source)?;
        if [terrain.start, terrain.goals[0]].iter().any(|&end| terrain.cost(end) == BLOCK) {
            return Err(Error::on_line(
                table.lines[0],
                Error::ambiguous("the top left or the bottom right is a block, so give the ends by place"),
            ));
        }
        Ok(terrain)
    };
    tables.done.iter().map(case).collect()
}

fn placed(mut terrain: Terrain, table: &Table, source: &Source<'_>) -> Result<Terrain, Error> {
    let Terrain { size, costs, start, goals, .. } = &mut terrain;
    let placed = source.legend().place(*size, &|cell| costs[cell as usize] != BLOCK, start, goals);
    placed.map(|()| terrain).map_err(|cause| Error::on_line(table.lines[0], cause))
}

/// Where the table has no marks, its start is `u32::MAX` and it has no goals.
fn terrain_of(table: &Table, symbols: &Symbols<'_>, source: &Source<'_>) -> Result<Terrain, Error> {
    let mut terrain = Terrain {
        size: table.size,
        costs: Vec::with_capacity(table.cells.len()),
        start: u32::MAX,
        goals: Vec::new(),
        has_diagonals: false,
    };
    for (cell, &symbol) in table.cells.iter().enumerate() {
        let refuse = |cause: String| Err(symbols.error_at(table, cell, source, cause));
        terrain.costs.push(match symbols.role(symbol) {
            Some(Role::Wall) => BLOCK,
            Some(Role::Start) if terrain.start != u32::MAX => {
                return refuse(format!(
                    "a second start; the first is on line {}",
                    table.lines[(terrain.start / table.size.columns) as usize]
                ));
            }
            Some(Role::Start) => {
                terrain.start = cell as u32;
                FLOOR
            }
            Some(Role::Goal) => {
                terrain.goals.push(cell as u32);
                FLOOR
            }
            _ if is_numeral(symbol) && symbol != BLOCK => symbol,
            _ if symbol == letter(b'.') && symbols.role(letter(b'#')).is_some() => FLOOR,
            _ => match (symbols.alphabet.name(symbol), source.legend().costs) {
                (name, true) if decimal(&name).is_some_and(|cost| cost <= 0.0) => BLOCK,
                (name, _) => {
                    let hint = match name.to_ascii_uppercase().as_str() {
                        "S" | "G" | "#" | "." => "it needs the line \"terrain\" above the rows",
                        name if name.trim().is_empty() || decimal(name).is_some() => {
                            "a cell costs a whole number from 1 to 9,999, and a block is #"
                        }
                        _ => "cells are 1 to 9,999, . for 1, # for a block, S and G",
                    };
                    return refuse(format!("{} is no cell here; {hint}", shown(&name)));
                }
            },
        });
    }
    Ok(terrain)
}
