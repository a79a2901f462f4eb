//! The page's handle on one puzzle: editing, solving, playing and designing it.

use super::{
    Fallible,
    data::{PuzzleData, receive_puzzle, send_puzzle},
    deadline, receive, send,
    strategy::{Strategy, checked_pick, receive_strategy},
    telling,
};
use crate::{
    Algorithm, Error,
    analysis::{
        estimate::{EstimateVerdict, judge_estimate},
        logs::{self, Diagnosis, Reading},
        play::{self, Walk},
        what_if::{WhatIf, what_if},
    },
    formats::text_length,
    puzzles::{
        Edit, Puzzle,
        solve::{Answer, best_cost, best_for, pick_of, solve_all},
    },
    search::Ending,
};
use js_sys::Function;
use serde::Serialize;
use std::{cell::OnceCell, rc::Rc};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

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
    cost: Option<f64>,
    expanded: u32,
    /// Whether it reached the limit of steps.
    is_stopped: bool,
}

#[wasm_bindgen]
pub struct PuzzleHandle {
    pub(super) puzzle: Rc<Puzzle>,
    /// Each slice of the what-if table compares with it.
    best_cost: OnceCell<Result<Option<f64>, Error>>,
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
        Ok(Self::holding(receive_puzzle(data)?))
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
        match self.puzzle.state_count() {
            states if states <= info.instant_states => "instant".into(),
            states if states <= info.long_states => "short".into(),
            _ => "long".into(),
        }
    }

    /// Those that apply to this very case.
    pub fn algorithms(&self) -> Fallible<Vec<Ts<Algorithm>>> {
        let applies = |&algorithm: &Algorithm| self.puzzle.checked_strategy(algorithm.into()).is_ok();
        self.puzzle.info().algorithms().filter(applies).map(|each| send(&each)).collect()
    }

    /// Why turning diagonals on would be refused, as part of a sentence.
    #[wasm_bindgen(js_name = whyNoDiagonals)]
    pub fn why_no_diagonals(&self) -> Option<String> {
        self.puzzle.rules().why_no_diagonals().map(String::from)
    }

    /// The format that `write` uses for this case alone.
    pub fn format(&self) -> String {
        self.puzzle.writable().format().into()
    }

    /// This case as a character grid, where it fits one.
    #[wasm_bindgen(js_name = asGrid)]
    pub fn as_grid(&self) -> Option<String> {
        self.puzzle.writable().as_grid()
    }

    /// The most bytes that `write` gives for this case alone.
    #[wasm_bindgen(js_name = textLength)]
    pub fn text_length(&self) -> usize {
        /// A count before the case, or a closing line after it.
        const FRAME: usize = 16;
        text_length(self.puzzle.kind(), self.puzzle.size(), self.puzzle.writable().format()) + FRAME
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
        let mut run = self.puzzle.start_search(strategy, pick_of(&self.puzzle, strategy)?, None)?;
        run.advance(u32::MAX, None);
        let is_stopped = run.progress().ending == Some(Ending::Stopped);
        let cost = if is_stopped { None } else { run.progress().cost()? };
        send(&SearchResult { cost, expanded: run.expanded(), is_stopped })
    }

    #[wasm_bindgen(js_name = judgeEstimate)]
    pub fn judge_estimate(&self, strategy: Ts<Strategy>) -> Fallible<Ts<EstimateVerdict>> {
        send(&judge_estimate(&self.puzzle, receive_strategy(self.puzzle.info(), strategy)?)?)
    }

    pub fn walk(&self, pick: usize, keys: &str) -> Fallible<Ts<Walk>> {
        send(&play::walk(&self.puzzle, self.checked(pick)?, keys)?)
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
        let best = self.best_cost.get_or_init(|| best_cost(&self.puzzle)).clone()?;
        send(&what_if(&self.puzzle, first, best, &deadline(milliseconds)?)?)
    }

    /// Of a program's route or log. A `reading` is obeyed, and `listener` takes the part that is done.
    pub fn diagnose(
        &self,
        pick: usize,
        text: &str,
        reading: Option<Ts<Reading>>,
        has_own_rules: bool,
        listener: Option<Function>,
    ) -> Fallible<Ts<Diagnosis>> {
        let reading = reading.map(receive).transpose()?;
        send(&telling(listener, |tell| {
            if has_own_rules {
                logs::read_own(&self.puzzle, text, reading, tell)
            } else {
                logs::diagnose(&self.puzzle, pick, text, reading, tell)
            }
        })??)
    }

    /// The first of a log's steps, from 1, that the strategy could not have made. Its pick is the log's.
    pub fn departure(
        &self,
        cells: &[u32],
        costs: &[f64],
        diagonal: Option<f64>,
        strategy: Ts<Strategy>,
    ) -> Fallible<Option<u32>> {
        let strategy = receive_strategy(self.puzzle.info(), strategy)?;
        Ok(logs::departure(&self.puzzle, strategy.pick.unwrap_or(0), cells, costs, diagonal, strategy)?)
    }
}
