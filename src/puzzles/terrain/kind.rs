//! Terrain as the rest of the crate sees it.

use super::{BLOCK, DIAGONAL_INFO, INFO, Terrain, edit, generate::hills};
use crate::{
    error::{Error, excerpt},
    grid::{Cells, Route, STRAIGHT_PRICE, Size},
    js::decimal,
    memory::AllocResult,
    puzzles::{Answers, Codes, Edit, Info, Puzzle, PuzzleKind, cost_fault},
    random::Random,
    search::{Algorithm, Cost, RealNode},
};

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
        Codes::Words(&self.costs)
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
        let [cheapest, dearest] = self.cost_range();
        self.has_diagonals && cheapest == dearest
    }

    fn space(&self, _: usize) -> AllocResult<Cells> {
        Cells::with_costs(
            self.size,
            self.costs.clone(),
            self.cost_range().map(Cost::from),
            (self.start, &self.goals),
            self.has_diagonals,
        )
    }

    fn best_route_from(&self, cells: &[u32], _: usize) -> Result<(Option<Route>, u32), Error> {
        let fastest = if self.is_level() { Algorithm::Jps } else { Algorithm::AStar };
        Puzzle::from(Self { start: cells[0], ..self.clone() }).route_by(fastest.into(), 0)
    }

    fn generate(_: &str, size: Size, _: usize, random: &mut Random) -> Result<Self, Error> {
        Ok(hills(size, random))
    }

    fn edited(&self, edit: &Edit) -> Result<Self, Error> {
        edit::edited(self, edit)
    }
}

impl Answers for Terrain {
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String> {
        // With diagonals a tenth of the cost, which on level ground is the length, is an answer too.
        let tenth = best.filter(|_| self.has_diagonals).map(|cost| cost / STRAIGHT_PRICE);
        match tenth.zip(decimal(answer)) {
            Some((tenth, given)) if (given - tenth).abs() < 0.005_000_1 => None,
            Some((tenth, _)) if answer.contains('.') => {
                let hundredths = (tenth * 100.0).round() as u64;
                Some(format!(
                    "got {}, but a tenth of the best cost is {}.{:02}",
                    excerpt(answer),
                    hundredths / 100,
                    hundredths % 100
                ))
            }
            _ => cost_fault(best, answer, "", "cheaper"),
        }
    }
}
