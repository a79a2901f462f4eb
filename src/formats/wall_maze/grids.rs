//! Character grids and matrices: tables of symbols become mazes of blocks.

use super::{ends::Ends, suggestion::suggestion};
use crate::{
    error::{Error, Role},
    formats::{
        symbols::{Symbols, ask},
        text::{EMPTY, Source, Table, Tables, letter},
    },
    puzzles::{Puzzle, wall_maze::WallMaze},
};

pub fn mazes_of(tables: &Tables<'_>, source: &mut Source<'_>) -> Result<Vec<Puzzle>, Error> {
    let legend = &*source.legend.clone();
    let mut symbols = Symbols::of_tables(tables, legend)?;
    let tables = &tables.done[..];
    let top = tables[0].lines[0];
    symbols.follow_custom(tables, legend, &mut |custom| source.warn(top, custom));
    let may_ask = !legend.names_symbols() && !legend.is_stored;
    let known = symbols.question(false, false);
    if let Some(doubt) = doubt(tables, &symbols, source).filter(|_| may_ask) {
        return Err(ask(&doubt, suggestion(tables, &symbols, source).unwrap_or(known)));
    }
    source.question = Some(known);
    if let Some(symbol) = symbols.unknown().next() {
        let name = symbols.shown(symbol);
        source.warn(top, format_args!("{name}, and any other symbol with no meaning, is taken as floor"));
    }
    refuse_halves(tables, &symbols)?;
    tables.iter().map(|table| maze_of(table, &symbols, source).map(Puzzle::from)).collect()
}

/// Why the usual meanings cannot be trusted, if so.
fn doubt(tables: &[Table], symbols: &Symbols<'_>, source: &Source<'_>) -> Option<Error> {
    let is_matrix = symbols.is_matrix();
    let has_places = source.legend.has_places();
    let at_top = |table: &Table, cause: &str| Some(Error::on_line(table.lines[0], cause));
    if is_matrix && symbols.count(0) == 0 {
        return at_top(&tables[0], "this matrix has no 0, so its numbers may be costs");
    }
    let is_odd = |&symbol: &_| {
        symbols.role(symbol).is_none() || is_matrix && symbol > 1 && symbols.role(symbol) == Some(Role::Wall)
    };
    // Ends by place are a legend too, but say nothing of a matrix that may hold costs.
    if let Some(symbol) =
        symbols.used.iter().copied().find(is_odd).filter(|&symbol| !has_places || symbol <= EMPTY)
    {
        let table = tables.iter().find(|table| table.cells.contains(&symbol))?;
        let cell = table.cells.iter().position(|&cell| cell == symbol)?;
        let name = symbols.shown(symbol);
        let cause = match name.as_str() {
            _ if is_matrix => "is no cell of a matrix of 0 and 1",
            "X" | "x" => "may be a block or the goal",
            _ => "has no usual meaning in a character grid",
        };
        return Some(symbols.error_at(table, cell, source, format!("{name} {cause}")));
    }
    if let Some(line) = source.legend_line.filter(|_| is_matrix) {
        return Some(Error::on_line(line, "this line seems to say that 0 is a block, which is not usual"));
    }
    tables.iter().find_map(|table| match table.border().and_then(|border| symbols.role(border)) {
        _ if table.has_margin => {
            at_top(table, "the spaces beside this maze will be floor, unless you remove them")
        }
        Some(Role::Start | Role::Goal) if table.border() != Some(letter(b'.')) => {
            at_top(table, "the symbol of a start or a goal fills this maze's border")
        }
        _ if !has_places && source.ends_line.is_none() && is_shut(table, symbols) => {
            at_top(table, "this matrix is ambiguous: both corners are 1, and nothing marks a start")
        }
        _ => None,
    })
}

/// Whether it is a matrix with no marks and no two openings, whose default ends are both blocks.
pub fn is_shut(table: &Table, symbols: &Symbols<'_>) -> bool {
    let corners = [table.cells[0], table.cells[table.cells.len() - 1]];
    corners.map(|corner| symbols.role(corner)) == [Some(Role::Wall); 2]
        && symbols.is_matrix()
        && marks(table, symbols) == [false; 2]
        && !doors(table, symbols).uses_openings()
}

fn marks(table: &Table, symbols: &Symbols<'_>) -> [bool; 2] {
    [Role::Start, Role::Goal].map(|role| table.cells.iter().any(|&cell| symbols.role(cell) == Some(role)))
}

/// A table with only a start, and the next with only a goal, are one maze with a slip between them. So may two
/// without marks or a border be, where a row of spaces was trimmed.
fn refuse_halves(tables: &[Table], symbols: &Symbols<'_>) -> Result<(), Error> {
    let is_open = |table: &Table| {
        table.cells.contains(&letter(b' ')) && table.border().is_none() && marks(table, symbols) == [false; 2]
    };
    let are_halves = |pair: &&[Table]| {
        !pair[1].is_announced && (marks(&pair[0], symbols) != marks(&pair[1], symbols) || is_open(&pair[0]))
    };
    let cause = "is this a new maze? If so, mark the ends of each; if not, remove the title or blank line inside the maze";
    tables.windows(2).find(are_halves).map_or(Ok(()), |pair| Err(Error::on_line(pair[1].lines[0], cause)))
}

fn doors(table: &Table, symbols: &Symbols<'_>) -> Ends {
    let ground = table.cells.iter().map(|&cell| symbols.role(cell) != Some(Role::Wall)).collect();
    Ends::of_blocks(table.size, ground, symbols.is_matrix())
}

pub fn maze_of(table: &Table, symbols: &Symbols<'_>, source: &mut Source<'_>) -> Result<WallMaze, Error> {
    let mut ends = doors(table, symbols);
    (ends.start, ends.goals) = symbols.ends(table, source)?;
    let maze = WallMaze::of_blocks(table.size, &ends.ground);
    ends.place(maze, table.lines[0], source)
}
