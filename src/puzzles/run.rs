//! A search of either puzzle, behind one interface.

use super::{
    Puzzle,
    binary_land::{Pairs, Penguin},
    wall_maze::Walker,
};
use crate::{
    error::Error,
    search::{Algorithm, Expansion, Problem, Progress, Recorder, Search, State, Tables},
};

/// A state as cells: Gurin's and Malon's, or the Wall Maze's marker twice. State numbers shift with every
/// edit, so only this leaves the core.
pub type Spot = [u32; 2];

pub trait Rules: Problem {
    fn spot(&self, state: State) -> Spot;

    /// `None` where a cell is a wall or off the grid.
    fn state_at(&self, spot: Spot) -> Option<State>;
}

pub trait Run<R>: Send {
    fn rules(&self) -> &dyn Rules;
    fn progress(&self) -> &Progress<R>;
    /// Does up to `steps` steps, and returns the last of them.
    fn advance(&mut self, steps: u32) -> Option<Expansion>;
    fn into_tables(self: Box<Self>) -> Tables;
}

impl<P: Rules + Send, R: Recorder + Send> Run<R> for Search<P, R> {
    fn rules(&self) -> &dyn Rules {
        &self.problem
    }

    fn progress(&self) -> &Progress<R> {
        &self.progress
    }

    fn advance(&mut self, steps: u32) -> Option<Expansion> {
        Search::advance(self, steps)
    }

    fn into_tables(self: Box<Self>) -> Tables {
        self.progress.into_tables()
    }
}

impl Puzzle {
    /// Whether `algorithm` always finds this puzzle's best route.
    ///
    /// # Errors
    /// Where it does not apply to this puzzle at all.
    #[doc(hidden)]
    pub fn is_solved_best_by(&self, algorithm: Algorithm) -> Result<bool, Error> {
        match (self, algorithm) {
            (Self::BinaryLand(_), Algorithm::Bidirectional) => {
                Err("bidirectional is for Wall Mazes only: Binary Land's moves cannot be walked back"
                    .to_string()
                    .into())
            }
            (_, Algorithm::Dijkstra | Algorithm::AStar)
            | (Self::WallMaze(_), Algorithm::Bfs | Algorithm::Bidirectional) => Ok(true),
            _ => Ok(false),
        }
    }

    /// `pick` means nothing to a Wall Maze.
    #[doc(hidden)]
    pub fn start_search<R: Recorder + Send + 'static>(
        &self,
        algorithm: Algorithm,
        pick: Penguin,
        tables: Tables,
    ) -> Result<Box<dyn Run<R>>, Error> {
        self.is_solved_best_by(algorithm)?;
        let (frontier, guided) = (algorithm.into(), algorithm.uses_estimate());
        Ok(match self {
            Self::BinaryLand(land) => Box::new(Search::new(Pairs::new(land, pick, guided), frontier, tables)),
            Self::WallMaze(maze) => Box::new(Search::new(Walker::new(maze, guided), frontier, tables)),
        })
    }

    /// The rules alone, for replaying moves.
    #[doc(hidden)]
    pub fn rules(&self, pick: Penguin) -> Box<dyn Rules> {
        match self {
            Self::BinaryLand(land) => Box::new(Pairs::new(land, pick, false)),
            Self::WallMaze(maze) => Box::new(Walker::new(maze, false)),
        }
    }
}
