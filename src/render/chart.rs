//! The search chart: each state as a dot, at its cost so far and its estimate of what is left.

use crate::{
    grid::edges,
    history::{History, Status},
    js::{Float64Array, Uint8Array, Uint32Array, sent},
    search::Cost,
};
use macro_rules_attribute::apply;

/// Up to this many steps every state has a dot.
const MOST_STEPS: u32 = 8192;
/// Beyond that, up to this many are sampled. Each one misses the cache, and all must fit in a frame.
const SAMPLED_STEPS: u32 = 3072;
/// A sample keeps the first steps whole, since they are too few to be hit.
const FIRST_STEPS: u32 = 256;
/// It also keeps all that the latest steps left waiting, so that the frontier stays a line.
const LATEST_STEPS: u32 = 2048;

/// Each list has an entry for each dot.
#[apply(sent)]
#[derive(Debug, Default, PartialEq)]
pub struct Dots {
    /// One cell for each walker of each dot.
    pub cells: Uint32Array,
    /// In the backward half of a search, from the goal.
    pub costs: Float64Array,
    /// -1 where no goal can be reached.
    pub estimates: Float64Array,
    pub is_waiting: Uint8Array,
    pub is_reopened: Uint8Array,
    pub is_from_goal: Uint8Array,
}

/// How far the dots of all steps so far reach. Past the first thousands of steps it is taken from a sample.
#[apply(sent)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Extent {
    pub cost: f64,
    pub estimate: f64,
    /// The highest estimate in a sample of all states, reached or not. It is known from the first step on.
    pub ceiling: f64,
    /// Whether a state was reached from which no goal can be.
    pub has_hopeless: bool,
    /// Whether every move costs the same, so that the oldest waiting state is also the cheapest.
    pub is_uniform: bool,
}

impl Extent {
    /// Looks at the steps after `done`.
    pub fn catch_up(&mut self, history: History<'_>, done: u32) {
        let space = history.space;
        if done == 0 {
            let states = space.state_count() as u32;
            let sample = (0..states.min(MOST_STEPS)).map(|index| index.wrapping_mul(0x9e37_79b1) % states);
            self.ceiling = sample.filter_map(|state| space.estimate(state)).fold(0.0, Cost::max);
            self.is_uniform = space.largest_cost() <= 1.0;
            self.include(0.0, space.estimate(space.start()));
        }
        for step in (done + 1..=history.steps()).filter(|&step| step <= MOST_STEPS || step % 64 == 0) {
            let Some(state) = history.taken(step) else { continue };
            self.include(history.way_taken(step).cost, space.estimate(state));
            let mut include = |next| {
                if let Some(arrival) = history.arrival(next, step) {
                    self.include(arrival.cost, space.estimate(next));
                }
            };
            // An edge of jump point search takes a scan to find.
            if history.scans.is_some() {
                history.found(step, &mut include);
            } else {
                edges(space, state).for_each(|edge| include(edge.to));
            }
        }
    }

    fn include(&mut self, cost: Cost, estimate: Option<Cost>) {
        self.cost = self.cost.max(cost);
        self.estimate = self.estimate.max(estimate.unwrap_or(0.0));
        self.has_hopeless |= estimate.is_none();
    }
}

impl History<'_> {
    /// The states that were reached by `step` in its round, in the order of first reaching: all, or a sample. They
    /// depend on the step alone, and not on how far the search has come since.
    pub fn dots(self, step: u32) -> Dots {
        // Steps count from the beginning of the round.
        let forgotten = self.forgotten(step);
        let steps = step - forgotten;
        let count = steps + self.backward_seeds().len() as u32;
        // A power of two, so that a step which is in a thinner sample was in those before it.
        let stride = if count <= MOST_STEPS { 1 } else { count.div_ceil(SAMPLED_STEPS).next_power_of_two() };
        let start = self.space.start();
        let mut shown = vec![start];
        shown.extend(self.backward_seeds().iter().step_by(stride as usize).filter(|&&goal| goal != start));
        let waits = |state| self.status(state, step) == Status::Waiting;
        let latest = steps.saturating_sub(LATEST_STEPS);
        let mut at = 1;
        while at <= steps {
            let is_sampled = at <= FIRST_STEPS || at.is_multiple_of(stride);
            self.found(forgotten + at, &mut |state| {
                shown.extend((state != start && (is_sampled || waits(state))).then_some(state));
            });
            at += 1;
            if at > FIRST_STEPS && at < latest {
                at = at.next_multiple_of(stride).min(latest);
            }
        }
        let mut dots = Dots::default();
        for (state, way) in shown.into_iter().filter_map(|state| Some((state, self.arrival(state, step)?))) {
            let (status, is_reopened) = self.standing(state, step);
            dots.cells.extend_from_slice(&self.space.cells(state));
            dots.costs.push(way.cost);
            dots.estimates.push(self.space.estimate(state).unwrap_or(-1.0));
            dots.is_waiting.push((status == Status::Waiting).into());
            dots.is_reopened.push(is_reopened.into());
            dots.is_from_goal.push(self.is_from_goal(state).into());
        }
        dots
    }
}
