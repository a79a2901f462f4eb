//! What a puzzle is. Everything outside the puzzles' own folders is written against this.

use super::{Codes, Edit, Info};
use crate::{
    error::Error,
    grid::{Route, Size, StateSpace},
    memory::AllocResult,
    random::Random,
    search::{Cost, Node},
};

/// One valid case of a puzzle. Cells are indices in reading order, and a pick is an index into `Info::picks`,
/// which a puzzle without picks ignores.
pub trait PuzzleKind {
    type Space: StateSpace + 'static
    where
        Self: Sized;

    /// The kind of cost that its searches keep.
    type Node: Node
    where
        Self: Sized;

    fn info(&self) -> &'static Info;

    fn size(&self) -> Size;

    fn cells(&self) -> Codes<'_>;

    /// Each walker's start, then the goals.
    fn pieces(&self) -> Vec<u32>;

    /// The inverse of `size`, `cells` and `pieces`, for data that may be anything.
    fn from_parts(size: Size, cells: Codes<'_>, pieces: &[u32]) -> Result<Self, Error>
    where
        Self: Sized;

    /// Whether a walker may stand there.
    fn is_open(&self, cell: u32) -> bool;

    fn state_count(&self) -> usize {
        self.size().count()
    }

    /// Whether a wall stands between two open cells.
    fn has_thin_walls(&self) -> bool {
        false
    }

    /// Why its grid cannot be walked with diagonals, as part of a sentence.
    fn why_no_diagonals(&self) -> Option<&'static str> {
        Some("its rules have only four directions")
    }

    /// Whether it has diagonals, and its open cells all cost the same.
    fn is_level(&self) -> bool {
        false
    }

    fn space(&self, pick: usize) -> AllocResult<Self::Space>
    where
        Self: Sized;

    /// A best route for one pick from the walkers' `cells`, and how many states were expanded to find it.
    fn best_route_from(&self, cells: &[u32], pick: usize) -> Result<(Option<Route>, u32), Error>;

    /// The same from the start.
    fn best_route(&self, pick: usize) -> Result<(Option<Route>, u32), Error> {
        self.best_route_from(&self.pieces()[..self.info().walkers.len()], pick)
    }

    /// The same over all picks, with the first pick that has such a route. A puzzle with picks overrides it.
    fn best_route_and_pick(&self) -> Result<(Option<(Route, usize)>, u32), Error> {
        let (route, expanded) = self.best_route(0)?;
        Ok((route.map(|route| (route, 0)), expanded))
    }

    /// The least cost over all picks, by the fastest means.
    fn best_cost(&self) -> Result<Option<Cost>, Error> {
        Ok(self.best_route_and_pick()?.0.map(|(route, _)| route.cost))
    }

    /// Case `index` of a file in one of `Info::styles`, at a size within the limit.
    fn generate(style: &str, size: Size, index: usize, random: &mut Random) -> Result<Self, Error>
    where
        Self: Sized;

    fn edited(&self, edit: &Edit) -> Result<Self, Error>
    where
        Self: Sized;
}
