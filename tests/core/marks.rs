//! Marks, doors and trails in drawn mazes, and what stands around a case.

use crate::{MAZE_SAMPLE, arbitrary, arbitrary::seeded, case, cases};
use mazescope::{parse, solve};
use proptest::{prelude::*, sample::select};

fn route(text: &str) -> String {
    solve(&case(text), None).unwrap().moves.unwrap_or("-1".into())
}

#[test]
fn marks_in_the_border_and_two_doors_are_the_ends() {
    for (text, moves) in [
        ("+ B +---+\n|       |\n+---+ a +", "W"),
        ("+---+---+\nE       S\n+---+---+", "W"),
        ("+---+   +\n|       |\n+   +---+", "W"),
        ("2 1\n+---+---+\n        |\n+---+   +", "E"),
        ("+ . +---+\n| . . . |\n+---+ . +", "E"),
        ("+   +---+\n| G   S |\n+---+   +", "W"),
    ] {
        assert_eq!(route(text), moves, "{text}");
        assert!(!parse(text).unwrap().warnings.is_empty(), "{text}");
    }
}

#[test]
fn a_hash_blocks_and_a_trail_does_not() {
    assert_eq!(route("+-+-+-+\n|S # G|\n+ + + +\n|     |\n+-+-+-+"), "SEEN");
    assert_eq!(route("+---+---+\n| S . G |\n+---+---+"), "-1");
    assert_eq!(route("+---+---+---+\n| S . . . G |\n+---+---+---+"), "EE");
}

#[test]
fn a_wrong_size_a_mark_in_an_inner_wall_and_a_scenario_are_refused() {
    let scenario = "version 1\n0\ta.map\t2\t1\t1\t0\t0\t0\t1.0";
    for (text, line, gist) in [
        ("3 3\n+-+-+\n|S G|\n+-+-+", 1, "not the size"),
        ("+-+-+\n|S  |\n+G+ +\n|   |\n+-+-+", 3, "inside a maze"),
        (scenario, 2, "scenario"),
        (&format!("type octile\nheight 1\nwidth 2\nmap\n..\n{scenario}"), 7, "scenario"),
    ] {
        let error = parse(text).unwrap_err();
        assert!(error.line == Some(line) && error.message.contains(gist), "{text}: {error}");
    }
}

#[test]
fn a_case_after_an_output_section_is_read() {
    for clean in [
        MAZE_SAMPLE,
        "1\nH.\n1 1\n1 2\n",
        "+-+-+\n|S G|\n+-+-+\n",
        "terrain\nS5G\n",
        "0 1 0\n0 0 0\n",
        "0100\n0000\n",
        "#S.#\n#.G#\n",
    ] {
        for between in ["", "another test\n", "Sample Input 2\n"] {
            let text = format!("input:\n{clean}output:\n35\nNEE\n{between}{clean}output:\n35\n140\n");
            assert_eq!(cases(&text), [case(clean), case(clean)], "{text}");
        }
    }
}

#[test]
fn many_skipped_lines_are_one_warning() {
    let warnings = parse("Some prose\n".repeat(86) + MAZE_SAMPLE).unwrap().warnings;
    let listed: Vec<_> = warnings.iter().map(|warning| (warning.line, warning.message.as_str())).collect();
    assert_eq!(listed, [(1, "skipped \"Some prose\" and 85 more lines, down to line 86")]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_pair_of_marks_gives_the_same_maze(
        text in arbitrary::drawn(),
        (start, goal) in select(&[("S", "E"), ("a", "b"), ("A", "B"), ("p", "g")][..]),
        line_end in select(&["\n", "\r\n", " \n\n"][..]),
    ) {
        let maze = case(&text);
        let marked = text.replace('S', start).replace('G', goal).replace('\n', line_end);
        let size = maze.size();
        prop_assert_eq!(case(&format!("{} {}\n{marked}", size.columns, size.rows)), maze);
    }
}
