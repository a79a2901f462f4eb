//! What the page calls.

mod files;
mod handle;
mod strategy;
mod watching;

use super::{Fallible, data, options, receive, send};
use crate::puzzles::Puzzle;
use js_sys::{Function, Reflect};
use std::cell::Cell;
use tsify::Ts;
use wasm_bindgen::{JsCast, JsValue};

fn send_puzzle(puzzle: &Puzzle) -> Fallible<Ts<data::PuzzleData>> {
    send(&puzzle.into())
}

/// Tells whether `milliseconds` have passed, in a window or a worker.
fn deadline(milliseconds: f64) -> Fallible<impl Fn() -> bool> {
    let clock: web_sys::Performance =
        Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
    let end = clock.now() + milliseconds;
    Ok(move || clock.now() >= end)
}

/// Lets `work` tell `listener` what part of it is done. What the listener throws is thrown once the work has ended.
fn telling<T>(listener: Option<Function>, work: impl FnOnce(&dyn Fn(f64)) -> T) -> Fallible<T> {
    let thrown = Cell::new(None);
    let result = work(&|part| {
        if let Some(Err(error)) =
            listener.as_ref().map(|listener| listener.call1(&JsValue::NULL, &part.into()))
        {
            thrown.set(Some(error));
        }
    });
    thrown.take().map_or(Ok(result), Err)
}
