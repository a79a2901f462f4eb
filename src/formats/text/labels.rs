//! A spreadsheet's or a data frame's first row and column, which only count or name the others.

use super::{Alphabet, EMPTY, Line, Source, Symbol, Tables, decimal, is_numeral, letter};
use crate::error::Error;

type Row<'a> = (Line<'a>, Vec<Symbol>);

#[derive(Clone, Copy, PartialEq)]
enum Labels {
    Absent,
    Present,
    /// They count, but could also be cells.
    InDoubt,
}

/// Whether they run 0, 1, 2, or 1, 2, 3, or A, B, C.
fn counts(labels: &[Symbol]) -> bool {
    labels.first().is_some_and(|first| [0, 1, letter(b'A'), letter(b'a')].contains(first))
        && labels.windows(2).all(|pair| pair[0].wrapping_add(1) == pair[1])
}

/// Whether each is a word that stands nowhere else. The first may be empty, above an index.
fn names(labels: &[Symbol], cells: &[Symbol], alphabet: &Alphabet) -> bool {
    let labels = labels.strip_prefix(&[EMPTY]).unwrap_or(labels);
    let is_word =
        |name: String| name.len() > 1 && name.contains(char::is_alphabetic) && decimal(&name).is_none();
    let mut sorted = Vec::new();
    let mut is_new =
        |label| sorted.binary_search(&label).map_err(|place| sorted.insert(place, label)).is_err();
    labels.len() > 1
        && labels.iter().all(|&label| !is_numeral(label) && is_word(alphabet.name(label)) && is_new(label))
        && !cells.iter().any(|cell| sorted.binary_search(cell).is_ok())
}

/// What a first row or column is, beside the other `cells`.
fn labels(first: &[Symbol], cells: &[Symbol], alphabet: &Alphabet, are_costs: bool) -> Labels {
    if names(first, cells, alphabet) {
        return Labels::Present;
    }
    let (3.., true, Some(&last)) = (first.len(), counts(first), first.last()) else { return Labels::Absent };
    let has = |marks: &[u8]| cells.iter().any(|&cell| marks.iter().any(|&mark| letter(mark) == cell));
    let runs_on = last == 3 || cells.first() == Some(&last.wrapping_add(1));
    match last {
        _ if !is_numeral(last) => Labels::Present,
        // Small examples of costs often run 1, 2, 3 and on.
        _ if are_costs && first[0] == 1 && runs_on => Labels::Absent,
        _ if are_costs => Labels::InDoubt,
        // A matrix has one start, which is 2, and its goals are 3.
        _ if last > 3 || has(b"2SsAaPp#.") => Labels::Present,
        2 if has(b"3Gg") => Labels::Absent,
        _ if cells.iter().any(|&cell| is_numeral(cell) && cell > 3) => Labels::Absent,
        _ => Labels::InDoubt,
    }
}

fn first_column(rows: &[Row<'_>]) -> Vec<Symbol> {
    rows.iter().map(|row| row.1.first().copied().unwrap_or(EMPTY)).collect()
}

fn cells_from(column: usize, rows: &[Row<'_>]) -> Vec<Symbol> {
    rows.iter().flat_map(|row| row.1.iter().skip(column).copied()).collect()
}

fn unclosed(row: &[Symbol]) -> &[Symbol] {
    &row[..row.iter().rposition(|&cell| cell != EMPTY).map_or(0, |last| last + 1)]
}

/// A header whose corner is no label, or is missing, shows that an index stands below it.
fn has_both(rows: &[Row<'_>], alphabet: &Alphabet) -> bool {
    let [top, second] = [0, 1].map(|row| unclosed(&rows[row].1));
    let index = first_column(&rows[1..]);
    let are_labels = |labels: &[Symbol]| counts(labels) || names(labels, &[], alphabet);
    let is_name = |corner| !is_numeral(corner) && alphabet.name(corner).len() > 1;
    match top {
        [EMPTY, header @ ..] if header.len() > 1 && are_labels(header) => {
            are_labels(&index) || index.iter().all(|&label| label == EMPTY) || !is_numeral(header[0])
        }
        [corner, header @ ..] if header.len() > 1 && are_labels(header) && is_name(*corner) => {
            index.len() > 2 && counts(&index)
        }
        _ => top.len() > 2 && top.len() + 1 == second.len() && are_labels(top) && counts(&index),
    }
}

/// Takes them from the table in hand.
pub fn drop_labels(tables: &mut Tables<'_>, source: &mut Source<'_>) -> Result<(), Error> {
    let Tables { rows, alphabet, .. } = tables;
    if rows.len() < 2 || rows.len() + rows[0].1.len() < 5 || source.legend.is_stored {
        return Ok(());
    }
    let (line, has_both) = (rows[0].0, has_both(rows, alphabet));
    let mut are_labels = |first: &[Symbol], cells: &[Symbol], name: &str, others: &str| {
        let verdict =
            if has_both { Labels::Present } else { labels(first, cells, alphabet, source.legend.costs) };
        if verdict == Labels::Present {
            source.warn(line.number, format_args!("skipped the first {name}, which labels the {others}"));
        } else if verdict == Labels::InDoubt {
            return Err(line.error(format!(
                "the first {name} counts the {others}, but could also be cells. If it only counts, remove it. If not, add a first {name} that names the {others}"
            )));
        }
        Ok(verdict == Labels::Present)
    };
    if are_labels(unclosed(&rows[0].1), &cells_from(0, &rows[1..]), "row", "columns")? {
        rows.remove(0);
    }
    if are_labels(&first_column(rows), &cells_from(1, rows), "column", "rows")? {
        rows.iter_mut().filter(|row| !row.1.is_empty()).for_each(|row| _ = row.1.remove(0));
    }
    Ok(())
}
