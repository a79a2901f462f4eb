//! The npm package's shape of a Binary Land.

use super::{BinaryLand, INFO, checked_size};
use crate::{
    grid::Size,
    js::{Bytes, Cell, Fallible, Wired, from_js, to_js},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

#[derive(Serialize, Deserialize)]
struct Wire {
    kind: String,
    rows: u32,
    columns: u32,
    cells: Bytes,
    gurin: Cell,
    malon: Cell,
}

impl Wired for BinaryLand {
    fn to_wire(&self) -> Fallible<JsValue> {
        let Size { rows, columns } = self.size;
        let cell = |index: u32| self.size.cell(index).into();
        to_js(&Wire {
            kind: INFO.kind.into(),
            rows,
            columns,
            cells: Bytes::new(&self.cells),
            gurin: cell(self.starts[0]),
            malon: cell(self.starts[1]),
        })
    }

    fn from_wire(value: JsValue) -> Result<Self, String> {
        let wire: Wire = from_js(value)?;
        let size = checked_size(Size { rows: wire.rows, columns: wire.columns })?;
        let starts = [wire.gurin.index_in(size)?, wire.malon.index_in(size)?];
        Self::new(size, wire.cells.read("cells", size.count())?, starts)
    }
}
