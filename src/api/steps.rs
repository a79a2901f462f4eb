//! The search as an iterator, in cells.

use super::solution::{Move, Penguin, Position, Solution};
use crate::{
    error::Error,
    grid::Size,
    puzzles::{
        Flood, Info, Puzzle, Run,
        solve::{Answer, pick_of},
    },
    search::{Algorithm, Edge, Parents, State, Strategy, Tables},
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
    pub cost: u32,
    /// The states that this step found or made cheaper, and for DFS and iterative deepening those that it pushed again.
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
    /// The move that leads to it. A jump repeats it.
    pub action: Move,
}

/// A lazy search: each item is one step's work. See [`search`].
pub struct Search {
    engine: Engine,
    size: Size,
    info: &'static Info,
    pick: usize,
}

enum Engine {
    Loop(Box<dyn Run<Parents>>),
    Flood(Flood),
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
    search_by(puzzle, steered(algorithm.into(), controlled))
}

pub fn steered(strategy: Strategy, controlled: Option<Penguin>) -> Strategy {
    controlled.map_or(strategy, |penguin| strategy.controlling(penguin))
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
    let engine = match puzzle.start_flood(strategy)? {
        Some(flood) => Engine::Flood(flood),
        None => Engine::Loop(puzzle.start_search(strategy, pick, Tables::default())?),
    };
    Ok(Search { engine, info: puzzle.info(), size: puzzle.size(), pick })
}

impl Search {
    /// Does up to `steps` steps without building them, and returns how many it did.
    pub fn advance(&mut self, steps: u32) -> u32 {
        let before = self.expanded();
        match &mut self.engine {
            Engine::Loop(run) => _ = run.advance(steps),
            Engine::Flood(flood) => flood.skip(steps),
        }
        self.expanded() - before
    }

    /// What the search found, once it has ended. `expanded` counts this run's steps alone.
    pub fn solution(&self) -> Option<Solution> {
        if self.error().is_some() {
            return None;
        }
        let route = match &self.engine {
            Engine::Loop(run) => run.progress().ending.map(|_| run.route()),
            Engine::Flood(flood) => flood.has_ended().then(|| flood.route()),
        }?;
        Some(Solution::new(self.info, Answer::new(self.info, route, self.expanded()), self.pick))
    }

    /// Why the search ended with no solution, where it ran out of memory or reached the limit of steps.
    pub fn error(&self) -> Option<Error> {
        match &self.engine {
            Engine::Loop(run) => run.progress().was_not_cut_short().err(),
            Engine::Flood(flood) => flood.had_memory().err().map(Error::from),
        }
    }

    #[cfg(all(target_arch = "wasm32", not(only_page)))]
    pub(crate) fn step_words(&mut self, steps: u32) -> Vec<u32> {
        match &mut self.engine {
            Engine::Loop(run) => run.step_words(steps, self.size),
            Engine::Flood(flood) => crate::api::step_words::flood_words(flood, steps),
        }
    }

    fn expanded(&self) -> u32 {
        match &self.engine {
            Engine::Loop(run) => run.progress().expanded,
            Engine::Flood(flood) => flood.expanded,
        }
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let (index, size, info) = (self.expanded(), self.size, self.info);
        let position =
            |cells: &[u32]| Position::of(size.cell(cells[0]), cells.get(1).map(|&cell| size.cell(cell)));
        let reach = |state, before: u32, edge: Edge| Reached {
            state,
            cost: before + edge.cost,
            action: Move::of(info, edge.action),
        };
        match &mut self.engine {
            Engine::Loop(run) => {
                let step = run.advance(1)?;
                run.progress().had_memory().ok()?;
                let place = |state: State| position(&run.space().cells(state));
                let reached =
                    step.pushes(run.space()).map(|edge| reach(place(edge.to), step.cost, edge)).collect();
                Some(Step {
                    index: step.index,
                    state: place(step.state),
                    cost: step.cost,
                    reached,
                    frontier: step.waiting,
                })
            }
            Engine::Flood(flood) => {
                let mut taken = None;
                flood.advance(1, |step| {
                    let reached =
                        step.pushes().map(|edge| reach(position(&[edge.to]), step.cost, edge)).collect();
                    let state = position(&[step.cell]);
                    taken = Some(Step { index, state, cost: step.cost, reached, frontier: step.waiting });
                });
                taken
            }
        }
    }
}

impl std::iter::FusedIterator for Search {}
