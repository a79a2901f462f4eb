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
        }
    }
}

impl std::fmt::Display for Slip {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}. {}.", self.words().0, self.words().1)
    }
}
