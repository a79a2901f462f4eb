//! Puzzles as plain JavaScript data, in the one shape that all of them have.

use super::{Fallible, receive, send};
use crate::{
    Cell, Error, Legend,
    formats::{
        read::{decode_file, parse_text_with},
        text::{MAX_BYTES, too_large},
    },
    grid::Size,
    puzzles::{Codes, Kind, Puzzle},
};
use js_sys::{Uint8Array, Uint16Array, Uint32Array};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};

#[derive(Serialize, Deserialize, Tsify)]
pub struct PuzzleData {
    kind: Kind,
    rows: u32,
    columns: u32,
    /// In reading order: each cell's code. They are bytes where all fit one.
    #[tsify(type = "Uint8Array | Uint16Array")]
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: JsValue,
    /// Each walker's start, then the goals.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pieces: Uint32Array,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    diagonals: Option<bool>,
}

fn data_of(puzzle: &Puzzle) -> PuzzleData {
    let rules = puzzle.rules();
    let Size { rows, columns } = puzzle.size();
    let cells = match rules.cells() {
        Codes::Bytes(codes) => Uint8Array::from(&*codes).into(),
        Codes::Words(codes) if codes.iter().any(|&code| code > 255) => Uint16Array::from(&*codes).into(),
        Codes::Words(codes) => Uint8Array::new(&Uint16Array::from(&*codes)).into(),
    };
    let diagonals = puzzle.info().has_diagonals.then_some(true);
    PuzzleData { kind: puzzle.kind(), rows, columns, cells, pieces: rules.pieces()[..].into(), diagonals }
}

pub fn send_puzzle(puzzle: &Puzzle) -> Fallible<Ts<PuzzleData>> {
    send(&data_of(puzzle))
}

/// A `Legend`. Its places are a row and a column, from 1.
#[derive(Deserialize, Default, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct LegendData {
    wall: Option<String>,
    start: Option<String>,
    goal: Option<String>,
    symbols: Option<Vec<crate::error::Meaning>>,
    costs: bool,
    from: Option<[u32; 2]>,
    to: Option<[u32; 2]>,
    is_stored: bool,
}

pub fn receive_legend(legend: Ts<LegendData>) -> Result<Legend, Error> {
    let LegendData { wall, start, goal, symbols, costs, from, to, is_stored } = receive(legend)?;
    let cell = |[row, column]: [u32; 2]| Cell { row: row.wrapping_sub(1), column: column.wrapping_sub(1) };
    Ok(Legend { wall, start, goal, exact: symbols, costs, places: [from.map(cell), to.map(cell)], is_stored })
}

pub fn read(bytes: &[u8], legend: Ts<LegendData>, most_cases: usize) -> Result<crate::Parsed, Error> {
    parse_text_with(&decode_file(bytes)?, &receive_legend(legend)?, most_cases)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct PuzzleFile {
    is_judges: bool,
    puzzles: Vec<PuzzleData>,
    warnings: Vec<crate::Warning>,
    question: Option<crate::error::Question>,
}

pub fn send_file(parsed: crate::Parsed) -> Fallible<Ts<PuzzleFile>> {
    send(&PuzzleFile {
        is_judges: parsed.puzzles[0].answers().is_judges(),
        puzzles: parsed.puzzles.iter().map(data_of).collect(),
        warnings: parsed.warnings,
        question: parsed.question,
    })
}

pub fn receive_puzzle(data: Ts<PuzzleData>) -> Result<Puzzle, Error> {
    let build = || {
        let PuzzleData { kind, rows, columns, cells, pieces, diagonals } = receive(data)?;
        let build = |codes: Codes<'_>| kind.build(Size { rows, columns }, codes, &pieces.to_vec());
        match (cells.dyn_ref::<Uint8Array>(), cells.dyn_ref::<Uint16Array>()) {
            (Some(bytes), _) => build(Codes::Bytes(bytes.to_vec().into())),
            (_, Some(words)) => build(Codes::Words(words.to_vec().into())),
            _ => Err("its cells must be a Uint8Array".into()),
        }?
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
