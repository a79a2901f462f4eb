//! Jump point search a step at a time: A* on a space whose edges are jumps.

use super::map::{JumpMap, Point, Ray};
use crate::{
    grid::{Size, StateCells, StateSpace, is_diagonal, price_of},
    memory::Reserved,
    puzzles::{PuzzleKind, Run},
    search::{
        Action, Cost, CostTable, Edge, Ending, Estimate, Expansion, Leaping, Problem, Progress, Recorder,
        Route, State, Tables,
    },
};
use std::iter;

pub struct Jumps {
    /// The same cells with single moves.
    moves: Box<dyn StateSpace + Send>,
    map: JumpMap,
    size: Size,
    first_goal: Point,
}

impl Jumps {
    /// Whether a search that came by `arrived_by` scans in this direction.
    pub fn tries(&self, state: State, arrived_by: Option<Action>, action: Action) -> bool {
        self.map.onward(Point::of(self.size, state), arrived_by) >> action & 1 != 0
    }

    /// Shows `visit` each ray of the jump, the main one last.
    pub fn jump(&self, state: State, action: Action, visit: &mut dyn FnMut(Ray)) -> Option<Edge> {
        let ray = self.map.scan(Point::of(self.size, state), action, self.first_goal, &mut *visit);
        visit(ray);
        let to = self.cell_on(ray, ray.length);
        ray.has_found.then(|| Edge { action, to, cost: ray.length * price_of(action) })
    }

    /// The cell so many moves along a ray.
    pub fn cell_on(&self, ray: Ray, moves: u32) -> u32 {
        ray.from.moved(ray.action, moves as i32).cell(self.size)
    }

    /// The blocks that stopped a ray by forcing a turn.
    pub fn corners(&self, ray: Ray) -> [Option<u32>; 2] {
        let end = ray.from.moved(ray.action, ray.length as i32);
        let is_forced = ray.has_found && !is_diagonal(ray.action) && !self.is_goal(end.cell(self.size));
        [1, 3].map(|turn| {
            let corner = is_forced.then(|| self.map.corner(end, ray.action, (ray.action + turn) % 4))?;
            corner.map(|corner| corner.cell(self.size))
        })
    }

    /// The cells from a jump point back to the one before, which is left out.
    pub fn cells_back(&self, state: State, parent: State) -> impl Iterator<Item = u32> + use<> {
        let [here, there] = [state, parent].map(|cell| Point::of(self.size, cell));
        let (down, across) = (there.row - here.row, there.column - here.column);
        let step = down.signum() * self.size.columns as i32 + across.signum();
        (0..down.abs().max(across.abs())).map(move |moves| state.wrapping_add_signed(moves * step))
    }
}

impl Problem for Jumps {
    fn state_count(&self) -> usize {
        self.size.count()
    }

    fn action_count(&self) -> Action {
        self.moves.action_count()
    }

    fn start(&self) -> State {
        self.moves.start()
    }

    fn is_goal(&self, state: State) -> bool {
        self.moves.is_goal(state)
    }

    fn edge(&self, state: State, action: Action) -> Option<Edge> {
        self.jump(state, action, &mut |_| ())
    }

    fn estimate(&self, state: State) -> Option<Cost> {
        self.moves.estimate(state)
    }

    fn largest_cost(&self) -> Cost {
        self.moves.largest_cost() * self.size.rows.max(self.size.columns)
    }

    fn largest_rise(&self) -> Cost {
        2 * self.largest_cost()
    }

    fn goals(&self) -> &[State] {
        self.moves.goals()
    }
}

impl StateSpace for Jumps {
    fn cells(&self, state: State) -> StateCells {
        StateCells::one(state)
    }

    fn state_at(&self, cells: &[u32]) -> Option<State> {
        self.moves.state_at(cells)
    }

    fn use_estimate(&mut self, estimate: Estimate, costs_left: CostTable) -> Reserved {
        self.moves.use_estimate(estimate, costs_left)
    }

    fn estimate_parts(&self, state: State) -> [Cost; 2] {
        self.moves.estimate_parts(state)
    }
}

pub struct JumpSearch<R> {
    jumps: Jumps,
    search: Leaping<R>,
    scanned: u64,
}

impl<R: Recorder> JumpSearch<R> {
    /// `moves` is the puzzle's space, with its estimate.
    pub fn new(puzzle: &dyn PuzzleKind, moves: Box<dyn StateSpace + Send>, tables: Tables) -> Reserved<Self> {
        let size = puzzle.size();
        let map = JumpMap::new(size, puzzle.cells(), &moves.goals()[1..]);
        let jumps = Jumps { first_goal: Point::of(size, moves.goals()[0]), moves, map, size };
        Ok(Self { search: Leaping::new(&jumps, tables)?, jumps, scanned: 0 })
    }
}

impl<R: Recorder + Send> Run<R> for JumpSearch<R> {
    fn space(&self) -> &dyn StateSpace {
        &self.jumps
    }

    fn progress(&self) -> &Progress<R> {
        &self.search.progress
    }

    fn jumps(&self) -> Option<&Jumps> {
        Some(&self.jumps)
    }

    fn scanned(&self) -> u64 {
        self.scanned
    }

    fn advance(&mut self, steps: u32) -> Option<Expansion> {
        let Self { jumps, search, scanned } = self;
        let mut leap = |state, arrived_by, action| {
            let count = &mut |ray: Ray| *scanned += u64::from(ray.length);
            jumps.tries(state, arrived_by, action).then(|| jumps.jump(state, action, count))?
        };
        (0..steps).map_while(|_| search.step(jumps, &mut leap)).last()
    }

    #[cfg(all(target_arch = "wasm32", not(only_page)))]
    fn step_words(&mut self, steps: u32, size: Size) -> Vec<u32> {
        let mut words = Vec::new();
        for _ in 0..steps {
            let Some(step) = self.advance(1) else { break };
            crate::api::step_words::write_step(&mut words, size, &self.jumps, step);
        }
        words
    }

    fn into_tables(self: Box<Self>) -> Tables {
        self.search.progress.into_tables()
    }

    /// It lists every move.
    fn route(&self) -> Option<Route> {
        let progress = &self.search.progress;
        let Ending::Goal(mut state) = progress.ending? else { return None };
        let mut moves = Vec::new();
        while let Some((parent, action)) = progress.parent(state) {
            moves.extend(iter::repeat_n(action, self.jumps.cells_back(state, parent).count()));
            state = parent;
        }
        moves.reverse();
        Some(Route { cost: progress.cost()?, moves })
    }
}
