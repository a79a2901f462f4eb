//! A log's numbers, and which of its lines tell states.

use super::Tell;
use crate::{
    error::Error,
    memory::{push, with_room},
};
use std::ops::RangeInclusive;

const MOST_STEPS: usize = 2_000_000;

/// A line may hold two numbers besides its cells and its cost, such as a counter or the pick.
const SPARE: usize = 2;
/// Two walkers' rows and columns, the cost, and the spare ones.
const MOST_NUMBERS: usize = 2 * 2 + 1 + SPARE;
/// Words are counted up to this.
const MOST_WORDS: usize = 15;
/// This many lines show what a log's lines look like.
const SAMPLE: usize = 1000;
/// Progress is told once in this many lines.
pub const LINES_A_REPORT: usize = 1 << 15;

/// A line with its numbers.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// From 1.
    pub line: u32,
    pub numbers: [i32; MOST_NUMBERS],
    /// How many numbers the line has, which may be more than are kept.
    width: u8,
    words: u8,
    /// It is worded unlike the others, so it counts only where it follows the rules.
    pub is_odd: bool,
}

#[derive(Default)]
pub struct Log {
    pub entries: Vec<Entry>,
    /// How many numbers each entry has.
    pub width: usize,
    /// Whether the text ends in the last entry's digits, of which more may have been cut off.
    pub ends_in_number: bool,
}

impl Log {
    /// Lines of another width than the usual one are skipped.
    pub fn read(text: &str, walkers: usize, tell: Tell<'_>) -> Result<Self, Error> {
        let needed = 2 * walkers + 1;
        let Some(form) = Form::of(text.as_bytes(), needed..=needed + SPARE) else {
            return Ok(Self::default());
        };
        let count_of = |end: u8| text.bytes().filter(|&byte| byte == end).count();
        let mut room = count_of(b'\n').max(count_of(b'\r')) + 1;
        if room > MOST_STEPS {
            room =
                Scanner::new(text.as_bytes()).filter(|entry| form.fits(entry)).take(MOST_STEPS + 1).count();
            if room > MOST_STEPS {
                return Err(Error::limit("a log may have at most 2 million steps, and this has more"));
            }
        }
        let mut entries = with_room(room)?;
        let mut scanner = Scanner::new(text.as_bytes());
        let mut ends_in_number = false;
        while let Some(entry) = scanner.next() {
            ends_in_number = form.fits(&entry);
            if ends_in_number {
                push(&mut entries, Entry { is_odd: form.is_odd(&entry), ..entry })?;
            }
            if (entry.line as usize).is_multiple_of(LINES_A_REPORT) {
                tell(0.25 * scanner.at as f64 / text.len() as f64);
            }
        }
        ends_in_number &= text.ends_with(|last: char| last.is_ascii_digit());
        Ok(Self { entries, width: form.width.into(), ends_in_number })
    }
}

/// Whether the text begins like a log, for any puzzle.
pub fn is_log(text: &str) -> bool {
    let head = &text.as_bytes()[..text.len().min(8192)];
    let Some(form) = Form::of(head, 3..=MOST_NUMBERS) else { return false };
    let (mut states, mut strays, mut small) = (0, 0, 0);
    for entry in Scanner::new(head) {
        if form.fits(&entry) {
            states += 1;
            let last_ones = &entry.numbers[..form.width.into()][usize::from(form.width).saturating_sub(4)..];
            small += usize::from(last_ones.iter().all(|number| (0..=3).contains(number)));
        } else if entry.words == 0 && entry.width > 1 {
            strays += 1;
        }
    }
    // A maze's file may be lines of numbers too: a judge's mixes widths, and a matrix has only small ones.
    let is_matrix = small == states && states > 4;
    states > strays && !is_matrix && (states > 1 || form.by_words[0] > 0)
}

/// What the lines that tell states have in common.
struct Form {
    width: u8,
    /// How many of the sample have each number of words.
    by_words: [usize; MOST_WORDS + 1],
}

