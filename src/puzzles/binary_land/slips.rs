//! What a program with a classic slip would answer.

use super::{
    BinaryLand, FLOOR, Seconds, WEB,
    floor::{Floor, UNREACHABLE},
    imitation::Imitation,
    rules::RESCUE_ACTION,
};
use crate::{
    grid::Cell,
    puzzles::{PuzzleKind, slip::Slip},
    search::Action,
};

/// One way to make a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The only way to make that one.
    Plain(Slip),
    OnlyPick(usize),
    FreeForFirstMove,
    StartWebsIgnored,
    /// The least answer so far is not reset.
    BestKept,
    Kept(Leak),
}

/// A table that is not cleared between cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leak {
    /// Whether it holds the visited marks, or else the costs.
    of_marks: bool,
    layout: Layout,
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    TableForEachPick,
    ControlledFirst,
    GurinFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The answer is returned when the goal leaves the queue.
    Return,
    /// The search stops there too, but the answer is read from the table.
    Break,
    /// The answer is read from the table once the queue is empty.
    Exhaust,
}

/// The mistakes that the `tricky` style takes turns at, so this list never changes.
pub const MISTAKES: [Mistake; 9] = [
    Mistake::OnlyPick(0),
    Mistake::OnlyPick(1),
    Mistake::Plain(Slip::PlainBfs),
    Mistake::Plain(Slip::ClosedEarly),
    Mistake::Plain(Slip::NoRescues),
    Mistake::FreeForFirstMove,
    Mistake::StartWebsIgnored,
    Mistake::Plain(Slip::NoMirror),
    Mistake::Plain(Slip::RowColumnSwapped),
];

pub fn all_mistakes() -> Vec<Mistake> {
    use Slip::{BothStop, DiagonalRescue, EitherOnHeart, ForcedRescue, GoalWhenPushed};
    let mut all = MISTAKES.to_vec();
    all.extend([DiagonalRescue, ForcedRescue, BothStop, EitherOnHeart, GoalWhenPushed].map(Mistake::Plain));
    all.push(Mistake::BestKept);
    for layout in [Layout::TableForEachPick, Layout::ControlledFirst, Layout::GurinFirst] {
        for finish in [Finish::Return, Finish::Break, Finish::Exhaust] {
            all.extend([false, true].map(|of_marks| Mistake::Kept(Leak { of_marks, layout, finish })));
        }
    }
    all
}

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
            Self::Plain(slip) => slip,
            Self::FreeForFirstMove | Self::StartWebsIgnored => Slip::StartNotStuck,
            Self::BestKept | Self::Kept(_) => Slip::StateKept,
        }
    }

    /// Whether the program could print `answer`, or `None` where that cannot be told, as with a start off
    /// the grid. Where ties decide what it gives, the moves are tried in every order. `kept` is what the
    /// earlier cases left behind.
    pub fn could_give(self, land: &BinaryLand, answer: i64, kept: &mut Vec<Seconds>) -> Option<bool> {
        let mut land = land.clone();
        match self {
            Self::Plain(Slip::RowColumnSwapped) => {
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
        let floor = Floor::new(&land);
        let orders = if matches!(self, Self::Plain(slip) if slip.depends_on_ties()) { 24 } else { 1 };
        for order in (0..orders).map(order) {
            let mut least = UNREACHABLE;
            for pick in (0..2).filter(|&pick| !matches!(self, Self::OnlyPick(only) if only != pick)) {
                let imitation = Imitation { land: &land, floor: &floor, mistake: self, pick, order };
                let seconds = if let Self::Kept(leak) = self {
                    leak.seconds(&imitation, kept)?
                } else {
                    let tiles = floor.tiles.len();
                    let slot = |[first, second]: [u32; 2]| first as usize * tiles + second as usize;
                    imitation.seconds(&mut vec![UNREACHABLE; tiles * tiles], &mut [], &slot)
                };
                least = least.min(seconds);
            }
            if self == Self::BestKept {
                least = kept.pop().map_or(least, |earlier| earlier.min(least));
                kept.push(least);
            }
            if answer == if least == UNREACHABLE { -1 } else { i64::from(least) } {
                return Some(true);
            }
        }
        Some(false)
    }
}

impl Leak {
    /// The table goes by the cells of the grid, as a program's does. `None` where that would be too large.
    fn seconds(self, imitation: &Imitation<'_>, kept: &mut Vec<Seconds>) -> Option<Seconds> {
        let cells = Some(imitation.land.size.count()).filter(|&cells| cells <= 400)?;
        kept.resize(2 * cells * cells, UNREACHABLE);
        let slot = |pair: [u32; 2]| {
            let [mine, theirs] = pair.map(|tile| imitation.floor.cells[tile as usize] as usize);
            match (self.layout, imitation.pick) {
                (Layout::TableForEachPick, 1) => (cells + mine) * cells + theirs,
                (Layout::GurinFirst, 1) => theirs * cells + mine,
                _ => mine * cells + theirs,
            }
        };
        Some(if self.of_marks {
            imitation.seconds(&mut vec![UNREACHABLE; kept.len()], kept, &slot)
        } else {
            imitation.seconds(kept, &mut [], &slot)
        })
    }
}
