//! Which line of a program's output answers which case.

use super::{
    Verdict,
    flaws::{Flaw, Tally},
    gaps::passed_over,
};
use crate::{
    error::{Warning, counted, excerpt},
    formats::text::{Line, Shape, decimal, is_fence, is_output_heading, lines, words},
    puzzles::Puzzle,
    search::Cost,
};

/// An output, matched to the cases.
pub struct Matched<'a> {
    /// One for each case until the output ends, or none for a case that it passes over.
    pub answers: Vec<Option<&'a str>>,
    pub extra: usize,
    pub remarks: Vec<Warning>,
    /// What the remarks alone come to.
    pub verdict: Verdict,
}

/// What an answer looks like, right or wrong.
#[derive(Clone, Copy)]
pub struct Form {
    pub routes: bool,
    pub numbers: bool,
    pub fractions: bool,
}

impl Form {
    /// Where lengths are answers, a program still prints either routes or lengths.
    pub fn of(puzzles: &[Puzzle], takes_lengths: bool, output: &str) -> Self {
        let routes = puzzles.iter().any(|puzzle| puzzle.info().answers_with_route);
        let has_route = || lines(output).any(|line| !line.text.is_empty() && is_route(line.text));
        let fractions = puzzles.iter().any(|puzzle| puzzle.info().has_diagonals);
        Self { routes, numbers: !routes || takes_lengths && !has_route(), fractions }
    }

    pub fn fits(self, text: &str) -> bool {
        matches!(text, "" | "-1")
            || self.routes && is_route(text)
            || self.numbers && text.parse::<i64>().is_ok()
            || self.fractions && decimal(text.trim_start_matches('+')).is_some()
    }
}

fn is_route(text: &str) -> bool {
    text.chars().all(|letter| "NESWnesw".contains(letter))
}

/// One way to tell the answers from the other lines.
#[derive(Default)]
struct Reading<'a> {
    answers: Vec<Option<&'a str>>,
    /// The line of each answer that has one.
    lines: Vec<u32>,
    /// The indices of the cases that are passed over.
    gaps: Vec<usize>,
    /// The line of each answer after the last case's.
    extra: Vec<u32>,
    flaws: Vec<Tally<'a>>,
    /// The first debug line that speaks of an error.
    error: Option<(u32, &'a str)>,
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
    fn covers(self, row: Row<'_>, form: Form) -> bool {
        let is_words = || row.answer.chars().all(|letter| letter.is_alphabetic() || " !.".contains(letter));
        match self {
            Self::Nothing => false,
            Self::Values if is_words() => false,
            Self::TextAndLabelled if !row.label.is_empty() => true,
            _ => !form.fits(row.answer),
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
    form: Form,
    is_right: &dyn Fn(usize, &str) -> bool,
) -> Matched<'a> {
    let (body, is_set_apart) = below_heading(output);

    let rows = body.map(Row::new);
    // What sets a heading apart is none of the program's.
    let first = rows
        .clone()
        .find(|row| !is_set_apart || row.line.shape != Shape::Blank)
        .map_or(0, |row| row.line.number);
    let read = |debugging, blanks| read(puzzles, &mut rows.clone(), first, form, debugging, blanks);
    if !is_set_apart && rows.clone().count() == puzzles.len() {
        return read(Debugging::Nothing, Blanks::All).into_matched(bests);
    }
    let mut filled = rows.clone().filter(|row| row.line.shape != Shape::Blank);
    if let (Some(only), None, 2..) = (filled.next(), filled.next(), puzzles.len())
        && let Some((flaw, answers)) = on_one_line(only.line.text, bests, is_right)
    {
        let mut reading = Reading::default();
        reading.note(flaw, only.line.number, "");
        reading.extra = vec![only.line.number; answers.len().saturating_sub(puzzles.len())];
        reading.answers = answers.into_iter().take(puzzles.len()).map(Some).collect();
        return reading.into_matched(bests);
    }
    let mut best = ((usize::MAX, false, false), Reading::default());
    for debugging in [Debugging::Nothing, Debugging::Text, Debugging::Values, Debugging::TextAndLabelled] {
        for blanks in [Blanks::WhereStartIsGoal, Blanks::All, Blanks::AllButTheFirst] {
            let mut reading = read(debugging, blanks);
            reading.open_gaps(bests, is_right);
            let oddities = reading.oddities(puzzles.len(), form, is_right);
            let has_unexplained_gap = reading.gaps.iter().any(|&gap| Some(gap) != reading.case_at_error());
            let rank = (oddities, reading.breaks_off_in_text(puzzles.len(), form), has_unexplained_gap);
            if oddities == 0 {
                return reading.into_matched(bests);
            } else if rank < best.0 {
                best = (rank, reading);
            }
        }
    }
    let ((oddities, ..), reading) = best;
    let (first, count) = (reading.extra.first().copied(), reading.extra.len());
    let mut matched = reading.into_matched(bests);
    if let Some(line) = first.filter(|_| oddities > count) {
        let message = format!(
            "the output has {} too many, so the judge will say Wrong Answer. If those are debug lines, the answers after them are held against the wrong cases here too.",
            counted(count, "line")
        );
        matched.remarks.push(Warning { line, message });
    }
    matched
}

/// Why several cases have one line, where its first answers are right, and the answers in it.
fn on_one_line<'a>(
    line: &'a str,
    bests: &[Option<Cost>],
    is_right: &dyn Fn(usize, &str) -> bool,
) -> Option<(Flaw, Vec<&'a str>)> {
    let mut answers: Vec<&str> = words(line).collect();
    if is_right(0, line) {
        // The other cases may have been passed over for want of a route.
        return bests[1..]
            .iter()
            .any(|best| best.is_some_and(|cost| cost > 0.0))
            .then_some((Flaw::FirstCaseOnly, answers));
    }
    let flaw = if answers.len() > 1 { Flaw::OneLine } else { Flaw::NoLineEnds };
    if flaw == Flaw::NoLineEnds {
        let mut rest = answers.pop()?;
        for (case, best) in bests.iter().enumerate() {
            let cost = best.map_or(-1, |cost| cost.round() as i64);
            let mut starts =
                [cost.to_string().len(), cost as usize].into_iter().filter_map(|end| rest.get(..end));
            let Some(answer) = starts.find(|start| is_right(case, start)) else { break };
            answers.push(answer);
            rest = &rest[answer.len()..];
        }
        answers.extend((!rest.is_empty()).then_some(rest));
    }
    (0..2)
        .all(|case| answers.get(case).is_some_and(|answer| is_right(case, answer)))
        .then_some((flaw, answers))
}

