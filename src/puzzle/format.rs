//! One way to write a puzzle as text.

use crate::{
    error::Error,
    text::{Line, Signature, Source},
};

/// How strongly a line speaks for a format.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// It counts only where every line of numbers makes it, and then it beats `Possible`.
    Jointly,
    Possible,
    Likely,
    Certain,
}

pub struct Format<P> {
    pub signature: Option<Signature>,
    /// Takes a line, and how many numbers came before it.
    pub recognises: fn(Line<'_>, usize) -> Option<Claim>,
    pub read: fn(&mut Source<'_>) -> Result<Vec<P>, Error>,
}

/// A loose format, which no single line gives away. It is tried where no [`Format`] finds a case.
pub struct Guess<P> {
    /// Whether the whole text is plainly in this format, if with a slip in it.
    pub recognises: fn(Source<'_>) -> bool,
    /// Whether the text is in this format although a [`Format`] can read it.
    pub overrules: fn(Source<'_>) -> bool,
    pub read: fn(&mut Source<'_>, Option<WallDigit>) -> Result<Vec<P>, Error>,
}

/// Which digit is the wall in a matrix of 0 and 1. See [`parse_with_wall`](crate::parse_with_wall).
///
/// ```
/// assert_eq!("0".parse(), Ok(mazescope::WallDigit::Zero));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WallDigit {
    /// 0 is a block, and 1 is floor.
    Zero,
    /// 1 is a block, and 0 is floor.
    One,
}

impl std::str::FromStr for WallDigit {
    type Err = Error;

    fn from_str(digit: &str) -> Result<Self, Error> {
        match digit {
            "0" => Ok(Self::Zero),
            "1" => Ok(Self::One),
            _ => Err("the wall is 0 or 1".to_string().into()),
        }
    }
}
