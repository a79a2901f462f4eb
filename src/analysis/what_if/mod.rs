//! What if?: the best cost after each single change to a maze's walls.
//!
//! A site is where a wall can stand. The cells come first, as sites for a block. Where a puzzle has thin walls, the
//! sides follow them, numbered as in `grid::side`.

mod detours;
mod one_walker;

use crate::{
    error::Error,
    grid::{Direction, side},
    js::{Float64Array, sent},
    puzzles::{Edit, Puzzle, solve::best_cost},
    search::Cost,
};
use macro_rules_attribute::apply;

/// The sites whose wall changes the best cost, by their middles in cells. It is done when `next` is `total`.
#[apply(sent)]
#[derive(Default)]
pub struct WhatIf {
    pub xs: Float64Array,
    pub ys: Float64Array,
    /// -1 for no route.
    pub costs: Float64Array,
    pub next: u32,
    pub total: u32,
}

/// The best cost with a block added to a cell, or taken from it.
fn with_block_toggled(puzzle: &Puzzle, cell: u32, best: Option<Cost>) -> Result<Option<Cost>, Error> {
    let info = puzzle.info();
    let is_open = puzzle.rules().is_open(cell);
    let ground = info.grounds.iter().find(|ground| (ground.code == info.solid) == is_open);
    let ground = ground.map_or("", |ground| ground.name).into();
    match puzzle.edited(&Edit::Paint { cells: vec![cell], ground }) {
        Ok(changed) if changed != *puzzle => best_cost(&changed),
        // A piece is in the way, or the maze has as many open cells as it may.
        _ => Ok(best),
    }
}

/// From site `first` on. Where that takes a search for each site, it stops once `is_late`.
pub fn what_if(
    puzzle: &Puzzle,
    first: u32,
    best: Option<Cost>,
    is_late: &dyn Fn() -> bool,
) -> Result<WhatIf, Error> {
    let total = puzzle.size().count() as u32;
    let mut found = WhatIf { next: first, total, ..WhatIf::default() };
    let mut note = |site: u32, cost: Option<Cost>| {
        let (cell, across, down) = match site.checked_sub(total).map(side) {
            Some((cell, Direction::East)) => (cell, 1.0, 0.5),
            Some((cell, _)) => (cell, 0.5, 1.0),
            None => (site, 0.5, 0.5),
        };
        if cost != best {
            found.xs.push(f64::from(puzzle.size().cell(cell).column) + across);
            found.ys.push(f64::from(puzzle.size().cell(cell).row) + down);
            found.costs.push(cost.unwrap_or(-1.0));
        }
    };
    if puzzle.info().walkers.len() == 1 {
        one_walker::changes(puzzle, &mut note)?;
        found.next = total;
    }
    while found.next < total && (found.next == first || !is_late()) {
        note(found.next, with_block_toggled(puzzle, found.next, best)?);
        found.next += 1;
    }
    Ok(found)
}
