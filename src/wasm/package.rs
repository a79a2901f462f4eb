//! What the npm package's functions call.

use super::{
    Fallible,
    input::{Warning, receive_package_shape},
    options, receive, send,
};
use crate::{
    Error, Legend, Penguin, Puzzle, Solution,
    analysis::play::walk,
    api::{
        solution::solution,
        step_words::state_words,
        steps::{search_by, steered},
    },
    grid::Size,
    js::Cell,
    puzzles::{
        Info,
        wall_maze::{checked_size, maze_of_blocks},
        write_file,
    },
    search::{Strategy, Wish},
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[derive(Serialize, Tsify)]
pub struct Parsed {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "any[]")]
    puzzles: js_sys::Array,
    warnings: Vec<Warning>,
}

fn wire(puzzle: &Puzzle, diagonals: bool) -> Fallible<JsValue> {
    if diagonals { puzzle.with_diagonals()?.to_wire() } else { puzzle.to_wire() }
}

/// It has a length only with diagonals, which is null where there is no route.
fn send_solution(solution: &Solution, info: &Info) -> Fallible<Ts<Solution>> {
    let sent = JsValue::from(send(solution)?);
    if info.has_diagonals {
        js_sys::Reflect::set(&sent, &"length".into(), &solution.length.map_or(JsValue::NULL, JsValue::from))?;
    }
    Ok(Ts::new_unchecked(sent))
}

#[wasm_bindgen]
pub fn parse(
    bytes: &[u8],
    wall: Option<String>,
    start: Option<String>,
    goal: Option<String>,
    diagonals: bool,
) -> Fallible<Ts<Parsed>> {
    let parsed = crate::parse_with(bytes, &Legend { wall, start, goal, exact: None })?;
    let puzzles = parsed.puzzles.iter().map(|puzzle| wire(puzzle, diagonals)).collect::<Fallible<_>>()?;
    send(&Parsed { puzzles, warnings: parsed.warnings.into_iter().map(Warning::from).collect() })
}

fn strategy(options: &JsValue) -> Fallible<Option<Strategy>> {
    Ok(Wish {
        algorithm: options::algorithm(options)?,
        weight: options::weight(options)?,
        estimate: options::estimate(options)?,
        ties: options::ties(options)?,
    }
    .strategy()?)
}

#[wasm_bindgen]
pub fn solve(puzzle: JsValue, options: JsValue) -> Fallible<Ts<Solution>> {
    let strategy = strategy(&options)?;
    let puzzle = receive_package_shape(puzzle)?;
    send_solution(&solution(&puzzle, strategy)?, puzzle.info())
}

/// The penguin that a solution or a search's options name.
fn controlled(value: &JsValue) -> Fallible<Option<Penguin>> {
    match options::text(value, "controlled")?.as_deref() {
        None => Ok(None),
        Some("gurin") => Ok(Some(Penguin::Gurin)),
        Some("malon") => Ok(Some(Penguin::Malon)),
        Some(name) => {
            Err(Error::from(format!("there is no penguin \"{name}\"; choose gurin or malon")).into())
        }
    }
}

#[derive(Deserialize, Tsify)]
pub struct Grid {
    rows: u32,
    columns: u32,
    start: Cell,
    goal: Cell,
}

/// Lets a caller refuse a grid before it is copied.
#[wasm_bindgen(js_name = checkGrid)]
pub fn check_grid(rows: u32, columns: u32) -> Fallible<()> {
    Ok(checked_size(Size { rows, columns }).map(drop).map_err(Error::from)?)
}

/// `blocks` has a byte for each cell, which is 0 for open ground.
#[wasm_bindgen(js_name = fromGrid)]
pub fn from_grid(grid: Ts<Grid>, blocks: &[u8], diagonals: bool) -> Fallible<JsValue> {
    let Grid { rows, columns, start, goal } = receive(grid)?;
    let maze = maze_of_blocks(Size { rows, columns }, blocks, start, goal).map_err(Error::from)?;
    wire(&maze.into(), diagonals)
}

/// The states along a solution, each as the two words of `Stepper.steps`.
#[wasm_bindgen]
pub fn route(puzzle: JsValue, moves: &str, solution: JsValue) -> Fallible<Vec<u32>> {
    let puzzle = receive_package_shape(puzzle)?;
    let pick = controlled(&solution)?.unwrap_or_default();
    let info = puzzle.info();
    let key = |word| info.moves.iter().find(|known| known.letters == word).map_or('?', |known| known.key);
    let keys: String =
        if info.has_diagonals { moves.split_whitespace().map(key).collect() } else { moves.into() };
    let walked = walk(&puzzle, pick as usize, &keys);
    if !walked.is_won || walked.moves() != keys.chars().count() {
        return Err(Error::from("these moves do not solve this puzzle".to_string()).into());
    }
    let states = walked.cells.chunks(puzzle.info().walkers.len());
    Ok(states.flat_map(|cells| state_words(puzzle.size(), cells)).collect())
}

#[wasm_bindgen]
pub fn format(puzzles: Vec<JsValue>) -> Fallible<String> {
    let puzzles = puzzles.into_iter().map(receive_package_shape).collect::<Fallible<Vec<_>>>()?;
    if puzzles.is_empty() || puzzles.iter().any(|puzzle| puzzle.kind() != puzzles[0].kind()) {
        return Err(Error::from("a file holds one or more puzzles, all of one kind".to_string()).into());
    }
    Ok(write_file(&puzzles))
}

#[wasm_bindgen]
pub struct Stepper(crate::Search, &'static Info);

#[wasm_bindgen]
impl Stepper {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: JsValue, options: JsValue) -> Fallible<Self> {
        let puzzle = receive_package_shape(puzzle)?;
        let strategy = strategy(&options)?.unwrap_or(puzzle.info().default_algorithm.into());
        Ok(Self(search_by(&puzzle, steered(strategy, controlled(&options)?))?, puzzle.info()))
    }

    pub fn steps(&mut self, count: u32) -> Vec<u32> {
        self.0.step_words(count)
    }

    /// In slices, since an engine swaps its optimised code in only between calls.
    pub fn advance(&mut self, steps: u32) -> u32 {
        const SLICE: u32 = 1 << 14;
        let slices = (0..steps).step_by(SLICE as usize).map(|done| SLICE.min(steps - done));
        slices.map(|slice| self.0.advance(slice)).take_while(|&done| done > 0).sum()
    }

    /// Nothing until the search has ended. It fails where the search ran out of memory or steps.
    pub fn solution(&self) -> Fallible<Option<Ts<Solution>>> {
        if let Some(error) = self.0.error() {
            return Err(error.into());
        }
        self.0.solution().map(|solution| send_solution(&solution, self.1)).transpose()
    }
}
