//! Solving without watching.

use crate::{
    error::Error,
    grid::Move,
    puzzles::{
        Puzzle,
        binary_land::{PENGUINS, Penguin, least_seconds},
        wall_maze::shortest_route,
    },
    search::{Algorithm, Parents, Route, Tables},
};

/// What a search found. See [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Solution {
    /// Seconds for Binary Land, moves for a Wall Maze, and none where there is no route.
    pub cost: Option<u32>,
    /// The keys pressed: `N`, `E`, `S`, `W`, and `R` for a rescue.
    pub moves: Option<String>,
    /// The penguin that the keys steer. None for a Wall Maze, and where there is no route.
    pub controlled: Option<Penguin>,
    /// The states taken from the frontier, the goal included.
    pub expanded: u32,
}

impl Solution {
    pub(crate) fn new(route: Option<Route>, pick: Option<Penguin>, expanded: u32) -> Self {
        Self {
            cost: route.as_ref().map(|route| route.cost),
            controlled: pick.filter(|_| route.is_some()),
            moves: route.map(|route| route.moves.into_iter().map(Move::letter).collect()),
            expanded,
        }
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
/// Where the algorithm does not apply to the puzzle.
pub fn solve(puzzle: &Puzzle, algorithm: Option<Algorithm>) -> Result<Solution, Error> {
    let for_pick = |pick| match algorithm {
        Some(algorithm) => solve_with(puzzle, algorithm, pick),
        None => Ok(best_for(puzzle, pick)),
    };
    match puzzle {
        Puzzle::WallMaze(_) => for_pick(Penguin::Gurin),
        Puzzle::BinaryLand(_) => {
            let [gurin, malon] = PENGUINS.map(for_pick);
            let (gurin, malon) = (gurin?, malon?);
            let expanded = gurin.expanded + malon.expanded;
            Ok(Solution { expanded, ..if malon.cost < gurin.cost { malon } else { gurin } })
        }
    }
}

/// One search, for one pick.
///
/// # Errors
/// Where the algorithm does not apply to the puzzle.
pub fn solve_with(puzzle: &Puzzle, algorithm: Algorithm, pick: Penguin) -> Result<Solution, Error> {
    let mut run = puzzle.start_search::<Parents>(algorithm, pick, Tables::default())?;
    run.advance(u32::MAX);
    let pick = matches!(puzzle, Puzzle::BinaryLand(_)).then_some(pick);
    Ok(Solution::new(run.progress().route(), pick, run.progress().expanded))
}

/// A best route for one pick.
pub fn best_for(puzzle: &Puzzle, pick: Penguin) -> Solution {
    match puzzle {
        Puzzle::WallMaze(maze) => {
            let (route, expanded) = shortest_route(maze);
            Solution::new(route, None, expanded)
        }
        Puzzle::BinaryLand(_) => {
            solve_with(puzzle, Algorithm::AStar, pick).unwrap_or_else(|_| Solution::new(None, None, 0))
        }
    }
}

/// The best cost alone, by the fastest means.
pub fn best_cost(puzzle: &Puzzle) -> Option<u32> {
    match puzzle {
        Puzzle::BinaryLand(land) => least_seconds(land),
        Puzzle::WallMaze(maze) => shortest_route(maze).0.map(|route| route.cost),
    }
}

/// The line that the judge expects.
///
/// # Errors
/// Where the algorithm does not apply to the puzzle.
pub fn judge_answer(puzzle: &Puzzle, algorithm: Option<Algorithm>) -> Result<String, Error> {
    let answer = match (puzzle, algorithm) {
        (Puzzle::BinaryLand(_), None) => best_cost(puzzle).map(|seconds| seconds.to_string()),
        (Puzzle::BinaryLand(_), _) => solve(puzzle, algorithm)?.cost.map(|seconds| seconds.to_string()),
        (Puzzle::WallMaze(_), _) => solve(puzzle, algorithm)?.moves,
    };
    Ok(answer.unwrap_or_else(|| "-1".into()))
}
