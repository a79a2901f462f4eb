//! `mazescope trace`: a search trace, version 1.4.0, for the Posthoc visualiser. Events are written as
//! the search makes them.

use crate::{
    Failure,
    input::{Input, refuse},
};
use mazescope::{
    Algorithm, Cell, Kind, Move, Position, Puzzle,
    internal::{cells, counted, pieces},
};
use serde_json::{Value, json};
use std::io::{self, Write};

const WALL: &str = "#334155";
const WEB: &str = "#a8a29e";
const START: &str = "#2563eb";
const GOAL: &str = "#e11d48";

pub fn run(
    input: &Input,
    case: usize,
    algorithm: Option<Algorithm>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let missing =
        || format!("there is no case {case}: the file has {}", counted(input.puzzles.len(), "case"));
    let puzzle = input.puzzles.get(case - 1).ok_or_else(|| refuse(&input.name, &missing()))?;
    let usual = if puzzle.kind() == Kind::WallMaze { Algorithm::Bfs } else { Algorithm::Dijkstra };
    let algorithm = algorithm.unwrap_or(usual);
    input.vet(algorithm)?;
    let mut search =
        mazescope::search(puzzle, algorithm, None).map_err(|error| refuse(&input.name, &error))?;

    let spot: Vec<Cell> = pieces(puzzle).into_iter().map(|cell| puzzle.size().cell(cell)).collect();
    let (start, goals) = match puzzle.kind() {
        Kind::WallMaze => {
            (Position::Marker(spot[0]), spot[1..].iter().map(|&goal| Position::Marker(goal)).collect())
        }
        _ => (
            Position::Penguins { gurin: spot[0], malon: spot[1] },
            vec![Position::Penguins { gurin: spot[2], malon: spot[2] }],
        ),
    };

    write!(
        out,
        r#"{{"version":"1.4.0","pivot":{},"views":{{"#,
        json!({"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1})
    )?;
    write!(out, r#""main":{},"maze":["#, main_view(puzzle.kind()))?;
    write_maze(puzzle, out)?;
    write!(out, "]}},\"events\":[\n{}", event("source", start, None, 0))?;
    for goal in goals {
        let mut destination = event("destination", goal, None, 0);
        destination.as_object_mut().map(|fields| fields.shift_remove("g"));
        write!(out, ",\n{destination}")?;
    }
    while let Some(step) = search.next() {
        // Posthoc takes a state's parent from its latest event, so each event repeats it.
        let parent = search.latest_parent();
        write!(out, ",\n{}", event("expand", step.state, parent, step.cost))?;
        for reached in step.reached {
            write!(
                out,
                ",\n{}",
                event("generate", reached.state, Some((step.state, reached.action)), reached.cost)
            )?;
        }
        write!(out, ",\n{}", event("close", step.state, parent, step.cost))?;
    }
    Ok(writeln!(out, "\n]}}")?)
}

/// Rows and columns from 1, as people read them.
fn id(position: Position) -> String {
    let name = |cell: Cell| format!("r{}c{}", cell.row + 1, cell.column + 1);
    match position {
        Position::Penguins { gurin, malon } => format!("{} {}", name(gurin), name(malon)),
        Position::Marker(cell) => name(cell),
        _ => String::new(),
    }
}

fn event(kind: &str, position: Position, parent: Option<(Position, Move)>, cost: u32) -> Value {
    let mut event = json!({"type": kind, "id": id(position), "g": cost});
    if let Position::Marker(cell) | Position::Penguins { gurin: cell, .. } = position {
        (event["x"], event["y"]) = (cell.column.into(), cell.row.into());
    }
    if let Position::Penguins { malon, .. } = position {
        (event["malonX"], event["malonY"]) = (malon.column.into(), malon.row.into());
    }
    if let Some((parent, action)) = parent {
        (event["pId"], event["move"]) = (id(parent).into(), action.letter().to_string().into());
    }
    event
}

/// The maze is drawn once, with the source. A Binary Land cell shows Gurin on its left and Malon on its right.
fn main_view(kind: Kind) -> Value {
    let fill = "${{ ({source: '#2563eb', destination: '#e11d48', expand: '#7c3aed', generate: '#f59e0b', close: '#5eead4'})[$.type] }}";
    let mark = |x: &str, y: &str, width: f64| json!({"$": "rect", "x": x, "y": y, "width": width, "height": 0.7, "fill": fill});
    let maze = json!({"$": "maze", "$if": "${{ $.type === 'source' }}"});
    if kind == Kind::WallMaze {
        return json!([maze, mark("${{ $.x + 0.15 }}", "${{ $.y + 0.15 }}", 0.7)]);
    }
    json!([
        maze,
        mark("${{ $.x + 0.15 }}", "${{ $.y + 0.15 }}", 0.32),
        mark("${{ $.malonX + 0.53 }}", "${{ $.malonY + 0.15 }}", 0.32),
    ])
}

fn write_maze(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    const THIN: f64 = 0.1;
    let size = puzzle.size();
    let mut separator = "";
    let mut rect = |x: f64, y: f64, width: f64, height: f64, fill: &str| {
        let shape = json!({"$": "rect", "x": x, "y": y, "width": width, "height": height, "fill": fill});
        write!(out, "{}\n{shape}", std::mem::replace(&mut separator, ","))
    };
    let (width, height) = (f64::from(size.columns), f64::from(size.rows));
    for (x, y, across, down) in [
        (0.0, 0.0, width, 0.0),
        (0.0, 0.0, 0.0, height),
        (0.0, height, width, 0.0),
        (width, 0.0, 0.0, height),
    ] {
        rect(x - THIN / 2.0, y - THIN / 2.0, across + THIN, down + THIN, WALL)?;
    }
    let corner = |index: u32| (f64::from(size.cell(index).column), f64::from(size.cell(index).row));
    for (index, &cell) in (0..).zip(cells(puzzle)) {
        let (x, y) = corner(index);
        match (puzzle.kind(), cell) {
            (Kind::BinaryLand, b'X') | (Kind::WallMaze, 15) => rect(x, y, 1.0, 1.0, WALL)?,
            (Kind::BinaryLand, b'O') => rect(x, y, 1.0, 1.0, WEB)?,
            (Kind::WallMaze, walls) => {
                if walls & 1 << Move::East as u8 != 0 {
                    rect(x + 1.0 - THIN / 2.0, y, THIN, 1.0, WALL)?;
                }
                if walls & 1 << Move::South as u8 != 0 {
                    rect(x, y + 1.0 - THIN / 2.0, 1.0, THIN, WALL)?;
                }
            }
            _ => {}
        }
    }
    let starts = if puzzle.kind() == Kind::WallMaze { 1 } else { 2 };
    for (piece, cell) in pieces(puzzle).into_iter().enumerate() {
        let (x, y) = corner(cell);
        rect(x + 0.07, y + 0.07, 0.86, 0.86, if piece < starts { START } else { GOAL })?;
    }
    Ok(())
}
