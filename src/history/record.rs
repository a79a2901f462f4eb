//! The compact storage, for a search that takes each state once: a few words a state, written from inside the loop.

use super::{Arrival, Counters, History, Source, Status, Storage};
use crate::{
    grid::Route,
    memory::{AllocResult, Paged, grow},
    puzzles::{Info, Run},
    search::{Action, Edge, Link, Recorder, State, Strategy, each_action},
};

const CHECKPOINT_EVERY: usize = 256;

/// Marks an entry of `links` that is a place in `log`.
const LOGGED: u32 = 1 << 31;

/// A step's word has a bit for each action. That leaves room for any puzzle's states.
const ACTIONS: u32 = 8;

#[derive(Default)]
pub struct Record {
    /// Per state: 0, its only link, or `LOGGED` and the place of its latest link in `log`. A link's number is a step.
    links: Vec<u32>,
    /// Per state: the step, from 1, that expanded it, or 0.
    expanded_at: Vec<u32>,
    /// Per step: the state, and below it a bit for each action that found a new state.
    steps: Vec<u32>,
    found: u32,
    /// A link that replaced another, and what `links` held before.
    log: Paged<(u32, u32)>,
    /// The frontier's size, and its largest size so far, every `CHECKPOINT_EVERY` steps.
    checkpoints: Vec<(u32, u32)>,
    largest: u32,
}

impl Record {
    /// The state that `step`, from 1, took, and the set of its moves that found a new state.
    #[inline(always)]
    fn step(&self, step: u32) -> (State, u8) {
        let entry = self.steps[step as usize - 1];
        (entry >> ACTIONS, entry as u8)
    }

    /// The latest link to `state` after `step` steps.
    #[inline(always)]
    fn link(&self, state: State, step: u32) -> Option<Link> {
        let mut entry = self.links[state as usize];
        while entry & LOGGED != 0 {
            let (link, earlier) = self.log.get((entry & !LOGGED) as usize);
            entry = if Link(link).number() <= step { link } else { earlier };
        }
        (entry != 0 && Link(entry).number() <= step).then_some(Link(entry))
    }

    #[inline(always)]
    fn status(&self, state: State, step: u32) -> Status {
        match self.expanded_at[state as usize] {
            at if at.wrapping_sub(1) < step => Status::Expanded(at),
            _ if self.link(state, step).is_some() => Status::Waiting,
            _ => Status::Unseen,
        }
    }
}

impl Recorder for Record {
    fn grow(&mut self, length: usize, states: usize) -> AllocResult {
        grow(&mut self.links, length, states)?;
        grow(&mut self.expanded_at, length, states)?;
        grow(&mut self.steps, 0, states)?;
        grow(&mut self.checkpoints, 1, states / CHECKPOINT_EVERY + 1)
    }

    fn seed(&mut self, state: State) {
        self.links[state as usize] = Link::SEED.0;
        self.largest += 1;
        self.checkpoints[0] = (self.largest, self.largest);
    }

    #[inline(always)]
    fn reach(&mut self, step: u32, _: State, edge: Edge, again: bool) -> AllocResult {
        let link = Link::new(step, edge.action).0;
        let entry = &mut self.links[edge.to as usize];
        if again {
            self.log.push((link, *entry))?;
            *entry = LOGGED | (self.log.len() as u32 - 1);
        } else {
            *entry = link;
            self.found |= 1 << edge.action;
        }
        Ok(())
    }

    #[inline(always)]
    fn finish_step(&mut self, state: State, waiting: u32) {
        self.steps.push(state << ACTIONS | std::mem::take(&mut self.found));
        self.expanded_at[state as usize] = self.steps.len() as u32;
        self.largest = self.largest.max(waiting);
        if self.steps.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push((waiting, self.largest));
        }
    }

    fn parent(&self, state: State) -> Option<(State, Action)> {
        let link = self.link(state, u32::MAX)?;
        let action = link.action()?;
        Some((self.step(link.number()).0, action))
    }
}

/// A search that keeps a record.
pub struct Recorded {
    pub run: Box<dyn Run<Record>>,
    pub strategy: Strategy,
}

impl Recorded {
    #[inline(always)]
    fn record(&self) -> &Record {
        &self.run.progress().recorder
    }
}

impl Source for Recorded {
    fn advance(&mut self, steps: u32) -> AllocResult<Option<Route>> {
        self.run.advance(steps, None);
        // A search that was cut short tells so by its finish.
        self.run.progress().had_memory().map(|()| self.run.route().unwrap_or_default())
    }

    fn history(&self, info: &'static Info) -> History<'_> {
        History::of_search(&*self.run, self, info, self.strategy)
    }
}

impl Storage for Recorded {
    fn steps(&self) -> u32 {
        self.run.expanded()
    }

    fn taken(&self, step: u32) -> Option<State> {
        Some(self.record().step(step).0)
    }

    fn way_taken(&self, step: u32) -> Arrival {
        let record = self.record();
        let state = record.step(step).0;
        let link = record.link(state, step).unwrap_or(Link::SEED);
        Arrival { step: link.number(), action: link.action().unwrap_or(0), cost: self.run.cost_of(state).0 }
    }

    fn arrival(&self, state: State, step: u32) -> Option<Arrival> {
        let link = self.record().link(state, step)?;
        let Some(action) = link.action() else { return Some(Arrival::default()) };
        let parent = self.record().step(link.number()).0;
        let cost = self.run.cost_of(parent).0 + self.run.space().edge(parent, action)?.cost;
        Some(Arrival { step: link.number(), action, cost })
    }

    fn standing(&self, state: State, step: u32) -> (Status, bool) {
        (self.record().status(state, step), false)
    }

    fn shades(&self, first: State, offsets: &[u32], step: u32, shades: &mut [Option<Status>]) {
        let record = self.record();
        for (shade, offset) in shades.iter_mut().zip(offsets) {
            *shade = Some(record.status(first + offset, step));
        }
    }

    fn last_event(&self, state: State, step: u32) -> Option<u32> {
        match self.record().status(state, step) {
            Status::Expanded(at) => Some(at),
            _ => self.record().link(state, step).map(Link::number),
        }
    }

    fn changes(&self, step: u32, visit: &mut dyn FnMut(State, Status, Status)) {
        let (state, found) = self.record().step(step);
        visit(state, Status::Waiting, Status::Expanded(step));
        for edge in each_action(found).filter_map(|action| self.run.space().edge(state, action)) {
            visit(edge.to, Status::Unseen, Status::Waiting);
        }
    }

    fn counters(&self, step: u32) -> Counters {
        let record = self.record();
        let checkpoint = step as usize / CHECKPOINT_EVERY;
        let (mut waiting, mut largest) = record.checkpoints[checkpoint];
        for since in (checkpoint * CHECKPOINT_EVERY) as u32..step {
            waiting = waiting + record.step(since + 1).1.count_ones() - 1;
            largest = largest.max(waiting);
        }
        Counters { reached: step + waiting, waiting, largest, repeats: 0 }
    }

    fn is_from_goal(&self, state: State) -> bool {
        self.run.cost_of(state).1
    }
}
