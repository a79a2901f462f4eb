//! What the page does with whole files: writing, generating, answering and checking.

use super::{
    Fallible,
    data::{Puzzle, receive_puzzle, send_puzzle},
    fields::Fields,
    send,
};
use crate::{Error, puzzles, solve::best_cost};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

fn receive_all(cases: Vec<Ts<Puzzle>>) -> Fallible<Vec<puzzles::Puzzle>> {
    cases.into_iter().map(receive_puzzle).collect()
}

#[wasm_bindgen]
pub fn write(cases: Vec<Ts<Puzzle>>) -> Fallible<String> {
    Ok(puzzles::write_file(&receive_all(cases)?))
}

/// The best cost of each case, or -1.
#[wasm_bindgen(js_name = bestCosts)]
pub fn best_costs(cases: Vec<Ts<Puzzle>>) -> Fallible<Vec<i32>> {
    Ok(receive_all(cases)?.iter().map(|puzzle| best_cost(puzzle).map_or(-1, |cost| cost as i32)).collect())
}

#[derive(Tsify)]
#[expect(dead_code, reason = "it gives the TypeScript type, and `receive_recipe` reads the object")]
pub struct Recipe {
    kind: String,
    style: String,
    /// In decimal: a seed has 64 bits.
    seed: String,
    count: u32,
    rows: u32,
    columns: u32,
}

fn receive_recipe(recipe: &Fields) -> Result<crate::Recipe, Error> {
    let seed = recipe.text("seed")?.parse();
    Ok(crate::Recipe {
        kind: recipe.text("kind")?.parse()?,
        seed: seed.map_err(|_| "a seed is a whole number, from 0 to 2^64 - 1".to_string())?,
        count: recipe.whole("count")? as usize,
        size: Some((recipe.whole("rows")?, recipe.whole("columns")?)),
        style: Some(recipe.text("style")?),
    })
}

#[wasm_bindgen]
pub fn generate(recipe: Ts<Recipe>) -> Fallible<Vec<Ts<Puzzle>>> {
    crate::generate(&receive_recipe(&recipe.into())?)?.iter().map(send_puzzle).collect()
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Wrong {
    /// From 0.
    index: u32,
    answer: Option<String>,
    reason: String,
    slips: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct Report {
    wrong: Vec<Wrong>,
    missing: u32,
    extra: u32,
    hints: Vec<String>,
}

#[wasm_bindgen]
pub fn check(cases: Vec<Ts<Puzzle>>, output: &str) -> Fallible<Ts<Report>> {
    let report = crate::check(&receive_all(cases)?, output)?;
    let wrong = |wrong: crate::Wrong| Wrong {
        index: wrong.case as u32 - 1,
        answer: wrong.answer,
        reason: wrong.reason,
        slips: wrong.slips.iter().map(|slip| slip.name().into()).collect(),
    };
    send(&Report {
        wrong: report.wrong.into_iter().map(wrong).collect(),
        missing: report.missing as u32,
        extra: report.extra as u32,
        hints: report.hints.iter().map(ToString::to_string).collect(),
    })
}

/// A file's text, as the reader sees it.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Fallible<String> {
    Ok(crate::text::decode(bytes)?.into_owned())
}

/// Where a line, from 1, starts and ends in a JavaScript string.
#[wasm_bindgen(js_name = lineSpan)]
pub fn line_span(text: &str, number: usize) -> Option<Vec<u32>> {
    let raw = crate::text::lines(text).nth(number.checked_sub(1)?)?.raw;
    let start = text[..raw.as_ptr().addr() - text.as_ptr().addr()].encode_utf16().count();
    Some(vec![start as u32, (start + raw.encode_utf16().count()) as u32])
}
