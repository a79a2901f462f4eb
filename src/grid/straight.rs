//! The straight line from every cell to the nearest of many goals, by Meijster's distance transform.

use super::Size;
use crate::memory::{AllocResult, with_room};

/// Per cell, the square of the distance.
pub fn squares(size: Size, goals: &[u32]) -> AllocResult<Vec<u32>> {
    let Size { rows, columns } = size;
    let mut table = with_room(size.count())?;
    table.resize(size.count(), u32::MAX);
    for &goal in goals {
        table[goal as usize] = 0;
    }
    // First the distance within each column, down and then up.
    let mut lower = |cell: u32, beside: u32| {
        table[cell as usize] = table[cell as usize].min(table[beside as usize].saturating_add(1));
    };
    (columns..rows * columns).for_each(|cell| lower(cell, cell - columns));
    (columns..rows * columns).rev().for_each(|cell| lower(cell - columns, cell));

    // Along a row, each column that has a goal gives a parabola: its column, its height, and where it becomes the lowest.
    let mut lowest: Vec<[i32; 3]> = Vec::new();
    for first in (0..rows).map(|row| row * columns) {
        for column in 0..columns as i32 {
            let Some(height) = table[first as usize + column as usize].checked_pow(2).map(u32::cast_signed)
            else {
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
                table[first as usize + at as usize] = ((at - column).pow(2) + height) as u32;
            }
            end = from;
        }
    }
    Ok(table)
}
