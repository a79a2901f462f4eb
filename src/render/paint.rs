//! Pictures with too many cells for shapes. They cost their pixels, whatever the maze's size.

use crate::{
    grid::{Direction, Size},
    history::{Moment, Status},
    js::received,
    puzzles::{Codes, PuzzleKind},
    search::State,
};
use macro_rules_attribute::apply;

/// Colours as little-endian RGBA.
#[apply(received)]
pub struct Palette {
    pub floor: u32,
    pub wall: u32,
    pub frontier: u32,
    pub reopened: u32,
    /// A cell that a jump has passed, and that is not reached.
    pub scanned: u32,
    /// Where cells differ in cost: the colour of each cost from 2 to 9, and then of each doubling from 10 up.
    pub costs: Vec<u32>,
    /// Evenly spread stops, from the first step to the latest.
    pub ramp: Vec<u32>,
    /// The same for the backward half of a bidirectional search.
    pub backward_ramp: Vec<u32>,
}

const SHADES: usize = 64;

/// `None` without a stop.
fn shades(stops: &[u32]) -> Option<[u32; SHADES]> {
    let last = stops.len().checked_sub(1)?;
    Some(std::array::from_fn(|shade| {
        let stop = shade * last / (SHADES - 1);
        let part = shade * last % (SHADES - 1);
        let [from, to] = [stop, last.min(stop + 1)].map(|stop| stops[stop].to_le_bytes().map(usize::from));
        let mixed =
            |channel: usize| (from[channel] * (SHADES - 1 - part) + to[channel] * part) / (SHADES - 1);
        u32::from_le_bytes(std::array::from_fn(|channel| mixed(channel) as u8))
    }))
}

/// The part of a maze to paint. It must lie inside the maze.
#[apply(received)]
#[derive(Clone, Copy)]
pub struct Viewport {
    /// The place of the top left pixel, in cells.
    pub left: f64,
    pub top: f64,
    pub pixels_per_cell: f64,
    pub width: u32,
    pub height: u32,
    pub with_walls: bool,
}

/// Gives a state's colour at the search's step.
fn shader(search: Option<Moment<'_>>, palette: &Palette) -> Option<impl Fn(State, Option<Status>) -> u32> {
    // The ramp begins after the steps of earlier rounds.
    let forgotten = search.map_or(0, |(history, step)| history.forgotten(step));
    let shades_per_step =
        (SHADES - 1) as f32 / search.map_or(1, |search| (search.1 - forgotten).max(1)) as f32;
    let ramps = [shades(&palette.ramp)?, shades(&palette.backward_ramp)?];
    let has_two_halves = search.is_some_and(|(history, _)| !history.backward_seeds().is_empty());
    Some(
        #[inline(always)]
        move |state, shade| {
            let Some((history, step)) = &search else { return palette.floor };
            match shade {
                None => palette.reopened,
                Some(Status::Unseen) if history.has_scanned(state, *step) => palette.scanned,
                Some(Status::Unseen) => palette.floor,
                Some(Status::Waiting) => palette.frontier,
                Some(Status::Expanded(at)) => {
                    let is_backward = has_two_halves && history.is_from_goal(state);
                    ramps[usize::from(is_backward)][((at - forgotten) as f32 * shades_per_step) as usize]
                }
            }
        },
    )
}

#[inline(always)]
fn halfway(first: u32, second: u32) -> u32 {
    (first & second) + (((first ^ second) & 0xFEFE_FEFE) >> 1)
}

/// A costly ground shows through the search's colour.
#[inline(always)]
fn on_ground(colour: u32, cost: u16, palette: &Palette) -> u32 {
    let shade = if cost < 10 { cost } else { 10 + (cost / 10).ilog2() as u16 };
    match palette.costs.get(usize::from(shade).wrapping_sub(2)) {
        None => colour,
        Some(&ground) if colour == palette.floor => ground,
        Some(&ground) => halfway(colour, ground),
    }
}

/// Per pixel along an axis, and for one past the end: its cell, and whether it is that cell's last.
fn cells_along(view: Viewport, origin: f64, pixels: u32, cells: u32) -> Vec<(u32, bool)> {
    let cell = |pixel: u32| (origin + (f64::from(pixel) + 0.5) / view.pixels_per_cell) as u32;
    (0..=pixels).map(|pixel| (cell(pixel).min(cells - 1), cell(pixel) != cell(pixel + 1))).collect()
}

