//! Any earlier step of a recorded search, looked up and never replayed.
//! "Step k" is the moment after k expansions.

pub mod firsts;
pub mod listing;
pub mod log;
pub mod scans;
pub mod source;
pub mod step_list;

pub use log::LoggedSteps;
pub use step_list::{Place, Round, StepList};

use crate::{
    history::step_list::Event,
    search::{
        Action, Algorithm, Cost, Problem, Progress, Record, State, Strategy, Ties, edges_of,
        frontier::{Entry, order_of},
        record::CHECKPOINT_EVERY,
    },
};
use std::{collections::BinaryHeap, iter};

#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// Of a search that takes each state once, by the rules.
    Compact(&'a Progress<Record>),
    Listed(&'a StepList),
}

#[derive(Clone, Copy)]
pub struct History<'a> {
    pub problem: &'a dyn Problem,
    pub source: Source<'a>,
    /// `None` for a program's log, whose rule is not known.
    pub strategy: Option<Strategy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Unseen,
    Waiting,
    /// With the step that did it.
    Expanded(u32),
}

/// The best way to a state that the search knew at some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    /// The step that found this way.
    pub step: u32,
    pub cost: Cost,
    pub parent: Option<(State, Action)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    pub reached: u32,
    pub waiting: u32,
    pub largest: u32,
    /// How often a state that had been expanded was taken or pushed again. With rounds, only takes count.
    pub repeats: u32,
}

