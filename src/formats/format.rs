//! One way to write a puzzle as text.

use super::{
    Legend,
    text::{Line, Signature, Source},
};
use crate::error::Error;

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
    pub read: fn(&mut Source<'_>, &Legend) -> Result<Vec<P>, Error>,
}
