//! Diagonals in text, in edits, in a program's output and on the command line.

use crate::{
    MAZE_SAMPLE,
    arbitrary::{self, seeded},
    case, cases,
    command_line::run,
};
use mazescope::{
    Algorithm::AStar,
    Estimate, Strategy, check,
    internal::{Edit, Finding, best_cost, diagnose, judge_estimate, write_file},
    parse, search, solve, solve_by,
};
use proptest::prelude::{prop_oneof, proptest};
use serde_json::{Value, json};

const FIELD: &str = "terrain diagonal\nS111\n1111\n#11G\n";
pub const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n";

#[test]
fn the_text_keeps_them_for_each_case() {
    assert_eq!(case(FIELD).to_string(), FIELD);
    assert_eq!(case(&FIELD.to_uppercase().replace(' ', "\t")), case(FIELD));
    let mixed = [case(FIELD), case("terrain\nS1G"), case("12\n34").with_diagonals().unwrap()];
    assert_eq!(cases(&write_file(&mixed)), mixed);
    assert_eq!(case(&mixed[2].to_string()), mixed[2]);

    let error = parse("terrain diagnal\nS1G").unwrap_err();
    assert!((error.line, error.column) == (Some(1), None) && error.message.contains("terrain diagonal"));
    assert_eq!(parse("terrain diagonal\nS1\n0G").unwrap_err().line, Some(3));
}

#[test]
fn a_maze_of_blocks_takes_them_and_any_other_says_why_not() {
    let turned = case(MAP).edited(&Edit::Diagonals(true)).unwrap();
    assert_eq!(turned.to_string(), "terrain diagonal\nS111\n1#11\n111G\n");
    assert_eq!(turned.edited(&Edit::Diagonals(false)).unwrap().to_string(), "terrain\nS111\n1#11\n111G\n");
    for (text, cause) in [(MAZE_SAMPLE, "thin walls"), (".H.\n1 1\n1 3", "four directions")] {
        assert!(case(text).with_diagonals().unwrap_err().message.contains(cause), "{text}");
        assert_eq!(case(text).edited(&Edit::Diagonals(false)), Ok(case(text)));
    }
}

#[test]
fn manhattan_is_too_high_and_can_miss_the_best() {
    let manhattan = Strategy::from(AStar).with_estimate(Estimate::Manhattan).unwrap();
    assert!(judge_estimate(&case(FIELD), manhattan).unwrap().too_high.is_some());
    assert!(run(&["solve", "--estimate", "manhattan"], FIELD).err.contains("may not be optimal"));
    let octile = Strategy::from(AStar).with_estimate(Estimate::Octile).unwrap();
    assert!(solve_by(&case("terrain\nS1G"), octile).unwrap_err().message.contains("no estimate octile"));
}

#[test]
fn a_route_is_read_however_its_diagonals_are_written() {
    let keys = |maze, text| diagnose(&case(maze), 0, text, None, &|_| ()).unwrap().keys;
    for text in ["E SE SE", "path: e, se, se", "['E', 'SE', 'SE']", "east south-east southeast", "E↘↘"] {
        assert_eq!(keys(FIELD, text), "E↘↘", "{text}");
    }
    assert_eq!(keys(FIELD, "ESSEE"), "ESSEE");
    assert_eq!(keys(FIELD, "S SE E E"), "S↘");
    assert_eq!(keys("terrain\nS11\n11G", "E SE"), "ESE");
}

#[test]
fn a_log_that_cuts_a_corner_is_shown_that_move() {
    let log = "0 0 0\n0 1 10\n1 0 10\n1 1 14\n2 1 24\n2 2 28\n0 2 20\n";
    let found = |maze| diagnose(&case(maze), 0, log, None, &|_| ()).unwrap();
    let cut = found("terrain diagonal\nS111\n11#1\n111G\n");
    assert_eq!((cut.finding, cut.line, cut.keys.as_str()), (Finding::Unreachable, 6, "↘↘"));
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Detours overlap only in mazes that are too large for the slow solver.
    #[test]
    fn what_if_agrees_with_solving_each_larger_maze(
        text in prop_oneof![arbitrary::level(8..20, 8..20), arbitrary::field(8..20, 8..20, b"111111259##")],
        has_diagonals: bool,
    ) {
        let puzzle = case(&text).edited(&Edit::Diagonals(has_diagonals)).unwrap();
        crate::designing::assert_what_if(&puzzle, &|changed| best_cost(changed).unwrap());
    }
}

