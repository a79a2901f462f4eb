//! Reads a JavaScript object field by field. serde's readers would add a tenth to the page's size, most of
//! it to buffer tagged enums and to print floats in their errors.

use js_sys::{Array, ArrayBuffer, Reflect, Uint8Array};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsCast, JsValue};

pub struct Fields(JsValue);

impl<T: Tsify> From<Ts<T>> for Fields {
    fn from(object: Ts<T>) -> Self {
        Self(object.into())
    }
}

fn expected(name: &str, what: &str) -> String {
    format!("\"{name}\" must be {what}")
}

fn whole(value: &JsValue) -> Option<u32> {
    value
        .as_f64()
        .filter(|number| number.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(number))
        .map(|number| number as u32)
}

impl Fields {
    /// Undefined where it is missing, or this is no object.
    fn get(&self, name: &str) -> JsValue {
        Reflect::get(&self.0, &name.into()).unwrap_or(JsValue::UNDEFINED)
    }

    fn list(&self, name: &str) -> Result<Array, String> {
        self.get(name).dyn_into().map_err(|_| expected(name, "an array"))
    }

    pub fn object(&self, name: &str) -> Result<Self, String> {
        Some(self.get(name)).filter(JsValue::is_object).map(Self).ok_or_else(|| expected(name, "an object"))
    }

    pub fn objects(&self, name: &str) -> Result<impl Iterator<Item = Self>, String> {
        Ok(self.list(name)?.into_iter().map(Self))
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name).is_truthy()
    }

    pub fn text(&self, name: &str) -> Result<String, String> {
        self.get(name).as_string().ok_or_else(|| expected(name, "a string"))
    }

    pub fn number(&self, name: &str) -> Result<f64, String> {
        self.get(name).as_f64().ok_or_else(|| expected(name, "a number"))
    }

    pub fn whole(&self, name: &str) -> Result<u32, String> {
        whole(&self.get(name)).ok_or_else(|| expected(name, "a whole number"))
    }

    pub fn wholes(&self, name: &str) -> Result<Vec<u32>, String> {
        let numbers: Option<_> = self.list(name)?.iter().map(|item| whole(&item)).collect();
        numbers.ok_or_else(|| expected(name, "whole numbers"))
    }

    /// The length is checked first, so that no memory is reserved for a wrong one.
    pub fn bytes(&self, name: &str, length: usize) -> Result<Vec<u8>, String> {
        let field = Self(self.get(name));
        // `instanceof` would refuse an array from another frame.
        let is_typed = ArrayBuffer::is_view(&field.0) && field.whole("byteLength") == Ok(length as u32);
        if !is_typed || field.whole("length") != Ok(length as u32) {
            return Err(expected(name, &format!("a Uint8Array of {length}, one for each cell")));
        }
        Ok(field.0.unchecked_into::<Uint8Array>().to_vec())
    }
}
