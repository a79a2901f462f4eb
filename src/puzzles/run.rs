//! A search of any puzzle, behind one interface.

use crate::{
    error::Error,
    grid::{Route, StateCells, StateSpace},
    memory::AllocResult,
    search::{
        Cost, Deepening, Edge, Expansion, Listener, Node, Progress, Recorder, State, Stepper, Strategy,
    },
};

/// What the engine and a tuned path both offer.
pub trait Steps: Send {
    /// Does up to `steps` steps.
    fn advance(&mut self, steps: u32, listener: Listener<'_>);

    fn expanded(&self) -> u32;

    fn has_ended(&self) -> bool;

    /// It fails where the search ended before it had an answer.
    fn route(&self) -> Result<Option<Route>, Error>;

    /// The same failure, without building a route.
    fn error(&self) -> Option<Error>;

    fn cells(&self, state: State) -> StateCells;

    /// One step, unless the search has ended. What it pushed is in `pushes`.
    fn step(&mut self, pushes: &mut Vec<Edge>) -> Option<Expansion<'static>> {
        let mut taken = None;
        let keep = &mut |step: Expansion<'_>| {
            step.pushes.clone_into(pushes);
            taken = Some(Expansion { pushes: &[], ..step });
        };
        self.advance(1, Some(keep));
        taken
    }

    /// Runs to the end, and gives the route and how many states were expanded.
    fn finish(&mut self) -> Result<(Option<Route>, u32), Error> {
        self.advance(u32::MAX, None);
        Ok((self.route()?, self.expanded()))
    }
}

/// The engine on a puzzle's states.
pub trait Run<R>: Steps {
    /// Makes up to `most` more entries of its tables, and starts once all are there. Millions take longer than a frame.
    fn prepare(&mut self, most: usize) -> AllocResult<bool>;

    fn space(&self) -> &dyn StateSpace;

    fn progress(&self) -> &Progress<R>;

    /// A reached state's cost, and whether that is counted from a goal.
    fn cost_of(&self, state: State) -> (Cost, bool);

    fn deepening(&self) -> Option<&Deepening>;
}

struct Running<S, N: Node, R: Recorder> {
    space: S,
    stepper: Stepper<N, R>,
}

pub fn new<S: StateSpace + 'static, N: Node, R: Recorder>(space: S, strategy: Strategy) -> Box<dyn Run<R>> {
    Box::new(Running { stepper: Stepper::<N, R>::new(&space, strategy), space })
}

impl<S: StateSpace, N: Node, R: Recorder> Steps for Running<S, N, R> {
    fn advance(&mut self, steps: u32, listener: Listener<'_>) {
        self.stepper.advance(&self.space, steps, listener);
    }

    fn expanded(&self) -> u32 {
        self.progress().expanded
    }

    fn has_ended(&self) -> bool {
        self.progress().ending.is_some()
    }

    fn route(&self) -> Result<Option<Route>, Error> {
        let moves = || self.space().moves_along(&self.progress().path());
        Ok(self.progress().cost()?.map(|cost| Route { cost, moves: moves() }))
    }

    fn error(&self) -> Option<Error> {
        self.progress().cost().err()
    }

    fn cells(&self, state: State) -> StateCells {
        self.space.cells(state)
    }
}

impl<S: StateSpace, N: Node, R: Recorder> Run<R> for Running<S, N, R> {
    fn prepare(&mut self, most: usize) -> AllocResult<bool> {
        let is_ready = self.stepper.known.grow(self.space.state_count(), most)?;
        if is_ready {
            self.stepper.start(&self.space)?;
        }
        Ok(is_ready)
    }

    fn space(&self) -> &dyn StateSpace {
        &self.space
    }

    fn progress(&self) -> &Progress<R> {
        &self.stepper.known.progress
    }

    fn cost_of(&self, state: State) -> (Cost, bool) {
        let node = self.stepper.known.node(state);
        (node.cost(), node.is_from_goal())
    }

    fn deepening(&self) -> Option<&Deepening> {
        self.stepper.deepening()
    }
}
