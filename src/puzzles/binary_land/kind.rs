//! Binary Land as the rest of the crate sees it.

use super::{BinaryLand, INFO, Pairs, WALL, edit, fastest, generate, least_seconds, slips::all_mistakes};
use crate::{
    error::Error,
    grid::{Route, Size},
    memory::AllocResult,
    puzzles::{Answers, Codes, Edit, Info, PuzzleKind, cost_fault, slip::Slip},
    random::Random,
    search::{Cost, WholeNode},
};

impl PuzzleKind for BinaryLand {
    type Space = Pairs;

    type Node = WholeNode;

    fn info(&self) -> &'static Info {
        &INFO
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> Codes<'_> {
        Codes::Bytes(&self.cells)
    }

    fn pieces(&self) -> Vec<u32> {
        vec![self.starts[0], self.starts[1], self.heart()]
    }

    fn from_parts(size: Size, cells: Codes<'_>, pieces: &[u32]) -> Result<Self, Error> {
        let &[gurin, malon, heart] = pieces else {
            return Err("the pieces are Gurin, Malon and the heart".into());
        };
        let land = Self::new(size, cells.bytes()?, [gurin, malon])?;
        if land.heart() == heart { Ok(land) } else { Err("the last piece must be the heart's cell".into()) }
    }

    fn is_open(&self, cell: u32) -> bool {
        self.cells.get(cell as usize).is_some_and(|&letter| letter != WALL)
    }

    fn state_count(&self) -> usize {
        self.open_count().pow(2)
    }

    fn space(&self, pick: usize) -> AllocResult<Pairs> {
        Ok(Pairs::new(self, pick))
    }

    fn best_route_from(&self, cells: &[u32], pick: usize) -> Result<(Option<Route>, u32), Error> {
        Ok(fastest::route_for(self, [cells[0], cells[1]], pick)?)
    }

    fn best_route_and_pick(&self) -> Result<(Option<(Route, usize)>, u32), Error> {
        Ok(fastest::route_and_pick(self)?)
    }

    fn best_cost(&self) -> Result<Option<Cost>, Error> {
        Ok(least_seconds(self)?.map(Cost::from))
    }

    fn generate(style: &str, size: Size, index: usize, random: &mut Random) -> Result<Self, Error> {
        generate::in_style(style, size, index, random)
    }

    fn edited(&self, edit: &Edit) -> Result<Self, Error> {
        edit::edited(self, edit)
    }
}

impl Answers for BinaryLand {
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String> {
        cost_fault(best, answer, " s", "faster")
    }

    fn is_judges(&self) -> bool {
        true
    }

    fn mistakes(&self) -> Vec<Slip> {
        all_mistakes().iter().map(|mistake| mistake.slip()).collect()
    }

    fn could_give(&self, mistake: usize, answer: &str, kept: &mut Vec<u32>) -> Option<bool> {
        // No mistake gives what is no number, but the case still leaves its traces.
        all_mistakes()[mistake].could_give(self, answer.parse().unwrap_or(i64::MIN), kept)
    }
}
