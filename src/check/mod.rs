//! Checking a program's output against the puzzles.

mod hints;

use crate::{
    error::Error,
    puzzles::{Puzzle, parse_text},
    slip::Slip,
    solve::best_cost,
    text::{Shape, decode, is_fence, lines},
};

/// The outcome of a [`check`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The cases with a wrong or missing answer, in order.
    pub wrong: Vec<Wrong>,
    /// How many of those are missing, because the output ends early.
    pub missing: usize,
    /// How many answers follow the last case's.
    pub extra: usize,
    /// The classic slips that best explain the output as a whole.
    pub hints: Vec<Slip>,
}

impl Report {
    /// Whether every case has a right answer, and nothing follows.
    pub fn is_accepted(&self) -> bool {
        self.wrong.is_empty() && self.extra == 0
    }
}

/// One failing case of a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wrong {
    /// Counts from 1.
    pub case: usize,
    /// The program's answer, unless it is missing.
    pub answer: Option<String>,
    /// Why it is wrong.
    pub reason: String,
    /// The classic slips that give exactly this answer, and many of the other wrong ones. Only the first
    /// sixty wrong cases are examined.
    pub slips: Vec<Slip>,
}

/// Checks one answer a line, and accepts every right one.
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
    check_telling(puzzles, output.as_ref(), &|_| {})
}

/// `tell` hears how many cases are done.
pub fn check_telling(puzzles: &[Puzzle], output: &[u8], tell: &dyn Fn(usize)) -> Result<Report, Error> {
    let output = decode(output, None)?;
    let mut lines = lines(&output).filter(|line| !is_fence(line.text)).peekable();
    let mut answers = Vec::with_capacity(puzzles.len());
    let mut wrong = Vec::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        tell(index);
        let answer = if has_empty_answer(puzzle) {
            // Editors and pasting drop a blank line at the end.
            Some(lines.next().map_or("", |line| line.text))
        } else {
            lines.find(|line| line.shape != Shape::Blank).map(|line| line.text)
        };
        let reason = match answer {
            Some(answer) => puzzle.rules().fault(best_cost(puzzle)?, answer),
            None => Some("no answer: the output ends before this case".into()),
        };
        answers.extend(answer.map(|text| hints::Answer { puzzle, text, is_right: reason.is_none() }));
        wrong.extend(reason.map(|reason| Wrong {
            case: index + 1,
            answer: answer.map(Into::into),
            reason,
            slips: Vec::new(),
        }));
    }
    let extra = lines.filter(|line| line.shape != Shape::Blank).count();
    let (hints, by_case) = hints::explain(&answers);
    for (case, slips) in wrong.iter_mut().filter(|case| case.answer.is_some()).zip(by_case) {
        case.slips = slips;
    }
    Ok(Report { missing: puzzles.len() - answers.len(), wrong, extra, hints })
}

/// A route from a start that is a goal has no moves.
fn has_empty_answer(puzzle: &Puzzle) -> bool {
    let pieces = puzzle.rules().pieces();
    let (starts, goals) = pieces.split_at(puzzle.info().walkers.len());
    puzzle.info().answers_with_route && starts.iter().all(|start| goals.contains(start))
}

/// The index of the answered wrong case that is easiest to follow by hand: the one with the fewest open
/// cells, or with the smallest maze and route.
pub fn simplest_failure(puzzles: &[Puzzle], report: &Report) -> Option<usize> {
    let answered = report.wrong.iter().filter_map(|wrong| Some((wrong.case - 1, wrong.answer.as_ref()?)));
    let simplest = answered.min_by_key(|&(index, answer)| {
        let rules = puzzles[index].rules();
        if rules.info().answers_with_route {
            rules.size().count() + answer.len()
        } else {
            rules.size().cells().filter(|&cell| rules.is_open(cell)).count()
        }
    });
    simplest.map(|case| case.0)
}

/// Whether this is one number or route a line, and no file of puzzles. Long numbers may also read as a grid of
/// digits, but where answers are awaited they are answers.
pub fn is_program_output(bytes: &[u8]) -> bool {
    let is_answer =
        |text: &str| text.chars().all(|letter| letter.is_ascii_digit() || "NESWnesw-".contains(letter));
    decode(bytes, None).is_ok_and(|text| {
        lines(&text).all(|line| is_answer(line.text))
            && (lines(&text).all(|line| line.text.len() != 1) || parse_text(&text).is_err())
    })
}