/// Whether lines that come `count` times are the log's own, and no headings, where others come `most` times.
fn is_usual(count: usize, most: usize) -> bool {
    count == most || count > 2 && 8 * count >= most
}

impl Form {
    fn of(text: &[u8], widths: RangeInclusive<usize>) -> Option<Self> {
        let mut counts = [[0; MOST_WORDS + 1]; MOST_NUMBERS + 1];
        let mut sample = Vec::new();
        for entry in Scanner::new(text).filter(|entry| widths.contains(&entry.width.into())).take(SAMPLE) {
            counts[usize::from(entry.width)][usize::from(entry.words)] += 1;
            sample.push(entry);
        }
        let count = |entry: &Entry| counts[usize::from(entry.width)].iter().sum::<usize>();
        let most = sample.iter().map(count).max()?;
        // A search begins at the cost 0 or 1, which a heading seldom has.
        let may_begin =
            |entry: &&Entry| entry.numbers[..entry.width.into()].iter().any(|&number| number <= 1);
        let mut usual = sample.iter().filter(|entry| is_usual(count(entry), most));
        let width = usual.clone().find(may_begin).or_else(|| usual.next())?.width;
        Some(Self { width, by_words: counts[usize::from(width)] })
    }

    fn fits(&self, entry: &Entry) -> bool {
        entry.width == self.width
    }

    fn is_odd(&self, entry: &Entry) -> bool {
        let count = self.by_words[usize::from(entry.words)];
        count < SAMPLE / 2 && !self.by_words.iter().all(|&other| other <= count || is_usual(count, other))
    }
}

/// Each line of a text. It looks at a byte once, since a log may have millions of lines.
struct Scanner<'a> {
    text: &'a [u8],
    at: usize,
    line: u32,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0, line: 0 }
    }

    /// Passes a run of digits, and gives it unless it ends a name, as in `r1=5`. One too large is the largest.
    fn number(&mut self) -> Option<i32> {
        let before = &self.text[..self.at];
        let mut size = 0_i64;
        while let Some(digit @ b'0'..=b'9') = self.text.get(self.at) {
            size = (size * 10 + i64::from(digit - b'0')).min(i32::MAX.into());
            self.at += 1;
        }
        match &self.text[self.at..] {
            [b'=' | b':', ..] | [b' ', b'=' | b':', ..]
                if before.last().is_some_and(u8::is_ascii_alphabetic) =>
            {
                return None;
            }
            // A whole number may be printed as a float.
            [b'.', b'0', rest @ ..] => self.at += 2 + rest.iter().take_while(|&&digit| digit == b'0').count(),
            _ => {}
        }
        // A dash is a sign where a number may begin, and not in `3-4`.
        let is_negative = matches!(
            before,
            [b'-'] | [.., b'\n' | b'\r' | b' ' | b'\t' | b'(' | b',' | b'[' | b'=' | b':', b'-']
        );
        Some(if is_negative { -size } else { size } as i32)
    }
}

impl Iterator for Scanner<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.text.get(self.at)?;
        self.line += 1;
        let mut entry = Entry { line: self.line, ..Entry::default() };
        let ending = loop {
            match &self.text[self.at..] {
                [] => break 0,
                [b'\r', b'\r', b'\n', ..] => break 3,
                [b'\r', b'\n', ..] => break 2,
                [b'\r' | b'\n', ..] => break 1,
                [b'0'..=b'9', ..] => {
                    let Some(number) = self.number() else { continue };
                    if let Some(place) = entry.numbers.get_mut(usize::from(entry.width)) {
                        *place = number;
                    }
                    entry.width = entry.width.saturating_add(1);
                }
                rest @ [b'a'..=b'z' | b'A'..=b'Z', ..] => {
                    self.at += rest.iter().take_while(|letter| letter.is_ascii_alphabetic()).count();
                    entry.words = (entry.words + 1).min(MOST_WORDS as u8);
                }
                _ => self.at += 1,
            }
        };
        self.at += ending;
        Some(entry)
    }
}
