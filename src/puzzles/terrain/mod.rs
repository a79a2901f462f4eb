//! Terrain: one walker, and cells that cost 1 to 9,999 to enter.

pub mod generate;
mod info;

pub use info::{DIAGONAL_INFO, INFO};

use super::{
    Answers, Codes, Edit, Info, Puzzle, PuzzleKind, cost_fault,
    edit::{checked_ends, edit_ends, resized_ends},
};
use crate::{
    error::{Error, excerpt},
    grid::{Cells, Route, STRAIGHT_PRICE, Size},
    js::decimal,
    memory::AllocResult,
    random::Random,
    search::{Algorithm, Cost, RealNode},
};

pub const BLOCK: u16 = 0;
pub const FLOOR: u16 = 1;
pub const DEAREST: u16 = 9999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub(crate) size: Size,
    /// Per cell, what entering it costs, or `BLOCK`.  No end is a block.
    pub(crate) costs: Vec<u16>,
    pub(crate) start: u32,
    /// Ascending, and at least one.
    pub(crate) goals: Vec<u32>,
    pub(crate) has_diagonals: bool,
}

impl Terrain {
    /// For data from outside the crate. `costs` has an entry for each cell.
    pub fn new(size: Size, costs: Vec<u16>, pieces: &[u32]) -> Result<Self, Error> {
        let (start, goals) = checked_ends(size, pieces)?;
        let terrain = Self { size, costs, start, goals, has_diagonals: false };
        if terrain.cost_range()[1] > DEAREST {
            Err("a cell costs 1 to 9,999, or is 0 for a block".into())
        } else if pieces.iter().any(|&end| terrain.cost(end) == BLOCK) {
            Err("the start and the goals must be no blocks".into())
        } else {
            Ok(terrain)
        }
    }

    /// The grid and the pieces of a puzzle that has no reason against diagonals.
    pub fn with_diagonals(puzzle: &dyn PuzzleKind) -> Result<Self, Error> {
        let size = puzzle.size();
        let costs = if puzzle.info().kind == INFO.kind {
            puzzle.cells().words()
        } else {
            size.cells().map(|cell| if puzzle.is_open(cell) { FLOOR } else { BLOCK }).collect()
        };
        Ok(Self { has_diagonals: true, ..Self::new(size, costs, &puzzle.pieces())? })
    }

    pub fn is_end(&self, cell: u32) -> bool {
        cell == self.start || self.is_goal(cell)
    }

    pub fn cost(&self, cell: u32) -> u16 {
        self.costs[cell as usize]
    }

    /// The least and the most that an open cell costs.
    fn cost_range(&self) -> [u16; 2] {
        // Less one, a block is the largest number, so it is never the least.
        let (mut least, mut most) = (u16::MAX, FLOOR);
        for &cost in &self.costs {
            (least, most) = (least.min(cost.wrapping_sub(1)), most.max(cost));
        }
        [least.wrapping_add(1), most]
    }

    pub fn is_goal(&self, cell: u32) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }
}

impl PuzzleKind for Terrain {
    type Space = Cells;

    type Node = RealNode;

    fn info(&self) -> &'static Info {
        if self.has_diagonals { &DIAGONAL_INFO } else { &INFO }
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> Codes<'_> {
        Codes::Words(self.costs[..].into())
    }

    fn pieces(&self) -> Vec<u32> {
        [&[self.start], &self.goals[..]].concat()
    }

    fn from_parts(size: Size, cells: Codes<'_>, pieces: &[u32]) -> Result<Self, Error> {
        Self::new(size, cells.words(), pieces)
    }

    fn is_open(&self, cell: u32) -> bool {
        self.costs.get(cell as usize).is_some_and(|&cost| cost != BLOCK)
    }

    fn why_no_diagonals(&self) -> Option<&'static str> {
        None
    }

    fn is_level(&self) -> bool {
        self.has_diagonals && matches!(self.cost_range(), [cheapest, dearest] if cheapest == dearest)
    }

    fn space(&self, _: usize) -> AllocResult<Cells> {
        let cost_range = self.cost_range().map(Cost::from);
        Cells::with_costs(self.size, self.costs.clone(), cost_range, &self.pieces(), self.has_diagonals)
    }

    fn best_route_from(&self, cells: &[u32], _: usize) -> Result<(Option<Route>, u32), Error> {
        let fastest = if self.is_level() { Algorithm::Jps } else { Algorithm::AStar };
        Puzzle::from(Self { start: cells[0], ..self.clone() }).route_by(fastest.into(), 0)
    }

    fn generate(_: &str, size: Size, _: usize, random: &mut Random) -> Result<Self, Error> {
        Ok(generate::hills(size, random))
    }

    /// Brushes skip the start and the goals.
    fn edited(&self, edit: &Edit) -> Result<Self, Error> {
        let mut terrain = self.clone();
        let is_bare = |cell: u32| (cell as usize) < self.costs.len() && !self.is_end(cell);
        match *edit {
            Edit::Resize { rows, columns } => {
                terrain = resized(self, INFO.checked_size(Size { rows, columns })?);
            }
            Edit::Paint { ref cells, ref ground } => {
                let Some(cost) = INFO.ground_code(ground) else { return Ok(terrain) };
                for &cell in cells.iter().filter(|&&cell| is_bare(cell)) {
                    terrain.costs[cell as usize] = cost.into();
                }
            }
            Edit::Diagonals(has_diagonals) => terrain.has_diagonals = has_diagonals,
            Edit::Clear {} => terrain.costs.fill(FLOOR),
            _ => edit_ends(&mut terrain.start, &mut terrain.goals, edit, &|cell| self.is_open(cell)),
        }
        Ok(terrain)
    }
}

/// Keeps the top left corner.
fn resized(old: &Terrain, size: Size) -> Terrain {
    let cost = |cell| old.size.index(size.cell(cell)).map_or(FLOOR, |kept| old.cost(kept));
    let (start, goals) = resized_ends(old.size, size, old.start, &old.goals);
    let mut terrain = Terrain { size, costs: size.cells().map(cost).collect(), start, goals, ..*old };
    for end in terrain.pieces() {
        terrain.costs[end as usize] = terrain.cost(end).max(FLOOR);
    }
    terrain
}

impl Answers for Terrain {
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String> {
        // With diagonals a tenth of the cost, which on level ground is the length, is an answer too.
        let tenth = best.filter(|_| self.has_diagonals).map(|cost| cost / STRAIGHT_PRICE);
        match tenth.zip(decimal(answer)) {
            Some((tenth, given)) if (given - tenth).abs() < 0.005_000_1 => None,
            Some((tenth, _)) if answer.contains('.') => {
                let hundredths = (tenth * 100.0).round() as u64;
                let (whole, fraction) = (hundredths / 100, hundredths % 100);
                let given = excerpt(answer);
                Some(format!("got {given}, but a tenth of the best cost is {whole}.{fraction:02}"))
            }
            _ => cost_fault(best, answer, "", "cheaper"),
        }
    }
}
