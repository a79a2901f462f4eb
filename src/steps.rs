//! The search as an iterator, in cells.

use crate::{
    error::Error,
    grid::{Cell, Move, Size},
    puzzles::{Kind, Puzzle, Run, binary_land::Penguin},
    search::{Algorithm, Parents, State, Tables},
    solve::{Solution, solve},
};

/// A state of either puzzle. See [`search`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Position {
    /// Where the Wall Maze's marker is.
    Marker(Cell),
    /// Where Binary Land's penguins are.
    Penguins {
        /// Gurin's cell.
        gurin: Cell,
        /// Malon's cell.
        malon: Cell,
    },
}

/// One expansion. See [`search`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Counts from 0.
    pub index: u32,
    /// The state that left the frontier.
    pub state: Position,
    /// The cost of reaching it.
    pub cost: u32,
    /// The states that this step found or made cheaper, and for DFS those that it pushed again.
    pub reached: Vec<Reached>,
    /// How many states wait after this step.
    pub frontier: u32,
}

/// A state that a [`Step`] put on the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reached {
    /// The state.
    pub state: Position,
    /// The cost of reaching it this way.
    pub cost: u32,
    /// The move that leads to it.
    pub action: Move,
}

/// A lazy search: each item is one step's work. See [`search`].
pub struct Search {
    run: Box<dyn Run<Parents>>,
    size: Size,
    pick: Option<Penguin>,
    latest: State,
}

/// Starts a search. Without `controlled`, Binary Land follows the better pick, Gurin on a tie, which costs
/// one solve up front.
///
/// ```
/// use mazescope::{Algorithm, Penguin};
///
/// let file = mazescope::parse(".H.\n1 1\n1 3")?;
/// let mut run = mazescope::search(&file.puzzles[0], Algorithm::Dijkstra, Some(Penguin::Gurin))?;
/// let first = run.next().unwrap();
/// assert_eq!((first.cost, first.reached[0].cost, first.frontier), (0, 5, 1));
/// assert_eq!(run.solution(), None);
/// assert_eq!(run.advance(100), 1);
/// assert_eq!(run.solution().unwrap().moves.as_deref(), Some("E"));
/// # Ok::<(), mazescope::Error>(())
/// ```
///
/// # Errors
/// Where the algorithm does not apply to the puzzle.
pub fn search(puzzle: &Puzzle, algorithm: Algorithm, controlled: Option<Penguin>) -> Result<Search, Error> {
    let pick = match puzzle.kind() {
        Kind::WallMaze => None,
        Kind::BinaryLand if controlled.is_some() => controlled,
        Kind::BinaryLand => Some(solve(puzzle, None)?.controlled.unwrap_or_default()),
    };
    let run = puzzle.start_search(algorithm, pick.unwrap_or_default(), Tables::default())?;
    Ok(Search { run, size: puzzle.size(), pick, latest: 0 })
}

impl Search {
    /// Does up to `steps` steps without building them, and returns how many it did.
    pub fn advance(&mut self, steps: u32) -> u32 {
        let before = self.run.progress().expanded;
        self.run.advance(steps);
        self.run.progress().expanded - before
    }

    /// What the search found, once it has ended. `expanded` counts this run's steps alone.
    pub fn solution(&self) -> Option<Solution> {
        let progress = self.run.progress();
        progress.ending.map(|_| Solution::new(progress.route(), self.pick, progress.expanded))
    }

    /// How the state of the latest item was reached.
    #[doc(hidden)]
    pub fn latest_parent(&self) -> Option<(Position, Move)> {
        self.run.progress().parent(self.latest).map(|(state, action)| (self.cells_of(state), action))
    }

    fn cells_of(&self, state: State) -> Position {
        let [gurin, malon] = self.run.rules().spot(state).map(|cell| self.size.cell(cell));
        if self.pick.is_some() { Position::Penguins { gurin, malon } } else { Position::Marker(gurin) }
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = self.run.advance(1)?;
        self.latest = step.state;
        let reached = step.pushes(self.run.rules()).map(|edge| Reached {
            state: self.cells_of(edge.to),
            cost: step.cost + edge.cost,
            action: edge.action,
        });
        Some(Step {
            index: step.index,
            state: self.cells_of(step.state),
            cost: step.cost,
            reached: reached.collect(),
            frontier: step.waiting,
        })
    }
}

impl std::iter::FusedIterator for Search {}
