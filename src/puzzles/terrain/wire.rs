//! The npm package's shape of a Terrain.

use super::{INFO, Terrain, checked_size};
use crate::{
    grid::Size,
    js::{Bytes, Cell, Fallible, Wired, from_js, pieces_in, to_js},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

#[derive(Serialize, Deserialize)]
struct Wire {
    kind: String,
    rows: u32,
    columns: u32,
    costs: Bytes,
    start: Cell,
    goals: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    diagonals: Option<bool>,
}

impl Wired for Terrain {
    fn to_wire(&self) -> Fallible<JsValue> {
        let Self { size, costs, start, goals, has_diagonals } = self;
        to_js(&Wire {
            kind: INFO.kind.into(),
            rows: size.rows,
            columns: size.columns,
            costs: Bytes::new(costs),
            start: size.cell(*start).into(),
            goals: goals.iter().map(|&goal| size.cell(goal).into()).collect(),
            diagonals: has_diagonals.then_some(true),
        })
    }

    fn from_wire(value: JsValue) -> Result<Self, String> {
        let wire: Wire = from_js(value)?;
        let size = checked_size(Size { rows: wire.rows, columns: wire.columns })?;
        let terrain = Self::new(
            size,
            wire.costs.read("costs", size.count())?,
            &pieces_in(size, wire.start, &wire.goals)?,
        )?;
        Ok(Self { has_diagonals: wire.diagonals == Some(true), ..terrain })
    }
}
