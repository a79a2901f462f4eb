//! Which line of a program's output answers which case.

use super::{
    Case, Verdict,
    flaws::{self, Flaw, Tally},
    gaps::passed_over,
};
use crate::{
    error::{Warning, counted, excerpt},
    formats::text::{Line, Shape, decimal, is_fence, is_output_heading, lines, words},
    puzzles::Puzzle,
};

/// What an answer looks like, right or wrong.
#[derive(Clone, Copy, Default)]
pub struct Form {
    pub routes: bool,
    pub numbers: bool,
    pub fractions: bool,
}

impl Form {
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

/// Whether a line is debug output, by its label and what follows that.
type IsDebug<'a> = &'a dyn Fn(&str, &str) -> bool;

/// Whether a blank line is an answer, by its place among the lines and the case that is due.
type TakesBlank = fn(usize, &Puzzle) -> bool;

/// One way to tell the answers from the other lines.
#[derive(Default)]
pub struct Reading<'a> {
    cases: &'a [Case<'a>],
    form: Form,
    /// With those after the last case's.
    answers: Vec<&'a str>,
    /// The line of each answer that has one.
    lines: Vec<u32>,
    /// The indices of the cases that are passed over.
    pub gaps: Vec<usize>,
    flaws: Vec<Tally<'a>>,
    /// The first debug line that speaks of an error.
    error: Option<(u32, &'a str)>,
}

