//! `mazescope trace`: a search trace, version 1.4.0, for the Posthoc visualiser, or a table of steps.
//! Both are written as the search goes.

use super::{Failure, input::refuse, method::Searching};
use crate::{
    Cell, Puzzle, Strategy,
    error::counted,
    grid::StateSpace,
    puzzles::{Run, solve::pick_of},
    render::{TableRow, table_header},
    search::{Action, Expansion, Parents, Recorder, State},
};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use std::{
    cell::RefCell,
    io::{self, Write},
    iter,
    num::NonZeroUsize,
};

/// A middle grey, which shows on the light theme and on the dark one.
const WALL: &str = "#64748b";
const OBSTACLE: &str = "#c4b5a5";
const START: &str = "#2563eb";
const GOAL: &str = "#e11d48";
const ROUTES: [&str; 2] = [START, "#db2777"];

/// Posthoc's label reaches 2.5 times this above a cell's centre, so it stays within the cell's own row.
const LABEL_SCALE: f64 = 0.2;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    searching: Searching,
    /// Which case, from 1
    #[arg(long, value_name = "N", default_value = "1")]
    case: NonZeroUsize,
    /// Print a table of the steps as CSV instead
    #[arg(long)]
    table: bool,
}

#[derive(Serialize)]
struct Trace<'a> {
    version: &'static str,
    pivot: Value,
    views: Views<'a>,
    events: Streamed<'a>,
}

#[derive(Serialize)]
struct Views<'a> {
    main: Vec<Value>,
    maze: Streamed<'a>,
}

/// An array whose items are made as they are written.
struct Streamed<'a>(RefCell<&'a mut dyn Iterator<Item = Value>>);

impl Serialize for Streamed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let (input, method) = options.searching.read(false)?;
    let case = options.case.get();
    let missing =
        || format!("there is no case {case}: the file has {}", counted(input.puzzles.len(), "case"));
    let puzzle = input.puzzles.get(case - 1).ok_or_else(|| refuse(&input.name, &missing()))?;
    let strategy = method.strategy.unwrap_or(puzzle.info().default_algorithm.into());
    let strategy = Strategy { pick: method.pick, ..strategy };
    input.vet(strategy, case - 1..case)?;
    let search = pick_of(puzzle, strategy).and_then(|pick| puzzle.start_search(strategy, pick, None));
    let mut search = search.map_err(|error| refuse(&input.name, &error))?;
    if options.table {
        writeln!(out, "{}", table_header(puzzle.info()))?;
        let (mut line, mut pushes) = (String::new(), Vec::new());
        while let Some(Expansion { index, state, cost, waiting, .. }) = search.step(&mut pushes) {
            line.clear();
            let row = TableRow::new(search.space(), Some(strategy), index + 1, Some(state), cost, waiting);
            row.write(&mut line, puzzle.info(), puzzle.size());
            out.write_all(line.as_bytes())?;
        }
    } else {
        let (mut shapes, mut steps) = (maze_view(puzzle), events(puzzle, strategy, &mut *search));
        let trace = Trace {
            version: "1.4.0",
            pivot: json!({"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": LABEL_SCALE}),
            views: Views { main: main_view(puzzle), maze: Streamed(RefCell::new(&mut shapes)) },
            events: Streamed(RefCell::new(&mut steps)),
        };
        serde_json::to_writer(&mut *out, &trace).map_err(io::Error::from)?;
        writeln!(out)?;
    }
    out.flush()?;
    search.progress().cost().map(drop).map_err(|error| refuse(&input.name, &error))
}

/// Rows and columns from 1, as people read them.
fn id(puzzle: &Puzzle, cells: &[u32]) -> String {
    let name = |Cell { row, column }| format!("r{}c{}", row + 1, column + 1);
    cells.iter().map(|&cell| name(puzzle.size().cell(cell))).collect::<Vec<_>>().join(" ")
}

/// The names of the fields that hold a walker's column and row.
fn axes(puzzle: &Puzzle, walker: usize) -> [String; 2] {
    let id = puzzle.info().walkers[walker].id;
    if walker == 0 { ["x".into(), "y".into()] } else { [format!("{id}X"), format!("{id}Y")] }
}

/// As in the table: one decimal, and none after a whole number.
fn figure(number: f64) -> Value {
    let number = (number * 10.0).round() / 10.0;
    if number.fract() > 0.0 { json!(number) } else { json!(number as u64) }
}

/// Each walker's line through the centres of its cells.
fn routes(puzzle: &Puzzle, space: &dyn StateSpace, path: &[State]) -> Value {
    let centre = |Cell { row, column }| json!({"x": f64::from(column) + 0.5, "y": f64::from(row) + 0.5});
    let line = |walker| path.iter().map(move |&state| centre(puzzle.size().cell(space.cells(state)[walker])));
    (0..puzzle.info().walkers.len()).map(|walker| line(walker).collect::<Value>()).collect()
}

