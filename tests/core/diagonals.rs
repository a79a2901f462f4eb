//! Diagonals in text, in edits, in a program's output and on the command line.

use crate::{
    MAZE_SAMPLE,
    arbitrary::{self, seeded},
    case, cases,
    command_line::run,
};
use mazescope::{
    Algorithm::AStar,
    Estimate, Strategy,
    internal::{Edit, Finding, best_cost, diagnose, judge_estimate, write_file},
    parse, solve_by,
};
use proptest::prelude::{prop_oneof, proptest};
use serde_json::{Value, json};
use std::{fs, path::Path};

const FIELD: &str = "terrain diagonal\nS111\n1111\n#11G\n";
const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....\n";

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
        crate::designing::assert_what_if(&puzzle, &|changed| best_cost(changed).unwrap().map(|cost| cost as u32));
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

fn answered(name: &str, map: &str, options: &str, scenario: &str) -> crate::command_line::Outcome {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, map).unwrap();
    let arguments = ["solve", path.to_str().unwrap(), "--scenario", "-"];
    run(&arguments.into_iter().chain(options.split_whitespace()).collect::<Vec<_>>(), scenario)
}

#[test]
fn a_scenario_is_answered_in_order() {
    let queries = "0 my map 4 3 0 0 3 1 3.41\n0\ta.map\t4\t3\t2\t2\t2\t2\t0\n0 a.map 4 3 3 0 0 2 4.41\n";
    let scenario = format!("version 1\n{}", queries.repeat(40));
    for options in ["", "--algorithm astar", "--algorithm dijkstra --threads 3", "--estimate straight"] {
        let outcome = answered("ordered.map", MAP, &format!("--diagonals {options}"), &scenario);
        assert_eq!((outcome.out, outcome.err), ("34\n0\n44\n".repeat(40), String::new()), "{options}");
    }
    assert_eq!(answered("ordered.map", MAP, "", queries).out, "EEES\n\nSSWWW\n");
    assert_eq!(answered("ordered.map", "terrain\nS5G\n927", "", "0 a 3 2 0 1 2 1 2").out, "9\n");
    assert!(parse(scenario.replace("my map", "a")).unwrap_err().message.contains("--scenario FILE"));
}

#[test]
fn a_bad_query_is_refused_with_its_line() {
    for (query, said) in [
        ("0 a 4 3 4 0 0 0 4", "3:9: the start at x 4, y 0 is off the map"),
        ("0 a 4 3 0 0 0 -1 1", "3:13: the goal at x 0, y -1 is off the map"),
        ("0 a 4 3 0 0 1 1 1", "3:13: the goal at x 1, y 1 is on a block"),
        ("0 a 3 4 0 0 1 0 1", "3:5: this query is for a map 3 wide and 4 high"),
        ("0 a 4 3 0 0 1 0", "3: a query has 9 fields"),
        ("0 a 4 3 0 x 1 0 1", "3:11: \"x\" is not a whole number"),
    ] {
        let outcome =
            answered("bad.map", MAP, "--diagonals", &format!("version 1\n0 a 4 3 0 0 1 0 1\n{query}"));
        assert!(outcome.status == 2 && outcome.out.is_empty());
        assert!(outcome.err.starts_with(&format!("<stdin>:{said}")), "{}", outcome.err);
    }
    assert!(answered("bad.map", MAP, "", "version 1\n").err.contains("no query"));
    assert!(answered("bad.map", &MAP.repeat(2), "", "").err.contains("needs one map"));
}
