//! Whether a text is a grid, and its tables.

use super::{
    Legend,
    text::{Line, Shape, Source, Tables, is_prose, opens_list, read_lists, read_rows, width},
};
use crate::error::Error;

/// How many characters of a line are enough to tell what it is.
const SAMPLE: usize = 4096;

/// Whether there are rows, and nothing shows them to be another format with a slip in it.
pub fn recognises(lines: &[Line<'_>], legend: &Legend) -> bool {
    let is_row = |line: &Line<'_>| line.text.chars().all(|cell| ".XOHxoh…+ \t".contains(cell));
    if lines.iter().any(|line| matches!(line.shape, Shape::Data(_)) && !is_row(line)) {
        return false;
    }
    let rows: Vec<_> = lines.iter().copied().filter(|line| !is_prose(line.text) || is_row(line)).collect();
    let mut counts = [0_usize; 256];
    for letter in rows.iter().flat_map(|row| row.text.chars().take(SAMPLE)) {
        match letter {
            '─'..='╿' => return false,
            '\0'..='~' => counts[letter.to_ascii_uppercase() as usize] += 1,
            _ => counts[128 + letter as usize % 128] += 1,
        }
    }
    let count = |letters: &str| letters.bytes().map(|letter| counts[usize::from(letter)]).sum::<usize>();
    let is_pair =
        |line: &Line<'_>| line.shape == Shape::Numbers && line.words().nth(1).is_some() && width(*line) == 2;
    let has_starts = rows.last().is_some_and(is_pair) && count(".XH") > count("01");
    let has_heart =
        count("H") > 0 && (has_starts || count("S#%") == 0) || rows.iter().any(is_pair) && count("H") == 1;
    if has_heart
        || has_starts && count("S#%") == 0 && !legend.has_places()
        || count("_") > 0 && count("|") > 0 && count("#") == 0
    {
        return false;
    }
    if legend.costs || legend.names_symbols() || lines.iter().copied().any(opens_list) {
        return true;
    }
    let counted: Vec<_> = rows.iter().map(|row| row.words().take(17).count()).collect();
    let is_closed = rows.last().is_some_and(|row| row.words().eq(["0", "0"]));
    let digits = counts[48..58].iter().filter(|&&count| count > 0).count();
    let is_numeric = count("0123456789") > count("#%X.*@");
    let is_judge =
        counted.windows(3).any(|three| matches!(three, [2, 2, 4 | 12]) || three == [1, 1, 4] && digits > 4)
            || counted.iter().any(|count| matches!(count, 4 | 16))
                && counted.iter().all(|count| matches!(count, 2 | 4 | 16))
                && (is_closed || digits > 4 && rows.iter().filter(|row| is_pair(row)).count() > 1);
    let is_narrow = rows.iter().all(|&row| width(row) < 3);
    let is_costs = counted.iter().all(|&count| count == 1) && count("456789") > 1 + count("01") / 16;
    let is_few = is_narrow
        && (count("456789") > 0
            || count("23") > 2
            || is_closed && rows.len() < 3
            || rows.iter().all(|row| row.text.len() < 3));
    let is_judge = is_judge && digits > 1 && !rows.iter().copied().any(has_empty_cell);
    if is_numeric && (is_judge || is_costs || is_few) {
        return false;
    }
    let are_even =
        |pair: &[Line<'_>]| width(pair[0]) == width(pair[1]) || pair[0].raw.len() == pair[1].raw.len();
    let is_even = rows.windows(2).any(|pair| width(pair[0]) > 1 && are_even(pair));
    let symbols = &counts[33..];
    let kinds = symbols.iter().filter(|&&count| count > 0).count();
    let has_bulk = symbols.iter().any(|&count| count > 5 && count * 3 > symbols.iter().sum::<usize>() * 2);
    let is_marked = count("#%") > 1 || count("S") * count("GE") > 0 || count("01") > 5 && digits < 3;
    if let [row] = rows[..] {
        // A judge's case on one line begins with a number from 1 to 6.
        return width(row) > 2048 && row.shape == Shape::Other
            || count("S") * count("GE") > 0 && width(row) > 2 && row.text.contains(['.', '#', '0', '1'])
            || row.shape == Shape::Numbers
                && counted[0] > 2
                && !row.text.starts_with(['1', '2', '3', '4', '5', '6']);
    }
    rows.len() > 1 && (is_marked || (is_even || has_bulk) && (kinds > 1 || count("01") > 0))
}

/// Whether an empty cell stands before a full one, as in no judge's file.
fn has_empty_cell(line: Line<'_>) -> bool {
    let row = line.raw.trim_end_matches([',', ';', '\t', ' ']);
    row.starts_with([',', ';'])
        || [",,", ";;", "\t\t", ", ,"].iter().any(|gap| row.trim_start().contains(gap))
}

/// The judge's reader takes some rectangles of numbers for cases, since it heeds no line ends.
pub fn overrules(lines: &[Line<'_>], legend: &Legend) -> bool {
    let mut rows = lines.iter().copied().filter(|line| line.shape != Shape::Other);
    if legend.costs {
        return rows.all(|row| row.shape == Shape::Numbers);
    }
    let rows: Vec<_> = rows.collect();
    let columns = rows.first().map_or(0, |&row| width(row));
    let is_cells = |&row: &Line<'_>| {
        let is_separated = !row.raw.bytes().all(|byte| byte.is_ascii_digit());
        row.shape == Shape::Numbers && is_separated && row.words().all(|word| word.len() < 3)
    };
    if rows.len() < 2 || columns < 3 || !rows.iter().all(|row| is_cells(row) && width(*row) == columns) {
        return false;
    }
    let mut counts = [0; 5];
    for number in rows.iter().flat_map(|row| row.numbers()) {
        counts[number.value.clamp(0, 4) as usize] += 1;
    }
    match counts {
        [_, _, 0, 0, 0] => true,
        [0, ..] if columns != 16 && !legend.is_stored => true,
        _ if rows.iter().copied().any(has_empty_cell) => true,
        [_, _, 1, 1, 0] if (rows.len(), columns) == (4, 4) => true,
        _ if legend.is_stored || columns == 16 => false,
        // One start, or else a header that counts.
        [_, _, 1, _, 0] => true,
        _ => rows[0].numbers().map(|number| number.value).eq(1..=columns as i64) && counts[4] == columns - 3,
    }
}

pub fn read_tables<'a>(source: &mut Source<'a>, sample: &[Line<'_>]) -> Result<Tables<'a>, Error> {
    let mut tables = Tables::default();
    (if sample.iter().copied().any(opens_list) { read_lists } else { read_rows })(source, &mut tables)?;
    tables.finish(source).map(|()| tables)
}