fn events(puzzle: &Puzzle, strategy: Strategy, search: &mut dyn Run<Parents>) -> impl Iterator<Item = Value> {
    let event = move |kind: &str, space: &dyn StateSpace, state, cost, parent: Option<(State, Action)>| {
        let mut event = json!({"type": kind, "id": id(puzzle, &space.cells(state))});
        if let Some(cost) = cost {
            let TableRow { g, h, f, .. } = TableRow::new(space, Some(strategy), 0, Some(state), cost, 0);
            [event["g"], event["h"], event["f"]] = [Some(g), h, f].map(|number| number.map(figure).into());
        }
        for (walker, &cell) in space.cells(state).iter().enumerate() {
            let Cell { row, column } = puzzle.size().cell(cell);
            let [x, y] = axes(puzzle, walker);
            event[x] = column.into();
            event[y] = row.into();
        }
        if let Some((parent, action)) = parent {
            event["pId"] = id(puzzle, &space.cells(parent)).into();
            event["move"] = puzzle.info().moves[usize::from(action)].letters.into();
        }
        event
    };
    let space = search.space();
    let mut ends = vec![event("source", space, space.start(), Some(0.0), None)];
    ends.extend(space.goals().iter().map(|&goal| event("destination", space, goal, None, None)));
    let steps = iter::from_fn(move || {
        let mut pushes = Vec::new();
        let Expansion { state, cost, .. } = search.step(&mut pushes)?;
        let (space, progress) = (search.space(), search.progress());
        // Posthoc takes a state's parent from its latest event, so each event repeats it.
        let taken = |kind| event(kind, space, state, Some(cost), progress.recorder.parent(state));
        let mut events = vec![taken("expanding")];
        for edge in pushes {
            events.push(event(
                "generate",
                space,
                edge.to,
                Some(cost + edge.cost),
                Some((state, edge.action)),
            ));
        }
        events.push(taken("close"));
        // Posthoc itself follows only the first walker, and only back to where its half began.
        let path = progress.path();
        if !path.is_empty() && (space.cells(state).len() > 1 || strategy.algorithm.info().is_bidirectional) {
            let mut end = taken("end");
            end["routes"] = routes(puzzle, space, &path);
            events.push(end);
        }
        Some(events)
    });
    ends.into_iter().chain(steps.flatten())
}

/// The maze is drawn once, with the source. Two walkers share a cell side by side.
fn main_view(puzzle: &Puzzle) -> Vec<Value> {
    let fill = "${{ ({source: '#2563eb', destination: '#e11d48', expanding: '#7c3aed', generate: '#f59e0b', close: '#5eead4', end: '#e11d48'})[$.type] }}";
    let walkers = puzzle.info().walkers.len();
    let width = if walkers == 1 { 0.7 } else { 0.32 };
    let shifted = |field: &str, by: f64| format!("${{{{ $.{field} + {by} }}}}");
    let marks = (0..walkers).zip([0.15, 0.53]).map(|(walker, left)| {
        let [x, y] = axes(puzzle, walker);
        let x = shifted(&x, left);
        let y = shifted(&y, 0.15);
        json!({"$": "rect", "x": x, "y": y, "width": width, "height": 0.7, "fill": fill})
    });
    // The second route is thinner, so both show where they overlap.
    let routes = (0..walkers).zip(ROUTES).zip([0.3, 0.14]).map(|((walker, fill), width)| {
        let points = format!("${{{{ $.routes[{walker}] }}}}");
        json!({"$": "path", "$if": "${{ $.type === 'end' }}", "points": points, "fill": fill, "line-width": width})
    });
    iter::once(json!({"$": "maze", "$if": "${{ $.type === 'source' }}"})).chain(marks).chain(routes).collect()
}

fn rect(x: f64, y: f64, width: f64, height: f64, fill: &str) -> Value {
    json!({"$": "rect", "x": x, "y": y, "width": width, "height": height, "fill": fill})
}

fn maze_view(puzzle: &Puzzle) -> impl Iterator<Item = Value> {
    const THIN: f64 = 0.1;
    let info = puzzle.info();
    let size = puzzle.size();
    let width = f64::from(size.columns);
    let height = f64::from(size.rows);
    let line = |x, y, across, down| rect(x - THIN / 2.0, y - THIN / 2.0, across + THIN, down + THIN, WALL);
    let [top, bottom] = [0.0, height].map(|y| line(0.0, y, width, 0.0));
    let [left, right] = [0.0, width].map(|x| line(x, 0.0, 0.0, height));
    let corner = move |index: u32| (f64::from(size.cell(index).column), f64::from(size.cell(index).row));
    let cells = size.cells().flat_map(move |index| {
        let code = puzzle.rules().cells().at(index);
        let (x, y) = corner(index);
        if info.is_obstacle(code) {
            let fill = if code == u16::from(info.solid) { WALL } else { OBSTACLE };
            return [Some(rect(x, y, 1.0, 1.0, fill)), None];
        }
        let [east, south] =
            [0, 1].map(|side| info.wall_bits.get(side).is_some_and(|&bit| code & u16::from(bit) != 0));
        [
            east.then(|| rect(x + 1.0 - THIN / 2.0, y, THIN, 1.0, WALL)),
            south.then(|| rect(x, y + 1.0 - THIN / 2.0, 1.0, THIN, WALL)),
        ]
    });
    let pieces = puzzle.rules().pieces().into_iter().enumerate().map(move |(piece, cell)| {
        let (x, y) = corner(cell);
        rect(x + 0.07, y + 0.07, 0.86, 0.86, if piece < info.walkers.len() { START } else { GOAL })
    });
    [top, left, bottom, right].into_iter().chain(cells.flatten()).chain(pieces)
}
