//! Checking a program's output against the puzzles.

mod answers;
mod flaws;
mod gaps;
mod hints;

use crate::{
    error::{Error, Warning},
    formats::{
        parse_text,
        text::{decode, lines},
    },
    js::sent,
    puzzles::{Puzzle, cost_fault, slip::Slip, solve::best_cost},
    search::Cost,
};
use answers::{Form, Reading};
use hints::Answer;
use macro_rules_attribute::apply;

/// What a judge says, from the best to the worst. It displays in lower case.
#[apply(sent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[non_exhaustive]
pub enum Verdict {
    /// Every case has a right answer, and the output holds nothing else.
    #[strum(to_string = "accepted")]
    Accepted,
    /// Only blank lines or leading spaces are at fault.
    #[strum(to_string = "presentation error")]
    PresentationError,
    /// Anything else.
    #[strum(to_string = "wrong answer")]
    WrongAnswer,
}

/// The outcome of a [`check`].
#[apply(sent)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// What the judge would say.
    pub verdict: Verdict,
    /// The cases with a wrong or missing answer, in order.
    pub wrong: Vec<Wrong>,
    /// How many of those are missing, because the output ends early or passes over them.
    pub missing: usize,
    /// How many answers follow the last case's.
    pub extra: usize,
    /// The classic slip that explains the output as a whole, where one does so better than any other.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string[]"))]
    pub hints: Vec<Slip>,
    /// What the judge would refuse in the output's form, such as debug lines, `Case 1:`, `+26` or a blank line,
    /// each with its first line. The answers are judged without these.
    pub remarks: Vec<Warning>,
    /// The wrong case that is easiest to follow by hand, or else the first without an answer.
    pub simplest: Option<usize>,
}

impl Report {
    /// Whether every case has a right answer, and the output holds nothing else.
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

/// One failing case of a [`Report`].
#[apply(sent)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wrong {
    /// Counts from 1.
    pub case: usize,
    /// The program's answer, unless it is missing.
    pub answer: Option<String>,
    /// Why it is wrong.
    pub reason: String,
    /// The report's hint, where it gives exactly this answer. Only the first hundred wrong cases are examined.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub slips: Vec<Slip>,
}

/// Checks one answer a line, and accepts every right one. A route's length is an answer too, unless the maze was
/// read or generated in the judge's format.
///
/// ```
/// let sample = mazescope::parse("1 6\n2 6\n0 0 1 0\n1 5 1 6\n1 5 3 5\n0 0")?;
/// assert!(mazescope::check(&sample.puzzles, "NEEESWW\n")?.is_accepted());
/// let report = mazescope::check(&sample.puzzles, "E\n")?;
/// assert_eq!(report.wrong[0].reason, "move 1 (E) hits the wall east of column 1, row 6");
/// # Ok::<(), mazescope::Error>(())
/// ```
///
/// # Errors
/// Where the output is not text, or passes the limit for a file, or a search is too big for the memory.
pub fn check(puzzles: &[Puzzle], output: impl AsRef<[u8]>) -> Result<Report, Error> {
    let takes_lengths = !puzzles.iter().any(|puzzle| puzzle.answers().is_judges());
    check_text(puzzles, &decode(output.as_ref(), None)?, takes_lengths, &|_| {})
}

/// A puzzle as a question.
struct Case<'a> {
    index: usize,
    puzzle: &'a Puzzle,
    best: Option<Cost>,
    takes_lengths: bool,
}

impl Case<'_> {
    fn fault(&self, answer: &str) -> Option<String> {
        // The sign is a flaw of its own.
        let answer =
            answer.strip_prefix('+').filter(|rest| rest.starts_with(char::is_numeric)).unwrap_or(answer);
        if self.takes_lengths && self.puzzle.info().answers_with_route && answer.parse::<u32>().is_ok() {
            return cost_fault(self.best, answer, "", "shorter");
        }
        self.puzzle.answers().fault(self.best, answer)
    }

    fn is_right(&self, answer: &str) -> bool {
        self.fault(answer).is_none()
    }
}

