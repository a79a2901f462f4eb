//! Character grids and matrices: tables of symbols become mazes of blocks.

use super::{
    ends::{Ends, Fallback},
    moving_ai::begins_scenario,
    symbols::{Symbols, shown},
};
use crate::{
    error::{Error, Role},
    formats::{
        Guess, Legend,
        text::{
            EMPTY, Line, Shape, Source, Table, Tables, common_width, is_prose, opens_list, read_lists,
            read_rows, width,
        },
    },
    puzzles::wall_maze::{LONGEST_SIDE, WallMaze},
};

pub const GRID: Guess<WallMaze> = Guess { recognises, overrules, read };

/// How many lines are enough to tell what a file is.
const SAMPLE: usize = 4096;

/// Whether there are rows, and nothing shows them to be another format with a slip in it.
fn recognises(source: Source<'_>) -> bool {
    let is_row = |line: &Line<'_>| line.text.chars().all(|cell| ".XOHxoh…+ \t".contains(cell));
    let lines: Vec<_> = source.take(SAMPLE).collect();
    if begins_scenario(&lines)
        || lines.iter().any(|line| matches!(line.shape, Shape::Data(_)) && !is_row(line))
    {
        return false;
    }
    let rows: Vec<_> = lines.iter().copied().filter(|line| !is_prose(line.text) || is_row(line)).collect();
    let mut counts = [0_usize; 256];
    for letter in rows.iter().flat_map(|row| row.text.chars().take(SAMPLE)) {
        match letter {
            '─'..='╿' => return false,
            '\0'..='~' => counts[letter.to_ascii_uppercase() as usize] += 1,
            _ => counts[128 + letter as usize % 128] += 1,
        }
    }
    let count = |letters: &str| letters.bytes().map(|letter| counts[usize::from(letter)]).sum::<usize>();
    let is_pair =
        |line: &Line<'_>| line.shape == Shape::Numbers && line.words().nth(1).is_some() && width(*line) == 2;
    let has_starts = rows.last().is_some_and(is_pair) && count(".XH") > count("01");
    let has_heart =
        count("H") > 0 && (has_starts || count("S#%") == 0) || rows.iter().any(is_pair) && count("H") == 1;
    if has_heart || has_starts && count("S#%") == 0 || count("_") > 0 && count("|") > 0 && count("#") == 0 {
        return false;
    }
    if lines.iter().copied().any(opens_list) {
        return true;
    }
    let counted: Vec<_> = rows.iter().map(|row| row.words().take(17).count()).collect();
    let is_closed = rows.last().is_some_and(|row| row.words().eq(["0", "0"]));
    let digits = counts[48..58].iter().filter(|&&count| count > 0).count();
    let is_numeric = count("0123456789") > count("#%X.*@");
    let is_judge =
        counted.windows(3).any(|three| matches!(three, [2, 2, 4 | 12]) || three == [1, 1, 4] && digits > 4)
            || counted.iter().any(|count| matches!(count, 4 | 16))
                && counted.iter().all(|count| matches!(count, 2 | 4 | 16))
                && (is_closed || digits > 4);
    let is_narrow = rows.iter().all(|&row| width(row) < 3);
    let is_costs = counted.iter().all(|&count| count == 1) && count("456789") > 1 + count("01") / 16;
    let is_few = is_narrow
        && (count("456789") > 0
            || count("23") > 2
            || is_closed && rows.len() < 3
            || rows.iter().all(|row| row.text.len() < 3));
    if is_numeric
        && (is_judge && digits > 1 && !rows.iter().copied().any(has_empty_cell) || is_costs || is_few)
    {
        return false;
    }
    let are_even =
        |pair: &[Line<'_>]| width(pair[0]) == width(pair[1]) || pair[0].raw.len() == pair[1].raw.len();
    let is_even = rows.windows(2).any(|pair| width(pair[0]) > 1 && are_even(pair));
    let symbols = &counts[33..];
    let kinds = symbols.iter().filter(|&&count| count > 0).count();
    let has_bulk = symbols.iter().any(|&count| count > 5 && count * 3 > symbols.iter().sum::<usize>() * 2);
    let is_marked = count("#%") > 1 || count("S") * count("GE") > 0;
    rows.len() > 1 && (is_marked || (is_even || has_bulk) && (kinds > 1 || count("01") > 0))
}

/// Whether an empty cell stands before a full one, as in no judge's file.
fn has_empty_cell(line: Line<'_>) -> bool {
    let row = line.raw.trim_end_matches([',', ';', '\t', ' ']);
    row.starts_with([',', ';'])
        || [",,", ";;", "\t\t", ", ,"].iter().any(|gap| row.trim_start().contains(gap))
}

/// The judge's reader takes some rectangles of numbers for cases, since it heeds no line ends.
fn overrules(source: Source<'_>) -> bool {
    let mut rows = 0;
    let mut columns = 0;
    let mut is_sparse = false;
    let mut marks = [0; 2];
    for line in source.filter(|line| line.shape != Shape::Other) {
        let count = width(line);
        if line.shape != Shape::Numbers || count < 3 || rows > 0 && count != columns {
            return false;
        }
        for word in line.words() {
            match word {
                "0" | "1" => {}
                "2" => marks[0] += 1,
                "3" => marks[1] += 1,
                _ => return false,
            }
        }
        rows += 1;
        columns = count;
        is_sparse |= has_empty_cell(line);
    }
    rows > 1 && (marks == [0, 0] || marks == [1, 1] && (is_sparse || (rows, columns) == (4, 4)))
}

fn read(source: &mut Source<'_>, legend: &Legend) -> Result<Vec<WallMaze>, Error> {
    let mut tables = Tables::new(LONGEST_SIDE);
    let is_list = source.clone().take(SAMPLE).any(opens_list);
    (if is_list { read_lists } else { read_rows })(source, &mut tables)?;
    if tables.done.is_empty() {
        return Ok(Vec::new());
    }
    let mut symbols = Symbols::of(&tables);
    if symbols.is_matrix() && symbols.count(b' ') <= symbols.count(b'0') {
        for table in &mut tables.done {
            drop_padding(table);
            common_width(&table.rows.iter().map(|row| (row.line, row.cells.len())).collect::<Vec<_>>())?;
        }
        symbols = Symbols::of(&tables);
    }
    symbols.learn(legend, &tables)?;
    tables.skip_numbers(source)?;
    if *legend == Legend::default()
        && let Some(doubt) = doubt(&tables, &mut symbols)
    {
        return Err(symbols.ask(&doubt, &tables));
    }
    refuse_halves(&tables, &symbols)?;
    for guess in &symbols.guesses {
        source.warn(tables.done[0].rows[0].line.number, || guess.clone());
    }
    tables.done.iter().map(|table| maze_of(table, &tables, &symbols, source)).collect()
}

/// Where floor is 0, empty columns around a matrix are only indentation or closing commas.
fn drop_padding(table: &mut Table<'_>) {
    let empty = |cells: &mut dyn Iterator<Item = &u8>| cells.take_while(|&&cell| cell == EMPTY).count();
    let left = table.rows.iter().map(|row| empty(&mut row.cells.iter())).min().unwrap_or(0);
    if table.rows.iter().any(|row| row.cells.contains(&b'0')) {
        for row in &mut table.rows {
            row.cells.truncate(row.cells.len() - empty(&mut row.cells.iter().rev()));
            row.cells.drain(..left.min(row.cells.len()));
        }
    }
}

/// The column of a symbol's occurrence in a row's line, counted from 0 among its like.
fn column(line: Line<'_>, name: &str, nth: usize) -> u32 {
    line.raw.match_indices(name).nth(nth).map_or(0, |found| line.raw[..found.0].chars().count()) as u32 + 1
}

/// Why the usual meanings cannot be trusted, if so.
fn doubt(tables: &Tables<'_>, symbols: &mut Symbols) -> Option<Error> {
    let unknown = symbols.unknown().next();
    if let Some(symbol) = unknown {
        let row = tables.done.iter().flat_map(|table| &table.rows).find(|row| row.cells.contains(&symbol))?;
        let name = tables.name(symbol);
        let cause = match symbol {
            _ if symbols.is_matrix() => "is no cell of a matrix of 0 and 1",
            b'X' | b'x' => "may be a block or the goal",
            _ => "has no usual meaning in a character grid",
        };
        return Some(Error::at(
            row.line.number,
            column(row.line, &name, 0),
            format!("{} {cause}", shown(&name)),
        ));
    }
    if let Some(table) = tables.done.iter().find(|table| table.has_margin) {
        return Some(
            table.rows[0].line.error("the spaces beside this maze will be floor, unless you remove them"),
        );
    }
    let is_shut = |table: &&Table<'_>| {
        let cells = || table.rows.iter().flat_map(|row| &row.cells);
        cells().all(|cell| b"01".contains(cell))
            && [cells().next(), cells().next_back()] == [Some(&b'1'); 2]
            && !openings(table, &ground(table, symbols), true).uses_openings()
    };
    let table = tables.done.iter().find(is_shut)?;
    if !table.rows[0].cells.iter().chain(&table.rows[table.rows.len() - 1].cells).all(|&cell| cell == b'1') {
        symbols.invert();
    }
    Some(table.rows[0].line.error("this matrix is ambiguous: both corners are 1, and nothing marks a start"))
}

