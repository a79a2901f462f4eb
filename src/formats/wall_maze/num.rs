//! Micromouse `.num`: a line a cell, `x y north east south west`, with y counted from the bottom. And `.maz`,
//! which holds the same in 256 bytes.

use super::ends::Ends;
use crate::{
    error::Error,
    formats::text::{Line, Shape, Source, is_prose},
    grid::{Direction, Size},
    puzzles::{
        Puzzle,
        wall_maze::{INFO, LONGEST_SIDE, WallMaze},
    },
};
use std::fmt::Write;

/// In the order of a line's numbers, and of a `.maz` byte's bits.
const SIDES: [Direction; 4] = [Direction::North, Direction::East, Direction::South, Direction::West];

/// A cell's x, y and walls.
fn cell_of(line: Line<'_>) -> Option<(i64, i64, u8)> {
    let mut numbers = line.numbers().map(|number| number.value);
    let x = numbers.next()?;
    let y = numbers.next()?;
    let mut walls = 0;
    for side in SIDES {
        walls |= numbers.next().filter(|wall| matches!(wall, 0 | 1))? as u8 * side.bit();
    }
    (line.shape == Shape::Numbers && x >= 0 && y >= 0 && numbers.next().is_none()).then_some((x, y, walls))
}

/// Whether the lines of numbers name more cells than the rows of a matrix could seem to, or else are exactly the
/// cells of a tiny maze.
pub fn recognises(sample: &[Line<'_>]) -> bool {
    let mut seen = Vec::new();
    let mut is_exact = sample.iter().all(|line| line.shape == Shape::Numbers || is_prose(line.text));
    for &line in sample.iter().filter(|line| line.shape == Shape::Numbers).take(64) {
        let cell = cell_of(line).filter(|&(x, y, _)| !seen.contains(&[x, y]));
        is_exact &= cell.is_some_and(|(x, y, walls)| {
            (x > 0 || walls & Direction::West.bit() != 0) && (y > 0 || walls & Direction::South.bit() != 0)
        });
        seen.extend(cell.map(|(x, y, _)| [x, y]));
    }
    let side = |axis: usize| seen.iter().map(|cell| cell[axis].min(64) + 1).max().unwrap_or(0);
    seen.len() > 6 && seen.iter().filter(|cell| cell[1] > 1).count() > 1
        || is_exact && seen.len() > 1 && seen.len() as i64 == side(0) * side(1)
}

pub fn read(source: &mut Source<'_>) -> Result<Vec<Puzzle>, Error> {
    let mut cells = Vec::new();
    let mut size = Size { rows: 0, columns: 0 };
    while let Some(line) = source.next() {
        if line.shape != Shape::Numbers {
            source.skip(line, "a micromouse .num maze")?;
            continue;
        }
        let (x, y, walls) = cell_of(line).ok_or_else(|| {
            line.error("a line of a .num file is \"x y north east south west\", and each wall is 0 or 1")
        })?;
        let [x, y] = [x, y].map(|place| place.min(LONGEST_SIDE.into()) as u32);
        size = INFO
            .checked_size(Size { rows: size.rows.max(y + 1), columns: size.columns.max(x + 1) })
            .map_err(|limit| line.error(limit))?;
        cells.push((x, y, walls, line.number));
    }
    let (Some(&(.., top)), Some(&(.., last))) = (cells.first(), cells.last()) else { return Ok(Vec::new()) };
    let mut walls = vec![0; size.count()];
    let mut lines = vec![0; size.count()];
    for (x, y, sides, line) in cells {
        let cell = ((size.rows - 1 - y) * size.columns + x) as usize;
        if lines[cell] != 0 {
            return Err(Error::on_line(line, format!("cell {x} {y} is already on line {}", lines[cell])));
        }
        walls[cell] = sides;
        lines[cell] = line;
    }
    let name = |cell: u32| format!("{} {}", cell % size.columns, size.rows - 1 - cell / size.columns);
    if let Some(cell) = size.cells().find(|&cell| lines[cell as usize] == 0) {
        return Err(Error::on_line(last, format!("cell {} has no line", name(cell))));
    }
    let has = |cell: u32, side: Direction| walls[cell as usize] & side.bit() != 0;
    for (cell, side) in size.cells().flat_map(|cell| SIDES.map(|side| (cell, side))) {
        if let Some(next) =
            size.neighbour(cell, side).filter(|&next| has(cell, side) && !has(next, side.opposite()))
        {
            let [here, there] = [cell, next].map(name);
            let cause =
                format!("cells {here} and {there} (x y) disagree: only the first has the wall between them");
            return Err(Error::on_line(lines[cell as usize], cause));
        }
    }
    let mut maze = WallMaze::open(size);
    maze.walls.iter_mut().zip(&walls).for_each(|(cell, read)| *cell |= read);
    if maze.walls != walls {
        source.warn(top, "the border has gaps, but always blocks");
    }
    Ok(vec![Ends::default().place(maze, top, source)?.into()])
}

/// A `.maz` file as `.num` text, if the bytes are one: byte `16x + y` holds a cell's walls. No text begins with `0x0E`.
pub fn maz_as_text(bytes: &[u8]) -> Option<String> {
    (bytes.len() == 256 && bytes[0] == 0x0E).then_some(())?;
    let mut text = String::new();
    for (at, byte) in bytes.iter().enumerate() {
        let [north, east, south, west] = [0, 1, 2, 3].map(|bit| usize::from(byte >> bit & 1));
        let _ = writeln!(text, "{} {} {north} {east} {south} {west}", at / 16, at % 16);
    }
    Some(text)
}
