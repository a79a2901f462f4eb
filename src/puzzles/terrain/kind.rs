//! Terrain as the rest of the crate sees it.

use super::{BLOCK, DIAGONAL_INFO, FLOOR, INFO, Terrain, checked_size, edit, generate::hills};
use crate::{
    error::Error,
    grid::{Cells, Route, Size},
    memory::AllocResult,
    puzzles::{Answers, Edit, Info, Puzzle, PuzzleKind, cost_fault},
    random::Random,
    search::{Algorithm, Cost, RealNode},
};

impl PuzzleKind for Terrain {
    type Space = Cells;

    type Node = RealNode;

    fn infos() -> &'static [&'static Info] {
        const { &[&INFO, &DIAGONAL_INFO] }
    }

    fn info(&self) -> &'static Info {
        if self.has_diagonals { &DIAGONAL_INFO } else { &INFO }
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> &[u8] {
        &self.costs
    }

    fn pieces(&self) -> Vec<u32> {
        [&[self.start], &self.goals[..]].concat()
    }

    fn from_parts(size: Size, cells: Vec<u8>, pieces: &[u32]) -> Result<Self, Error> {
        Self::new(size, cells, pieces)
    }

    fn is_open(&self, cell: u32) -> bool {
        self.costs.get(cell as usize).is_some_and(|&cost| cost != BLOCK)
    }

    fn state_count(&self) -> usize {
        self.size.count()
    }

    fn why_no_diagonals(&self) -> Option<&'static str> {
        None
    }

    fn is_level(&self) -> bool {
        self.has_diagonals && self.costs.iter().fold(0, |bits, cost| bits | cost) == FLOOR
    }

    fn space(&self, _: usize) -> AllocResult<Cells> {
        let dearest = self.costs.iter().fold(FLOOR, |dearest, &cost| cost.max(dearest));
        Cells::with_costs(
            self.size,
            self.costs.clone(),
            [1.0, dearest.into()],
            (self.start, &self.goals),
            self.has_diagonals,
        )
    }

    fn best_route_from(&self, cells: &[u32], _: usize) -> Result<(Option<Route>, u32), Error> {
        let fastest = if self.is_level() { Algorithm::Jps } else { Algorithm::AStar };
        Puzzle::from(Self { start: cells[0], ..self.clone() }).route_by(fastest.into(), 0)
    }

    fn generate(_: &str, size: Size, _: usize, random: &mut Random) -> Result<Self, Error> {
        Ok(hills(checked_size(size)?, random))
    }

    fn edited(&self, edit: &Edit) -> Result<Self, Error> {
        edit::edited(self, edit)
    }
}

impl Answers for Terrain {
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String> {
        cost_fault(best, answer, "", "cheaper")
    }
}
