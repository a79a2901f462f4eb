//! The Wall Maze as the rest of the crate sees it.

use super::{
    BLOCK, Flood, INFO, WallMaze, edit, generate, judge,
    slips::{all_mistakes, tricky},
    verdict::route_fault,
};
use crate::{
    error::Error,
    grid::{Cells, Direction, Route, Size},
    memory::AllocResult,
    puzzles::{Answers, Codes, Edit, Info, PuzzleKind, Steps, slip::Slip},
    random::Random,
    search::{Cost, WholeNode},
};

impl PuzzleKind for WallMaze {
    type Space = Cells;

    type Node = WholeNode;

    fn info(&self) -> &'static Info {
        &INFO
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> Codes<'_> {
        Codes::Bytes(&self.walls)
    }

    fn pieces(&self) -> Vec<u32> {
        [&[self.start], &self.goals[..]].concat()
    }

    fn from_parts(size: Size, cells: Codes<'_>, pieces: &[u32]) -> Result<Self, Error> {
        Self::new(size, cells.bytes()?, pieces)
    }

    fn is_open(&self, cell: u32) -> bool {
        self.walls
            .get(cell as usize)
            .is_some_and(|&walls| walls != BLOCK || cell == self.start || self.is_goal(cell))
    }

    fn has_thin_walls(&self) -> bool {
        let Size { rows, columns } = self.size;
        let parts = |cell: u32, side| {
            self.has_wall(cell, side) && self.is_open(cell) && self.is_open(self.size.beyond(cell, side))
        };
        // Below the last row lies no open cell.
        self.size.cells().any(|cell| parts(cell, Direction::South))
            || (0..rows)
                .any(|row| (row * columns..(row + 1) * columns - 1).any(|cell| parts(cell, Direction::East)))
    }

    fn why_no_diagonals(&self) -> Option<&'static str> {
        self.has_thin_walls().then_some("it has thin walls, and diagonals need a maze that is made of blocks")
    }

    fn space(&self, _: usize) -> AllocResult<Cells> {
        Cells::between_walls(self.size, &self.walls, self.start, &self.goals)
    }

    fn best_route_from(&self, cells: &[u32], _: usize) -> Result<(Option<Route>, u32), Error> {
        Flood::new(self, cells[0])?.finish()
    }

    fn generate(style: &str, size: Size, index: usize, random: &mut Random) -> Result<Self, Error> {
        Ok(match style {
            "judge" => judge::judge(random),
            "tricky" => tricky(index, random),
            "long" => judge::long(random),
            "backtracker" => generate::backtracker(size, random),
            "wilson" => generate::wilson(size, random),
            "braid" => generate::braid(size, random),
            "rooms" => generate::rooms(size, random),
            _ => unreachable!("a recipe has checked its style"),
        })
    }

    fn edited(&self, edit: &Edit) -> Result<Self, Error> {
        edit::edited(self, edit)
    }
}

impl Answers for WallMaze {
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String> {
        route_fault(self, best.map(|moves| moves as u32), answer)
    }

    fn is_judges(&self) -> bool {
        self.is_judges
    }

    fn mistakes(&self) -> Vec<Slip> {
        all_mistakes().iter().map(|mistake| mistake.slip()).collect()
    }

    fn could_give(&self, mistake: usize, answer: &str, kept: &mut Vec<u32>) -> Option<bool> {
        all_mistakes()[mistake].could_give(self, answer, kept)
    }
}
