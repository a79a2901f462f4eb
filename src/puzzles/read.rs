//! The one reader: it tells the format from the content.

use super::{Puzzle, binary_land, wall_maze};
use crate::{
    error::{Error, Warning},
    text::{FORMATS, Shape, Source, decode},
};

/// The cases of a file. See [`parse`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// At least one, all of the same kind, in the file's order.
    pub puzzles: Vec<Puzzle>,
    /// In the order of their lines.
    pub warnings: Vec<Warning>,
}

/// Reads either judge's input, drawn mazes or Moving AI maps, from a string or from bytes.
///
/// ```
/// let file = mazescope::parse("+---+---+\n| S   G |\n+---+---+")?;
/// assert_eq!(file.puzzles.len(), 1);
/// assert!(file.warnings.is_empty());
/// # Ok::<(), mazescope::Error>(())
/// ```
///
/// # Errors
/// Where the input holds no puzzle, is ambiguous or faulty, or passes a limit.
pub fn parse(input: impl AsRef<[u8]>) -> Result<Parsed, Error> {
    parse_text(&decode(input.as_ref())?)
}

/// As [`parse`], for text that is already decoded.
#[doc(hidden)]
pub fn parse_text(text: &str) -> Result<Parsed, Error> {
    let mut source = Source::new(text);
    let puzzles = match format_of(text) {
        Some(Shape::LandRow) => binary_land::read(&mut source)?,
        Some(Shape::Posts) => wall_maze::read_drawn(&mut source)?,
        Some(Shape::MapType) => wall_maze::read_maps(&mut source)?,
        Some(_) => wall_maze::read_judge(&mut source)?,
        None => Vec::new(),
    };
    if puzzles.is_empty() {
        return Err(format!("there is no puzzle in it. {FORMATS}").into());
    }
    Ok(Parsed { puzzles, warnings: source.into_warnings() })
}

/// The shape of the first line that only one format has. Numbers decide once a whole judge case of them
/// has come first, since Binary Land has one before its first row.
fn format_of(text: &str) -> Option<Shape> {
    const JUDGE_CASE: usize = 16;
    let (mut numbers, mut faulty_row) = (0, false);
    for line in Source::new(text) {
        match line.shape {
            Shape::Numbers => numbers += line.words().take(JUDGE_CASE).count(),
            Shape::Other | Shape::Blank => faulty_row |= numbers <= 1 && line.resembles_land_row(),
            Shape::Posts if !line.text.contains(['-', '–', '—']) => {}
            decisive => return Some(decisive),
        }
        if numbers >= JUDGE_CASE {
            break;
        }
    }
    if faulty_row { Some(Shape::LandRow) } else { (numbers > 0).then_some(Shape::Numbers) }
}
