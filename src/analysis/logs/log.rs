//! Which of a log's lines tell states, their numbers, and what the log calls those.

use super::{
    Tell,
    scanner::{Line, MOST_FIELDS, Scanner},
};
use crate::{error::Error, grid::Size, memory::push, puzzles::Puzzle};

const MOST_STEPS: usize = 2_000_000;
/// Under our rules, a line may hold two unnamed numbers besides its cells and its cost, such as a counter or the pick.
const SPARE: usize = 2;
/// This many lines show what a log's lines look like.
const SAMPLE: usize = 1000;
/// Progress is told once in this many lines.
pub const LINES_A_REPORT: usize = 1 << 15;

const ROWS: [&str; 4] = ["row", "r", "y", "i"];
const COLUMNS: [&str; 5] = ["column", "col", "c", "x", "j"];
/// The surest first.
const COSTS: [&str; 9] = ["cost", "g", "dist", "distance", "time", "seconds", "steps", "moves", "depth"];

/// A line that tells a state.
#[derive(Clone, Copy)]
pub struct Entry {
    /// From 1.
    pub line: u32,
    /// Where its numbers begin among the log's.
    pub at: u32,
    /// It is worded unlike the others, so it counts only where it follows the rules.
    pub is_odd: bool,
}

#[derive(Default)]
pub struct Log<'a> {
    pub size: Size,
    pub walkers: usize,
    pub entries: Vec<Entry>,
    pub numbers: Vec<f64>,
    /// A line that is like most entries, with the header's names as its labels.
    pub usual: Line<'a>,
    pub has_header: bool,
    /// A bit for each field where some entry has another word than the usual line.
    pub varying: u32,
    /// How many lines are neither blank nor the header.
    pub lines: usize,
    /// Whether the text ends in the last entry's digits, of which more may have been cut off.
    pub ends_in_number: bool,
}

/// Whether a column's name is one of these, as `Row`, `row2` and `left_row` are.
fn is_among(names: &[&str], name: &str) -> bool {
    let stem = name.trim_end_matches(|last: char| last.is_ascii_digit());
    names.iter().any(|known| stem.split('_').any(|part| part.eq_ignore_ascii_case(known)))
}

/// Where a cell's two names stand, and whether its column comes first.
pub fn named_cell(names: &[&str]) -> Option<(usize, bool)> {
    names.windows(2).enumerate().find_map(|(at, pair)| {
        let is_cell = |row: usize| is_among(&ROWS, pair[row]) && is_among(&COLUMNS, pair[1 - row]);
        (is_cell(0) || is_cell(1)).then(|| (at, is_cell(1)))
    })
}

pub fn named_cost(names: &[&str]) -> Option<usize> {
    COSTS.iter().find_map(|&cost| names.iter().position(|name| is_among(&[cost], name)))
}

/// A line that names the columns. The lines of numbers above it are at most those of a printed maze.
fn header(text: &str, mut rows: u32) -> Option<(u32, Vec<&str>)> {
    let mut scanner = Scanner::new(text);
    loop {
        let line = scanner.next_line()?;
        let words = line.text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        let names: Vec<_> = words.filter(|word| !word.is_empty()).take(MOST_FIELDS).collect();
        if names.iter().all(|name| !name.as_bytes()[0].is_ascii_digit()) && named_cell(&names).is_some() {
            return Some((line.number, names));
        }
        rows = rows.checked_sub((line.width > 1).into())?;
    }
}

/// Whether lines that come `count` times are the log's own, and no headings, where others come `most` times.
fn is_usual(count: usize, most: usize) -> bool {
    count == most || count > 2 && 8 * count >= most
}

