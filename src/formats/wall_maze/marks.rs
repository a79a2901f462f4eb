//! The letters in a drawn maze: its ends, its blocks, a trail, or else a question.

use super::ends::Ends;
use crate::{
    error::{Error, Role},
    formats::{
        symbols::{PAIRS, Symbols, ask},
        text::{Alphabet, Source},
    },
    puzzles::wall_maze::WallMaze,
};

pub fn is_end(letter: char) -> bool {
    PAIRS.as_flattened().iter().any(|&known| letter.eq_ignore_ascii_case(&known.into()))
}

pub struct Mark {
    pub letter: char,
    pub cell: u32,
    pub line: u32,
    pub column: u32,
}

/// Puts the blocks into `maze`, and gives the ends. Marks are in upper case.
pub fn read_marks(
    marks: &[Mark],
    maze: &mut WallMaze,
    top: u32,
    source: &mut Source<'_>,
) -> Result<Ends, Error> {
    let mut ends = Ends::default();
    // A file may hold a million mazes, and a table of symbols takes longer to make than a small one to read.
    if let [start @ Mark { letter: 'S', .. }, goal] | [goal, start @ Mark { letter: 'S', .. }] = marks
        && goal.letter == 'G'
        && !source.legend.names_symbols()
    {
        (ends.start, ends.goals) = (Some(start.cell), vec![goal.cell]);
        return Ok(ends);
    }
    let mut alphabet = Alphabet::default();
    let cells: Vec<_> =
        marks.iter().map(|mark| alphabet.symbol(&mark.letter.to_string()).unwrap_or(0)).collect();
    let mut symbols = Symbols::of(&alphabet, &[&cells], &source.legend)?;
    symbols.give(b"#", Role::Wall);
    symbols.give(if symbols.count_of(b"<>^") > 0 { b"23V" } else { b"23" }, Role::Floor);
    symbols.find_ends(&mut |custom| source.warn(top, custom));

    let may_ask = !source.legend.names_symbols() && !source.legend.is_stored;
    let mut has_warned = false;
    for (&Mark { letter, cell, line, column }, &symbol) in marks.iter().zip(&cells) {
        match symbols.role(symbol) {
            Some(Role::Wall) => maze.set_block(cell),
            Some(Role::Goal) => ends.goals.push(cell),
            Some(Role::Start) if ends.start.replace(cell).is_some() => {
                let first = marks.iter().find(|mark| mark.letter == letter).map_or(line, |mark| mark.line);
                return Err(Error::at(line, column, format!("a second start; the first is on line {first}")));
            }
            None if letter.is_alphabetic() && may_ask => {
                let doubt = Error::at(line, column, format!("{letter} has no usual meaning in a drawn maze"));
                return Err(ask(&doubt, symbols.question(false, false)));
            }
            None | Some(Role::Floor) if !std::mem::replace(&mut has_warned, true) => {
                source
                    .warn(line, format!("ignored \"{letter}\", and any later mark that is no start or goal"));
            }
            _ => {}
        }
    }
    ends.goals.sort_unstable();
    ends.goals.dedup();
    Ok(ends)
}
