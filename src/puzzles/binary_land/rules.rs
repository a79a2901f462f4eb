//! Binary Land's rules. A state is a pair of cells: the controlled penguin's and the other's.

use super::{
    BinaryLand, Seconds,
    floor::{Floor, TileIndex, UNREACHABLE},
};
use crate::{
    grid::{Direction, StateCells, StateSpace, edges},
    memory::AllocResult,
    search::{Action, Cost, Distances, Edge, Estimate, Graph, State},
};

use std::cell::OnceCell;

pub const BOTH_WALK: Seconds = 5;
pub const CONTROLLED_WALKS: Seconds = 2;
pub const OTHER_WALKS: Seconds = 3;
pub const RESCUE: Seconds = 11;

/// It follows the four directions.
pub const RESCUE_ACTION: Action = 4;
pub const ACTION_COUNT: Action = RESCUE_ACTION + 1;

/// Calls `visit` with each move that the rules allow, the pair that it leads to, and its seconds.
#[inline(always)]
pub fn for_each_move(
    floor: &Floor,
    [controlled, other]: [TileIndex; 2],
    mut visit: impl FnMut(Action, [TileIndex; 2], Seconds),
) {
    let mine = floor.tiles[controlled as usize];
    let theirs = floor.tiles[other as usize];
    let seconds = match (mine.is_web, theirs.is_web) {
        (false, false) => BOTH_WALK,
        (false, true) => CONTROLLED_WALKS,
        (true, false) => OTHER_WALKS,
        (true, true) => return,
    };
    Direction::each(
        #[inline(always)]
        |key| {
            let controlled = if mine.is_web { controlled } else { mine.after(key) };
            let other = if theirs.is_web { other } else { theirs.after(key.mirrored()) };
            visit(key as Action, [controlled, other], seconds);
        },
    );
    if seconds != BOTH_WALK && mine.is_beside(other) {
        let rescuer = if mine.is_web { other } else { controlled };
        visit(RESCUE_ACTION, [rescuer, rescuer], RESCUE);
    }
}

pub struct Pairs {
    floor: Floor,
    pick: usize,
    start: State,
    goal: State,
    tile_count: u32,
    /// Multiplying by this and shifting divides a state by `tile_count`, faster than a division.
    reciprocal: u64,
    /// Each penguin's own least seconds to the heart, once a search has asked.
    alone: OnceCell<[Vec<Seconds>; 2]>,
}

impl Pairs {
    pub fn new(land: &BinaryLand, pick: usize) -> Self {
        let floor = Floor::new(land);
        let tile_count = floor.tiles.len() as u32;
        let [controlled, other] = swapped_for(pick, floor.tiles_at(land.starts));
        Self {
            pick,
            start: controlled * tile_count + other,
            goal: floor.heart * tile_count + floor.heart,
            tile_count,
            reciprocal: (1 << 40) / u64::from(tile_count) + 1,
            alone: OnceCell::new(),
            floor,
        }
    }

    #[inline(always)]
    fn alone(&self) -> &[Vec<Seconds>; 2] {
        self.alone.get_or_init(|| {
            [CONTROLLED_WALKS, OTHER_WALKS].map(|seconds| self.floor.to_heart(seconds, RESCUE))
        })
    }

    #[inline(always)]
    fn pair(&self, state: State) -> [TileIndex; 2] {
        let controlled = ((u64::from(state) * self.reciprocal) >> 40) as TileIndex;
        [controlled, state - controlled * self.tile_count]
    }

    #[inline(always)]
    fn state(&self, [controlled, other]: [TileIndex; 2]) -> State {
        controlled * self.tile_count + other
    }
}

/// From (Gurin, Malon) to (controlled, other), and back.
#[inline(always)]
pub fn swapped_for(pick: usize, [first, second]: [u32; 2]) -> [u32; 2] {
    if pick == 0 { [first, second] } else { [second, first] }
}

impl Graph for Pairs {
    fn state_count(&self) -> usize {
        self.floor.tiles.len().pow(2)
    }

