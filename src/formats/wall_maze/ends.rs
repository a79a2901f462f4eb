//! Where a maze starts and ends: by its marks, else by two openings, else by its format's default.

use crate::{
    error::Error,
    formats::text::Source,
    grid::{Direction, Size},
    memory::AllocResult,
    puzzles::{PuzzleKind, wall_maze::WallMaze},
    search::fill,
};

/// A start's letter and its goals'. The first pair that a maze has counts.
pub const PAIRS: [[char; 2]; 6] = [['S', 'G'], ['S', 'E'], ['S', 'F'], ['A', 'B'], ['P', 'G'], ['P', 'F']];

pub fn is_mark(letter: char) -> bool {
    PAIRS.as_flattened().contains(&letter.to_ascii_uppercase())
}

/// A format's default ends.
#[derive(Clone, Copy)]
pub enum Fallback<'a> {
    /// From the bottom left to the centre, as a micromouse runs.
    Centre,
    /// The first and the last cell of the largest open region. It holds which cells are no blocks.
    LargestRegion(&'a [bool]),
    /// From the top left to the bottom right.
    Corners,
}

struct Mark {
    letter: char,
    cell: u32,
    line: u32,
    column: u32,
}

/// What a reader has seen of a maze's ends.
#[derive(Default)]
pub struct Ends {
    marks: Vec<Mark>,
    /// The cell at each opening in the border, in reading order.
    pub openings: Vec<u32>,
}

impl Ends {
    /// Notes a letter that [`is_mark`], with its place in the text.
    pub fn mark(&mut self, letter: char, cell: u32, line: u32, column: u32) {
        self.marks.push(Mark { letter: letter.to_ascii_uppercase(), cell, line, column });
    }

    /// In a maze of blocks, each open cell of the outer ring is an opening.
    pub fn find_openings(&mut self, size: Size, ground: &[bool]) {
        let is_outer = |cell| Direction::ALL.into_iter().any(|side| size.neighbour(cell, side).is_none());
        self.openings = size.cells().filter(|&cell| ground[cell as usize] && is_outer(cell)).collect();
    }

    fn has(&self, letter: char) -> bool {
        self.marks.iter().any(|mark| mark.letter == letter)
    }

    fn pair(&self) -> Option<[char; 2]> {
        PAIRS.into_iter().find(|&[start, goal]| self.has(start) && self.has(goal))
    }

    /// Whether two openings are the ends, for want of marks.
    pub fn uses_openings(&self) -> bool {
        self.openings.len() == 2 && self.pair().is_none() && !self.has('S') && !self.has('G')
    }

    /// Gives `maze` its start and goals, with a warning on line `top` for each guess.
    ///
    /// # Errors
    /// Where there are two starts, or no open ground for a default.
    pub fn place(
        &self,
        mut maze: WallMaze,
        fallback: Fallback<'_>,
        top: u32,
        source: &mut Source<'_>,
    ) -> Result<WallMaze, Error> {
        let [from, to] = self.pair().unwrap_or(PAIRS[0]);
        let mut start: Option<&Mark> = None;
        maze.goals.clear();
        for mark in &self.marks {
            if mark.letter == to {
                maze.goals.push(mark.cell);
            } else if mark.letter == from
                && let Some(first) = start.replace(mark)
            {
                let message = format!("a second start; the first is on line {}", first.line);
                return Err(Error::at(mark.line, mark.column, message));
            }
        }
        maze.goals.sort_unstable();
        maze.goals.dedup();
        if let Some(Mark { letter, line, .. }) =
            self.marks.iter().find(|mark| ![from, to].contains(&mark.letter))
        {
            source.warn(*line, || {
                format!("ignored \"{letter}\", and any later mark other than {from} and {to}")
            });
        }
        if [from, to] != PAIRS[0] {
            source.warn(top, || format!("{from} is taken as the start, and {to} as the goal"));
        }
        if self.uses_openings() {
            source.warn(top, || {
                "this maze has no marks, so the two openings in its border are the start and the goal".into()
            });
            return Ok(WallMaze { start: self.openings[0], goals: vec![self.openings[1]], ..maze });
        }
        if let Some(start) = start.filter(|_| !maze.goals.is_empty()) {
            return Ok(WallMaze { start: start.cell, ..maze });
        }

        let size = maze.size;
        let (first, last, [first_name, last_name]) = match fallback {
            Fallback::Centre => {
                ((size.rows - 1) * size.columns, centre(size), ["the bottom left cell", "the centre"])
            }
            Fallback::Corners => {
                (0, vec![size.count() as u32 - 1], ["the top left cell", "the bottom right cell"])
            }
            Fallback::LargestRegion(ground) => {
                let (first, last) = largest_region(&maze, ground)?
                    .ok_or_else(|| Error::on_line(top, "this maze has no open ground"))?;
                let names =
                    ["the first cell of its largest open region", "the last cell of its largest open region"];
                (first, vec![last], names)
            }
        };
        maze.start = start.map_or(first, |mark| mark.cell);
        if start.is_none() {
            source.warn(top, || format!("this maze has no S, so it starts in {first_name}"));
        }
        if maze.goals.is_empty() {
            maze.goals = last;
            let note = if maze.best_cost()?.is_none() { ", which cannot be reached" } else { "" };
            source.warn(top, || format!("this maze has no G, so its goal is {last_name}{note}"));
        }
        Ok(maze)
    }
}

/// The 1, 2 or 4 cells in the middle.
fn centre(size: Size) -> Vec<u32> {
    let middle = |length: u32| (length - 1) / 2..=length / 2;
    middle(size.rows)
        .flat_map(|row| middle(size.columns).map(move |column| row * size.columns + column))
        .collect()
}

/// The first and the last cell of the largest open region, or of the first such on a tie.
pub fn largest_region(maze: &WallMaze, ground: &[bool]) -> AllocResult<Option<(u32, u32)>> {
    let neighbours = |cell, visit: &mut dyn FnMut(u32, f64)| {
        Direction::ALL.into_iter().filter_map(|step| maze.step(cell, step)).for_each(|next| visit(next, 1.0));
    };
    // Each is a count of cells, the first and the last.
    let mut largest = (0, 0, 0);
    let mut region = (0, 0, 0);
    fill(
        ground.len(),
        &mut maze.size.cells().filter(|&cell| ground[cell as usize]),
        &neighbours,
        &mut |first, cell| {
            region =
                if cell == first { (1, first, first) } else { (region.0 + 1, first, region.2.max(cell)) };
            if region.0 > largest.0 {
                largest = region;
            }
        },
    )?;
    Ok((largest.0 > 0).then_some((largest.1, largest.2)))
}
