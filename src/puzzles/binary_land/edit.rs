//! Edits to a Binary Land. Walls skip the penguins and the heart.

use super::{BinaryLand, FLOOR, HEART, INFO, WALL, checked_size};
use crate::{
    error::Error,
    grid::Size,
    puzzles::{Edit, PuzzleKind},
};

pub fn edited(land: &BinaryLand, edit: &Edit) -> Result<BinaryLand, Error> {
    let BinaryLand { size, mut cells, mut starts } = land.clone();
    match *edit {
        Edit::Resize { rows, columns } => return resized(land, Size { rows, columns }),
        Edit::Paint { cells: ref stroke, ref ground } => {
            // The heart is a piece, which is moved and never painted.
            let Some(letter) = INFO.ground_code(ground).filter(|&letter| letter != HEART) else {
                return Ok(land.clone());
            };
            for cell in stroke.iter().filter(|cell| letter != WALL || !starts.contains(cell)) {
                if let Some(old) = cells.get_mut(*cell as usize).filter(|old| **old != HEART) {
                    *old = letter;
                }
            }
        }
        Edit::Place { piece: penguin @ 0..2, cell } if land.is_open(cell) => starts[penguin as usize] = cell,
        // The heart is floor, and dragging it across webs must not sweep them away.
        Edit::Place { piece: 2, cell } if cells.get(cell as usize) == Some(&FLOOR) => {
            cells.swap(land.heart() as usize, cell as usize);
        }
        Edit::Clear {} => cells.iter_mut().filter(|cell| **cell != HEART).for_each(|cell| *cell = FLOOR),
        _ => {}
    }
    BinaryLand::new(size, cells, starts)
}

/// Keeps the top left corner. A piece that is cut off moves inside, and clears a wall in its way.
fn resized(land: &BinaryLand, size: Size) -> Result<BinaryLand, Error> {
    let kept = |cell| land.size.index(size.cell(cell)).map_or(FLOOR, |old| land.cells[old as usize]);
    let mut cells: Vec<u8> = checked_size(size)?.cells().map(kept).collect();
    let starts = land.starts.map(|start| land.size.nearest_in(size, start));
    for start in starts.map(|start| start as usize) {
        cells[start] = if cells[start] == WALL { FLOOR } else { cells[start] };
    }
    cells[land.size.nearest_in(size, land.heart()) as usize] = HEART;
    BinaryLand::new(size, cells, starts)
}
