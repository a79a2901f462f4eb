//! The npm package's shape of a Wall Maze.

use super::{INFO, WallMaze, checked_size};
use crate::{
    grid::Size,
    js::{Bytes, Cell, Fallible, Wired, from_js, pieces_in, to_js},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

#[derive(Serialize, Deserialize)]
struct Wire {
    kind: String,
    rows: u32,
    columns: u32,
    walls: Bytes,
    start: Cell,
    goals: Vec<Cell>,
}

impl Wired for WallMaze {
    fn to_wire(&self) -> Fallible<JsValue> {
        let Size { rows, columns } = self.size;
        let cell = |index: u32| self.size.cell(index).into();
        to_js(&Wire {
            kind: INFO.kind.into(),
            rows,
            columns,
            walls: Bytes::new(&self.walls),
            start: cell(self.start),
            goals: self.goals.iter().copied().map(cell).collect(),
        })
    }

    fn from_wire(value: JsValue) -> Result<Self, String> {
        let wire: Wire = from_js(value)?;
        let size = checked_size(Size { rows: wire.rows, columns: wire.columns })?;
        Self::new(size, wire.walls.read("walls", size.count())?, &pieces_in(size, wire.start, &wire.goals)?)
    }
}

/// `blocks` has a byte for each cell, which is 0 for open ground.
#[cfg(not(only_page))]
pub fn maze_of_blocks(size: Size, blocks: &[u8], start: Cell, goal: Cell) -> Result<WallMaze, String> {
    let ground: Vec<bool> = blocks.iter().map(|&block| block == 0).collect();
    let open_cell = |name: &str, cell: Cell| match cell.index_in(size) {
        Ok(index) if ground[index as usize] => Ok(index),
        Ok(_) => Err(format!("the {name} is on a block")),
        Err(cause) => Err(format!("the {name} at {cause}: rows and columns count from 1")),
    };
    let start = open_cell("start", start)?;
    let goals = vec![open_cell("goal", goal)?];
    Ok(WallMaze { start, goals, ..WallMaze::of_blocks(size, &ground) })
}
