//! What a search writes down: parents alone, or enough to show any earlier step.

use super::{Action, ActionSet, Edge, Problem, State, paged::Paged};
use crate::memory::{OutOfMemory, Reserved, with_room};

pub trait Recorder: Sized {
    fn new(problem: &dyn Problem, tables: Tables) -> Reserved<Self>;
    fn into_tables(self) -> Tables;
    fn seed(&mut self, state: State);
    /// `step` counts from 1. `again` tells that the state was already waiting.
    fn reach(&mut self, step: u32, from: State, edge: Edge, again: bool) -> Reserved;
    fn finish_step(&mut self, state: State, found: ActionSet, waiting: u32);
    fn parent(&self, state: State) -> Option<(State, Action)>;

    /// Whether estimates will be asked for, whatever the algorithm.
    const SHOWS_ESTIMATES: bool = false;
}

/// The big arrays of a search, which the next search can use again.
#[derive(Default)]
pub struct Tables {
    pub nodes: Vec<u32>,
    pub links: Vec<u32>,
    pub expanded_at: Vec<u32>,
    pub steps: Vec<u32>,
}

impl Tables {
    /// Zeroes a little more of what a recorded search of `states` needs, and tells whether all is ready.
    /// Millions of states take longer than a frame.
    pub fn prepare(&mut self, states: usize) -> Reserved<bool> {
        const SLICE: usize = 1 << 16;
        for table in [&mut self.nodes, &mut self.links, &mut self.expanded_at, &mut self.steps] {
            if table.capacity() < states {
                // The old one goes first, so that the new one can take its place.
                *table = Vec::new();
                *table = with_room(states)?;
            }
        }
        for table in [&mut self.nodes, &mut self.links, &mut self.expanded_at] {
            table.resize(states.min(table.len() + SLICE), 0);
        }
        Ok(self.nodes.len() == states)
    }

    pub fn emptied(mut self) -> Self {
        for table in [&mut self.nodes, &mut self.links, &mut self.expanded_at, &mut self.steps] {
            table.clear();
        }
        self
    }

    pub fn zeroed(mut table: Vec<u32>, states: usize) -> Reserved<Vec<u32>> {
        if table.capacity() < states {
            // Only `vec!` gets pages that are zero without being touched, and it cannot fail softly.
            drop(std::hint::black_box(with_room::<u32>(states)?));
            return Ok(vec![0; states]);
        }
        table.resize(states, 0);
        Ok(table)
    }
}

/// A move and a number in one word: the parent for `Parents`, the step for `Record`. Never zero.
#[derive(Clone, Copy)]
pub struct Link(u32);

impl Link {
    /// Room for 1 + any action, and for `SEED`.
    const ACTION_BITS: u32 = ActionSet::BITS.ilog2() + 1;
    const ACTION_MASK: u32 = (1 << Self::ACTION_BITS) - 1;
    const SEED: Self = Self(Self::ACTION_MASK);

    #[inline(always)]
    fn new(number: u32, action: Action) -> Self {
        Self(number << Self::ACTION_BITS | (u32::from(action) + 1))
    }

    #[inline(always)]
    pub fn number(self) -> u32 {
        self.0 >> Self::ACTION_BITS
    }

    /// `None` where the search started.
    #[inline(always)]
    pub fn action(self) -> Option<Action> {
        let action = (self.0 & Self::ACTION_MASK).wrapping_sub(1);
        (action < ActionSet::BITS).then_some(action as Action)
    }
}

/// For solving without watching.
pub struct Parents(Vec<u32>);

impl Recorder for Parents {
    fn new(problem: &dyn Problem, tables: Tables) -> Reserved<Self> {
        Tables::zeroed(tables.links, problem.state_count()).map(Self)
    }

    fn into_tables(self) -> Tables {
        Tables { links: self.0, ..Tables::default() }
    }

    fn seed(&mut self, _: State) {}

