//! The page's handle on a recorded search. Before the search has started, each question gets nothing.

use super::{
    Fallible,
    deadline::deadline,
    handle::{PuzzleHandle, Walk, send_walk},
    receive, send,
    strategy::{Strategy, checked_pick, receive_strategy},
};
use crate::{
    history::LoggedSteps,
    puzzles::{Kind, Puzzle},
    render::{self, Extent, Inspection, Palette, Progress, StepReport, Viewport, Watched, paint_maze},
};
use js_sys::{Int8Array, Int32Array, Uint8Array, Uint32Array};
use serde::Serialize;
use std::cell::RefCell;
use tsify::{Ts, Tsify};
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

/// Each has an entry for each cell of the grid and, within that, each walker.
#[derive(Serialize, Tsify)]
pub struct Tally {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    expanded: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    waiting: Uint32Array,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summaries {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    is_reached: Uint8Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    is_waiting: Uint8Array,
    /// Whether it was pushed or taken again after it had been expanded, within the round.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    is_reopened: Uint8Array,
    /// Whether a jump has passed it, and it is not reached.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    is_scanned: Uint8Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    costs: Uint32Array,
    /// 0 unless the algorithm uses one.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    estimates: Uint32Array,
    /// The index in `Info.moves` of the move from the parent, or -1.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    moves: Int8Array,
}

/// Each list has an entry for each dot of the search chart. Past some thousands of steps they are a sample.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Dots {
    /// One cell for each walker of each dot.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    costs: Uint32Array,
    /// -1 where no goal can be reached.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    estimates: Int32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    is_waiting: Uint8Array,
    /// Whether it was pushed or taken again after it had been expanded, within the round.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    is_reopened: Uint8Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    is_from_goal: Uint8Array,
    /// The index of the parent's dot, or -1.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    parents: Int32Array,
}

