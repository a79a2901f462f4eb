//! What the npm package's `searchProblem` calls. The states and the callbacks stay in JavaScript, and only plain
//! numbers cross.

use super::{Fallible, package::strategy};
use crate::{
    Algorithm,
    search::{Discovery, Expansion},
};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
pub struct ProblemStepper {
    discovery: Discovery,
    /// Of the latest step that was told: its cost, how many wait, and then each push's state and cost.
    told: Vec<f64>,
}

#[wasm_bindgen]
impl ProblemStepper {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue, limit: Option<u32>) -> Fallible<Self> {
        let mut discovery = Discovery::new(strategy(&options)?.unwrap_or(Algorithm::Dijkstra.into()))?;
        limit.into_iter().for_each(|steps| discovery.set_limit(steps));
        Ok(Self { discovery, told: Vec::new() })
    }

    #[wasm_bindgen(js_name = usesEstimate)]
    pub fn uses_estimate(&self) -> bool {
        self.discovery.uses_estimate
    }

    #[wasm_bindgen(js_name = addState)]
    pub fn add_state(&mut self, estimate: f64) -> Fallible<()> {
        Ok(self.discovery.add_state(estimate)?)
    }

    #[wasm_bindgen(js_name = addEdge)]
    pub fn add_edge(&mut self, to: u32, cost: f64) -> Fallible<()> {
        Ok(self.discovery.add_edge(to, cost)?)
    }

    /// Gives the state that is next, or -1 once the search has ended.
    pub fn step(&mut self, is_goal: bool, is_told: bool) -> i32 {
        let Self { discovery, told } = self;
        let tell = &mut |step: Expansion<'_>| {
            told.clear();
            told.extend([step.cost, step.waiting.into()]);
            told.extend(step.pushes.iter().flat_map(|edge| [edge.to.into(), step.cost + edge.cost]));
        };
        discovery.step(is_goal, if is_told { Some(tell) } else { None });
        discovery.next().map_or(-1, u32::cast_signed)
    }

    /// It is -1 past the end.
    pub fn told(&self, place: usize) -> f64 {
        self.told.get(place).copied().unwrap_or(-1.0)
    }

    /// It fails where the search ran out of memory or steps.
    pub fn cost(&self) -> Fallible<Option<f64>> {
        Ok(self.discovery.progress().cost()?)
    }

    pub fn path(&self) -> Vec<u32> {
        self.discovery.progress().path()
    }
}
