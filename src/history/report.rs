//! The facts of a step or a state, for the page to put into words.

use super::{Arrival, Counters, Finish, History, Round, Status, scans::JumpReport};
use crate::{
    grid::{MoveInfo, StateCells},
    js::{Float64Array, Int32Array, Uint8Array, sent},
    search::{Action, Edge, Order, State, each_action},
};
use macro_rules_attribute::apply;

#[apply(sent)]
#[derive(Debug, PartialEq)]
pub struct Inspection {
    pub cells: StateCells,
    /// The cost known at the step asked about; none where the state was not reached by then.
    pub cost: Option<f64>,
    /// Also where the algorithm uses none. It is missing where it shows that no goal can be reached.
    pub estimate: Option<f64>,
    pub parent: Option<StateCells>,
    /// The move from the parent.
    pub key: Option<char>,
    pub is_from_goal: bool,
    /// These two look past the step asked about too, and into later rounds.
    pub reached_at: Option<u32>,
    pub expanded_at: Option<u32>,
}

#[apply(sent)]
#[derive(Debug, PartialEq, Eq)]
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

#[apply(sent)]
#[derive(Debug, PartialEq)]
pub struct Attempt {
    pub key: char,
    pub outcome: Outcome,
    pub cells: StateCells,
    pub cost: f64,
    /// The cost that was known before, or 0.
    pub before: f64,
}

#[apply(sent)]
#[derive(Debug, PartialEq)]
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
#[apply(sent)]
#[derive(Default)]
pub struct Summaries {
    pub is_reached: Uint8Array,
    pub is_waiting: Uint8Array,
    /// Whether it was pushed or taken again after it had been expanded, within the round.
    pub is_reopened: Uint8Array,
    /// Whether a jump has passed it, and it is not reached.
    pub is_scanned: Uint8Array,
    pub costs: Float64Array,
    /// 0 unless the algorithm uses one.
    pub estimates: Float64Array,
    /// The index in `Info.moves` of the move from the parent, or -1.
    pub moves: Int32Array,
}

impl History<'_> {
    /// Whether a jump has passed the cell by `step`.
    #[inline(always)]
    pub fn has_scanned(self, cell: u32, step: u32) -> bool {
        matches!(self.scans, Some(scans) if scans.has_passed(cell, step))
    }

    pub fn inspect(self, state: State, step: u32) -> Inspection {
        self.inspect_by(self.way_to(state, step), state, step)
    }

    pub fn inspect_by(self, arrival: Option<Arrival>, state: State, step: u32) -> Inspection {
        let parent = arrival.and_then(|arrival| self.parent(arrival));
        Inspection {
            cells: self.space.cells(state),
            cost: arrival.map(|arrival| arrival.cost),
            estimate: self.space.estimate(state),
            parent: parent.map(|parent| self.space.cells(parent)),
            key: parent.and(arrival).map(|arrival| self.info.key(arrival.action)),
            is_from_goal: self.is_from_goal(state),
            reached_at: self.events(state, step).last(),
            expanded_at: self.expanded_at(state, step),
        }
    }

    pub fn report(self, step: u32) -> StepReport {
        let taken = (step > 0).then(|| Some((self.taken(step)?, self.way_taken(step)))).flatten();
        let finish = self.finish.filter(|_| step == self.steps());
        let actions: Vec<Action> = match (taken, self.space.jumps()) {
            _ if finish == Some(Finish::Goal) || !self.has_moves() => Vec::new(),
            (Some((state, way)), Some(jumps)) => {
                each_action(jumps.directions(state, way.last_move())).collect()
            }
            _ => (0..self.space.action_count()).collect(),
        };
        let Counters { reached, waiting, largest, repeats } = self.counters(step);
        let attempts =
            actions.into_iter().filter_map(|action| self.attempt(taken?.0, action, step)).collect();
        let jump =
            taken.and_then(|(state, way)| Some(self.scans?.report(self.space.jumps()?, state, way, step)));
        let taken = taken.map(|(state, _)| self.inspect(state, step));
        let round = self.round(step);
        StepReport { taken, attempts, finish, reached, waiting, largest, repeats, round, jump }
    }

    fn attempt(self, state: State, action: Action, step: u32) -> Option<Attempt> {
        let MoveInfo { across, down, key, .. } = self.info.moves[usize::from(action)];
        let Edge { to, cost, .. } = match self.space.edge(state, action) {
            // Only a step can bump into something. Any other move is just not on offer.
            None if (across, down) == (0, 0) => return None,
            edge => edge.unwrap_or(Edge { action, to: state, cost: 0.0 }),
        };
        let cost = self.way_taken(step).cost + cost;
        let before = self.arrival(to, step - 1).filter(|_| !self.starts_afresh(step));
        let (status, is_reopened) = self.standing(to, step - 1);
        let was_expanded = matches!(status, Status::Expanded(_));
        let round = self.round(step);
        let is_over =
            round.zip(self.space.estimate(to)).is_some_and(|(round, estimate)| cost + estimate > round.bound);
        let is_pushed = self.arrival(to, step).is_some_and(|arrival| arrival.step == step);
        let outcome = match before {
            _ if to == state => Outcome::Blocked,
            _ if is_over && (before.is_none() || !was_expanded && !is_reopened) => Outcome::Cut,
            None if is_pushed => Outcome::Found,
            None if self.is(|algorithm| algorithm.uses_estimate) => Outcome::Hopeless,
            Some(_) if is_pushed && was_expanded => Outcome::Reopened,
            Some(before) if is_pushed && round.is_some() && cost >= before.cost => Outcome::Again,
            Some(_) if is_pushed && self.is(|algorithm| algorithm.order == Order::Stack) => Outcome::Again,
            Some(_) if is_pushed => Outcome::Cheaper,
            Some(_) if self.is_from_goal(to) != self.is_from_goal(state) => Outcome::Meets,
            Some(before) if cost < before.cost => Outcome::Missed,
            _ => Outcome::Known,
        };
        let before = before.map_or(0.0, |known| known.cost);
        Some(Attempt { key, outcome, cells: self.space.cells(to), cost, before })
    }

    /// `cells` has one cell for each walker of each state.
    pub fn summaries(self, cells: &[u32], step: u32) -> Summaries {
        let uses_estimate = self.is(|algorithm| algorithm.uses_estimate);
        let mut all = Summaries::default();
        for state in cells.chunks_exact(self.info.walkers.len()).map(|cells| self.space.state_at(cells)) {
            let arrival = state.and_then(|state| self.arrival(state, step));
            let (status, is_reopened) = state.map(|state| self.standing(state, step)).unwrap_or_default();
            let guided = state.filter(|_| arrival.is_some() && uses_estimate);
            all.is_reached.push(arrival.is_some().into());
            all.is_waiting.push((status == Status::Waiting).into());
            all.is_reopened.push(is_reopened.into());
            all.is_scanned
                .push(state.is_some_and(|state| arrival.is_none() && self.has_scanned(state, step)).into());
            all.costs.push(arrival.map_or(0.0, |arrival| arrival.cost));
            all.estimates.push(guided.and_then(|state| self.space.estimate(state)).unwrap_or(0.0));
            all.moves.push(arrival.and_then(Arrival::last_move).map_or(-1, i32::from));
        }
        all
    }

    /// The keys of the way to a state at `step`. In a backward half they lead to it from a goal.
    pub fn keys_to(self, state: State, step: u32) -> Option<String> {
        let mut path: Vec<State> =
            [state].into_iter().chain(self.ancestors(self.way_to(state, step)?)).collect();
        path.reverse();
        Some(self.info.keys(&self.space.moves_along(&path)))
    }
}
