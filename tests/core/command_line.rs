//! The command as a script sees it.

use crate::{LAND_SAMPLES, MAZE_SAMPLE};
use serde_json::{Value, json};
use std::{
    io::Write,
    process::{Child, Command, Stdio},
};

const COMMAND: &str = env!("CARGO_BIN_EXE_mazescope");

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &str) -> Outcome {
    // A refusal may come before all of the input is read.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap(), out, err }
}

pub fn run(arguments: &[&str], input: &str) -> Outcome {
    finish(start(Command::new(COMMAND).args(arguments)), input)
}

#[test]
fn solve_stands_in_for_a_judge_solution() {
    assert_eq!(run(&["solve"], LAND_SAMPLES).out, "35\n140\n-1\n40\n99\n");
    assert_eq!(run(&["solve", "-", "--threads", "3"], MAZE_SAMPLE).out, "NEEESWW\n");
}

#[test]
fn json_has_one_object_a_case() {
    let out = run(&["solve", "--json", "--algorithm", "dijkstra"], "HO\n1 1\n1 2\nHO\n1 2\n1 2").out;
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(
        lines[0],
        r#"{"case":1,"puzzle":"binary-land","cost":11,"moves":"R","controlled":"gurin","expanded":6}"#
    );
    assert_eq!(
        lines[1],
        r#"{"case":2,"puzzle":"binary-land","cost":null,"moves":null,"controlled":null,"expanded":2}"#
    );
}

