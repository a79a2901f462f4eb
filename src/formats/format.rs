//! One way to write a puzzle as text.

use super::text::{Line, Signature, Source};
use crate::{error::Error, puzzles::Puzzle};

/// How strongly a line speaks for a format.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// It counts only where every line of numbers makes it, and then it beats `Possible`.
    Jointly,
    Possible,
    Likely,
    Certain,
}

pub struct Format {
    pub signature: Option<Signature>,
    /// Takes a line, and how many numbers came before it.
    pub recognises: fn(Line<'_>, usize) -> Option<Claim>,
    pub read: fn(&mut Source<'_>) -> Result<Vec<Puzzle>, Error>,
}
