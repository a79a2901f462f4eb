//! Puzzles as plain JavaScript data, in the one shape that the page has for all of them.

use super::{
    Fallible,
    input::{invalid, receive_package_shape},
    send,
};
use crate::{
    grid::Size,
    js::from_js,
    puzzles::{Info, Kind, Puzzle},
};
use js_sys::Uint32Array;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[derive(Serialize, Deserialize, Tsify)]
pub struct PuzzleData {
    kind: Kind,
    rows: u32,
    columns: u32,
    /// In reading order: a ground's code, or the bits of the cell's walls.
    #[tsify(type = "Uint8Array")]
    cells: ByteBuf,
    /// Each walker's start, then the goals.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pieces: Uint32Array,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    diagonals: Option<bool>,
}

impl From<&Puzzle> for PuzzleData {
    fn from(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        let Size { rows, columns } = puzzle.size();
        Self {
            kind: puzzle.kind(),
            rows,
            columns,
            cells: rules.cells().to_vec().into(),
            pieces: rules.pieces()[..].into(),
            diagonals: puzzle.info().has_diagonals.then_some(true),
        }
    }
}

pub fn send_puzzle(puzzle: &Puzzle) -> Fallible<Ts<PuzzleData>> {
    send(&puzzle.into())
}

pub fn receive_puzzle(data: Ts<PuzzleData>) -> Fallible<Puzzle> {
    let PuzzleData { kind, rows, columns, cells, pieces, diagonals } =
        from_js(data.into()).map_err(invalid)?;
    let puzzle = kind.build(Size { rows, columns }, cells.into_vec(), &pieces.to_vec()).map_err(invalid)?;
    Ok(if diagonals == Some(true) { puzzle.with_diagonals()? } else { puzzle })
}

/// Saves of version 1 hold the npm package's shape.
#[wasm_bindgen(js_name = fromPackageShape)]
pub fn from_package_shape(puzzle: JsValue) -> Fallible<Ts<PuzzleData>> {
    send_puzzle(&receive_package_shape(puzzle)?)
}

#[wasm_bindgen(js_name = puzzleInfos)]
pub fn puzzle_infos() -> Fallible<Vec<Ts<Info>>> {
    let with_diagonals = Kind::ALL.iter().filter_map(|kind| kind.diagonal_info());
    Kind::ALL.iter().map(|kind| kind.info()).chain(with_diagonals).map(send).collect()
}
