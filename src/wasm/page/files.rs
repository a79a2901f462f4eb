//! What the page does with whole files: reading, writing, generating, answering and checking.

use super::{
    Fallible,
    data::{self, LegendData, PuzzleData, PuzzleFile, receive_all, receive_puzzle},
    receive, send, telling,
};
use crate::{
    Error, Kind, Report,
    analysis::{check::check_text, logs},
    api::generate::generate_telling,
    formats::{
        own_form::in_own_form,
        read::{MOST_CASES, decode_file},
        text::MAX_BYTES,
    },
    puzzles::solve::best_cost,
};
use js_sys::Function;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_name = maxFileBytes)]
pub fn max_file_bytes() -> usize {
    MAX_BYTES
}

#[wasm_bindgen(js_name = readPuzzles)]
pub fn read_puzzles(bytes: &[u8], legend: Ts<LegendData>) -> Fallible<Ts<PuzzleFile>> {
    data::send_file(data::read(bytes, legend, MOST_CASES)?)
}

/// For a file that the user opens. What is already saved has the command's limit on its cases.
#[wasm_bindgen(js_name = readNewFile)]
pub fn read_new_file(bytes: &[u8], legend: Ts<LegendData>) -> Fallible<Ts<PuzzleFile>> {
    data::send_file(data::read(bytes, legend, 100_000)?)
}

/// Whether the text begins like a log. It looks at the first few kilobytes.
#[wasm_bindgen(js_name = isLog)]
pub fn is_log(text: &str) -> bool {
    logs::is_log(text)
}

#[wasm_bindgen(js_name = isProgramOutput)]
pub fn is_program_output(bytes: &[u8]) -> bool {
    crate::analysis::check::is_program_output(bytes)
}

/// One case as the page shows it, with no blank line after it.
#[wasm_bindgen(js_name = writeCase)]
pub fn write_case(case: Ts<PuzzleData>) -> Fallible<String> {
    Ok(receive_puzzle(case)?.to_string())
}

/// The cases as the file wrote them, unless an edit does not fit. They are all of its cases, or `only` that one.
#[wasm_bindgen(js_name = inOwnForm)]
pub fn own_form(
    file: &[u8],
    legend: Ts<LegendData>,
    cases: Vec<Ts<PuzzleData>>,
    only: Option<usize>,
) -> Fallible<Option<String>> {
    Ok(in_own_form(&decode_file(file)?, &data::receive_legend(legend)?, &receive_all(cases)?, only))
}

/// The best cost of each case, or -1.
#[wasm_bindgen(js_name = bestCosts)]
pub fn best_costs(cases: Vec<Ts<PuzzleData>>) -> Fallible<Vec<f64>> {
    receive_all(cases)?.iter().map(|puzzle| Ok(best_cost(puzzle)?.unwrap_or(-1.0))).collect()
}

#[derive(Deserialize, Tsify)]
pub struct Recipe {
    kind: Kind,
    style: String,
    /// In decimal: a seed has 64 bits.
    seed: String,
    count: u32,
    rows: u32,
    columns: u32,
}

#[wasm_bindgen]
pub fn generate(recipe: Ts<Recipe>, listener: Option<Function>) -> Fallible<Vec<Ts<PuzzleData>>> {
    let Recipe { kind, style, seed, count, rows, columns } = receive(recipe)?;
    let seed = seed.parse().map_err(|_| Error::from("a seed is a whole number, from 0 to 2^64 - 1"))?;
    let recipe =
        crate::Recipe { kind, seed, count: count as usize, size: Some((rows, columns)), style: Some(style) };
    let puzzles =
        telling(listener, |tell| generate_telling(&recipe, &|done| tell(done as f64 / f64::from(count))))??;
    puzzles.iter().map(data::send_puzzle).collect()
}

/// Cases without a form of their own are written in the judge's format, where all fit it.
#[wasm_bindgen]
pub fn check(
    cases: Vec<Ts<PuzzleData>>,
    output: &str,
    has_own_form: bool,
    listener: Option<Function>,
) -> Fallible<Ts<Report>> {
    let cases = receive_all(cases)?;
    let takes_lengths = has_own_form || cases.iter().any(|case| case.writable().format() != "judge");
    send(&telling(listener, |tell| {
        check_text(&cases, output, takes_lengths, &|done| tell(done as f64 / cases.len() as f64))
    })??)
}

/// A file's text, as the reader sees it.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Fallible<String> {
    Ok(decode_file(bytes)?.into_owned())
}

/// Where a line, from 1, starts and ends in a JavaScript string.
#[wasm_bindgen(js_name = lineSpan)]
pub fn line_span(text: &str, number: usize) -> Option<Vec<u32>> {
    let raw = crate::formats::text::lines(text).nth(number.checked_sub(1)?)?.raw;
    let start = text[..raw.as_ptr().addr() - text.as_ptr().addr()].encode_utf16().count();
    Some(vec![start as u32, (start + raw.encode_utf16().count()) as u32])
}
