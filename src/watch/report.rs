//! The facts of a step or a state, for the page to put into words.

use super::Watched;
use crate::{
    grid::Move,
    puzzles::Spot,
    search::{Algorithm, Edge, Ending, State, Status},
};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Inspection {
    #[tsify(type = "[number, number]")]
    spot: Spot,
    /// The cost known at the step asked about; none where the state was not reached by then.
    cost: Option<u32>,
    /// Only where the algorithm uses one.
    estimate: Option<u32>,
    #[tsify(type = "[number, number] | null")]
    parent: Option<Spot>,
    /// The move from the parent.
    key: Option<char>,
    is_from_goal: bool,
    /// These two look at the whole search, also past the step asked about.
    reached_at: Option<u32>,
    expanded_at: Option<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// A wall, or a move that changes nothing.
    Blocked,
    Found,
    Cheaper,
    /// DFS pushed a waiting state again.
    Again,
    Known,
    /// A cheaper way that this algorithm does not take.
    Missed,
    /// The estimate shows that no goal can be reached from there.
    Hopeless,
    /// It leads into the other half of a bidirectional search.
    Meets,
}

#[derive(Serialize, Tsify)]
pub struct Attempt {
    key: char,
    outcome: Outcome,
    #[tsify(type = "[number, number]")]
    spot: Spot,
    cost: u32,
    /// The cost that was known before, or 0.
    before: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Goal,
    Meeting,
    Exhausted,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct StepReport {
    /// None at step 0.
    taken: Option<Inspection>,
    attempts: Vec<Attempt>,
    finish: Option<Finish>,
    reached: u32,
    waiting: u32,
    largest: u32,
}

impl Watched<'_> {
    pub fn inspect(self, state: State, step: u32) -> Inspection {
        let Self { history, rules } = self;
        let arrival = history.arrival(state, step);
        let parent = arrival.and_then(|arrival| arrival.parent);
        Inspection {
            spot: rules.spot(state),
            cost: arrival.map(|arrival| arrival.cost),
            estimate: if history.algorithm.uses_estimate() { rules.estimate(state) } else { None },
            parent: parent.map(|parent| rules.spot(parent.0)),
            key: parent.map(|parent| parent.1.letter()),
            is_from_goal: history.is_from_goal(state),
            reached_at: history.first_reached(state),
            expanded_at: match history.status(state, history.steps()) {
                Status::Expanded(step) => Some(step),
                _ => None,
            },
        }
    }

    pub fn report(self, step: u32) -> StepReport {
        let history = self.history;
        let taken = (step > 0).then(|| history.taken(step));
        let finish = history.progress.ending.filter(|_| step == history.steps()).map(|ending| match ending {
            Ending::Goal(_) => Finish::Goal,
            Ending::Meeting(..) => Finish::Meeting,
            Ending::Exhausted => Finish::Exhausted,
        });
        let attempts = match taken {
            Some(state) if !matches!(finish, Some(Finish::Goal)) => {
                Move::ALL.into_iter().filter_map(|key| self.attempt(state, key, step)).collect()
            }
            _ => Vec::new(),
        };
        let counters = history.counters(step);
        StepReport {
            taken: taken.map(|state| self.inspect(state, step)),
            attempts,
            finish,
            reached: counters.reached,
            waiting: counters.waiting,
            largest: counters.largest,
        }
    }

    fn attempt(self, state: State, key: Move, step: u32) -> Option<Attempt> {
        let Self { history, rules } = self;
        let Edge { to, cost, .. } = match rules.edge(state, key) {
            None if key == Move::Rescue => return None,
            edge => edge.unwrap_or(Edge { action: key, to: state, cost: 0 }),
        };
        let cost = history.final_cost(state) + cost;
        let before = history.arrival(to, step - 1);
        let is_pushed = history.arrival(to, step).is_some_and(|arrival| arrival.step == step);
        let outcome = match before {
            _ if to == state => Outcome::Blocked,
            None if is_pushed => Outcome::Found,
            None => Outcome::Hopeless,
            Some(_) if is_pushed && history.algorithm == Algorithm::Dfs => Outcome::Again,
            Some(_) if is_pushed => Outcome::Cheaper,
            Some(_) if history.is_from_goal(to) != history.is_from_goal(state) => Outcome::Meets,
            Some(before) if cost < before.cost => Outcome::Missed,
            Some(_) => Outcome::Known,
        };
        Some(Attempt {
            key: key.letter(),
            outcome,
            spot: rules.spot(to),
            cost,
            before: before.map_or(0, |known| known.cost),
        })
    }

    /// The last step of the run of equal costs that follows `step`.
    pub fn end_of_next_cost(self, step: u32) -> u32 {
        let history = self.history;
        let cost = |step| history.final_cost(history.taken(step));
        let mut ahead = step + 1..=history.steps();
        let Some(first) = ahead.next() else { return step };
        ahead.find(|&later| cost(later) != cost(first)).map_or(history.steps(), |later| later - 1)
    }

    /// A state in one number: 0 not reached, or else 1 waiting or 2 expanded in the low two bits, then 1 +
    /// the move from its parent in three bits, then its cost.
    pub fn summary(self, spot: Spot, step: u32) -> u32 {
        let known =
            self.rules.state_at(spot).and_then(|state| Some((state, self.history.arrival(state, step)?)));
        known.map_or(0, |(state, arrival)| {
            let status = if self.history.status(state, step) == Status::Waiting { 1 } else { 2 };
            arrival.cost << 5 | arrival.parent.map_or(0, |parent| parent.1 as u32 + 1) << 2 | status
        })
    }
}
