//! The Wall Maze's facts.

use super::{BLOCK, LONGEST_SIDE, judge::JUDGE_SIZE};
use crate::{
    grid::{Direction, ESTIMATES, STEPS},
    puzzles::{Ground, Info, Kind, Style, Walker},
    search::{Algorithm, WEIGHTS},
};

const fn drawn_style(name: &'static str, about: &'static str) -> Style {
    Style { name, about, size: (16, 16), is_size_fixed: false, format: "drawn" }
}

const fn judge_style(name: &'static str, about: &'static str) -> Style {
    Style { name, about, size: (JUDGE_SIZE.rows, JUDGE_SIZE.columns), is_size_fixed: true, format: "judge" }
}

pub static INFO: Info = Info {
    kind: Kind::WallMaze,
    title: "Wall Maze",
    walkers: &[Walker { id: "marker", name: "Marker" }],
    picks: &[],
    moves: &STEPS,
    has_diagonals: false,
    has_unit_costs: true,
    default_algorithm: Algorithm::Bfs,
    estimates: ESTIMATES,
    weights: WEIGHTS,
    styles: &[
        drawn_style("braid", "With loops, so that the algorithms differ."),
        drawn_style("backtracker", "One route between any two cells, with long passages."),
        drawn_style("wilson", "One route between any two cells, with many short dead ends."),
        drawn_style("rooms", "Open rooms with doors."),
        judge_style("judge", "As the judge has them: 6×6, with three walls that matter."),
        judge_style("tricky", "Judge cases that catch the classic slips."),
        judge_style("long", "Judge cases with the longest routes that three walls allow."),
    ],
    longest_side: LONGEST_SIDE,
    grounds: &[
        Ground { name: "floor", code: 0, is_obstacle: false },
        Ground { name: "block", code: BLOCK, is_obstacle: true },
    ],
    wall_bits: &[
        Direction::East.bit(),
        Direction::South.bit(),
        Direction::West.bit(),
        Direction::North.bit(),
    ],
    answers_with_route: true,
    milestones: &[],
    solid: BLOCK,
    noun: "a Wall Maze",
    default_style: "judge",
    default_sized_style: "backtracker",
    instant_states: 70_000,
    long_states: usize::MAX,
};
