//! A search's options, read from any JavaScript value.

use super::Fallible;
use crate::{Error, Weight};
use js_sys::Reflect;
use std::str::FromStr;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String, catch)]
    fn text_of(value: &JsValue) -> Fallible<String>;
}

/// `None` where it is undefined or null, or `options` is no object.
fn field(options: &JsValue, name: &str) -> Fallible<Option<JsValue>> {
    let value = if options.is_object() { Reflect::get(options, &name.into())? } else { JsValue::NULL };
    Ok((!value.is_undefined() && !value.is_null()).then_some(value))
}

/// What is no number is NaN, which every option refuses.
pub fn number(options: &JsValue, name: &str) -> Fallible<Option<f64>> {
    Ok(field(options, name)?.map(|value| value.as_f64().unwrap_or(f64::NAN)))
}

/// An algorithm, an estimate or anything else that is given by its name.
pub fn named<T: FromStr<Err = Error>>(options: &JsValue, name: &str) -> Fallible<Option<T>> {
    Ok(field(options, name)?.as_ref().map(text_of).transpose()?.map(|name| name.parse()).transpose()?)
}

pub fn weight(options: &JsValue) -> Fallible<Option<Weight>> {
    Ok(number(options, "weight")?.map(Weight::try_from).transpose()?)
}
