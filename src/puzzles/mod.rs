//! The puzzles' rules, edits and generators. This file lists them, and is the only dispatch between them.

mod answers;
pub mod binary_land;
mod codes;
mod edit;

mod info;
mod rules;
mod run;
pub mod slip;
pub mod solve;
pub mod terrain;
pub mod wall_maze;

pub use answers::{Answers, cost_fault};
pub use codes::Codes;
pub use edit::Edit;
pub use info::{Ground, Info, Style, Walker};
pub use rules::PuzzleKind;
pub use run::{Run, Steps};

use crate::{
    error::{Error, no_such},
    grid::{Route, Size, StateSpace, jumps::Jumps},
    memory::AllocResult,
    search::{Distances, Order, Parents, RealNode, Recorder, Strategy},
};
use strum::{Display, EnumString, VariantArray};
use wall_maze::Flood;

/// One case of any puzzle, as [`parse`](crate::parse) reads it or [`generate`](crate::generate) makes
/// it. It is always valid. It displays as a file that reads back to the same puzzle.
///
/// ```
/// let puzzle = &mazescope::parse("h . o\n1, 2\n1, 3")?.puzzles[0];
/// assert_eq!(puzzle.kind(), mazescope::Kind::BinaryLand);
/// assert_eq!(puzzle.to_string(), "1\nH.O\n1 2\n1 3\n");
/// # Ok::<(), mazescope::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
#[non_exhaustive]
pub enum Puzzle {
    #[doc(hidden)]
    BinaryLand(binary_land::BinaryLand),
    #[doc(hidden)]
    WallMaze(wall_maze::WallMaze),
    #[doc(hidden)]
    Terrain(terrain::Terrain),
}

/// Which puzzle. It displays as `binary-land`, `wall-maze` or `terrain`.
///
/// ```
/// assert_eq!("wall-maze".parse(), Ok(mazescope::Kind::WallMaze));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(target_arch = "wasm32", serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case", parse_err_ty = Error, parse_err_fn = no_kind)]
#[non_exhaustive]
pub enum Kind {
    /// ZOJ 3478: two mirrored penguins.
    BinaryLand,
    /// POJ 2935: thin walls between cells.
    WallMaze,
    /// One walker, and cells that each have a cost.
    Terrain,
}

/// Gives `$body` with `$case` bound to the puzzle's own type.
macro_rules! with_case {
    ($puzzle:expr, $case:ident => $body:expr) => {
        match $puzzle {
            Puzzle::BinaryLand($case) => $body,
            Puzzle::WallMaze($case) => $body,
            Puzzle::Terrain($case) => $body,
        }
    };
}
pub(crate) use with_case;

/// Gives `$body` with `$type` naming the kind's own type.
macro_rules! with_type {
    ($kind:expr, $type:ident => $body:expr) => {
        match $kind {
            Kind::BinaryLand => {
                type $type = $crate::puzzles::binary_land::BinaryLand;
                $body
            }
            Kind::WallMaze => {
                type $type = $crate::puzzles::wall_maze::WallMaze;
                $body
            }
            Kind::Terrain => {
                type $type = $crate::puzzles::terrain::Terrain;
                $body
            }
        }
    };
}
pub(crate) use with_type;

fn no_kind(name: &str) -> Error {
    no_such("puzzle", name, Kind::ALL)
}

impl Kind {
    #[doc(hidden)]
    pub const ALL: &[Self] = Self::VARIANTS;

    #[doc(hidden)]
    pub fn info(self) -> &'static Info {
        self.infos()[0]
    }

    /// Its facts, and then those of its cases with diagonals, where it has such.
    #[doc(hidden)]
    pub fn infos(self) -> &'static [&'static Info] {
        match self {
            Self::BinaryLand => const { &[&binary_land::INFO] },
            Self::WallMaze => const { &[&wall_maze::INFO] },
            Self::Terrain => const { &[&terrain::INFO, &terrain::DIAGONAL_INFO] },
        }
    }

    /// For data that may be anything.
    #[doc(hidden)]
    pub fn build(self, size: Size, cells: Codes<'_>, pieces: &[u32]) -> Result<Puzzle, Error> {
        if self.info().checked_size(size)?.count() != cells.count() {
            return Err(format!("{} rows of {} need {} cells", size.rows, size.columns, size.count()).into());
        }
        with_type!(self, Case => Case::from_parts(size, cells, pieces).map(Puzzle::from))
    }
}

impl Puzzle {
    /// Which puzzle this is.
    pub fn kind(&self) -> Kind {
        self.info().kind
    }

    /// The same grid, start and goals with eight moves. A straight move then costs 10 times the cell that it
    /// enters, and a diagonal one 10√2 times. No move cuts the corner of a block.
    ///
    /// ```
    /// let maze = mazescope::parse("S..#\n...#\n#..G")?.puzzles[0].with_diagonals()?;
    /// let solution = mazescope::solve(&maze, Some(mazescope::Algorithm::Jps))?;
    /// assert_eq!((solution.cost, solution.moves.as_deref()), (Some(38), Some("SE SE E")));
    /// # Ok::<(), mazescope::Error>(())
    /// ```
    ///
    /// # Errors
    /// Where the puzzle has thin walls or two walkers.
    pub fn with_diagonals(&self) -> Result<Self, Error> {
        match self.rules().why_no_diagonals() {
            Some(cause) => Err(Error::usage(format!("this maze cannot have diagonals: {cause}"))),
            None => Ok(terrain::Terrain::with_diagonals(self.rules())?.into()),
        }
    }
}

