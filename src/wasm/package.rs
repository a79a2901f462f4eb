//! What the npm package's `parse`, `solve` and `search` call.

use super::{
    Fallible,
    data::{Cell, Puzzle, receive_puzzle},
    send,
};
use crate::{
    Algorithm, Error, Kind, Penguin, Position, Solution,
    text::{MAX_BYTES, too_large},
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize, Tsify)]
pub struct Warning {
    line: u32,
    message: String,
}

#[derive(Serialize, Tsify)]
pub struct Parsed {
    puzzles: Vec<Puzzle>,
    warnings: Vec<Warning>,
}

/// Lets a caller refuse a file before it is read, or copied into wasm memory.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64) -> Fallible<()> {
    if bytes > MAX_BYTES as f64 { Err(too_large().into()) } else { Ok(()) }
}

#[wasm_bindgen]
pub fn parse(bytes: &[u8]) -> Fallible<Ts<Parsed>> {
    let parsed = crate::parse(bytes)?;
    let warning = |warning: crate::Warning| Warning { line: warning.line, message: warning.message };
    send(&Parsed {
        puzzles: parsed.puzzles.into_iter().map(|puzzle| Puzzle::from(&puzzle)).collect(),
        warnings: parsed.warnings.into_iter().map(warning).collect(),
    })
}

#[wasm_bindgen]
pub fn solve(puzzle: Ts<Puzzle>, algorithm: Option<String>) -> Fallible<Ts<Solution>> {
    let algorithm = algorithm.map(|name| name.parse()).transpose()?;
    send(&crate::solve(&receive_puzzle(puzzle)?, algorithm)?)
}

pub fn penguin(name: &str) -> Result<Penguin, Error> {
    match name {
        "gurin" => Ok(Penguin::Gurin),
        "malon" => Ok(Penguin::Malon),
        _ => Err(format!("there is no penguin \"{name}\"; choose gurin or malon").into()),
    }
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum State {
    Marker(Cell),
    Penguins { gurin: Cell, malon: Cell },
}

impl From<Position> for State {
    fn from(position: Position) -> Self {
        match position {
            Position::Marker(cell) => Self::Marker(cell.into()),
            Position::Penguins { gurin, malon } => {
                Self::Penguins { gurin: gurin.into(), malon: malon.into() }
            }
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Reached {
    state: State,
    cost: u32,
    #[serde(rename = "move")]
    #[tsify(type = "\"N\" | \"E\" | \"S\" | \"W\" | \"R\"")]
    action: char,
}

#[derive(Serialize, Tsify)]
pub struct Step {
    index: u32,
    state: State,
    cost: u32,
    reached: Vec<Reached>,
    frontier: u32,
}

#[wasm_bindgen]
pub struct Stepper(crate::Search);

#[wasm_bindgen]
impl Stepper {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<Puzzle>, algorithm: Option<String>, controlled: Option<String>) -> Fallible<Self> {
        let puzzle = receive_puzzle(puzzle)?;
        let usual = if puzzle.kind() == Kind::WallMaze { Algorithm::Bfs } else { Algorithm::Dijkstra };
        let algorithm = algorithm.map_or(Ok(usual), |name| name.parse())?;
        Ok(Self(crate::search(&puzzle, algorithm, controlled.as_deref().map(penguin).transpose()?)?))
    }

    pub fn step(&mut self) -> Fallible<Option<Ts<Step>>> {
        let Some(step) = self.0.next() else { return Ok(None) };
        let reached = |to: crate::Reached| Reached {
            state: to.state.into(),
            cost: to.cost,
            action: to.action.letter(),
        };
        let reached = step.reached.into_iter().map(reached).collect();
        send(&Step {
            index: step.index,
            state: step.state.into(),
            cost: step.cost,
            reached,
            frontier: step.frontier,
        })
        .map(Some)
    }

    pub fn advance(&mut self, steps: u32) -> u32 {
        self.0.advance(steps)
    }

    pub fn solution(&self) -> Fallible<Option<Ts<Solution>>> {
        self.0.solution().as_ref().map(send).transpose()
    }
}
