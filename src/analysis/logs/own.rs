//! A log under its program's own rules. It is read, and nothing is inferred or judged.

use super::{
    Diagnosis, Finding, LogSearch, Reading, Tell,
    layout::{Layout, OFF_BOARD, Opening, PREFIX},
    log::{Entry, LINES_A_REPORT, Log, named_cost},
    scanner::{Field, Scanner},
};
use crate::{
    error::Error,
    js::{Uint8Array, Uint32Array, sent},
    memory::{push, zeroed},
    puzzles::Puzzle,
};
use macro_rules_attribute::apply;

/// What a state has besides its cells.
#[apply(sent)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnStates {
    pub has_costs: bool,
    /// Of the further columns. One that the log does not name is empty.
    pub names: Vec<String>,
    /// Every step's further columns in UTF-8, each with a space after it.
    pub further: Uint8Array,
    /// By step, where its columns end in `further`.
    pub ends: Uint32Array,
    /// By step, whether an earlier one has the same cells and further columns.
    pub is_repeat: Uint8Array,
}

/// How ill a layout suits the log. The least is the best.
fn misfit(layout: &Layout<'_>, entries: &[Entry]) -> [usize; 4] {
    let rules = layout.puzzle.rules();
    let count = |holds: &dyn Fn(&u32) -> bool| {
        entries.iter().filter(|entry| layout.cells(entry).iter().any(holds)).count()
    };
    let start = entries.iter().take(3).position(|entry| layout.opening_of(entry) == Opening::AtStart);
    let strays = count(&|&cell| cell == OFF_BOARD || !rules.is_open(cell));
    let is_at_goal =
        rules.pieces()[layout.log.walkers..].contains(&layout.cells(&entries[entries.len() - 1])[0]);
    [start.unwrap_or(3), count(&|&cell| cell == OFF_BOARD), strays, (!is_at_goal).into()]
}

/// Unless it is named, the cost is a column that is least at the start alone, as no heading or flag is.
fn cost_at(layout: &Layout<'_>, names: &[&str], entries: &[Entry]) -> Option<usize> {
    let start = layout.cells(&entries[0]);
    let grows = |&at: &usize| {
        let is_later = |entry| layout.number(entry, at) > layout.number(&entries[0], at);
        names[at].len() < 2 && entries.iter().all(|entry| is_later(entry) || layout.cells(entry) == start)
    };
    let mut others =
        (layout.cells_at..names.len()).chain((0..layout.cells_at).rev()).filter(|&at| !layout.is_cell(at));
    named_cost(names).filter(|&at| !layout.is_cell(at)).or_else(|| others.find(grows))
}

/// Notes a state by its hash, and tells whether it was there.
fn is_known(table: &mut [u64], cells: &[u32], further: &[u8]) -> bool {
    let parts = cells.iter().copied().chain(further.iter().map(|&byte| byte.into()));
    let hash = parts.fold(1, |hash: u64, part| {
        (hash ^ u64::from(part)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    }) | 1;
    let mut at = (hash >> 32) as usize % table.len();
    while table[at] != 0 && table[at] != hash {
        at = (at + 1) % table.len();
    }
    std::mem::replace(&mut table[at], hash) == hash
}

/// A `reading` is obeyed.
pub fn read_own(
    puzzle: &Puzzle,
    text: &str,
    reading: Option<Reading>,
    tell: Tell<'_>,
) -> Result<Diagnosis, Error> {
    let log = Log::read(text, puzzle, true, tell)?;
    if log.entries.is_empty() {
        return Ok(Diagnosis::default());
    }
    let names = log.names();
    let prefix = &log.entries[..log.entries.len().min(PREFIX)];
    let layouts = Layout::of_cells(puzzle, &log, &names, reading);
    let misfits: Vec<_> = layouts.iter().map(|layout| misfit(layout, prefix)).collect();
    let best = (0..layouts.len()).min_by_key(|&at| misfits[at]).unwrap_or(0);
    let (mut layout, [start, ..]) = (layouts[best], misfits[best]);
    let rival = (best..layouts.len())
        .find(|&at| misfits[at] == misfits[best] && layouts[at].differs(&layout, prefix));
    // Numbers that stand apart above the start are a heading, such as the maze's size.
    let is_headed = (1..3).contains(&start) && log.entries[start].line > log.entries[start - 1].line + 1;
    let entries = &log.entries[if is_headed { start } else { 0 }..];
    // Two walkers may be printed in either order.
    layout.is_reversed = start < 3 && layout.cells(&log.entries[start])[0] != puzzle.rules().pieces()[0];
    let cost_at = cost_at(&layout, &names, entries);

    // An unnamed word that every line has before its end, such as `pop`, tells no states apart.
    let usual = &log.usual.fields;
    let is_wording =
        |at: usize| at + 1 < usual.len() && usual[at].label.is_empty() && log.varying >> at & 1 == 0;
    let is_further = |at: usize, fields: &[Field<'_>]| {
        let number = fields[..at].iter().filter(|field| field.number.is_some()).count();
        fields[at].number.map_or(!is_wording(at), |_| !layout.is_cell(number) && cost_at != Some(number))
    };
    let names = (0..usual.len()).filter(|&at| is_further(at, usual)).map(|at| usual[at].label.into());
    let mut own = OwnStates { has_costs: cost_at.is_some(), names: names.collect(), ..OwnStates::default() };
    let (mut search, mut known) = (LogSearch::default(), zeroed(2 * entries.len())?);
    let mut scanner = Scanner::new(text);
    while let Some((line, entry)) = scanner.next_line().zip(entries.get(search.lines.len())) {
        if line.number == entry.line {
            let (cells, begin) = (layout.cells(entry), own.further.len());
            for at in (0..line.fields.len()).filter(|&at| is_further(at, &line.fields)) {
                let mut bytes = line.fields[at].text.bytes().chain([b' ']);
                bytes.try_for_each(|byte| push(&mut own.further, byte))?;
            }
            let is_repeat = is_known(&mut known, &cells, &own.further[begin..]);
            search.repeats += usize::from(is_repeat);
            push(&mut own.is_repeat, is_repeat.into())?;
            push(&mut own.ends, own.further.len() as u32)?;
            search.add(entry.line, &cells, cost_at.map_or(0.0, |at| layout.number(entry, at)), 0)?;
        }
        if (line.number as usize).is_multiple_of(LINES_A_REPORT) {
            tell(0.25 + 0.75 * search.lines.len() as f64 / entries.len() as f64);
        }
    }
    Ok(Diagnosis {
        finding: Finding::Unjudged,
        reading: Some(layout.reading),
        other_reading: rival.map(|at| layouts[at].reading),
        skipped: log.lines - entries.len(),
        searches: vec![LogSearch { own: Some(own), ..search }],
        ..Diagnosis::default()
    })
}