    fn start(&self) -> State {
        self.start
    }

    #[inline(always)]
    fn goals(&self) -> &[State] {
        std::slice::from_ref(&self.goal)
    }

    #[inline(always)]
    fn successors(&self, state: State, _: u8, mut visit: impl FnMut(Edge)) {
        for_each_move(
            &self.floor,
            self.pair(state),
            #[inline(always)]
            |action, pair, seconds| visit(Edge { action, to: self.state(pair), cost: seconds.into() }),
        );
    }

    /// A move of both costs 2 + 3, so each penguin can be charged for its own steps.
    #[inline(always)]
    fn estimate(&self, state: State) -> Option<Cost> {
        let [controlled, other] = self.pair(state);
        let seconds = self.alone()[0][controlled as usize] + self.alone()[1][other as usize];
        (seconds < UNREACHABLE).then_some(seconds.into())
    }

    fn largest_cost(&self) -> Cost {
        RESCUE.into()
    }
}

impl StateSpace for Pairs {
    fn action_count(&self) -> Action {
        ACTION_COUNT
    }

    fn edge(&self, state: State, action: Action) -> Option<Edge> {
        let mut chosen = None;
        self.successors(state, u8::MAX, |edge| {
            chosen = if edge.action == action { Some(edge) } else { chosen }
        });
        chosen
    }

    /// No two moves lead to the same other pair.
    fn moves_between(&self, from: State, to: State) -> (Action, usize) {
        (edges(self, from).find(|edge| edge.to == to).map_or(0, |edge| edge.action), 1)
    }

    /// It tries each pair that is a step away, and asks the rules.
    fn edges_into(&self, state: State, visit: &mut dyn FnMut(State, Cost)) {
        let [controlled, other] = self.pair(state);
        let back = |tile: TileIndex, step: Direction| self.floor.tiles[tile as usize].after(step.opposite());
        for key in Direction::ALL {
            let [mine, theirs] = [back(controlled, key), back(other, key.mirrored())];
            for from in [[mine, theirs], [mine, other], [controlled, theirs]].map(|pair| self.state(pair)) {
                // A rescued penguin comes from a cell beside it too.
                self.successors(from, u8::MAX, |edge| {
                    if edge.to == state {
                        visit(from, edge.cost);
                    }
                });
            }
        }
    }

    fn cells(&self, state: State) -> StateCells {
        let [gurin, malon] = swapped_for(self.pick, self.pair(state));
        StateCells::two([self.floor.cells[gurin as usize], self.floor.cells[malon as usize]])
    }

    fn state_at(&self, cells: &[u32]) -> Option<State> {
        let &[gurin, malon] = cells else { return None };
        Some(self.state(swapped_for(self.pick, [self.floor.tile_at(gurin)?, self.floor.tile_at(malon)?])))
    }

    /// The only other one is `none`.
    fn use_estimate(&mut self, _: Estimate, _: Option<Distances>) -> AllocResult {
        self.alone = [(); 2].map(|()| vec![0; self.floor.tiles.len()]).into();
        Ok(())
    }

    fn estimate_parts(&self, state: State) -> [Seconds; 2] {
        let pair = self.pair(state);
        swapped_for(self.pick, [0, 1].map(|role| self.alone()[role][pair[role] as usize]))
    }

    fn heading(&self, state: State, action: Action, penguin: usize) -> Option<Direction> {
        let tile = swapped_for(self.pick, self.pair(state))[penguin];
        let key = Direction::from_action(action).filter(|_| !self.floor.tiles[tile as usize].is_web)?;
        Some(if penguin == self.pick { key } else { key.mirrored() })
    }

    /// The first is a stuck penguin, and the second a rescue.
    fn is_milestone(&self, milestone: usize, state: State, pushed: &dyn Fn(Action) -> bool) -> bool {
        let is_stuck = self.pair(state).iter().any(|&tile| self.floor.tiles[tile as usize].is_web);
        is_stuck && (milestone == 0 || pushed(RESCUE_ACTION))
    }
}