#[test]
fn a_weight_means_astar_and_warns_only_above_1() {
    for command in ["solve", "trace"] {
        let plain = run(&[command, "--algorithm", "astar"], MAZE_SAMPLE);
        assert_eq!(run(&[command, "--weight", "1"], MAZE_SAMPLE).out, plain.out);
        assert_eq!(run(&[command, "--weight", "0.9"], MAZE_SAMPLE).err, "");
        let err = run(&[command, "--weight", "1.1"], MAZE_SAMPLE).err;
        assert!(err.contains("warning: astar with weight 1.1 may not be optimal"), "{err}");
    }
    // With no estimate, the cell behind the start is taken too.
    let corridor = "+-+-+-+-+-+\n|    S   G|\n+-+-+-+-+-+";
    assert!(run(&["solve", "--json", "--weight", "1"], corridor).out.contains(r#""expanded":3"#));
    assert!(run(&["solve", "--json", "--weight", "0"], corridor).out.contains(r#""expanded":4"#));
}

/// Gurin is stuck. Malon's step takes 3 s mirrored and 2 s under control, and the rescue 11 s.
const ONE_STUCK: &str = "OH.\n1 1\n1 3\n";

#[test]
fn a_pick_is_searched_alone_even_where_it_is_the_worse() {
    for (pick, cost, moves) in [("gurin", 14, "ER"), ("malon", 13, "WR")] {
        for search in [&[][..], &["--algorithm", "dijkstra"], &["--weight", "0.5"]] {
            let out = |command: &[&str]| run(&[command, &["--pick", pick], search].concat(), ONE_STUCK).out;
            assert_eq!(out(&["solve"]), format!("{cost}\n"));
            let line: Value = serde_json::from_str(&out(&["solve", "--json"])).unwrap();
            assert_eq!(json!([line["cost"], line["moves"], line["controlled"]]), json!([cost, moves, pick]));
            let trace: Value = serde_json::from_str(&out(&["trace"])).unwrap();
            assert_eq!(trace["events"].as_array().unwrap().last().unwrap()["g"], cost);
        }
    }
}

#[test]
fn a_pick_that_the_puzzle_does_not_have_is_bad_usage() {
    for command in ["solve", "trace"] {
        for (pick, input, cause) in
            [("gurin", MAZE_SAMPLE, "does not apply to wall-maze"), ("pingu", ONE_STUCK, "gurin, malon")]
        {
            let Outcome { status, out, err } = run(&[command, "--pick", pick], input);
            assert!(status == 2 && out.is_empty() && err.contains(cause), "{err}");
        }
    }
}

#[test]
fn a_bad_weight_is_refused_with_what_is_allowed() {
    for weight in ["-1", "5.1", "0.25", "NaN", "inf", "1,5", ""] {
        let Outcome { status, err, .. } = run(&["solve", "--weight", weight], MAZE_SAMPLE);
        assert!(status == 2 && err.contains("from 0 to 5 in steps of 0.1"), "{weight}: {err}");
    }
    let Outcome { status, err, .. } = run(&["solve", "--weight", "1", "--algorithm", "bfs"], MAZE_SAMPLE);
    assert!(status == 2 && err.contains("only astar takes a weight"), "{err}");
}

#[test]
fn an_algorithm_that_may_miss_the_best_says_so() {
    assert!(
        run(&["solve", "--algorithm", "bfs"], LAND_SAMPLES).err.contains("warning: bfs may not be optimal")
    );
    assert_eq!(run(&["solve", "--algorithm", "bfs"], MAZE_SAMPLE).err, "");
}

#[test]
fn bad_input_prints_nothing_and_quotes_its_line() {
    let outcome = run(&["solve"], "Title\n\nH.\n1 1\n1 2\n\nH0\n1 1\n1 2");
    assert_eq!((outcome.status, outcome.out.as_str()), (2, ""));
    assert!(
        outcome.err.starts_with("<stdin>:7:2: ") && outcome.err.ends_with("\n    H0\n     ^\n"),
        "{}",
        outcome.err
    );
    for arguments in [
        &["solve", "no-such-file"][..],
        &["solve", "--algorithm", "bidirectional"],
        &["trace", "--case", "6"],
        &["generate", "chess"],
    ] {
        let outcome = run(arguments, LAND_SAMPLES);
        assert_eq!((outcome.status, outcome.out.as_str()), (2, ""));
    }
}

#[test]
fn check_speaks_of_debug_lines_first() {
    let outcome = run(&["check", "www/examples/binary-land-samples.txt", "-"], "35\nhere\n140\n-1\n40\n99\n");
    assert!(outcome.out.starts_with("line 2: \"here\" is no answer"), "{}", outcome.out);
    assert!(outcome.status == 1 && outcome.out.contains("wrong answer: 5 of 5 cases right"));
}

#[test]
fn check_exits_with_one_on_a_wrong_answer() {
    let arguments = ["check", "www/examples/binary-land-samples.txt", "-"];
    assert_eq!(run(&arguments, "35\n140\n-1\n40\n99\n").status, 0);
    let outcome = run(&arguments, "35\n140\n-1\n40\n108\n");
    assert_eq!(outcome.status, 1);
    assert!(
        outcome.out.starts_with("case 5: got 108") && outcome.out.contains("only one pick"),
        "{}",
        outcome.out
    );
}

#[test]
fn generate_names_the_seed_that_repeats_it() {
    let first = run(&["generate", "wall-maze", "--size", "5x7"], "");
    let seed = first.err.split_whitespace().last().unwrap();
    assert_eq!(
        run(&["generate", "wall-maze", "--style", "backtracker", "--size", "5x7", "--seed", seed], "").out,
        first.out
    );
    assert_eq!(first.out.lines().count(), 11);
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start(Command::new(COMMAND).arg("trace"));
    drop(child.stdout.take());
    let outcome = finish(child, LAND_SAMPLES);
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
}

#[test]
fn a_trace_leads_from_the_goal_back_to_the_source() {
    let trace: Value = serde_json::from_str(&run(&["trace"], MAZE_SAMPLE).out).unwrap();
    let events = trace["events"].as_array().unwrap();
    assert_eq!((&trace["version"], &events[0]["type"]), (&json!("1.4.0"), &json!("source")));
    let latest = |id: &Value| events.iter().rfind(|event| event["id"] == *id);
    let chain = std::iter::successors(latest(&events[1]["id"]), |event| latest(&event["pId"]));
    assert_eq!(chain.filter_map(|event| event["move"].as_str()).collect::<String>(), "WWSEEEN");
    assert!(trace["views"]["maze"].as_array().unwrap().iter().all(|shape| shape["$"] == "rect"));
    assert_eq!(events[2]["type"], "expanding");
}

#[test]
fn a_trace_has_each_steps_figures_and_both_halves_of_a_route() {
    let events = |options: &[&str], maze| {
        let trace: Value = serde_json::from_str(&run(&[&["trace"], options].concat(), maze).out).unwrap();
        trace["events"].as_array().unwrap().clone()
    };
    let weighted = events(&["--weight", "2"], "terrain diagonal\nS11\n11G");
    let taken = weighted.iter().filter(|event| event["type"] == "expanding");
    let figures: Value = taken.map(|event| json!([event["g"], event["h"], event["f"]])).collect();
    assert_eq!(figures, json!([[0, 24.1, 48.3], [14.1, 10, 34.1], [24.1, 0, 24.1]]));
    let met = events(&["--algorithm", "bidirectional"], "+-+-+-+-+-+\n|S       G|\n+-+-+-+-+-+");
    let route = [0.5, 1.5, 2.5, 3.5, 4.5].map(|x| json!({"x": x, "y": 0.5}));
    assert_eq!(met.last().unwrap()["routes"], json!([route]));
}

#[test]
fn a_trace_ends_with_the_routes_of_both_penguins() {
    let along = |columns: [f64; 3]| columns.map(|x| json!({"x": x, "y": 0.5}));
    for algorithm in ["bfs", "dfs", "dijkstra", "astar", "greedy"] {
        let out = run(&["trace", "--algorithm", algorithm], "..H..\n1 1\n1 5\n").out;
        let trace: Value = serde_json::from_str(&out).unwrap();
        let end = trace["events"].as_array().unwrap().last().unwrap();
        assert_eq!(end["routes"], json!([along([0.5, 1.5, 2.5]), along([4.5, 3.5, 2.5])]), "{algorithm}");
        let drawn = trace["views"]["main"].as_array().unwrap().iter().filter(|shape| shape["$"] == "path");
        assert_eq!(drawn.count(), 2);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn input_past_a_limit_is_refused_under_a_cap_on_memory() {
    let size = 60 << 20;
    for input in
        ["\n".repeat(70 << 20), ".".repeat(size), ".\n".repeat(size / 2), "+-".repeat(size / 2) + "+"]
    {
        let capped = start(Command::new("sh").args(["-c", "ulimit -v 524288; exec \"$0\" solve", COMMAND]));
        let outcome = finish(capped, &input);
        assert!(outcome.status == 2 && outcome.err.contains("limit"), "{}", outcome.err);
    }
}
