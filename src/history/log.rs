//! A program's log as a search. It gives states and costs, so its frontier is worked out from the rules.
//! Under its own rules it has none.

use super::{Arrival, Finish, History, Source, Status, Storage, step_list::StepList};
use crate::{
    grid::{Route, StateSpace, edges},
    memory::AllocResult,
    puzzles::Info,
    search::{Cost, Edge, State},
};

/// What a history can hold.
const MOST_COST: Cost = 4e9;

/// By step.
#[derive(Clone, Debug, Default)]
pub struct LoggedSteps {
    /// One for each walker. They need be no state.
    pub cells: Vec<u32>,
    pub costs: Vec<Cost>,
    /// The step, from 1, from whose state a move leads here, or 0.
    pub parents: Vec<u32>,
    /// What the program takes a diagonal move to cost, where that is not our price.
    pub diagonal: Option<Cost>,
    /// Only under its own rules: whether the step's state was taken before.
    pub repeats: Option<Vec<u8>>,
}

pub struct PlayedLog {
    space: Box<dyn StateSpace>,
    list: StepList,
    logged: LoggedSteps,
    /// The step that took a goal at the least cost, or 0.
    best_goal: u32,
    /// Once all is played: the route to that goal, if each of its moves is legal.
    route: Option<Route>,
}

impl PlayedLog {
    pub fn new(space: Box<dyn StateSpace>, logged: LoggedSteps) -> AllocResult<Self> {
        Ok(Self {
            list: StepList::new(space.state_count(), logged.repeats.is_none().then(|| space.start()))?,
            space: space.with_diagonal(logged.diagonal),
            logged,
            best_goal: 0,
            route: None,
        })
    }

    fn length(&self) -> u32 {
        self.logged.costs.len() as u32
    }

    fn state_of(&self, step: u32) -> Option<State> {
        let walkers = self.logged.cells.len() / self.logged.costs.len();
        self.space.state_at(&self.logged.cells[(step as usize - 1) * walkers..][..walkers])
    }

    /// The parent that the log has for a step, and the move from there.
    fn move_to(&self, step: u32) -> Option<(u32, Edge)> {
        let parent =
            self.logged.parents.get(step as usize - 1).copied().filter(|at| (1..step).contains(at))?;
        let state = self.state_of(step)?;
        Some((parent, edges(&*self.space, self.state_of(parent)?).find(|edge| edge.to == state)?))
    }

    fn play(&mut self, step: u32) -> AllocResult {
        let cost = self.logged.costs[step as usize - 1].clamp(0.0, MOST_COST);
        let state = self.state_of(step);
        if let Some(repeats) = &self.logged.repeats {
            return self.list.take_own(state, cost, repeats.get(step as usize - 1) == Some(&1));
        }
        let (parent, action) = self.move_to(step).map_or((0, 0), |(parent, edge)| (parent, edge.action));
        self.list.take(state, Arrival { step: parent, action, cost })?;
        let is_goal = state.is_some_and(|state| self.space.is_goal(state));
        if is_goal && (self.best_goal == 0 || cost < self.logged.costs[self.best_goal as usize - 1]) {
            self.best_goal = step;
        }
        if let Some(state) = state.filter(|_| !is_goal || step < self.length()) {
            for edge in edges(&*self.space, state) {
                let offered = Arrival { step, action: edge.action, cost: cost + edge.cost };
                let waits = self.list.standing(edge.to, step).0 == Status::Waiting;
                if self.list.arrival(edge.to, step).is_none_or(|known| waits && offered.cost < known.cost) {
                    self.list.push(edge.to, offered)?;
                }
            }
        }
        self.list.finish_step()
    }

    fn route_to(&self, mut step: u32) -> Option<Route> {
        let mut route = Route { cost: 0.0, moves: Vec::new() };
        while step > 0 && self.state_of(step)? != self.space.start() {
            let (parent, edge) = self.move_to(step)?;
            route.moves.push(edge.action);
            route.cost += edge.cost;
            step = parent;
        }
        route.moves.reverse();
        (step > 0).then_some(route)
    }
}

impl Source for PlayedLog {
    fn advance(&mut self, steps: u32) -> AllocResult<Option<Route>> {
        let done = self.list.steps();
        let last = self.length().min(done + steps);
        (done + 1..=last).try_for_each(|step| self.play(step))?;
        self.route = (last == self.length()).then(|| self.route_to(self.best_goal)).flatten();
        Ok(self.route.clone())
    }

    fn history(&self, info: &'static Info) -> History<'_> {
        let last = self.list.steps();
        let finish = (last == self.length()).then(|| match self.best_goal {
            0 if self.logged.repeats.is_none() && self.list.counters(last).waiting == 0 => Finish::Exhausted,
            goal if goal == last && self.route.is_some() => Finish::Goal,
            _ => Finish::Stopped,
        });
        History { storage: &self.list, space: &*self.space, info, strategy: None, finish, scans: None }
    }
}
