//! The rows of a grid, as they were read.

use super::Line;
use crate::error::{Error, counted};

/// Takes each row with its width. In a ragged grid, the row that differs from most is at fault.
pub fn common_width(rows: &[(Line<'_>, usize)]) -> Result<usize, Error> {
    if rows.iter().all(|row| row.1 == rows[0].1) {
        return Ok(rows[0].1);
    }
    let as_wide = |width: &usize| rows.iter().filter(|row| row.1 == *width).count();
    let usual = rows.iter().rev().map(|row| row.1).max_by_key(as_wide).unwrap_or(0);
    let (line, width) = rows.iter().find(|row| row.1 != usual).unwrap_or(&rows[0]);
    Err(line.error(format!("this row has {} where the other rows have {usual}", counted(*width, "cell"))))
}
