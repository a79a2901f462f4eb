//! Edits, the what-if table,  and judging a player's moves.

use crate::{
    arbitrary::{self, seeded},
    case, oracle,
};
use mazescope::{
    Kind, Puzzle,
    internal::{Edit, after, best_after, best_cost, first_lost_move, what_if},
};
use proptest::{collection::vec, prelude::*, sample::select};
use std::collections::BTreeSet;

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

/// Holds What if? against making each change as a user would, and solving the result with `best_of`.
pub fn assert_what_if<Cost: Copy + PartialEq + Into<f64>>(
    puzzle: &Puzzle,
    best_of: &dyn Fn(&Puzzle) -> Option<Cost>,
) {
    let (rules, size) = (puzzle.rules(), puzzle.size());
    let has_sides = puzzle.kind() == Kind::WallMaze;
    let has_blocks = size.cells().any(|cell| !rules.is_open(cell));
    let mut edits = Vec::new();
    for cell in size.cells() {
        let (x, y) = (f64::from(size.cell(cell).column) + 0.5, f64::from(size.cell(cell).row) + 0.5);
        let solid = if puzzle.kind() == Kind::BinaryLand { "wall" } else { "block" };
        let ground = if rules.is_open(cell) { solid } else { "floor" }.into();
        edits.extend((has_blocks || !has_sides).then(|| (x, y, Edit::Paint { cells: vec![cell], ground })));
        for (bit, next, x, y) in [(1, cell + 1, x + 0.5, y), (2, cell + size.columns, x, y + 0.5)] {
            if has_sides
                && (!has_blocks || rules.has_thin_walls())
                && rules.is_open(cell)
                && rules.is_open(next)
                && x < size.columns.into()
            {
                edits.push((
                    x,
                    y,
                    Edit::Walls {
                        between: vec![(cell, next)],
                        present: rules.cells().at(cell) as u8 & bit == 0,
                    },
                ));
            }
        }
    }
    let best = best_of(puzzle);
    let tried = edits.iter().map(|(x, y, edit)| (*x, *y, best_of(&puzzle.edited(edit).unwrap())));
    let expected = tried
        .filter(|change| change.2 != best)
        .map(|(x, y, cost)| format!("{x} {y} {:.2}", cost.map_or(-1.0, Into::into)));
    let found = what_if(puzzle, 0, best_cost(puzzle).unwrap(), &|| false).unwrap();
    let found =
        (0..found.costs.len()).map(|at| format!("{} {} {:.2}", found.xs[at], found.ys[at], found.costs[at]));
    assert_eq!(found.collect::<BTreeSet<_>>(), expected.collect());
}

#[test]
fn what_if_tries_blocks() {
    let found = what_if(&case("[[0,1,0],[0,1,0],[0,1,0]]"), 0, None, &|| false).unwrap();
    assert_eq!((found.xs.0, found.ys.0, found.costs.0), (vec![1.5; 3], vec![0.5, 1.5, 2.5], vec![4.0; 3]));
}

proptest! {
#![proptest_config(seeded(500))]

#[test]
fn no_edit_makes_an_invalid_puzzle(text in arbitrary::puzzle(), edits in vec(edit(), 1..12)) {
    let mut puzzle = case(&text);
    for edit in edits {
        puzzle = puzzle.edited(&edit).unwrap();
prop_assert_eq!(&case(&puzzle.to_string()), &puzzle);
    }
}

#[test]
fn what_if_agrees_with_solving_each_changed_maze(text in prop_oneof![1 => arbitrary::land(), 4 => arbitrary::drawn(), 5 => arbitrary::terrain(), 5 => arbitrary::diagonal(), 1 => arbitrary::digits()]) {
    assert_what_if(&case(&text), &|changed| oracle::least(&changed.to_string()));
    }

    #[test]
    fn what_if_agrees_on_mazes_of_blocks(text in arbitrary::drawn(), blocks in vec(0..49_u32, 1..12), keeps_walls: bool) {
        let maze = if keeps_walls { case(&text) } else { case(&text).edited(&Edit::Clear {}).unwrap() };
        let maze = maze.edited(&Edit::Paint { cells: blocks, ground: "block".into() }).unwrap();
        assert_what_if(&maze, &|changed| oracle::least(&changed.to_string()));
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
    assert_eq!(best_after(&field, 0, "EE").unwrap().cost, Some(2.0 + 1.0 + 1.0 + 1.0));
    assert_eq!(first_lost_move(&field, 0, "EWWS").unwrap(), Some(1));
    assert_eq!(after(&field, 0, "E").unwrap(), case("terrain\n11S9\nG#11\nS costs 2"));
    assert_eq!(best_after(&field, 0, "WS").unwrap().cost, Some(0.0));
    assert_eq!(after(&field, 0, "WS").unwrap(), case("terrain\n1129\nS#11\nS is a goal"));
}

#[test]
fn a_wall_stands_only_between_neighbours() {
    let open = case("+-+-+\n|S  |\n+ + +\n|  G|\n+-+-+");
    let built = |between| open.edited(&Edit::Walls { between, present: true }).unwrap();
    assert_eq!(built(vec![(1, 0)]), case("+-+-+\n|S| |\n+ + +\n|  G|\n+-+-+"));
    assert_eq!(built(vec![(1, 2), (0, 3), (3, 5), (u32::MAX, 0)]), open);
}
