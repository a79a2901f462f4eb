//! The one reader: it tells the format from the content.

use super::{LISTING, Puzzle, formats};
use crate::{
    error::{Error, Warning},
    puzzle::{Claim, Format},
    text::{Line, Shape, Signature, Source, Syntax, decode, lines},
};
use std::borrow::Cow;

/// A [`Format`] of any puzzle.
pub(super) trait AnyFormat {
    fn signature(&self) -> Option<Signature>;
    fn recognises(&self, line: Line<'_>, numbers_before: usize) -> Option<Claim>;
    fn read(&self, source: &mut Source<'_>) -> Result<Vec<Puzzle>, Error>;
}

impl<P: Into<Puzzle>> AnyFormat for Format<P> {
    fn signature(&self) -> Option<Signature> {
        self.signature
    }

    fn recognises(&self, line: Line<'_>, numbers_before: usize) -> Option<Claim> {
        (self.recognises)(line, numbers_before)
    }

    fn read(&self, source: &mut Source<'_>) -> Result<Vec<Puzzle>, Error> {
        Ok((self.read)(source)?.into_iter().map(Into::into).collect())
    }
}

/// The cases of a file. See [`parse`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// At least one, all of the same kind, in the file's order.
    pub puzzles: Vec<Puzzle>,
    /// In the order of their lines.
    pub warnings: Vec<Warning>,
}

/// Reads either judge's input, drawn mazes, Moving AI maps or Terrain, from a string or from bytes.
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
    parse_text(&decode_file(input.as_ref())?)
}

/// The text of a file of puzzles.
pub fn decode_file(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    decode(bytes, Some(LISTING))
}

/// As [`parse`], for text that is already decoded.
pub fn parse_text(text: &str) -> Result<Parsed, Error> {
    let formats = formats();
    let signatures = formats.iter().filter_map(|format| format.signature()).collect();
    let syntax = Syntax { signatures, listing: LISTING };
    let mut source = Source::new(text, &syntax);
    // Unreadable bytes are the true cause of whatever else seems wrong with their line.
    let true_cause = |error: Error| {
        let line = error.line.and_then(|number| lines(text).find(|line| line.number == number));
        line.and_then(Line::unreadable).unwrap_or(error)
    };
    let puzzles = match format_of(Source::new(text, &syntax), &formats) {
        Some(format) => format.read(&mut source).map_err(true_cause)?,
        None => Vec::new(),
    };
    if puzzles.is_empty() {
        lines(text).try_for_each(|line| source.refuse_garbled(line))?;
        return Err(format!("there is no puzzle in it. {LISTING}").into());
    }
    Ok(Parsed { puzzles, warnings: source.into_warnings() })
}

/// The first format that is certain of a line, or else the one with the strongest claim.
fn format_of<'a>(source: Source<'_>, formats: &[&'a dyn AnyFormat]) -> Option<&'a dyn AnyFormat> {
    /// No format has this many numbers before its first telling line, so nothing later can decide.
    const MOST_NUMBERS: usize = 16;
    let (mut numbers, mut strongest, mut chosen) = (0, None, None);
    let mut joint = formats.to_vec();
    for line in source {
        for &format in formats {
            let claim = format.recognises(line, numbers);
            if claim > strongest.max(Some(Claim::Jointly)) {
                (strongest, chosen) = (claim, Some(format));
            }
        }
        if line.shape == Shape::Numbers {
            joint.retain(|format| format.recognises(line, numbers) == Some(Claim::Jointly));
            numbers += line.words().take(MOST_NUMBERS).count();
        }
        if strongest == Some(Claim::Certain) || numbers >= MOST_NUMBERS {
            break;
        }
    }
    joint.first().copied().filter(|_| numbers > 0 && strongest <= Some(Claim::Possible)).or(chosen)
}
