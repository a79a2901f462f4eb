//! The search loop.

use super::{
    Cost, Deepening, Edge, Ending, Graph, MOST_STEPS, Node, Recorder, State, Strategy,
    frontier::{AnyFrontier, Frontier, with_frontier},
    known::Known,
};
use crate::memory::{AllocResult, OutOfMemory};

/// One step: a state left the frontier, and its successors were tried.
#[derive(Clone, Copy, Debug)]
pub struct Expansion<'a> {
    pub index: u32,
    pub state: State,
    pub cost: Cost,
    /// How many states wait afterwards.
    pub waiting: u32,
    /// The edges by which it put a state on the frontier.
    pub pushes: &'a [Edge],
}

/// Hears each step. Without one, a search spares itself the lists of pushes.
pub type Listener<'a> = Option<&'a mut dyn FnMut(Expansion<'_>)>;

/// A search that can pause after any step. It borrows its graph only while it works. `N` is its kind of cost, and
/// `R` what it writes down.
pub struct Stepper<N: Node, R: Recorder> {
    pub known: Known<N, R>,
    pub limit: u32,
    strategy: Strategy,
    frontier: AnyFrontier,
    pushes: Vec<Edge>,
}

impl<N: Node, R: Recorder> Stepper<N, R> {
    pub fn new(graph: &impl Graph, strategy: Strategy) -> Self {
        Self {
            known: Known::reused(),
            limit: if strategy.may_repeat() { MOST_STEPS } else { u32::MAX },
            strategy,
            frontier: AnyFrontier::new(strategy, graph.largest_cost(), N::IS_WHOLE),
            pushes: Vec::new(),
        }
    }

    /// It must come before the first step.
    pub fn start(&mut self, graph: &dyn Graph) -> AllocResult {
        let Self { known, frontier, strategy, .. } = self;
        known.grow(graph.state_count(), usize::MAX)?;
        let start = graph.start();
        let goals =
            graph.goals().iter().filter(|&&goal| strategy.algorithm.info().is_bidirectional && goal != start);
        let estimate = graph.estimate(start).unwrap_or(0.0);
        with_frontier!(frontier => {
            for (state, node) in [(start, N::START)].into_iter().chain(goals.map(|&goal| (goal, N::GOAL))) {
                known.seed(state, node);
                frontier.push(state, node, estimate)?;
            }
            find_next(known, frontier)
        })
    }

    /// Does up to `steps` steps.
    pub fn advance(&mut self, graph: &impl Graph, steps: u32, listener: Listener<'_>) {
        let Self { known, frontier, pushes, limit, .. } = self;
        let steps = steps.min(*limit - known.progress.expanded);
        with_frontier!(frontier => repeat(graph, known, frontier, steps, pushes, listener));
        if known.progress.expanded == *limit {
            known.progress.ending.get_or_insert(Ending::Stopped);
        }
    }

    pub fn deepening(&self) -> Option<&Deepening> {
        if let AnyFrontier::Deepening(deepening) = &self.frontier { Some(deepening) } else { None }
    }
}

impl<N: Node, R: Recorder> Drop for Stepper<N, R> {
    fn drop(&mut self) {
        std::mem::take(&mut self.known).leave_to_next();
    }
}

#[inline(never)]
pub(super) fn repeat<N: Node, R: Recorder>(
    graph: &impl Graph,
    known: &mut Known<N, R>,
    frontier: &mut impl Frontier,
    steps: u32,
    pushes: &mut Vec<Edge>,
    mut listener: Listener<'_>,
) {
    for _ in 0..steps {
        if known.progress.ending.is_some() {
            break;
        }
        let index = known.progress.expanded;
        let state = known.next;
        let Ok(node) = step(graph, known, frontier, listener.is_some().then_some(&mut *pushes)) else {
            known.progress.ending = Some(Ending::OutOfMemory);
            break;
        };
        if let Some(listener) = &mut listener {
            listener(Expansion { index, state, cost: node.cost(), waiting: frontier.waiting(known), pushes });
            pushes.clear();
        }
    }
}

/// Expands the next state, and gives its node.
#[inline(always)]
fn step<N: Node, R: Recorder, F: Frontier>(
    graph: &impl Graph,
    known: &mut Known<N, R>,
    frontier: &mut F,
    mut pushes: Option<&mut Vec<Edge>>,
) -> AllocResult<N> {
    let state = known.next;
    let node = frontier.take(known, state)?;
    known.progress.expanded += 1;
    let mut joined = 0;
    let mut had_memory = true;

    if graph.is_goal(state) && !node.is_from_goal() {
        known.progress.ending = Some(Ending::Goal(state, node.cost()));
    } else {
        let meets = |old: N| F::MAY_MEET && old.is_reached() && old.is_from_goal() != node.is_from_goal();
        let actions = graph.sift(
            state,
            || Some(known.progress.recorder.parent(state)?.1),
            #[inline(always)]
            |edge| {
                let old = known.node(edge.to);
                if F::MAY_MEET || F::MAY_RENEW {
                    meets(old) || frontier.admits(old, node.after(edge.cost))
                } else {
                    node.after(edge.cost) > old
                }
            },
        );
        graph.successors(
            state,
            actions,
            #[inline(always)]
            |edge| {
                let old = known.node(edge.to);
                let new = node.after(edge.cost);
                if meets(old) {
                    let touching = if node.is_from_goal() { [edge.to, state] } else { [state, edge.to] };
                    known.progress.ending.get_or_insert(Ending::Meeting(touching, new.cost() + old.cost()));
                }
                if !frontier.admits(old, new) {
                    return;
                }
                let Some(estimate) =
                    (if frontier.uses_estimate() { graph.estimate(edge.to) } else { Some(0.0) })
                else {
                    return;
                };
                match frontier.join(known, state, edge, [old, new], estimate) {
                    Ok(true) => pushes.iter_mut().for_each(|pushes| pushes.push(edge)),
                    Ok(false) => {}
                    Err(OutOfMemory) => had_memory = false,
                }
                joined += u32::from(!old.is_reached() || F::MAY_REOPEN && old.is_expanded());
            },
        );
    }
    if !had_memory {
        return Err(OutOfMemory);
    }

    let half = &mut known.waiting[usize::from(F::MAY_MEET && node.is_from_goal())];
    *half = half.wrapping_add(joined).wrapping_sub(1);
    // One half of a bidirectional search is enough to show that there is no route.
    if F::MAY_MEET && *half == 0 {
        known.progress.ending.get_or_insert(Ending::Exhausted);
    }
    find_next(known, frontier)?;
    known.progress.recorder.finish_step(state, frontier.waiting(known));
    Ok(node)
}

#[inline(always)]
pub(super) fn find_next<N: Node, R: Recorder>(
    known: &mut Known<N, R>,
    frontier: &mut impl Frontier,
) -> AllocResult {
    if known.progress.ending.is_none() {
        match frontier.next(known)? {
            Some(state) => known.next = state,
            None => known.progress.ending = Some(Ending::Exhausted),
        }
    }
    Ok(())
}
