//! The facts of a step or a state, for the page to put into words.

use super::Watched;
use crate::{
    grid::{MoveInfo, StateCells},
    history::{Arrival, Round, Status, scans::JumpReport},
    search::{Action, Algorithm, Edge, State},
};

#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct Inspection {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: StateCells,
    /// The cost known at the step asked about; none where the state was not reached by then.
    pub cost: Option<u32>,
    /// Also where the algorithm uses none. It is missing where it shows that no goal can be reached.
    pub estimate: Option<u32>,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[] | null"))]
    pub parent: Option<StateCells>,
    /// The move from the parent.
    pub key: Option<char>,
    pub is_from_goal: bool,
    /// These two look at the whole search, or the whole round, also past the step asked about.
    pub reached_at: Option<u32>,
    pub expanded_at: Option<u32>,
}

#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// A wall, or a move that changes nothing.
    Blocked,
    Found,
    Cheaper,
    /// A stack got a waiting state again.
    Again,
    /// An expanded state was pushed again, at a lower cost.
    Reopened,
    /// It is over the round's bound.
    Cut,
    Known,
    /// A cheaper way that this algorithm does not take.
    Missed,
    /// The estimate shows that no goal can be reached from there.
    Hopeless,
    /// It leads into the other half of a bidirectional search.
    Meets,
}

#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Attempt {
    pub key: char,
    pub outcome: Outcome,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: StateCells,
    pub cost: u32,
    /// The cost that was known before, or 0.
    pub before: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Finish {
    Goal,
    Meeting,
    Exhausted,
    /// The steps end, with more left to try.
    Stopped,
}

#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct StepReport {
    /// None at step 0, and where a log's line is no state.
    pub taken: Option<Inspection>,
    pub attempts: Vec<Attempt>,
    pub finish: Option<Finish>,
    pub reached: u32,
    pub waiting: u32,
    pub largest: u32,
    pub repeats: u32,
    /// Only for iterative deepening.
    pub round: Option<Round>,
    /// Only for jump point search.
    pub jump: Option<JumpReport>,
}

/// What is known of many states at one step, with an entry for each.
#[derive(Default)]
pub struct Summaries {
    pub is_reached: Vec<u8>,
    pub is_waiting: Vec<u8>,
    pub is_reopened: Vec<u8>,
    pub is_scanned: Vec<u8>,
    pub costs: Vec<u32>,
    /// 0 unless the algorithm uses one.
    pub estimates: Vec<u32>,
    /// The action from its parent, or -1.
    pub moves: Vec<i8>,
}

