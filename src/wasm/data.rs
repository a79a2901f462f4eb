//! Puzzles as plain JavaScript data, with cells counted from 1.

use super::{Fallible, receive, send};
use crate::{
    error::Error,
    grid::{self, Size},
    puzzles::{self, binary_land, wall_maze},
};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Cell {
    row: u32,
    column: u32,
}

impl From<grid::Cell> for Cell {
    fn from(cell: grid::Cell) -> Self {
        Self { row: cell.row + 1, column: cell.column + 1 }
    }
}

#[derive(Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Puzzle {
    BinaryLand {
        rows: u32,
        columns: u32,
        #[tsify(type = "Uint8Array")]
        cells: ByteBuf,
        gurin: Cell,
        malon: Cell,
    },
    WallMaze {
        rows: u32,
        columns: u32,
        #[tsify(type = "Uint8Array")]
        walls: ByteBuf,
        start: Cell,
        goals: Vec<Cell>,
    },
}

pub fn send_puzzle(puzzle: &puzzles::Puzzle) -> Fallible<Ts<Puzzle>> {
    send(&Puzzle::from(puzzle))
}

impl From<&puzzles::Puzzle> for Puzzle {
    fn from(puzzle: &puzzles::Puzzle) -> Self {
        let size @ Size { rows, columns } = puzzle.size();
        let cell = |index: &u32| Cell::from(size.cell(*index));
        match puzzle {
            puzzles::Puzzle::BinaryLand(land) => {
                let [gurin, malon] = land.starts.each_ref().map(cell);
                Self::BinaryLand { rows, columns, cells: land.cells.clone().into(), gurin, malon }
            }
            puzzles::Puzzle::WallMaze(maze) => {
                let (start, goals) = (cell(&maze.start), maze.goals.iter().map(cell).collect());
                Self::WallMaze { rows, columns, walls: maze.walls.clone().into(), start, goals }
            }
        }
    }
}

pub fn receive_puzzle(data: Ts<Puzzle>) -> Fallible<puzzles::Puzzle> {
    let malformed = |cause: &str| Error::from(format!("this is no valid puzzle: {cause}"));
    let data =
        receive(data).map_err(|error| malformed(&String::from(js_sys::Error::from(error).message())))?;
    Ok(checked(data).map_err(|cause| malformed(&cause))?)
}

fn checked(data: Puzzle) -> Result<puzzles::Puzzle, String> {
    let index = |size: Size, Cell { row, column }: Cell| {
        let inside = size.index(grid::Cell { row: row.wrapping_sub(1), column: column.wrapping_sub(1) });
        inside.ok_or_else(|| format!("row {row}, column {column} is outside the maze"))
    };
    Ok(match data {
        Puzzle::BinaryLand { rows, columns, cells, gurin, malon } => {
            let size = binary_land::checked_size(Size { rows, columns })?;
            let starts = [index(size, gurin)?, index(size, malon)?];
            puzzles::Puzzle::BinaryLand(binary_land::BinaryLand::new(size, cells.into_vec(), starts)?)
        }
        Puzzle::WallMaze { rows, columns, walls, start, goals } => {
            let size = wall_maze::checked_size(Size { rows, columns })?;
            let goals = goals.into_iter().map(|goal| index(size, goal)).collect::<Result<_, _>>()?;
            puzzles::Puzzle::WallMaze(wall_maze::WallMaze::new(
                size,
                walls.into_vec(),
                index(size, start)?,
                goals,
            )?)
        }
    })
}
