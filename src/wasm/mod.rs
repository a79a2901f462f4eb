//! The boundary to JavaScript. Everything that can fail returns a `Result`: a panic poisons the instance.
//! It is built twice: small for the page, and fast for the npm package. Each build leaves out the other's exports.

// wasm-bindgen takes arguments by value.
#![allow(clippy::needless_pass_by_value)]

mod data;
mod options;
#[cfg(not(only_page))]
mod package;
#[cfg(not(only_package))]
mod page;

use crate::error::Error;
use js_sys::Reflect;
use serde::{Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

type Fallible<T> = Result<T, JsValue>;

fn to_js(value: &impl Serialize) -> Fallible<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))?)
}

fn send<T: Tsify + Serialize>(value: &T) -> Fallible<Ts<T>> {
    to_js(value).map(Ts::new_unchecked)
}

fn receive<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(value.into()).map_err(|error| {
        String::from(JsValue::from(error).unchecked_into::<js_sys::Error>().message()).into()
    })
}

/// An `Error` with a `kind`, and a `line` and a `column` that may be null. For a grid it also
/// has `question`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = Self::from(js_sys::Error::new(&error.to_string()));
        let set = |name: &str, value: Fallible<Self>| Reflect::set(&thrown, &name.into(), &value?);
        let results = [
            set("kind", to_js(&error.kind)),
            set("line", to_js(&error.line)),
            set("column", to_js(&error.column)),
            error.question.as_ref().map_or(Ok(true), |question| set("question", to_js(question))),
        ];
        results.into_iter().find_map(Result::err).unwrap_or(thrown)
    }
}