impl<'a> Reading<'a> {
    fn note(&mut self, flaw: Flaw, line: u32, text: &'a str) {
        match self.flaws.iter_mut().find(|tally| tally.flaw == flaw) {
            Some(tally) => tally.count += 1,
            None => self.flaws.push(Tally { flaw, line, text, count: 1 }),
        }
    }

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
    fn oddities(&self, cases: usize, form: Form, is_right: &dyn Fn(usize, &str) -> bool) -> usize {
        let of_case = |case| match self.answers.get(case).copied().flatten() {
            Some(text) if is_right(case, text) => 0,
            Some(text) if !text.is_empty() && form.fits(text) => 1,
            _ => 2,
        };
        (0..cases).map(of_case).sum::<usize>() + self.extra.len()
    }

    /// Such text is more likely a crash's last words than an answer.
    fn breaks_off_in_text(&self, cases: usize, form: Form) -> bool {
        self.answers
            .last()
            .copied()
            .flatten()
            .is_some_and(|last| !form.fits(last) && (self.answers.len() < cases || speaks_of_error(last)))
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

    fn crash_remark(&self, cases: usize, debug_lines: usize) -> Option<Warning> {
        let ((line, text), case) = self.error.zip(self.case_at_error())?;
        let message = format!(
            "\"{}\" looks like an error message, so the program probably crashed on case {}. The answers are judged without {} of text.",
            excerpt(text),
            case + 1,
            counted(debug_lines, "line")
        );
        (case < cases).then_some(Warning { line, message })
    }

    fn into_matched(self, bests: &[Option<Cost>]) -> Matched<'a> {
        let remark = |tally: &Tally<'_>| {
            let crash = self.crash_remark(bests.len(), tally.count).filter(|_| tally.flaw == Flaw::DebugLine);
            crash.unwrap_or_else(|| tally.remark())
        };
        // Other text often comes with blank lines of its own.
        let has_text = self.flaws.iter().any(|tally| tally.flaw == Flaw::DebugLine);
        let flaws = self.flaws.iter().filter(|tally| !has_text || tally.flaw != Flaw::BlankLine);
        Matched {
            remarks: flaws.clone().map(remark).chain(self.gap_remark(bests)).collect(),
            verdict: flaws.map(|tally| tally.flaw.verdict()).max().unwrap_or(Verdict::Accepted),
            answers: self.answers,
            extra: self.extra.len(),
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
    first_line: u32,
    form: Form,
    debugging: Debugging,
    blanks: Blanks,
) -> Reading<'a> {
    let mut reading = Reading::default();
    let mut spare_lines = Vec::new();
    for (place, row) in rows.enumerate() {
        let Line { number, raw, text, shape } = row.line;
        if debugging.covers(row, form) {
            reading.note(Flaw::DebugLine, number, text);
            reading.error = reading.error.or_else(|| speaks_of_error(text).then_some((number, text)));
            continue;
        }
        if !row.label.is_empty() {
            reading.note(Flaw::Label, number, row.label);
        }
        let Some(puzzle) = puzzles.get(reading.answers.len()) else {
            reading.extra.extend((!row.answer.is_empty()).then_some(number));
            continue;
        };
        let takes_blank = || match blanks {
            Blanks::WhereStartIsGoal => has_empty_answer(puzzle),
            Blanks::All => true,
            Blanks::AllButTheFirst => place > 0,
        };
        if row.answer.is_empty() && !takes_blank() {
            spare_lines.extend((shape == Shape::Blank && number >= first_line).then_some(number));
            continue;
        }
        reading.answers.push(Some(row.answer));
        reading.lines.push(number);
        if !row.answer.is_empty() && form.fits(row.answer) {
            spare_lines.drain(..).for_each(|line| reading.note(Flaw::BlankLine, line, ""));
            if raw.starts_with(char::is_whitespace) {
                reading.note(Flaw::LeadingSpace, number, raw.trim_end());
            }
            if let Some(flaw) = Flaw::of_number(row.answer) {
                reading.note(flaw, number, row.answer);
            }
        }
    }
    // Editors and pasting drop blank lines at the end.
    while puzzles.get(reading.answers.len()).is_some_and(has_empty_answer) {
        reading.answers.push(Some(""));
    }
    reading
}

/// A route from a start that is a goal has no moves.
fn has_empty_answer(puzzle: &Puzzle) -> bool {
    let pieces = puzzle.rules().pieces();
    let (starts, goals) = pieces.split_at(puzzle.info().walkers.len());
    puzzle.info().answers_with_route && starts.iter().all(|start| goals.contains(start))
}
