//! The public test files, where `MAZESCOPE_CORPUS` names their folder.

use crate::{command_line::run, oracle};
use mazescope::{Algorithm, Puzzle, parse, solve};
use std::{
    env, fs,
    path::{Path, PathBuf},
};

fn folder(name: &str) -> PathBuf {
    Path::new(&env::var_os("MAZESCOPE_CORPUS").expect("MAZESCOPE_CORPUS is not set")).join(name)
}

fn inputs(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = paths.filter(|path| path.extension().is_some_and(|ending| ending == "in")).collect();
    assert!(!inputs.is_empty());
    inputs
}

fn read(path: &Path) -> Vec<Puzzle> {
    parse(fs::read(path).unwrap()).unwrap_or_else(|error| panic!("{}: {error}", path.display())).puzzles
}

fn table(path: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(path).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

#[test]
#[cfg_attr(not(corpus), ignore = "MAZESCOPE_CORPUS is not set")]
fn the_command_reproduces_every_output_and_every_route_replays() {
    for input in
        ["binary-land", "wall-maze", "large"].into_iter().map(folder).flat_map(|folder| inputs(&folder))
    {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(run(&["solve", input.to_str().unwrap()], "").out, expected, "{}", input.display());
        for (puzzle, answer) in read(&input).iter().zip(expected.lines()) {
            let solution = solve(puzzle, None).unwrap();
            let game = oracle::game(&puzzle.to_string(), solution.controlled.unwrap_or_default() as usize);
            let replayed = solution.moves.and_then(|keys| game.replay(&keys)).map_or(-1, i64::from);
            assert_eq!(replayed, answer.parse().unwrap_or(answer.len() as i64));
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "MAZESCOPE_CORPUS is not set")]
fn every_messy_file_gives_the_clean_answer() {
    let messy = folder("messy");
    for input in inputs(&messy) {
        let kind = input.file_name().unwrap().to_str().unwrap().split('.').next().unwrap();
        let clean = if kind == "drawn" { "wall-maze/drawn.out".into() } else { format!("{kind}/sample.out") };
        let expected = fs::read_to_string(messy.join("..").join(clean)).unwrap();
        assert_eq!(run(&["solve", input.to_str().unwrap()], "").out, expected, "{}", input.display());
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "MAZESCOPE_CORPUS is not set")]
fn every_bad_file_is_refused_at_its_line() {
    let bad = folder("bad");
    for row in table(&bad.join("expected.tsv")) {
        let error = parse(fs::read(bad.join(&row[0])).unwrap()).expect_err(&row[0]);
        assert_eq!(error.line, row[1].parse().ok(), "{}: {error}", row[0]);
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "MAZESCOPE_CORPUS is not set")]
fn every_real_maze_has_its_length() {
    for folder in ["micromouse", "movingai"].into_iter().map(folder) {
        for row in table(&folder.join("lengths.tsv")) {
            assert_eq!(
                solve(&read(&folder.join(&row[0]))[0], None).unwrap().cost,
                row[1].parse().ok(),
                "{}",
                row[0]
            );
        }
    }
}

#[test]
#[cfg_attr(not(corpus), ignore = "MAZESCOPE_CORPUS is not set")]
fn astar_expands_at_most_half_of_dijkstras_states() {
    let lands = folder("binary-land");
    let puzzles = read(&lands.join("random-5000.in"));
    let work =
        |algorithm| puzzles.iter().map(|land| solve(land, Some(algorithm)).unwrap().expanded).sum::<u32>();
    assert!(work(Algorithm::AStar) * 2 <= work(Algorithm::Dijkstra));
}

#[test]
#[cfg_attr(not(corpus), ignore = "MAZESCOPE_CORPUS is not set")]
fn every_legend_reads_asks_or_is_refused_as_listed() {
    let legends = folder("legends");
    let is_wrong = |row: &Vec<String>| {
        let path = legends.join(&row[0]);
        let solved = |flags: &str| {
            let arguments =
                ["solve", "--json", path.to_str().unwrap()].into_iter().chain(flags.split_whitespace());
            let outcome = run(&arguments.collect::<Vec<_>>(), "");
            let cost = |line| {
                serde_json::from_str::<serde_json::Value>(line).unwrap()["cost"]
                    .as_i64()
                    .unwrap_or(-1)
                    .to_string()
            };
            (outcome.out.lines().map(cost).collect::<Vec<_>>().join(","), outcome.err)
        };
        let (costs, message) = solved("");
        let holds = match row[3].as_str() {
            "reads" => costs == row[2],
            "reads or refused" => costs == row[2] || costs.is_empty(),
            "asks" => costs.is_empty() && message.contains("--wall"),
            "reads or asks" => costs == row[2] || costs.is_empty() && message.contains("--from"),
            "refused" => costs.is_empty(),
            _ => costs.is_empty() && message.contains("The formats that are read"),
        };
        let suggested = message.split_once("add: ").map(|(_, flags)| flags.trim().replace('\'', ""));
        !holds
            || suggested.is_some_and(|flags| !row[1].is_empty() && solved(&flags).0 != row[2])
            || !row[1].is_empty() && solved(&row[1]).0 != row[2]
    };
    let wrong: Vec<_> = table(&legends.join("expected.tsv")).into_iter().filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
#[cfg_attr(not(corpus), ignore = "MAZESCOPE_CORPUS is not set")]
fn every_wild_file_has_its_costs_or_may_be_refused() {
    let wild = folder("wild");
    let is_wrong = |row: &Vec<String>| match parse(fs::read(wild.join(&row[0])).unwrap()) {
        Ok(file) => {
            let cost = |puzzle| solve(puzzle, None).unwrap().cost.map_or(-1, u64::cast_signed).to_string();
            file.puzzles.iter().map(cost).collect::<Vec<_>>().join(",") != row[1]
        }
        Err(_) => row[2] != "yes",
    };
    let wrong: Vec<_> = table(&wild.join("expected.tsv")).into_iter().filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
#[cfg_attr(not(corpus), ignore = "MAZESCOPE_CORPUS is not set")]
fn the_scenarios_have_their_published_lengths() {
    let paths = fs::read_dir(folder("scenarios")).unwrap().map(|entry| entry.unwrap().path());
    let scenarios: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|ending| ending == "scen")).collect();
    assert!(!scenarios.is_empty());

    for scenario in &scenarios {
        let map = scenario.with_extension("");
        let [map, file] = [&map, scenario].map(|path| path.to_str().unwrap());
        let printed = run(&["solve", map, "--json", "--scenario", file], "").out;
        let queries = table(scenario);
        assert_eq!(printed.lines().count(), queries.len());
        for (line, query) in printed.lines().zip(queries) {
            let length = serde_json::from_str::<serde_json::Value>(line).unwrap()["length"].as_f64().unwrap();
            let published: f64 = query[8].parse().unwrap();
            // The published lengths have six digits.
            let last_digit = 10_f64.powf(published.max(1.0).log10().floor() - 5.0);
            assert!((length - published).abs() <= last_digit, "{query:?}: {length}");
        }
    }
}
