//! The page's handle on a recorded search. Before the search has started, each question gets nothing.

use super::{
    Fallible, deadline,
    fields::Fields,
    maze::{Maze, Walk, send_walk},
    package::penguin,
    send,
};
use crate::{
    Error, Move, Penguin,
    puzzles::Puzzle,
    watch::{self, Extent, Inspection, StepReport, Viewport, Watched, paint_matrix, paint_maze},
};
use std::cell::RefCell;
use tsify::Ts;
use wasm_bindgen::{Clamped, prelude::wasm_bindgen};
use web_sys::ImageData;

thread_local!(static PIXELS: RefCell<Vec<[u8; 4]>> = const { RefCell::new(Vec::new()) });

/// The image is a view into wasm memory: it must be drawn before the next call.
fn image(
    width: u32,
    height: u32,
    paint: impl FnOnce(&mut [[u8; 4]]) -> Option<()>,
) -> Fallible<Option<ImageData>> {
    if width.min(height) == 0 || width.max(height) > 4096 {
        return Ok(None);
    }
    PIXELS.with_borrow_mut(|pixels| {
        pixels.resize(width as usize * height as usize, [0; 4]);
        let painted = paint(pixels).map(|()| Clamped(pixels.as_flattened()));
        painted.map(|bytes| ImageData::new_with_u8_clamped_array_and_sh(bytes, width, height)).transpose()
    })
}

fn viewport(view: &Fields) -> Result<Viewport, Error> {
    Ok(Viewport {
        left: view.number("left")?,
        top: view.number("top")?,
        pixels_per_cell: view.number("pixelsPerCell")?,
        width: view.whole("width")?,
        height: view.whole("height")?,
        with_walls: view.flag("withWalls"),
    })
}

fn maze_image(
    puzzle: &Puzzle,
    search: Option<(Watched<'_>, u32)>,
    view: Ts<Viewport>,
    palette: &[u32],
) -> Fallible<Option<ImageData>> {
    let Puzzle::WallMaze(maze) = puzzle else { return Ok(None) };
    let view = viewport(&view.into())?;
    image(view.width, view.height, |pixels| paint_maze(maze, search, view, palette, pixels))
}

#[wasm_bindgen]
impl Maze {
    /// A Wall Maze with no search on it.
    pub fn paint(&self, view: Ts<Viewport>, palette: &[u32]) -> Fallible<Option<ImageData>> {
        maze_image(&self.0, None, view, palette)
    }
}

#[wasm_bindgen]
pub struct Watch(watch::Watch, Penguin);

#[wasm_bindgen]
impl Watch {
    #[wasm_bindgen(constructor)]
    pub fn new(maze: &Maze, algorithm: &str, pick: &str) -> Fallible<Self> {
        let pick = penguin(pick)?;
        Ok(Self(watch::Watch::new(maze.0.clone(), algorithm.parse()?, pick)?, pick))
    }

    /// Searches on for about `milliseconds`.
    pub fn work(&mut self, milliseconds: f64) -> Fallible<Ts<Extent>> {
        send(&self.0.work(&deadline(milliseconds)?)?)
    }

    pub fn route(&self) -> Fallible<Option<Ts<Walk>>> {
        let keys = self.0.route().map(|route| route.moves.into_iter().map(Move::letter).collect::<String>());
        keys.map(|keys| send_walk(self.0.puzzle(), self.1, &keys)).transpose()
    }

    pub fn report(&self, step: u32) -> Fallible<Option<Ts<StepReport>>> {
        self.0.at(step).map(|(watched, step)| send(&watched.report(step))).transpose()
    }

    pub fn inspect(&self, first: u32, second: u32, step: u32) -> Fallible<Option<Ts<Inspection>>> {
        let Some((watched, step)) = self.0.at(step) else { return Ok(None) };
        watched.rules.state_at([first, second]).map(|state| send(&watched.inspect(state, step))).transpose()
    }

    /// Nothing where it needs another call for the same step.
    pub fn frontier(
        &mut self,
        step: u32,
        limit: usize,
        milliseconds: f64,
    ) -> Fallible<Option<Vec<Ts<Inspection>>>> {
        let head = self.0.frontier(step, limit, &deadline(milliseconds)?);
        head.map(|head| head.iter().map(send).collect()).transpose()
    }

    pub fn trail(&mut self, first: u32, second: u32, step: u32) -> Option<Vec<u32>> {
        self.0.trail([first, second], step)
    }

    pub fn tally(&self, step: u32) -> Option<Vec<u32>> {
        self.0.tally(step)
    }

    /// For each pair of cells, `Watched::summary`.
    pub fn summaries(&self, spots: &[u32], step: u32) -> Option<Vec<u32>> {
        let (watched, step) = self.0.at(step)?;
        Some(spots.as_chunks().0.iter().map(|&spot| watched.summary(spot, step)).collect())
    }

    /// The frontier's size at `samples` + 1 evenly spread steps from 0 to `steps`, as far as the search has come.
    #[wasm_bindgen(js_name = frontierSizes)]
    pub fn frontier_sizes(&self, steps: u32, samples: u32) -> Option<Vec<u32>> {
        let (watched, done) = self.0.at(steps)?;
        let spread = (0..=samples)
            .map(|sample| (u64::from(steps) * u64::from(sample) / u64::from(samples.max(1))) as u32);
        Some(
            spread
                .take_while(|&step| step <= done)
                .map(|step| watched.history.counters(step).waiting)
                .collect(),
        )
    }

    #[wasm_bindgen(js_name = endOfNextCost)]
    pub fn end_of_next_cost(&self, step: u32) -> u32 {
        self.0.at(step).map_or(step, |(watched, step)| watched.end_of_next_cost(step))
    }

    pub fn paint(&self, step: u32, view: Ts<Viewport>, palette: &[u32]) -> Fallible<Option<ImageData>> {
        maze_image(self.0.puzzle(), self.0.at(step), view, palette)
    }

    #[wasm_bindgen(js_name = paintMatrix)]
    pub fn paint_matrix(&self, step: u32, side: u32, palette: &[u32]) -> Fallible<Option<ImageData>> {
        let (Puzzle::BinaryLand(land), Some(search)) = (self.0.puzzle(), self.0.at(step)) else {
            return Ok(None);
        };
        image(side, side, |pixels| paint_matrix(land, search, side as usize, palette, pixels))
    }
}
