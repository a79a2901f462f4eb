//! A map that is prepared once, and answers many queries.

use super::{Cell, Cells, Route, Size, is_diagonal, jumps::Jumps};
use crate::{error::Error, search::Algorithm};
use std::{collections::BTreeMap, f64::consts::SQRT_2};

const LONGEST_SIDE: u32 = 2048;

/// A grid of costs for many queries. A query takes time for the cells that it visits, and not for the map.
///
/// ```
/// use mazescope::{Cell, CostMap};
///
/// let mut map = CostMap::new(&[[1.0, 1.0, 2.5], [1.0, 0.0, 1.0]], true)?;
/// let (from, to) = (Cell { row: 0, column: 0 }, Cell { row: 1, column: 2 });
/// assert_eq!(map.route(from, to)?.cost, Some(4.5));
/// map.set(Cell { row: 1, column: 1 }, 1.0)?;
/// assert_eq!(map.route(from, to)?.cells.len(), 3);
/// # Ok::<(), mazescope::Error>(())
/// ```
pub struct CostMap {
    jumps: Jumps<f64>,
    /// How many open cells have each cost, by its bits, whose order is that of the costs.
    counts: BTreeMap<u64, u32>,
}

/// What [`CostMap::route`] found.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MapRoute {
    /// In the map's own unit. There is none without a route, or with an end on a block.
    pub cost: Option<f64>,
    /// The start first. Empty without a route.
    pub cells: Vec<Cell>,
    /// The states taken from the frontier.
    pub expanded: u32,
}

fn checked(cost: f64) -> Result<f64, Error> {
    // Millions of the dearest cells must still add up.
    if (0.0..=1e290).contains(&cost) {
        Ok(cost.abs())
    } else {
        Err(format!("a cell cannot cost {cost}: a cost is a number above 0, or 0 for a block").into())
    }
}

impl CostMap {
    /// Each number is what entering its cell costs, and 0 is a block. A diagonal move costs √2 times the cell, and
    /// cuts no corner.
    ///
    /// # Errors
    /// Where the rows differ in length, a side passes 2,048 cells, or a cost is negative or no number.
    pub fn new(rows: &[impl AsRef<[f64]>], has_diagonals: bool) -> Result<Self, Error> {
        let columns = rows.first().map_or(0, |row| row.as_ref().len());
        let size = Self::checked_size(rows.len(), columns)?;
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != columns) {
            return Err(format!("row {} is not {columns} cells long, as the first is", row + 1).into());
        }
        Self::of(size, rows.iter().flat_map(AsRef::as_ref).copied().collect(), has_diagonals)
    }

    pub(crate) fn checked_size(rows: usize, columns: usize) -> Result<Size, Error> {
        let [rows, columns] = [rows, columns].map(|side| u32::try_from(side).unwrap_or(u32::MAX));
        Size { rows, columns }.within(LONGEST_SIDE, "a map")
    }

    pub(crate) fn of(size: Size, costs: Vec<f64>, has_diagonals: bool) -> Result<Self, Error> {
        let mut counts = BTreeMap::new();
        for run in costs.chunk_by(|first, second| first == second).filter(|run| run[0] != 0.0) {
            *counts.entry(checked(run[0])?.to_bits()).or_default() += run.len() as u32;
        }
        let cells = Cells::with_costs(size, costs, [1.0; 2], &[0, 0], has_diagonals)?;
        Ok(Self { jumps: Jumps::new(cells), counts })
    }

    fn index(&self, cell: Cell) -> Result<u32, Error> {
        let size @ Size { rows, columns } = self.jumps.cells.size;
        size.index(cell)
            .ok_or_else(|| format!("this cell is off the map, which has {rows} rows of {columns}").into())
    }

    /// Changes what one cell costs.
    ///
    /// # Errors
    /// Where the cell is off the map, or the cost is negative or no number.
    pub fn set(&mut self, cell: Cell, cost: f64) -> Result<(), Error> {
        let (index, cost) = (self.index(cell)?, checked(cost)?);
        let old = self.jumps.cells.costs[index as usize].to_bits();
        if let Some(count @ 2..) = self.counts.remove(&old) {
            self.counts.insert(old, count - 1);
        }
        if cost > 0.0 {
            *self.counts.entry(cost.to_bits()).or_default() += 1;
        }
        self.jumps.set(index, cost);
        Ok(())
    }

    pub(crate) fn search(&mut self, [start, goal]: [u32; 2]) -> Result<(Option<Route>, u32), Error> {
        if [start, goal].iter().any(|&end| self.jumps.cells.costs[end as usize] == 0.0) {
            return Ok((None, 0));
        }
        let known = [self.counts.first_key_value(), self.counts.last_key_value()];
        self.jumps.cells.cost_range = known.map(|entry| entry.map_or(1.0, |entry| f64::from_bits(*entry.0)));
        self.jumps.aim(start, goal);
        let is_level = self.counts.len() == 1 && self.jumps.cells.has_diagonals;
        let cells = &self.jumps.cells;
        if is_level { cells.route_by(&self.jumps, Algorithm::Jps) } else { cells.fastest_route() }
    }

    /// A cheapest route: by jump point search where all open cells cost the same and there are diagonals, else by A*.
    ///
    /// # Errors
    /// Where an end is off the map, or the memory runs out.
    pub fn route(&mut self, from: Cell, to: Cell) -> Result<MapRoute, Error> {
        let [start, goal] = [self.index(from)?, self.index(to)?];
        let (found, expanded) = self.search([start, goal])?;
        let cells = &self.jumps.cells;
        let Some(Route { moves, .. }) = found else {
            return Ok(MapRoute { expanded, ..MapRoute::default() });
        };

        let mut route = MapRoute { cost: None, cells: vec![from], expanded };
        // The straight and the diagonal parts are summed apart, so that √2 comes in once.
        let mut parts = [0.0; 2];
        let mut cell = start;
        for action in moves {
            cell = cells.beyond(cell, action);
            parts[usize::from(is_diagonal(action))] += cells.costs[cell as usize];
            route.cells.push(cells.size.cell(cell));
        }
        route.cost = Some(parts[0] + SQRT_2 * parts[1]);
        Ok(route)
    }
}
