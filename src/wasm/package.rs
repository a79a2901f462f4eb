//! What the npm package's `parse`, `solve` and `search` call.

use super::{
    Fallible,
    input::{Warning, receive_package_shape},
    send,
};
use crate::{
    Error, Penguin, Position, Solution, Weight, face::solve_by, search::Strategy, steps::search_by,
    wire::Cell,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[derive(Serialize, Tsify)]
pub struct Parsed {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "any[]")]
    puzzles: js_sys::Array,
    warnings: Vec<Warning>,
}

#[wasm_bindgen]
pub fn parse(bytes: &[u8], wall: Option<String>) -> Fallible<Ts<Parsed>> {
    let parsed = super::read(bytes, wall)?;
    let puzzles = parsed.puzzles.iter().map(|puzzle| puzzle.rules().to_wire()).collect::<Fallible<_>>()?;
    send(&Parsed { puzzles, warnings: parsed.warnings.into_iter().map(Warning::from).collect() })
}

fn strategy(algorithm: Option<String>, weight: Option<f64>) -> Result<Option<Strategy>, Error> {
    Strategy::chosen(
        algorithm.map(|name| name.parse()).transpose()?,
        weight.map(Weight::try_from).transpose()?,
    )
}

#[wasm_bindgen]
pub fn solve(puzzle: JsValue, algorithm: Option<String>, weight: Option<f64>) -> Fallible<Ts<Solution>> {
    let strategy = strategy(algorithm, weight)?;
    send(&solve_by(&receive_package_shape(puzzle)?, strategy)?)
}

fn penguin(name: &str) -> Result<Penguin, Error> {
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

impl Stepper {
    fn or_error<T>(&self, value: T) -> Fallible<T> {
        self.0.error().map_or(Ok(value), |error| Err(error.into()))
    }
}

#[wasm_bindgen]
impl Stepper {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: JsValue,
        algorithm: Option<String>,
        weight: Option<f64>,
        controlled: Option<String>,
    ) -> Fallible<Self> {
        let puzzle = receive_package_shape(puzzle)?;
        let strategy = strategy(algorithm, weight)?.unwrap_or(puzzle.info().default_algorithm.into());
        Ok(Self(search_by(&puzzle, strategy, controlled.as_deref().map(penguin).transpose()?)?))
    }

    pub fn step(&mut self) -> Fallible<Option<Ts<Step>>> {
        let Some(step) = self.0.next() else { return self.or_error(None) };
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

    pub fn advance(&mut self, steps: u32) -> Fallible<u32> {
        let done = self.0.advance(steps);
        self.or_error(done)
    }

    pub fn solution(&self) -> Fallible<Option<Ts<Solution>>> {
        self.0.solution().as_ref().map(send).transpose()
    }
}
