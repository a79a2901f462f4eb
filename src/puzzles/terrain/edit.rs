//! Edits to a Terrain. Brushes skip the start and the goals.

use super::{FLOOR, INFO, Terrain};
use crate::{
    error::Error,
    grid::Size,
    puzzles::{
        Edit, PuzzleKind,
        ends::{edit_ends, resized_ends},
    },
};

pub fn edited(old: &Terrain, edit: &Edit) -> Result<Terrain, Error> {
    let mut terrain = old.clone();
    let is_bare = |cell: u32| (cell as usize) < old.costs.len() && !old.is_end(cell);
    match *edit {
        Edit::Resize { rows, columns } => terrain = resized(old, INFO.checked_size(Size { rows, columns })?),
        Edit::Paint { ref cells, ref ground } => {
            let Some(cost) = INFO.ground_code(ground) else { return Ok(terrain) };
            for &cell in cells.iter().filter(|&&cell| is_bare(cell)) {
                terrain.costs[cell as usize] = cost.into();
            }
        }
        Edit::Diagonals(has_diagonals) => terrain.has_diagonals = has_diagonals,
        Edit::Clear {} => terrain.costs.fill(FLOOR),
        _ => edit_ends(&mut terrain.start, &mut terrain.goals, edit, &|cell| old.is_open(cell)),
    }
    Ok(terrain)
}

/// Keeps the top left corner.
fn resized(old: &Terrain, size: Size) -> Terrain {
    let cost = |cell| old.size.index(size.cell(cell)).map_or(FLOOR, |kept| old.cost(kept));
    let (start, goals) = resized_ends(old.size, size, old.start, &old.goals);
    let mut terrain = Terrain { size, costs: size.cells().map(cost).collect(), start, goals, ..*old };
    for end in terrain.pieces() {
        terrain.costs[end as usize] = terrain.cost(end).max(FLOOR);
    }
    terrain
}
