//! The boundary to JavaScript. Everything that can fail returns a `Result`: a panic poisons the instance.
//! It is built twice: small for the page, and fast for the npm package. Each build leaves out the other's exports.

// wasm-bindgen takes arguments by value.
#![allow(clippy::needless_pass_by_value)]

#[cfg(not(only_page))]
mod cost_map;
mod data;
mod options;
#[cfg(not(only_page))]
mod package;
#[cfg(not(only_package))]
mod page;
#[cfg(not(only_page))]
mod problem;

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
        let build = || {
            let thrown = Self::from(js_sys::Error::new(&error.to_string()));
            let fields = [
                ("kind", to_js(&error.kind)),
                ("line", to_js(&error.line)),
                ("column", to_js(&error.column)),
            ];
            let question = error.question.as_ref().map(|question| ("question", to_js(question)));
            for (name, value) in fields.into_iter().chain(question) {
                Reflect::set(&thrown, &name.into(), &value?)?;
            }
            Ok(thrown)
        };
        build().unwrap_or_else(|failure: Self| failure)
    }
}
