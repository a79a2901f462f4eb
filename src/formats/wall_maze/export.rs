//! The formats of other programs in which a maze can be written.

use crate::{
    formats::Export,
    puzzles::{PuzzleKind, wall_maze::WallMaze},
};

const GRID: Export = Export {
    name: "Character grid",
    about: "With # for a block, S for the start and G for a goal.",
    ending: ".grid.txt",
};

pub fn exports(maze: &WallMaze) -> Vec<&'static Export> {
    let ground: Vec<bool> = maze.size.cells().map(|cell| maze.is_open(cell)).collect();
    // A grid is known by two rows with blocks, and a cell has room for one mark.
    let is_grid = ground.chunks(maze.size.columns as usize).filter(|row| row.contains(&false)).count() > 1
        && !maze.is_goal(maze.start)
        && !maze.has_thin_walls();
    is_grid.then_some(&GRID).into_iter().collect()
}

pub fn export(maze: &WallMaze) -> String {
    let mut text = String::new();
    for cell in maze.size.cells() {
        text.push(match cell {
            _ if cell == maze.start => 'S',
            _ if maze.is_goal(cell) => 'G',
            _ if maze.is_open(cell) => '.',
            _ => '#',
        });
        text.extend((cell + 1).is_multiple_of(maze.size.columns).then_some('\n'));
    }
    text
}
