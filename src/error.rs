//! What goes wrong, and where in the text.

use crate::js::{both_ways, sent};
use macro_rules_attribute::apply;
use std::fmt;

/// Why an input or a request was refused.
///
/// ```
/// let error = mazescope::parse("H.0\n...\n1 1\n1 2").unwrap_err();
/// assert_eq!((error.line, error.column), (Some(1), Some(3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// What sort of failure it is.
    pub kind: ErrorKind,
    /// The line of the original text, from 1, where one is at fault.
    pub line: Option<u32>,
    /// The character of that line, from 1, where one is at fault.
    pub column: Option<u32>,
    /// The cause, in the user's terms.
    pub message: String,
    pub(crate) question: Option<Box<Question>>,
}

/// What sort of failure an [`Error`] is.
///
/// ```
/// assert_eq!(mazescope::parse("S.X\n.#.").unwrap_err().kind, mazescope::ErrorKind::Ambiguous);
/// ```
#[apply(sent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input breaks the rules of its format, or of its puzzle.
    Invalid,
    /// The input can be read in two ways, and a [`Legend`](crate::Legend) must say which is meant.
    Ambiguous,
    /// An option is unknown, or does not apply.
    Usage,
    /// The input or the search passes a limit.
    Limit,
    /// The memory ran out.
    OutOfMemory,
}

/// What a symbol of a grid stands for.
#[apply(both_ways)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Goal,
}

/// A symbol of a grid, how often it occurs, and its role. An empty cell is the symbol "".
#[apply(both_ways)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub symbol: String,
    pub count: usize,
    pub role: Role,
}

/// What the user may say about a grid.
#[apply(sent)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    /// The commonest first.
    pub symbols: Vec<Meaning>,
    pub are_costs: bool,
    /// Whether this reading stands out. If not, only the symbols that are known have a role other than floor.
    pub is_suggested: bool,
}

impl Error {
    pub(crate) fn ambiguous(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Ambiguous, message)
    }

    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, line: None, column: None, message: message.into(), question: None }
    }

    pub(crate) fn usage(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Usage, message)
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }

    pub(crate) fn on_line(line: u32, cause: impl Into<Self>) -> Self {
        Self { line: Some(line), ..cause.into() }
    }

    pub(crate) fn at(line: u32, column: u32, cause: impl Into<Self>) -> Self {
        Self { line: Some(line), column: Some(column), ..cause.into() }
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(out, "line {line}, column {column}: {}", self.message),
            (Some(line), None) => write!(out, "line {line}: {}", self.message),
            _ => out.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}

/// Text that a reader skipped, or a default that it used.
///
/// ```
/// let file = mazescope::parse("My first maze\n\nH..\n1 2\n1 3")?;
/// assert_eq!(file.warnings[0].line, 1);
/// # Ok::<(), mazescope::Error>(())
/// ```
#[apply(sent)]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// The line of the original text, from 1.
    pub line: u32,
    /// What was done about it.
    pub message: String,
}

/// "1 case", "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: &[impl fmt::Display]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", joined(rest)),
        _ => joined(items),
    }
}

pub fn joined(items: &[impl fmt::Display]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

pub fn no_such(noun: &str, name: &str, known: &[impl fmt::Display]) -> Error {
    Error::usage(format!("there is no {noun} \"{}\"; choose from {}", excerpt(name), joined(known)))
}

/// The start of a text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let mut short: String = letters.by_ref().take(40).collect();
    short.extend(letters.next().map(|_| '…'));
    short
}
