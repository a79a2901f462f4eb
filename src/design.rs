//! The solver as a designer's help: what one wall would change, and making a maze harder.
//! A place is a cell of a Binary Land, or a side of a Wall Maze's cell as edits number it.

use crate::{
    play::walk,
    puzzles::{
        Edit, Ground, Puzzle,
        binary_land::WALL,
        wall_maze::{self, side, side_between},
    },
    random::Random,
    solve::{best_cost, solve},
};

/// In a what-if table, a place where no wall can be added or removed.
pub const FIXED: i32 = -2;

pub fn place_count(puzzle: &Puzzle) -> u32 {
    match puzzle {
        Puzzle::BinaryLand(land) => land.size.count() as u32,
        Puzzle::WallMaze(maze) => maze.size.count() as u32 * 2,
    }
}

fn has_wall(puzzle: &Puzzle, place: u32) -> bool {
    match puzzle {
        Puzzle::BinaryLand(land) => land.cells[place as usize] == WALL,
        Puzzle::WallMaze(maze) => maze.has_wall(side(place).0, side(place).1),
    }
}

/// The puzzle with the wall at `place` added or removed, where that can be done.
pub fn toggled(puzzle: &Puzzle, place: u32) -> Option<Puzzle> {
    let present = !has_wall(puzzle, place);
    let edit = match puzzle {
        Puzzle::BinaryLand(_) => {
            Edit::Paint { cells: vec![place], ground: if present { Ground::Wall } else { Ground::Floor } }
        }
        Puzzle::WallMaze(_) => Edit::Walls { sides: vec![place], present },
    };
    puzzle.edited(&edit).ok().filter(|changed| changed != puzzle)
}

/// The best cost with each place toggled, from place `first` on: -1 for no route, or `FIXED`. A Wall Maze
/// gives all that are left. Binary Land takes a search for each, and stops once `is_late`.
pub fn what_if(puzzle: &Puzzle, first: u32, is_late: &dyn Fn() -> bool) -> Vec<i32> {
    if let Puzzle::WallMaze(maze) = puzzle {
        return wall_maze::what_if(maze, FIXED).into_iter().skip(first as usize).collect();
    }
    let answer = |changed| best_cost(&changed).map_or(-1, |cost| cost as i32);
    let places = (first..place_count(puzzle)).take_while(|&place| place == first || !is_late());
    places.map(|place| toggled(puzzle, place).map_or(FIXED, answer)).collect()
}

/// Changes a maze a wall or two at a time, and keeps each change that leaves a route no shorter.
pub struct Hardener {
    /// The first maze that reached `cost`, so that it has no wall that made no difference yet.
    pub hardest: Puzzle,
    pub cost: u32,
    /// Attempts since the route last grew.
    pub fruitless: u32,
    draft: Puzzle,
    keeps_format: bool,
    /// The places that the draft's best route passes.
    on_route: Vec<u32>,
    random: Random,
}

impl Hardener {
    /// `None` where the maze has no route to lengthen.
    pub fn new(puzzle: &Puzzle, seed: u64) -> Option<Self> {
        let (cost, on_route) = (best_cost(puzzle)?, places_on_route(puzzle));
        Some(Self {
            hardest: puzzle.clone(),
            cost,
            fruitless: 0,
            draft: puzzle.clone(),
            keeps_format: matches!(puzzle, Puzzle::WallMaze(maze) if wall_maze::fits_judge(maze)),
            on_route,
            random: Random::new(seed),
        })
    }

    /// Tries one change, and tells whether the route grew.
    pub fn attempt(&mut self) -> bool {
        self.fruitless += 1;
        let Some((changed, cost)) = self.change().filter(|change| change.1 >= self.cost) else {
            return false;
        };
        self.on_route = places_on_route(&changed);
        self.draft = changed;
        let grew = cost > self.cost;
        if grew {
            (self.hardest, self.cost, self.fruitless) = (self.draft.clone(), cost, 0);
        }
        grew
    }

    /// Blocks the route somewhere. Where that leaves none, opens a wall nearby instead. A Wall Maze in the
    /// judge's format stays in it, or the judge's solutions could no longer read its file.
    fn change(&mut self) -> Option<(Puzzle, u32)> {
        if let Puzzle::WallMaze(maze) = &self.draft
            && self.keeps_format
        {
            let moved = Puzzle::WallMaze(wall_maze::with_wall_moved(maze, &mut self.random)?);
            return best_cost(&moved).map(|cost| (moved, cost));
        }
        let place = self.random.pick(&self.on_route)?;
        let blocked = toggled(&self.draft, place)?;
        if let Some(cost) = best_cost(&blocked) {
            return Some((blocked, cost));
        }
        let (places, rows) = (place_count(&blocked), blocked.size().rows);
        let (per_row, reach) = (places / rows, 3);
        let nearby = (0..16).map(|_| {
            let [down, across] =
                [reach, 2 * reach].map(|far| self.random.between(0, 2 * far).wrapping_sub(far));
            place.wrapping_add(down.wrapping_mul(per_row)).wrapping_add(across)
        });
        let door =
            nearby.into_iter().find(|&door| door < places && door != place && has_wall(&blocked, door))?;
        let opened = toggled(&blocked, door)?;
        best_cost(&opened).map(|cost| (opened, cost))
    }
}

fn places_on_route(puzzle: &Puzzle) -> Vec<u32> {
    let Ok(best) = solve(puzzle, None) else { return Vec::new() };
    let spots = walk(puzzle, best.controlled.unwrap_or_default(), &best.moves.unwrap_or_default()).spots;
    match puzzle {
        Puzzle::BinaryLand(_) => spots.concat(),
        Puzzle::WallMaze(maze) => {
            spots.windows(2).map(|pair| side_between(maze.size, pair[0][0], pair[1][0])).collect()
        }
    }
}
