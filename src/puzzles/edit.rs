//! The changes that the page can ask for. Each gives a valid puzzle or a reason why not.

use crate::{error::Error, grid::Size, js::received};
use macro_rules_attribute::apply;

/// Cells are indices in reading order. What lies off the grid, or is not part of the puzzle, is ignored.
#[apply(received)]
#[derive(Clone, Debug)]
pub enum Edit {
    /// `ground` is a name in `Info::grounds`.
    Paint {
        cells: Vec<u32>,
        ground: String,
    },
    /// Thin walls, each between two neighbouring cells.
    Walls {
        between: Vec<(u32, u32)>,
        present: bool,
    },
    /// The pieces are the walkers' starts, and then the goals.
    Place {
        piece: u32,
        cell: u32,
    },
    Goal {
        cell: u32,
        present: bool,
    },
    Resize {
        rows: u32,
        columns: u32,
    },
    Clear {},
    /// Turning them on can change the kind of the puzzle.
    Diagonals(bool),
}

/// One walker's goals are kept ascending, and there is at least one.
fn in_order(mut goals: Vec<u32>) -> Vec<u32> {
    goals.sort_unstable();
    goals.dedup();
    goals
}

/// For pieces from outside the crate.
pub fn checked_ends(size: Size, pieces: &[u32]) -> Result<(u32, Vec<u32>), Error> {
    let (&start, goals) = pieces.split_first().ok_or("the maze needs a start")?;
    if pieces.iter().any(|&cell| cell as usize >= size.count()) {
        return Err("the start and the goals must lie in the maze".into());
    }
    if goals.is_empty() {
        return Err("the maze needs a goal".into());
    }
    Ok((start, in_order(goals.to_vec())))
}

/// Does an edit that moves the start, or moves, adds or removes a goal. `is_free` tells where a piece may go.
pub fn edit_ends(start: &mut u32, goals: &mut Vec<u32>, edit: &Edit, is_free: &dyn Fn(u32) -> bool) {
    let takes_goal = |cell: u32| is_free(cell) && !goals.contains(&cell);
    match *edit {
        Edit::Place { piece: 0, cell } if is_free(cell) => *start = cell,
        Edit::Place { piece, cell } if takes_goal(cell) && piece as usize <= goals.len() => {
            goals[piece as usize - 1] = cell;
        }
        Edit::Goal { cell, present: true } if takes_goal(cell) => goals.push(cell),
        Edit::Goal { cell, present: false } if goals.len() > 1 => goals.retain(|&goal| goal != cell),
        _ => {}
    }
    goals.sort_unstable();
}

/// A start or goal that is cut off moves inside.
pub fn resized_ends(old: Size, new: Size, start: u32, goals: &[u32]) -> (u32, Vec<u32>) {
    (old.nearest_in(new, start), in_order(goals.iter().map(|&goal| old.nearest_in(new, goal)).collect()))
}
