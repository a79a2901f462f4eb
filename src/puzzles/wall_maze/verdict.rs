//! Why a route is wrong.

use super::WallMaze;
use crate::{
    error::counted,
    grid::{Direction, STEPS},
};

pub fn route_fault(maze: &WallMaze, best: Option<u32>, answer: &str) -> Option<String> {
    if answer == "-1" {
        return best
            .map(|moves| format!("got -1, but there is a route of {}", counted(moves as usize, "move")));
    }
    if let Ok(length) = answer.parse::<u32>() {
        return Some(format!(
            "got {length}, but the judge wants the route itself, in the letters N, E, S and W"
        ));
    }
    if answer.is_empty() && best != Some(0) {
        return Some(
            best.map_or("got an empty line; there is no route, so the answer is -1".into(), |moves| {
                format!("got an empty line, but there is a route of {}", counted(moves as usize, "move"))
            }),
        );
    }
    let name =
        |cell| format!("column {}, row {}", maze.size.cell(cell).column + 1, maze.size.cell(cell).row + 1);
    let mut cell = maze.start;
    for (number, letter) in (1..).zip(answer.chars()) {
        let Some(step) = Direction::from_letter(letter) else {
            let hint = if "nesw".contains(letter) { "; the judge wants capitals" } else { "" };
            return Some(format!(
                "move {number} is \"{}\", not one of N, E, S, W{hint}",
                letter.escape_debug()
            ));
        };
        let Some(next) = maze.step(cell, step) else {
            let obstacle = if maze.size.neighbour(cell, step).is_some() { "wall" } else { "border" };
            let side = STEPS[step as usize].name;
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
