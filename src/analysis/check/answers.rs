//! Which line of a program's output answers which case.

use super::gaps::passed_over;
use crate::{
    error::{Warning, counted, excerpt},
    formats::text::{Line, Shape, is_fence, is_output_heading, lines},
    puzzles::Puzzle,
    search::Cost,
};

/// An output, matched to the cases.
pub struct Matched<'a> {
    /// One for each case until the output ends, or none for a case that it passes over.
    pub answers: Vec<Option<&'a str>>,
    pub extra: usize,
    pub remarks: Vec<Warning>,
}

/// One way to tell the answers from the other lines.
#[derive(Default)]
struct Reading<'a> {
    answers: Vec<Option<&'a str>>,
    /// The line of each answer that has one.
    lines: Vec<u32>,
    /// The indices of the cases that are passed over.
    gaps: Vec<usize>,
    extra: Tally<'a>,
    debug_lines: Tally<'a>,
    /// The first debug line that speaks of an error.
    error: Option<(u32, &'a str)>,
    labels: Tally<'a>,
}

#[derive(Clone, Copy)]
struct Row<'a> {
    line: Line<'a>,
    /// Such as `Case #1:`, or empty.
    label: &'a str,
    answer: &'a str,
}

impl<'a> Row<'a> {
    fn new(line: Line<'a>) -> Self {
        let text = if line.shape == Shape::Blank { "" } else { line.text };
        let answer = after_label(text).unwrap_or(text);
        Self { line, label: text[..text.len() - answer.len()].trim_end(), answer }
    }
}

pub fn has_form_of_answer(text: &str, is_route: bool) -> bool {
    let is_number = if is_route { text == "-1" } else { text.parse::<i64>().is_ok() };
    is_number || text.chars().all(|letter| is_route && "NESWnesw".contains(letter))
}

fn speaks_of_error(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    ["traceback", "exception", "error", "panic", "segmentation", "abort", "killed", "terminate", "assert"]
        .iter()
        .any(|word| text.contains(word))
}

fn after_label(text: &str) -> Option<&str> {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let word = ["case", "test case", "test", "scenario", "#"]
        .into_iter()
        .find(|word| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)))?;
    let number = text[word.len()..].trim_start_matches([' ', '#']);
    let rest = number.strip_prefix(is_digit)?.trim_start_matches(is_digit);
    Some(rest.trim_start_matches([' ', '\t', ':', '.']))
}

/// Which lines are taken for debug output.
#[derive(Clone, Copy, PartialEq)]
enum Debugging {
    Nothing,
    /// All that has not the form of an answer.
    Text,
    /// The same, except for bare words, since `impossible` is a wrong answer.
    Values,
    TextAndLabelled,
}

impl Debugging {
    fn covers(self, row: Row<'_>, is_route: bool) -> bool {
        let is_words = || row.answer.chars().all(|letter| letter.is_alphabetic() || " !.".contains(letter));
        match self {
            Self::Nothing => false,
            Self::Values if is_words() => false,
            Self::TextAndLabelled if !row.label.is_empty() => true,
            _ => !has_form_of_answer(row.answer, is_route),
        }
    }
}

/// Which blank lines are answers.
#[derive(Clone, Copy, PartialEq)]
enum Blanks {
    WhereStartIsGoal,
    All,
    AllButTheFirst,
}