impl<'a> Reading<'a> {
    /// As many lines as cases are taken line for line. Otherwise some are no answers, and the reading that makes
    /// the most sense is taken: the one with the most right answers, and the fewest missing or left over.
    pub fn likeliest(cases: &'a [Case<'a>], output: &'a str) -> Self {
        let routes = cases.iter().any(|case| case.puzzle.info().answers_with_route);
        let fractions = cases.iter().any(|case| case.puzzle.info().has_diagonals);
        // Where lengths are answers, a program still prints either routes or lengths.
        let has_route = || lines(output).any(|line| !line.text.is_empty() && is_route(line.text));
        let form = Form { routes, numbers: !routes || cases[0].takes_lengths && !has_route(), fractions };
        let unread = || Self { cases, form, ..Self::default() };
        let (body, is_set_apart) = below_heading(output);
        if !is_set_apart && body.clone().count() == cases.len() {
            return unread().read(output, &|_, _| false, |_, _| true);
        }
        let mut filled = body.filter(|line| line.shape != Shape::Blank);
        if let (Some(only), None, 2..) = (filled.next(), filled.next(), cases.len())
            && let Some((flaw, answers)) = on_one_line(only.text, cases)
        {
            let mut reading = Self { answers, ..unread() };
            reading.note(flaw, only.number, "");
            return reading;
        }
        let is_wordy = |letter: char| letter.is_alphabetic() || " !.".contains(letter);
        let debugging: [IsDebug<'_>; 4] = [
            &|_, _| false,
            &|_, answer| !form.fits(answer),
            // Bare words such as `impossible` may be a wrong answer.
            &|_, answer| !form.fits(answer) && !answer.chars().all(is_wordy),
            &|label, answer| !form.fits(answer) || !label.is_empty(),
        ];
        let blanks: [TakesBlank; 3] =
            [|_, puzzle| has_empty_answer(puzzle), |_, _| true, |place, _| place > 0];
        let mut best = ((usize::MAX, false, false), unread());
        for is_debug in debugging {
            for takes_blank in blanks {
                let mut reading = unread().read(output, is_debug, takes_blank);
                reading.gaps = passed_over(cases, &reading.answers);
                let oddities = reading.oddities();
                let is_unexplained = |&gap: &usize| Some(gap) != reading.case_at_error();
                let rank = (oddities, reading.breaks_off_in_text(), reading.gaps.iter().any(is_unexplained));
                if oddities == 0 {
                    return reading;
                } else if rank < best.0 {
                    best = (rank, reading);
                }
            }
        }
        best.1
    }

    fn read(mut self, output: &'a str, is_debug: IsDebug<'_>, takes_blank: TakesBlank) -> Self {
        let (body, mut is_set_apart) = below_heading(output);
        let mut spare_lines = Vec::new();
        for (place, Line { number, raw, text, shape }) in body.enumerate() {
            // What sets a heading apart is none of the program's.
            is_set_apart &= shape == Shape::Blank;
            let answer = if shape == Shape::Blank { "" } else { after_label(text).unwrap_or(text) };
            let label = if shape == Shape::Blank { "" } else { text[..text.len() - answer.len()].trim_end() };
            if is_debug(label, answer) {
                self.note(flaws::DEBUG_LINE, number, text);
                self.error = self.error.or_else(|| speaks_of_error(text).then_some((number, text)));
                continue;
            }
            if !label.is_empty() {
                self.note(flaws::LABEL, number, label);
            }
            let case = self.cases.get(self.answers.len());
            if answer.is_empty() && case.is_none_or(|case| !takes_blank(place, case.puzzle)) {
                spare_lines.extend((shape == Shape::Blank && !is_set_apart).then_some(number));
                continue;
            }
            self.answers.push(answer);
            self.lines.push(number);
            if case.is_some() && !answer.is_empty() && self.form.fits(answer) {
                spare_lines.drain(..).for_each(|line| self.note(flaws::BLANK_LINE, line, ""));
                if raw.starts_with(char::is_whitespace) {
                    self.note(flaws::LEADING_SPACE, number, raw.trim_end());
                }
                if let [b'+', b'0'..=b'9', ..] = answer.as_bytes() {
                    self.note(flaws::PLUS_SIGN, number, answer);
                } else if let [b'0', b'0'..=b'9', ..] | [b'-', b'0', ..] = answer.as_bytes() {
                    self.note(flaws::LEADING_ZERO, number, answer);
                }
            }
        }
        // Editors and pasting drop blank lines at the end.
        while self.cases.get(self.answers.len()).is_some_and(|case| has_empty_answer(case.puzzle)) {
            self.answers.push("");
        }
        // Other text often comes with blank lines of its own.
        if self.flaws.iter().any(|tally| tally.flaw == flaws::DEBUG_LINE) {
            self.flaws.retain(|tally| tally.flaw != flaws::BLANK_LINE);
        }
        self
    }

    fn note(&mut self, flaw: Flaw, line: u32, text: &'a str) {
        match self.flaws.iter_mut().find(|tally| tally.flaw == flaw) {
            Some(tally) => tally.count += 1,
            None => self.flaws.push(Tally { flaw, line, text, count: 1 }),
        }
    }

    /// `None` where the output passes over the case, or ends before it.
    pub fn answer(&self, case: usize) -> Option<&'a str> {
        self.answers.get(case - self.gaps.binary_search(&case).err()?).copied()
    }

    pub fn extra(&self) -> usize {
        self.answers.len().saturating_sub(self.cases.len())
    }

    /// A wrong line that is blank, or no answer at all, counts as much as a missing one.
    fn oddities(&self) -> usize {
        let of_case = |case: &Case<'_>| match self.answer(case.index) {
            Some(text) if case.is_right(text) => 0,
            Some(text) if !text.is_empty() && self.form.fits(text) => 1,
            _ => 2,
        };
        self.cases.iter().map(of_case).sum::<usize>() + self.extra()
    }

    /// Such text is more likely a crash's last words than an answer.
    fn breaks_off_in_text(&self) -> bool {
        let ends_early = self.answers.len() + self.gaps.len() < self.cases.len();
        let last = self.answers.iter().take(self.cases.len()).next_back();
        last.is_some_and(|last| !self.form.fits(last) && (ends_early || speaks_of_error(last)))
    }

    /// The index of the unanswered case in whose place the error stands, or else of the one after the last answer.
    fn case_at_error(&self) -> Option<usize> {
        let (line, _) = self.error?;
        let answers_before = self.lines.partition_point(|&answer| answer < line);
        let gap = self.gaps.iter().enumerate().find(|&(earlier, gap)| gap - earlier == answers_before);
        Some(gap.map_or(self.answers.len() + self.gaps.len(), |(_, &gap)| gap))
    }

    fn crash_remark(&self, tally: &Tally<'_>) -> Option<Warning> {
        let ((line, text), case) = self.error.zip(self.case_at_error())?;
        let message = format!(
            "\"{}\" looks like an error message, so the program probably crashed on case {}. The answers are judged without {} of text.",
            excerpt(text),
            case + 1,
            counted(tally.count, "line")
        );
        (tally.flaw == flaws::DEBUG_LINE && case < self.cases.len()).then_some(Warning { line, message })
    }

    fn gap_remark(&self) -> Option<Warning> {
        let (&first, later) = self.gaps.split_first()?;
        let more = format!(" and {}", counted(later.len(), "later case"));
        let more = if later.is_empty() { "" } else { &more };
        let is_routeless = self.gaps.iter().all(|&case| self.cases[case].best.is_none());
        let advice =
            if is_routeless { "Print -1 where there is no route" } else { "Print one line for every case" };
        let message = format!(
            "the program seems to print no answer for case {}{more}, so the other answers are matched to the cases that they fit. {advice}.",
            first + 1
        );
        Some(Warning { line: self.lines.get(first).copied().unwrap_or(1), message })
    }

    fn extra_remark(&self) -> Option<Warning> {
        let &line = self.lines.get(self.cases.len())?;
        let message = format!(
            "the output has {} too many, so the judge will say Wrong Answer. If those are debug lines, the answers after them are held against the wrong cases here too.",
            counted(self.extra(), "line")
        );
        (self.oddities() > self.extra()).then_some(Warning { line, message })
    }

    pub fn remarks(&self) -> Vec<Warning> {
        let flaws = self.flaws.iter().map(|tally| self.crash_remark(tally).unwrap_or_else(|| tally.remark()));
        flaws.chain(self.gap_remark()).chain(self.extra_remark()).collect()
    }

    /// What the flaws alone come to.
    pub fn verdict(&self) -> Verdict {
        self.flaws.iter().map(Tally::verdict).max().unwrap_or(Verdict::Accepted)
    }
}

