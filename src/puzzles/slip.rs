//! The classic slips, by name.

use std::fmt;
use strum::EnumMessage;

/// A common mistake that gives exactly the answers that were checked. It displays as its name, and then the
/// advice that documents it here.
///
/// ```
/// let file = mazescope::parse("1 1  1 3  0 0 1 0  0 0 1 0  0 0 1 0")?;
/// let report = mazescope::check(&file.puzzles, "NN")?;
/// assert_eq!(report.hints, [mazescope::Slip::NorthSouthSwapped]);
/// # Ok::<(), mazescope::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumMessage)]
#[non_exhaustive]
pub enum Slip {
    /// Search as Gurin and as Malon, and keep the better.
    #[strum(message = "only one pick of penguin tried")]
    OnePick,
    /// Moves differ in cost, so take the cheapest state next, as Dijkstra does.
    #[strum(message = "plain BFS")]
    PlainBfs,
    /// A cheaper way may come later, so close a state when it leaves the queue.
    #[strum(message = "a state closed when first reached")]
    ClosedEarly,
    /// A free penguin beside a stuck one can pull it over in 11 s.
    #[strum(message = "no rescues")]
    NoRescues,
    /// A penguin that starts on a web is stuck at once.
    #[strum(message = "a start on a web not stuck")]
    StartNotStuck,
    /// The other penguin swaps east and west.
    #[strum(message = "no mirror")]
    NoMirror,
    /// Binary Land gives the row first, and the Wall Maze the column.
    #[strum(message = "row and column swapped")]
    RowColumnSwapped,
    /// North is up, towards row 1.
    #[strum(message = "north and south swapped")]
    NorthSouthSwapped,
    /// Store each wall for the cells on both sides.
    #[strum(message = "a wall that blocks only one way")]
    OneWayWall,
    /// Clear every table, mark, wall and best answer before each search.
    #[strum(message = "state kept between cases")]
    StateKept,
    /// Following the parents gives the last move first, so print the moves from the start on.
    #[strum(message = "a reversed route")]
    ReversedRoute,
    /// The rescuer's cell must share a side with the web.
    #[strum(message = "a diagonal rescue")]
    DiagonalRescue,
    /// A penguin beside a stuck one may also walk on.
    #[strum(message = "a forced rescue")]
    ForcedRescue,
    /// A blocked penguin stays, and the other still moves.
    #[strum(message = "both stopping when one is blocked")]
    BothStop,
    /// Both must stand on it at the same time.
    #[strum(message = "stopping when either reaches the heart")]
    EitherOnHeart,
    /// A cheaper way may come later, so test a state when it leaves the queue.
    #[strum(message = "the goal tested when pushed")]
    GoalWhenPushed,
    /// Its ends are grid lines, so a wall from 1 to 3 covers two cells.
    #[strum(message = "a wall one cell too long")]
    WallTooLong,
    /// Its ends are grid lines, so a wall from 1 to 3 covers two cells.
    #[strum(message = "a wall one cell too short")]
    WallTooShort,
    /// Only the highest costs fail, so raise the value for "not reached" and any other limit on a route.
    #[strum(message = "an infinity that is too small")]
    SmallInfinity,
}

impl Slip {
    /// The slip in a few words.
    pub fn name(self) -> &'static str {
        self.get_message().unwrap_or_default()
    }

    /// Whether the order of ties decides what a program with this slip prints.
    pub(crate) fn depends_on_ties(self) -> bool {
        matches!(self, Self::PlainBfs | Self::ClosedEarly | Self::GoalWhenPushed | Self::StateKept)
    }

    /// Whether an answer is so simple that this slip needs no other case to bear it out.
    pub(crate) fn is_plain_in(self, answer: &str) -> bool {
        self == Self::NorthSouthSwapped && !answer.contains(['E', 'W'])
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}. {}", self.name(), self.get_documentation().unwrap_or_default())
    }
}

#[cfg(target_arch = "wasm32")]
impl serde::Serialize for Slip {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
