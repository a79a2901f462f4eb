//! The judge's cases: on a 6×6 board, a start, a goal and three walls.

use super::{WallMaze, flood::fewest_moves};
use crate::{
    grid::{Direction, Size},
    random::Random,
};

pub const SIDE: u32 = 6;
pub const JUDGE_SIZE: Size = Size { rows: SIDE, columns: SIDE };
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
    let mut maze = WallMaze { start, goals: vec![goal], is_judges: true, ..WallMaze::open(JUDGE_SIZE) };
    for (cell, side) in walls.iter().flat_map(|&wall| sides(wall)) {
        maze.set_wall(cell, side, true);
    }
    maze
}

/// The inner walls of a 6×6 maze, each as long as it can be.
pub fn walls_of(maze: &WallMaze) -> Vec<Wall> {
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
