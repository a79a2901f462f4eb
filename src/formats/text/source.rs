//! The lines that matter to a reader, and the warnings about those that do not.

use super::{
    UNREADABLE,
    line::{Line, Lines, Shape, Signature, filled_lines, shape_of, words},
};
use crate::{
    error::{Error, Question, Warning, excerpt},
    formats::Legend,
    grid::Size,
};
use std::{fmt::Display, rc::Rc};

/// Past this many, one last warning counts the rest.
const MOST_WARNINGS: usize = 1000;

/// More blank lines together than any maze has rows.
const MOST_BLANKS: usize = 4096;

/// More skipped lines than this share one warning.
const MOST_SKIPPED: usize = 5;

/// Leaves out blank lines, code fences, and a problem page's headings and output sections.
#[derive(Clone, Default)]
pub struct Source<'a> {
    pub legend: Rc<Legend>,
    most_cases: usize,
    pub text: &'a str,
    /// How many of a problem page's headings stand above the latest line, and above the one ahead.
    pub section: u32,
    section_ahead: u32,
    /// The blank lines before the one ahead that hold spaces or separators, and so may be rows of floor.
    pub blanks: Vec<Line<'a>>,
    /// The first skipped line that may name the ends, and the first that calls 0 a wall.
    pub ends_line: Option<u32>,
    pub legend_line: Option<u32>,
    pub has_default_ends: bool,
    /// A grid's symbols, as they were read.
    pub question: Option<Question>,
    /// The cells of a benchmark map.
    pub letters: Vec<u8>,
    pub cases: usize,
    cells: usize,
    lines: Lines<'a>,
    ahead: Option<Line<'a>>,
    warnings: Vec<Warning>,
    unlisted: Option<(u32, usize)>,
    /// The first few skipped lines, how many there are, and the last.
    skipped: Vec<Line<'a>>,
    skipped_count: usize,
    last_skipped: u32,
}

#[derive(PartialEq)]
enum Heading {
    Input,
    Output,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, signatures: &'a [Signature], legend: &Legend, most_cases: usize) -> Self {
        let mut source = Self { legend: legend.clone().into(), most_cases, text, ..Self::default() };
        source.lines = filled_lines(text);
        source.lines.signatures = signatures;
        source.ahead = source.fetch();
        source
    }

    /// Refuses a text that can be read in two ways. One that was stored never asks: its first reading stands.
    pub fn doubt(&self, cause: Error) -> Result<(), Error> {
        if self.legend.is_stored { Ok(()) } else { Err(cause) }
    }

    /// Refuses the case that takes a file past its limits.
    pub fn count_case(&mut self, top: Line<'_>, size: Size) -> Result<(), Error> {
        self.cases += 1;
        self.cells += size.count();
        let passed = if self.cells > 1 << 26 {
            "too many cells: the limit for all the cases in a file is 67,108,864"
        } else if self.cases <= self.most_cases {
            return Ok(());
        } else if self.most_cases >= 1_000_000 {
            "too many cases: the limit for a file is a million"
        } else {
            "too many cases: the page opens up to 100,000. For more, use the command line: mazescope solve FILE"
        };
        Err(top.error(Error::limit(passed)))
    }

    /// Skips a field beside a list.
    pub fn set_aside(&mut self, line: Line<'_>, may_be_ends: bool) {
        self.ends_line = self.ends_line.or(may_be_ends.then_some(line.number));
        self.warn(line.number, "skipped a field beside the list");
    }

    pub fn peek(&self) -> Option<Line<'a>> {
        self.ahead
    }

    /// The line after the next.
    pub fn peek_second(&self) -> Option<Line<'a>> {
        self.lines.clone().find(|line| line.shape != Shape::Blank)
    }

    /// Whether another warning would be listed.
    pub fn has_room(&self) -> bool {
        self.warnings.len() < MOST_WARNINGS
    }

    pub fn warn(&mut self, line: u32, message: impl Display) {
        if self.has_room() {
            let place = self.warnings.partition_point(|earlier| earlier.line <= line);
            self.warnings.insert(place, Warning { line, message: message.to_string() });
        } else {
            self.unlisted.get_or_insert((line, 0)).1 += 1;
        }
    }

    /// Skips a title or comment between cases.
    ///
    /// # Errors
    /// Where the line is data in another format than `format`, or data with unreadable bytes.
    pub fn skip(&mut self, line: Line<'a>, format: &str) -> Result<(), Error> {
        let other = match line.shape {
            Shape::Data(name) => name,
            Shape::Numbers if line.words().nth(1).is_some() => "a judge's numbers",
            _ => return self.skip_title(line),
        };
        let cause = format!("this looks like {other}, but the file holds {format}; formats cannot be mixed");
        Err(line.error(cause))
    }

    /// Skips a line of any shape.
    pub fn skip_title(&mut self, line: Line<'a>) -> Result<(), Error> {
        self.refuse_garbled(line).map(|()| self.warn_skipped(line))
    }

    /// # Errors
    /// Where only its unreadable bytes keep a line from being data. They are mostly no-break spaces.
    pub fn refuse_garbled(&self, line: Line<'_>) -> Result<(), Error> {
        let Some(error) = line.unreadable() else { return Ok(()) };
        let mended = line.text.replace(UNREADABLE, " ");
        match shape_of(mended.trim(), self.lines.signatures) {
            Shape::Data(_) if mended.trim().len() > 1 => Err(error),
            Shape::Numbers if words(&mended).nth(1).is_some() => Err(error),
            _ => Ok(()),
        }
    }

    pub fn into_warnings(mut self) -> Vec<Warning> {
        let mut skipped = std::mem::take(&mut self.skipped);
        let mut others = String::new();
        if self.skipped_count > MOST_SKIPPED {
            skipped.truncate(1);
            others =
                format!(" and {} more lines, down to line {}", self.skipped_count - 1, self.last_skipped);
        }
        for line in skipped {
            self.warn(line.number, format_args!("skipped \"{}\"{others}", excerpt(line.text)));
        }
        let rest =
            |(line, count)| Warning { line, message: format!("and {count} more warnings from here on") };
        self.warnings.extend(self.unlisted.map(rest));
        self.warnings
    }

    fn warn_skipped(&mut self, line: Line<'a>) {
        if line.text.len() < 200 && line.text.contains(char::is_numeric) {
            let text = line.text.to_ascii_lowercase();
            let has_pair =
                text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty()).count() > 1;
            let inverts = |clause: &str| {
                ["wall", "block", "obstacle"].iter().any(|word| clause.contains(word))
                    && clause.matches(char::is_numeric).eq(["0"])
            };
            self.ends_line = self.ends_line.or((has_pair && speaks_of_ends(&text)).then_some(line.number));
            let is_inverted = text.replace(" and ", ",").split([',', ';']).any(inverts);
            self.legend_line = self.legend_line.or(is_inverted.then_some(line.number));
        }
        self.skipped_count += 1;
        self.last_skipped = self.last_skipped.max(line.number);
        if self.skipped_count <= MOST_SKIPPED {
            self.skipped.insert(self.skipped.partition_point(|earlier| earlier.number <= line.number), line);
        }
    }

    fn fetch(&mut self) -> Option<Line<'a>> {
        self.blanks.clear();
        loop {
            let line = self.lines.next()?;
            match line.shape {
                Shape::Blank if self.blanks.len() < MOST_BLANKS => self.blanks.push(line),
                Shape::Blank => {}
                Shape::Other if is_fence(line.text) => self.warn_skipped(line),
                Shape::Other => {
                    match heading(line.text) {
                        Some(Heading::Input) => self.warn_skipped(line),
                        Some(Heading::Output) => self.skip_output(line),
                        None => return Some(line),
                    }
                    self.section_ahead += 1;
                }
                _ => return Some(line),
            }
        }
    }

    /// An output section ends at the next input heading, or where a maze follows without one.
    fn skip_output(&mut self, title: Line<'_>) {
        let mut last = title.number;
        let mut onwards = self.lines.clone();
        while let Some(line) = onwards.next() {
            // Three dots stand for answers that were left out.
            let is_ellipsis = || line.cells().enumerate().all(|(at, cell)| at < 3 && cell.0 == '.');
            let is_maze = matches!(line.shape, Shape::Data(_)) && !is_ellipsis();
            let is_input = line.shape == Shape::Other && heading(line.text) == Some(Heading::Input);
            if is_maze || is_input || begins_case(line, onwards.clone()) {
                break;
            }
            last = if line.shape == Shape::Blank { last } else { line.number };
            self.lines = onwards.clone();
        }
        self.warn(title.number, format_args!("skipped \"{}\", down to line {last}", excerpt(title.text)));
    }
}

