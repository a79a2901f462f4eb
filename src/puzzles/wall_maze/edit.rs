//! Edits to a Wall Maze. Blocks skip the start and the goals.

use super::{BLOCK, WallMaze, checked_size};
use crate::{
    error::Error,
    grid::{Direction, Size},
    puzzles::{
        Edit, PuzzleKind,
        ends::{edit_ends, resized_ends},
    },
};

pub fn edited(old: &WallMaze, edit: &Edit) -> Result<WallMaze, Error> {
    let mut maze = old.clone();
    let exists = |cell: u32| (cell as usize) < old.walls.len();
    let is_piece = |cell: u32| cell == old.start || old.is_goal(cell);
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
            for &cell in cells.iter().filter(|&&cell| exists(cell) && !old.is_open(cell)) {
                for side in Direction::ALL {
                    // A neighbouring block keeps its wall, or it would stop being one.
                    let opens = old
                        .size
                        .neighbour(cell, side)
                        .is_some_and(|next| old.is_open(next) || cells.contains(&next));
                    maze.set_wall(cell, side, !opens);
                }
            }
        }
        Edit::Clear {} => maze.walls = WallMaze::open(old.size).walls,
        _ => edit_ends(&mut maze.start, &mut maze.goals, edit, &|cell| old.is_open(cell)),
    }
    Ok(maze)
}

/// Keeps the top left corner. A start or goal that is cut off moves inside.
fn resized(old: &WallMaze, size: Size) -> Result<WallMaze, Error> {
    let mut maze = WallMaze::open(checked_size(size)?);
    let old_border = old.size.border();
    for cell in size.cells() {
        let Some(kept) = old.size.index(size.cell(cell)).map(|kept| kept as usize) else { continue };
        maze.walls[cell as usize] |= old.walls[kept] & !old_border[kept];
        // A block on the old border stays a block.
        if old.walls[kept] == BLOCK && old.walls.len() > 1 {
            maze.set_block(cell);
        }
    }
    (maze.start, maze.goals) = resized_ends(old.size, size, old.start, &old.goals);
    Ok(maze)
}
