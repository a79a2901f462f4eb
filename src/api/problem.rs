//! The search as an iterator over the caller's own states.

use crate::{
    error::Error,
    memory::OutOfMemory,
    search::{Discovery, Expansion, Listener, State, Strategy},
};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use std::{fmt::Debug, hash::Hash};

/// What [`search_problem`] searches.
pub trait Problem {
    /// An error names a state by its `Debug`.
    type State: Clone + Eq + Hash + Debug;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// Each state that one move leads to, with that move's cost, in the order in which they are tried.
    fn successors(&self, state: &Self::State) -> impl IntoIterator<Item = (Self::State, f64)>;

    /// Whether the search ends on taking it.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// The heuristic. If it is never too high, A* and IDA* find the least cost; it need not be consistent.
    fn estimate(&self, _state: &Self::State) -> f64 {
        0.0
    }
}

/// One expansion of a [`ProblemSearch`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProblemStep<S> {
    /// Counts from 0.
    pub index: u32,
    /// The state that left the frontier.
    pub state: S,
    /// The cost of reaching it.
    pub cost: f64,
    /// The states that this step put on the frontier, each with the cost of reaching it this way.
    pub reached: Vec<(S, f64)>,
    /// How many states wait after this step.
    pub frontier: u32,
}

/// What a [`ProblemSearch`] found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ProblemSolution<S> {
    /// There is none without a route.
    pub cost: Option<f64>,
    /// The start first. Empty without a route.
    pub states: Vec<S>,
    /// The states taken from the frontier, the goal included.
    pub expanded: u32,
}

/// A lazy search: each item is one step's work, or the error that ends it. See [`search_problem`].
pub struct ProblemSearch<P: Problem> {
    problem: P,
    states: IndexSet<P::State, FxBuildHasher>,
    discovery: Discovery,
    failure: Option<Error>,
}

/// Starts a search of any [`Problem`], by an [`Algorithm`](crate::Algorithm) or a [`Strategy`].
///
/// # Errors
/// Where the strategy needs a maze, or the start's estimate is negative or NaN.
pub fn search_problem<P: Problem>(
    problem: P,
    strategy: impl Into<Strategy>,
) -> Result<ProblemSearch<P>, Error> {
    let discovery = Discovery::new(strategy.into())?;
    let mut search = ProblemSearch { problem, states: IndexSet::default(), discovery, failure: None };
    number(&search.problem, &mut search.states, &mut search.discovery, search.problem.start())?;
    Ok(search)
}

#[inline(always)]
fn number<P: Problem>(
    problem: &P,
    states: &mut IndexSet<P::State, FxBuildHasher>,
    discovery: &mut Discovery,
    state: P::State,
) -> Result<State, Error> {
    // Each growth hashes every state again, so the table grows fourfold.
    if states.len() == states.capacity() {
        states.try_reserve(3 * states.len()).map_err(|_| OutOfMemory)?;
    }
    let (number, is_new) = states.insert_full(state);
    if is_new {
        let state = &states[number];
        let estimate = if discovery.uses_estimate { problem.estimate(state) } else { 0.0 };
        if !(0.0..).contains(&estimate) {
            return Err(format!("the estimate of {state:?} is {estimate}, and must be 0 or more").into());
        }
        discovery.add_state(estimate)?;
    }
    Ok(number as State)
}

impl<P: Problem> ProblemSearch<P> {
    /// With another limit than 2 million steps. A search that needs more fails.
    pub fn with_limit(mut self, steps: u32) -> Self {
        self.discovery.set_limit(steps);
        self
    }

    fn expand(&mut self, next: State, listener: Listener<'_>) -> Result<(), Error> {
        let Self { problem, states, discovery, .. } = self;
        let state = states[next as usize].clone();
        let is_goal = problem.is_goal(&state);
        if !is_goal {
            for (to, cost) in problem.successors(&state) {
                if !(0.0..).contains(&cost) {
                    let cause =
                        format!("the move from {state:?} to {to:?} costs {cost}, and must cost 0 or more");
                    return Err(cause.into());
                }
                let to = number(problem, states, discovery, to)?;
                discovery.add_edge(to, cost)?;
            }
        }
        discovery.step(is_goal, listener);
        Ok(())
    }

    /// Does up to `steps` steps without building them, and returns how many it did.
    ///
    /// # Errors
    /// Where a cost or an estimate is negative or NaN, or the search passes its limit or runs out of memory.
    pub fn advance(&mut self, steps: u32) -> Result<u32, Error> {
        let before = self.discovery.progress().expanded;
        for _ in 0..steps {
            let (Some(next), None) = (self.discovery.next(), &self.failure) else { break };
            self.failure = self.expand(next, None).err();
        }
        let progress = self.discovery.progress();
        self.failure.clone().map_or_else(|| progress.cost().map(|_| progress.expanded - before), Err)
    }

    /// Does the steps that are left, and gives what the search found.
    ///
    /// # Errors
    /// As for [`advance`](Self::advance).
    pub fn finish(&mut self) -> Result<ProblemSolution<P::State>, Error> {
        self.advance(u32::MAX)?;
        let progress = self.discovery.progress();
        let states = progress.path().into_iter().map(|state| self.states[state as usize].clone()).collect();
        Ok(ProblemSolution { cost: progress.cost()?, states, expanded: progress.expanded })
    }
}

impl<P: Problem> Iterator for ProblemSearch<P> {
    type Item = Result<ProblemStep<P::State>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failure.is_some() {
            return None;
        }
        let mut taken = None;
        let listener = &mut |step: Expansion<'_>| {
            taken = Some((Expansion { pushes: &[], ..step }, step.pushes.to_vec()));
        };
        self.failure = self.discovery.next().and_then(|next| self.expand(next, Some(listener)).err());
        let Some((Expansion { index, state: taken, cost, waiting, .. }, pushes)) = taken else {
            self.failure = self.failure.take().or_else(|| self.discovery.progress().cost().err());
            return self.failure.clone().map(Err);
        };
        let state = |number: State| self.states[number as usize].clone();
        let reached = pushes.iter().map(|edge| (state(edge.to), cost + edge.cost)).collect();
        Some(Ok(ProblemStep { index, state: state(taken), cost, reached, frontier: waiting }))
    }
}
