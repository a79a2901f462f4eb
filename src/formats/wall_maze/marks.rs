//! The letters in a drawn maze: its ends, its blocks, a trail, or else a question.

use super::ends::Ends;
use crate::{
    error::{Error, Meaning, Question, Role},
    formats::{
        symbols::{PAIRS, ask},
        text::Source,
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
    let legend = source.legend();
    let mut symbols: Vec<(char, usize, Option<Role>)> = Vec::new();
    for &Mark { letter, .. } in marks {
        match symbols.iter_mut().find(|known| known.0 == letter) {
            Some(known) => known.1 += 1,
            None => symbols.push((letter, 1, legend.role_of(&letter.to_string(), &|_| false)?)),
        }
    }
    let has = |symbols: &[(char, usize, Option<Role>)], letters: &str| {
        symbols.iter().any(|known| letters.contains(known.0))
    };
    let is_due = [Role::Start, Role::Goal].map(|role| symbols.iter().all(|known| known.2 != Some(role)));
    let is_free = |letter: u8| symbols.iter().any(|known| known.0 == letter.into() && known.2.is_none());
    let pair = PAIRS
        .into_iter()
        .find(|pair| (0..2).all(|end| !is_due[end] || is_free(pair[end])))
        .unwrap_or(PAIRS[0]);
    let [from, to] = pair.map(char::from);
    let has_arrows = has(&symbols, "<>^");
    for (letter, _, role) in &mut symbols {
        *role = role.or(match *letter {
            '#' => Some(Role::Wall),
            _ if *letter == from && is_due[0] => Some(Role::Start),
            _ if *letter == to && is_due[1] => Some(Role::Goal),
            _ => (!letter.is_alphabetic() || *letter == 'V' && has_arrows).then_some(Role::Floor),
        });
    }
    let role_of = |mark: &Mark| symbols.iter().find(|known| known.0 == mark.letter).and_then(|known| known.2);
    if let Some(mark) = marks.iter().find(|mark| role_of(mark).is_none() && !legend.names_symbols()) {
        let meaning = |&(letter, count, role): &(char, _, Option<_>)| Meaning {
            symbol: letter.into(),
            count,
            role: role.unwrap_or(Role::Floor),
        };
        let doubt = Error::at(
            mark.line,
            mark.column,
            format!("{} has no usual meaning in a drawn maze", mark.letter),
        );
        source.doubt(ask(
            &doubt,
            Question { symbols: symbols.iter().map(meaning).collect(), ..Question::default() },
        ))?;
    }
    if let Some(Mark { letter, line, .. }) =
        marks.iter().find(|mark| matches!(role_of(mark), None | Some(Role::Floor)))
    {
        source.warn(*line, || format!("ignored \"{letter}\", and any later mark that is no start or goal"));
    }
    if pair != PAIRS[0] && is_due == [true; 2] {
        source.warn(top, || format!("{from} is taken as the start, and {to} as the goal"));
    }
    let with = |role| marks.iter().filter(move |mark| role_of(mark) == Some(role));
    with(Role::Wall).for_each(|mark| maze.set_block(mark.cell));
    let mut starts = with(Role::Start);
    let mut ends = Ends::default();
    ends.start = match (starts.next(), starts.next()) {
        (Some(first), Some(second)) => {
            return Err(Error::at(
                second.line,
                second.column,
                format!("a second start; the first is on line {}", first.line),
            ));
        }
        (first, _) => first.map(|mark| mark.cell),
    };
    ends.goals = with(Role::Goal).map(|mark| mark.cell).collect();
    ends.goals.sort_unstable();
    ends.goals.dedup();
    Ok(ends)
}
