//! A search that may take a state twice, or that jumps. It runs with no record, and its steps are copied to a list.

use super::{StepList, scans::Scans};
use crate::{memory::Reserved, puzzles::Run, search::Parents};

/// One jump can scan a whole maze, so a burst of steps ends once it has scanned this many cells.
const SCANNED_IN_A_BURST: u64 = 1 << 15;

pub struct Repeating {
    pub run: Box<dyn Run<Parents>>,
    pub list: StepList,
    pub scans: Option<Scans>,
}

impl Repeating {
    pub fn new(run: Box<dyn Run<Parents>>) -> Reserved<Self> {
        let mut list = StepList::new(run.space())?;
        if let Some(deepening) = run.deepening() {
            list.add_round(deepening.bound)?;
        } else {
            list.keep_firsts(run.space())?;
        }
        let scans = run.jumps().map(Scans::new).transpose()?;
        Ok(Self { run, list, scans })
    }

    pub fn advance(&mut self, steps: u32) -> Reserved {
        let Self { run, list, scans } = self;
        let most_scanned = run.scanned() + SCANNED_IN_A_BURST;
        for _ in 0..steps {
            if run.scanned() > most_scanned {
                break;
            }
            let bound = run.deepening().map(|deepening| deepening.bound);
            let step = run.advance(1);
            run.progress().had_memory()?;
            let Some(step) = step else { break };
            if let Some((scans, jumps)) = scans.as_mut().zip(run.jumps()) {
                scans.add_step(
                    jumps,
                    step.state,
                    run.progress().parent(step.state).map(|parent| parent.1),
                )?;
            }
            list.take_waiting(step.state)?;
            for edge in step.pushes(run.space()) {
                // Of two moves to one state, a stack has the first on top.
                let child = run.deepening().and_then(|deepening| deepening.waiting_child(edge.to));
                if child.is_none_or(|child| child.action == edge.action) {
                    list.push(edge.to, step.cost + edge.cost, Some((step.index + 1, edge.action)))?;
                }
            }
            // The state may wait further down the stack at a lower cost.
            let deepening = run.deepening();
            let next_bound = deepening.map(|deepening| deepening.bound).filter(|&next| Some(next) != bound);
            if next_bound.is_some() {
                list.push_start(run.space().start())?;
            } else if let Some(child) = deepening.and_then(|deepening| deepening.waiting_child(step.state)) {
                list.push(child.state, child.cost, child.parent())?;
            }
            list.finish_step()?;
            if let Some(bound) = next_bound {
                list.add_round(bound)?;
            }
        }
        Ok(())
    }
}
