//! Why one answer is wrong.

use crate::{
    error::counted,
    grid::Move,
    puzzles::{Puzzle, wall_maze::WallMaze},
    text::excerpt,
};

/// `None` where the answer is right.
pub fn fault(puzzle: &Puzzle, best: Option<u32>, answer: &str) -> Option<String> {
    match puzzle {
        Puzzle::BinaryLand(_) => seconds_fault(best, answer),
        Puzzle::WallMaze(maze) => route_fault(maze, best, answer),
    }
}

fn seconds_fault(best: Option<u32>, answer: &str) -> Option<String> {
    let Ok(given) = answer.parse::<i64>() else {
        return Some(format!("\"{}\" is not a whole number", excerpt(answer)));
    };
    match best.map(i64::from) {
        None if given == -1 => None,
        None => Some(format!("got {given}, but there is no route, so the answer is -1")),
        Some(best) if given == best => None,
        Some(best) if given == -1 => Some(format!("got -1, but there is a route of {best} s")),
        Some(best) if given > best => {
            Some(format!("got {given}, which is {} s more than the best, {best}", given - best))
        }
        Some(best) => Some(format!("got {given}, but no route is faster than {best} s")),
    }
}

pub fn route_fault(maze: &WallMaze, best: Option<u32>, answer: &str) -> Option<String> {
    if answer == "-1" {
        return best
            .map(|moves| format!("got -1, but there is a route of {}", counted(moves as usize, "move")));
    }
    let name =
        |cell| format!("column {}, row {}", maze.size.cell(cell).column + 1, maze.size.cell(cell).row + 1);
    let mut cell = maze.start;
    for (number, letter) in (1..).zip(answer.chars()) {
        let Some(step) = Move::from_letter(letter).filter(|&step| step != Move::Rescue) else {
            let hint = if "nesw".contains(letter) { "; the judge wants capitals" } else { "" };
            return Some(format!(
                "move {number} is \"{}\", not one of N, E, S, W{hint}",
                letter.escape_debug()
            ));
        };
        let Some(next) = maze.step(cell, step) else {
            let obstacle = if maze.size.neighbour(cell, step).is_some() { "wall" } else { "border" };
            let side = ["east", "south", "west", "north"][step as usize];
            return Some(format!("move {number} ({letter}) hits the {obstacle} {side} of {}", name(cell)));
        };
        cell = next;
    }
    match best.map(|moves| moves as usize) {
        None => Some(format!("ends at {}; there is no route, so the answer is -1", name(cell))),
        Some(_) if !maze.is_goal(cell) => Some(match maze.goals[..] {
            [goal] => format!("ends at {} instead of the goal at {}", name(cell), name(goal)),
            _ => format!("ends at {}, which is no goal", name(cell)),
        }),
        Some(best) if answer.len() > best => {
            let surplus = counted(answer.len() - best, "move");
            Some(format!("{surplus} too long: it takes {}, and the shortest route {best}", answer.len()))
        }
        Some(_) => None,
    }
}
