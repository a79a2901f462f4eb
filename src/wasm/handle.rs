//! The page's handle on one puzzle: editing, solving, playing and designing it.

use super::{
    Fallible,
    data::{PuzzleData, receive_puzzle, send_puzzle},
    deadline::deadline,
    receive, send,
    strategy::{Strategy, checked_pick, receive_strategy},
};
use crate::{
    Algorithm, Error,
    analysis::{
        estimate::{EstimateVerdict, judge_estimate},
        play,
        what_if::{self, FIXED},
    },
    formats::Export,
    puzzles::{
        Edit, Puzzle,
        solve::{Answer, best_cost, best_for, pick_of, solve_all},
    },
    search::{Ending, Parents, Tables},
};
use js_sys::{Float32Array, Int32Array, Uint32Array};
use serde::Serialize;
use std::{cell::OnceCell, rc::Rc};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Walk {
    /// The keys that the rules allowed.
    keys: String,
    /// One for each walker, at the start and after each key.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    clock: Uint32Array,
    /// For each key and walker, the key of the direction that it tries, or "-".
    headings: String,
    is_won: bool,
}

pub fn send_walk(puzzle: &Puzzle, pick: usize, keys: &str) -> Fallible<Ts<Walk>> {
    let play::Walk { cells, headings, clock, is_won } = play::walk(puzzle, pick, keys);
    let keys = keys.chars().take(clock.len() - 1).collect();
    send(&Walk { keys, cells: cells[..].into(), clock: clock[..].into(), headings, is_won })
}

#[derive(Serialize, Tsify)]
pub struct Optimum {
    best: Answer,
    better: u32,
    picks: u32,
}

/// What one search came to.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SearchResult {
    cost: Option<u32>,
    expanded: u32,
    /// The cells that jumps passed.
    scanned: u64,
    /// Whether it reached the limit of steps.
    is_stopped: bool,
}

/// The sites whose wall changes the best cost, by their middles in cells. It is done when `next` is `total`.
#[derive(Serialize, Tsify)]
pub struct WhatIf {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    xs: Float32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    ys: Float32Array,
    /// -1 for no route.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    costs: Int32Array,
    next: u32,
    total: u32,
}

#[wasm_bindgen]
pub struct PuzzleHandle {
    pub(super) puzzle: Rc<Puzzle>,
    /// Each slice of the what-if table compares with it.
    best_cost: OnceCell<Result<Option<u32>, Error>>,
}

impl PuzzleHandle {
    fn holding(puzzle: Puzzle) -> Self {
        Self { puzzle: Rc::new(puzzle), best_cost: OnceCell::new() }
    }

    fn checked(&self, pick: usize) -> Result<usize, Error> {
        checked_pick(self.puzzle.info(), pick)
    }
}

