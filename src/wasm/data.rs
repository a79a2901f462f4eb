//! Puzzles as plain JavaScript data, in the one shape that all of them have.

use super::{Fallible, receive, send};
use crate::{
    Error,
    formats::text::{MAX_BYTES, too_large},
    grid::Size,
    puzzles::{Kind, Puzzle},
};
use js_sys::Uint32Array;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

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

#[derive(Serialize, Tsify)]
pub struct PuzzleFile {
    puzzles: Vec<PuzzleData>,
    warnings: Vec<crate::Warning>,
}

pub fn send_file(parsed: crate::Parsed) -> Fallible<Ts<PuzzleFile>> {
    send(&PuzzleFile {
        puzzles: parsed.puzzles.iter().map(PuzzleData::from).collect(),
        warnings: parsed.warnings,
    })
}

pub fn receive_puzzle(data: Ts<PuzzleData>) -> Result<Puzzle, Error> {
    let build = || {
        let PuzzleData { kind, rows, columns, cells, pieces, diagonals } = receive(data)?;
        kind.build(Size { rows, columns }, cells.into_vec(), &pieces.to_vec())?
            .with_moves(diagonals == Some(true))
    };
    build().map_err(|cause: Error| Error { message: format!("this is no valid puzzle: {cause}"), ..cause })
}

/// Lets a caller refuse a file before it is read, or copied into wasm memory.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64) -> Fallible<()> {
    if bytes > MAX_BYTES as f64 { Err(too_large().into()) } else { Ok(()) }
}

pub fn receive_all(cases: Vec<Ts<PuzzleData>>) -> Result<Vec<Puzzle>, Error> {
    cases.into_iter().map(receive_puzzle).collect()
}

/// Text that reads back to the same cases.
#[wasm_bindgen]
pub fn write(cases: Vec<Ts<PuzzleData>>) -> Fallible<String> {
    let cases = receive_all(cases)?;
    if cases.is_empty() || cases.iter().any(|case| case.kind() != cases[0].kind()) {
        return Err(Error::from("a file holds one or more puzzles, all of one kind").into());
    }
    Ok(crate::formats::write_file(&cases))
}