fn maze_image(
    puzzle: &Puzzle,
    search: Option<(Watched<'_>, u32)>,
    view: Ts<Viewport>,
    palette: Ts<Palette>,
) -> Fallible<Option<ImageData>> {
    let view = receive(view)?;
    let palette = receive(palette)?;
    image(view.width, view.height, |pixels| paint_maze(puzzle.rules(), search, view, &palette, pixels))
}

#[wasm_bindgen]
impl PuzzleHandle {
    /// A maze of one walker, with no search on it.
    pub fn paint(&self, view: Ts<Viewport>, palette: Ts<Palette>) -> Fallible<Option<ImageData>> {
        maze_image(&self.puzzle, None, view, palette)
    }
}

/// The header of `Watch.table`, with no line end.
#[wasm_bindgen(js_name = tableHeader)]
pub fn table_header(kind: Ts<Kind>) -> Fallible<String> {
    Ok(render::table_header(receive(kind)?.info()))
}

#[wasm_bindgen]
pub struct Watch(render::Watch);

#[wasm_bindgen]
impl Watch {
    #[wasm_bindgen(constructor)]
    pub fn new(handle: &PuzzleHandle, strategy: Ts<Strategy>) -> Fallible<Self> {
        let strategy = receive_strategy(handle.puzzle.info(), strategy)?;
        Ok(Self(render::Watch::new(handle.puzzle.clone(), strategy)?))
    }

    /// A program's log, in the lists of a `LogSearch`.
    #[wasm_bindgen(js_name = ofLog)]
    pub fn of_log(
        handle: &PuzzleHandle,
        pick: usize,
        cells: Vec<u32>,
        costs: Vec<u32>,
        parents: Vec<u32>,
    ) -> Fallible<Self> {
        let pick = checked_pick(handle.puzzle.info(), pick)?;
        Ok(Self(render::Watch::of_log(handle.puzzle.clone(), pick, LoggedSteps { cells, costs, parents })?))
    }

    /// Searches on for about `milliseconds`.
    pub fn work(&mut self, milliseconds: f64) -> Fallible<Ts<Progress>> {
        send(&self.0.work(&deadline(milliseconds)?)?)
    }

    pub fn route(&self) -> Fallible<Option<Ts<Walk>>> {
        let keys = self.0.route().map(|route| self.0.puzzle().info().keys(&route.moves));
        keys.map(|keys| send_walk(self.0.puzzle(), self.0.pick(), &keys)).transpose()
    }

    pub fn report(&self, step: u32) -> Fallible<Option<Ts<StepReport>>> {
        self.0.at(step).map(|(watched, step)| send(&watched.report(step))).transpose()
    }

    pub fn inspect(&self, cells: &[u32], step: u32) -> Fallible<Option<Ts<Inspection>>> {
        let Some((watched, step)) = self.0.at(step) else { return Ok(None) };
        watched.space.state_at(cells).map(|state| send(&watched.inspect(state, step))).transpose()
    }

    /// Of a waiting state: the key that the algorithm's rule goes by, and the step that pushed it last.
    pub fn standing(&self, cells: &[u32], step: u32) -> Option<Vec<u32>> {
        let (Watched { history, space, .. }, step) = self.0.at(step)?;
        let state = space.state_at(cells)?;
        Some(vec![history.priority(state, step)?, history.arrival(state, step)?.step])
    }

    /// The two terms of a state's estimate, unless no goal can be reached from it.
    #[wasm_bindgen(js_name = estimateParts)]
    pub fn estimate_parts(&self, cells: &[u32]) -> Option<Vec<u32>> {
        let space = self.0.at(0)?.0.space;
        let state = space.state_at(cells)?;
        space.estimate(state).map(|_| space.estimate_parts(state).into())
    }

    /// Of the states expanded up to `step`, the earliest with the least estimate.
    pub fn leader(&self, step: u32) -> Fallible<Option<Ts<Inspection>>> {
        self.0.leader(step).as_ref().map(send).transpose()
    }

    pub fn chart(&self, step: u32) -> Fallible<Option<Ts<Dots>>> {
        let Some(dots) = self.0.chart(step) else { return Ok(None) };
        send(&Dots {
            cells: dots.cells[..].into(),
            costs: dots.costs[..].into(),
            estimates: dots.estimates[..].into(),
            is_reopened: dots.is_reopened[..].into(),
            is_waiting: dots.is_waiting[..].into(),
            is_from_goal: dots.is_from_goal[..].into(),
            parents: dots.parents[..].into(),
        })
        .map(Some)
    }

    /// The first step of each round of iterative deepening so far.
    #[wasm_bindgen(js_name = roundStarts)]
    pub fn round_starts(&self) -> Vec<u32> {
        self.0.at(0).map(|(watched, _)| watched.history.round_starts()).unwrap_or_default()
    }

    /// The CSV lines of `count` steps from `first` on, which counts from 1.
    pub fn table(&self, first: u32, count: u32) -> String {
        self.0.table(first, count)
    }

    pub fn extent(&self) -> Fallible<Ts<Extent>> {
        send(&self.0.extent())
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

    pub fn trail(&mut self, cells: &[u32], step: u32) -> Option<Vec<u32>> {
        self.0.trail(cells, step)
    }

    /// Only for two walkers.
    pub fn tally(&self, step: u32) -> Fallible<Option<Ts<Tally>>> {
        let Some(counts) = self.0.tally(step) else { return Ok(None) };
        send(&Tally { expanded: counts.expanded[..].into(), waiting: counts.waiting[..].into() }).map(Some)
    }

    /// `cells` has one cell for each walker of each state.
    pub fn summaries(&self, cells: &[u32], step: u32) -> Fallible<Option<Ts<Summaries>>> {
        let Some(all) = self.0.at(step).map(|(watched, step)| watched.summaries(cells, step)) else {
            return Ok(None);
        };
        send(&Summaries {
            is_reached: all.is_reached[..].into(),
            is_reopened: all.is_reopened[..].into(),
            is_scanned: all.is_scanned[..].into(),
            is_waiting: all.is_waiting[..].into(),
            costs: all.costs[..].into(),
            estimates: all.estimates[..].into(),
            moves: all.moves[..].into(),
        })
        .map(Some)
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

    pub fn paint(&self, step: u32, view: Ts<Viewport>, palette: Ts<Palette>) -> Fallible<Option<ImageData>> {
        maze_image(self.0.puzzle(), self.0.at(step), view, palette)
    }
}
