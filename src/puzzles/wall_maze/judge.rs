//! The Wall Maze's judge format: on a 6×6 board, per case a start, a goal and three walls.

use super::{WallMaze, flood::fewest_moves};
use crate::{
    error::Error,
    formats::{
        Claim, Format,
        text::{Line, Number, Shape, Source, excerpt},
    },
    grid::{Direction, Size},
    random::Random,
};
use std::fmt::Write;

pub const SIDE: u32 = 6;
pub const JUDGE_SIZE: Size = Size { rows: SIDE, columns: SIDE };
const CASE_NUMBERS: usize = 16;

/// Other formats have numbers too, so these never decide at once.
pub const JUDGE: Format<WallMaze> = Format {
    signature: None,
    recognises: |line, _| (line.shape == Shape::Numbers).then_some(Claim::Possible),
    read,
};

/// `x1 y1 x2 y2`: two points on the grid lines.
pub type Wall = [u32; 4];

/// The sides of cells that a wall covers, leaving out the border.
fn sides([x1, y1, x2, y2]: Wall) -> impl Iterator<Item = (u32, Direction)> {
    let across = (x1.min(x2)..x1.max(x2)).filter(move |_| (1..SIDE).contains(&y1));
    let down = (y1.min(y2)..y1.max(y2)).filter(move |_| (1..SIDE).contains(&x1));
    across
        .map(move |x| (y1 * SIDE + x, Direction::North))
        .chain(down.map(move |y| (y * SIDE + x1, Direction::West)))
}

pub fn maze_of(start: u32, goal: u32, walls: &[Wall]) -> WallMaze {
    let mut maze = WallMaze { start, goals: vec![goal], ..WallMaze::open(JUDGE_SIZE) };
    for (cell, side) in walls.iter().flat_map(|&wall| sides(wall)) {
        maze.set_wall(cell, side, true);
    }
    maze
}

/// The inner walls of a 6×6 maze, each as long as it can be.
fn walls_of(maze: &WallMaze) -> Vec<Wall> {
    let mut walls = Vec::new();
    for (line, is_across) in (1..SIDE).flat_map(|line| [(line, true), (line, false)]) {
        let wall = |from, to| if is_across { [from, line, to, line] } else { [line, from, line, to] };
        let is_built =
            |at| at < SIDE && sides(wall(at, at + 1)).all(|(cell, side)| maze.has_wall(cell, side));
        for from in (0..SIDE).filter(|&at| is_built(at) && (at == 0 || !is_built(at - 1))) {
            walls.extend((from..=SIDE).find(|&at| !is_built(at)).map(|to| wall(from, to)));
        }
    }
    walls
}

pub fn fits_judge(maze: &WallMaze) -> bool {
    maze.size == JUDGE_SIZE && maze.goals.len() == 1 && walls_of(maze).len() <= 3
}

pub fn write_judge(maze: &WallMaze, text: &mut String) {
    for cell in [maze.start, maze.goals[0]].map(|cell| maze.size.cell(cell)) {
        let _ = writeln!(text, "{} {}", cell.column + 1, cell.row + 1);
    }
    // Walls on the border change nothing, and make up the three.
    for [x1, y1, x2, y2] in walls_of(maze).into_iter().chain((0..3).map(|x| [x, 0, x + 1, 0])).take(3) {
        let _ = writeln!(text, "{x1} {y1} {x2} {y2}");
    }
}

fn random_wall(random: &mut Random) -> Wall {
    let line = random.between(1, SIDE - 1);
    let length = random.between(2, SIDE - 1);
    let from =
        if random.percent(70) { random.below(2) * (SIDE - length) } else { random.between(0, SIDE - length) };
    if random.percent(50) { [from, line, from + length, line] } else { [line, from, line, from + length] }
}

