//! The heuristics of one walker, each to the nearest goal.

use super::{Cell, DIAGONAL_PRICE, STRAIGHT_PRICE, Size, straight};
use crate::{
    memory::AllocResult,
    search::{Cost, Distances, Estimate},
};

pub const DIAGONAL_ESTIMATES: &[Estimate] = {
    use Estimate::{Manhattan, None, Octile, Patchy, Perfect, Straight};
    &[Octile, Manhattan, Straight, None, Perfect, Patchy]
};

/// All but the octile one.
pub const ESTIMATES: &[Estimate] = DIAGONAL_ESTIMATES.split_at(1).1;

/// With more goals than this, a distance comes from a table.
const FEW_GOALS: usize = 8;

/// A table of distances counts in these parts of a cost, of which a diagonal has a whole number.
const PARTS: Cost = 65536.0;

pub struct Heuristic {
    estimate: Estimate,
    /// What it takes an open cell to cost.
    scale: Cost,
    /// What a straight move costs, and what a diagonal costs less than two of them.
    straight: Cost,
    saving: Cost,
    goals: Vec<Cell>,
    /// Per cell, where there are many goals: the distance in `PARTS`, or the square of the straight line.
    table: Vec<u32>,
    costs_left: Option<Distances>,
}

/// The rows and the columns between two cells.
#[inline(always)]
fn gaps(first: Cell, second: Cell) -> [u32; 2] {
    [first.row.abs_diff(second.row), first.column.abs_diff(second.column)]
}

fn square([rows, columns]: [u32; 2]) -> u32 {
    rows.pow(2) + columns.pow(2)
}

impl Heuristic {
    pub fn new(
        estimate: Estimate,
        size: Size,
        goals: &[u32],
        has_diagonals: bool,
        costs_left: Option<Distances>,
    ) -> AllocResult<Self> {
        let mut heuristic = Self {
            estimate,
            scale: 1.0,
            straight: if has_diagonals { STRAIGHT_PRICE } else { 1.0 },
            saving: if estimate == Estimate::Octile { 2.0 * STRAIGHT_PRICE - DIAGONAL_PRICE } else { 0.0 },
            goals: goals.iter().map(|&goal| size.cell(goal)).collect(),
            table: Vec::new(),
            costs_left,
        };
        heuristic.table = match estimate {
            _ if goals.len() <= FEW_GOALS => Vec::new(),
            Estimate::Manhattan | Estimate::Octile => heuristic.distances(size, goals),
            Estimate::Straight => straight::squares(size, goals)?,
            _ => Vec::new(),
        };
        Ok(heuristic)
    }

    pub fn price_diagonals(&mut self, size: Size, goals: &[u32], price: Cost) {
        if self.estimate == Estimate::Octile {
            self.saving = 2.0 * STRAIGHT_PRICE - price;
            self.table = if self.table.is_empty() { Vec::new() } else { self.distances(size, goals) };
        }
    }

    /// For a heuristic with one goal, and so with no table.
    pub fn aim(&mut self, goal: Cell, scale: Cost) {
        self.goals[0] = goal;
        self.scale = scale;
    }

    #[inline(always)]
    pub fn at(&self, size: Size, cell: u32) -> Option<Cost> {
        if self.goals.len() == 1 && matches!(self.estimate, Estimate::Manhattan | Estimate::Octile) {
            return Some(self.over(gaps(size.cell(cell), self.goals[0])));
        }
        self.any_at(size, cell)
    }

    /// The Manhattan or the octile estimate, over so many rows and columns.
    #[inline(always)]
    pub fn over(&self, gaps: [u32; 2]) -> Cost {
        self.scale * self.across(gaps)
    }

    #[inline(never)]
    fn any_at(&self, size: Size, cell: u32) -> Option<Cost> {
        let Cell { row, column } = size.cell(cell);
        let tabled = self.table.get(cell as usize).copied();
        match self.estimate {
            Estimate::Manhattan | Estimate::Octile => Some(
                tabled.map_or_else(|| self.across(self.parts(size, cell)), |parts| Cost::from(parts) / PARTS),
            ),
            Estimate::Straight => {
                let square = tabled.unwrap_or_else(|| square(self.parts(size, cell)));
                Some((Cost::from(square) * self.straight * self.straight).sqrt().floor())
            }
            Estimate::Patchy if !(row + 2 * column).is_multiple_of(5) => Some(0.0),
            _ => self.costs_left.as_ref().map_or(Some(0.0), |costs| costs.get(cell)),
        }
    }

    /// The rows and the columns to the nearest goal.
    pub fn parts(&self, size: Size, cell: u32) -> [u32; 2] {
        let all = self.goals.iter().map(|&goal| gaps(size.cell(cell), goal));
        let far =
            |gaps| if self.estimate == Estimate::Straight { square(gaps).into() } else { self.across(gaps) };
        all.min_by_key(|&gaps| far(gaps).to_bits()).unwrap_or_default()
    }

    /// The cost of a way over open ground.
    #[inline(always)]
    fn across(&self, [rows, columns]: [u32; 2]) -> Cost {
        self.straight * Cost::from(rows + columns) - self.saving * Cost::from(rows.min(columns))
    }

    /// One sweep from the top left and one back find each cell's distance to the nearest goal.
    fn distances(&self, size: Size, goals: &[u32]) -> Vec<u32> {
        let [straight, diagonal] = [[0, 1], [1, 1]].map(|gaps| (self.across(gaps) * PARTS) as u32);
        let mut table = vec![u32::MAX - diagonal; size.count()];
        for &goal in goals {
            table[goal as usize] = 0;
        }
        let columns = size.columns as usize;
        for _ in 0..2 {
            for row in (0..table.len()).step_by(columns) {
                for cell in row..row + columns {
                    let left = cell.max(row + 1) - 1;
                    let mut least = table[cell].min(table[left] + straight);
                    if row > 0 {
                        let right = (cell + 1).min(row + columns - 1);
                        let corner = table[left - columns].min(table[right - columns]);
                        least = least.min(table[cell - columns] + straight).min(corner + diagonal);
                    }
                    table[cell] = least;
                }
            }
            table.reverse();
        }
        table
    }
}
