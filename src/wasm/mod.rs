//! The boundary to JavaScript. Everything that can fail returns a `Result`: a panic poisons the instance.
//! It is built twice: small for the page, and fast for the npm package. Each build leaves out the other's exports.

// wasm-bindgen takes arguments by value.
#![allow(clippy::needless_pass_by_value)]

#[cfg(not(only_package))]
mod data;
#[cfg(not(only_package))]
mod deadline;
#[cfg(not(only_package))]
mod diagnosing;
#[cfg(not(only_package))]
mod files;
#[cfg(not(only_package))]
mod handle;
mod input;
mod options;
#[cfg(not(only_page))]
mod package;
#[cfg(not(only_package))]
mod strategy;
#[cfg(not(only_package))]
mod watching;

use crate::{
    error::Error,
    js::{Fallible, from_js, to_js},
};
use serde::{Serialize, de::DeserializeOwned};
use tsify::{Ts, Tsify};

fn send<T: Tsify + Serialize>(value: &T) -> Fallible<Ts<T>> {
    Ok(Ts::new_unchecked(to_js(value)?))
}

fn receive<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, Error> {
    Ok(from_js(value.into())?)
}
