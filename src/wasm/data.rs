//! Puzzles as plain JavaScript data, with cells counted from 1.

use super::{Fallible, fields::Fields, send};
use crate::{
    error::Error,
    grid::{self, Size},
    puzzles::{self, Kind, binary_land, wall_maze},
};
use serde::Serialize;
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};

#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Cell {
    row: u32,
    column: u32,
}

impl From<grid::Cell> for Cell {
    fn from(cell: grid::Cell) -> Self {
        Self { row: cell.row + 1, column: cell.column + 1 }
    }
}

#[derive(Serialize, Tsify)]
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
    Ok(checked(&data.into()).map_err(|cause| Error::from(format!("this is no valid puzzle: {cause}")))?)
}

fn checked(data: &Fields) -> Result<puzzles::Puzzle, String> {
    let kind = data.text("kind")?.parse().map_err(|error: Error| error.to_string())?;
    let size = Size { rows: data.whole("rows")?, columns: data.whole("columns")? };
    let index = |cell: Fields| {
        let (row, column) = (cell.whole("row")?, cell.whole("column")?);
        let inside = size.index(grid::Cell { row: row.wrapping_sub(1), column: column.wrapping_sub(1) });
        inside.ok_or_else(|| format!("row {row}, column {column} is outside the maze"))
    };
    Ok(match kind {
        Kind::BinaryLand => {
            let cells = data.bytes("cells", binary_land::checked_size(size)?.count())?;
            let starts = [index(data.object("gurin")?)?, index(data.object("malon")?)?];
            puzzles::Puzzle::BinaryLand(binary_land::BinaryLand::new(size, cells, starts)?)
        }
        Kind::WallMaze => {
            let walls = data.bytes("walls", wall_maze::checked_size(size)?.count())?;
            let start = index(data.object("start")?)?;
            let goals = data.objects("goals")?.map(index).collect::<Result<_, _>>()?;
            puzzles::Puzzle::WallMaze(wall_maze::WallMaze::new(size, walls, start, goals)?)
        }
    })
}
