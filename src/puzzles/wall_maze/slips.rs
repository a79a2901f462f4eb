//! The maze that a program with a classic slip believes it is in. Any shortest route of that maze is what
//! such a program might print.

use super::{
    WallMaze,
    flood::fewest_moves,
    judge::{JUDGE_SIZE, judge},
};
use crate::{grid::Direction, random::Random, slip::Slip};

/// One way to make a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misreading {
    /// Rows and columns are swapped in the start and the goal, in the walls, or in both.
    Swapped {
        cells: bool,
        walls: bool,
    },
    UpsideDown,
    /// Inner walls fail to block these two moves.
    OneWay(Direction, Direction),
}

pub const MISREADINGS: [Misreading; 12] = [
    Misreading::Swapped { cells: true, walls: false },
    Misreading::Swapped { cells: false, walls: true },
    Misreading::Swapped { cells: true, walls: true },
    Misreading::UpsideDown,
    Misreading::OneWay(Direction::West, Direction::North),
    Misreading::OneWay(Direction::East, Direction::South),
    Misreading::OneWay(Direction::West, Direction::South),
    Misreading::OneWay(Direction::East, Direction::North),
    Misreading::OneWay(Direction::East, Direction::East),
    Misreading::OneWay(Direction::South, Direction::South),
    Misreading::OneWay(Direction::West, Direction::West),
    Misreading::OneWay(Direction::North, Direction::North),
];

impl Misreading {
    pub fn slip(self) -> Slip {
        match self {
            Self::Swapped { .. } => Slip::RowColumnSwapped,
            Self::UpsideDown => Slip::NorthSouthSwapped,
            Self::OneWay(..) => Slip::OneWayWall,
        }
    }

    /// `None` where rows and columns cannot be swapped, since the maze is not square.
    pub fn maze(self, real: &WallMaze) -> Option<WallMaze> {
        let size = real.size;
        let transposed = |cell| size.cell(cell).column * size.columns + size.cell(cell).row;
        let flipped = |cell| (size.rows - 1 - size.cell(cell).row) * size.columns + size.cell(cell).column;
        let mut maze = real.clone();
        match self {
            Self::Swapped { .. } if size.rows != size.columns => return None,
            Self::Swapped { cells, walls } => {
                if cells {
                    move_pieces(&mut maze, &transposed);
                }
                if walls {
                    move_walls(
                        &mut maze,
                        &transposed,
                        [Direction::South, Direction::East, Direction::North, Direction::West],
                    );
                }
            }
            Self::UpsideDown => {
                move_pieces(&mut maze, &flipped);
                move_walls(
                    &mut maze,
                    &flipped,
                    [Direction::East, Direction::North, Direction::West, Direction::South],
                );
            }
            Self::OneWay(first, second) => {
                for (cell, border) in maze.walls.iter_mut().zip(WallMaze::open(size).walls) {
                    *cell = *cell & !first.bit() & !second.bit() | border;
                }
            }
        }
        Some(maze)
    }
}

fn move_pieces(maze: &mut WallMaze, moved: &dyn Fn(u32) -> u32) {
    maze.start = moved(maze.start);
    maze.goals = maze.goals.iter().map(|&goal| moved(goal)).collect();
    maze.goals.sort_unstable();
}

/// `sides` tells what becomes of the east, south, west and north side.
fn move_walls(maze: &mut WallMaze, moved: &dyn Fn(u32) -> u32, sides: [Direction; 4]) {
    let turned = |cell| {
        let walled = Direction::ALL.into_iter().filter(|&side| maze.has_wall(moved(cell), side));
        walled.map(|side| sides[side as usize].bit()).sum()
    };
    maze.walls = maze.size.cells().map(turned).collect();
}

/// Case `index` of a file that catches every classic slip. The cases take turns at the misreadings. Each
/// gives its own a route of another length or to another place, so no order of ties can save it.
pub fn tricky(index: usize, random: &mut Random) -> WallMaze {
    let outline = |maze: &WallMaze| {
        let [from, to] = [maze.start, maze.goals[0]].map(|cell| JUDGE_SIZE.cell(cell));
        (fewest_moves(maze), to.row.wrapping_sub(from.row), to.column.wrapping_sub(from.column))
    };
    let target = MISREADINGS[index % MISREADINGS.len()];
    loop {
        let mut maze = judge(random);
        // The first round is short routes, so that a failing case is easy to follow.
        let is_short = index < MISREADINGS.len();
        if is_short {
            maze.goals[0] = random.below(JUDGE_SIZE.count() as u32);
        }
        let fits = fewest_moves(&maze).is_some_and(|moves| moves > 0 && (moves <= 5 || !is_short));
        if fits && target.maze(&maze).is_some_and(|misread| outline(&misread) != outline(&maze)) {
            return maze;
        }
    }
}
