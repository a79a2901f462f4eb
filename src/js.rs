//! Values on their way to and from JavaScript.

use crate::{
    error::Error,
    grid::{self, Size},
};
use js_sys::{ArrayBuffer, Reflect, Uint8Array};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tsify::Tsify;
use wasm_bindgen::{JsCast, JsValue};

pub type Fallible<T> = Result<T, JsValue>;

/// A puzzle in the npm package's shape.
pub trait Wired: Sized {
    fn to_wire(&self) -> Fallible<JsValue>;
    fn from_wire(value: JsValue) -> Result<Self, String>;
}

/// An `Error` with `line` and `column`, which are null where there are none. Where a grid's legend is in doubt,
/// it also has `symbols`.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        for (name, place) in [("line", error.line), ("column", error.column)] {
            let _ = Reflect::set(&thrown, &name.into(), &place.map_or(Self::NULL, Self::from));
        }
        if !error.symbols.is_empty() {
            match to_js(&error.symbols).and_then(|symbols| Reflect::set(&thrown, &"symbols".into(), &symbols))
            {
                Ok(_) => {}
                Err(failure) => return failure,
            }
        }
        thrown.into()
    }
}

pub fn to_js(value: &impl Serialize) -> Fallible<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true))?)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, String> {
    serde_wasm_bindgen::from_value(value)
        .map_err(|error| JsValue::from(error).unchecked_into::<js_sys::Error>().message().into())
}

/// A cell as the npm package gives it, counted from 1.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Cell {
    row: u32,
    column: u32,
}

impl From<grid::Cell> for Cell {
    fn from(cell: grid::Cell) -> Self {
        Self { row: cell.row + 1, column: cell.column + 1 }
    }
}

impl Cell {
    pub fn index_in(self, size: Size) -> Result<u32, String> {
        let Self { row, column } = self;
        let inside = size.index(grid::Cell { row: row.wrapping_sub(1), column: column.wrapping_sub(1) });
        inside.ok_or_else(|| format!("row {row}, column {column} is outside the maze"))
    }
}

/// The cell of a start, and then those of the goals.
pub fn pieces_in(size: Size, start: Cell, goals: &[Cell]) -> Result<Vec<u32>, String> {
    [start].iter().chain(goals).map(|piece| piece.index_in(size)).collect()
}

/// A `Uint8Array`. serde's own reader of bytes would refuse one from another frame.
#[derive(Serialize, Deserialize)]
pub struct Bytes(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl Bytes {
    pub fn new(bytes: &[u8]) -> Self {
        Self(Uint8Array::from(bytes).into())
    }

    /// The length is checked first, so that no memory is reserved for a wrong one.
    pub fn read(self, field: &str, length: usize) -> Result<Vec<u8>, String> {
        let is_right =
            |name: &str| Reflect::get(&self.0, &name.into()).is_ok_and(|value| value == length as u32);
        if !(ArrayBuffer::is_view(&self.0) && is_right("byteLength") && is_right("length")) {
            return Err(format!("\"{field}\" must be a Uint8Array of {length}, one for each cell"));
        }
        Ok(self.0.unchecked_into::<Uint8Array>().to_vec())
    }
}
