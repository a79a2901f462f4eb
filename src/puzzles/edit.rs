//! The changes that the page can ask for. Each gives a valid puzzle or a reason why not.

use crate::js::received;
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
