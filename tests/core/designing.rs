//! Edits, the what-if table,  and judging a player's moves.

use crate::{
    arbitrary::{self, seeded},
    case, oracle,
};
use mazescope::Kind;
use mazescope::internal::{
    Edit, FIXED, after, best_after, first_lost_move, site_count, site_middle, toggled, what_if,
};
use proptest::{collection::vec, prelude::*, sample::select};

pub fn edit() -> impl Strategy<Value = Edit> {
    let ground =
        select(&["floor", "wall", "block", "web", "heart", "mud", "water"][..]).prop_map(String::from);
    let between = vec((0..50_u32, 0..8_u32).prop_map(|(cell, gap)| (cell + gap, cell)), 0..12);
    prop_oneof![
        (vec(0..50_u32, 0..6), ground).prop_map(|(cells, ground)| Edit::Paint { cells, ground }),
        (between, any::<bool>()).prop_map(|(between, present)| Edit::Walls { between, present }),
        (0..5_u32, 0..50_u32).prop_map(|(piece, cell)| Edit::Place { piece, cell }),
        (0..50_u32, any::<bool>()).prop_map(|(cell, present)| Edit::Goal { cell, present }),
        (1..9_u32, 1..9_u32).prop_map(|(rows, columns)| Edit::Resize { rows, columns }),
        Just(Edit::Clear {}),
    ]
}

proptest! {
#![proptest_config(seeded(500))]

#[test]
fn no_edit_makes_an_invalid_puzzle(text in arbitrary::puzzle(), edits in vec(edit(), 1..12)) {
    let mut puzzle = case(&text);
    for edit in edits {
        let is_too_small = puzzle.kind() == Kind::Terrain && matches!(edit, Edit::Resize { rows: 1, columns: 1 });
        prop_assert_eq!(puzzle.edited(&edit).is_err(), is_too_small);
        puzzle = puzzle.edited(&edit).unwrap_or(puzzle);
        prop_assert_eq!(&case(&puzzle.to_string()), &puzzle);
    }
}

#[test]
fn what_if_agrees_with_solving_each_changed_maze(text in prop_oneof![1 => arbitrary::land(), 4 => arbitrary::drawn(), 5 => arbitrary::terrain(), 5 => arbitrary::diagonal(), 1 => arbitrary::digits()]) {
    let puzzle = case(&text);
    let afresh = |site| toggled(&puzzle, site).map_or(FIXED, |changed| {
        oracle::best(&changed.to_string()).map_or(-1, |cost| cost as i32)
    });
    prop_assert_eq!(what_if(&puzzle, 0, &|| false).unwrap(), (0..site_count(&puzzle)).map(afresh).collect::<Vec<_>>());
}

}

#[test]
fn erasing_past_the_limit_is_refused() {
    let full = format!("H{}{}\n1 1\n1 1", &(".".repeat(50) + "\n").repeat(50)[1..], "X".repeat(50));
    let erase = Edit::Paint { cells: vec![2500], ground: "floor".into() };
    assert!(case(&full).edited(&erase).unwrap_err().message.contains("2500"));
}

#[test]
fn the_first_move_that_lost_time_is_found() {
    let open = case("1 1 3 3 0 0 0 0 0 0 0 0 0 0 0 0");
    assert_eq!(first_lost_move(&open, 0, "ESES").unwrap(), None);
    assert_eq!(first_lost_move(&open, 0, "EEESSW").unwrap(), Some(3));
    assert_eq!(first_lost_move(&case("O.H.O\n1 2\n1 4"), 0, "W").unwrap(), Some(1));
}

#[test]
fn play_goes_on_from_dear_ground() {
    let field = case("terrain\n1S29\nG#11");
    assert_eq!(best_after(&field, 0, "EE").unwrap().cost, Some(2 + 1 + 1 + 1));
    assert_eq!(first_lost_move(&field, 0, "EWWS").unwrap(), Some(1));
    assert_eq!(after(&field, 0, "E").unwrap(), case("terrain\n11S9\nG#11"));
    assert_eq!(best_after(&field, 0, "WS").unwrap().cost, Some(0));
    assert_eq!(after(&field, 0, "WS").unwrap_err().message, "a Terrain cannot start on its goal");
}

#[test]
fn a_wall_stands_only_between_neighbours() {
    let open = case("+-+-+\n|S  |\n+ + +\n|  G|\n+-+-+");
    let built = |between| open.edited(&Edit::Walls { between, present: true }).unwrap();
    assert_eq!(built(vec![(1, 0)]), case("+-+-+\n|S| |\n+ + +\n|  G|\n+-+-+"));
    assert_eq!(built(vec![(1, 2), (0, 3), (3, 5), (u32::MAX, 0)]), open);
    assert_eq!([2, 3].map(|site| site_middle(&open, site)), [(2.0, 0.5), (1.5, 1.0)]);
}
