//! Which classic slip would give these answers.

use super::verdict::route_fault;
use crate::{
    puzzles::{
        Puzzle,
        binary_land::{MISTAKES, Mistake},
        wall_maze::{MISREADINGS, Misreading, shortest_route},
    },
    slip::Slip,
};

/// How many wrong answers are examined, and how many right ones.
const SAMPLE: usize = 60;

/// Each way to slip costs a search, so larger cases get no hint.
const MOST_STATES: usize = 300_000;

#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub puzzle: &'a Puzzle,
    pub text: &'a str,
    pub is_right: bool,
}

#[derive(Clone, Copy)]
enum Way {
    Land(Mistake),
    Maze(Misreading),
}

impl Way {
    fn slip(self) -> Slip {
        match self {
            Self::Land(mistake) => mistake.slip(),
            Self::Maze(misreading) => misreading.slip(),
        }
    }

    /// Whether a program that slips this way could print the answer, where that can be told.
    fn gives(self, Answer { puzzle, text, .. }: Answer<'_>) -> Option<bool> {
        match (self, puzzle) {
            _ if puzzle.state_count() > MOST_STATES => None,
            (Self::Land(mistake), Puzzle::BinaryLand(land)) => {
                text.parse().map_or(Some(false), |seconds| mistake.could_give(land, seconds))
            }
            (Self::Maze(misreading), Puzzle::WallMaze(maze)) => {
                let maze = misreading.maze(maze)?;
                Some(route_fault(&maze, shortest_route(&maze).0.map(|route| route.cost), text).is_none())
            }
            _ => None,
        }
    }
}

/// The slips that fit the whole output best, and those that fit each of the first wrong answers.
///
/// A slip fits the whole where it gives a wrong answer, and disagrees with the output in at most a quarter
/// as many cases as it explains. The slack is for programs that slip in a slightly different way.
pub fn explain(answers: &[Answer<'_>]) -> (Vec<Slip>, Vec<Vec<Slip>>) {
    let sample = |right: bool| answers.iter().filter(move |answer| answer.is_right == right).take(SAMPLE);
    let mut by_case = vec![Vec::new(); sample(false).count()];
    let mut fitting = Vec::new();
    for way in MISTAKES.into_iter().map(Way::Land).chain(MISREADINGS.map(Way::Maze)) {
        let (mut explained, mut disagreements) = (0, 0);
        for (&answer, slips) in sample(false).zip(&mut by_case) {
            match way.gives(answer) {
                Some(true) => {
                    explained += 1;
                    slips.extend((!slips.contains(&way.slip())).then(|| way.slip()));
                }
                Some(false) => disagreements += 1,
                None => {}
            }
        }
        let fits = |disagreements: usize| explained > 0 && disagreements * 4 <= explained;
        if fits(disagreements) {
            disagreements += sample(true).filter(|&&answer| way.gives(answer) == Some(false)).count();
            fitting.extend(fits(disagreements).then(|| (explained - disagreements, way.slip())));
        }
    }
    let best = fitting.iter().map(|fit| fit.0).max();
    let mut hints: Vec<Slip> = fitting.iter().filter(|fit| Some(fit.0) == best).map(|fit| fit.1).collect();
    hints.dedup();
    // A slip fits a case by chance where another explains the whole, or where it fits few of the cases.
    let (fitted, cases) = (by_case.concat(), by_case.len());
    let is_common = |slip: &Slip| fitted.iter().filter(|&each| each == slip).count() * 3 >= cases;
    for slips in &mut by_case {
        slips.retain(|slip| if hints.is_empty() { is_common(slip) } else { hints.contains(slip) });
    }
    (hints, by_case)
}
