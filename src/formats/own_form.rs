//! Edited mazes in the form of the file that they came from. The changed cells are replaced in its text, and the
//! reader has the last word on whether that worked.

use super::{
    Legend,
    read::{MOST_CASES, parse_text_with},
    write_file,
};
use crate::{grid::Direction, puzzles::Puzzle};

/// What ends a row, what stands between two cells, and what a cell is.
type Cutting = (&'static str, &'static str, Token);

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Letter,
    Word,
    /// As a word, but it may be empty.
    Field,
}

const CUTTINGS: [Cutting; 5] = [
    ("\r\n[]{}()", " \t,;|\"'", Token::Word),
    ("\r\n\"'", " \t,;", Token::Letter),
    ("\r\n\"'", "", Token::Letter),
    ("\r\n", "\t,;", Token::Field),
    ("[]{}()", "\r\n \t,;\"'", Token::Word),
];

/// For a block or floor where the file has none: a pair among numbers, and among other symbols.
const SPARES: [[&str; 2]; 4] = [["1", "0"], ["0", "1"], ["#", "."], ["@", "."]];

/// What a cell's symbol must tell: its cost, with 0 for a block, and whether it is the start or a goal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Look {
    cost: u16,
    ends: [bool; 2],
}

/// Each cell's look, and whether that is sure: floor that blocks enclose is read as a block.
type Looks = Vec<(Look, bool)>;

fn looks(puzzle: &Puzzle) -> Option<Looks> {
    let of_cells = puzzle.with_diagonals().ok()?;
    let (rules, size) = (of_cells.rules(), of_cells.size());
    let pieces = rules.pieces();
    let look = |cell| {
        let cost = if rules.is_open(cell) { rules.cells().at(cell) } else { 0 };
        let mut around = Direction::ALL.into_iter().filter_map(|side| size.neighbour(cell, side));
        let ends = [pieces[0] == cell, pieces[1..].binary_search(&cell).is_ok()];
        (Look { cost, ends }, cost > 0 || around.any(|next| rules.is_open(next)))
    };
    Some(size.cells().map(look).collect())
}

fn rows(text: &str, (row_ends, gaps, token): Cutting) -> Vec<Vec<&str>> {
    let rows = text.split(|letter| row_ends.contains(letter)).map(|row| {
        let words = row.split(|letter| gaps.contains(letter));
        match token {
            Token::Letter => words.flat_map(|word| word.split_inclusive(|_| true)).collect(),
            _ => words.filter(|word| !word.is_empty() || token == Token::Field && !row.is_empty()).collect(),
        }
    });
    rows.filter(|row: &Vec<_>| !row.is_empty()).collect()
}

/// The first value that `key` came with, in a list that is kept in order.
fn first_for<K: Ord + Copy, V: Copy>(known: &mut Vec<(K, V)>, key: K, value: V) -> V {
    let place = known.partition_point(|entry| entry.0 < key);
    if known.get(place).is_none_or(|entry| entry.0 != key) {
        known.insert(place, (key, value));
    }
    known[place].1
}

/// Each case's cells in the text: the next rows in which no symbol has two costs. Labels may stand before a row.
fn locate<'a>(text: &'a str, cutting: Cutting, cases: &[Puzzle]) -> Option<Vec<Vec<&'a str>>> {
    let rows = rows(text, cutting);
    let mut rest = &rows[..];
    let cells_of = |case: &Puzzle| {
        let looks = looks(case)?;
        let [height, width] = [case.size().rows, case.size().columns].map(|side| side as usize);
        (0..rest.len()).find_map(|top| {
            let mut below = (top..).zip(&rest[top..]).filter(|(_, row)| row.len() >= width);
            let mut looks = looks.iter();
            let mut costs = Vec::new();
            let mut cells = Vec::new();
            let mut end = top;
            for _ in 0..height {
                let (place, row) = below.next().filter(|(_, row)| row.len() == rest[top].len())?;
                for (&symbol, &(look, is_sure)) in row[row.len() - width..].iter().zip(&mut looks) {
                    let agrees = !is_sure || first_for(&mut costs, symbol, look.cost) == look.cost;
                    agrees.then(|| cells.push(symbol))?;
                }
                end = place + 1;
            }
            rest = &rest[end..];
            Some(cells)
        })
    };
    cases.iter().map(cells_of).collect()
}

fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn is_number(symbol: &str) -> bool {
    symbol.parse::<i32>().is_ok()
}