/// `tell` hears how many cases are done.
pub fn check_text(
    puzzles: &[Puzzle],
    output: &str,
    takes_lengths: bool,
    tell: &dyn Fn(usize),
) -> Result<Report, Error> {
    let mut cases = Vec::with_capacity(puzzles.len());
    for (index, puzzle) in puzzles.iter().enumerate() {
        tell(index);
        cases.push(Case { index, puzzle, best: best_cost(puzzle)?, takes_lengths });
    }
    let reading = Reading::likeliest(&cases, output);
    let mut answers = Vec::new();
    let mut wrong = Vec::new();
    for case in &cases {
        let text = reading.answer(case.index);
        let reason = match text {
            Some(text) => case.fault(text),
            None if reading.gaps.last() < Some(&case.index) => {
                Some("no answer: the output ends before this case".into())
            }
            None if case.best.is_none() => Some("no answer: there is no route, so the answer is -1".into()),
            None => Some("no answer: the output passes over this case".into()),
        };
        let (is_right, is_missing) = (reason.is_none(), text.is_none());
        answers.push(Answer { case, text: text.unwrap_or(""), is_right, is_missing });
        let answer = text.filter(|_| !is_right).map(Into::into);
        wrong.extend(reason.map(|reason| Wrong { case: case.index + 1, answer, reason, slips: Vec::new() }));
    }
    let missing = answers.iter().filter(|answer| answer.is_missing).count();
    // An error message or another flaw may be why answers are missing.
    answers.retain(|answer| !answer.is_missing || reading.verdict() == Verdict::Accepted);
    let cause = hints::cause(&answers);
    let hints: Vec<Slip> = cause.iter().map(|cause| cause.slip).collect();
    for index in cause.into_iter().flat_map(|cause| cause.explained) {
        let place = wrong.partition_point(|wrong| wrong.case <= index);
        wrong[place].slips.clone_from(&hints);
    }
    let (extra, remarks) = (reading.extra(), reading.remarks());
    let verdict = if wrong.is_empty() && extra == 0 { reading.verdict() } else { Verdict::WrongAnswer };
    Ok(Report { verdict, simplest: simplest(puzzles, &wrong), missing, wrong, extra, hints, remarks })
}

/// That is the one with the fewest open cells, or with the smallest maze and route.
fn simplest(puzzles: &[Puzzle], wrong: &[Wrong]) -> Option<usize> {
    let answered = wrong.iter().filter_map(|wrong| Some((wrong.case - 1, wrong.answer.as_ref()?)));
    // Of several lines of text, such as a traceback, only the first stands where the fault is.
    let mut last_text = None;
    let answered = answered.filter(|&(index, answer)| {
        Form { routes: true, numbers: true, fractions: true }.fits(answer)
            || last_text.replace(index).is_none_or(|last| last + 1 < index)
    });
    let simplest = answered.min_by_key(|&(index, answer)| {
        let rules = puzzles[index].rules();
        if rules.info().answers_with_route {
            rules.size().count() + answer.len()
        } else {
            rules.size().cells().filter(|&cell| rules.is_open(cell)).count()
        }
    });
    simplest.map(|case| case.0 + 1).or(wrong.first().map(|wrong| wrong.case))
}

/// Whether this is one number or route a line, and no file of puzzles. Long numbers may also read as a grid of
/// digits, but where answers are awaited they are answers.
pub fn is_program_output(bytes: &[u8]) -> bool {
    let is_answer = |text: &str| {
        text.chars().all(|letter| letter.is_ascii_digit() || "NESWnesw-".contains(letter))
            || !text.ends_with('.') && Form { routes: false, numbers: true, fractions: true }.fits(text)
    };
    decode(bytes, None).is_ok_and(|text| {
        lines(&text).all(|line| is_answer(line.text))
            && (lines(&text).all(|line| line.text.len() != 1) || parse_text(&text).is_err())
    })
}
