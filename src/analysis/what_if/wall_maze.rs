//! The best answer after adding or removing any one wall, for all sides at once.
//!
//! A removed wall gives a route through its gap. An added wall matters only on the best route. There, the
//! best detour is a shortest way from the start that leaves the route before the wall, one step across, and
//! a shortest way to a goal (the replacement paths of Malik, Mittal and Gupta).

use super::Detours;
use crate::{
    grid::{Direction, side, side_between},
    puzzles::wall_maze::{
        WallMaze,
        flood::{UNREACHED, distances},
    },
};

/// By side: the fewest moves, -1 for no route, or `on_border`.
pub fn what_if(maze: &WallMaze, on_border: i32) -> Vec<i32> {
    let (from_start, order) = distances(maze, &[maze.start]);
    let (to_goal, _) = distances(maze, &maze.goals);
    let best = to_goal[maze.start as usize];
    let mut answers = vec![best; maze.walls.len() * 2];
    let across = |near: u32, far: u32| {
        from_start[near as usize].saturating_add(1).saturating_add(to_goal[far as usize])
    };

    let downhill = |cell: u32, heights: &[u32]| {
        let mut neighbours = Direction::ALL.into_iter().filter_map(|step| maze.step(cell, step));
        neighbours.find(|&next| heights[next as usize] < heights[cell as usize])
    };
    let route: Vec<u32> = std::iter::successors(Some(maze.start), |&cell| downhill(cell, &to_goal)).collect();
    // Per cell, how far along the route its shortest way from the start leaves it.
    let mut leaves = vec![UNREACHED; maze.walls.len()];
    for (along, &cell) in route.iter().enumerate() {
        leaves[cell as usize] = along as u32;
    }
    for &cell in &order {
        if leaves[cell as usize] == UNREACHED {
            leaves[cell as usize] = downhill(cell, &from_start).map_or(0, |parent| leaves[parent as usize]);
        }
    }

    let mut detours = Detours::new(route.len() - 1);
    for &cell in &order {
        let from = leaves[cell as usize];
        if maze.is_goal(cell) {
            detours.offer(from, route.len() as u32 - 1, from_start[cell as usize]);
        }
        for next in Direction::ALL.into_iter().filter_map(|step| maze.step(cell, step)) {
            if route.get(from as usize..from as usize + 2) != Some(&[cell, next]) {
                detours.offer(from, leaves[next as usize], across(cell, next));
            }
        }
    }
    for (along, pair) in route.windows(2).enumerate() {
        answers[side_between(maze.size, pair[0], pair[1]) as usize] = detours.best(along);
    }

    let answer = |(number, with_wall)| {
        let (cell, side) = side(number);
        match maze.size.neighbour(cell, side) {
            Some(next) if maze.has_wall(cell, side) => {
                best.min(across(cell, next)).min(across(next, cell)) as i32
            }
            Some(_) => with_wall as i32,
            None => on_border,
        }
    };
    (0..).zip(answers).map(answer).collect()
}