/// As many lines as cases are taken line for line. Otherwise some are no answers, and the reading that makes
/// the most sense is taken: the one with the most right answers, and the fewest missing or left over.
pub fn matched<'a>(
    puzzles: &[Puzzle],
    bests: &[Option<Cost>],
    output: &'a str,
    is_right: &dyn Fn(usize, &str) -> bool,
) -> Matched<'a> {
    let (body, is_set_apart) = below_heading(output);
    let is_route = puzzles.iter().any(|puzzle| puzzle.info().answers_with_route);
    let rows = body.map(Row::new);
    let read = |debugging, blanks| read(puzzles, &mut rows.clone(), is_route, debugging, blanks);
    if !is_set_apart && rows.clone().count() == puzzles.len() {
        return read(Debugging::Nothing, Blanks::All).into_matched(bests);
    }
    let mut best = ((usize::MAX, false, false), Reading::default());
    for debugging in [Debugging::Nothing, Debugging::Text, Debugging::Values, Debugging::TextAndLabelled] {
        for blanks in [Blanks::WhereStartIsGoal, Blanks::All, Blanks::AllButTheFirst] {
            let mut reading = read(debugging, blanks);
            reading.open_gaps(bests, is_right);
            let oddities = reading.oddities(puzzles.len(), is_route, is_right);
            let has_unexplained_gap = reading.gaps.iter().any(|&gap| Some(gap) != reading.case_at_error());
            let rank = (oddities, reading.breaks_off_in_text(puzzles.len(), is_route), has_unexplained_gap);
            if oddities == 0 {
                return reading.into_matched(bests);
            } else if rank < best.0 {
                best = (rank, reading);
            }
        }
    }
    let ((oddities, ..), reading) = best;
    let Tally { first, count } = reading.extra;
    let mut matched = reading.into_matched(bests);
    if let Some((line, _)) = first.filter(|_| oddities > count) {
        let message = format!(
            "the output has {} too many, so the judge will say Wrong Answer. If those are debug lines, the answers after them are held against the wrong cases here too.",
            counted(count, "line")
        );
        matched.remarks.push(Warning { line, message });
    }
    matched
}

impl<'a> Reading<'a> {
    /// Moves the answers past the cases for which the program clearly printed nothing.
    fn open_gaps(&mut self, bests: &[Option<Cost>], is_right: &dyn Fn(usize, &str) -> bool) {
        let given: Vec<&str> = self.answers.iter().copied().flatten().collect();
        let never_gives_up = !given.contains(&"-1");
        self.gaps =
            passed_over(bests.len(), &given, is_right, &|case| never_gives_up && bests[case].is_none());
        let mut gaps = self.gaps.iter().peekable();
        let mut given = given.into_iter();
        self.answers = (0..given.len() + gaps.len())
            .map(|case| if gaps.next_if_eq(&&case).is_some() { None } else { given.next() })
            .collect();
    }

    /// A wrong line that is blank, or no answer at all, counts as much as a missing one.
    fn oddities(&self, cases: usize, is_route: bool, is_right: &dyn Fn(usize, &str) -> bool) -> usize {
        let of_case = |case| match self.answers.get(case).copied().flatten() {
            Some(text) if is_right(case, text) => 0,
            Some(text) if !text.is_empty() && has_form_of_answer(text, is_route) => 1,
            _ => 2,
        };
        (0..cases).map(of_case).sum::<usize>() + self.extra.count
    }

    /// Such text is more likely a crash's last words than an answer.
    fn breaks_off_in_text(&self, cases: usize, is_route: bool) -> bool {
        self.answers.last().copied().flatten().is_some_and(|last| {
            !has_form_of_answer(last, is_route) && (self.answers.len() < cases || speaks_of_error(last))
        })
    }

    fn gap_remark(&self, bests: &[Option<Cost>]) -> Option<Warning> {
        let &first = self.gaps.first()?;
        let more = match self.gaps.len() - 1 {
            0 => String::new(),
            more => format!(" and {}", counted(more, "later case")),
        };
        let advice = if self.gaps.iter().all(|&case| bests[case].is_none()) {
            "Print -1 where there is no route"
        } else {
            "Print one line for every case"
        };
        let message = format!(
            "the program seems to print no answer for case {}{more}, so the other answers are matched to the cases that they fit. {advice}.",
            first + 1
        );
        Some(Warning { line: self.lines.get(first).copied().unwrap_or(1), message })
    }

    /// The index of the unanswered case in whose place the error stands, or else of the one after the last answer.
    fn case_at_error(&self) -> Option<usize> {
        let (line, _) = self.error?;
        let answers_before = self.lines.partition_point(|&answer| answer < line);
        let gap = self.gaps.iter().enumerate().find(|&(earlier, gap)| gap - earlier == answers_before);
        Some(gap.map_or(self.answers.len(), |(_, &gap)| gap))
    }

    fn crash_remark(&self, cases: usize) -> Option<Warning> {
        let ((line, text), case) = self.error.zip(self.case_at_error())?;
        let message = format!(
            "\"{}\" looks like an error message, so the program probably crashed on case {}. The answers are judged without {} of text.",
            excerpt(text),
            case + 1,
            counted(self.debug_lines.count, "line")
        );
        (case < cases).then_some(Warning { line, message })
    }

