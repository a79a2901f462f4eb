//! Puzzles as text that reads back to the same puzzles.

use super::{Puzzle, binary_land, wall_maze};

/// The judge's format wherever every case fits it, and the drawn format otherwise.
pub fn write_file(puzzles: &[Puzzle]) -> String {
    let is_drawn = |puzzle: &Puzzle| matches!(puzzle, Puzzle::WallMaze(maze) if !wall_maze::fits_judge(maze));
    let drawn = puzzles.iter().any(is_drawn);
    let is_land = matches!(puzzles.first(), Some(Puzzle::BinaryLand(_)));
    let mut text = if is_land { format!("{}\n", puzzles.len()) } else { String::new() };
    for (index, puzzle) in puzzles.iter().enumerate() {
        if index > 0 && (is_land || drawn) {
            text.push('\n');
        }
        write_case(puzzle, drawn, &mut text);
    }
    if !is_land && !drawn {
        text.push_str("0 0\n");
    }
    text
}

/// One case without what frames a file. A Wall Maze that is not `drawn` must fit the judge's format.
pub fn write_case(puzzle: &Puzzle, drawn: bool, text: &mut String) {
    match puzzle {
        Puzzle::BinaryLand(land) => binary_land::write(land, text),
        Puzzle::WallMaze(maze) if drawn => wall_maze::write_drawn(maze, text),
        Puzzle::WallMaze(maze) => wall_maze::write_judge(maze, text),
    }
}