impl History<'_> {
    pub fn is_by(&self, algorithm: Algorithm) -> bool {
        self.strategy.is_some_and(|strategy| strategy.algorithm == algorithm)
    }

    pub fn uses_estimate(&self) -> bool {
        self.strategy.is_some_and(|strategy| strategy.algorithm.uses_estimate())
    }

    pub fn steps(&self) -> u32 {
        match self.source {
            Source::Compact(progress) => progress.expanded,
            Source::Listed(list) => list.steps(),
        }
    }

    /// The state that `step`, from 1, expanded. A log's line may name none.
    #[inline(always)]
    pub fn taken(&self, step: u32) -> Option<State> {
        match self.source {
            Source::Compact(progress) => Some(progress.recorder.step(step).0),
            Source::Listed(list) => list.taken(step).0,
        }
    }

    /// The cost at which `step` took its state.
    pub fn taken_cost(&self, step: u32) -> Cost {
        match self.source {
            Source::Compact(progress) => progress.node(progress.recorder.step(step).0).cost(),
            Source::Listed(list) => list.taken(step).1.cost,
        }
    }

    /// `step`, then the step that took its state's parent, and so on. Step 0 has none.
    pub fn lineage(&self, step: u32) -> impl Iterator<Item = u32> {
        let parent = |&step: &u32| match self.source {
            _ if step == 0 => None,
            Source::Compact(Progress { recorder, .. }) => {
                Some(recorder.link(recorder.step(step).0, step)?.number())
            }
            Source::Listed(list) => Some(list.taken(step).1.parent),
        };
        iter::successors(Some(step), parent).take_while(|&step| step > 0)
    }

    pub fn is_from_goal(&self, state: State) -> bool {
        matches!(self.source, Source::Compact(progress) if progress.node(state).is_from_goal())
    }

    /// Shows `visit` each state that `step` moved, with where it was and where it is now.
    pub fn changes(&self, step: u32, visit: &mut dyn FnMut(State, Place, Place)) {
        match self.source {
            Source::Compact(progress) => {
                let (state, found) = progress.recorder.step(step);
                visit(state, Place::Waiting, Place::Expanded);
                edges_of(self.problem, state, found)
                    .for_each(|edge| visit(edge.to, Place::Unseen, Place::Waiting));
            }
            Source::Listed(list) => {
                list.events_of(step).for_each(|event| visit(event.state, event.was, event.now));
            }
        }
    }

    /// Shows `visit` each state that `step` reached for the first time.
    pub fn found(&self, step: u32, visit: &mut dyn FnMut(State)) {
        self.changes(step, &mut |state, was, _| {
            if was == Place::Unseen {
                visit(state);
            }
        });
    }

    #[inline(always)]
    pub fn status(&self, state: State, step: u32) -> Status {
        self.status_and_reopening(state, step).0
    }

    /// Whether by `step` it was pushed or taken after it had been expanded, within the round.
    pub fn is_reopened(&self, state: State, step: u32) -> bool {
        self.status_and_reopening(state, step).1
    }

    /// For painting: `None` for a state that is reopened, and otherwise its status.
    #[inline(always)]
    pub fn status_unless_reopened(&self, state: State, step: u32) -> Option<Status> {
        if let Source::Listed(StepList { firsts: Some(firsts), .. }) = self.source {
            return firsts.status(state, step);
        }
        let (status, is_reopened) = self.status_and_reopening(state, step);
        (!is_reopened).then_some(status)
    }

    #[inline(always)]
    pub fn status_and_reopening(&self, state: State, step: u32) -> (Status, bool) {
        let record = match self.source {
            Source::Compact(progress) => &progress.recorder,
            Source::Listed(list) => {
                return match list.place(state, step) {
                    (Place::Unseen, ..) => (Status::Unseen, false),
                    (Place::Waiting, _, is_reopened) => (Status::Waiting, is_reopened),
                    (Place::Expanded, at, is_reopened) => (Status::Expanded(at), is_reopened),
                };
            }
        };
        let expanded_at = record.expanded_at[state as usize];
        if expanded_at.wrapping_sub(1) < step {
            (Status::Expanded(expanded_at), false)
        } else if record.link(state, step).is_some() {
            (Status::Waiting, false)
        } else {
            (Status::Unseen, false)
        }
    }

    /// Shows `visit` each step up to `step` that took `state`, within the round.
    pub fn takes(&self, state: State, step: u32, visit: &mut dyn FnMut(u32)) {
        if let Source::Listed(list) = self.source {
            list.story(state, step)
                .filter(|event| event.now == Place::Expanded)
                .for_each(|event| visit(event.step));
        } else if let Status::Expanded(at) = self.status(state, step) {
            visit(at);
        }
    }

    fn list(&self) -> Option<&StepList> {
        if let Source::Listed(list) = self.source { Some(list) } else { None }
    }

    /// Only for iterative deepening. Step 0 is in the first round.
    pub fn round(&self, step: u32) -> Option<Round> {
        self.list()?.round(step)
    }

    pub fn round_starts(&self) -> Vec<u32> {
        self.list().map(StepList::round_starts).unwrap_or_default()
    }

    /// How many steps belong to rounds before that of `step`.
    pub fn forgotten(&self, step: u32) -> u32 {
        self.list().map_or(0, |list| list.floor(step).saturating_sub(1))
    }

    /// Whether `step`, from 1, starts with every state unseen.
    pub fn starts_afresh(&self, step: u32) -> bool {
        self.list().is_some_and(|list| list.floor(step) == step)
    }

    fn arrival_of(&self, Event { parent: step, cost, action, .. }: Event) -> Arrival {
        let parent = if step == 0 { None } else { self.taken(step) };
        Arrival { step, cost, parent: parent.map(|parent| (parent, action)) }
    }

    /// As `arrival`, but for the state that `step` took it is the way by which it did. In iterative deepening
    /// that state may still wait by a cheaper one.
    pub fn way_taken(&self, state: State, step: u32) -> Option<Arrival> {
        match self.list().filter(|_| step > 0).map(|list| list.taken(step)) {
            Some((taken, event)) if taken == Some(state) => Some(self.arrival_of(event)),
            _ => self.arrival(state, step),
        }
    }

    pub fn arrival(&self, state: State, step: u32) -> Option<Arrival> {
        let progress = match self.source {
            Source::Compact(progress) => progress,
            Source::Listed(list) => return Some(self.arrival_of(list.at(state, step)?)),
        };
        let link = progress.recorder.link(state, step)?;
        let Some(action) = link.action() else { return Some(Arrival { step: 0, cost: 0, parent: None }) };
        let parent = progress.recorder.step(link.number()).0;
        let cost = progress.node(parent).cost() + self.problem.edge(parent, action)?.cost;
        Some(Arrival { step: link.number(), cost, parent: Some((parent, action)) })
    }

    /// The step that first reached `state`, if any has so far, in the round of `step`.
    pub fn first_reached(&self, state: State, step: u32) -> Option<u32> {
        let record = match self.source {
            Source::Compact(progress) => &progress.recorder,
            Source::Listed(list) => {
                return list.story(state, list.round_end(step)).last().map(|event| event.step);
            }
        };
        let earlier = |step: &u32| Some(record.link(state, step.checked_sub(1)?)?.number());
        iter::successors(Some(record.link(state, u32::MAX)?.number()), earlier).last()
    }

    /// The step that has expanded `state` by `step`, or else the next that does.
    pub fn expanded_at(&self, state: State, step: u32) -> Option<u32> {
        let asked = if matches!(self.source, Source::Compact(_)) { self.steps() } else { step };
        match (self.status(state, asked), self.source) {
            (Status::Expanded(at), _) => Some(at),
            (_, Source::Compact(_)) => None,
            (_, Source::Listed(list)) => {
                let later = list.story(state, list.round_end(step)).take_while(|event| event.step > step);
                later.filter(|event| event.now == Place::Expanded).last().map(|event| event.step)
            }
        }
    }

    pub fn counters(&self, step: u32) -> Counters {
        let record = match self.source {
            Source::Compact(progress) => &progress.recorder,
            Source::Listed(list) => return list.counters(step),
        };
        let checkpoint = step as usize / CHECKPOINT_EVERY;
        let (mut waiting, mut largest) = record.checkpoints[checkpoint];
        for since in (checkpoint * CHECKPOINT_EVERY) as u32..step {
            waiting = waiting + record.step(since + 1).1.count_ones() - 1;
            largest = largest.max(waiting);
        }
        Counters { reached: step + waiting, waiting, largest, repeats: 0 }
    }

    /// What the algorithm's rule goes by, for a state that waits at `step`: the least is next, and equals tie.
    /// A plain queue has no key of its own, and takes the states of fewest moves first.
    pub fn priority(&self, state: State, step: u32) -> Option<u32> {
        if self.status(state, step) != Status::Waiting {
            return None;
        }
        if self.is_by(Algorithm::Bfs) {
            return Some(self.lineage(self.arrival(state, step)?.step).count() as u32);
        }
        Some(self.rank(state, step)?[0])
    }

    /// Waiting states leave in the order of their ranks. That is not the order in which they were
    /// later expanded, since later steps push others in between and change priorities. A log has only that order.
    fn rank(&self, state: State, step: u32) -> Option<Rank> {
        let arrival = self.arrival(state, step)?;
        let estimate = if self.uses_estimate() { self.problem.estimate(state) } else { None };
        let [first, second] = match self.strategy {
            None => [self.expanded_at(state, step).unwrap_or(u32::MAX), arrival.cost],
            Some(strategy) => order_of(strategy)(Entry {
                step: arrival.step,
                cost: arrival.cost,
                estimate: estimate.unwrap_or(0),
                is_from_goal: self.is_from_goal(state),
                strategy,
            }),
        };
        let pushed = [arrival.step, arrival.parent.map_or(0, |parent| parent.1.into())];
        let is_newest_first = self.strategy.is_some_and(|strategy| strategy.ties == Ties::Newest);
        let [by_step, by_move] = pushed.map(|number| if is_newest_first { !number } else { number });
        Some([first, second, by_step, by_move, state])
    }
}

/// What the frontier is sorted by. The last number is the state.
type Rank = [u32; 5];

/// Finds the head of a past frontier. It looks at every state, so it works in slices.
pub struct FrontierScan {
    pub step: u32,
    limit: usize,
    next: State,
    head: BinaryHeap<Rank>,
}

impl FrontierScan {
    pub fn new(step: u32, limit: usize) -> Self {
        Self { step, limit, next: 0, head: BinaryHeap::new() }
    }

    /// Looks at some more states. Once it has seen all, gives the first to leave, in order.
    pub fn advance(&mut self, history: History<'_>) -> Option<Vec<State>> {
        let states = history.problem.state_count() as u32;
        let end = states.min(self.next + (1 << 15));
        for state in self.next..end {
            if history.status(state, self.step) == Status::Waiting {
                self.head.extend(history.rank(state, self.step));
                if self.head.len() > self.limit {
                    self.head.pop();
                }
            }
        }
        self.next = end;
        (end == states).then(|| self.head.clone().into_sorted_vec().iter().map(|rank| rank[4]).collect())
    }
}
