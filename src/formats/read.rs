//! The one reader: it tells the format from the content.

use super::{
    Claim, Format, Legend, binary_land, terrain,
    text::{Line, Shape, Signature, Source, Syntax, check_cells, decode, filled_lines},
    wall_maze,
};
use crate::{
    error::{Error, Warning},
    puzzles::Puzzle,
};
use std::borrow::Cow;

const LISTING: &str = "The formats that are read: Binary Land's and Wall Maze's judge input, mazes \
    drawn with + - and | (micromouse text), Moving AI maps, character grids (# with S and E), matrices of 0 and 1, micromouse .num and .maz, and Terrain (the line \"terrain\", then rows of digits)";

fn formats() -> Vec<&'static dyn AnyFormat> {
    let [judge, drawn, map] = &wall_maze::FORMATS;
    vec![&binary_land::JUDGE, judge, drawn, map, &terrain::FORMATS[0]]
}

/// A [`Format`] of any puzzle.
trait AnyFormat {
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

/// Reads either judge's input, drawn mazes, Moving AI maps, character grids, matrices of 0 and 1 or Terrain,
/// from a string or from bytes.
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

/// As [`parse`], but told what the symbols of a character grid or a matrix mean. Other formats ignore that.
///
/// ```
/// let grid = "S.X\n.#.";
/// assert!(mazescope::parse(grid).is_err());
/// let file = mazescope::parse_with(grid, &mazescope::Legend::default().goal("X"))?;
/// assert_eq!(mazescope::solve(&file.puzzles[0], None)?.cost, Some(2));
/// # Ok::<(), mazescope::Error>(())
/// ```
///
/// # Errors
/// As for [`parse`], and where the legend gives a symbol two meanings or names an end that is not there.
pub fn parse_with(input: impl AsRef<[u8]>, legend: &Legend) -> Result<Parsed, Error> {
    parse_text_with(&decode_file(input.as_ref())?, legend)
}

/// The text of a file of puzzles. A binary format gives text that reads the same.
pub fn decode_file(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    wall_maze::maz::maz_as_text(bytes)
        .map_or_else(|| decode(bytes, Some(LISTING)), |text| text.map(Cow::from))
}

/// As [`parse`], for text that is already decoded.
pub fn parse_text(text: &str) -> Result<Parsed, Error> {
    parse_text_with(text, &Legend::default())
}

/// As [`parse_with`], for text that is already decoded.
pub fn parse_text_with(text: &str, legend: &Legend) -> Result<Parsed, Error> {
    let signatures = formats().iter().filter_map(|format| format.signature()).collect();
    let mut syntax = Syntax { signatures, listing: LISTING };
    let mut read = read_format(text, &syntax);
    if read.is_err()
        && let Some(title) = terrain::mere_title(text)
    {
        syntax.signatures.retain(|signature| signature.shape != title);
        read = read_format(text, &syntax);
    }
    let mut source = Source::new(text, &syntax);
    let guess = wall_maze::GUESSES.iter().find(|guess| {
        let claims = if read.is_ok() { guess.overrules } else { guess.recognises };
        claims(Source::new(text, &syntax))
    });
    if let Some(guess) = guess {
        let mazes = (guess.read)(&mut source, legend);
        read = mazes.and_then(|mazes| gather(mazes.into_iter().map(Into::into).collect(), text, source));
    }
    // Unreadable bytes are the true cause of whatever else seems wrong with their line.
    read.map_err(|error| {
        let line = error.line.and_then(|number| filled_lines(text).find(|line| line.number == number));
        line.and_then(Line::unreadable).unwrap_or(error)
    })
}

fn read_format(text: &str, syntax: &Syntax) -> Result<Parsed, Error> {
    let mut source = Source::new(text, syntax);
    let puzzles = match format_of(Source::new(text, syntax), &formats()) {
        Some(format) => format.read(&mut source)?,
        None => Vec::new(),
    };
    gather(puzzles, text, source)
}

fn gather(puzzles: Vec<Puzzle>, text: &str, source: Source<'_>) -> Result<Parsed, Error> {
    if puzzles.is_empty() {
        filled_lines(text).try_for_each(|line| source.refuse_garbled(line))?;
        return Err(format!("there is no puzzle in it. {LISTING}").into());
    }
    check_cells(puzzles.iter().map(|puzzle| puzzle.size().count()).sum())?;
    Ok(Parsed { puzzles, warnings: source.into_warnings() })
}

/// The first format that is certain of a line, or else the one with the strongest claim.
fn format_of<'a>(source: Source<'_>, formats: &[&'a dyn AnyFormat]) -> Option<&'a dyn AnyFormat> {
    /// No format has this many numbers before its first telling line, so nothing later can decide.
    const MOST_NUMBERS: usize = 16;
    let mut numbers = 0;
    let mut strongest = None;
    let mut chosen = None;
    let mut joint = formats.to_vec();
    for line in source {
        for &format in formats {
            let claim = format.recognises(line, numbers);
            if claim > strongest.max(Some(Claim::Jointly)) {
                strongest = claim;
                chosen = Some(format);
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
