//! Where a maze starts and ends: by place, by its marks, by its openings, or else by its format's default.

use crate::{
    error::Error,
    formats::text::Source,
    grid::{Direction, Size},
    memory::AllocResult,
    puzzles::{PuzzleKind, wall_maze::WallMaze},
    search::fill,
};

/// What a reader has seen of a maze's ends. Its lists are in reading order.
#[derive(Default)]
pub struct Ends {
    pub start: Option<u32>,
    pub goals: Vec<u32>,
    /// The cell at each opening in the border.
    pub openings: Vec<u32>,
    /// In a maze of blocks, which cells are none.
    pub ground: Vec<bool>,
    /// Whether a matrix has open corners, so that no two openings are its doors.
    has_open_corner: bool,
}

impl Ends {
    /// Each open cell of the outer ring is an opening, except a corner of a matrix.
    pub fn of_blocks(size: Size, ground: Vec<bool>, is_matrix: bool) -> Self {
        let outer_sides =
            |cell| Direction::ALL.into_iter().filter(|&side| size.neighbour(cell, side).is_none()).count();
        let mut openings: Vec<_> =
            size.cells().filter(|&cell| ground[cell as usize] && outer_sides(cell) > 0).collect();
        let count = openings.len();
        openings.retain(|&cell| !is_matrix || outer_sides(cell) < 2);
        Self { has_open_corner: openings.len() < count, openings, ground, ..Self::default() }
    }

    /// Whether two openings are the ends, for want of marks.
    pub fn uses_openings(&self) -> bool {
        self.openings.len() == 2 && !self.has_open_corner && self.start.is_none() && self.goals.is_empty()
    }

    /// Gives `maze` its start and goals, with a warning on line `top` for each custom that it follows.
    pub fn place(mut self, mut maze: WallMaze, top: u32, source: &mut Source<'_>) -> Result<WallMaze, Error> {
        let (size, ground) = (maze.size, &self.ground);
        let lacks = source.legend.lacks(self.start, &self.goals);
        let is_marked = self.start.is_some() || !self.goals.is_empty();
        let is_half_marked = is_marked && !ground.is_empty() && !source.legend.is_stored;
        let uses_openings = self.uses_openings();
        self.openings.retain(|&cell| Some(cell) != self.start);
        let ask = |cause| Err(Error::on_line(top, Error::ambiguous(cause)));
        let ((start, goals), names) = if lacks == [false; 2] {
            Default::default()
        } else if is_half_marked && lacks[0] {
            return ask("this maze has a goal but no start");
        } else if is_half_marked && self.openings.is_empty() {
            return ask("this maze has a start, but no goal and no opening in its border");
        } else if is_half_marked {
            ((0, self.openings), ["", "each opening in its border"])
        } else if uses_openings {
            let names = ["the first of the two openings in its border", "the other opening"];
            ((self.openings.remove(0), self.openings), names)
        } else if ground.is_empty() {
            // As a micromouse runs.
            (((size.rows - 1) * size.columns, centre(size)), ["the bottom left cell", "the centre"])
        } else if self.has_open_corner && (ground[0] || ground[ground.len() - 1]) {
            ((0, vec![size.count() as u32 - 1]), ["the top left cell", "the bottom right cell"])
        } else {
            let ends = largest_region(&maze, ground)?
                .ok_or_else(|| Error::on_line(top, "this maze has no open ground"))?;
            (ends, ["the first cell of its largest open region", "the last cell of its largest open region"])
        };
        maze.start = self.start.unwrap_or(start);
        maze.goals = if self.goals.is_empty() { goals } else { self.goals };
        let is_open = |cell| ground.get(cell as usize) != Some(&false);
        let placed = source.legend.place(size, &is_open, &mut maze.start, &mut maze.goals);
        placed.map_err(|cause| Error::on_line(top, cause))?;
        source.has_default_ends |= lacks != [false; 2];
        if lacks[0] {
            source.warn(top, format_args!("this maze has no S, so it starts in {}", names[0]));
        }
        if lacks[1] {
            let is_cut_off = source.has_room() && maze.best_cost()?.is_none();
            let note = if is_cut_off { ", which cannot be reached" } else { "" };
            source.warn(top, format_args!("this maze has no G, so its goal is {}{note}", names[1]));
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

/// As start and goal, the first and the last cell of the largest open region, or of the first such on a tie.
pub fn largest_region(maze: &WallMaze, ground: &[bool]) -> AllocResult<Option<(u32, Vec<u32>)>> {
    let neighbours = |cell, visit: &mut dyn FnMut(u32, f64)| {
        Direction::ALL.into_iter().filter_map(|step| maze.step(cell, step)).for_each(|next| visit(next, 1.0));
    };
    // Each is a count of cells, the first and the last.
    let mut largest = (0, 0, 0);
    let mut region = (0, 0, 0);
    let mut open = maze.size.cells().filter(|&cell| ground[cell as usize]);
    fill(ground.len(), &mut open, &neighbours, &mut |first, cell| {
        region = if cell == first { (1, first, first) } else { (region.0 + 1, first, region.2.max(cell)) };
        largest = if region.0 > largest.0 { region } else { largest };
    })?;
    Ok((largest.0 > 0).then(|| (largest.1, vec![largest.2])))
}
