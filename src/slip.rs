//! The classic slips, by name.

/// A common mistake that gives exactly the answers that were checked. It displays as a sentence of advice.
///
/// ```
/// let file = mazescope::parse("1 1  1 3  0 0 1 0  0 0 1 0  0 0 1 0")?;
/// let report = mazescope::check(&file.puzzles, "NN")?;
/// assert_eq!(report.hints, [mazescope::Slip::NorthSouthSwapped]);
/// # Ok::<(), mazescope::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// Only one pick of penguin is tried.
    OnePick,
    /// Breadth-first search, though moves differ in cost.
    PlainBfs,
    /// A state is closed when it is first reached.
    ClosedEarly,
    /// Rescues are left out.
    NoRescues,
    /// A penguin that starts on a web is not stuck.
    StartNotStuck,
    /// The other penguin is not mirrored.
    NoMirror,
    /// Row and column are swapped.
    RowColumnSwapped,
    /// North and south are swapped.
    NorthSouthSwapped,
    /// A wall blocks only one way.
    OneWayWall,
    /// Something is left over from the case before.
    StateKept,
    /// The route is printed from the goal to the start.
    ReversedRoute,
    /// A rescue reaches across a corner.
    DiagonalRescue,
    /// A rescue that is possible must be made.
    ForcedRescue,
    /// Neither penguin moves where one is blocked.
    BothStop,
    /// The search ends with one penguin on the heart.
    EitherOnHeart,
    /// The search ends when the goal is first reached.
    GoalWhenPushed,
    /// A wall covers one cell too many.
    WallTooLong,
    /// A wall covers one cell too few.
    WallTooShort,
    /// Costs past some limit are lost.
    SmallInfinity,
}

impl Slip {
    /// The slip in a few words.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::OnePick => {
                ("only one pick of penguin tried", "Search as Gurin and as Malon, and keep the better")
            }
            Self::PlainBfs => {
                ("plain BFS", "Moves differ in cost, so take the cheapest state next, as Dijkstra does")
            }
            Self::ClosedEarly => (
                "a state closed when first reached",
                "A cheaper way may come later, so close a state when it leaves the queue",
            ),
            Self::NoRescues => ("no rescues", "A free penguin beside a stuck one can pull it over in 11 s"),
            Self::StartNotStuck => {
                ("a start on a web not stuck", "A penguin that starts on a web is stuck at once")
            }
            Self::NoMirror => ("no mirror", "The other penguin swaps east and west"),
            Self::RowColumnSwapped => {
                ("row and column swapped", "Binary Land gives the row first, and the Wall Maze the column")
            }
            Self::NorthSouthSwapped => ("north and south swapped", "North is up, towards row 1"),
            Self::OneWayWall => {
                ("a wall that blocks only one way", "Store each wall for the cells on both sides")
            }
            Self::StateKept => (
                "state kept between cases",
                "Clear every table, mark, wall and best answer before each search",
            ),
            Self::ReversedRoute => (
                "a reversed route",
                "Following the parents gives the last move first, so print the moves from the start on",
            ),
            Self::DiagonalRescue => {
                ("a diagonal rescue", "The rescuer's cell must share a side with the web")
            }
            Self::ForcedRescue => ("a forced rescue", "A penguin beside a stuck one may also walk on"),
            Self::BothStop => {
                ("both stopping when one is blocked", "A blocked penguin stays, and the other still moves")
            }
            Self::EitherOnHeart => {
                ("stopping when either reaches the heart", "Both must stand on it at the same time")
            }
            Self::GoalWhenPushed => (
                "the goal tested when pushed",
                "A cheaper way may come later, so test a state when it leaves the queue",
            ),
            Self::WallTooLong => (
                "a wall one cell too long",
                "Its ends are grid lines, so a wall from 1 to 3 covers two cells",
            ),
            Self::WallTooShort => (
                "a wall one cell too short",
                "Its ends are grid lines, so a wall from 1 to 3 covers two cells",
            ),
            Self::SmallInfinity => (
                "an infinity that is too small",
                "Only the highest costs fail, so raise the value for \"not reached\" and any other limit on a route",
            ),
        }
    }
}

impl std::fmt::Display for Slip {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}. {}.", self.words().0, self.words().1)
    }
}
