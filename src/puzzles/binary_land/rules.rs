//! Binary Land's rules. A state is a pair of cells: the controlled penguin's and the other's.

use super::{
    BinaryLand, Penguin,
    floor::{Floor, Place, UNREACHABLE},
};
use crate::{
    grid::Move,
    puzzles::{Rules, Spot},
    search::{Cost, Edge, Problem, State},
};

pub const BOTH_WALK: Cost = 5;
pub const CONTROLLED_WALKS: Cost = 2;
pub const OTHER_WALKS: Cost = 3;
pub const RESCUE: Cost = 11;

/// Calls `visit` with each move that the rules allow, the pair that it leads to, and its seconds.
#[inline(always)]
pub fn for_each_move(
    floor: &Floor,
    [controlled, other]: [Place; 2],
    mut visit: impl FnMut(Move, [Place; 2], Cost),
) {
    let (mine, theirs) = (floor.tiles[controlled as usize], floor.tiles[other as usize]);
    let seconds = match (mine.is_web, theirs.is_web) {
        (false, false) => BOTH_WALK,
        (false, true) => CONTROLLED_WALKS,
        (true, false) => OTHER_WALKS,
        (true, true) => return,
    };
    Move::for_each_step(
        #[inline(always)]
        |key| {
            let controlled = if mine.is_web { controlled } else { mine.after(key) };
            let other = if theirs.is_web { other } else { theirs.after(key.mirrored()) };
            visit(key, [controlled, other], seconds);
        },
    );
    if seconds != BOTH_WALK && mine.is_beside(other) {
        let rescuer = if mine.is_web { other } else { controlled };
        visit(Move::Rescue, [rescuer, rescuer], RESCUE);
    }
}

pub struct Pairs {
    pub(super) floor: Floor,
    pick: Penguin,
    start: State,
    goal: State,
    places: u32,
    /// Multiplying by this and shifting divides a state by `places`, faster than a division.
    reciprocal: u64,
    /// Each penguin's own least seconds to the heart. Empty where the search needs no estimate.
    alone: [Vec<Cost>; 2],
}

impl Pairs {
    pub fn new(land: &BinaryLand, pick: Penguin, with_estimate: bool) -> Self {
        let floor = Floor::new(land);
        let places = floor.tiles.len() as u32;
        let [controlled, other] = swapped_for(pick, floor.starts(land));
        let alone = |seconds| if with_estimate { floor.to_heart(seconds, RESCUE) } else { Vec::new() };
        Self {
            pick,
            start: controlled * places + other,
            goal: floor.heart * places + floor.heart,
            places,
            reciprocal: (1 << 40) / u64::from(places) + 1,
            alone: [alone(CONTROLLED_WALKS), alone(OTHER_WALKS)],
            floor,
        }
    }

    #[inline(always)]
    pub(super) fn pair(&self, state: State) -> [Place; 2] {
        let controlled = ((u64::from(state) * self.reciprocal) >> 40) as Place;
        [controlled, state - controlled * self.places]
    }

    #[inline(always)]
    pub(super) fn state(&self, [controlled, other]: [Place; 2]) -> State {
        controlled * self.places + other
    }
}

/// From (Gurin, Malon) to (controlled, other), and back.
#[inline(always)]
fn swapped_for(pick: Penguin, [first, second]: [u32; 2]) -> [u32; 2] {
    if pick == Penguin::Gurin { [first, second] } else { [second, first] }
}

impl Problem for Pairs {
    fn state_count(&self) -> usize {
        self.floor.tiles.len().pow(2)
    }

    fn start(&self) -> State {
        self.start
    }

    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        state == self.goal
    }

    fn edge(&self, state: State, action: Move) -> Option<Edge> {
        let mut chosen = None;
        self.for_each_edge(state, |edge| chosen = if edge.action == action { Some(edge) } else { chosen });
        chosen
    }

    #[inline(always)]
    fn for_each_edge(&self, state: State, mut visit: impl FnMut(Edge)) {
        for_each_move(
            &self.floor,
            self.pair(state),
            #[inline(always)]
            |action, pair, cost| visit(Edge { action, to: self.state(pair), cost }),
        );
    }

    /// A move of both costs 2 + 3, so each penguin can be charged for its own steps.
    #[inline(always)]
    fn estimate(&self, state: State) -> Option<Cost> {
        let [controlled, other] = self.pair(state);
        let seconds = self.alone[0].get(controlled as usize)? + self.alone[1].get(other as usize)?;
        (seconds < UNREACHABLE).then_some(seconds)
    }
}

impl Rules for Pairs {
    fn spot(&self, state: State) -> Spot {
        swapped_for(self.pick, self.pair(state)).map(|place| self.floor.cells[place as usize])
    }

    fn state_at(&self, [gurin, malon]: Spot) -> Option<State> {
        Some(self.state(swapped_for(self.pick, [self.floor.place(gurin)?, self.floor.place(malon)?])))
    }
}
