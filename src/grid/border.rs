//! What the puzzles with one walker, one start and any number of goals have in common.

use super::{Direction, Size};

/// Per cell, the `Direction::bit` of each side that lies on the border.
pub fn border(size: Size) -> Vec<u8> {
    let columns = size.columns as usize;
    let mut walls = vec![0; size.count()];
    for row in walls.chunks_mut(columns) {
        row[0] |= Direction::West.bit();
        row[columns - 1] |= Direction::East.bit();
    }
    for column in 0..columns {
        walls[column] |= Direction::North.bit();
        walls[size.count() - columns + column] |= Direction::South.bit();
    }
    walls
}