/// The text with a new symbol in each of the `cells` whose look has changed.
fn patched(text: &str, cells: &[&str], [old, new]: [&Looks; 2], [block, floor]: [&str; 2]) -> String {
    let mut symbols = Vec::new();
    for (&symbol, &(look, _)) in cells.iter().zip(old).filter(|(_, old)| old.1) {
        first_for(&mut symbols, look, symbol);
    }
    let known = |look| symbols.binary_search_by_key(&look, |known| known.0).ok().map(|place| &symbols[place]);
    let symbol_for = |look: Look| {
        let is_end = look.ends != [false; 2];
        let mark =
            || symbols.iter().find(|(known, symbol)| is_end && known.ends == look.ends && !is_number(symbol));
        match (known(look).or_else(mark).or(known(Look { ends: [false; 2], ..look })), look.cost) {
            (Some(&(_, symbol)), _) => symbol.into(),
            (_, 0) => block.into(),
            (_, 1) => floor.into(),
            (_, cost) => cost.to_string(),
        }
    };
    let mut patched = String::new();
    let mut done = 0;
    for ((&symbol, old), new) in cells.iter().zip(old).zip(new) {
        let is_laid_bare =
            || !old.1 && new.1 && symbols.iter().any(|known| known.0.cost > 0 && known.1 == symbol);
        if old.0 != new.0 || is_laid_bare() {
            patched += &text[done..offset(text, symbol)];
            patched += &symbol_for(new.0);
            done = offset(text, symbol) + symbol.len();
        }
    }
    patched + &text[done..]
}

/// The `cases` in the form of the `text` that they were read from, unless an edit does not fit that form. With
/// `only`, they are that one case of the text, and must read back even in their moves. Without it they are for a
/// program, which knows whether it walks diagonally.
pub fn in_own_form(text: &str, legend: &Legend, cases: &[Puzzle], only: Option<usize>) -> Option<String> {
    let read = |text: &str| parse_text_with(text, legend, MOST_CASES).ok().map(|file| file.puzzles);
    let opened = read(text)?;
    if let Some(index) = only.filter(|_| opened.len() > 1) {
        let is_case = |part: &str| read(part).as_deref() == opened.get(index..=index);
        return part_for(text, opened.get(..=index)?, &is_case)
            .map_or_else(|| Some(cases[0].to_string()), |part| in_own_form(part, legend, cases, Some(0)));
    }
    let is_alike = |(read, case): (&Puzzle, &Puzzle)| {
        let tells_no_moves = only.is_none() && (legend.costs || read.kind() != case.kind());
        read == case
            || tells_no_moves && read.with_diagonals().is_ok_and(|read| case.with_diagonals() == Ok(read))
    };
    let fits = |read: &[Puzzle]| read.len() == cases.len() && read.iter().zip(cases).all(is_alike);
    if fits(&opened) {
        return Some(text.into());
    }
    let patch = || {
        opened.iter().map(Puzzle::size).eq(cases.iter().map(Puzzle::size)).then_some(())?;
        let all_looks =
            |cases: &[Puzzle]| Some(cases.iter().map(looks).collect::<Option<Vec<_>>>()?.concat());
        let (old, new) = (all_looks(&opened)?, all_looks(cases)?);
        CUTTINGS.into_iter().find_map(|cutting| {
            let cells = locate(text, cutting, &opened)?.concat();
            let spares = &SPARES[if cells.iter().any(|symbol| is_number(symbol)) { 0 } else { 2 }..];
            let mut texts: Vec<_> =
                spares.iter().map(|&spare| patched(text, &cells, [&old, &new], spare)).collect();
            texts.dedup();
            texts.into_iter().find(|text| read(text).is_some_and(|read| fits(&read)))
        })
    };
    // Our own way of writing holds every edit.
    patch().or_else(|| (write_file(&opened).trim() == text.trim()).then(|| write_file(cases)))
}

/// The lines of the last of some cases, with as many of those above it as belong to it.
fn part_for<'a>(text: &'a str, cases: &[Puzzle], is_case: &dyn Fn(&str) -> bool) -> Option<&'a str> {
    const MOST_ABOVE: usize = 8;
    let next_line = |at: usize| text[at..].find('\n').map_or(text.len(), |length| at + length + 1);
    CUTTINGS.into_iter().find_map(|cutting| {
        let located = locate(text, cutting, cases)?;
        let mut ends = located.iter().rev().map(|cells| next_line(offset(text, cells[cells.len() - 1])));
        let end = ends.next()?;
        let starts = std::iter::successors(ends.next().or(Some(0)), |&start| Some(next_line(start)));
        let parts = starts.take(MOST_ABOVE).filter_map(|start| text.get(start..end));
        parts.map(|part| part.trim_start_matches(['\r', '\n'])).find(|part| is_case(part))
    })
}
