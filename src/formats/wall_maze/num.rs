//! Micromouse `.num`: a line a cell, `x y north east south west`, with y counted from the bottom.

use super::ends::{Ends, Fallback};
use crate::{
    error::Error,
    formats::text::{Line, Shape, Source, is_prose},
    grid::{Direction, Size},
    puzzles::{
        Puzzle,
        wall_maze::{LONGEST_SIDE, WallMaze, checked_size},
    },
};
use std::fmt::Write;

/// In the order of a line's numbers, and of a `.maz` byte's bits.
pub const SIDES: [Direction; 4] = [Direction::North, Direction::East, Direction::South, Direction::West];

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
    let mut columns = 0_i64;
    let mut rows = 0_i64;
    let mut is_exact = sample.iter().all(|line| line.shape == Shape::Numbers || is_prose(line.text));
    for &line in sample.iter().filter(|line| line.shape == Shape::Numbers).take(64) {
        let Some((x, y, walls)) = cell_of(line) else {
            is_exact = false;
            continue;
        };
        let is_walled = |side: Direction| walls & side.bit() != 0;
        is_exact &= (x > 0 || is_walled(Direction::West)) && (y > 0 || is_walled(Direction::South));
        if seen.contains(&(x, y)) {
            is_exact = false;
        } else {
            seen.push((x, y));
        }
        columns = columns.max(x.min(64) + 1);
        rows = rows.max(y.min(64) + 1);
    }
    seen.len() > 6 && seen.iter().filter(|cell| cell.1 > 1).count() > 1
        || is_exact && seen.len() > 1 && seen.len() as i64 == columns * rows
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
        size = checked_size(Size { rows: size.rows.max(y + 1), columns: size.columns.max(x + 1) })
            .map_err(|limit| line.error(limit))?;
        cells.push((x, y, walls, line.number));
    }
    let (Some(&(.., top)), Some(&(.., last))) = (cells.first(), cells.last()) else { return Ok(Vec::new()) };
    let mut walls = vec![0; size.count()];
    let mut lines = vec![0; size.count()];
    for (x, y, sides, line) in cells {
        let cell = index(size, x, y);
        if lines[cell] != 0 {
            return Err(Error::on_line(line, format!("cell {x} {y} is already on line {}", lines[cell])));
        }
        walls[cell] = sides;
        lines[cell] = line;
    }
    if let Some(cell) = lines.iter().position(|&line| line == 0) {
        return Err(Error::on_line(last, format!("cell {} has no line", name(size, cell as u32))));
    }
    if let Some((cell, message)) = disagreement(size, &walls) {
        return Err(Error::on_line(lines[cell as usize], message));
    }
    let mut maze = WallMaze::open(size);
    maze.walls.iter_mut().zip(&walls).for_each(|(cell, read)| *cell |= read);
    if maze.walls != walls {
        source.warn(top, || "the border has gaps, but always blocks".into());
    }
    Ok(vec![Ends::default().place(maze, Fallback::Centre, top, source)?.into()])
}

pub fn index(size: Size, x: u32, y: u32) -> usize {
    ((size.rows - 1 - y) * size.columns + x) as usize
}

fn name(size: Size, cell: u32) -> String {
    format!("{} {}", cell % size.columns, size.rows - 1 - cell / size.columns)
}

/// The first cell with a wall that its neighbour lacks, and the words for it.
pub fn disagreement(size: Size, walls: &[u8]) -> Option<(u32, String)> {
    let has = |cell: u32, side: Direction| walls[cell as usize] & side.bit() != 0;
    size.cells().find_map(|cell| {
        let lacking =
            |side| size.neighbour(cell, side).filter(|&next| has(cell, side) && !has(next, side.opposite()));
        let (here, there) =
            (SIDES.into_iter().find_map(lacking)).map(|next| (name(size, cell), name(size, next)))?;
        Some((
            cell,
            format!("cells {here} and {there} (x y) disagree: only the first has the wall between them"),
        ))
    })
}

pub fn write_num(size: Size, walls: &[u8]) -> String {
    let mut text = String::new();
    for x in 0..size.columns {
        for y in 0..size.rows {
            let [north, east, south, west] =
                SIDES.map(|side| u32::from(walls[index(size, x, y)] & side.bit() != 0));
            let _ = writeln!(text, "{x} {y} {north} {east} {south} {west}");
        }
    }
    text
}
