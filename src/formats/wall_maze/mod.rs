//! The formats that hold Wall Mazes.

pub mod drawn;
mod ends;
pub mod grids;
pub mod judge;
mod marks;

pub mod moving_ai;
pub mod num;
mod suggestion;

use super::write::Writable;
use crate::{
    grid::Size,
    puzzles::{
        PuzzleKind,
        wall_maze::{WallMaze, judge::fits_judge},
    },
};

impl Writable for WallMaze {
    fn format(&self) -> &'static str {
        if fits_judge(self) { "judge" } else { "drawn" }
    }

    fn write(&self, format: Option<&str>, index: usize, count: usize, file: &mut String) {
        if format == Some("judge") {
            judge::write_judge(self, file);
            file.extend((index + 1 == count).then_some("0 0\n"));
        } else {
            file.extend((index > 0).then_some('\n'));
            drawn::write_drawn(self, file);
        }
    }

    fn text_length(size: Size, format: &str) -> usize {
        if format == "judge" {
            32
        } else {
            (size.rows as usize * 2 + 1) * (size.columns as usize * 4 + 2) + 1
        }
    }

    /// A grid is known by two rows with blocks, and a cell has room for one mark.
    fn as_grid(&self) -> Option<String> {
        let letter = |cell| match cell {
            _ if cell == self.start => 'S',
            _ if self.is_goal(cell) => 'G',
            _ if self.is_open(cell) => '.',
            _ => '#',
        };
        let row =
            |row: u32| (row * self.size.columns..(row + 1) * self.size.columns).map(letter).chain(['\n']);
        let text: String = (0..self.size.rows).flat_map(row).collect();
        let is_grid = text.lines().filter(|row| row.contains('#')).count() > 1;
        (is_grid && !self.is_goal(self.start) && !self.has_thin_walls()).then_some(text)
    }
}
