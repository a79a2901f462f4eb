//! The moves on a grid, by action.

use crate::{
    js::sent,
    search::{Action, Cost},
};
use macro_rules_attribute::apply;

#[apply(sent)]
#[derive(Clone, Copy)]
pub struct MoveInfo {
    pub key: char,
    pub name: &'static str,
    pub across: i8,
    pub down: i8,
    /// The key as programs print it.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub letters: &'static str,
}

/// The moves that every puzzle begins with.
pub const STEPS: [MoveInfo; 4] = [
    MoveInfo { key: 'E', name: "east", across: 1, down: 0, letters: "E" },
    MoveInfo { key: 'S', name: "south", across: 0, down: 1, letters: "S" },
    MoveInfo { key: 'W', name: "west", across: -1, down: 0, letters: "W" },
    MoveInfo { key: 'N', name: "north", across: 0, down: -1, letters: "N" },
];

/// The moves of a puzzle with diagonals. The functions below take its actions.
pub const EIGHT_STEPS: [MoveInfo; 8] = [
    STEPS[0],
    STEPS[1],
    STEPS[2],
    STEPS[3],
    MoveInfo { key: '↘', name: "south-east", across: 1, down: 1, letters: "SE" },
    MoveInfo { key: '↙', name: "south-west", across: -1, down: 1, letters: "SW" },
    MoveInfo { key: '↖', name: "north-west", across: -1, down: -1, letters: "NW" },
    MoveInfo { key: '↗', name: "north-east", across: 1, down: -1, letters: "NE" },
];

pub const STRAIGHT_PRICE: Cost = 10.0;
/// 10√2, to ten digits. As a multiple of 2⁻¹⁶ its sums are exact, so routes with the same parts tie.
pub const DIAGONAL_PRICE: Cost = 926_819.0 / 65_536.0;

#[inline(always)]
pub fn is_diagonal(action: Action) -> bool {
    action >= 4
}

/// What a move's cost is, as a multiple of the cell that it enters.
#[inline(always)]
pub fn price_of(action: Action) -> Cost {
    if is_diagonal(action) { DIAGONAL_PRICE } else { STRAIGHT_PRICE }
}

/// The two straight moves between which a diagonal lies.
#[inline(always)]
pub fn sides_of(diagonal: Action) -> [Action; 2] {
    [diagonal % 4, (diagonal + 1) % 4]
}
