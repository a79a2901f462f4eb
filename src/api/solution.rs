//! The public types that name the puzzles' own things. Inside, a move and a pick are indices.

use crate::{
    error::{Error, no_such},
    grid::{Cell, is_diagonal},
    js::sent,
    puzzles::{
        Info, Puzzle,
        solve::{Answer, solve_all},
    },
    search::{Action, Algorithm, Strategy},
};
use macro_rules_attribute::apply;
use strum::{Display, EnumString, VariantArray};

/// A key that the player presses, in the order in which a search tries them. It displays as in [`Solution::moves`].
///
/// ```
/// assert_eq!(mazescope::Move::Rescue.letter(), 'R');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
#[non_exhaustive]
pub enum Move {
    /// To the right.
    East,
    /// Down.
    South,
    /// To the left.
    West,
    /// Up.
    North,
    /// The free penguin pulls the stuck one into its own cell.
    Rescue,
    /// Down and to the right.
    SouthEast,
    /// Down and to the left.
    SouthWest,
    /// Up and to the left.
    NorthWest,
    /// Up and to the right.
    NorthEast,
}

impl Move {
    /// `E`, `S`, `W`, `N` or `R`, and for a diagonal its arrow, such as `↘`.
    pub fn letter(self) -> char {
        ['E', 'S', 'W', 'N', 'R', '↘', '↙', '↖', '↗'][self as usize]
    }

    pub(crate) fn of(info: &Info, action: Action) -> Self {
        // The diagonals come after the rescue, which their puzzles do not have.
        Self::VARIANTS[usize::from(action) + usize::from(info.has_diagonals && is_diagonal(action))]
    }
}

impl std::fmt::Display for Move {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(["E", "S", "W", "N", "R", "SE", "SW", "NW", "NE"][*self as usize])
    }
}

/// One of Binary Land's two penguins. It displays as `gurin` or `malon`.
///
/// ```
/// assert_eq!(mazescope::Penguin::Malon.to_string(), "malon");
/// ```
#[apply(sent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", parse_err_ty = Error, parse_err_fn = no_penguin)]
pub enum Penguin {
    /// The one whose start comes first in the file.
    #[default]
    Gurin,
    /// The one whose start comes second.
    Malon,
}

fn no_penguin(name: &str) -> Error {
    no_such("penguin", name, Penguin::VARIANTS)
}

impl Strategy {
    /// For this pick alone. Without one, a search follows the better pick. Only Binary Land has picks, and the
    /// other puzzles ignore it.
    pub fn controlling(self, penguin: Penguin) -> Self {
        self.with_pick(penguin as usize)
    }
}

/// A state of any puzzle. See [`search`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Position {
    /// Where the marker is, in a Wall Maze or on Terrain.
    Marker(Cell),
    /// Where Binary Land's penguins are.
    Penguins {
        /// Gurin's cell.
        gurin: Cell,
        /// Malon's cell.
        malon: Cell,
    },
}

/// What a search found. See [`solve`].
#[apply(sent)]
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Seconds for Binary Land, moves for a Wall Maze, the cost for Terrain, and none where there is no route.
    pub cost: Option<u64>,
    /// The keys pressed: `N`, `E`, `S`, `W`, and `R` for a rescue. With diagonals, spaces part them: `E SE SE`.
    pub moves: Option<String>,
    /// Only with diagonals: 1 for each straight move, and √2 for each diagonal one.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub length: Option<f64>,
    /// The penguin that the keys steer. None for the other puzzles, and where there is no route.
    pub controlled: Option<Penguin>,
    /// The states taken from the frontier, the goal included.
    pub expanded: u32,
}

/// A length is never NaN.
impl Eq for Solution {}

impl Solution {
    pub(crate) fn new(info: &Info, Answer { cost, moves, length, expanded }: Answer, pick: usize) -> Self {
        let controlled = info.picks.get(pick).and(cost).map(|_| Penguin::VARIANTS[pick]);
        let cost = cost.map(|cost| cost.round() as u64);
        Self { cost, moves: moves.map(|keys| info.spelt(keys)), length, controlled, expanded }
    }
}

/// Solves a puzzle. Without an algorithm the answer is optimal, and a Wall Maze gets the route that BFS
/// gives. Binary Land is searched for each pick and keeps the fewer seconds, Gurin's on a tie.
///
/// ```
/// let sample = mazescope::parse("1 6\n2 6\n0 0 1 0\n1 5 1 6\n1 5 3 5\n0 0")?;
/// let solution = mazescope::solve(&sample.puzzles[0], None)?;
/// assert_eq!(solution.moves.as_deref(), Some("NEEESWW"));
/// # Ok::<(), mazescope::Error>(())
/// ```
///
/// # Errors
/// Where the search does not apply to the puzzle, is too big for the memory, or reaches the limit of steps.
pub fn solve(puzzle: &Puzzle, algorithm: Option<Algorithm>) -> Result<Solution, Error> {
    solution(puzzle, algorithm.map(Strategy::from))
}

/// Solves a puzzle by a [`Strategy`]. Unless that names a penguin, Binary Land is searched for each.
///
/// ```
/// use mazescope::{Algorithm, Penguin, Strategy};
///
/// let file = mazescope::parse(".HX.\n.O.X\n...X\n2 3\n3 3")?;
/// let strategy = Strategy::from(Algorithm::Dijkstra);
/// assert_eq!(mazescope::solve_by(&file.puzzles[0], strategy)?.cost, Some(26));
/// assert_eq!(mazescope::solve_by(&file.puzzles[0], strategy.controlling(Penguin::Gurin))?.cost, Some(31));
/// # Ok::<(), mazescope::Error>(())
/// ```
///
/// # Errors
/// Where the search does not apply to the puzzle, is too big for the memory, or reaches the limit of steps.
pub fn solve_by(puzzle: &Puzzle, strategy: Strategy) -> Result<Solution, Error> {
    solution(puzzle, Some(strategy))
}

pub fn solution(puzzle: &Puzzle, strategy: Option<Strategy>) -> Result<Solution, Error> {
    let (answer, pick) = solve_all(puzzle, strategy)?;
    Ok(Solution::new(puzzle.info(), answer, pick))
}