    #[inline(always)]
    fn reach(&mut self, _: u32, from: State, edge: Edge, _: bool) -> Reserved {
        self.0[edge.to as usize] = Link::new(from, edge.action).0;
        Ok(())
    }

    #[inline(always)]
    fn finish_step(&mut self, _: State, _: ActionSet, _: u32) {}

    fn parent(&self, state: State) -> Option<(State, Action)> {
        let link = Link(self.0[state as usize]);
        Some((link.number(), link.action()?))
    }
}

pub const CHECKPOINT_EVERY: usize = 256;
const LOGGED: u32 = 1 << 31;

pub struct Record {
    /// Per state: 0, its only link, or `LOGGED` and the place of its latest link in `log`.
    links: Vec<u32>,
    /// Per state: the step, from 1, that expanded it, or 0.
    pub expanded_at: Vec<u32>,
    /// Per step: the state, and below it a bit for each action, which is set where that found a new state.
    steps: Vec<u32>,
    action_count: Action,
    /// A link that replaced another, and what `links` held before.
    log: Paged<(u32, u32)>,
    /// The frontier's size, and its largest size so far, every `CHECKPOINT_EVERY` steps.
    pub checkpoints: Vec<(u32, u32)>,
    largest: u32,
}

impl Record {
    /// The state that `step`, from 1, took, and the set of its moves that found a new state.
    #[inline(always)]
    pub fn step(&self, step: u32) -> (State, ActionSet) {
        let entry = self.steps[step as usize - 1];
        (entry >> self.action_count, (entry & ((1 << self.action_count) - 1)) as ActionSet)
    }

    /// The latest link to `state` after `step` steps.
    #[inline(always)]
    pub fn link(&self, state: State, step: u32) -> Option<Link> {
        let mut entry = self.links[state as usize];
        while entry & LOGGED != 0 {
            let (link, earlier) = self.log.get((entry & !LOGGED) as usize);
            entry = if Link(link).number() <= step { link } else { earlier };
        }
        (entry != 0 && Link(entry).number() <= step).then_some(Link(entry))
    }
}

impl Recorder for Record {
    const SHOWS_ESTIMATES: bool = true;

    fn new(problem: &dyn Problem, tables: Tables) -> Reserved<Self> {
        let states = problem.state_count();
        let action_count = problem.action_count();
        // A step must fit in its word. With up to nine actions, every state does.
        if (states as u64) << action_count > 1 << u32::BITS {
            return Err(OutOfMemory);
        }
        let steps = if tables.steps.capacity() < states { with_room(states)? } else { tables.steps };
        let mut checkpoints = with_room(states / CHECKPOINT_EVERY + 1)?;
        checkpoints.push((0, 0));
        Ok(Self {
            links: Tables::zeroed(tables.links, states)?,
            expanded_at: Tables::zeroed(tables.expanded_at, states)?,
            steps,
            action_count,
            log: Paged::default(),
            checkpoints,
            largest: 0,
        })
    }

    fn into_tables(self) -> Tables {
        Tables { nodes: Vec::new(), links: self.links, expanded_at: self.expanded_at, steps: self.steps }
    }

    fn seed(&mut self, state: State) {
        self.links[state as usize] = Link::SEED.0;
        self.largest += 1;
        self.checkpoints[0] = (self.largest, self.largest);
    }

    #[inline(always)]
    fn reach(&mut self, step: u32, _: State, edge: Edge, again: bool) -> Reserved {
        let link = Link::new(step, edge.action).0;
        let entry = &mut self.links[edge.to as usize];
        if again {
            self.log.push((link, *entry))?;
            *entry = LOGGED | (self.log.len() as u32 - 1);
        } else {
            *entry = link;
        }
        Ok(())
    }

    #[inline(always)]
    fn finish_step(&mut self, state: State, found: ActionSet, waiting: u32) {
        self.steps.push(state << self.action_count | u32::from(found));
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
