//! The judge's format: per case a start, a goal and three walls, as one stream of numbers.

use crate::{
    error::{Error, ErrorKind, excerpt},
    formats::{
        read::LISTING,
        text::{Line, Number, Shape, Source},
    },
    puzzles::{
        Puzzle,
        wall_maze::{
            WallMaze,
            judge::{SIDE, maze_of, walls_of},
        },
    },
};
use std::fmt::Write;

const CASE_NUMBERS: usize = 16;

pub fn write_judge(maze: &WallMaze, text: &mut String) {
    for cell in [maze.start, maze.goals[0]].map(|cell| maze.size.cell(cell)) {
        let _ = writeln!(text, "{} {}", cell.column + 1, cell.row + 1);
    }
    // Walls on the border change nothing, and make up the three.
    for [x1, y1, x2, y2] in walls_of(maze).into_iter().chain((0..3).map(|x| [x, 0, x + 1, 0])).take(3) {
        let _ = writeln!(text, "{x1} {y1} {x2} {y2}");
    }
}

/// Other files of numbers get no advice about this format. A judge's file has its first wall on one line, or all of
/// its numbers on lines of their own.
pub fn read(source: &mut Source<'_>) -> Result<Vec<Puzzle>, Error> {
    let lines = source.clone().take(4096).filter(|line| line.shape == Shape::Numbers).take(5);
    let counts: Vec<usize> = lines.map(|line| line.words().take(CASE_NUMBERS).count()).collect();
    let is_plain = counts.len() < 3
        || counts.iter().any(|&count| matches!(count, 4 | 12 | CASE_NUMBERS))
        || counts.iter().all(|&count| count == 1);
    let unknown = format!("these numbers are in no format that is read. {LISTING}");
    read_cases(source)
        .map_err(|error| if is_plain || error.kind == ErrorKind::Limit { error } else { unknown.into() })
}

fn read_cases(source: &mut Source<'_>) -> Result<Vec<Puzzle>, Error> {
    let mut puzzles = Vec::new();
    let mut case: Vec<Number<'_>> = Vec::with_capacity(CASE_NUMBERS);
    let mut closed = None;

    while let Some(line) = source.next() {
        if line.shape != Shape::Numbers {
            if line.shape == Shape::Other && (!case.is_empty() || is_mistyped(line)) {
                let message = format!("is no whole number, inside case {}", puzzles.len() + 1);
                return Err(line.refuse(line.first_non_number(), &message));
            }
            source.skip(line, "Wall Maze cases")?;
            continue;
        }
        // Each sample of a problem page may have its own closing 0 0.
        closed = closed.filter(|&section| section == source.section);
        for number in line.numbers() {
            if closed.is_some() && puzzles.is_empty() {
                return Err(line
                    .error(format!("numbers follow an opening 0 0, which ends a judge's file. {LISTING}")));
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
                let mut maze = maze_of(cell(0), cell(2), &walls);
                source.count_case(line, maze.size)?;
                source.legend.place(maze.size, &|_| true, &mut maze.start, &mut maze.goals)?;
                puzzles.push(maze.into());
                case.clear();
            }
        }
    }
    let Some(last) = case.last() else { return Ok(puzzles) };
    let has = match case.len() {
        1 => return Err(last.line.error(format!("one number is no Wall Maze case. {LISTING}"))),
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
    let (latest, least, name, places) = match case.len() {
        2 => (case, 1, "the start", "cells"),
        4 => (&case[2..], 1, "the goal", "cells"),
        8 | 12 | CASE_NUMBERS => (&case[case.len() - 4..], 0, "a wall", "grid lines"),
        _ => return Ok(()),
    };
    if let Some(outside) = latest.iter().find(|number| !(least..=6).contains(&number.value)) {
        let message = format!("{name} has {}, but {places} run from {least} to 6", excerpt(outside.text));
        return Err(outside.error(message));
    }
    match latest {
        [x1, y1, x2, y2] if x1.value != x2.value && y1.value != y2.value => {
            Err(x1.error("this wall is diagonal; a wall is horizontal or vertical, as \"x1 y1 x2 y2\""))
        }
        _ => Ok(()),
    }
}
