//! Why a route is wrong.

use super::{WallMaze, slips::all_mistakes};
use crate::{
    error::counted,
    grid::{Direction, STEPS},
    puzzles::{Answers, slip::Slip},
    search::Cost,
};

impl Answers for WallMaze {
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String> {
        let best = best.map(|moves| moves as usize);
        let missed =
            |got| best.map(|moves| format!("got {got}, but there is a route of {}", counted(moves, "move")));
        if answer == "-1" {
            return missed("-1");
        } else if answer.is_empty() && best != Some(0) {
            let unsolvable = "got an empty line; there is no route, so the answer is -1";
            return missed("an empty line").or_else(|| Some(unsolvable.into()));
        } else if let Ok(length) = answer.parse::<u32>() {
            return Some(format!(
                "got {length}, but the judge wants the route itself, in the letters N, E, S and W"
            ));
        }
        let name = |cell| {
            format!("column {}, row {}", self.size.cell(cell).column + 1, self.size.cell(cell).row + 1)
        };
        let mut cell = self.start;
        for (number, letter) in (1..).zip(answer.chars()) {
            let Some(step) = Direction::from_letter(letter) else {
                let hint = if "nesw".contains(letter) { "; the judge wants capitals" } else { "" };
                let letter = letter.escape_debug();
                return Some(format!("move {number} is \"{letter}\", not one of N, E, S, W{hint}"));
            };
            let Some(next) = self.step(cell, step) else {
                let obstacle = if self.size.neighbour(cell, step).is_some() { "wall" } else { "border" };
                let side = STEPS[step as usize].name;
                return Some(format!(
                    "move {number} ({letter}) hits the {obstacle} {side} of {}",
                    name(cell)
                ));
            };
            cell = next;
        }
        match best {
            None => Some(format!("ends at {}; there is no route, so the answer is -1", name(cell))),
            Some(_) if !self.is_goal(cell) => Some(match self.goals[..] {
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

    fn is_judges(&self) -> bool {
        self.is_judges
    }

    fn mistakes(&self) -> Vec<Slip> {
        all_mistakes().iter().map(|mistake| mistake.slip()).collect()
    }

    fn could_give(&self, mistake: usize, answer: &str, kept: &mut Vec<u32>) -> Option<bool> {
        all_mistakes()[mistake].could_give(self, answer, kept)
    }
}