/// The judge's own walls may touch, but never cross.
pub fn any_cross(walls: &[Wall]) -> bool {
    let crosses = |[x1, y, x2, level]: Wall, [x, y1, upright, y2]: Wall| {
        y == level && x == upright && x1 < x && x < x2 && y1 < y && y < y2
    };
    walls.iter().any(|&first| walls.iter().any(|&second| crosses(first, second)))
}

/// A maze that fits the judge's format, with one of its three walls somewhere else.
fn with_wall_moved(maze: &WallMaze, random: &mut Random) -> Option<WallMaze> {
    let mut walls = walls_of(maze);
    walls.resize(3, [0; 4]);
    walls[random.below(3) as usize] = random_wall(random);
    (!any_cross(&walls)).then(|| maze_of(maze.start, maze.goals[0], &walls))
}

/// A judge's maze whose walls across, down or both have grown at their near and their far end.
pub fn with_ends_moved(maze: &WallMaze, axes: [bool; 2], [near, far]: [i32; 2]) -> Option<WallMaze> {
    let mut walls = fits_judge(maze).then(|| walls_of(maze))?;
    for wall in &mut walls {
        let along = usize::from(wall[0] == wall[2]);
        if axes[along] {
            wall[along] = wall[along].saturating_add_signed(-near);
            wall[along + 2] = wall[along + 2].saturating_add_signed(far).min(SIDE).max(wall[along]);
        }
    }
    Some(maze_of(maze.start, maze.goals[0], &walls))
}

/// A seeded case with a route, which would be shorter without any one of its three walls.
pub fn judge(random: &mut Random) -> WallMaze {
    loop {
        let walls = [(); 3].map(|()| random_wall(random));
        if any_cross(&walls) {
            continue;
        }
        let start = random.below(SIDE * SIDE);
        let goal = random.below(SIDE * SIDE);
        let maze = maze_of(start, goal, &walls);
        let Some(moves) = fewest_moves(&maze) else { continue };
        let without = |gone: usize| maze_of(start, goal, &[walls[(gone + 1) % 3], walls[(gone + 2) % 3]]);
        if (0..3).all(|gone| fewest_moves(&without(gone)) < Some(moves)) && walls_of(&maze).len() == 3 {
            return maze;
        }
    }
}

/// A judge's case whose walls and ends are moved, one at a time, while the route gets no shorter.
pub fn long(random: &mut Random) -> WallMaze {
    let mut maze = judge(random);
    let mut moves = fewest_moves(&maze);
    for _ in 0..1500 {
        let mut next = maze.clone();
        if random.percent(60) {
            let rebuilt = with_wall_moved(&maze, random).filter(|new| !any_cross(&walls_of(new)));
            next = rebuilt.unwrap_or(next);
        }
        match random.below(3) {
            0 => next.start = random.below(SIDE * SIDE),
            1 => next.goals[0] = random.below(SIDE * SIDE),
            _ => {}
        }
        let next_moves = fewest_moves(&next);
        if next_moves >= moves {
            maze = next;
            moves = next_moves;
        }
    }
    maze
}

/// Other files of numbers get no advice about this format. A judge's file has its first wall on one line, or all of
/// its numbers on lines of their own.
fn read(source: &mut Source<'_>) -> Result<Vec<WallMaze>, Error> {
    let lines = source.clone().filter(|line| line.shape == Shape::Numbers).take(5);
    let counts: Vec<usize> = lines.map(|line| line.words().take(CASE_NUMBERS).count()).collect();
    let is_plain = counts.len() < 3
        || counts.iter().any(|&count| matches!(count, 4 | 12 | CASE_NUMBERS))
        || counts.iter().all(|&count| count == 1);
    let unknown = format!("these numbers are in no format that is read. {}", source.syntax.listing);
    read_cases(source).map_err(|error| if is_plain { error } else { unknown.into() })
}

