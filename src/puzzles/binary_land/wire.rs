//! The npm package's shape of a Binary Land.

use super::{BinaryLand, INFO, checked_size};
use crate::{
    grid::Size,
    wire::{Bytes, Cell},
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Wire {
    kind: String,
    rows: u32,
    columns: u32,
    cells: Bytes,
    gurin: Cell,
    malon: Cell,
}

impl Wire {
    pub fn new(land: &BinaryLand) -> Self {
        let Size { rows, columns } = land.size;
        let cell = |index: u32| land.size.cell(index).into();
        Self {
            kind: INFO.kind.into(),
            rows,
            columns,
            cells: Bytes::new(&land.cells),
            gurin: cell(land.starts[0]),
            malon: cell(land.starts[1]),
        }
    }

    pub fn read(self) -> Result<BinaryLand, String> {
        let size = checked_size(Size { rows: self.rows, columns: self.columns })?;
        let starts = [self.gurin.index_in(size)?, self.malon.index_in(size)?];
        BinaryLand::new(size, self.cells.read("cells", size.count())?, starts)
    }
}