#[wasm_bindgen]
impl PuzzleHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(data: Ts<PuzzleData>) -> Fallible<Self> {
        receive_puzzle(data).map(Self::holding)
    }

    pub fn data(&self) -> Fallible<Ts<PuzzleData>> {
        send_puzzle(&self.puzzle)
    }

    #[wasm_bindgen(js_name = stateCount)]
    pub fn state_count(&self) -> usize {
        self.puzzle.state_count()
    }

    /// How long solving takes: within a frame, longer, or perhaps a second and more.
    #[wasm_bindgen(unchecked_return_type = "\"instant\" | \"short\" | \"long\"")]
    pub fn effort(&self) -> String {
        let info = self.puzzle.info();
        let effort = match self.puzzle.state_count() {
            states if states <= info.instant_states => "instant",
            states if states <= info.long_states => "short",
            _ => "long",
        };
        effort.into()
    }

    /// Those that apply to this very case.
    pub fn algorithms(&self) -> Fallible<Vec<Ts<Algorithm>>> {
        let all = self.puzzle.info().algorithms.iter();
        all.filter(|&&algorithm| self.puzzle.checked_strategy(algorithm.into()).is_ok()).map(send).collect()
    }

    /// Why turning diagonals on would be refused, as part of a sentence.
    #[wasm_bindgen(js_name = whyNoDiagonals)]
    pub fn why_no_diagonals(&self) -> Option<String> {
        self.puzzle.rules().why_no_diagonals().map(String::from)
    }

    /// The format that `write` uses for this case alone.
    pub fn format(&self) -> String {
        self.puzzle.written().format().into()
    }

    /// The formats of other programs that this case fits.
    pub fn exports(&self) -> Fallible<Vec<Ts<Export>>> {
        self.puzzle.written().exports().into_iter().map(send).collect()
    }

    /// This case in the one of its `exports` that has this ending.
    pub fn exported(&self, ending: &str) -> String {
        let written = self.puzzle.written();
        let format = written.exports().into_iter().find(|format| format.ending == ending);
        format.map_or_else(String::new, |format| written.export(format))
    }

    /// The most bytes that `write` gives for this case alone.
    #[wasm_bindgen(js_name = textLength)]
    pub fn text_length(&self) -> usize {
        /// A count before the case, or a closing line after it.
        const FRAME: usize = 16;
        self.puzzle.kind().text_length(self.puzzle.size(), self.puzzle.written().format()) + FRAME
    }

    /// Nothing where the edit changes nothing.
    pub fn edited(&self, edit: Ts<Edit>) -> Fallible<Option<Self>> {
        let edited = self.puzzle.edited(&receive(edit)?)?;
        Ok((edited != *self.puzzle).then(|| Self::holding(edited)))
    }

    /// A best route over all picks, whose pick it is, and how many picks there are.
    #[wasm_bindgen(js_name = solveAll)]
    pub fn solve_all(&self) -> Fallible<Ts<Optimum>> {
        let (best, better) = solve_all(&self.puzzle, None)?;
        send(&Optimum { best, better: better as u32, picks: self.puzzle.info().pick_count() as u32 })
    }

    /// A best route for the pick.
    pub fn solve(&self, pick: usize) -> Fallible<Ts<Answer>> {
        send(&best_for(&self.puzzle, self.checked(pick)?)?)
    }

    #[wasm_bindgen(js_name = solveBy)]
    pub fn solve_by(&self, strategy: Ts<Strategy>) -> Fallible<Ts<SearchResult>> {
        let strategy = receive_strategy(self.puzzle.info(), strategy)?;
        let mut run = self.puzzle.start_search::<Parents>(
            strategy,
            pick_of(&self.puzzle, strategy)?,
            Tables::default(),
        )?;
        run.advance(u32::MAX);
        let progress = run.progress();
        progress.had_memory().map_err(Error::from)?;
        let is_stopped = progress.ending == Some(Ending::Stopped);
        send(&SearchResult {
            cost: progress.cost(),
            expanded: progress.expanded,
            scanned: run.scanned(),
            is_stopped,
        })
    }

    #[wasm_bindgen(js_name = judgeEstimate)]
    pub fn judge_estimate(&self, strategy: Ts<Strategy>) -> Fallible<Ts<EstimateVerdict>> {
        send(&judge_estimate(&self.puzzle, receive_strategy(self.puzzle.info(), strategy)?)?)
    }

    pub fn walk(&self, pick: usize, keys: &str) -> Fallible<Ts<Walk>> {
        send_walk(&self.puzzle, self.checked(pick)?, keys)
    }

    /// The puzzle that starts where the keys lead. It fails on a goal, where the puzzle cannot start on one.
    pub fn after(&self, pick: usize, keys: &str) -> Fallible<Ts<PuzzleData>> {
        send_puzzle(&play::after(&self.puzzle, self.checked(pick)?, keys)?)
    }

    /// A best route on from where the keys lead.
    #[wasm_bindgen(js_name = bestAfter)]
    pub fn best_after(&self, pick: usize, keys: &str) -> Fallible<Ts<Answer>> {
        send(&play::best_after(&self.puzzle, self.checked(pick)?, keys)?)
    }

    #[wasm_bindgen(js_name = firstLostMove)]
    pub fn first_lost_move(&self, pick: usize, keys: &str) -> Fallible<Option<usize>> {
        Ok(play::first_lost_move(&self.puzzle, self.checked(pick)?, keys)?)
    }

    #[wasm_bindgen(js_name = isOpen)]
    pub fn is_open(&self, cell: u32) -> bool {
        self.puzzle.rules().is_open(cell)
    }

    /// From site `first` on, for about `milliseconds`.
    #[wasm_bindgen(js_name = whatIf)]
    pub fn what_if(&self, first: u32, milliseconds: f64) -> Fallible<Ts<WhatIf>> {
        let total = what_if::site_count(&self.puzzle);
        let first = first.min(total);
        let table = what_if::what_if(&self.puzzle, first, &deadline(milliseconds)?)?;
        let best =
            self.best_cost.get_or_init(|| best_cost(&self.puzzle)).clone()?.map_or(-1, |cost| cost as i32);
        let changes = (first..).zip(&table).filter(|&(_, &cost)| cost != FIXED && cost != best);
        let ((xs, ys), costs): ((Vec<f32>, Vec<f32>), Vec<i32>) =
            changes.map(|(site, &cost)| (what_if::site_middle(&self.puzzle, site), cost)).unzip();
        let next = first + table.len() as u32;
        send(&WhatIf { xs: xs[..].into(), ys: ys[..].into(), costs: costs[..].into(), next, total })
    }
}

/// Panics, so that a test can see the page recover.
#[wasm_bindgen]
pub fn trap() {
    panic!("a trap was asked for");
}
