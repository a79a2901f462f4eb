//! What a program with a classic slip would answer.

use super::{
    BinaryLand, FLOOR, Pairs, WEB,
    rules::{BOTH_WALK, RESCUE_ACTION},
};
use crate::{
    grid::{Cell, Direction},
    puzzle::PuzzleKind,
    search::{Action, Algorithm, AnyFrontier, Cost, Edge, Parents, Problem, Search, State, Tables},
    slip::Slip,
};

/// One way to make a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    OnlyPick(usize),
    PlainBfs,
    ClosedEarly,
    NoRescues,
    FreeForFirstMove,
    StartWebsIgnored,
    NoMirror,
    StartsSwapped,
}

pub const MISTAKES: [Mistake; 9] = [
    Mistake::OnlyPick(0),
    Mistake::OnlyPick(1),
    Mistake::PlainBfs,
    Mistake::ClosedEarly,
    Mistake::NoRescues,
    Mistake::FreeForFirstMove,
    Mistake::StartWebsIgnored,
    Mistake::NoMirror,
    Mistake::StartsSwapped,
];

/// One of the 24 orders of the four steps. The rescue comes last in the even ones, and else first.
fn order(number: usize) -> [Action; 5] {
    let mut moves = [0, 1, 2, 3, RESCUE_ACTION];
    for (place, choice) in [number % 4, number / 4 % 3, number / 12].into_iter().enumerate() {
        moves.swap(place, place + choice);
    }
    moves.rotate_right(number % 2);
    moves
}

impl Mistake {
    pub fn slip(self) -> Slip {
        match self {
            Self::OnlyPick(_) => Slip::OnePick,
            Self::PlainBfs => Slip::PlainBfs,
            Self::ClosedEarly => Slip::ClosedEarly,
            Self::NoRescues => Slip::NoRescues,
            Self::FreeForFirstMove | Self::StartWebsIgnored => Slip::StartNotStuck,
            Self::NoMirror => Slip::NoMirror,
            Self::StartsSwapped => Slip::RowColumnSwapped,
        }
    }

    /// Whether the program could print `answer`, or `None` where that cannot be told, as with a start off
    /// the grid. Ties decide what BFS and an early close give, so those try the moves in every order.
    pub fn could_give(self, land: &BinaryLand, answer: i64) -> Option<bool> {
        let mut land = land.clone();
        match self {
            Self::StartsSwapped => {
                for penguin in 0..2 {
                    let Cell { row, column } = land.size.cell(land.starts[penguin]);
                    let swapped = land.size.index(Cell { row: column, column: row });
                    land.starts[penguin] = swapped.filter(|&cell| land.is_open(cell))?;
                }
            }
            Self::StartWebsIgnored => {
                for start in land.starts.map(|start| start as usize) {
                    land.cells[start] = if land.cells[start] == WEB { FLOOR } else { land.cells[start] };
                }
            }
            _ => {}
        }
        let picks = (0..2).filter(|&pick| !matches!(self, Self::OnlyPick(only) if only != pick));
        let given = |order| {
            picks.clone().filter_map(|pick| self.seconds(&land, pick, order)).min().map_or(-1, i64::from)
        };
        let orders = if matches!(self, Self::PlainBfs | Self::ClosedEarly) { 24 } else { 1 };
        Some((0..orders).any(|number| given(order(number)) == answer))
    }

    fn seconds(self, land: &BinaryLand, pick: usize, order: [Action; 5]) -> Option<Cost> {
        let frontier = match self {
            Self::PlainBfs => Algorithm::Bfs.into(),
            Self::ClosedEarly => AnyFrontier::closing_too_early(),
            _ => Algorithm::Dijkstra.into(),
        };
        let problem = Mistaken { pairs: Pairs::new(land, pick, false), mistake: self, order };
        let mut search = Search::<_, Parents>::new(problem, frontier, Tables::default()).ok()?;
        search.advance(u32::MAX);
        search.progress.cost()
    }
}

/// The rules, bent. One more state stands for a start that the program takes to be free.
struct Mistaken {
    pairs: Pairs,
    mistake: Mistake,
    order: [Action; 5],
}

impl Problem for Mistaken {
    fn state_count(&self) -> usize {
        self.pairs.state_count() + 1
    }

    fn start(&self) -> State {
        let start = self.pairs.start();
        let is_free = self.mistake == Mistake::FreeForFirstMove && !self.pairs.is_goal(start);
        if is_free { self.pairs.state_count() as State } else { start }
    }

    fn is_goal(&self, state: State) -> bool {
        self.pairs.is_goal(state)
    }

    fn estimate(&self, _: State) -> Option<Cost> {
        None
    }

    fn largest_cost(&self) -> Cost {
        self.pairs.largest_cost()
    }

    fn largest_rise(&self) -> Cost {
        self.largest_cost()
    }

    fn edge(&self, state: State, action: Action) -> Option<Edge> {
        let (pairs, key) = (&self.pairs, self.order[action as usize]);
        if state as usize == pairs.state_count() {
            let [mine, theirs] = pairs.pair(pairs.start()).map(|place| pairs.floor.tiles[place as usize]);
            let step = Direction::from_action(key)?;
            let to = pairs.state([mine.after(step), theirs.after(step.mirrored())]);
            return Some(Edge { action, to, cost: BOTH_WALK });
        }
        let edge = Edge { action, ..pairs.edge(state, key)? };
        match self.mistake {
            Mistake::NoRescues if key == RESCUE_ACTION => None,
            Mistake::NoMirror => {
                let unmirrored = pairs
                    .edge(state, Direction::from_action(key).map_or(key, |step| step.mirrored() as Action))?
                    .to;
                Some(Edge { to: pairs.state([pairs.pair(edge.to)[0], pairs.pair(unmirrored)[1]]), ..edge })
            }
            _ => Some(edge),
        }
    }
}
