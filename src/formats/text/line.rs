//! One line of input: its place in the original text, its shape, its cells and its numbers.

use super::UNREADABLE;
use crate::error::{Error, excerpt};

/// Anything that shows as empty space.
#[inline]
pub fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

fn separates_numbers(letter: char) -> bool {
    is_gap(letter) || matches!(letter, ',' | ';' | '，')
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Blank,
    Numbers,
    /// It has a format's [`Signature`], with the words for such a line.
    Data(&'static str),
    Other,
}

/// A kind of line that only one format has, and the test for it, which takes a line without the space around it.
pub type Signature = (Shape, fn(&str) -> bool);

#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    pub number: u32,
    /// As it was written.
    pub raw: &'a str,
    /// Without the space around it.
    pub text: &'a str,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug)]
pub struct Number<'a> {
    /// Stops at the ends of `i64`.
    pub value: i64,
    pub text: &'a str,
    pub line: Line<'a>,
}

impl Number<'_> {
    pub fn error(&self, message: impl Into<Error>) -> Error {
        self.line.error_at(self.text, message)
    }
}

/// The lines of a text, with any line ends.
#[derive(Clone, Default)]
pub struct Lines<'a> {
    pub(super) signatures: &'a [Signature],
    rest: &'a str,
    number: u32,
    skips_empty: bool,
}

pub fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text, ..Lines::default() }
}

/// Without the lines that hold no character, which it passes at speed.
pub fn filled_lines(text: &str) -> Lines<'_> {
    Lines { skips_empty: true, ..lines(text) }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let mut bytes = self.rest.as_bytes();
        while self.skips_empty
            && let [b'\r', b'\n', after @ ..]
            | [b'\r', b'\r', b'\n', after @ ..]
            | [b'\r' | b'\n', after @ ..] = bytes
        {
            bytes = after;
            self.number += 1;
        }
        self.rest = &self.rest[self.rest.len() - bytes.len()..];
        if bytes.is_empty() {
            return None;
        }
        let mut from = 0;
        let (length, ending) = loop {
            let found = bytes[from..].iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0xE2 | 0xC2));
            let at = found.map_or(bytes.len(), |offset| from + offset);
            match bytes[at..] {
                [] => break (at, 0),
                [b'\r', b'\r', b'\n', ..] | [0xE2, 0x80, 0xA8 | 0xA9, ..] => break (at, 3),
                [b'\r', b'\n', ..] | [0xC2, 0x85, ..] => break (at, 2),
                [b'\r' | b'\n', ..] => break (at, 1),
                _ => from = at + 1,
            }
        };
        let raw = &self.rest[..length];
        self.rest = &self.rest[length + ending..];
        self.number += 1;
        let text = if length == 0 { raw } else { raw.trim_matches(is_gap) };
        Some(Line { number: self.number, raw, text, shape: shape_of(text, self.signatures) })
    }
}

pub(super) fn shape_of(text: &str, signatures: &[Signature]) -> Shape {
    // The first character spares most lines from being cut into words.
    let may_be_numbers =
        text.starts_with(|first| matches!(first, '0'..='9' | '-') || separates_numbers(first));
    if text.is_empty() {
        Shape::Blank
    } else if may_be_numbers && words(text).all(|word| integer(word).is_some()) {
        // Commas alone are what a spreadsheet makes of a blank line.
        if words(text).next().is_some() { Shape::Numbers } else { Shape::Blank }
    } else {
        signatures.iter().find(|(_, matches)| matches(text)).map_or(Shape::Other, |found| found.0)
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(separates_numbers).filter(|word| !word.is_empty())
}

fn integer(word: &str) -> Option<i64> {
    let (sign, digits) = word.strip_prefix('-').map_or((1, word), |digits| (-1, digits));
    let add = |sum: i64, digit: u8| {
        digit.is_ascii_digit().then(|| sum.saturating_mul(10).saturating_add(i64::from(digit - b'0')))
    };
    digits.bytes().try_fold(0, add).filter(|_| !digits.is_empty()).map(|value| sign * value)
}

impl<'a> Line<'a> {
    pub fn error(&self, message: impl Into<Error>) -> Error {
        Error::on_line(self.number, message)
    }

    /// An error at `part`, which is a slice of this line.
    pub fn error_at(&self, part: &str, message: impl Into<Error>) -> Error {
        let before = &self.raw[..part.as_ptr().addr() - self.raw.as_ptr().addr()];
        Error::at(self.number, before.chars().count() as u32 + 1, message)
    }

    /// An error that quotes `part`, and goes on with `cause`.
    pub fn refuse(&self, part: &str, cause: &str) -> Error {
        self.error_at(part, format!("\"{}\" {cause}", excerpt(part)))
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        words(self.text)
    }

    /// The words that are whole numbers.
    pub fn numbers(self) -> impl Iterator<Item = Number<'a>> + Clone {
        self.words().filter_map(move |text| Some(Number { value: integer(text)?, text, line: self }))
    }

    pub fn first_non_number(self) -> &'a str {
        self.words().find(|word| integer(word).is_none()).unwrap_or(self.text)
    }

    /// A grid row's cells in upper case, each with the rest of the line from there on.
    pub fn cells(self) -> impl Iterator<Item = (char, &'a str)> {
        let letters = self.text.char_indices().filter(|&(_, letter)| !is_gap(letter));
        letters.flat_map(move |(at, letter)| {
            let (cell, times) = if letter == '…' { ('.', 3) } else { (letter.to_ascii_uppercase(), 1) };
            std::iter::repeat_n((cell, &self.text[at..]), times)
        })
    }

    /// The error for bytes in this line that could not be read, if it has any.
    pub fn unreadable(self) -> Option<Error> {
        let rest = &self.raw[self.raw.find(UNREADABLE)?..];
        Some(self.error_at(rest, "this character cannot be read; save the file as UTF-8"))
    }
}
