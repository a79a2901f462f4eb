//! The npm package's shape of a Wall Maze.

use super::{INFO, WallMaze, checked_size};
use crate::{
    grid::Size,
    wire::{Bytes, Cell, pieces_in},
};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Wire {
    kind: String,
    rows: u32,
    columns: u32,
    walls: Bytes,
    start: Cell,
    goals: Vec<Cell>,
}

impl Wire {
    pub fn new(maze: &WallMaze) -> Self {
        let Size { rows, columns } = maze.size;
        let cell = |index: u32| maze.size.cell(index).into();
        Self {
            kind: INFO.kind.into(),
            rows,
            columns,
            walls: Bytes::new(&maze.walls),
            start: cell(maze.start),
            goals: maze.goals.iter().copied().map(cell).collect(),
        }
    }

    pub fn read(self) -> Result<WallMaze, String> {
        let size = checked_size(Size { rows: self.rows, columns: self.columns })?;
        WallMaze::new(
            size,
            self.walls.read("walls", size.count())?,
            &pieces_in(size, self.start, &self.goals)?,
        )
    }
}

/// `blocks` has a byte for each cell, which is 0 for open ground.
pub fn maze_of_blocks(size: Size, blocks: &[u8], start: Cell, goal: Cell) -> Result<WallMaze, String> {
    let ground: Vec<bool> = blocks.iter().map(|&block| block == 0).collect();
    let open_cell = |name: &str, cell: Cell| match cell.index_in(size) {
        Ok(index) if ground[index as usize] => Ok(index),
        Ok(_) => Err(format!("the {name} is on a block")),
        Err(cause) => Err(format!("the {name} at {cause}: rows and columns count from 1")),
    };
    let (start, goals) = (open_cell("start", start)?, vec![open_cell("goal", goal)?]);
    Ok(WallMaze { start, goals, ..WallMaze::of_blocks(size, &ground) })
}
