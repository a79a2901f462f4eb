//! What the npm package's `costMap` calls.

use super::Fallible;
use crate::{CostMap, grid::Size};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct PreparedMap(CostMap, Size);

#[wasm_bindgen]
impl PreparedMap {
    #[wasm_bindgen(constructor)]
    pub fn new(columns: usize, costs: Vec<f64>, has_diagonals: bool) -> Fallible<Self> {
        let size = CostMap::checked_size(costs.len() / columns, columns)?;
        Ok(Self(CostMap::of(size, costs, has_diagonals)?, size))
    }

    pub fn set(&mut self, cell: u32, cost: f64) -> Fallible<()> {
        Ok(self.0.set(self.1.cell(cell), cost)?)
    }

    /// The cost, or -1; the states expanded; and then each cell's row and column, from 1.
    pub fn route(&mut self, from: u32, to: u32) -> Fallible<Vec<f64>> {
        let route = self.0.route(self.1.cell(from), self.1.cell(to))?;
        let cells = route.cells.iter().flat_map(|cell| [cell.row + 1, cell.column + 1]);
        Ok([route.cost.unwrap_or(-1.0), route.expanded.into()]
            .into_iter()
            .chain(cells.map(f64::from))
            .collect())
    }
}