#[test]
fn the_command_spells_the_moves_and_adds_the_length() {
    let printed = run(&["solve", "--json", "--diagonals"], "terrain\nS11\n#1G\nterrain\nS#G").out;
    let lines: Vec<Value> = printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&lines[0]["moves"], &lines[0]["length"]), (&json!("E SE"), &json!(1.0 + 2_f64.sqrt())));
    assert_eq!(lines[1].get("length"), Some(&Value::Null));
    assert!(!run(&["solve", "--json"], "terrain\nSG").out.contains("length"));
    assert!(run(&["trace", "--algorithm", "jps"], FIELD).out.contains("\"move\":\"SE\""));

    let thin = run(&["solve", "--diagonals"], MAZE_SAMPLE);
    assert!(thin.status == 2 && thin.err.contains("thin walls"));
    let mixed = run(&["solve", "--algorithm", "jps"], &format!("{FIELD}terrain\nSG"));
    assert!(mixed.status == 2 && mixed.out.is_empty() && mixed.err.contains("case 2: jps needs"));
}

#[test]
fn check_takes_the_rounded_cost_or_a_tenth_to_two_decimals() {
    // The best costs are 10 + 20√2 and 10 + 70√2.
    for (text, right, wrong) in [
        (FIELD, ["38", "3.83", "3.828427"], ["39", "3.8", "3.82"]),
        ("terrain diagonal\nS99\n979\n#G#", ["109", "10.90", "10.9"], ["108", "10.8", "2.41"]),
    ] {
        let accepts = |answer: &str| check(&[case(text)], format!("{answer}\n")).unwrap().is_accepted();
        assert_eq!((right.map(accepts), wrong.map(accepts)), ([true; 3], [false; 3]), "{text}");
    }
}

#[test]
fn routes_with_the_same_parts_tie() {
    // Every cell on a best route has the same g + h, so A* that takes the deepest first never leaves its route.
    let mut cells = vec![b'1'; 900 * 400];
    cells[0] = b'S';
    *cells.last_mut().unwrap() = b'G';
    let rows: Vec<_> = cells.chunks(900).map(String::from_utf8_lossy).collect();
    let level = case(&format!("terrain diagonal\n{}", rows.join("\n")));
    assert_eq!(solve(&level, Some(AStar)).unwrap().expanded, 900);
    assert_eq!(search(&level, AStar, None).unwrap().count(), 900);
    // Summed in any order, no route of the same parts is cheaper than another.
    let mut costs = std::collections::HashMap::new();
    for step in search(&level, mazescope::Algorithm::Dijkstra, None).unwrap() {
        assert!(step.reached.iter().all(|to| costs.insert(to.state, to.cost) != Some(to.cost)));
    }
}

#[test]
fn the_start_may_cost_anything_and_may_be_a_goal() {
    let cost = |text: &str| solve(&case(text), None).unwrap().cost;
    assert_eq!(cost("terrain diagonal\nS1\n1G\nS costs 9"), Some(14));
    assert_eq!(cost("terrain\nS1\n1G\nS costs 9999"), Some(2));
    let arrived = case("+---+---+\n|SG     |\n+---+---+").with_diagonals().unwrap();
    for algorithm in [None, Some(AStar), Some(mazescope::Algorithm::Jps)] {
        let solution = solve(&arrived, algorithm).unwrap();
        assert_eq!(
            (solution.cost, solution.moves.as_deref(), solution.length),
            (Some(0), Some(""), Some(0.0))
        );
    }
    assert_eq!(case(&arrived.to_string()), arrived);
}
