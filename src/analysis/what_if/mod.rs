//! The solver as a designer's help: what one wall would change.
//! A site is where a wall can stand: a cell, or in a puzzle with thin walls a side, numbered as
//! in `grid::side`.

mod designed;
mod detours;
pub mod terrain;
pub mod wall_maze;

pub use designed::{Designed, FIXED};
pub use detours::Detours;

use crate::{
    error::Error,
    grid::{Direction, side},
    puzzles::{Edit, Puzzle, solve::best_cost},
};

fn has_thin_walls(puzzle: &Puzzle) -> bool {
    !puzzle.info().wall_bits.is_empty()
}

pub fn site_count(puzzle: &Puzzle) -> u32 {
    puzzle.size().count() as u32 * if has_thin_walls(puzzle) { 2 } else { 1 }
}

/// Across and down, in cells.
pub fn site_middle(puzzle: &Puzzle, site: u32) -> (f32, f32) {
    let (cell, across, down) = match has_thin_walls(puzzle).then(|| side(site)) {
        Some((cell, Direction::East)) => (cell, 1.0, 0.5),
        Some((cell, _)) => (cell, 0.5, 1.0),
        None => (site, 0.5, 0.5),
    };
    let cell = puzzle.size().cell(cell);
    (cell.column as f32 + across, cell.row as f32 + down)
}

fn has_wall(puzzle: &Puzzle, site: u32) -> bool {
    let info = puzzle.info();
    let cells = puzzle.rules().cells();
    if has_thin_walls(puzzle) {
        let (cell, direction) = side(site);
        cells[cell as usize] & info.wall_bits[direction as usize] != 0
    } else {
        cells[site as usize] == info.solid
    }
}

/// The puzzle with the wall at `site` added or removed, where that can be done.
pub fn toggled(puzzle: &Puzzle, site: u32) -> Option<Puzzle> {
    let info = puzzle.info();
    let present = !has_wall(puzzle, site);
    let edit = if has_thin_walls(puzzle) {
        let (cell, direction) = side(site);
        Edit::Walls { between: vec![(cell, puzzle.size().neighbour(cell, direction)?)], present }
    } else {
        let ground = info.grounds.iter().find(|ground| !present || ground.code == info.solid)?;
        Edit::Paint { cells: vec![site], ground: ground.name.into() }
    };
    puzzle.edited(&edit).ok().filter(|changed| changed != puzzle)
}

/// The best cost with each site toggled, from site `first` on: -1 for no route, or `FIXED`. Where that takes
/// a search for each, it stops once `is_late`.
pub fn what_if(puzzle: &Puzzle, first: u32, is_late: &dyn Fn() -> bool) -> Result<Vec<i32>, Error> {
    if let Some(table) = puzzle.designed().what_if() {
        return Ok(table.into_iter().skip(first as usize).collect());
    }
    let answer = |changed| Ok(best_cost(&changed)?.map_or(-1, |cost| cost as i32));
    let sites = (first..site_count(puzzle)).take_while(|&site| site == first || !is_late());
    sites.map(|site| toggled(puzzle, site).map_or(Ok(FIXED), answer)).collect()
}
