//! `mazescope trace`: a search trace, version 1.4.0, for the Posthoc visualiser, or a table of steps.
//! Both are written as the search goes.

use super::{
    Failure,
    input::{Input, refuse},
};
use crate::{
    Cell, Puzzle, Strategy,
    error::counted,
    grid::StateSpace,
    puzzles::{Run, solve::pick_of},
    render::{TableRow, table_header},
    search::{Action, Edge, Expansion, Parents, Recorder, State},
};
use serde::{Serialize, Serializer, ser::SerializeMap};
use serde_json::{Value, json};
use std::{
    cell::RefCell,
    io::{self, Write},
    iter,
};

/// A middle grey, which shows on the light theme and on the dark one.
const WALL: &str = "#64748b";
const OBSTACLE: &str = "#c4b5a5";
const START: &str = "#2563eb";
const GOAL: &str = "#e11d48";
const ROUTES: [&str; 2] = [START, "#db2777"];

/// Posthoc's label reaches 2.5 times this above a cell's centre, so it stays within the cell's own row.
const LABEL_SCALE: f64 = 0.2;

#[derive(Serialize)]
struct Trace<'a> {
    version: &'static str,
    pivot: Value,
    views: Views<'a>,
    events: Streamed<'a, Event<'a>>,
}

#[derive(Serialize)]
struct Views<'a> {
    main: Vec<Value>,
    maze: Streamed<'a, Value>,
}

/// An array whose items are made as they are written.
struct Streamed<'a, T>(RefCell<Box<dyn Iterator<Item = T> + 'a>>);

impl<'a, T> Streamed<'a, T> {
    fn new(items: impl Iterator<Item = T> + 'a) -> Self {
        Self(RefCell::new(Box::new(items)))
    }
}

impl<T: Serialize> Serialize for Streamed<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *self.0.borrow_mut())
    }
}

struct Event<'a> {
    puzzle: &'a Puzzle,
    kind: &'static str,
    cells: Vec<u32>,
    /// Its g, h and f.
    numbers: Option<TableRow>,
    parent: Option<(Vec<u32>, Action)>,
    /// The walkers' cells from the start on, in the event that ends a search.
    route: Vec<Vec<u32>>,
}

/// The fields are named after the puzzle's walkers, so they cannot be derived.
impl Serialize for Event<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("type", self.kind)?;
        fields.serialize_entry("id", &id(self.puzzle, &self.cells))?;
        if let Some(TableRow { g, h, f, .. }) = self.numbers {
            for (name, number) in [("g", Some(g)), ("h", h), ("f", f)] {
                // As in the table: one decimal, and none after a whole number.
                let number = number.map(|number| (number * 10.0).round() / 10.0);
                fields.serialize_entry(
                    name,
                    &number.map(|n| if n.fract() > 0.0 { json!(n) } else { json!(n as u64) }),
                )?;
            }
        }
        for (walker, &cell) in self.cells.iter().enumerate() {
            let Cell { row, column } = self.puzzle.size().cell(cell);
            let [x, y] = axes(self.puzzle, walker);
            fields.serialize_entry(&x, &column)?;
            fields.serialize_entry(&y, &row)?;
        }
        if let Some((parent, action)) = &self.parent {
            fields.serialize_entry("pId", &id(self.puzzle, parent))?;
            fields.serialize_entry("move", self.puzzle.info().moves[usize::from(*action)].letters)?;
        }
        if !self.route.is_empty() {
            let point = |cell| {
                let Cell { row, column } = self.puzzle.size().cell(cell);
                json!({"x": f64::from(column) + 0.5, "y": f64::from(row) + 0.5})
            };
            let routes: Vec<Vec<Value>> = (0..self.cells.len())
                .map(|walker| self.route.iter().map(|cells| point(cells[walker])).collect())
                .collect();
            fields.serialize_entry("routes", &routes)?;
        }
        fields.end()
    }
}