/// A table with only a start, and the next with only a goal, are one maze with a slip between them.
fn refuse_halves(tables: &Tables<'_>, symbols: &Symbols) -> Result<(), Error> {
    let ends = |table: &Table<'_>| {
        let has = |role| table.rows.iter().flat_map(|row| &row.cells).any(|&cell| symbols.role(cell) == role);
        [has(Role::Start), has(Role::Goal)]
    };
    match tables.done.windows(2).find(|pair| pair[1].numbers.is_empty() && ends(&pair[0]) != ends(&pair[1])) {
        Some(pair) => Err(pair[1].rows[0].line.error(
            "is this a new maze? If so, mark its ends as in the one above; if not, remove the title or blank line inside the maze",
        )),
        None => Ok(()),
    }
}

/// Which cells are no blocks. Short rows end in floor.
fn ground(table: &Table<'_>, symbols: &Symbols) -> Vec<bool> {
    let size = table.size();
    let mut ground = vec![true; size.count()];
    for (row, open) in table.rows.iter().zip(ground.chunks_mut(size.columns as usize)) {
        for (&cell, open) in row.cells.iter().zip(open) {
            *open = symbols.role(cell) != Role::Wall;
        }
    }
    ground
}

/// A corner of a matrix is no opening.
fn openings(table: &Table<'_>, ground: &[bool], is_matrix: bool) -> Ends {
    let size = table.size();
    let last = size.count() as u32 - 1;
    let corners = [0, size.columns - 1, last + 1 - size.columns, last];
    let mut ends = Ends::default();
    ends.find_openings(size, ground);
    if is_matrix && ends.openings.iter().any(|cell| corners.contains(cell)) {
        ends.openings.clear();
    }
    ends
}

