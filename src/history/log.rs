//! A program's log as a search. It gives states and costs, so its frontier is worked out from the rules.

use super::{History, Place, Source, StepList};
use crate::{
    grid::StateSpace,
    memory::Reserved,
    render::Finish,
    search::{Action, Cost, Route, State, edges},
};

/// By step.
#[derive(Clone, Debug, Default)]
pub struct LoggedSteps {
    /// One for each walker. They need be no state.
    pub cells: Vec<u32>,
    pub costs: Vec<Cost>,
    /// The step, from 1, from whose state a move leads here, or 0.
    pub parents: Vec<u32>,
}

pub struct PlayedLog {
    pub space: Box<dyn StateSpace>,
    list: StepList,
    logged: LoggedSteps,
    /// The step that took a goal at the least cost, or 0.
    best_goal: u32,
    /// Once all is played: the route to that goal, if each of its moves is legal.
    pub route: Option<Route>,
}

impl PlayedLog {
    pub fn new(space: Box<dyn StateSpace>, logged: LoggedSteps) -> Reserved<Self> {
        Ok(Self { list: StepList::new(&*space)?, space, logged, best_goal: 0, route: None })
    }

    pub fn history(&self) -> History<'_> {
        History { problem: &*self.space, source: Source::Listed(&self.list), strategy: None }
    }

    fn length(&self) -> u32 {
        self.logged.costs.len() as u32
    }

    fn state_of(&self, step: u32) -> Option<State> {
        let walkers = self.logged.cells.len() / self.logged.costs.len();
        self.space.state_at(&self.logged.cells[(step as usize - 1) * walkers..][..walkers])
    }

    /// The cheapest move from the parent that the log has for a step.
    fn move_to(&self, step: u32) -> Option<(u32, Action, Cost)> {
        let parent =
            self.logged.parents.get(step as usize - 1).copied().filter(|at| (1..step).contains(at))?;
        let state = self.state_of(step)?;
        let ways = edges(&*self.space, self.state_of(parent)?).filter(|edge| edge.to == state);
        ways.min_by_key(|edge| edge.cost).map(|edge| (parent, edge.action, edge.cost))
    }

    pub fn advance(&mut self, steps: u32) -> Reserved {
        let done = self.list.steps();
        for step in done + 1..=self.length().min(done + steps) {
            self.play(step)?;
            if step == self.length() {
                self.route = self.route_to(self.best_goal);
            }
        }
        Ok(())
    }

    fn play(&mut self, step: u32) -> Reserved {
        let cost = self.logged.costs[step as usize - 1];
        let state = self.state_of(step);
        self.list.take(state, cost, self.move_to(step).map(|(parent, action, _)| (parent, action)))?;
        let is_goal = state.is_some_and(|state| self.space.is_goal(state));
        if is_goal && (self.best_goal == 0 || cost < self.logged.costs[self.best_goal as usize - 1]) {
            self.best_goal = step;
        }
        if let Some(state) = state.filter(|_| !is_goal || step < self.length()) {
            for edge in edges(&*self.space, state) {
                let offered = cost.saturating_add(edge.cost);
                let (place, known) = self.list.standing(edge.to);
                if place == Place::Unseen || place == Place::Waiting && offered < known {
                    self.list.push(edge.to, offered, Some((step, edge.action)))?;
                }
            }
        }
        self.list.finish_step()
    }

    fn route_to(&self, mut step: u32) -> Option<Route> {
        let mut route = Route { cost: 0, moves: Vec::new() };
        while step > 0 && self.state_of(step)? != self.space.start() {
            let (parent, action, cost) = self.move_to(step)?;
            route.moves.push(action);
            route.cost += cost;
            step = parent;
        }
        route.moves.reverse();
        (step > 0).then_some(route)
    }

    pub fn finish(&self) -> Option<Finish> {
        let last = Some(self.length()).filter(|&last| last == self.list.steps())?;
        Some(match self.best_goal {
            0 if self.list.waiting() == 0 => Finish::Exhausted,
            goal if goal == last && self.route.is_some() => Finish::Goal,
            _ => Finish::Stopped,
        })
    }
}
