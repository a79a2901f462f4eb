//! The npm package's shape of a Terrain.

use super::{INFO, Terrain, checked_size};
use crate::{
    grid::Size,
    wire::{Bytes, Cell, pieces_in},
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Wire {
    kind: String,
    rows: u32,
    columns: u32,
    costs: Bytes,
    start: Cell,
    goals: Vec<Cell>,
}

impl Wire {
    pub fn new(Terrain { size, costs, start, goals }: &Terrain) -> Self {
        Self {
            kind: INFO.kind.into(),
            rows: size.rows,
            columns: size.columns,
            costs: Bytes::new(costs),
            start: size.cell(*start).into(),
            goals: goals.iter().map(|&goal| size.cell(goal).into()).collect(),
        }
    }

    pub fn read(self) -> Result<Terrain, String> {
        let size = checked_size(Size { rows: self.rows, columns: self.columns })?;
        Terrain::new(
            size,
            self.costs.read("costs", size.count())?,
            &pieces_in(size, self.start, &self.goals)?,
        )
    }
}
