//! One line of input: its place in the original text, its shape, its cells and its numbers.

use super::UNREADABLE;
use crate::error::Error;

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

/// A kind of line that only one format has.
#[derive(Clone, Copy)]
pub struct Signature {
    pub shape: Shape,
    /// Takes a line without the space around it.
    pub matches: fn(&str) -> bool,
    /// Whether such a line cannot be a program's answer, and so ends a problem page's output section.
    pub ends_output: fn(Line<'_>) -> bool,
}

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
#[derive(Clone)]
pub struct Lines<'a> {
    signatures: &'a [Signature],
    rest: &'a str,
    number: u32,
    skips_empty: bool,
}

pub fn lines(text: &str) -> Lines<'_> {
    Lines { skips_empty: false, ..filled_lines(text) }
}

/// Without the lines that hold no character, which it passes at speed.
pub fn filled_lines(text: &str) -> Lines<'_> {
    lines_with(text, &[])
}

pub(super) fn lines_with<'a>(text: &'a str, signatures: &'a [Signature]) -> Lines<'a> {
    Lines { signatures, rest: text, number: 0, skips_empty: true }
}

impl Lines<'_> {
    fn skip_empty(&mut self) {
        let mut rest = self.rest.as_bytes();
        while let [b'\r', b'\n', after @ ..]
        | [b'\r', b'\r', b'\n', after @ ..]
        | [b'\r' | b'\n', after @ ..] = rest
        {
            rest = after;
            self.number += 1;
        }
        self.rest = &self.rest[self.rest.len() - rest.len()..];
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.skips_empty {
            self.skip_empty();
        }
        if self.rest.is_empty() {
            return None;
        }
        let bytes = self.rest.as_bytes();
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
    if text.is_empty() {
        Shape::Blank
    } else if words(text).all(|word| integer(word).is_some()) {
        // Commas alone are what a spreadsheet makes of a blank line.
        if words(text).next().is_some() { Shape::Numbers } else { Shape::Blank }
    } else {
        signatures
            .iter()
            .find(|signature| (signature.matches)(text))
            .map_or(Shape::Other, |found| found.shape)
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

    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        words(self.text)
    }

    /// The words that are whole numbers.
    pub fn numbers(self) -> impl Iterator<Item = Number<'a>> + Clone {
        self.words().filter_map(move |text| Some(Number { value: integer(text)?, text, line: self }))
    }

    pub fn first_non_number(self) -> Option<&'a str> {
        self.words().find(|word| integer(word).is_none())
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
