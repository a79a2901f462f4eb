//! The one reader: it tells the format from the content.

use super::{
    Legend, binary_land, grids, terrain,
    text::{Line, Shape, Signature, Source, UNREADABLE, decode, filled_lines, is_prose},
    wall_maze::{self, drawn, judge, moving_ai, num},
};
use crate::{
    error::{Error, ErrorKind, Question, Warning},
    puzzles::Puzzle,
};
use std::borrow::Cow;

pub(super) const LISTING: &str = "The formats that are read: Binary Land's and Wall Maze's judge input, mazes \
    drawn with + - and | (micromouse text), Moving AI maps, character grids (# with S and E), matrices of 0 and 1, micromouse .num and .maz, and Terrain (the line \"terrain\", then rows of digits)";

pub const MOST_CASES: usize = 1_000_000;

/// The format is told from this many lines, of which at most half are prose, and from this many characters of each.
const SAMPLE_LINES: usize = 4096;
const SAMPLE_LETTERS: usize = 1 << 16;

/// Terrain's is the last, so that it can be left out.
const SIGNATURES: [Signature; 4] = [
    (binary_land::ROW, binary_land::is_row),
    (drawn::POSTS, drawn::is_posts),
    (moving_ai::MAP_TYPE, moving_ai::is_map_type),
    (terrain::HEADING, terrain::is_heading),
];

type Reader = fn(&mut Source<'_>) -> Result<Vec<Puzzle>, Error>;

/// The cases of a file. See [`parse`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// At least one, all of the same kind, in the file's order.
    pub puzzles: Vec<Puzzle>,
    /// In the order of their lines.
    pub warnings: Vec<Warning>,
    /// For a grid: how its symbols were read.
    pub(crate) question: Option<Question>,
    /// For a benchmark map: its cells as written, which tell water from other blocks.
    pub(crate) letters: Vec<u8>,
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

/// As [`parse`], but told what a grid's symbols mean, or where the ends are.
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
    parse_text_with(&decode_file(input.as_ref())?, legend, MOST_CASES)
}

/// The text of a file of puzzles. A binary format gives text that reads the same.
pub fn decode_file(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let Some(text) = num::maz_as_text(bytes) else { return decode(bytes, Some(LISTING)) };
    // A binary file has no lines to name.
    parse_text(&text).map_err(|error| format!("in this micromouse .maz file, {}", error.message))?;
    Ok(text.into())
}

/// As [`parse`], for text that is already decoded.
pub fn parse_text(text: &str) -> Result<Parsed, Error> {
    parse_text_with(text, &Legend::default(), MOST_CASES)
}

/// As [`parse_with`], for text that is already decoded.
pub fn parse_text_with(text: &str, legend: &Legend, most_cases: usize) -> Result<Parsed, Error> {
    let read_with = |signatures| read_text(Source::new(text, signatures, legend, most_cases));
    let mut read = read_with(&SIGNATURES);
    if read.is_err() && terrain::is_mere_title(text, legend) {
        read = read_with(&SIGNATURES[..SIGNATURES.len() - 1]);
    }
    // Unreadable bytes are the true cause of whatever else seems wrong with their line.
    read.map_err(|error| {
        let number = error.line.filter(|_| text.contains(UNREADABLE));
        let line = number.and_then(|number| filled_lines(text).find(|line| line.number == number));
        line.and_then(Line::unreadable).unwrap_or(error)
    })
}

fn sample(source: Source<'_>) -> Vec<Line<'_>> {
    let mut prose = 0;
    let lines =
        source.take(64 * SAMPLE_LINES).map(|line| match line.raw.char_indices().nth(SAMPLE_LETTERS) {
            Some((end, _)) => Line { raw: &line.raw[..end], text: line.raw[..end].trim(), ..line },
            None => line,
        });
    let is_kept = |line: &Line<'_>| {
        let is_prose = line.shape == Shape::Other && is_prose(line.text);
        prose += usize::from(is_prose);
        !is_prose || prose < SAMPLE_LINES / 2
    };
    lines.filter(is_kept).take(SAMPLE_LINES).collect()
}

