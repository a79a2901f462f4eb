//! The Wall Maze as the rest of the crate sees it.

use super::{
    BLOCK, INFO, WallMaze, edit,
    flood::shortest_route,
    generate, judge,
    slips::{SLIPS, all_mistakes, tricky},
    verdict::route_fault,
};
use crate::{
    analysis::what_if::{Designed, FIXED, wall_maze::what_if},
    error::Error,
    formats::{
        Export, Written,
        wall_maze::{drawn::write_drawn, export, maz::maz_as_text},
    },
    grid::{Cells, Size},
    memory::Reserved,
    puzzles::{
        Edit, Info, Judged, PuzzleKind,
        slip::{Slip, SlipInfo},
    },
    random::Random,
    search::{Cost, Route},
};

impl PuzzleKind for WallMaze {
    type Space = Cells;

    fn info(&self) -> &'static Info {
        &INFO
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> &[u8] {
        &self.walls
    }

    fn pieces(&self) -> Vec<u32> {
        [&[self.start], &self.goals[..]].concat()
    }

    fn from_parts(size: Size, cells: Vec<u8>, pieces: &[u32]) -> Result<Self, String> {
        Self::new(size, cells, pieces)
    }

    fn is_open(&self, cell: u32) -> bool {
        self.walls
            .get(cell as usize)
            .is_some_and(|&walls| walls != BLOCK || cell == self.start || self.is_goal(cell))
    }

    fn state_count(&self) -> usize {
        self.size.count()
    }

    fn why_no_diagonals(&self) -> Option<&'static str> {
        if self.has_thin_walls() {
            Some("it has thin walls, and diagonals need a maze that is made of blocks")
        } else {
            self.is_goal(self.start).then_some("its start is on a goal")
        }
    }

    fn space(&self, _: usize, with_estimate: bool) -> Cells {
        Cells::new(self.size, self.walls.clone(), Vec::new(), (self.start, &self.goals), false, with_estimate)
    }

    fn best_route_from(&self, cells: &[u32], _: usize) -> Reserved<(Option<Route>, u32)> {
        shortest_route(self, cells[0])
    }

    fn generate(style: &str, size: Size, index: usize, random: &mut Random) -> Result<Self, String> {
        Ok(match style {
            "judge" => judge::judge(random),
            "tricky" => tricky(index, random),
            "long" => judge::long(random),
            "backtracker" => generate::backtracker(size, random),
            "wilson" => generate::wilson(size, random),
            "braid" => generate::braid(size, random),
            "rooms" => generate::rooms(size, random),
            _ => return Err(format!("there is no style \"{style}\"")),
        })
    }

    fn edited(&self, edit: &Edit) -> Result<Self, String> {
        edit::edited(self, edit)
    }
}

impl Written for WallMaze {
    fn format(&self) -> &'static str {
        if judge::fits_judge(self) { "judge" } else { "drawn" }
    }

    fn write(cases: &[&Self], format: Option<&str>) -> String {
        let mut file = String::new();
        if format != Some("drawn") && cases.iter().all(|maze| judge::fits_judge(maze)) {
            for maze in cases {
                judge::write_judge(maze, &mut file);
            }
            return file + "0 0\n";
        }
        for (index, maze) in cases.iter().enumerate() {
            file.extend((index > 0).then_some('\n'));
            write_drawn(maze, &mut file);
        }
        file
    }

    fn text_length(size: Size, format: &str) -> usize {
        if format == "judge" {
            32
        } else {
            (size.rows as usize * 2 + 1) * (size.columns as usize * 4 + 2) + 1
        }
    }

    fn binary_as_text(bytes: &[u8]) -> Option<Result<String, Error>> {
        maz_as_text(bytes)
    }

    fn exports(&self) -> Vec<&'static Export> {
        export::exports(self)
    }

    fn export(&self, _: &Export) -> String {
        export::export(self)
    }
}

impl Judged for WallMaze {
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String> {
        route_fault(self, best, answer)
    }

    fn slips() -> &'static [SlipInfo] {
        SLIPS
    }

    fn mistakes(&self) -> Vec<Slip> {
        all_mistakes().iter().map(|mistake| mistake.slip()).collect()
    }

    fn could_give(&self, mistake: usize, answer: &str, kept: &mut Vec<u32>) -> Option<bool> {
        all_mistakes()[mistake].could_give(self, answer, kept)
    }

    #[cfg(feature = "cli")]
    fn judge() -> Option<&'static dyn crate::cli::test::judges::Judge> {
        Some(&crate::cli::test::judges::wall_maze::Poj)
    }
}

impl Designed for WallMaze {
    fn what_if(&self) -> Option<Vec<i32>> {
        Some(what_if(self, FIXED))
    }
}
