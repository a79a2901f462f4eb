//! The cost of a way over open ground: the Manhattan and the octile distance.

use super::{Cell, DIAGONAL_PRICE, STRAIGHT_PRICE, Size};
use crate::search::Cost;

#[derive(Clone, Copy)]
pub struct Metric {
    straight: Cost,
    /// What a diagonal costs less than two straight moves.
    saving: Cost,
}

impl Metric {
    pub const MOVES: Self = Self { straight: 1, saving: 0 };
    pub const MANHATTAN: Self = Self { straight: STRAIGHT_PRICE, saving: 0 };
    pub const OCTILE: Self = Self { straight: STRAIGHT_PRICE, saving: 2 * STRAIGHT_PRICE - DIAGONAL_PRICE };

    #[inline(always)]
    pub fn across(self, [rows, columns]: [u32; 2]) -> Cost {
        self.straight * (rows + columns) - self.saving * rows.min(columns)
    }

    /// One sweep from the top left and one back find each cell's distance to the nearest goal.
    pub fn table(self, size: Size, goals: &[u32]) -> Vec<u16> {
        let [straight, diagonal] = [[0, 1], [1, 1]].map(|gaps| self.across(gaps) as u16);
        let mut table = vec![u16::MAX - diagonal; size.count()];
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

/// The rows and the columns between two cells.
#[inline(always)]
pub fn gaps(first: Cell, second: Cell) -> [u32; 2] {
    [first.row.abs_diff(second.row), first.column.abs_diff(second.column)]
}
