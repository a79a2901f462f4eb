//! What the page calls.

mod files;
mod handle;
mod strategy;
mod watching;

use super::{Fallible, data, options, receive, send};
use js_sys::{Function, Reflect};
use std::cell::Cell;
use wasm_bindgen::{JsCast, JsValue};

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
        let told = listener.as_ref().map(|listener| listener.call1(&JsValue::NULL, &part.into()));
        thrown.set(thrown.take().or(told.and_then(Result::err)));
    });
    thrown.take().map_or(Ok(result), Err)
}
