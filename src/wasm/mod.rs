//! The boundary to JavaScript. Everything that can fail returns a `Result`: a panic poisons the instance.

// wasm-bindgen takes arguments by value.
#![allow(clippy::needless_pass_by_value)]

mod data;
mod fields;
mod files;
mod maze;
mod package;
mod watching;

use crate::error::Error;
use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

type Fallible<T> = Result<T, JsValue>;

/// An `Error` with `line` and `column`, which are null where there are none.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        for (name, place) in [("line", error.line), ("column", error.column)] {
            let _ = Reflect::set(&thrown, &name.into(), &place.map_or(Self::NULL, Self::from));
        }
        thrown.into()
    }
}

fn send<T: Tsify + Serialize>(value: &T) -> Fallible<Ts<T>> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    Ok(Ts::new_unchecked(value.serialize(&serializer)?))
}

/// Tells whether `milliseconds` have passed, in a window or a worker.
fn deadline(milliseconds: f64) -> Fallible<impl Fn() -> bool> {
    let clock: web_sys::Performance =
        Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
    let end = clock.now() + milliseconds;
    Ok(move || clock.now() >= end)
}
