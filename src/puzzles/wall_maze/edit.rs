//! Edits to a Wall Maze. Blocks skip the start and the goals.

use super::{BLOCK, WallMaze, checked_size};
use crate::{
    error::Error,
    grid::{Direction, Size},
    puzzles::{
        Edit,
        ends::{edit_ends, resized_ends},
    },
};

pub fn edited(old: &WallMaze, edit: &Edit) -> Result<WallMaze, Error> {
    let mut maze = old.clone();
    let exists = |cell: u32| (cell as usize) < old.walls.len();
    let is_piece = |cell: u32| cell == old.start || old.is_goal(cell);
    let is_block = |cell: u32| old.walls[cell as usize] == BLOCK && !is_piece(cell);
    let is_free = |cell: u32| exists(cell) && !is_block(cell);
    match *edit {
        Edit::Resize { rows, columns } => return resized(old, Size { rows, columns }),
        Edit::Walls { ref between, present } => {
            for &(cell, neighbour) in between {
                if let Some(side) = old.size.direction_between(cell, neighbour) {
                    maze.set_wall(cell, side, present);
                }
            }
        }
        Edit::Paint { ref cells, ref ground } if ground == "block" => {
            for &cell in cells.iter().filter(|&&cell| exists(cell) && !is_piece(cell)) {
                maze.set_block(cell);
            }
        }
        Edit::Paint { ref cells, ref ground } if ground == "floor" => {
            for &cell in cells.iter().filter(|&&cell| exists(cell) && is_block(cell)) {
                for side in Direction::ALL {
                    // A neighbouring block keeps its wall, or it would stop being one.
                    let opens = old
                        .size
                        .neighbour(cell, side)
                        .is_some_and(|next| !is_block(next) || cells.contains(&next));
                    maze.set_wall(cell, side, !opens);
                }
            }
        }
        Edit::Clear {} => maze.walls = WallMaze::open(old.size).walls,
        _ => edit_ends(&mut maze.start, &mut maze.goals, edit, &is_free),
    }
    Ok(maze)
}

/// Keeps the top left corner. A start or goal that is cut off moves inside.
fn resized(old: &WallMaze, size: Size) -> Result<WallMaze, Error> {
    let mut maze = WallMaze::open(checked_size(size)?);
    let rows = size.rows.min(old.size.rows);
    let columns = size.columns.min(old.size.columns);
    for row in 0..rows {
        for column in 0..columns {
            let old_border = (u8::from(column + 1 == old.size.columns) * Direction::East.bit())
                | (u8::from(row + 1 == old.size.rows) * Direction::South.bit());
            let walls = old.walls[(row * old.size.columns + column) as usize];
            maze.walls[(row * size.columns + column) as usize] |= walls & !old_border;
        }
    }
    // A block on the old border stays a block.
    let on_border =
        (0..rows).map(|row| (row, columns - 1)).chain((0..columns).map(|column| (rows - 1, column)));
    for (row, column) in on_border {
        if old.walls.len() > 1 && old.walls[(row * old.size.columns + column) as usize] == BLOCK {
            maze.set_block(row * size.columns + column);
        }
    }
    (maze.start, maze.goals) = resized_ends(old.size, size, old.start, &old.goals);
    Ok(maze)
}
