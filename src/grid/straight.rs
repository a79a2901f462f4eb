//! The straight line from every cell to the nearest of many goals, by Meijster's distance transform.

use super::Size;
use crate::{
    memory::Reserved,
    search::{Cost, CostTable},
};

/// Rounded down.
pub fn root(square: u32) -> Cost {
    f64::from(square).sqrt() as Cost
}

/// Per cell, the square of the distance.
pub fn squares(size: Size, goals: &[u32]) -> Reserved<CostTable> {
    let Size { rows, columns } = size;
    let mut table = CostTable::new(size.count())?;
    for &goal in goals {
        table.set(goal, 0);
    }
    // First the distance within each column, down and then up.
    let mut lower = |cell: u32, beside: u32| {
        if let Some(near) = table.get(beside) {
            table.set(cell, table.get(cell).unwrap_or(Cost::MAX).min(near + 1));
        }
    };
    (columns..rows * columns).for_each(|cell| lower(cell, cell - columns));
    (columns..rows * columns).rev().for_each(|cell| lower(cell - columns, cell));

    // Along a row, each column that has a goal gives a parabola: its column, its height, and where it becomes the lowest.
    let mut lowest: Vec<[i32; 3]> = Vec::new();
    for first in (0..rows).map(|row| row * columns) {
        for column in 0..columns as i32 {
            let Some(height) = table.get(first + column as u32).map(|rows| rows.pow(2) as i32) else {
                continue;
            };
            let mut from = 0;
            while let Some(&[other, other_height, other_from]) = lowest.last() {
                let crossing =
                    (column.pow(2) + height - other.pow(2) - other_height).div_euclid(2 * (column - other));
                if crossing >= other_from {
                    from = crossing + 1;
                    break;
                }
                lowest.pop();
            }
            if from < columns as i32 {
                lowest.push([column, height, from]);
            }
        }
        let mut end = columns as i32;
        while let Some([column, height, from]) = lowest.pop() {
            for at in from..end {
                table.set(first + at as u32, ((at - column).pow(2) + height) as Cost);
            }
            end = from;
        }
    }
    Ok(table)
}