#[doc(hidden)]
impl Puzzle {
    /// As `with_diagonals` where they are wanted, but without copying a map that can take them as it is.
    pub fn with_moves(self, has_diagonals: bool) -> Result<Self, Error> {
        match self {
            Self::Terrain(terrain) => Ok(terrain::Terrain { has_diagonals, ..terrain }.into()),
            _ if has_diagonals => self.with_diagonals(),
            _ => Ok(self),
        }
    }

    pub fn rules(&self) -> &dyn PuzzleKind {
        with_case!(self, case => case)
    }

    pub(crate) fn answers(&self) -> &dyn Answers {
        with_case!(self, case => case)
    }

    pub fn info(&self) -> &'static Info {
        self.rules().info()
    }

    pub fn size(&self) -> Size {
        self.rules().size()
    }

    pub fn state_count(&self) -> usize {
        self.rules().state_count()
    }

    pub fn edited(&self, edit: &Edit) -> Result<Self, Error> {
        if matches!(edit, Edit::Diagonals(true)) {
            return self.with_diagonals();
        }
        with_case!(self, case => case.edited(edit).map(Self::from))
    }

    /// Its states, with the default heuristic.
    pub fn space(&self, pick: usize) -> AllocResult<Box<dyn StateSpace>> {
        Ok(with_case!(self, case => Box::new(case.space(pick)?)))
    }

    /// With the heuristic of a checked strategy.
    pub fn space_for(&self, strategy: Strategy, pick: usize) -> AllocResult<Box<dyn StateSpace>> {
        let mut space = self.space(pick)?;
        guide(&mut *space, strategy, None).map(|()| space)
    }

    /// As `Info::checked_strategy`, and it also refuses what does not apply to this very case.
    pub fn checked_strategy(&self, strategy: Strategy) -> Result<Strategy, Error> {
        let strategy = self.info().checked_strategy(strategy)?;
        if strategy.algorithm.info().jumps && !self.rules().is_level() {
            let cause = "needs open cells that all cost the same, and this maze's do not";
            return Err(Error::usage(format!("{} {cause}", strategy.algorithm)));
        }
        Ok(strategy)
    }

    /// A search by single moves, which `Run::prepare` then starts. `costs_left` spares it finding the true costs.
    pub fn new_search<R: Recorder>(
        &self,
        strategy: Strategy,
        pick: usize,
        costs_left: Option<Distances>,
    ) -> Result<Box<dyn Run<R>>, Error> {
        fn of<P: PuzzleKind, R: Recorder>(_: &P, space: P::Space, strategy: Strategy) -> Box<dyn Run<R>> {
            run::new::<_, P::Node, R>(space, strategy)
        }
        let strategy = self.checked_strategy(strategy)?;
        with_case!(self, case => {
            let mut space = case.space(pick)?;
            guide(&mut space, strategy, costs_left)?;
            Ok(of(case, space, strategy))
        })
    }

    /// Any search that keeps only parents, started.
    pub fn start_search(
        &self,
        strategy: Strategy,
        pick: usize,
        costs_left: Option<Distances>,
    ) -> Result<Box<dyn Run<Parents>>, Error> {
        let mut run = match self {
            Self::Terrain(terrain) if self.checked_strategy(strategy)?.algorithm.info().jumps => {
                run::new::<_, RealNode, _>(Jumps::new(terrain.space(pick)?), strategy)
            }
            _ => self.new_search(strategy, pick, costs_left)?,
        };
        run.prepare(usize::MAX)?;
        Ok(run)
    }

    /// The route that a search finds, and how many states it expands.
    pub fn route_by(&self, strategy: Strategy, pick: usize) -> Result<(Option<Route>, u32), Error> {
        #[cfg(not(only_page))]
        if let Self::Terrain(terrain) = self
            && terrain.goals.len() == 1
            && self.checked_strategy(Strategy { pick: None, ..strategy })?
                == crate::search::Algorithm::AStar.into()
        {
            return terrain.space(pick)?.fastest_route();
        }
        self.start_steps(strategy, pick)?.finish()
    }

    /// The same steps as `start_search`, by a tuned path where there is one.
    pub fn start_steps(&self, strategy: Strategy, pick: usize) -> Result<Box<dyn Steps>, Error> {
        let algorithm = self.checked_strategy(strategy)?.algorithm.info();
        // Where all moves cost the same, uniform-cost search is breadth-first too.
        let is_breadth_first = matches!(algorithm.order, Order::Queue | Order::Sorted)
            && !algorithm.uses_estimate
            && !algorithm.is_bidirectional;
        Ok(match self {
            Self::WallMaze(maze) if is_breadth_first => Box::new(Flood::new(maze, maze.start)?),
            _ => self.start_search(strategy, pick, None)?,
        })
    }
}

/// Gives a space the strategy's heuristic. Where that needs the true costs and they are not given, it finds them.
fn guide(space: &mut dyn StateSpace, strategy: Strategy, mut costs_left: Option<Distances>) -> AllocResult {
    let Some(estimate) = strategy.estimate else { return Ok(()) };
    if estimate.needs_true_costs() && costs_left.is_none() {
        costs_left = Some(space.costs_to_goals(None)?);
    }
    space.use_estimate(estimate, costs_left)
}
