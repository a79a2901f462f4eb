//! The cases that POJ 2935 could hold, and how one gets simpler. A case has a route of at least one move, and
//! three walls of length 1 to 6 with their upper or left end first. Walls may touch or lie on the border, but
//! never cross or overlap.

use super::Judge;
use crate::{
    formats::wall_maze::drawn::write_drawn,
    grid::Cell,
    puzzles::wall_maze::{
        WallMaze,
        flood::fewest_moves,
        judge::{JUDGE_SIZE, SIDE, Wall, any_cross, maze_of},
    },
    random::Random,
};

pub struct Poj;

impl Judge for Poj {
    fn samples(&self) -> &'static str {
        include_str!("../../../../www/examples/wall-maze-sample.txt")
    }

    fn cases(&self, file: &str) -> Vec<String> {
        read(file).into_iter().filter_map(Case::written).collect()
    }

    fn file(&self, cases: &[&str]) -> String {
        cases.concat() + "0 0\n"
    }

    fn random_cases(&self, seed: u64, count: usize) -> Vec<String> {
        let random = &mut Random::new(seed);
        let drafts = std::iter::repeat_with(|| Case {
            ends: [(); 2].map(|()| random.below(SIDE * SIDE)),
            walls: [(); 3].map(|()| any_wall(random)),
        });
        drafts.filter_map(Case::written).take(count).collect()
    }

    fn intricacy(&self, case: &str) -> [usize; 3] {
        let case = read(case)[0];
        let walls = case.walls.into_iter().filter(|&wall| !is_spare(wall));
        let moves = fewest_moves(&case.maze()).unwrap_or(0);
        [moves as usize, walls.clone().count(), walls.map(length).sum::<u32>() as usize]
    }

    fn variations(&self, case: &str) -> Vec<String> {
        let case = read(case)[0];
        let mut cases = Vec::new();
        for cell in JUDGE_SIZE.cells() {
            cases.extend([[cell, case.ends[1]], [case.ends[0], cell]].map(|ends| Case { ends, ..case }));
        }
        for (index, [x1, y1, x2, y2]) in case.walls.into_iter().enumerate() {
            let with = |wall| {
                let mut changed = case;
                changed.walls[index] = wall;
                changed
            };
            cases.extend((0..SIDE).map(|x| with([x, 0, x + 1, 0])).find(|spared| !spared.has_overlap()));
            cases.extend((x1 + 1..x2).flat_map(|x| [[x1, y1, x, y2], [x, y1, x2, y2]]).map(with));
            cases.extend((y1 + 1..y2).flat_map(|y| [[x1, y1, x2, y], [x1, y, x2, y2]]).map(with));
        }
        cases.into_iter().filter_map(Case::written).collect()
    }

    fn place(&self, cell: Cell) -> String {
        format!("column {}, row {}", cell.column + 1, cell.row + 1)
    }

    fn drawing(&self, case: &str) -> Option<String> {
        let mut drawing = String::new();
        write_drawn(&read(case)[0].maze(), &mut drawing);
        Some(drawing)
    }
}

#[derive(Clone, Copy)]
struct Case {
    /// The start and the goal.
    ends: [u32; 2],
    walls: [Wall; 3],
}

impl Case {
    fn maze(self) -> WallMaze {
        maze_of(self.ends[0], self.ends[1], &self.walls)
    }

    fn has_overlap(self) -> bool {
        (0..3).any(|index| {
            let one = self.walls[index];
            let other = self.walls[(index + 1) % 3];
            let shared = |axis: usize| {
                i64::from(one[axis + 2].min(other[axis + 2])) - i64::from(one[axis].max(other[axis]))
            };
            shared(0).min(shared(1)) == 0 && shared(0).max(shared(1)) > 0
        })
    }

    /// Its five lines, where the judge could hold it.
    fn written(self) -> Option<String> {
        if any_cross(&self.walls) || self.has_overlap() || fewest_moves(&self.maze())? == 0 {
            return None;
        }
        let ends = self.ends.map(|cell| format!("{} {}\n", cell % SIDE + 1, cell / SIDE + 1));
        Some(ends.concat() + &self.walls.map(|[x1, y1, x2, y2]| format!("{x1} {y1} {x2} {y2}\n")).concat())
    }
}

fn read(file: &str) -> Vec<Case> {
    let numbers: Vec<u32> = file.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    let case = |numbers: &[u32]| Case {
        ends: [0, 2].map(|at| (numbers[at + 1] - 1) * SIDE + numbers[at] - 1),
        walls: [4, 8, 12].map(|at| std::array::from_fn(|index| numbers[at + index])),
    };
    numbers.chunks_exact(16).map(case).collect()
}

fn length([x1, y1, x2, y2]: Wall) -> u32 {
    x2 - x1 + y2 - y1
}

/// As in the sample, a short wall on the top border only makes up the three.
fn is_spare(wall: Wall) -> bool {
    wall[3] == 0 && length(wall) == 1
}

fn any_wall(random: &mut Random) -> Wall {
    let line = random.between(0, SIDE);
    let length = random.between(1, SIDE);
    let from = random.between(0, SIDE - length);
    if random.percent(50) { [from, line, from + length, line] } else { [line, from, line, from + length] }
}
