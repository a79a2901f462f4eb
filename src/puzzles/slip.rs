//! The classic slips, by name.

use super::{Answers, Kind, with_type};
use std::fmt;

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

/// What is said of a slip, and how it shows. Each puzzle lists those of its own.
pub struct SlipInfo {
    pub slip: Slip,
    pub name: &'static str,
    pub advice: &'static str,
    /// Whether the order of ties decides what a program with this slip prints.
    pub depends_on_ties: bool,
    /// Whether an answer is so simple that this slip needs no other case to bear it out.
    pub is_plain_in: fn(&str) -> bool,
}

impl SlipInfo {
    pub const fn new(slip: Slip, name: &'static str, advice: &'static str) -> Self {
        Self { slip, name, advice, depends_on_ties: false, is_plain_in: |_| false }
    }

    pub const fn with_ties(self) -> Self {
        Self { depends_on_ties: true, ..self }
    }

    pub const fn plain_in(self, is_plain_in: fn(&str) -> bool) -> Self {
        Self { is_plain_in, ..self }
    }
}

/// The slips that belong to no one puzzle.
pub static COMMON_SLIPS: &[SlipInfo] = &[
    SlipInfo::new(
        Slip::RowColumnSwapped,
        "row and column swapped",
        "Binary Land gives the row first, and the Wall Maze the column",
    ),
    SlipInfo::new(
        Slip::StateKept,
        "state kept between cases",
        "Clear every table, mark, wall and best answer before each search",
    )
    .with_ties(),
    SlipInfo::new(
        Slip::SmallInfinity,
        "an infinity that is too small",
        "Only the highest costs fail, so raise the value for \"not reached\" and any other limit on a route",
    ),
];

impl Slip {
    /// The slip in a few words.
    pub fn name(self) -> &'static str {
        self.info().name
    }

    pub(crate) fn info(self) -> &'static SlipInfo {
        let own = Kind::ALL.iter().flat_map(|kind| with_type!(kind, Case => Case::slips()));
        own.chain(COMMON_SLIPS)
            .find(|info| info.slip == self)
            .expect("each slip is common, or listed by its puzzle")
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}. {}.", self.name(), self.info().advice)
    }
}
