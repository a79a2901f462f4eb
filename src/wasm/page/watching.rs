//! The page's handle on a recorded search. Before the search has started, each question gets nothing.

use super::{
    Fallible, deadline,
    handle::PuzzleHandle,
    receive, send,
    strategy::{Strategy, checked_pick, receive_strategy},
};
use crate::{
    analysis::play::{Walk, walk},
    history::{
        History, Inspection, LoggedSteps, Moment,
        report::{StepReport, Summaries},
    },
    puzzles::{Kind, Puzzle},
    render::{
        self, CellCounts, Palette, TableRow, Viewport,
        chart::{Dots, Extent},
        watch::Progress,
    },
};
use std::cell::RefCell;
use tsify::{Ts, Tsify};
use wasm_bindgen::{Clamped, prelude::wasm_bindgen};
use web_sys::ImageData;

thread_local!(static PIXELS: RefCell<Vec<[u8; 4]>> = const { RefCell::new(Vec::new()) });

fn send_any<T: Tsify + serde::Serialize>(value: Option<T>) -> Fallible<Option<Ts<T>>> {
    value.as_ref().map(send).transpose()
}

/// The image is a view into wasm memory: it must be drawn before the next call.
fn image(
    puzzle: &Puzzle,
    search: Option<Moment<'_>>,
    view: Viewport,
    palette: &Palette,
) -> Fallible<Option<ImageData>> {
    let Viewport { width, height, .. } = view;
    if width.min(height) == 0 || width.max(height) > 4096 {
        return Ok(None);
    }
    PIXELS.with_borrow_mut(|pixels| {
        pixels.resize(width as usize * height as usize, [0; 4]);
        let painted = render::paint_maze(puzzle.rules(), search, view, palette, pixels);
        let bytes = painted.map(|()| Clamped(pixels.as_flattened()));
        bytes.map(|bytes| ImageData::new_with_u8_clamped_array_and_sh(bytes, width, height)).transpose()
    })
}

#[wasm_bindgen]
impl PuzzleHandle {
    /// A maze of one walker, with no search on it.
    pub fn paint(&self, view: Ts<Viewport>, palette: Ts<Palette>) -> Fallible<Option<ImageData>> {
        image(&self.puzzle, None, receive(view)?, &receive(palette)?)
    }
}

/// The header of `Watch.table`, with no line end.
#[wasm_bindgen(js_name = tableHeader)]
pub fn table_header(kind: Ts<Kind>) -> Fallible<String> {
    Ok(render::table_header(receive(kind)?.info()))
}

#[wasm_bindgen]
pub struct Watch(render::Watch);

