//! A search that may take a state twice, or that jumps. It runs with no record, and its steps are copied to a list.

use super::{Arrival, History, Source, Storage, scans::Scans, step_list::StepList};
use crate::{
    grid::Route,
    memory::AllocResult,
    puzzles::{Info, Run},
    search::{Edge, Parents, State, Strategy},
};

/// One jump can scan a whole maze, so a burst of steps ends once it has scanned this many cells.
const SCANNED_IN_A_BURST: u64 = 1 << 15;

pub struct Listing {
    run: Box<dyn Run<Parents>>,
    strategy: Strategy,
    list: StepList,
    scans: Option<Scans>,
}

impl Listing {
    pub fn new(run: Box<dyn Run<Parents>>, strategy: Strategy) -> AllocResult<Self> {
        let mut list = StepList::new(run.space().state_count(), Some(run.space().start()))?;
        if let Some(deepening) = run.deepening() {
            list.add_round(deepening.bound)?;
        }
        let scans = run.space().jumps().map(Scans::new).transpose()?;
        Ok(Self { run, strategy, list, scans })
    }

    fn add_step(&mut self, state: State, pushes: &[Edge]) -> AllocResult {
        let Self { run, list, scans, .. } = self;
        let step = list.steps() + 1;
        let way = list.arrival(state, step - 1).unwrap_or_default();
        if let Some((scans, jumps)) = scans.as_mut().zip(run.space().jumps()) {
            scans.add_step(jumps, state, way)?;
        }
        list.take(Some(state), way)?;
        for edge in pushes {
            list.push(edge.to, Arrival { step, action: edge.action, cost: way.cost + edge.cost })?;
        }
        let Some(deepening) = run.deepening() else { return list.finish_step() };
        if list.rounds().last().is_some_and(|round| round.1 < deepening.bound) {
            list.push_start(run.space().start())?;
            list.finish_step()?;
            return list.add_round(deepening.bound);
        }
        // The state may wait further down the stack at a lower cost.
        if let Some(child) = deepening.waiting_child(state) {
            list.push(state, Arrival { step: child.step, action: child.action, cost: child.cost })?;
        }
        list.finish_step()
    }
}

impl Source for Listing {
    fn advance(&mut self, steps: u32) -> AllocResult<Option<Route>> {
        let scanned = |listing: &Self| listing.scans.as_ref().map_or(0, Scans::total);
        let most_scanned = scanned(self) + SCANNED_IN_A_BURST;
        let mut pushes = Vec::new();
        for _ in 0..steps {
            let Some(step) = self.run.step(&mut pushes) else { break };
            self.add_step(step.state, &pushes)?;
            if scanned(self) > most_scanned {
                break;
            }
        }
        // A search that was cut short tells so by its finish.
        self.run.progress().had_memory().map(|()| self.run.route().unwrap_or_default())
    }

    fn history(&self, info: &'static Info) -> History<'_> {
        let history = History::of_search(&*self.run, &self.list, info, self.strategy);
        History { scans: self.scans.as_ref(), ..history }
    }
}