impl<'a> Iterator for Source<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let line = self.ahead?;
        self.section = self.section_ahead;
        self.ahead = self.fetch();
        Some(line)
    }
}

/// An answer is one short number or one word a line. So two rows of numbers or of blocks are a case, and so is one
/// long row of digits.
fn begins_case(line: Line<'_>, mut below: Lines<'_>) -> bool {
    let is_row = |Line { text, shape, .. }: Line<'_>| {
        if shape != Shape::Numbers {
            return text.starts_with(['#', '%', '['])
                && text.bytes().filter(u8::is_ascii_alphabetic).count() < 3;
        }
        let is_binary = text.bytes().all(|digit| matches!(digit, b'0' | b'1'));
        words(text).nth(1).is_some() || text.len() > if is_binary { 3 } else { 5 }
    };
    is_row(line)
        && (line.words().filter(|word| word.len() == 1).count() >= 16
            || below.find(|next| next.shape != Shape::Blank).is_some_and(is_row))
}

pub fn speaks_of_ends(text: &str) -> bool {
    const STEMS: &[&str] = &[
        "start", "begin", "entr", "source", "src", "origin", "goal", "end", "exit", "target", "dest",
        "finish",
    ];
    let begins =
        |word: &str, stem: &str| word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem));
    let mut named = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.len() > 2);
    named.any(|word| STEMS.iter().copied().any(|stem| begins(word, stem)))
}

pub fn is_fence(text: &str) -> bool {
    text.starts_with("```") || text.starts_with("~~~")
}

pub fn is_output_heading(text: &str) -> bool {
    matches!(heading(text), Some(Heading::Output))
}

/// "Sample Input", "## Output 2:", "Output for the Sample Input", "样例输出" and the like.
fn heading(text: &str) -> Option<Heading> {
    const FILLERS: &[&str] = &[
        "sample",
        "example",
        "expected",
        "for",
        "the",
        "copy",
        "standard",
        "format",
        "specification",
        "data",
        "test",
    ];
    if text.len() > 48 {
        return None;
    }
    let mut heading = None;
    let is_letter = |letter: char| letter.is_ascii_alphabetic() || ('一'..='龥').contains(&letter);
    for word in text.split(|letter| !is_letter(letter)).filter(|word| !word.is_empty()) {
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        if is("output") || is("outputcopy") || word.contains("输出") {
            heading = Some(Heading::Output);
        } else if is("input") || is("inputcopy") || word.contains("输入") {
            heading.get_or_insert(Heading::Input);
        } else if word.len() < 3 || !FILLERS.iter().copied().any(is) {
            return None;
        }
    }
    heading
}
