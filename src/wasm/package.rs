//! What the npm package's functions call.

use super::{
    Fallible,
    data::{LegendData, PuzzleData, PuzzleFile, read, receive_puzzle, send_file},
    options, send,
};
use crate::{
    Error, Kind, Penguin, Puzzle, Solution,
    analysis::play::walk,
    api::{
        solution::solution,
        step_words::state_words,
        steps::{search_by, steered},
    },
    grid::Size,
    puzzles::{Info, wall_maze::WallMaze},
    search::{Request, Strategy},
};
use tsify::Ts;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

/// It has a length only with diagonals, which is null where there is no route.
fn send_solution(solution: &Solution, info: &Info) -> Fallible<Ts<Solution>> {
    let sent = JsValue::from(send(solution)?);
    if info.has_diagonals {
        js_sys::Reflect::set(&sent, &"length".into(), &solution.length.map_or(JsValue::NULL, JsValue::from))?;
    }
    Ok(Ts::new_unchecked(sent))
}

#[wasm_bindgen]
pub fn parse(bytes: &[u8], legend: Ts<LegendData>, diagonals: bool) -> Fallible<Ts<PuzzleFile>> {
    let mut parsed = read(bytes, legend, crate::formats::read::MOST_CASES)?;
    if diagonals {
        parsed.puzzles = parsed.puzzles.iter().map(Puzzle::with_diagonals).collect::<Result<_, _>>()?;
    }
    send_file(parsed)
}

pub fn strategy(options: &JsValue) -> Fallible<Option<Strategy>> {
    Ok(Request {
        algorithm: options::named(options, "algorithm")?,
        weight: options::weight(options)?,
        estimate: options::named(options, "estimate")?,
        ties: options::named(options, "ties")?,
    }
    .strategy()?)
}

#[wasm_bindgen]
pub fn solve(puzzle: Ts<PuzzleData>, options: JsValue) -> Fallible<Ts<Solution>> {
    let strategy = strategy(&options)?;
    let puzzle = receive_puzzle(puzzle)?;
    send_solution(&solution(&puzzle, strategy)?, puzzle.info())
}

/// The name that a mistyped one is most like.
#[wasm_bindgen]
pub fn nearest(name: &str, known: Vec<String>) -> Option<String> {
    known.into_iter().max_by_key(|other| strsim::jaro_winkler(name, other).to_bits())
}

/// Lets a caller refuse a grid before it is copied.
#[wasm_bindgen(js_name = checkGrid)]
pub fn check_grid(rows: u32, columns: u32) -> Fallible<()> {
    Ok(Kind::WallMaze.info().checked_size(Size { rows, columns }).map(drop)?)
}

/// `blocks` has a byte for each cell, which is 0 for open ground.
#[wasm_bindgen(js_name = fromGrid)]
pub fn from_grid(
    columns: u32,
    blocks: &[u8],
    start: u32,
    goal: u32,
    diagonals: bool,
) -> Fallible<Ts<PuzzleData>> {
    let size = Size { rows: blocks.len() as u32 / columns, columns };
    let ground: Vec<bool> = blocks.iter().map(|&block| block == 0).collect();
    let maze = Puzzle::from(WallMaze { start, goals: vec![goal], ..WallMaze::of_blocks(size, &ground) });
    send(&(&if diagonals { maze.with_diagonals()? } else { maze }).into())
}

/// The states along a solution, each as the two words of `Stepper.steps`.
#[wasm_bindgen]
pub fn route(puzzle: Ts<PuzzleData>, moves: &str, solution: JsValue) -> Fallible<Vec<u32>> {
    let puzzle = receive_puzzle(puzzle)?;
    let pick = options::named::<Penguin>(&solution, "controlled")?.unwrap_or_default();
    let info = puzzle.info();
    let key = |word| info.moves.iter().find(|known| known.letters == word).map_or('?', |known| known.key);
    let keys: String =
        if info.has_diagonals { moves.split_whitespace().map(key).collect() } else { moves.into() };
    let walked = walk(&puzzle, pick as usize, &keys)?;
    if !walked.is_won || walked.moves() != keys.chars().count() {
        return Err(Error::from("these moves do not solve this puzzle").into());
    }
    let states = walked.cells.chunks(puzzle.info().walkers.len());
    Ok(states.flat_map(|cells| state_words(puzzle.size(), cells)).collect())
}

#[wasm_bindgen]
pub struct Stepper(crate::Search);

#[wasm_bindgen]
impl Stepper {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<PuzzleData>, options: JsValue) -> Fallible<Self> {
        let puzzle = receive_puzzle(puzzle)?;
        let strategy = strategy(&options)?.unwrap_or(puzzle.info().default_algorithm.into());
        Ok(Self(search_by(&puzzle, steered(strategy, options::named(&options, "controlled")?))?))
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
        self.0.solution().map(|solution| send_solution(&solution, self.0.info)).transpose()
    }
}