fn read_cases(source: &mut Source<'_>) -> Result<Vec<WallMaze>, Error> {
    let mut puzzles = Vec::new();
    let mut case: Vec<Number<'_>> = Vec::with_capacity(CASE_NUMBERS);
    let mut closed = None;
    let listing = source.syntax.listing;
    while let Some(line) = source.next() {
        if line.shape != Shape::Numbers {
            if line.shape == Shape::Other && (!case.is_empty() || is_mistyped(line)) {
                let word = line.first_non_number().unwrap_or(line.text);
                let message =
                    format!("\"{}\" is no whole number, inside case {}", excerpt(word), puzzles.len() + 1);
                return Err(line.error_at(word, message));
            }
            source.skip(line, "Wall Maze cases")?;
            continue;
        }
        // Each sample of a problem page may have its own closing 0 0.
        closed = closed.filter(|&section| section == source.section);
        for number in line.numbers() {
            if closed.is_some() && puzzles.is_empty() {
                return Err(line
                    .error(format!("numbers follow an opening 0 0, which ends a judge's file. {listing}")));
            } else if closed.is_some() {
                return Err(number.error("more cases follow the closing 0 0"));
            }
            case.push(number);
            if matches!(case[..], [column, row] if column.value == 0 && row.value == 0) {
                closed = Some(source.section);
                case.clear();
            }
            check_latest(&case)?;
            if case.len() == CASE_NUMBERS {
                let value = |at: usize| case[at].value as u32;
                let cell = |at: usize| (value(at + 1) - 1) * SIDE + value(at) - 1;
                let walls = [4, 8, 12].map(|at| [at, at + 1, at + 2, at + 3].map(value));
                puzzles.push(maze_of(cell(0), cell(2), &walls));
                case.clear();
            }
        }
    }
    let Some(last) = case.last() else { return Ok(puzzles) };
    let has = match case.len() {
        1 => return Err(last.line.error(format!("one number is no Wall Maze case. {listing}"))),
        2..4 => "a start but no goal",
        4..8 => "no wall of three",
        8..12 => "one wall of three",
        _ => "two walls of three",
    };
    Err(last.line.error(format!("the input ends early: case {} has {has}", puzzles.len() + 1)))
}

/// A start with a slip in it, such as `l 6` or `1 6 // start`, is data and never a title.
fn is_mistyped(line: Line<'_>) -> bool {
    let is_number = |word: &str| word.bytes().all(|digit| digit.is_ascii_digit());
    let is_short = |word: &str| {
        word.len() == 1 || word.len() <= 3 && word.contains(|letter: char| letter.is_ascii_digit())
    };
    let words: Vec<&str> = line.words().take(3).collect();
    match words[..] {
        [first, second, _] => is_number(first) && is_number(second) && first.len() + second.len() == 2,
        [first, second] => !first.starts_with(['#', '%', '/']) && is_short(first) && is_short(second),
        _ => false,
    }
}

/// Checks the cell or the wall that the last number completes.
fn check_latest(case: &[Number<'_>]) -> Result<(), Error> {
    match *case {
        [column, row] | [_, _, column, row] => {
            let Some(outside) = [column, row].into_iter().find(|number| !(1..=6).contains(&number.value))
            else {
                return Ok(());
            };
            let which = if case.len() == 2 { "start" } else { "goal" };
            Err(outside
                .error(format!("the {which} has {}, but cells run from 1 to 6", excerpt(outside.text))))
        }
        [.., x1, y1, x2, y2] if case.len().is_multiple_of(4) => {
            if let Some(outside) =
                [x1, y1, x2, y2].into_iter().find(|number| !(0..=6).contains(&number.value))
            {
                Err(outside
                    .error(format!("a wall has {}, but grid lines run from 0 to 6", excerpt(outside.text))))
            } else if x1.value != x2.value && y1.value != y2.value {
                Err(x1.error("this wall is diagonal; a wall is horizontal or vertical, as \"x1 y1 x2 y2\""))
            } else {
                Ok(())
            }
        }
        _ => Ok(()),
    }
}
