//! Pictures with too many cells or states for shapes. They cost their pixels, whatever the maze's size.

use super::Watched;
use crate::{
    grid::Move,
    puzzles::{
        binary_land::BinaryLand,
        wall_maze::{BLOCK, WallMaze},
    },
    search::{Algorithm, State, Status},
};
use tsify::Tsify;

// A palette is little-endian RGBA: these three, then a ramp from the first step to the latest, then the
// same for the backward half of a bidirectional search.
const FLOOR: usize = 0;
const WALL: usize = 1;
const FRONTIER: usize = 2;
const RAMPS: usize = 3;
const SHADES: usize = 64;

/// The part of a Wall Maze to paint. It must lie inside the maze.
#[derive(Clone, Copy, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Viewport {
    /// The place of the top left pixel, in cells.
    pub left: f64,
    pub top: f64,
    pub pixels_per_cell: f64,
    pub width: u32,
    pub height: u32,
    pub with_walls: bool,
}

/// A state's colour at one step.
struct Shader<'a> {
    search: Option<(Watched<'a>, u32)>,
    palette: &'a [u32],
    shades_per_step: f32,
}

impl<'a> Shader<'a> {
    fn new(search: Option<(Watched<'a>, u32)>, palette: &'a [u32]) -> Option<Self> {
        let shades_per_step = (SHADES - 1) as f32 / search.map_or(1, |search| search.1.max(1)) as f32;
        (palette.len() == RAMPS + 2 * SHADES).then_some(Self { search, palette, shades_per_step })
    }

    #[inline(always)]
    fn colour(&self, state: State) -> u32 {
        let Some((Watched { history, .. }, step)) = &self.search else { return self.palette[FLOOR] };
        self.palette[match history.status(state, *step) {
            Status::Unseen => FLOOR,
            Status::Waiting => FRONTIER,
            Status::Expanded(at) => {
                let is_backward =
                    history.algorithm == Algorithm::Bidirectional && history.is_from_goal(state);
                RAMPS + usize::from(is_backward) * SHADES + (at as f32 * self.shades_per_step) as usize
            }
        }]
    }
}

#[inline(always)]
fn halfway(first: u32, second: u32) -> u32 {
    (first & second) + (((first ^ second) & 0xFEFE_FEFE) >> 1)
}

/// With under two pixels a cell, walls only tint it.
#[inline(always)]
fn on_wall(view: Viewport, colour: u32, wall: u32) -> u32 {
    if !view.with_walls {
        colour
    } else if view.pixels_per_cell >= 2.0 {
        wall
    } else {
        halfway(colour, halfway(colour, halfway(colour, wall)))
    }
}

pub fn paint_maze(
    maze: &WallMaze,
    search: Option<(Watched<'_>, u32)>,
    view: Viewport,
    palette: &[u32],
    pixels: &mut [[u8; 4]],
) -> Option<()> {
    let shader = Shader::new(search, palette)?;
    // Per pixel along an axis: its cell, and whether it is that cell's last.
    let cells_along = |origin: f64, pixels: u32, cells: u32| -> Vec<(u32, bool)> {
        let cell = |pixel: u32| (origin + (f64::from(pixel) + 0.5) / view.pixels_per_cell) as u32;
        (0..pixels).map(|pixel| (cell(pixel).min(cells - 1), cell(pixel) != cell(pixel + 1))).collect()
    };
    let rows = cells_along(view.top, view.height, maze.size.rows);
    // The columns that show, and for each pixel the place of its own among them and the wall that it is on.
    let (mut columns, mut across) = (Vec::new(), Vec::new());
    for (column, is_right) in cells_along(view.left, view.width, maze.size.columns) {
        if columns.last() != Some(&column) {
            columns.push(column);
        }
        across.push((columns.len() - 1, u8::from(is_right) * Move::East.bit()));
    }
    let (wall, width) = (palette[WALL], view.width as usize);
    // Each cell is shaded once: its walls, its colour, and its colour on a wall.
    let mut cells = vec![(0, [0; 2]); columns.len()];
    for (y, &(row, is_bottom)) in rows.iter().enumerate() {
        if y > 0 && rows[y - 1] == (row, is_bottom) {
            pixels.copy_within((y - 1) * width..y * width, y * width);
            continue;
        }
        if y == 0 || rows[y - 1].0 != row {
            for (shaded, column) in cells.iter_mut().zip(&columns) {
                let cell = row * maze.size.columns + column;
                let walls = maze.walls[cell as usize];
                let is_filled = walls == BLOCK && cell != maze.start && !maze.is_goal(cell);
                let colour = if is_filled { wall } else { shader.colour(cell) };
                *shaded = (walls, [colour, on_wall(view, colour, wall)]);
            }
        }
        let south = u8::from(is_bottom) * Move::South.bit();
        for (pixel, &(place, east)) in pixels[y * width..][..width].iter_mut().zip(&across) {
            // An index and not a branch, since no processor can predict a maze's walls.
            let (walls, colours) = &cells[place];
            *pixel = colours[usize::from(walls & (south | east) != 0)].to_le_bytes();
        }
    }
    Some(())
}

/// Gurin's cell across and Malon's down, in a square of `side` pixels. With more open cells than that, each
/// pixel shows one of its states.
pub fn paint_matrix(
    land: &BinaryLand,
    search: (Watched<'_>, u32),
    side: usize,
    palette: &[u32],
    pixels: &mut [[u8; 4]],
) -> Option<()> {
    let shader = Shader::new(Some(search), palette)?;
    let open: Vec<u32> = land.size.cells().filter(|&cell| land.is_open(cell)).collect();
    let sampled = (0..side).map(|pixel| open[pixel * open.len() / side]);
    // A pair's number is the sum of what its two cells contribute.
    let across: Vec<State> =
        sampled.clone().filter_map(|cell| search.0.rules.state_at([cell, open[0]])).collect();
    for (line, malon) in pixels.chunks_mut(side).zip(sampled) {
        let down = search.0.rules.state_at([open[0], malon])?;
        for (pixel, across) in line.iter_mut().zip(&across) {
            *pixel = shader.colour(across + down).to_le_bytes();
        }
    }
    Some(())
}
