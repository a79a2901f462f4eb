//! What a search knows so far, and the route that follows from it.

use super::{
    Action, ActionSet, Cost, Deepening, Edge, Expansion, MOST_STEPS, Problem, Recorder, State, Tables,
    node::Node,
};
use crate::{
    error::Error,
    memory::{OutOfMemory, Reserved},
};
use std::{iter, mem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Goal(State),
    /// An edge from this state led into the other half of a bidirectional search.
    Meeting(State, Edge),
    Exhausted,
    /// It has done as many steps as it may.
    Stopped,
    /// The frontier or the record could not grow. Nothing else that the search holds can be trusted.
    OutOfMemory,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub cost: Cost,
    pub moves: Vec<Action>,
}

/// The actions by which one step put a state on the frontier that was not on it.
#[derive(Clone, Copy, Default)]
pub struct Found {
    actions: ActionSet,
    /// Kept on the way, since baseline x86-64 has no instruction that counts bits.
    count: u32,
}

impl Found {
    #[inline(always)]
    pub fn add(&mut self, action: Action, is_new: bool) {
        self.actions |= ActionSet::from(is_new) << action;
        self.count += u32::from(is_new);
    }
}

pub struct Progress<R> {
    pub expanded: u32,
    pub ending: Option<Ending>,
    pub recorder: R,
    nodes: Vec<u32>,
    /// The waiting states that were reached from the start, and from a goal.
    waiting: [u32; 2],
}

impl<R: Recorder> Progress<R> {
    pub fn new(problem: &dyn Problem, mut tables: Tables) -> Reserved<Self> {
        let nodes = Tables::zeroed(mem::take(&mut tables.nodes), problem.state_count())?;
        Ok(Self { expanded: 0, ending: None, recorder: R::new(problem, tables)?, nodes, waiting: [0; 2] })
    }

    pub fn had_memory(&self) -> Reserved {
        if self.ending == Some(Ending::OutOfMemory) { Err(OutOfMemory) } else { Ok(()) }
    }

    /// Fails where the search ended before it had an answer.
    pub fn was_not_cut_short(&self) -> Result<(), Error> {
        if self.ending == Some(Ending::Stopped) {
            let millions = MOST_STEPS / 1_000_000;
            return Err(format!("the search stopped at {millions} million steps, the limit for one that can take a state twice").into());
        }
        Ok(self.had_memory()?)
    }

    /// Does one step of iterative deepening, and notes the way to the state that it took.
    pub fn deepen(&mut self, problem: &dyn Problem, deepening: &mut Deepening) -> Option<Expansion> {
        self.ending = Some(Ending::OutOfMemory);
        let (child, step, ending) = deepening.step(problem).ok()?;
        let node = Node::START.after(child.cost);
        if child.parent().is_some() {
            self.reach(child.from, problem.edge(child.from, child.action)?, Node(0), node).ok()?;
        }
        self.take(child.state, node);
        self.ending = ending;
        Some(step)
    }

    /// Hands the memory on to the next search.
    pub fn into_tables(self) -> Tables {
        Tables { nodes: self.nodes, ..self.recorder.into_tables() }.emptied()
    }

    #[inline(always)]
    pub fn node(&self, state: State) -> Node {
        Node(self.nodes[state as usize])
    }

    pub fn seed(&mut self, state: State, node: Node) {
        self.nodes[state as usize] = node.0;
        self.waiting[usize::from(node.is_from_goal())] += 1;
        self.recorder.seed(state);
    }

    /// Returns the index of the step.
    #[inline(always)]
    pub fn take(&mut self, state: State, node: Node) -> u32 {
        self.nodes[state as usize] = node.expanded().0;
        self.expanded += 1;
        self.expanded - 1
    }

    #[inline(always)]
    pub fn reach(&mut self, from: State, edge: Edge, old: Node, new: Node) -> Reserved {
        self.nodes[edge.to as usize] = new.0;
        self.recorder.reach(self.expanded, from, edge, old.is_reached())
    }

    /// Returns how many states wait.
    #[inline(always)]
    pub fn finish_step(&mut self, state: State, node: Node, found: Found) -> u32 {
        let half = &mut self.waiting[usize::from(node.is_from_goal())];
        *half = *half + found.count - 1;
        if *half == 0 {
            self.ending.get_or_insert(Ending::Exhausted);
        }
        let waiting = self.waiting[0] + self.waiting[1];
        self.recorder.finish_step(state, found.actions, waiting);
        waiting
    }

    /// The cost of the route, once one is found.
    pub fn cost(&self) -> Option<Cost> {
        match self.ending? {
            Ending::Goal(goal) => Some(self.node(goal).cost()),
            Ending::Meeting(from, edge) => {
                Some(self.node(from).cost() + edge.cost + self.node(edge.to).cost())
            }
            Ending::Exhausted | Ending::Stopped | Ending::OutOfMemory => None,
        }
    }

    pub fn route(&self, problem: &dyn Problem) -> Option<Route> {
        let moves = match self.ending? {
            Ending::Goal(goal) => self.moves_to(goal),
            Ending::Meeting(from, edge) => {
                let (near, bridge, far) = if self.node(from).is_from_goal() {
                    (edge.to, problem.reverse(edge.action), from)
                } else {
                    (from, edge.action, edge.to)
                };
                let onwards = self.moves_to(far).into_iter().rev().map(|action| problem.reverse(action));
                self.moves_to(near).into_iter().chain([bridge]).chain(onwards).collect()
            }
            Ending::Exhausted | Ending::Stopped | Ending::OutOfMemory => return None,
        };
        Some(Route { cost: self.cost()?, moves })
    }

    pub fn parent(&self, state: State) -> Option<(State, Action)> {
        self.recorder.parent(state)
    }

    fn moves_to(&self, state: State) -> Vec<Action> {
        let links = iter::successors(self.parent(state), |link| self.parent(link.0));
        let mut moves: Vec<Action> = links.map(|link| link.1).collect();
        moves.reverse();
        moves
    }
}
