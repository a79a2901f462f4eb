//! A cause that is named is the true one.

use crate::buggy::{land_output, maze_output};
use mazescope::{Kind, Puzzle, Recipe, Report, Slip, check, generate};

fn made(kind: Kind, style: &str, seed: u64, count: usize) -> Vec<Puzzle> {
    let mut recipe = Recipe::new(kind, seed);
    recipe.count = count;
    recipe.style = Some(style.into());
    generate(&recipe).unwrap()
}

fn report(puzzles: &[Puzzle], bug: &str) -> Report {
    let texts: Vec<String> = puzzles.iter().map(ToString::to_string).collect();
    let program = if puzzles[0].kind() == Kind::BinaryLand { land_output } else { maze_output };
    check(puzzles, program(&texts, bug)).unwrap()
}

/// Each bug is caught, and its slip is named, or none where it has none. In one case alone, no other is.
fn assert_named(puzzles: &[Puzzle], bugs: &[(&str, Option<Slip>)]) {
    assert!(report(puzzles, "none").is_accepted());
    let mut untrue = Vec::new();
    for &(bug, slip) in bugs {
        let whole = report(puzzles, bug);
        let per_case = whole.wrong.iter().flat_map(|wrong| &wrong.slips);
        if whole.is_accepted()
            || whole.hints != slip.as_slice()
            || per_case.clone().any(|&each| Some(each) != slip)
        {
            untrue.push(format!("{bug}: {} wrong, {:?}", whole.wrong.len(), whole.hints));
        }
        // On its own, a straight route from the goal is the same as north and south swapped.
        for few in puzzles.chunks(1).take(if bug == "from the goal" { 0 } else { 12 }) {
            let others = report(few, bug).hints.into_iter().filter(|&named| Some(named) != slip);
            untrue.extend(others.map(|named| format!("{bug}: {named:?} for\n{}", few[0])));
        }
    }
    assert!(untrue.is_empty(), "{}", untrue.join("\n"));
}

#[test]
fn the_tricky_binary_land_catches_and_names_each_slip() {
    assert_named(
        &made(Kind::BinaryLand, "tricky", 1, 100),
        &[
            ("one pick", Some(Slip::OnePick)),
            ("bfs", Some(Slip::PlainBfs)),
            ("closed early", Some(Slip::ClosedEarly)),
            ("no rescues", Some(Slip::NoRescues)),
            ("start web cleared", Some(Slip::StartNotStuck)),
            ("no mirror", Some(Slip::NoMirror)),
            ("swapped", Some(Slip::RowColumnSwapped)),
            ("diagonal rescue", Some(Slip::DiagonalRescue)),
            ("forced rescue", Some(Slip::ForcedRescue)),
            ("both stop", Some(Slip::BothStop)),
            ("either on heart", Some(Slip::EitherOnHeart)),
            ("goal when pushed", Some(Slip::GoalWhenPushed)),
            ("table kept", Some(Slip::StateKept)),
        ],
    );
}

#[test]
fn no_cause_is_named_for_other_bugs_in_binary_land() {
    let bugs = [
        "rescue only sideways",
        "rescue costs 10",
        "lone steps cost 3",
        "never north",
        "heart holds",
        "gives up",
    ];
    assert_named(&made(Kind::BinaryLand, "tricky", 2, 66), &bugs.map(|bug| (bug, None)));
}

#[test]
fn the_long_binary_land_catches_and_names_a_small_infinity() {
    let puzzles = [made(Kind::BinaryLand, "long", 1, 3), made(Kind::BinaryLand, "stage", 1, 12)].concat();
    assert_named(&puzzles, &[("infinity 255", Some(Slip::SmallInfinity)), ("one byte", None)]);
}

#[test]
fn the_tricky_wall_maze_catches_each_bug_and_names_only_its_own_slip() {
    for seed in 1..=3 {
        assert_named(
            &made(Kind::WallMaze, "tricky", seed, 100),
            &[
                ("swapped", Some(Slip::RowColumnSwapped)),
                ("upside down", Some(Slip::NorthSouthSwapped)),
                ("one way", Some(Slip::OneWayWall)),
                ("reversed", Some(Slip::ReversedRoute)),
                ("from the goal", Some(Slip::ReversedRoute)),
                ("wall too long", Some(Slip::WallTooLong)),
                ("wall too short", Some(Slip::WallTooShort)),
                ("walls kept", Some(Slip::StateKept)),
                ("marks kept", Some(Slip::StateKept)),
                ("wall a line off", None),
                ("no upright walls", None),
                ("last wall lost", None),
                ("stack", None),
                ("east for west", None),
                ("first move lost", None),
            ],
        );
    }
}

#[test]
fn kept_walls_are_named_whatever_is_printed_for_no_route() {
    let puzzles = [made(Kind::WallMaze, "tricky", 1, 90), made(Kind::WallMaze, "long", 1, 10)].concat();
    let texts: Vec<String> = puzzles.iter().map(ToString::to_string).collect();
    let output = maze_output(&texts, "walls kept");
    for no_route in ["-1\n", "\n", ""] {
        let line = |line| if matches!(line, "" | "-1") { no_route.into() } else { format!("{line}\n") };
        let output: String = output.lines().map(line).collect();
        assert_eq!(check(&puzzles, output).unwrap().hints, [Slip::StateKept], "{no_route:?}");
    }
    // To fall silent after two or three cases is just what kept state does, unless an error message follows.
    let right = maze_output(&texts, "none");
    for (lines, end) in [(1, ""), (2, "IndexError"), (3, "IndexError"), (12, ""), (40, "")] {
        let cut_short = right.split_inclusive('\n').take(lines).collect::<String>();
        assert_eq!(check(&puzzles, cut_short + end).unwrap().hints, [], "{lines}");
    }
}
