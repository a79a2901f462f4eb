//! Binary Land as the rest of the crate sees it.

use super::{
    BinaryLand, INFO, Pairs, WALL, edit, fastest, generate, least_seconds,
    slips::{SLIPS, all_mistakes},
};
use crate::{
    analysis::what_if::Designed,
    formats::{Written, binary_land},
    grid::Size,
    memory::Reserved,
    puzzles::{
        Edit, Info, Judged, PuzzleKind, cost_fault,
        slip::{Slip, SlipInfo},
    },
    random::Random,
    search::{Cost, Route},
};

impl PuzzleKind for BinaryLand {
    type Space = Pairs;

    fn info(&self) -> &'static Info {
        &INFO
    }

    fn size(&self) -> Size {
        self.size
    }

    fn cells(&self) -> &[u8] {
        &self.cells
    }

    fn pieces(&self) -> Vec<u32> {
        vec![self.starts[0], self.starts[1], self.heart()]
    }

    fn from_parts(size: Size, cells: Vec<u8>, pieces: &[u32]) -> Result<Self, String> {
        let &[gurin, malon, heart] = pieces else {
            return Err("the pieces are Gurin, Malon and the heart".into());
        };
        let land = Self::new(size, cells, [gurin, malon])?;
        if land.heart() == heart { Ok(land) } else { Err("the last piece must be the heart's cell".into()) }
    }

    fn is_open(&self, cell: u32) -> bool {
        self.cells.get(cell as usize).is_some_and(|&letter| letter != WALL)
    }

    fn state_count(&self) -> usize {
        self.open_count().pow(2)
    }

    fn space(&self, pick: usize, with_estimate: bool) -> Pairs {
        Pairs::new(self, pick, with_estimate)
    }

    fn best_route_from(&self, cells: &[u32], pick: usize) -> Reserved<(Option<Route>, u32)> {
        fastest::route_for(self, [cells[0], cells[1]], pick)
    }

    fn best_route_and_pick(&self) -> Reserved<(Option<(Route, usize)>, u32)> {
        fastest::route_and_pick(self)
    }

    fn best_cost(&self) -> Reserved<Option<Cost>> {
        least_seconds(self)
    }

    fn generate(style: &str, size: Size, index: usize, random: &mut Random) -> Result<Self, String> {
        generate::in_style(style, size, index, random)
    }

    fn edited(&self, edit: &Edit) -> Result<Self, String> {
        edit::edited(self, edit)
    }
}

impl Written for BinaryLand {
    fn format(&self) -> &'static str {
        "judge"
    }

    fn write(cases: &[&Self], _: Option<&str>) -> String {
        let mut file = format!("{}\n", cases.len());
        for land in cases {
            binary_land::write(land, &mut file);
            // Accepted solutions rely on it after the last case too.
            file.push('\n');
        }
        file
    }

    fn text_length(size: Size, _: &str) -> usize {
        let Size { rows, columns } = size;
        rows as usize * (columns as usize + 1) + 2 * format!("{rows} {columns}\n").len() + 1
    }
}

impl Judged for BinaryLand {
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String> {
        cost_fault(best, answer, " s", "faster")
    }

    fn slips() -> &'static [SlipInfo] {
        SLIPS
    }

    fn mistakes(&self) -> Vec<Slip> {
        all_mistakes().iter().map(|mistake| mistake.slip()).collect()
    }

    fn could_give(&self, mistake: usize, answer: &str, kept: &mut Vec<u32>) -> Option<bool> {
        // No mistake gives what is no number, but the case still leaves its traces.
        all_mistakes()[mistake].could_give(self, answer.parse().unwrap_or(i64::MIN), kept)
    }

    #[cfg(feature = "cli")]
    fn judge() -> Option<&'static dyn crate::cli::test::judges::Judge> {
        Some(&crate::cli::test::judges::binary_land::Zoj)
    }
}

impl Designed for BinaryLand {}
