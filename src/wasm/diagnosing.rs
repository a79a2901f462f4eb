//! A program's route or log, for the page.

use super::{
    Fallible,
    handle::PuzzleHandle,
    receive, send,
    strategy::{Strategy, receive_strategy},
};
use crate::analysis::logs::{self, Diagnosis, Reading};
use js_sys::Function;
use tsify::Ts;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

/// Whether the text begins like a log. It looks at the first few kilobytes.
#[wasm_bindgen(js_name = isLog)]
pub fn is_log(text: &str) -> bool {
    logs::is_log(text)
}

#[wasm_bindgen]
impl PuzzleHandle {
    /// Of a program's route or log. A `reading` is obeyed, and `tell` takes the part that is done.
    pub fn diagnose(
        &self,
        pick: usize,
        text: &str,
        reading: Option<Ts<Reading>>,
        tell: Option<Function>,
    ) -> Fallible<Ts<Diagnosis>> {
        let reading = reading.map(receive).transpose()?;
        let tell = |part: f64| {
            if let Some(tell) = &tell {
                // A listener that throws is no reason to stop.
                let _ = tell.call1(&JsValue::NULL, &part.into());
            }
        };
        send(&logs::diagnose(&self.puzzle, pick, text, reading, &tell)?)
    }

    /// The first of a log's steps, from 1, that the strategy could not have made. Its pick is the log's.
    pub fn departure(&self, cells: &[u32], costs: &[u32], strategy: Ts<Strategy>) -> Fallible<Option<u32>> {
        let strategy = receive_strategy(self.puzzle.info(), strategy)?;
        let pick = strategy.pick.unwrap_or(0);
        Ok(logs::departure(&self.puzzle, pick, cells, costs, strategy)?)
    }
}
