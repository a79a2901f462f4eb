//! The search chart: each state as a dot, at its cost so far and its estimate of what is left.

use super::{Watch, Watched};
use crate::{
    history::Status,
    search::{Algorithm, Cost, State, edges},
};

/// Up to this many steps every state has a dot.
const MOST_STEPS: u32 = 8192;
/// Beyond that, up to this many are sampled. Each one misses the cache, and all must fit in a frame.
const SAMPLED_STEPS: u32 = 3072;
/// A sample keeps the first steps whole, since they are too few to be hit.
const FIRST_STEPS: u32 = 256;
/// It also keeps all that the latest steps left waiting, so that the frontier stays a line.
const LATEST_STEPS: u32 = 2048;

/// Each list has an entry for each dot.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Dots {
    /// One cell for each walker of each dot.
    pub cells: Vec<u32>,
    /// In the backward half of a search, from the goal.
    pub costs: Vec<u32>,
    /// -1 where no goal can be reached.
    pub estimates: Vec<i32>,
    pub is_waiting: Vec<u8>,
    pub is_reopened: Vec<u8>,
    pub is_from_goal: Vec<u8>,
    /// The index of the parent's dot, or -1. A sample has no parents.
    pub parents: Vec<i32>,
}

/// How far the dots of all steps so far reach. Past the first thousands of steps it is taken from a sample.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Extent {
    pub cost: Cost,
    pub estimate: Cost,
    /// The highest estimate in a sample of all states, reached or not. It is known from the first step on.
    pub ceiling: Cost,
    /// Whether a state was reached from which no goal can be.
    pub has_hopeless: bool,
    /// Whether every move costs the same, so that the oldest waiting state is also the cheapest.
    pub is_uniform: bool,
}

impl Extent {
    /// Looks at the steps after `done`.
    pub fn catch_up(&mut self, Watched { history, space, jumping, .. }: Watched<'_>, done: u32) {
        if done == 0 {
            let states = space.state_count() as u32;
            let sample = (0..states.min(MOST_STEPS)).map(|index| index.wrapping_mul(0x9e37_79b1) % states);
            self.ceiling = sample.filter_map(|state| space.estimate(state)).max().unwrap_or(0);
            self.is_uniform = space.largest_cost() == 1;
            self.include(0, space.estimate(space.start()));
        }
        for step in (done + 1..=history.steps()).filter(|&step| step <= MOST_STEPS || step % 64 == 0) {
            let Some(state) = history.taken(step) else { continue };
            self.include(history.taken_cost(step), space.estimate(state));
            let mut include = |next| {
                if let Some(arrival) = history.arrival(next, step) {
                    self.include(arrival.cost, space.estimate(next));
                }
            };
            // An edge of jump point search takes a scan to find.
            if jumping.is_some() {
                history.found(step, &mut include);
            } else {
                edges(space, state).for_each(|edge| include(edge.to));
            }
        }
    }

    fn include(&mut self, cost: Cost, estimate: Option<Cost>) {
        self.cost = self.cost.max(cost);
        self.estimate = self.estimate.max(estimate.unwrap_or(0));
        self.has_hopeless |= estimate.is_none();
    }
}

impl Dots {
    fn add(
        &mut self,
        Watched { history, space, .. }: Watched<'_>,
        state: State,
        step: u32,
        cost: Cost,
        waits: bool,
    ) {
        self.cells.extend_from_slice(&space.cells(state));
        self.costs.push(cost);
        self.estimates.push(space.estimate(state).map_or(-1, u32::cast_signed));
        self.is_waiting.push(waits.into());
        self.is_reopened.push(history.is_reopened(state, step).into());
        self.is_from_goal.push(history.is_from_goal(state).into());
        self.parents.push(-1);
    }
}

impl<'a> Watched<'a> {
    /// The goals from which a backward half starts.
    fn backward_seeds(self) -> &'a [State] {
        if self.history.is_by(Algorithm::Bidirectional) { self.space.goals() } else { &[] }
    }

    /// Every state that was reached by `step` in its round, in the order of first reaching.
    fn all_dots(self, step: u32) -> Dots {
        let Self { history, space, .. } = self;
        let mut states = vec![space.start()];
        states.extend(self.backward_seeds().iter().filter(|&&goal| goal != space.start()));
        let forgotten = history.forgotten(step);
        for earlier in forgotten + 1..=step {
            history.found(earlier, &mut |state| states.extend((state != space.start()).then_some(state)));
        }
        let mut dots = Dots::default();
        let mut dot_taken_at = vec![-1; (step - forgotten) as usize + 1];
        for (dot, &state) in (0..).zip(&states) {
            history.takes(state, step, &mut |at| dot_taken_at[(at - forgotten) as usize] = dot);
        }
        for (dot, &state) in states.iter().enumerate() {
            let (at, cost) =
                history.arrival(state, step).map_or((0, 0), |arrival| (arrival.step, arrival.cost));
            dots.add(self, state, step, cost, history.status(state, step) == Status::Waiting);
            dots.parents[dot] = dot_taken_at[at.saturating_sub(forgotten) as usize];
        }
        dots
    }

    /// `stride` is a power of two, so that a step which is in a thinner sample was in those before it.
    fn sampled_dots(self, step: u32, stride: u32) -> Dots {
        let history = self.history;
        let mut dots = Dots::default();
        let add_if_waiting = |dots: &mut Dots, state| {
            if history.status(state, step) == Status::Waiting {
                dots.add(
                    self,
                    state,
                    step,
                    history.arrival(state, step).map_or(0, |arrival| arrival.cost),
                    true,
                );
            }
        };
        let start = self.space.start();
        add_if_waiting(&mut dots, start);
        for &goal in self.backward_seeds().iter().step_by(stride as usize).filter(|&&goal| goal != start) {
            add_if_waiting(&mut dots, goal);
        }
        // Steps count from the beginning of the round.
        let forgotten = history.forgotten(step);
        let latest = (step - forgotten).saturating_sub(LATEST_STEPS);
        let mut at = 1;
        while forgotten + at <= step {
            if (at <= FIRST_STEPS || at.is_multiple_of(stride))
                && let Some(state) = history.taken(forgotten + at)
            {
                dots.add(self, state, step, history.taken_cost(forgotten + at), false);
            }
            history.found(forgotten + at, &mut |state| add_if_waiting(&mut dots, state));
            at += 1;
            if at > FIRST_STEPS && at < latest {
                at = at.next_multiple_of(stride).min(latest);
            }
        }
        dots
    }
}

impl Watch {
    /// The dots depend on the step alone, and not on how far the search has come since.
    pub fn chart(&self, step: u32) -> Option<Dots> {
        let (watched, step) = self.at(step)?;
        let count = step - watched.history.forgotten(step) + watched.backward_seeds().len() as u32;
        if count <= MOST_STEPS {
            return Some(watched.all_dots(step));
        }
        Some(watched.sampled_dots(step, count.div_ceil(SAMPLED_STEPS).next_power_of_two()))
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }
}
