//! What both the page and the npm package need for taking puzzles in.

use super::Fallible;
use crate::{
    error::Error,
    formats::text::{MAX_BYTES, too_large},
    js::from_js,
    puzzles::{Kind, Puzzle},
};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[derive(Serialize, Tsify)]
pub struct Warning {
    line: u32,
    message: String,
}

impl From<crate::Warning> for Warning {
    fn from(warning: crate::Warning) -> Self {
        Self { line: warning.line, message: warning.message }
    }
}

/// Lets a caller refuse a file before it is read, or copied into wasm memory.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64) -> Fallible<()> {
    if bytes > MAX_BYTES as f64 { Err(too_large().into()) } else { Ok(()) }
}

pub fn invalid(cause: String) -> JsValue {
    Error::from(format!("this is no valid puzzle: {cause}")).into()
}

/// The kind is read first, since it tells which shape the rest has.
pub fn receive_package_shape(value: JsValue) -> Fallible<Puzzle> {
    #[derive(Deserialize)]
    struct Tagged {
        kind: Kind,
    }
    from_js(value.clone()).and_then(|Tagged { kind }| kind.read_wire(value)).map_err(invalid)
}
