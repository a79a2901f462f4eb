//! The least cost of every state, from the start or to a goal. It works in slices.

use super::{
    Cost, Problem, State, Tables, edges,
    frontier::{DijkstraFrontier, Frontier},
};
use crate::memory::Reserved;

/// Per state: the inverse of its cost, so that 0 stands for none.
#[derive(Default)]
pub struct CostTable(Vec<u32>);

impl CostTable {
    pub fn new(states: usize) -> Reserved<Self> {
        Tables::zeroed(Vec::new(), states).map(Self)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline(always)]
    pub fn get(&self, state: State) -> Option<Cost> {
        Some(!self.0[state as usize]).filter(|&cost| cost != Cost::MAX)
    }

    pub fn set(&mut self, state: State, cost: Cost) {
        self.0[state as usize] = !cost;
    }
}

pub struct Survey {
    pub costs: CostTable,
    frontier: DijkstraFrontier,
    is_backward: bool,
}

impl Survey {
    pub fn from_start(problem: &dyn Problem) -> Reserved<Self> {
        let mut survey = Self::new(problem, false)?;
        survey.offer(problem.start(), 0)?;
        Ok(survey)
    }

    pub fn to_goals(problem: &dyn Problem) -> Reserved<Self> {
        let mut survey = Self::new(problem, true)?;
        for &goal in problem.goals() {
            survey.offer(goal, 0)?;
        }
        Ok(survey)
    }

    fn new(problem: &dyn Problem, is_backward: bool) -> Reserved<Self> {
        let costs = CostTable::new(problem.state_count())?;
        Ok(Self { costs, frontier: DijkstraFrontier::new(problem)?, is_backward })
    }

    fn offer(&mut self, state: State, cost: Cost) -> Reserved {
        if self.costs.get(state).is_some_and(|known| known <= cost) {
            return Ok(());
        }
        self.costs.set(state, cost);
        self.frontier.push(state, cost, 0)
    }

    /// Settles some more states, and tells whether all are.
    pub fn advance(&mut self, problem: &dyn Problem) -> Reserved<bool> {
        const SLICE: u32 = 4096;
        for _ in 0..SLICE {
            let Some(state) = self.frontier.pop()? else { return Ok(true) };
            let so_far = self.costs.get(state).unwrap_or(0);
            let is_backward = self.is_backward;
            let mut room = Ok(());
            let mut offer = |next, cost| room = room.and_then(|()| self.offer(next, so_far + cost));
            if is_backward {
                problem.edges_into(state, &mut offer);
            } else {
                edges(problem, state).for_each(|edge| offer(edge.to, edge.cost));
            }
            room?;
        }
        Ok(false)
    }

    pub fn finish(mut self, problem: &dyn Problem) -> Reserved<CostTable> {
        while !self.advance(problem)? {}
        Ok(self.costs)
    }
}