pub fn run(
    input: &Input,
    case: usize,
    strategy: Option<Strategy>,
    pick: Option<usize>,
    as_table: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let missing =
        || format!("there is no case {case}: the file has {}", counted(input.puzzles.len(), "case"));
    let puzzle = input.puzzles.get(case - 1).ok_or_else(|| refuse(&input.name, &missing()))?;
    let strategy = Strategy { pick, ..strategy.unwrap_or(puzzle.info().default_algorithm.into()) };
    input.vet(strategy, case - 1..case)?;
    let search = pick_of(puzzle, strategy).and_then(|pick| puzzle.start_search(strategy, pick, None));
    let mut search = search.map_err(|error| refuse(&input.name, &error))?;
    if as_table {
        writeln!(out, "{}", table_header(puzzle.info()))?;
        let (mut line, mut pushes) = (String::new(), Vec::new());
        while let Some(Expansion { index, state, cost, waiting, .. }) = search.step(&mut pushes) {
            line.clear();
            let row = TableRow::new(search.space(), Some(strategy), index + 1, Some(state), cost, waiting);
            row.write(&mut line, puzzle.info(), puzzle.size());
            out.write_all(line.as_bytes())?;
        }
    } else {
        let trace = Trace {
            version: "1.4.0",
            pivot: json!({"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": LABEL_SCALE}),
            views: Views { main: main_view(puzzle), maze: Streamed::new(maze_view(puzzle)) },
            events: Streamed::new(events(puzzle, strategy, &mut *search)),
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

fn events<'a>(
    puzzle: &'a Puzzle,
    strategy: Strategy,
    search: &'a mut dyn Run<Parents>,
) -> impl Iterator<Item = Event<'a>> {
    let event =
        move |kind, space: &dyn StateSpace, state, cost: Option<f64>, parent: Option<(State, Action)>| {
            Event {
                puzzle,
                kind,
                cells: space.cells(state).to_vec(),
                numbers: cost.map(|cost| TableRow::new(space, Some(strategy), 0, Some(state), cost, 0)),
                parent: parent.map(|(parent, action)| (space.cells(parent).to_vec(), action)),
                route: Vec::new(),
            }
        };
    let space = search.space();
    let mut ends = vec![event("source", space, space.start(), Some(0.0), None)];
    ends.extend(space.goals().iter().map(|&goal| event("destination", space, goal, None, None)));
    let steps = iter::from_fn(move || {
        let mut pushes = Vec::new();
        let step = search.step(&mut pushes)?;
        let (space, progress) = (search.space(), search.progress());
        // Posthoc takes a state's parent from its latest event, so each event repeats it.
        let taken =
            |kind| event(kind, space, step.state, Some(step.cost), progress.recorder.parent(step.state));
        let generated = |edge: Edge| {
            event("generate", space, edge.to, Some(step.cost + edge.cost), Some((step.state, edge.action)))
        };
        let mut events: Vec<_> =
            iter::once(taken("expanding")).chain(pushes.into_iter().map(generated)).collect();
        events.push(taken("close"));
        // Posthoc itself follows only the first walker, and only back to where its half began.
        let route: Vec<_> = progress.path().into_iter().map(|state| space.cells(state).to_vec()).collect();
        if route.first().is_some_and(|cells| cells.len() > 1 || strategy.algorithm.info().is_bidirectional) {
            events.push(Event { route, ..taken("end") });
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
    let border = [
        (0.0, 0.0, width, 0.0),
        (0.0, 0.0, 0.0, height),
        (0.0, height, width, 0.0),
        (width, 0.0, 0.0, height),
    ]
    .map(|(x, y, across, down)| rect(x - THIN / 2.0, y - THIN / 2.0, across + THIN, down + THIN, WALL));
    let corner = move |index: u32| (f64::from(size.cell(index).column), f64::from(size.cell(index).row));
    let cells = size.cells().flat_map(move |index| {
        let code = puzzle.rules().cells().at(index);
        let (x, y) = corner(index);
        if info.is_obstacle(code) {
            return [
                Some(rect(x, y, 1.0, 1.0, if code == u16::from(info.solid) { WALL } else { OBSTACLE })),
                None,
            ];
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
    border.into_iter().chain(cells.flatten()).chain(pieces)
}
