//! Terrain as the rest of the crate sees it.

use super::{BLOCK, DIAGONAL_INFO, FLOOR, INFO, Terrain, checked_size, edit, generate::hills};
use crate::{
    analysis::what_if::{Designed, terrain::what_if},
    formats::{Written, terrain},
    grid::{Cells, Size, jumps::JumpSearch},
    memory::Reserved,
    puzzles::{Edit, Info, Judged, PuzzleKind, Run, cost_fault},
    random::Random,
    search::{Algorithm, Cost, Parents, Route, Tables, find_route},
};

impl PuzzleKind for Terrain {
    type Space = Cells;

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

    fn from_parts(size: Size, cells: Vec<u8>, pieces: &[u32]) -> Result<Self, String> {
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

    fn space(&self, _: usize, with_estimate: bool) -> Cells {
        self.space_from(self.start, with_estimate)
    }

    fn best_route_from(&self, cells: &[u32], _: usize) -> Reserved<(Option<Route>, u32)> {
        #[cfg(not(only_page))]
        if let [goal] = self.goals[..]
            && let Some(map) = crate::grid::jumps::LevelMap::of(self)
            && let Some(outcome) = map.route(cells[0], goal, Algorithm::Jps.into())
        {
            return outcome;
        }
        if !self.is_level() {
            return find_route(self.space_from(cells[0], false), Algorithm::Dijkstra.into());
        }
        let mut search =
            JumpSearch::<Parents>::new(self, Box::new(self.space_from(cells[0], true)), Tables::default())?;
        search.advance(u32::MAX);
        search.progress().had_memory()?;
        Ok((search.route(), search.progress().expanded))
    }

    fn generate(_: &str, size: Size, _: usize, random: &mut Random) -> Result<Self, String> {
        Ok(hills(checked_size(size)?, random))
    }

    fn edited(&self, edit: &Edit) -> Result<Self, String> {
        edit::edited(self, edit)
    }
}

impl Written for Terrain {
    fn format(&self) -> &'static str {
        "terrain"
    }

    fn write(cases: &[&Self], _: Option<&str>) -> String {
        terrain::write(cases)
    }

    fn text_length(size: Size, _: &str) -> usize {
        size.count() + size.rows as usize + "terrain diagonal\nG costs 9\n\n".len()
    }
}

impl Judged for Terrain {
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String> {
        cost_fault(best, answer, "", "cheaper")
    }
}

impl Designed for Terrain {
    fn what_if(&self) -> Option<Vec<i32>> {
        Some(what_if(self))
    }
}
