//! Which classic slip would give these answers.

use crate::{
    puzzles::{Kind, Puzzle},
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

/// One of a puzzle's ways to slip.
struct Mistake {
    kind: Kind,
    index: usize,
    slip: Slip,
}

impl Mistake {
    /// Whether a program that slips this way could print the answer, where that can be told.
    fn gives(&self, Answer { puzzle, text, .. }: Answer<'_>) -> Option<bool> {
        let applies = puzzle.kind() == self.kind && puzzle.state_count() <= MOST_STATES;
        applies.then(|| puzzle.rules().could_give(self.index, text))?
    }
}

/// The mistakes of each kind of puzzle that was answered.
fn mistakes(answers: &[Answer<'_>]) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for &kind in Kind::ALL {
        if let Some(answer) = answers.iter().find(|answer| answer.puzzle.kind() == kind) {
            let slips = answer.puzzle.rules().mistakes().into_iter().enumerate();
            mistakes.extend(slips.map(|(index, slip)| Mistake { kind, index, slip }));
        }
    }
    mistakes
}

/// The slips that fit the whole output best, and those that fit each of the first wrong answers.
///
/// A slip fits the whole where it gives a wrong answer, and disagrees with the output in at most a quarter
/// as many cases as it explains. The slack is for programs that slip in a slightly different way.
pub fn explain(answers: &[Answer<'_>]) -> (Vec<Slip>, Vec<Vec<Slip>>) {
    let sample = |right: bool| answers.iter().filter(move |answer| answer.is_right == right).take(SAMPLE);
    let mut by_case = vec![Vec::new(); sample(false).count()];
    let mut fitting = Vec::new();
    for mistake in mistakes(answers) {
        let (mut explained, mut disagreements) = (0, 0);
        for (&answer, slips) in sample(false).zip(&mut by_case) {
            match mistake.gives(answer) {
                Some(true) => {
                    explained += 1;
                    slips.extend((!slips.contains(&mistake.slip)).then_some(mistake.slip));
                }
                Some(false) => disagreements += 1,
                None => {}
            }
        }
        let fits = |disagreements: usize| explained > 0 && disagreements * 4 <= explained;
        if fits(disagreements) {
            disagreements += sample(true).filter(|&&answer| mistake.gives(answer) == Some(false)).count();
            fitting.extend(fits(disagreements).then(|| (explained - disagreements, mistake.slip)));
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
