//! What the user says that a grid's symbols mean.

use crate::error::Meaning;

/// The meaning of a grid's symbols, for [`parse_with`](crate::parse_with). What it does not name is guessed, and a
/// symbol that is then left with no meaning is floor.
///
/// Several symbols stand side by side, as in `"#@"`, or with commas if one is longer, as in `"-1,9"`.
///
/// ```
/// let legend = mazescope::Legend::default().wall("@").start("o").goal("*");
/// assert!(mazescope::parse_with("o@*\n...", &legend).is_ok());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    pub(crate) wall: Option<String>,
    pub(crate) start: Option<String>,
    pub(crate) goal: Option<String>,
    /// Every symbol's role, which leaves nothing to guess.
    pub(crate) exact: Option<Vec<Meaning>>,
}

impl Legend {
    /// With these symbols as the blocks.
    pub fn wall(self, symbols: &str) -> Self {
        Self { wall: Some(symbols.into()), ..self }
    }

    /// With this symbol as the start.
    pub fn start(self, symbol: &str) -> Self {
        Self { start: Some(symbol.into()), ..self }
    }

    /// With these symbols as the goals.
    pub fn goal(self, symbols: &str) -> Self {
        Self { goal: Some(symbols.into()), ..self }
    }
}
