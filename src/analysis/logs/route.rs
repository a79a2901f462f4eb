//! A route, found among whatever else a program prints with it.

use super::{Diagnosis, Finding};
use crate::{
    analysis::play::{first_lost_move, walk},
    error::Error,
    puzzles::{Info, Puzzle},
};
use std::cmp::Reverse;

/// Among more other words than this, "we" and "see" are prose.
const MOST_OTHER_WORDS: usize = 5;

/// The key of a diagonal.
fn is_arrow(letter: char) -> bool {
    ('↖'..='↙').contains(&letter)
}

/// Each run of letters that is no label, as in `path:`, and no unit, as in `27 s`. With diagonals, arrows are
/// letters, and so is the hyphen of `south-east`.
fn words<'a>(info: &Info, text: &'a str) -> impl Iterator<Item = &'a str> {
    let is_letter = |letter: char| letter.is_ascii_alphabetic() || info.has_diagonals && is_arrow(letter);
    let end_of_letters = move |from: usize| text.len() - text[from..].trim_start_matches(is_letter).len();
    let mut end = 0;
    std::iter::from_fn(move || {
        loop {
            let start = end + text[end..].find(is_letter)?;
            let before = text[end..start].trim_end_matches(' ');
            end = end_of_letters(start);
            if text[end..].starts_with('-') && named(info, &text[start..end_of_letters(end + 1)]).is_some() {
                end = end_of_letters(end + 1);
            }
            let word = &text[start..end];
            let after = text[end..].trim_start_matches(|next: char| next.is_ascii_digit());
            let is_label = after.trim_start_matches(' ').starts_with([':', '=']);
            let is_unit = word == "s" && before.ends_with(|last: char| last.is_ascii_digit());
            if !is_label && !is_unit {
                return Some(word);
            }
        }
    })
}

/// The key of the move with this name, whose hyphen may be missing.
fn named(info: &Info, word: &str) -> Option<char> {
    let letters = |name| str::bytes(name).filter(|&byte| byte != b'-').map(|byte| byte.to_ascii_lowercase());
    info.moves.iter().find(|known| letters(known.name).eq(letters(word))).map(|known| known.key)
}

/// In capitals. A letter that is no key stays where it is plainly meant as one. `SE` is a diagonal where it stands
/// alone, unless the text has arrows for those.
pub fn keys_in(info: &Info, text: &str) -> String {
    let is_key = |letter: &char| info.action(letter.to_ascii_uppercase()).is_some();
    let has_arrows = info.has_diagonals && text.contains(is_arrow);
    let diagonal = |word: &str| {
        let known =
            info.moves.iter().find(|known| word.len() == 2 && known.letters.eq_ignore_ascii_case(word));
        known.filter(|_| !has_arrows).map(|known| known.key)
    };
    let is_spelt_out = words(info, text).all(|word| word.chars().count() == 1 || diagonal(word).is_some());
    let is_lone = words(info, text).nth(1).is_none();
    let mut capitals = String::new();
    let mut small = String::new();
    let mut others = 0;
    for word in words(info, text) {
        let (known, length) = (word.chars().filter(is_key).count(), word.chars().count());
        let is_in_capitals = !word.bytes().any(|letter| letter.is_ascii_lowercase());
        let keys = || diagonal(word).map_or_else(|| word.into(), String::from);
        if let Some(key) = named(info, word) {
            small.push(key);
        } else if is_spelt_out || is_in_capitals && (is_lone || 3 * known >= 2 * length) {
            capitals += &keys();
        } else if known == length {
            small += &keys();
        } else {
            others += 1;
        }
    }
    let keys = if capitals.is_empty() && others <= MOST_OTHER_WORDS { small } else { capitals };
    keys.to_ascii_uppercase()
}

pub fn judge_route(puzzle: &Puzzle, preferred: usize, keys: &str) -> Result<Diagnosis, Error> {
    let walks = (0..puzzle.info().pick_count()).map(|pick| walk(puzzle, pick, keys));
    let walks = walks.collect::<Result<Vec<_>, _>>()?.into_iter().enumerate();
    let furthest = walks.min_by_key(|(pick, walk)| Reverse((walk.moves(), walk.is_won, *pick == preferred)));
    let Some((pick, walk)) = furthest.filter(|_| !keys.is_empty()) else { return Ok(Diagnosis::default()) };
    let lost_move =
        if walk.moves() == keys.chars().count() { first_lost_move(puzzle, pick, keys)? } else { None };
    // The first forbidden key stays, since it is the fault.
    let keys = keys.chars().take(walk.moves() + 1).collect();
    Ok(Diagnosis { finding: Finding::Route, pick, keys, lost_move, ..Diagnosis::default() })
}
