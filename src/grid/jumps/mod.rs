//! The successors of jump point search (Harabor and Grastien), in the form that cuts no corners. They are for level
//! ground: a grid with diagonals whose open cells all cost the same.

mod board;
mod map;

pub use map::Ray;

use super::{Cells, StateSpace, cells::CellCost, is_diagonal, price_of};
use crate::{
    memory::AllocResult,
    search::{Action, Cost, Distances, Edge, Estimate, Graph, State, each_action},
};
use map::{JumpMap, Point};

pub struct Jumps<W = u16> {
    /// The same grid with single moves.
    pub(super) cells: Cells<W>,
    map: JumpMap,
    first_goal: Point,
}

impl<W: CellCost> Jumps<W> {
    pub fn new(cells: Cells<W>) -> Self {
        Self {
            map: JumpMap::new(cells.size, &cells.costs, &cells.goals()[1..]),
            first_goal: Point::of(cells.size, cells.goals()[0]),
            cells,
        }
    }

    pub(super) fn aim(&mut self, start: u32, goal: u32) {
        self.cells.aim(start, goal);
        self.first_goal = Point::of(self.cells.size, goal);
    }

    pub(super) fn set(&mut self, cell: u32, cost: W) {
        self.cells.set(cell, cost);
        self.map.set(Point::of(self.cells.size, cell), cost != W::default());
    }

    /// A bit for each direction in which a search scans, having come by `arrived_by`.
    #[inline(always)]
    pub fn directions(&self, state: State, arrived_by: Option<Action>) -> u8 {
        self.map.onward(Point::of(self.cells.size, state), arrived_by)
    }

    /// Shows `visit` each ray of the jump, the main one last.
    #[inline(always)]
    pub fn jump(&self, state: State, action: Action, mut visit: impl FnMut(Ray)) -> Option<Edge> {
        let ray = self.map.scan(Point::of(self.cells.size, state), action, self.first_goal, &mut visit);
        visit(ray);
        let cost = Cost::from(ray.length) * price_of(action) * self.cells.cost_range[0];
        ray.has_found.then(|| Edge { action, to: self.cell_on(ray, ray.length), cost })
    }

    fn jump_edge(&self, state: State, action: Action) -> Option<Edge> {
        // Each diagonal gets a loop of its own, in which the directions are constants.
        match action {
            _ if cfg!(only_page) => self.jump(state, action, |_| ()),
            4 => self.jump(state, 4, |_| ()),
            5 => self.jump(state, 5, |_| ()),
            6 => self.jump(state, 6, |_| ()),
            7 => self.jump(state, 7, |_| ()),
            straight => self.jump(state, straight % 4, |_| ()),
        }
    }

    /// The cell so many moves along a ray.
    #[inline(always)]
    pub fn cell_on(&self, ray: Ray, moves: u32) -> u32 {
        ray.from.moved(ray.action, moves as i32).cell(self.cells.size)
    }

    /// The blocks that stopped a ray by forcing a turn.
    pub fn corners(&self, ray: Ray) -> [Option<u32>; 2] {
        let end = ray.from.moved(ray.action, ray.length as i32);
        let is_forced = ray.has_found && !is_diagonal(ray.action) && !self.is_goal(end.cell(self.cells.size));
        [1, 3].map(|turn| {
            let corner = is_forced.then(|| self.map.corner(end, ray.action, (ray.action + turn) % 4))?;
            corner.map(|corner| corner.cell(self.cells.size))
        })
    }
}

impl<W: CellCost> Graph for Jumps<W> {
    fn state_count(&self) -> usize {
        self.cells.state_count()
    }

    fn start(&self) -> State {
        self.cells.start()
    }

    fn goals(&self) -> &[State] {
        self.cells.goals()
    }

    #[inline(always)]
    fn sift(
        &self,
        state: State,
        arrived_by: impl FnOnce() -> Option<Action>,
        _: impl Fn(Edge) -> bool,
    ) -> u8 {
        self.directions(state, arrived_by())
    }

    #[inline(always)]
    fn successors(&self, state: State, actions: u8, visit: impl FnMut(Edge)) {
        each_action(actions).filter_map(|action| self.jump_edge(state, action)).for_each(visit);
    }

    fn estimate(&self, state: State) -> Option<Cost> {
        self.cells.estimate(state)
    }

    /// A jump may cost far more. This is the scale of most.
    fn largest_cost(&self) -> Cost {
        32.0 * self.cells.largest_cost()
    }
}

impl StateSpace for Jumps {
    fn action_count(&self) -> Action {
        self.cells.action_count()
    }

    fn edge(&self, state: State, action: Action) -> Option<Edge> {
        self.jump_edge(state, action)
    }

    fn edges_into(&self, state: State, visit: &mut dyn FnMut(State, Cost)) {
        self.cells.edges_into(state, visit);
    }

    fn moves_between(&self, from: State, to: State) -> (Action, usize) {
        self.cells.moves_between(from, to)
    }

    fn use_estimate(&mut self, estimate: Estimate, costs_left: Option<Distances>) -> AllocResult {
        self.cells.use_estimate(estimate, costs_left)
    }

    fn estimate_parts(&self, state: State) -> [u32; 2] {
        self.cells.estimate_parts(state)
    }

    fn jumps(&self) -> Option<&Jumps> {
        Some(self)
    }
}