fn maze_of(
    table: &Table<'_>,
    tables: &Tables<'_>,
    symbols: &Symbols,
    source: &mut Source<'_>,
) -> Result<WallMaze, Error> {
    let size = table.size();
    let ground = ground(table, symbols);
    let mut ends = openings(table, &ground, symbols.is_matrix());
    let mut starts = 0;
    for (row, first) in table.rows.iter().zip((0..).step_by(size.columns as usize)) {
        for (at, &symbol) in row.cells.iter().enumerate() {
            match symbols.role(symbol) {
                Role::Start if starts < 2 => {
                    let before = usize::from(row.cells[..at].contains(&symbol));
                    ends.mark(
                        'S',
                        first + at as u32,
                        row.line.number,
                        column(row.line, &tables.name(symbol), before),
                    );
                    starts += 1;
                }
                Role::Goal => ends.mark('G', first + at as u32, row.line.number, 1),
                _ => {}
            }
        }
    }
    if let Some(row) = table.rows.iter().find(|row| row.cells.len() < size.columns as usize) {
        source.warn(row.line.number, || "the rows differ in length, so the short ones end in floor".into());
    }
    let has_corner = symbols.is_matrix() && (ground[0] || ground[ground.len() - 1]);
    let fallback = if has_corner { Fallback::Corners } else { Fallback::LargestRegion(&ground) };
    ends.place(WallMaze::of_blocks(size, &ground), fallback, table.rows[0].line.number, source)
}
