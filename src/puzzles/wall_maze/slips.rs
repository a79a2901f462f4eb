//! The maze that a program with a classic slip believes it is in. Any shortest route of that maze is what
//! such a program might print.

use super::{
    WallMaze,
    flood::fewest_moves,
    judge::{JUDGE_SIZE, judge, with_ends_moved},
};
use crate::{
    grid::Direction,
    puzzles::{Answers, slip::Slip},
    random::Random,
    search::fill,
};

/// One way to make a slip.
#[derive(Clone, Copy)]
pub enum Mistake {
    /// Rows and columns are swapped in the start and the goal, in the walls, or in both.
    Swapped {
        cells: bool,
        walls: bool,
    },
    UpsideDown,
    /// Inner walls fail to block these two moves.
    OneWay(Direction, Direction),
    /// The walls that run across, down or both grow by so many cells at their near and their far end.
    WallEnds {
        axes: [bool; 2],
        growth: [i32; 2],
    },
    /// The moves come last first, or each is the opposite one, or both.
    Reversed {
        order: bool,
        letters: bool,
    },
    WallsKept,
    /// The visited marks stay, after a search that stops at the goal or goes on.
    MarksKept {
        stops: bool,
    },
}

/// The `tricky` style takes turns at these, so this list never changes.
const MISREADINGS: [Mistake; 12] = [
    Mistake::Swapped { cells: true, walls: false },
    Mistake::Swapped { cells: false, walls: true },
    Mistake::Swapped { cells: true, walls: true },
    Mistake::UpsideDown,
    Mistake::OneWay(Direction::West, Direction::North),
    Mistake::OneWay(Direction::East, Direction::South),
    Mistake::OneWay(Direction::West, Direction::South),
    Mistake::OneWay(Direction::East, Direction::North),
    Mistake::OneWay(Direction::East, Direction::East),
    Mistake::OneWay(Direction::South, Direction::South),
    Mistake::OneWay(Direction::West, Direction::West),
    Mistake::OneWay(Direction::North, Direction::North),
];

pub fn all_mistakes() -> Vec<Mistake> {
    let mut all = MISREADINGS.to_vec();
    for axes in [[true, true], [true, false], [false, true]] {
        let growths = [[0, 1], [1, 0], [1, 1], [0, -1], [-1, 0], [-1, -1]];
        all.extend(growths.map(|growth| Mistake::WallEnds { axes, growth }));
    }
    let reversals = [(true, false), (false, true), (true, true)];
    all.extend(reversals.map(|(order, letters)| Mistake::Reversed { order, letters }));
    all.extend([Mistake::WallsKept, Mistake::MarksKept { stops: true }, Mistake::MarksKept { stops: false }]);
    all
}

impl Mistake {
    pub fn slip(self) -> Slip {
        match self {
            Self::Swapped { .. } => Slip::RowColumnSwapped,
            Self::UpsideDown => Slip::NorthSouthSwapped,
            Self::OneWay(..) => Slip::OneWayWall,
            Self::WallEnds { growth, .. } if growth.contains(&1) => Slip::WallTooLong,
            Self::WallEnds { .. } => Slip::WallTooShort,
            Self::Reversed { .. } => Slip::ReversedRoute,
            Self::WallsKept | Self::MarksKept { .. } => Slip::StateKept,
        }
    }

    /// Whether the program could print `answer`, or `None` where that cannot be told. `kept` is what the
    /// earlier cases left in each cell.
    pub fn could_give(self, real: &WallMaze, answer: &str, kept: &mut Vec<u32>) -> Option<bool> {
        let mut maze = self.maze(real)?;
        let mut answer = answer.to_string();
        kept.resize(real.size.count(), 0);
        match self {
            Self::Reversed { .. } if answer == "-1" => {}
            Self::Reversed { order, letters } => {
                let opposite = |letter| Some(Direction::from_letter(letter)?.opposite().letter());
                let turned = |letter| opposite(letter).filter(|_| letters).unwrap_or(letter);
                let moves = answer.chars().map(turned);
                answer = if order { moves.rev().collect() } else { moves.collect() };
            }
            Self::WallsKept => {
                for (walls, earlier) in maze.walls.iter_mut().zip(kept) {
                    *walls |= *earlier as u8;
                    *earlier = u32::from(*walls);
                }
            }
            Self::MarksKept { stops } => {
                for cell in real.size.cells().filter(|&cell| kept[cell as usize] == 1 && cell != real.start) {
                    maze.set_block(cell);
                }
                mark_visited(real, stops, kept);
            }
            _ => {}
        }
        let best = fewest_moves(&maze);
        // The judge's cases all have a route, so a program may print nothing where it finds none.
        Some(best.is_none() && answer.is_empty() || maze.fault(best.map(f64::from), &answer).is_none())
    }

    /// The maze as the program reads it. `None` where that cannot be told, as with swapped sides that differ.
    fn maze(self, real: &WallMaze) -> Option<WallMaze> {
        use Direction::{East, North, South, West};
        let size = real.size;
        let transposed = |cell| size.cell(cell).column * size.columns + size.cell(cell).row;
        let flipped = |cell| (size.rows - 1 - size.cell(cell).row) * size.columns + size.cell(cell).column;
        let mut maze = real.clone();
        match self {
            Self::WallEnds { axes, growth } => return with_ends_moved(real, axes, growth),
            Self::Swapped { .. } if size.rows != size.columns => return None,
            Self::Swapped { cells, walls } => {
                if cells {
                    move_pieces(&mut maze, &transposed);
                }
                if walls {
                    move_walls(&mut maze, &transposed, [South, East, North, West]);
                }
            }
            Self::UpsideDown => {
                move_pieces(&mut maze, &flipped);
                move_walls(&mut maze, &flipped, [East, North, West, South]);
            }
            Self::OneWay(first, second) => {
                for (cell, border) in maze.walls.iter_mut().zip(size.border()) {
                    *cell = *cell & !first.bit() & !second.bit() | border;
                }
            }
            _ => {}
        }
        Some(maze)
    }
}

fn mark_visited(maze: &WallMaze, stops: bool, marks: &mut [u32]) {
    let earlier = marks.to_vec();
    let has_stopped = std::cell::Cell::new(false);
    let unmarked = |cell, visit: &mut dyn FnMut(u32, f64)| {
        has_stopped.set(has_stopped.get() || stops && maze.is_goal(cell));
        let around = Direction::ALL.into_iter().filter_map(|step| maze.step(cell, step));
        around
            .filter(|&next| !has_stopped.get() && earlier[next as usize] == 0)
            .for_each(|next| visit(next, 1.0));
    };
    fill(marks.len(), &mut std::iter::once(maze.start), &unmarked, &mut |_, cell| marks[cell as usize] = 1)
        .expect("a small maze fits in memory");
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
        walled.map(|side| sides[side as usize].bit()).sum::<u8>()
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