/// A format with lines of its own comes first. What it cannot read may be in a looser one.
fn read_text(start: Source<'_>) -> Result<Parsed, Error> {
    let legend = start.legend.clone();
    let sample = sample(start.clone());
    let mut source = start.clone();
    let is_grid = grids::overrules(&sample, &legend);
    let mut read = reader_of(&sample).filter(|_| !is_grid).map_or(Ok(Vec::new()), |read| read(&mut source));
    let may_be_grid =
        || !moving_ai::begins_scenario(&sample) && (is_grid || grids::recognises(&sample, &legend));
    let is_refused = |error: &Error| error.kind == ErrorKind::Invalid || source.cases == 0;
    let has_failed = read.as_ref().map_or_else(is_refused, Vec::is_empty);
    if has_failed && !legend.costs && num::recognises(&sample) {
        source = start;
        read = num::read(&mut source);
    } else if has_failed && may_be_grid() {
        source = start;
        let puzzles_of = if legend.costs { terrain::from_costs } else { wall_maze::grids::mazes_of };
        read = grids::read_tables(&mut source, &sample).and_then(|tables| {
            if tables.done.is_empty() { Ok(Vec::new()) } else { puzzles_of(&tables, &mut source) }
        });
    }
    let (question, letters) = (source.question.take(), std::mem::take(&mut source.letters));
    match read.and_then(|puzzles| vet(&puzzles, &source).map(|()| puzzles)) {
        Ok(puzzles) => Ok(Parsed { puzzles, warnings: source.into_warnings(), question, letters }),
        Err(error) => Err(Error { question: error.question.or(question.map(Box::new)), ..error }),
    }
}

fn vet(puzzles: &[Puzzle], source: &Source<'_>) -> Result<(), Error> {
    let Some(first) = puzzles.first() else {
        if source.text.contains(UNREADABLE) {
            filled_lines(source.text).try_for_each(|line| source.refuse_garbled(line))?;
        }
        return Err(format!("there is no puzzle in it. {LISTING}").into());
    };
    let has_places = source.legend.has_places();
    if has_places && first.info().walkers.len() > 1 {
        return Err(Error::usage(format!("the ends of {} cannot be given by place", first.kind())));
    }
    let line = source.ends_line.filter(|_| source.has_default_ends && !has_places);
    let cause = "this line may name the maze's ends, in a way that is not read. Give them by place";
    line.map_or(Ok(()), |line| source.doubt(Error::on_line(line, Error::ambiguous(cause))))
}

/// The format of the first line that only one format has, or else the likeliest.
fn reader_of(sample: &[Line<'_>]) -> Option<Reader> {
    /// No format has this many numbers before its first telling line, so nothing later can decide.
    const MOST_NUMBERS: usize = 16;
    let mut numbers = 0;
    let mut are_packed = true;
    let mut has_faulty_row = false;
    for &line in sample {
        match line.shape {
            _ if numbers >= MOST_NUMBERS => break,
            binary_land::ROW => return Some(binary_land::read),
            drawn::POSTS if line.text.contains(['-', '–', '—']) => return Some(drawn::read),
            moving_ai::MAP_TYPE => return Some(moving_ai::read),
            Shape::Other if moving_ai::is_scenario(line) => return Some(moving_ai::read),
            terrain::HEADING => return Some(terrain::read),
            Shape::Other if numbers <= 1 => has_faulty_row |= binary_land::resembles_row(line),
            Shape::Numbers => {
                are_packed &= terrain::is_packed(line.text);
                numbers += line.words().take(MOST_NUMBERS).count();
            }
            _ => {}
        }
    }
    let of_numbers: Reader = if are_packed { terrain::read } else { judge::read };
    if has_faulty_row { Some(binary_land::read) } else { (numbers > 0).then_some(of_numbers) }
}
