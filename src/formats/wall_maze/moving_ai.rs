//! Maps of the Moving AI benchmarks, as Wall Mazes whose blocks are cells with four walls.

use super::ends::largest_region;
use crate::{
    error::{Error, counted, excerpt},
    formats::text::{Line, Shape, Source, words},
    grid::Size,
    puzzles::{
        Puzzle,
        wall_maze::{INFO, WallMaze},
    },
};

/// The `type` line.
pub const MAP_TYPE: Shape = Shape::Data("a Moving AI map");

pub fn is_map_type(text: &str) -> bool {
    let mut words = words(text);
    ["type", "octile"].iter().all(|due| words.next().is_some_and(|word| word.eq_ignore_ascii_case(due)))
}

/// A scenario's row: a bucket, the map's file, its size, a start, a goal and a length.
pub fn is_scenario(line: Line<'_>) -> bool {
    let mut words = line.words();
    let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    line.shape == Shape::Other
        && words.next().is_some_and(is_number)
        && words.next().is_some_and(|name| !is_number(name))
        && words.clone().count() == 7
        && words.all(is_number)
}

/// A row alone could also be one of a matrix with a letter in it.
pub fn begins_scenario(lines: &[Line<'_>]) -> bool {
    let is_version =
        |line: Line<'_>| line.words().next().is_some_and(|word| word.eq_ignore_ascii_case("version"));
    matches!(*lines, [first, second, ..] if is_version(first) && is_scenario(second))
}

pub fn read(source: &mut Source<'_>) -> Result<Vec<Puzzle>, Error> {
    let mut puzzles = Vec::new();
    while let Some(line) = source.next() {
        if line.shape == MAP_TYPE {
            puzzles.push(read_map(line, source)?.into());
        } else if is_scenario(line) {
            return Err(line.error(
                "this is a Moving AI scenario, which holds queries and no maze. Open its map, or answer the queries with: mazescope solve MAP --scenario FILE",
            ));
        } else {
            source.skip(line, "Moving AI maps")?;
        }
    }
    Ok(puzzles)
}

fn is_terrain(letter: char) -> bool {
    matches!(letter, '.' | 'G' | 'S' | '@' | 'O' | 'T' | 'W')
}

/// The size, the line of the height, and the `map` line.
fn read_header<'a>(first: Line<'a>, source: &mut Source<'a>) -> Result<(Size, Line<'a>, Line<'a>), Error> {
    const HEADER: &str = "a map's header is \"height N\", \"width N\", then \"map\"";
    let mut height = None;
    let mut width = None;
    let mut last = first;
    loop {
        let line =
            source.next().ok_or_else(|| last.error("the map's header ends early; \"map\" is missing"))?;
        let word = line.words().next().unwrap_or("");
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        let side = match (height, width) {
            (Some((rows, at)), Some((columns, _))) if is("map") => {
                break Ok((Size { rows, columns }, at, line));
            }
            (None, _) if is("height") => &mut height,
            (_, None) if is("width") => &mut width,
            _ => return Err(line.error_at(line.text, HEADER)),
        };
        let number = line.numbers().next().filter(|_| line.words().count() == 2);
        let number =
            number.ok_or_else(|| line.error(format!("\"{}\" needs one whole number", excerpt(word))))?;
        let length = number.value.clamp(0, u32::MAX.into()) as u32;
        INFO.checked_size(Size { rows: length, columns: 1 }).map_err(|limit| number.error(limit))?;
        *side = Some((length, line));
        last = line;
    }
}

fn read_map<'a>(first: Line<'a>, source: &mut Source<'a>) -> Result<WallMaze, Error> {
    let (size, height_line, mut last) = read_header(first, source)?;
    let columns = size.columns as usize;
    let mut ground = Vec::new();
    for row in 0..size.rows {
        let ended =
            || last.error(format!("the map ends after {} of {}", counted(row as usize, "row"), size.rows));
        last = source.next().filter(|line| line.shape != MAP_TYPE).ok_or_else(ended)?;
        let before = ground.len();
        for (terrain, here) in last.cells().take(columns + 1) {
            if !is_terrain(terrain) {
                let cause = format!("{terrain} is no terrain; ground is . G S, and blocks are @ O T W");
                return Err(last.error_at(here, cause));
            }
            ground.push(matches!(terrain, '.' | 'G' | 'S'));
            source.letters.push(terrain as u8);
        }
        if ground.len() - before != columns {
            let width = counted(last.cells().count(), "cell");
            return Err(last.error(format!("this row has {width} where the map's width is {columns}")));
        }
    }
    let is_row =
        |line: &Line<'_>| line.cells().count() == columns && line.cells().all(|cell| is_terrain(cell.0));
    if let Some(extra) = source.peek().filter(is_row) {
        let message =
            format!("the height is {}, but another row follows on line {}", size.rows, extra.number);
        return Err(height_line.error(message));
    }

    source.count_case(first, size)?;
    let maze = WallMaze::of_blocks(size, &ground);
    let (mut start, mut goals) =
        largest_region(&maze, &ground)?.ok_or_else(|| first.error("this map has no open ground"))?;
    source.legend.place(size, &|cell| ground[cell as usize], &mut start, &mut goals)?;
    if source.legend.places.contains(&None) {
        source.warn(first.number, "a map names no start or goal, so they are the first and the last cell of its largest open region");
    }
    Ok(WallMaze { start, goals, ..maze })
}