impl Watched<'_> {
    /// Whether a jump has passed the cell by `step`.
    #[inline(always)]
    pub fn has_scanned(&self, cell: u32, step: u32) -> bool {
        self.jumping.is_some_and(|(_, scans)| scans.has_passed(cell, step))
    }

    pub fn inspect(self, state: State, step: u32) -> Inspection {
        self.inspect_by(self.history.arrival(state, step), state, step)
    }

    fn inspect_by(self, arrival: Option<Arrival>, state: State, step: u32) -> Inspection {
        let Self { history, space, info, .. } = self;
        let parent = arrival.and_then(|arrival| arrival.parent);
        Inspection {
            cells: space.cells(state),
            cost: arrival.map(|arrival| arrival.cost),
            estimate: space.estimate(state),
            parent: parent.map(|parent| space.cells(parent.0)),
            key: parent.map(|parent| info.key(parent.1)),
            is_from_goal: history.is_from_goal(state),
            reached_at: history.first_reached(state, step),
            expanded_at: history.expanded_at(state, step),
        }
    }

    pub fn report(self, step: u32) -> StepReport {
        let history = self.history;
        let taken = if step > 0 { history.taken(step) } else { None };
        let finish = self.finish.filter(|_| step == history.steps());
        let way = taken.and_then(|state| history.way_taken(state, step));
        let arrived_by = way.and_then(|way| way.parent).map(|parent| parent.1);
        let attempts = match taken {
            Some(state) if !matches!(finish, Some(Finish::Goal)) => (0..self.info.moves.len() as Action)
                .filter(|&key| self.jumping.is_none_or(|(jumps, _)| jumps.tries(state, arrived_by, key)))
                .filter_map(|key| self.attempt(state, key, step))
                .collect(),
            _ => Vec::new(),
        };
        let counters = history.counters(step);
        StepReport {
            taken: taken.map(|state| self.inspect_by(way, state, step)),
            attempts,
            finish,
            reached: counters.reached,
            waiting: counters.waiting,
            largest: counters.largest,
            repeats: counters.repeats,
            round: history.round(step),
            jump: self
                .jumping
                .zip(taken)
                .map(|((jumps, scans), state)| scans.report(jumps, state, arrived_by, step)),
        }
    }

    fn attempt(self, state: State, key: Action, step: u32) -> Option<Attempt> {
        let Self { history, space, info, .. } = self;
        let MoveInfo { across, down, .. } = info.moves[usize::from(key)];
        let Edge { to, cost, .. } = match space.edge(state, key) {
            // Only a step can bump into something. Any other move is just not on offer.
            None if (across, down) == (0, 0) => return None,
            edge => edge.unwrap_or(Edge { action: key, to: state, cost: 0 }),
        };
        let cost = history.taken_cost(step).saturating_add(cost);
        let before = history.arrival(to, step - 1).filter(|_| !history.starts_afresh(step));
        let (status, is_reopened) = history.status_and_reopening(to, step - 1);
        let was_expanded = matches!(status, Status::Expanded(_));
        let round = history.round(step);
        let is_over =
            round.zip(space.estimate(to)).is_some_and(|(round, estimate)| cost + estimate > round.bound);
        let is_pushed = history.arrival(to, step).is_some_and(|arrival| arrival.step == step);
        let outcome = match before {
            _ if to == state => Outcome::Blocked,
            _ if is_over && (before.is_none() || !was_expanded && !is_reopened) => Outcome::Cut,
            None if is_pushed => Outcome::Found,
            None if history.uses_estimate() => Outcome::Hopeless,
            Some(_) if is_pushed && was_expanded => Outcome::Reopened,
            Some(before) if is_pushed && round.is_some() && cost >= before.cost => Outcome::Again,
            Some(_) if is_pushed && history.is_by(Algorithm::Dfs) => Outcome::Again,
            Some(_) if is_pushed => Outcome::Cheaper,
            Some(_) if history.is_from_goal(to) != history.is_from_goal(state) => Outcome::Meets,
            Some(before) if cost < before.cost => Outcome::Missed,
            _ => Outcome::Known,
        };
        Some(Attempt {
            key: info.key(key),
            outcome,
            cells: space.cells(to),
            cost,
            before: before.map_or(0, |known| known.cost),
        })
    }

    /// `cells` has one cell for each walker of each state.
    pub fn summaries(self, cells: &[u32], step: u32) -> Summaries {
        let mut all = Summaries::default();
        for cells in cells.chunks_exact(self.info.walkers.len()) {
            let state = self.space.state_at(cells);
            let arrival = state.and_then(|state| self.history.arrival(state, step));
            all.is_reached.push(arrival.is_some().into());
            all.is_waiting
                .push(state.is_some_and(|state| self.history.status(state, step) == Status::Waiting).into());
            all.is_reopened.push(state.is_some_and(|state| self.history.is_reopened(state, step)).into());
            all.is_scanned
                .push(state.is_some_and(|state| arrival.is_none() && self.has_scanned(state, step)).into());
            all.costs.push(arrival.map_or(0, |arrival| arrival.cost));
            let guided = state.filter(|_| arrival.is_some() && self.history.uses_estimate());
            all.estimates.push(guided.and_then(|state| self.space.estimate(state)).unwrap_or(0));
            all.moves.push(arrival.and_then(|arrival| arrival.parent).map_or(-1, |parent| parent.1 as i8));
        }
        all
    }
}
