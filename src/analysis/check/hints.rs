//! Which classic slip gives these answers. To name none is better than to name one that fits by chance.

use super::Case;
use crate::puzzles::slip::Slip;

/// How many wrong answers are examined, and how many right ones.
const SAMPLE: usize = 100;

/// Each way to slip costs a search, so larger cases get no hint.
const MOST_STATES: usize = 300_000;

/// Fewer cases than this may agree by chance.
const ENOUGH: usize = 3;

#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub case: &'a Case<'a>,
    pub text: &'a str,
    pub is_right: bool,
    /// Its text is then empty.
    pub is_missing: bool,
}

impl Answer<'_> {
    /// Many slips lose the route, so this says little of which it was.
    fn gives_up(&self) -> bool {
        matches!(self.text, "-1" | "")
    }
}

/// A slip that fits the output as a whole.
pub struct Cause {
    pub slip: Slip,
    /// The indices of the wrong cases in which it gives the program's answer.
    pub explained: Vec<usize>,
    /// The right answers that it would have spoilt.
    contradictions: usize,
}

/// The slip that fits the output better than any other, if there is one.
pub fn cause(all: &[Answer<'_>]) -> Option<Cause> {
    let first = all.iter().find(|answer| !answer.is_right)?.case.puzzle;
    let answers: Vec<_> = all.iter().copied().filter(|answer| !answer.is_missing).collect();
    if answers.iter().all(Answer::gives_up)
        || answers.iter().any(|each| each.case.puzzle.kind() != first.kind())
    {
        return None;
    }
    // Wrong answers and small cases rule a slip out soonest.
    let mut sample: Vec<Answer<'_>> = Vec::new();
    for (is_right, is_small) in [(false, true), (false, false), (true, true), (true, false)] {
        let alike = answers.iter().filter(|answer| answer.is_right == is_right).take(SAMPLE);
        sample.extend(alike.filter(|answer| (answer.case.puzzle.state_count() < 2000) == is_small));
    }
    // A program may print nothing where what it kept leaves no route. One answer alone says nothing of that.
    let in_order = if answers.len() > 1 { &all[..all.len().min(SAMPLE)] } else { &answers };
    let mut causes = Vec::new();
    for (mistake, slip) in first.answers().mistakes().into_iter().enumerate() {
        causes.extend(fit(mistake, slip, if slip == Slip::StateKept { in_order } else { &sample }));
    }
    let score = |cause: &Cause| cause.explained.len() - cause.contradictions;
    // Kept walls soon leave only the shortest routes, so this one must explain more than any other.
    let infinity =
        small_infinity(&answers).filter(|own| causes.iter().all(|other| score(other) < score(own)));
    causes.extend(infinity);
    let best = causes.iter().map(score).max()?;
    causes.retain(|cause| score(cause) == best);
    causes.pop().filter(|last| causes.iter().all(|other| other.slip == last.slip))
}

/// A mistake fits where it gives four wrong answers in five, and spoils no right one. Where ties decide what
/// it gives, it may spoil one for every ten that it explains.
fn fit(mistake: usize, slip: Slip, answers: &[Answer<'_>]) -> Option<Cause> {
    let depends_on_ties = slip.depends_on_ties();
    let failures = answers.iter().filter(|answer| !answer.is_right).count();
    let has_gaps = answers.iter().any(|answer| answer.is_missing);
    let mut cause = Cause { slip, explained: Vec::new(), contradictions: 0 };
    let mut unexplained = 0;
    let mut confirmed = 0;
    let mut kept = Vec::new();
    for answer in answers.iter().filter(|answer| answer.case.puzzle.state_count() <= MOST_STATES) {
        match (answer.case.puzzle.answers().could_give(mistake, answer.text, &mut kept), answer.is_right) {
            (None, _) => {}
            // Nothing is left over yet, so the first case has no excuse.
            (Some(false), _) if slip == Slip::StateKept && answer.case.index == 0 => return None,
            // A crash also leaves cases without an answer.
            (Some(false), _) if has_gaps && (answer.is_missing || answer.is_right) => return None,
            (Some(true), false) => cause.explained.push(answer.case.index),
            (Some(true), true) => confirmed += 1,
            (Some(false), false) => unexplained += 1,
            (Some(false), true) => cause.contradictions += 1,
        }
        let is_hopeless = unexplained * 5 > failures || unexplained > cause.explained.len() + ENOUGH;
        if is_hopeless || cause.contradictions > if depends_on_ties { failures / 10 } else { 0 } {
            return None;
        }
    }
    let explained = cause.explained.len();
    let is_plain = answers.iter().all(|answer| slip.is_plain_in(answer.text));
    let is_telling = explained == failures
        && answers.iter().all(|answer| answer.is_right || !answer.gives_up())
        && (is_plain || !depends_on_ties && confirmed >= ENOUGH);
    // Some failures cannot be told, such as those with a swapped start off the grid.
    let is_most = explained * 5 > failures && explained >= 4 * unexplained.max(cause.contradictions);
    (is_most && (explained >= ENOUGH || is_telling)).then_some(cause)
}

/// Every cost under some limit is right, and every other gets the same answer: -1, or that limit.
fn small_infinity(answers: &[Answer<'_>]) -> Option<Cause> {
    let solvable = |is_right| {
        let alike = answers.iter().filter(move |each| each.is_right == is_right);
        alike.filter_map(|each| Some((each.case.best? as u64, each.text)))
    };
    let highest_right = solvable(true).map(|(best, _)| best).max()?;
    let (lowest_wrong, given) = solvable(false).min_by_key(|&(best, _)| best)?;
    let is_limit =
        given == "-1" || given.parse().is_ok_and(|limit| (highest_right..lowest_wrong).contains(&limit));
    let mut wrong = answers.iter().filter(|answer| !answer.is_right);
    let explained = wrong.clone().map(|answer| answer.case.index).collect();
    let counts = [true, false].map(|is_right| solvable(is_right).count());
    let is_no_chance = counts[0].min(counts[1]) >= 2 && counts[0] * counts[1] >= 16;
    (is_limit && is_no_chance && highest_right < lowest_wrong && wrong.all(|each| each.text == given))
        .then_some(Cause { slip: Slip::SmallInfinity, explained, contradictions: 0 })
}
