//! The search as an iterator, in cells.

use super::solution::{Move, Penguin, Position, Solution};
use crate::{
    error::Error,
    grid::Size,
    puzzles::{
        Info, Puzzle, Steps,
        solve::{Answer, pick_of},
    },
    search::{Algorithm, Edge, State, Strategy},
};

/// One expansion. See [`search`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Counts from 0.
    pub index: u32,
    /// The state that left the frontier.
    pub state: Position,
    /// The cost of reaching it.
    pub cost: u64,
    /// The states that this step found or made cheaper, and for DFS and iterative deepening those that it pushed again.
    pub reached: Vec<Reached>,
    /// How many states wait after this step.
    pub frontier: u32,
    /// Whether the search is cut short after this step, at its limit. It then has no answer, and not "no route".
    pub is_cut_short: bool,
}

/// A state that a [`Step`] put on the frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reached {
    /// The state.
    pub state: Position,
    /// The cost of reaching it this way.
    pub cost: u64,
    /// The move that leads to it. A jump repeats it.
    pub action: Move,
}

/// A lazy search: each item is one step's work. See [`search`].
pub struct Search {
    pub(crate) steps: Box<dyn Steps>,
    pub(crate) size: Size,
    pub(crate) info: &'static Info,
    pick: usize,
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
/// Where the algorithm does not apply to the puzzle, or the search is too big for the memory.
pub fn search(puzzle: &Puzzle, algorithm: Algorithm, controlled: Option<Penguin>) -> Result<Search, Error> {
    search_by(puzzle, Strategy { pick: controlled.map(|penguin| penguin as usize), ..algorithm.into() })
}

/// Starts a search by a [`Strategy`], as [`search`] starts one by an algorithm.
///
/// ```
/// let file = mazescope::parse(".H.\n1 1\n1 3")?;
/// assert_eq!(mazescope::search_by(&file.puzzles[0], mazescope::Algorithm::AStar.into())?.count(), 2);
/// # Ok::<(), mazescope::Error>(())
/// ```
///
/// # Errors
/// Where the algorithm does not apply to the puzzle, or the search is too big for the memory.
pub fn search_by(puzzle: &Puzzle, strategy: Strategy) -> Result<Search, Error> {
    let pick = pick_of(puzzle, strategy)?;
    Ok(Search { steps: puzzle.start_steps(strategy, pick)?, info: puzzle.info(), size: puzzle.size(), pick })
}

impl Search {
    /// Does up to `steps` steps without building them, and returns how many it did.
    pub fn advance(&mut self, steps: u32) -> u32 {
        let before = self.steps.expanded();
        self.steps.advance(steps, None);
        self.steps.expanded() - before
    }

    /// Does the steps that are left, and gives what the search found. `expanded` counts this run's steps alone.
    ///
    /// ```
    /// let file = mazescope::parse("terrain\nS#G")?;
    /// assert_eq!(mazescope::search(&file.puzzles[0], mazescope::Algorithm::Dfs, None)?.finish()?.cost, None);
    /// # Ok::<(), mazescope::Error>(())
    /// ```
    ///
    /// # Errors
    /// Where the search reaches its limit of steps, or runs out of memory.
    pub fn finish(&mut self) -> Result<Solution, Error> {
        Ok(Solution::new(self.info, Answer::new(self.info, self.steps.finish()?), self.pick))
    }

    /// What the search found, once it has ended with an answer.
    pub fn solution(&self) -> Option<Solution> {
        let route = self.steps.has_ended().then(|| self.steps.route().ok())??;
        Some(Solution::new(self.info, Answer::new(self.info, (route, self.steps.expanded())), self.pick))
    }

    /// Why the search ended with no answer, where it ran out of memory or reached the limit of steps.
    pub fn error(&self) -> Option<Error> {
        self.steps.error()
    }

    fn place(&self, state: State) -> Position {
        let cell = |index| self.size.cell(index);
        match *self.steps.cells(state) {
            [gurin, malon] => Position::Penguins { gurin: cell(gurin), malon: cell(malon) },
            ref cells => Position::Marker(cell(cells[0])),
        }
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let mut pushes = Vec::new();
        let step = self.steps.step(&mut pushes)?;
        let reach = |edge: Edge| Reached {
            state: self.place(edge.to),
            cost: (step.cost + edge.cost).round() as u64,
            action: Move::of(self.info, edge.action),
        };
        Some(Step {
            index: step.index,
            state: self.place(step.state),
            cost: step.cost.round() as u64,
            reached: pushes.into_iter().map(reach).collect(),
            frontier: step.waiting,
            is_cut_short: self.error().is_some(),
        })
    }
}

impl std::iter::FusedIterator for Search {}