    fn into_matched(self, bests: &[Option<Cost>]) -> Matched<'a> {
        let remarks = [
            self.crash_remark(bests.len())
                .or_else(|| self.debug_lines.remark("is no answer", "Print debug lines to standard error")),
            self.labels.remark("is a label that the judge does not expect", "Print the answer alone"),
            self.gap_remark(bests),
        ];
        Matched {
            answers: self.answers,
            extra: self.extra.count,
            remarks: remarks.into_iter().flatten().collect(),
        }
    }
}

/// The lines without fences and an output heading, and whether a blank line may only set those apart.
fn below_heading(output: &str) -> (impl Iterator<Item = Line<'_>> + Clone, bool) {
    let mut filled = lines(output).filter(|line| line.shape != Shape::Blank).peekable();
    let mut top = filled.next_if(|line| is_fence(line.text));
    if let Some(heading) = filled.next_if(|line| is_output_heading(line.text)) {
        let is_underline = |text: &str| text.len() > 2 && text.chars().all(|letter| "-=".contains(letter));
        top = filled.next_if(|line| is_fence(line.text) || is_underline(line.text)).or(Some(heading));
    }
    let body = lines(output).skip(top.map_or(0, |line| line.number as usize));
    let starts_blank = body.clone().next().is_some_and(|line| line.shape == Shape::Blank);
    (body.filter(|line| !is_fence(line.text)), starts_blank && top.is_some_and(|line| !is_fence(line.text)))
}

fn read<'a>(
    puzzles: &[Puzzle],
    rows: &mut dyn Iterator<Item = Row<'a>>,
    is_route: bool,
    debugging: Debugging,
    blanks: Blanks,
) -> Reading<'a> {
    let mut reading = Reading::default();
    let Reading { answers, lines, extra, debug_lines, error, labels, .. } = &mut reading;
    for (place, row) in rows.enumerate() {
        if debugging.covers(row, is_route) {
            debug_lines.add(row.line.number, row.line.text);
            if error.is_none() && speaks_of_error(row.line.text) {
                *error = Some((row.line.number, row.line.text));
            }
            continue;
        }
        if !row.label.is_empty() {
            labels.add(row.line.number, row.label);
        }
        let Some(puzzle) = puzzles.get(answers.len()) else {
            if !row.answer.is_empty() {
                extra.add(row.line.number, row.answer);
            }
            continue;
        };
        let takes_blank = || match blanks {
            Blanks::WhereStartIsGoal => has_empty_answer(puzzle),
            Blanks::All => true,
            Blanks::AllButTheFirst => place > 0,
        };
        if !row.answer.is_empty() || takes_blank() {
            answers.push(Some(row.answer));
            lines.push(row.line.number);
        }
    }
    // Editors and pasting drop blank lines at the end.
    while puzzles.get(answers.len()).is_some_and(has_empty_answer) {
        answers.push(Some(""));
    }
    reading
}

/// The lines with one fault of form.
#[derive(Clone, Copy, Default)]
struct Tally<'a> {
    first: Option<(u32, &'a str)>,
    count: usize,
}

impl<'a> Tally<'a> {
    fn add(&mut self, line: u32, text: &'a str) {
        self.first.get_or_insert((line, text));
        self.count += 1;
    }

    fn remark(&self, fault: &str, advice: &str) -> Option<Warning> {
        let (line, text) = self.first?;
        let all = if self.count > 1 {
            format!(" ({} in all)", counted(self.count, "such line"))
        } else {
            String::new()
        };
        let message = format!(
            "\"{}\" {fault}{all}. The judge will say Wrong Answer, even if every answer is right. {advice}.",
            excerpt(text)
        );
        Some(Warning { line, message })
    }
}

/// A route from a start that is a goal has no moves.
fn has_empty_answer(puzzle: &Puzzle) -> bool {
    let pieces = puzzle.rules().pieces();
    let (starts, goals) = pieces.split_at(puzzle.info().walkers.len());
    puzzle.info().answers_with_route && starts.iter().all(|start| goals.contains(start))
}
