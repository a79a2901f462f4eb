//! The legend to suggest for a grid in doubt: one that gives a start, a goal and a route, where only one does.

use super::grids::{is_shut, maze_of};
use crate::{
    error::{Question, Role},
    formats::{
        symbols::Symbols,
        text::{EMPTY, Source, Symbol, Table, is_numeral, letter},
    },
    puzzles::PuzzleKind,
};

/// Each is tried as a block and as floor.
const MOST_UNKNOWN: usize = 3;

/// The first few mazes stand for a file.
const MOST_TRIED: usize = 4;

pub fn suggestion(tables: &[Table], known: &Symbols<'_>, source: &Source<'_>) -> Option<Question> {
    let border = tables[0].border();
    let has_route = |symbols: &Symbols<'_>| {
        tables.iter().take(MOST_TRIED).all(|table| {
            let maze = maze_of(table, symbols, &mut source.clone());
            maze.is_ok_and(|maze| maze.best_cost().is_ok_and(|cost| cost.is_some()))
                && (border.is_some() || !is_shut(table, symbols))
        })
    };
    if as_costs(known, tables.len()).is_some_and(|blocks| has_route(&blocks))
        && (known.count(0) == 0 && border.is_none_or(|border| border == 1) || border.is_none())
    {
        return Some(known.question(true, true));
    }
    let marked = with_ends(known, border, tables.len())?;
    let mut inverted = marked.clone();
    inverted.set(0, Some(Role::Wall));
    inverted.set(1, Some(Role::Floor));
    let may_invert = known.count(0) > 0 && marked.role(1) == Some(Role::Wall);
    let mut tiers = [Some(&marked), may_invert.then_some(&inverted)];
    if source.legend_line.is_some() {
        tiers.reverse();
    }
    for symbols in tiers.into_iter().flatten() {
        let mut fitting: Vec<_> = with_blocks(symbols).into_iter().filter(has_route).collect();
        let ways = fitting.len();
        fitting.retain(|way| ways == 1 || border.and_then(|border| way.role(border)) == Some(Role::Wall));
        if ways > 0 {
            return (fitting.len() == 1).then(|| fitting[0].question(false, true));
        }
    }
    // With nothing left to choose, no legend gives a route.
    let is_whole = marked.unknown().next().is_none() && marked.has(Role::Start) && marked.has(Role::Goal);
    is_whole.then(|| marked.question(false, true))
}

/// The blocks that it has as a matrix of costs, if it looks like one: all numbers, with no 0 or with several others.
fn as_costs<'a>(known: &Symbols<'a>, mazes: usize) -> Option<Symbols<'a>> {
    let mut symbols = known.clone();
    for &symbol in &known.used {
        let is_block =
            symbol == 0 || known.alphabet.name(symbol).parse::<i64>().is_ok_and(|number| number < 0);
        let is_end = [letter(b'S'), letter(b'G')].contains(&symbol);
        (is_numeral(symbol) || is_block || is_end).then_some(())?;
        symbols.set(symbol, if is_end { known.role(symbol) } else { is_block.then_some(Role::Wall) });
    }
    let others = known.used.iter().filter(|&&symbol| is_numeral(symbol) && symbol > 1);
    let has_many =
        others.clone().count() > 2 || others.filter(|&&symbol| known.count(symbol) > mazes).count() > 1;
    (known.count(0) == 0 || has_many).then_some(symbols)
}

/// The ends that are missing are symbols that stand once in each maze, where there are just so many of those.
fn with_ends<'a>(known: &Symbols<'a>, border: Option<Symbol>, mazes: usize) -> Option<Symbols<'a>> {
    let mut symbols = known.clone();
    let is_end = |symbol| matches!(known.role(symbol), Some(Role::Start | Role::Goal));
    let is_crowd = |&symbol: &Symbol| known.role(symbol) == Some(Role::Start) && known.count(symbol) > mazes;
    let is_crowded = known.used.iter().any(is_crowd);
    for &symbol in &known.used {
        let is_doubted = is_end(symbol) && (is_crowded || border.is_some_and(is_end))
            || symbol == 1 && (known.count(0) == 0 || border.is_some_and(is_end));
        symbols.set(symbol, known.role(symbol).filter(|_| !is_doubted));
    }
    let is_lone = |&symbol: &Symbol| known.count(symbol) == mazes && ![EMPTY, letter(b' ')].contains(&symbol);
    let mut lone: Vec<_> = symbols.unknown().filter(is_lone).collect();
    let missing: Vec<_> = [Role::Start, Role::Goal].into_iter().filter(|&role| !symbols.has(role)).collect();
    let is_one_of = |symbol, letters: &[u8]| letters.iter().any(|&ascii| letter(ascii) == symbol);
    if let [first, second] = lone[..]
        && (is_one_of(second, b"SsAaPp@Oo") || is_one_of(first, b"GgEeFfZzXx*$"))
    {
        lone.reverse();
    }
    if lone.len() == missing.len() {
        lone.into_iter().zip(missing).for_each(|(symbol, role)| symbols.set(symbol, Some(role)));
    } else if !lone.is_empty() && !missing.is_empty() {
        return None;
    }
    Some(symbols)
}

/// Each way to make the unknown symbols blocks or floor, with some of both where there are two kinds of cell.
fn with_blocks<'a>(marked: &Symbols<'a>) -> Vec<Symbols<'a>> {
    let unknown: Vec<_> = marked.unknown().collect();
    let ways = if unknown.len() > MOST_UNKNOWN { 0 } else { 1 << unknown.len() };
    let has_one_kind = unknown.len() + usize::from(marked.has(Role::Floor)) < 2;
    let way = |blocks: usize| {
        let mut symbols = marked.clone();
        for (bit, &symbol) in unknown.iter().enumerate() {
            symbols.set(symbol, Some(if blocks >> bit & 1 == 1 { Role::Wall } else { Role::Floor }));
        }
        let has_both = symbols.has(Role::Floor) && (symbols.has(Role::Wall) || has_one_kind);
        has_both.then_some(symbols)
    };
    (0..ways).filter_map(way).collect()
}
