//! Edits to a Terrain. Brushes skip the start and the goals, and those level the ground that they are put on.

use super::{BLOCK, FLOOR, INFO, Terrain, checked_size};
use crate::{
    error::Error,
    grid::Size,
    puzzles::{
        Edit,
        ends::{edit_ends, resized_ends},
    },
};

pub fn edited(old: &Terrain, edit: &Edit) -> Result<Terrain, Error> {
    let mut terrain = old.clone();
    let is_bare = |cell: u32| (cell as usize) < old.costs.len() && !old.is_end(cell);
    match *edit {
        Edit::Resize { rows, columns } => terrain = resized(old, checked_size(Size { rows, columns })?),
        Edit::Paint { ref cells, ref ground } => {
            let Some(cost) = INFO.ground_code(ground) else { return Ok(terrain) };
            for &cell in cells.iter().filter(|&&cell| is_bare(cell)) {
                terrain.costs[cell as usize] = cost;
            }
        }
        Edit::Diagonals(has_diagonals) => terrain.has_diagonals = has_diagonals,
        Edit::Clear {} => {
            terrain.costs.fill(FLOOR);
            return Ok(terrain);
        }
        _ => edit_ends(&mut terrain.start, &mut terrain.goals, edit, &|cell| {
            is_bare(cell) && old.cost(cell) != BLOCK
        }),
    }
    let places = |terrain: &Terrain| (terrain.goals.len(), terrain.size.cell(terrain.goals[0]));
    terrain.level_ends(if places(&terrain) == places(old) { old.goal_cost() } else { FLOOR });
    Ok(terrain)
}

/// Keeps the top left corner.
fn resized(old: &Terrain, size: Size) -> Terrain {
    let cost = |cell| old.size.index(size.cell(cell)).map_or(FLOOR, |kept| old.cost(kept));
    let (start, mut goals) = resized_ends(old.size, size, old.start, &old.goals);
    goals.retain(|&goal| goal != start);
    if goals.is_empty() {
        goals.push(if start == 0 { size.count() as u32 - 1 } else { 0 });
    }
    Terrain { size, costs: size.cells().map(cost).collect(), start, goals, ..*old }
}
