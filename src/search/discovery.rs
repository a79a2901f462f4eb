//! The stepper on a problem whose states are not known beforehand. Its caller numbers the states as it finds them,
//! and gives it the edges of each that is next.

use super::{
    Cost, Edge, Expansion, Graph, MOST_STEPS, Parents, Progress, RealNode, State, Stepper, Strategy,
};
use crate::{error::Error, memory::push};

/// A link has room for the number of any of these.
const MOST_STATES: usize = 1 << 27;

/// As much of the graph as the next step needs.
#[derive(Default)]
struct Found {
    /// By state. An infinite one shows that no goal can be reached.
    estimates: Vec<Cost>,
    edges: Vec<Edge>,
    is_goal: bool,
}

impl Graph for Found {
    fn state_count(&self) -> usize {
        self.estimates.len().next_power_of_two().max(1024)
    }

    fn is_goal(&self, _: State) -> bool {
        self.is_goal
    }

    fn successors(&self, _: State, _: u8, visit: impl FnMut(Edge)) {
        self.edges.iter().copied().for_each(visit);
    }

    fn estimate(&self, state: State) -> Option<Cost> {
        Some(self.estimates[state as usize]).filter(|estimate| estimate.is_finite())
    }

    fn largest_cost(&self) -> Cost {
        4.0
    }
}

pub struct Discovery {
    found: Found,
    stepper: Stepper<RealNode, Parents>,
    /// How many states the stepper's tables hold.
    room: usize,
    pub uses_estimate: bool,
}

impl Discovery {
    /// The start must be added first.
    pub fn new(strategy: Strategy) -> Result<Self, Error> {
        let algorithm = strategy.algorithm.info();
        if algorithm.is_bidirectional || algorithm.jumps {
            let name = strategy.algorithm;
            return Err(Error::usage(format!("{name} needs a maze, and cannot search any problem")));
        } else if let Some(name) = strategy.estimate {
            return Err(Error::usage(format!("the estimate {name} needs a maze; a problem brings its own")));
        }
        let found = Found::default();
        let mut stepper = Stepper::new(&found, Strategy { is_inconsistent: true, ..strategy });
        stepper.limit = MOST_STEPS;
        Ok(Self { found, stepper, room: 0, uses_estimate: algorithm.uses_estimate })
    }

    pub fn set_limit(&mut self, steps: u32) {
        self.stepper.limit = steps.max(self.progress().expanded);
    }

    pub fn progress(&self) -> &Progress<Parents> {
        &self.stepper.known.progress
    }

    /// The state that the next step takes, unless the search has ended.
    #[inline]
    pub fn next(&self) -> Option<State> {
        self.progress().ending.is_none().then_some(self.stepper.known.next)
    }

    /// Numbers one more state. Its estimate is not negative.
    #[inline]
    pub fn add_state(&mut self, estimate: Cost) -> Result<(), Error> {
        push(&mut self.found.estimates, estimate.abs())?;
        if self.found.estimates.len() > self.room { self.make_room() } else { Ok(()) }
    }

    #[cold]
    fn make_room(&mut self) -> Result<(), Error> {
        let is_start = self.room == 0;
        self.room = self.found.state_count();
        if self.room > MOST_STATES {
            return Err(Error::limit("the search stopped at its limit of 134,217,728 states"));
        }
        self.stepper.known.grow(self.room, usize::MAX)?;
        Ok(if is_start { self.stepper.start(&self.found) } else { Ok(()) }?)
    }

    /// Gives the next state an edge. Its cost is not negative, and an infinite one is no edge.
    #[inline]
    pub fn add_edge(&mut self, to: State, cost: Cost) -> Result<(), Error> {
        if cost.is_finite() {
            push(&mut self.found.edges, Edge { action: 0, to, cost })?;
        }
        Ok(())
    }

    /// Takes the next state, with the edges that were added since the last step.
    #[inline]
    pub fn step(&mut self, is_goal: bool, listener: Option<&mut dyn FnMut(Expansion<'_>)>) {
        self.found.is_goal = is_goal;
        self.stepper.advance(&self.found, 1, listener);
        self.found.edges.clear();
    }
}