/// Why several cases have one line, where its first answers are right, and the answers in it.
fn on_one_line<'a>(line: &'a str, cases: &[Case<'_>]) -> Option<(Flaw, Vec<&'a str>)> {
    let mut answers: Vec<&str> = words(line).collect();
    if cases[0].is_right(line) {
        // The other cases may have been passed over for want of a route.
        let has_more = cases[1..].iter().any(|case| case.best > Some(0.0));
        return has_more.then_some((flaws::FIRST_CASE_ONLY, answers));
    }
    let flaw = if answers.len() > 1 { flaws::ONE_LINE } else { flaws::NO_LINE_ENDS };
    if flaw == flaws::NO_LINE_ENDS {
        let mut rest = answers.pop()?;
        for case in cases {
            let cost = case.best.map_or(-1, |cost| cost.round() as i64);
            let mut starts =
                [cost.to_string().len(), cost as usize].into_iter().filter_map(|end| rest.get(..end));
            let Some(answer) = starts.find(|start| case.is_right(start)) else { break };
            answers.push(answer);
            rest = &rest[answer.len()..];
        }
        answers.extend((!rest.is_empty()).then_some(rest));
    }
    (cases[0].is_right(answers.first()?) && cases[1].is_right(answers.get(1)?)).then_some((flaw, answers))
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

/// A route from a start that is a goal has no moves.
fn has_empty_answer(puzzle: &Puzzle) -> bool {
    let pieces = puzzle.rules().pieces();
    let (starts, goals) = pieces.split_at(puzzle.info().walkers.len());
    puzzle.info().answers_with_route && starts.iter().all(|start| goals.contains(start))
}
