//! What a search knows so far, and the route that follows from it.

use super::{Cost, Edge, Recorder, State, Tables, mark::Mark};
use crate::grid::Move;
use std::{iter, mem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Goal(State),
    /// An edge from this state led into the other half of a bidirectional search.
    Meeting(State, Edge),
    Exhausted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub cost: Cost,
    pub moves: Vec<Move>,
}

pub struct Progress<R> {
    pub expanded: u32,
    pub ending: Option<Ending>,
    pub(super) recorder: R,
    marks: Vec<u32>,
    /// The waiting states that were reached from the start, and from a goal.
    waiting: [u32; 2],
}

impl<R: Recorder> Progress<R> {
    pub(super) fn new(states: usize, mut tables: Tables) -> Self {
        let marks = Tables::zeroed(mem::take(&mut tables.marks), states);
        Self { expanded: 0, ending: None, recorder: R::new(states, tables), marks, waiting: [0; 2] }
    }

    /// Hands the memory on to the next search.
    pub fn into_tables(self) -> Tables {
        Tables { marks: self.marks, ..self.recorder.into_tables() }.emptied()
    }

    #[inline(always)]
    pub(super) fn mark(&self, state: State) -> Mark {
        Mark(self.marks[state as usize])
    }

    pub(super) fn seed(&mut self, state: State, mark: Mark) {
        self.marks[state as usize] = mark.0;
        self.waiting[usize::from(mark.is_from_goal())] += 1;
        self.recorder.seed(state);
    }

    /// Returns the index of the step.
    #[inline(always)]
    pub(super) fn take(&mut self, state: State, mark: Mark) -> u32 {
        self.marks[state as usize] = mark.expanded().0;
        self.expanded += 1;
        self.expanded - 1
    }

    #[inline(always)]
    pub(super) fn reach(&mut self, from: State, edge: Edge, old: Mark, new: Mark) {
        self.marks[edge.to as usize] = new.0;
        self.recorder.reach(self.expanded, from, edge, old.is_reached());
    }

    /// `found` is the set of moves that reached a state for the first time. Returns how many states wait.
    #[inline(always)]
    pub(super) fn finish_step(&mut self, state: State, mark: Mark, found: u8) -> u32 {
        let half = &mut self.waiting[usize::from(mark.is_from_goal())];
        *half = *half + count_moves(found) - 1;
        if *half == 0 {
            self.ending.get_or_insert(Ending::Exhausted);
        }
        let waiting = self.waiting[0] + self.waiting[1];
        self.recorder.finish_step(state, found, waiting);
        waiting
    }

    /// The cost of the route, once one is found.
    pub fn cost(&self) -> Option<Cost> {
        match self.ending? {
            Ending::Goal(goal) => Some(self.mark(goal).cost()),
            Ending::Meeting(from, edge) => {
                Some(self.mark(from).cost() + edge.cost + self.mark(edge.to).cost())
            }
            Ending::Exhausted => None,
        }
    }

    pub fn route(&self) -> Option<Route> {
        let moves = match self.ending? {
            Ending::Goal(goal) => self.moves_to(goal),
            Ending::Meeting(from, edge) => {
                let (near, bridge, far) = if self.mark(from).is_from_goal() {
                    (edge.to, edge.action.opposite(), from)
                } else {
                    (from, edge.action, edge.to)
                };
                let onwards = self.moves_to(far).into_iter().rev().map(Move::opposite);
                self.moves_to(near).into_iter().chain([bridge]).chain(onwards).collect()
            }
            Ending::Exhausted => return None,
        };
        Some(Route { cost: self.cost()?, moves })
    }

    pub fn parent(&self, state: State) -> Option<(State, Move)> {
        self.recorder.parent(state)
    }

    fn moves_to(&self, state: State) -> Vec<Move> {
        let links = iter::successors(self.parent(state), |link| self.parent(link.0));
        let mut moves: Vec<Move> = links.map(|link| link.1).collect();
        moves.reverse();
        moves
    }
}

/// `count_ones` for five bits, from a table in a constant: baseline x86-64 has no instruction for it.
#[inline(always)]
pub(super) fn count_moves(set: u8) -> u32 {
    ((0x4332_3221_3221_2110_u64 >> ((set & 15) * 4)) & 15) as u32 + u32::from(set >> 4)
}