impl Watch {
    fn state_at(&self, cells: &[u32], step: u32) -> Option<(History<'_>, u32, u32)> {
        let (history, step) = self.0.at(step)?;
        Some((history, history.space.state_at(cells)?, step))
    }
}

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
        costs: Vec<f64>,
        parents: Vec<u32>,
        diagonal: Option<f64>,
        repeats: Option<Vec<u8>>,
    ) -> Fallible<Self> {
        let pick = checked_pick(handle.puzzle.info(), pick)?;
        let steps = LoggedSteps { cells, costs, parents, diagonal, repeats };
        Ok(Self(render::Watch::of_log(handle.puzzle.clone(), pick, steps)?))
    }

    /// Searches on for about `milliseconds`.
    pub fn work(&mut self, milliseconds: f64) -> Fallible<Ts<Progress>> {
        send(&self.0.work(&deadline(milliseconds)?)?)
    }

    pub fn route(&self) -> Fallible<Option<Ts<Walk>>> {
        let render::Watch { puzzle, pick, route, .. } = &self.0;
        send_any(
            route.as_ref().map(|route| walk(puzzle, *pick, &puzzle.info().keys(&route.moves))).transpose()?,
        )
    }

    pub fn report(&self, step: u32) -> Fallible<Option<Ts<StepReport>>> {
        send_any(self.0.at(step).map(|(history, step)| history.report(step)))
    }

    pub fn inspect(&self, cells: &[u32], step: u32) -> Fallible<Option<Ts<Inspection>>> {
        send_any(self.state_at(cells, step).map(|(history, state, step)| history.inspect(state, step)))
    }

    /// The keys of the way to a state.
    #[wasm_bindgen(js_name = keysTo)]
    pub fn keys_to(&self, cells: &[u32], step: u32) -> Option<String> {
        self.state_at(cells, step).and_then(|(history, state, step)| history.keys_to(state, step))
    }

    /// Of a waiting state: the key that the algorithm's rule goes by, and the step that pushed it last.
    pub fn standing(&self, cells: &[u32], step: u32) -> Option<Vec<f64>> {
        let (history, state, step) = self.state_at(cells, step)?;
        Some(vec![history.priority(state, step)?, history.arrival(state, step)?.step.into()])
    }

    /// The two terms of a state's estimate, unless no goal can be reached from it.
    #[wasm_bindgen(js_name = estimateParts)]
    pub fn estimate_parts(&self, cells: &[u32]) -> Option<Vec<u32>> {
        let (History { space, .. }, state, _) = self.state_at(cells, 0)?;
        space.estimate(state).map(|_| space.estimate_parts(state).into())
    }

    /// Of the states expanded up to `step`, the earliest with the least estimate.
    pub fn leader(&self, step: u32) -> Fallible<Option<Ts<Inspection>>> {
        send_any(self.0.leader(step))
    }

    pub fn chart(&self, step: u32) -> Fallible<Option<Ts<Dots>>> {
        send_any(self.0.at(step).map(|(history, step)| history.dots(step)))
    }

    /// The first step of each round of IDA* so far.
    #[wasm_bindgen(js_name = roundStarts)]
    pub fn round_starts(&self) -> Vec<u32> {
        let Some((history, done)) = self.0.at(u32::MAX) else { return Vec::new() };
        history.rounds().iter().map(|round| round.0).filter(|&first| first <= done).collect()
    }

    /// The table's rows for `count` steps from `first` on, which counts from 1.
    pub fn rows(&self, first: u32, count: u32) -> Fallible<Vec<Ts<TableRow>>> {
        let Some((history, _)) = self.0.at(0) else { return Ok(Vec::new()) };
        history.rows(first, count).map(|row| send(&row)).collect()
    }

    /// The same as lines of CSV.
    pub fn table(&self, first: u32, count: u32) -> String {
        self.0.table(first, count)
    }

    pub fn extent(&self) -> Fallible<Ts<Extent>> {
        send(&self.0.extent)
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
    pub fn tally(&self, step: u32) -> Fallible<Option<Ts<CellCounts>>> {
        send_any(self.0.tally(step))
    }

    /// `cells` has one cell for each walker of each state.
    pub fn summaries(&self, cells: &[u32], step: u32) -> Fallible<Option<Ts<Summaries>>> {
        send_any(self.0.at(step).map(|(history, step)| history.summaries(cells, step)))
    }

    /// The frontier's size at `samples` + 1 evenly spread steps from 0 to `steps`, as far as the search has come.
    #[wasm_bindgen(js_name = frontierSizes)]
    pub fn frontier_sizes(&self, steps: u32, samples: u32) -> Option<Vec<u32>> {
        let (history, done) = self.0.at(steps)?;
        let spread = (0..=samples)
            .map(|sample| (u64::from(steps) * u64::from(sample) / u64::from(samples.max(1))) as u32);
        Some(spread.take_while(|&step| step <= done).map(|step| history.counters(step).waiting).collect())
    }

    pub fn paint(&self, step: u32, view: Ts<Viewport>, palette: Ts<Palette>) -> Fallible<Option<ImageData>> {
        image(&self.0.puzzle, self.0.at(step), receive(view)?, &receive(palette)?)
    }
}
