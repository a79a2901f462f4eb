//! Terrain's facts.

use super::{BLOCK, FLOOR};
use crate::{
    grid::{DIAGONAL_ESTIMATES, EIGHT_STEPS, ESTIMATES, STEPS},
    puzzles::{Ground, Info, Kind, Style, Walker},
    search::{Algorithm, WEIGHTS},
};

const fn ground(name: &'static str, code: u16) -> Ground {
    Ground { name, code: code as u8, is_obstacle: code != FLOOR }
}

pub static INFO: Info = FOUR_MOVES;

pub static DIAGONAL_INFO: Info = Info {
    moves: &EIGHT_STEPS,
    has_diagonals: true,
    estimates: DIAGONAL_ESTIMATES,
    noun: "a Terrain with diagonals",
    instant_states: 20_000,
    ..FOUR_MOVES
};

const FOUR_MOVES: Info = Info {
    kind: Kind::Terrain,
    title: "Terrain",
    walkers: &[Walker { id: "marker", name: "Marker" }],
    picks: &[],
    moves: &STEPS,
    has_diagonals: false,
    has_unit_costs: false,
    default_algorithm: Algorithm::Dijkstra,
    estimates: ESTIMATES,
    weights: WEIGHTS,
    styles: &[Style {
        name: "hills",
        about: "Rocky tops and grassy slopes, with muddy lakes between them.",
        size: (16, 16),
        is_size_fixed: false,
        format: "terrain",
    }],
    longest_side: 2048,
    grounds: &[
        ground("floor", FLOOR),
        ground("grass", 2),
        ground("tall grass", 3),
        ground("thin mud", 4),
        ground("mud", 5),
        ground("deep mud", 6),
        ground("marsh", 7),
        ground("shallows", 8),
        ground("water", 9),
        ground("block", BLOCK),
    ],
    wall_bits: &[],
    answers_with_route: false,
    milestones: &[],
    solid: BLOCK as u8,
    noun: "a Terrain",
    default_style: "hills",
    default_sized_style: "hills",
    instant_states: 40_000,
    long_states: usize::MAX,
};
