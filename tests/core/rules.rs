//! One rule a test. The answers are worked out by hand from the rules, or published.

use crate::{LAND_SAMPLES, MAZE_SAMPLE, case, cases};
use mazescope::{
    Algorithm, Penguin,
    internal::{best_for, walk},
    solve,
};

fn seconds(text: &str) -> [Option<u32>; 2] {
    [0, 1].map(|pick| best_for(&case(text), pick).unwrap().cost.map(|cost| cost as u32))
}

fn route(text: &str) -> Option<String> {
    solve(&case(text), None).unwrap().moves
}

#[test]
fn the_published_samples_give_the_published_answers() {
    for algorithm in [None, Some(Algorithm::Dijkstra), Some(Algorithm::AStar), Some(Algorithm::Bfs)] {
        let costs: Vec<_> =
            cases(LAND_SAMPLES).iter().map(|land| solve(land, algorithm).unwrap().cost).collect();
        assert_eq!(costs, [Some(35), Some(140), None, Some(40), Some(99)]);
    }
    assert_eq!(route(MAZE_SAMPLE).unwrap(), "NEEESWW");
}

#[test]
fn east_and_west_are_mirrored() {
    assert_eq!(seconds("..H..\n1 1\n1 5"), [Some(10); 2]);
    assert_eq!(route("..H..\n1 1\n1 5").unwrap(), "EE");
}

#[test]
fn a_blocked_penguin_stays_while_the_other_moves() {
    assert_eq!(seconds("H\n.\n.\n1 1\n3 1"), [Some(10); 2]);
}

#[test]
fn a_rescue_onto_the_heart_wins() {
    assert_eq!(seconds("HO\n1 1\n1 2"), [Some(11); 2]);
    assert_eq!(route("HO\n1 1\n1 2").unwrap(), "R");
}

#[test]
fn the_free_penguin_walks_faster_when_it_is_the_controlled_one() {
    assert_eq!(seconds("..HO\n1 1\n1 4"), [Some(2 + 2 + 11), Some(3 + 3 + 11)]);
}

#[test]
fn keys_stay_mirrored_while_the_controlled_penguin_is_stuck() {
    assert_eq!(best_for(&case("..HO\n1 1\n1 4"), 1).unwrap().moves.unwrap(), "WWR");
}

#[test]
fn two_stuck_penguins_are_a_dead_end() {
    assert_eq!(seconds("OOH\n1 1\n1 2"), [None; 2]);
}

#[test]
fn a_rescue_does_not_reach_across_a_corner() {
    assert_eq!(seconds("HX\nXO\n1 1\n2 2"), [None; 2]);
}

#[test]
fn a_tie_goes_to_gurin() {
    assert_eq!(solve(&case(".H.\n1 1\n1 3"), None).unwrap().controlled, Some(Penguin::Gurin));
    assert_eq!(solve(&case("..HO\n1 4\n1 1"), None).unwrap().controlled, Some(Penguin::Malon));
}

#[test]
fn a_start_on_the_goal_takes_no_move() {
    assert_eq!(route("+---+\n|SG |\n+---+").unwrap(), "");
    assert_eq!(seconds("H\n1 1\n1 1"), [Some(0); 2]);
}

#[test]
fn the_nearest_goal_wins() {
    assert_eq!(route("+---+---+---+---+\n| G   S       G |\n+---+---+---+---+").unwrap(), "W");
}

#[test]
fn bidirectional_is_refused_for_binary_land() {
    assert!(solve(&case("H\n1 1\n1 1"), Some(Algorithm::Bidirectional)).is_err());
}

#[test]
fn each_penguin_heads_its_own_way_unless_it_is_stuck() {
    assert_eq!(walk(&case("..H..\n1 1\n1 5"), 1, "WN").unwrap().headings, "EWNN");
    let rescue = walk(&case("..HO\n1 1\n1 4"), 1, "WWRR").unwrap();
    assert_eq!((rescue.headings.as_str(), &rescue.cells[..]), ("E-E---", &[0, 3, 1, 3, 2, 3, 2, 2][..]));
    assert_eq!(walk(&case(MAZE_SAMPLE), 0, "NR").unwrap().cells.0, [30, 24]);
}
