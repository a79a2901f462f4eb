//! Binary Land's facts.

use super::{FLOOR, HEART, LONGEST_SIDE, NAMES, WALL, WEB};
use crate::{
    grid::{MoveInfo, STEPS},
    puzzles::{Ground, Info, Kind, Style, Walker},
    search::{Algorithm, Estimate, WEIGHTS},
};

const fn style(name: &'static str, about: &'static str) -> Style {
    Style { name, about, size: (10, 15), is_size_fixed: false, format: "judge" }
}

pub static INFO: Info = Info {
    kind: Kind::BinaryLand,
    title: "Binary Land",
    walkers: &[Walker { id: "gurin", name: NAMES[0] }, Walker { id: "malon", name: NAMES[1] }],
    picks: &["gurin", "malon"],
    moves: &[
        STEPS[0],
        STEPS[1],
        STEPS[2],
        STEPS[3],
        MoveInfo { key: 'R', name: "rescue", across: 0, down: 0, letters: "R" },
    ],
    has_diagonals: false,
    has_unit_costs: false,
    default_algorithm: Algorithm::Dijkstra,
    estimates: &[Estimate::Own, Estimate::None],
    weights: WEIGHTS,
    styles: &[
        style("stage", "Like the samples: pillars, a dividing wall, the heart at the top."),
        style("open", "A few scattered walls and webs."),
        style("rescue", "The best route must include a rescue."),
        style("tricky", "Cases that catch the classic slips. Some have no route."),
        style("long", "Winding routes that take hundreds of seconds, and some over a thousand."),
    ],
    longest_side: LONGEST_SIDE,
    grounds: &[
        Ground { name: "floor", code: FLOOR, is_obstacle: false },
        Ground { name: "wall", code: WALL, is_obstacle: true },
        Ground { name: "web", code: WEB, is_obstacle: true },
        Ground { name: "heart", code: HEART, is_obstacle: false },
    ],
    wall_bits: &[],
    answers_with_route: false,
    milestones: &["web", "rescue"],
    solid: WALL,
    noun: "Binary Land",
    default_style: "stage",
    default_sized_style: "stage",
    instant_states: 30_000,
    long_states: 1_000_000,
};