/// The first lines that could be steps, and of those the ones that have the log's own width.
fn sample<'a>(text: &'a str, size: Option<Size>, suits: &dyn Fn(&Line<'_>) -> bool) -> Vec<Line<'a>> {
    let mut scanner = Scanner::new(text);
    let mut lines = Vec::new();
    let mut counts = [0; MOST_FIELDS + 1];
    while let Some(line) = scanner.next_line().filter(|_| lines.len() < SAMPLE) {
        if suits(line) {
            counts[line.width] += 1;
            lines.push(line.clone());
        }
    }
    // A printed matrix has a line for each row, or nearly so beside its ends' letters.
    if let Some(Size { rows, columns }) = size
        && let Some(count) = counts.get_mut(columns as usize)
        && (*count..=*count + 2).contains(&(rows as usize))
        && lines.len() > *count + 2
    {
        *count = 0;
    }
    let most = counts.into_iter().max().unwrap_or(0);
    // A search begins at the cost 0 or 1, which a heading seldom has.
    let may_begin = |line: &&Line<'_>| line.numbers().any(|number| number <= 1.0);
    let mut usual = lines.iter().filter(|line| is_usual(counts[line.width], most));
    let width = usual.clone().find(may_begin).or_else(|| usual.next()).map(|line| line.width);
    lines.retain(|line| Some(line.width) == width);
    lines
}

impl<'a> Log<'a> {
    /// Lines of another width than the usual one are skipped.
    pub fn read(text: &'a str, puzzle: &Puzzle, has_own_rules: bool, tell: Tell<'_>) -> Result<Self, Error> {
        let (size, walkers) = (puzzle.size(), puzzle.info().walkers.len());
        let needed = 2 * walkers + usize::from(!has_own_rules);
        let (header_line, names) = header(text, size.rows + 1).unwrap_or_default();
        let is_named = |line: &Line<'_>| line.width >= needed && line.fields.len() == names.len();
        let mut lines = if names.is_empty() { Vec::new() } else { sample(text, None, &is_named) };
        let mut log = Self { size, walkers, has_header: !lines.is_empty(), ..Self::default() };
        if !log.has_header {
            let widths = needed..=if has_own_rules { MOST_FIELDS } else { needed + SPARE };
            lines = sample(text, Some(size), &|line| widths.contains(&line.width));
        }
        let wording = |line: &Line<'_>| line.words.min(MOST_FIELDS);
        let mut by_words = [0; MOST_FIELDS + 1];
        for line in &lines {
            by_words[wording(line)] += 1;
        }
        let Some(usual) = lines.iter().rev().max_by_key(|line| by_words[wording(line)]) else {
            return Ok(log);
        };
        log.usual = usual.clone();
        for (field, name) in log.usual.fields.iter_mut().zip(&names).filter(|_| log.has_header) {
            field.label = name;
        }
        let lead = |line: &Line<'_>| line.fields.iter().position(|field| field.number.is_some());
        let mut scanner = Scanner::new(text);
        while let Some(line) = scanner.next_line() {
            let is_header = log.has_header && line.number == header_line;
            log.lines += usize::from(!is_header && !line.text.trim_ascii().is_empty());
            let is_odd = !is_usual(by_words[wording(line)], by_words[wording(usual)]);
            // With no rules to go by, a step may have one word more or fewer, as the start and the goal often do.
            let is_alike = || line.words.abs_diff(usual.words) < 2 && lead(line) == lead(usual);
            log.ends_in_number =
                line.width == usual.width && !is_header && (!is_odd || !has_own_rules || is_alike());
            if log.ends_in_number {
                if log.entries.len() == MOST_STEPS {
                    return Err(Error::limit("a log may have at most 2 million steps, and this has more"));
                }
                push(&mut log.entries, Entry { line: line.number, at: log.numbers.len() as u32, is_odd })?;
                line.numbers().try_for_each(|number| push(&mut log.numbers, number))?;
                for (at, (field, usual)) in
                    line.fields.iter().zip(&usual.fields).enumerate().filter(|_| has_own_rules)
                {
                    log.varying |= u32::from(field.number.is_none() && field.text != usual.text) << at;
                }
            }
            if (line.number as usize).is_multiple_of(LINES_A_REPORT) {
                tell(0.25 - 0.25 * scanner.rest.len() as f64 / text.len() as f64);
            }
        }
        log.ends_in_number &= text.ends_with(|last: char| last.is_ascii_digit() || last == '.');
        Ok(log)
    }

    /// What each of an entry's numbers is called, if anything.
    pub fn names(&self) -> Vec<&'a str> {
        self.usual.fields.iter().filter(|field| field.number.is_some()).map(|field| field.label).collect()
    }
}

/// Whether the text begins like a log, for any puzzle.
pub fn is_log(text: &str) -> bool {
    let head = text.char_indices().nth(8192).map_or(text, |(end, _)| &text[..end]);
    let states = sample(head, None, &|line| (3..=5 + SPARE).contains(&line.width));
    let Some(first) = states.first() else { return false };
    let mut scanner = Scanner::new(head);
    let mut strays = 0;
    while let Some(line) = scanner.next_line() {
        strays += usize::from(line.words == 0 && line.width > 1 && line.width != first.width);
    }
    // A maze's file may be lines of numbers too: a judge's mixes widths, and a matrix has only small ones.
    let is_small = |line: &Line<'_>| {
        line.numbers().skip(line.width.saturating_sub(4)).all(|number| (0.0..=3.0).contains(&number))
    };
    let is_matrix = states.len() > 4 && states.iter().all(is_small);
    states.len() > strays && !is_matrix && (states.len() > 1 || first.words == 0)
}