/// For a puzzle with one walker. A cell's code is its thin walls, or in a puzzle without any its cost.
pub fn paint_maze(
    maze: &dyn PuzzleKind,
    search: Option<Moment<'_>>,
    view: Viewport,
    palette: &Palette,
    pixels: &mut [[u8; 4]],
) -> Option<()> {
    let info = maze.info();
    let size = maze.size();
    let codes = maze.cells();
    let shader = shader(search, palette).filter(|_| info.walkers.len() == 1)?;
    let has_thin_walls = !info.wall_bits.is_empty();
    let bit = |side: Direction| *info.wall_bits.get(side as usize).filter(|_| view.with_walls).unwrap_or(&0);
    // With under two pixels a cell, crowded walls only tint it.
    let is_crowded = view.pixels_per_cell < 2.0;
    let rows = cells_along(view, view.top, view.height, size.rows);
    let columns = cells_along(view, view.left, view.width, size.columns);
    let [east, south] = [Direction::East, Direction::South].map(bit);
    let offsets: Vec<u32> = columns.iter().map(|column| column.0).collect();
    let mut statuses = vec![None; columns.len()];
    let (wall, solid, width) = (palette.wall, info.solid, view.width as usize);
    for (y, &(row, is_bottom)) in rows[..view.height as usize].iter().enumerate() {
        if y > 0 && rows[y - 1] == (row, is_bottom) {
            pixels.copy_within((y - 1) * width..y * width, y * width);
            continue;
        }
        let (first, below) = (row * size.columns, u8::from(is_bottom) * south);
        if let Some((history, step)) = search {
            history.shades(first, &offsets, step, &mut statuses);
        }
        for ((pixel, &(column, is_right)), &shade) in
            pixels[y * width..][..width].iter_mut().zip(&columns).zip(&statuses)
        {
            let cell = first + column;
            let walls = codes.at(cell);
            let colour = match shader(cell, shade) {
                colour if walls != u16::from(solid) || maze.is_open(cell) => {
                    on_ground(colour, if has_thin_walls { 1 } else { walls }, palette)
                }
                colour if colour == palette.floor => wall,
                // A program's log has strayed into a block.
                colour => halfway(colour, wall),
            };
            // A mask and not a branch, since no processor can predict a maze's walls.
            let mask = u32::from(walls as u8 & (below | (u8::from(is_right) * east)) != 0).wrapping_neg();
            let inked =
                if is_crowded { halfway(colour, halfway(colour, halfway(colour, wall))) } else { wall };
            *pixel = (colour ^ ((colour ^ inked) & mask)).to_le_bytes();
        }
    }
    if let Codes::Bytes(codes) = &codes
        && view.with_walls
        && is_crowded
        && has_few_walls(codes, east | south, view)
    {
        ink_walls(codes, size, [(&columns, east), (&rows, south)], wall, pixels);
    }
    Some(())
}

/// Whether every wall can be inked and still leave most of the pixels to the search. It looks at a sample.
fn has_few_walls(codes: &[u8], sides: u8, view: Viewport) -> bool {
    let sample = codes.iter().step_by((codes.len() / 4096) | 1);
    let room = sample.len() as f64 * view.pixels_per_cell.min(1.0) / 2.0;
    (sample.filter(|&code| code & sides != 0).count() as f64) < room
}

/// Inks each pixel that has a wall between it and the next. Otherwise a wall that falls between two pixels
/// would look like an opening. Each axis is its `cells_along`, with the bit of a wall across it.
fn ink_walls(codes: &[u8], size: Size, axes: [(&[(u32, bool)], u8); 2], wall: u32, pixels: &mut [[u8; 4]]) {
    let [(columns, east), (rows, south)] = axes;
    let row_of = |row: u32| &codes[(row * size.columns) as usize..][..size.columns as usize];
    let mut crossed = vec![0; size.columns as usize];
    for (line, rows) in pixels.chunks_mut(columns.len() - 1).zip(rows.windows(2)) {
        crossed.fill(0);
        for row in rows[0].0..rows[1].0 {
            crossed.iter_mut().zip(row_of(row)).for_each(|(walls, code)| *walls |= code & south);
        }
        let row = row_of(rows[0].0);
        for (pixel, pair) in line.iter_mut().zip(columns.windows(2)) {
            let span = pair[0].0 as usize..pair[1].0 as usize;
            if crossed[span.start] != 0 || row[span].iter().any(|code| code & east != 0) {
                *pixel = wall.to_le_bytes();
            }
        }
    }
}
