//! What is promised of a route, against the slow solver, over every option of the command.

use crate::{
    arbitrary::{self, seeded},
    case,
    command_line::run,
    oracle,
    searching::ends_soon,
};
use mazescope::{Algorithm, Estimate, Kind, Puzzle, internal::write_file};
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use serde_json::Value;

const PATCHY: &str = "terrain\n911G\n9#19\n9111\nS111\n";

/// `bound` is in tenths of the best cost. The command must warn unless it is 10.
fn assert_within(puzzles: &[Puzzle], options: &str, bound: Option<u32>) {
    let arguments: Vec<_> = ["solve", "--json"].into_iter().chain(options.split_whitespace()).collect();
    let outcome = run(&arguments, &write_file(puzzles));
    assert_eq!(outcome.out.lines().count(), puzzles.len(), "{options}: {}", outcome.err);
    assert_eq!(outcome.err.contains("may not be optimal"), bound != Some(10), "{options}");
    for (line, puzzle) in outcome.out.lines().zip(puzzles) {
        let (answer, text): (Value, _) = (serde_json::from_str(line).unwrap(), puzzle.to_string());
        let game = oracle::game(&text, usize::from(answer["controlled"] == "malon"));
        let cost = answer["moves"].as_str().map(|moves| game.cost_of(&game.keys_of(moves)).unwrap());
        let least = oracle::least(&text);
        let is_kept =
            bound.is_none_or(|bound| cost.map(|cost| cost * 10) <= least.map(|least| least * bound));
        assert!(is_kept && cost.is_some() == least.is_some(), "{options}: {line} for\n{text}");
        assert_eq!(answer["cost"].as_u64(), cost.map(|cost| cost.rounded().into()), "{options} for\n{text}");
    }
}

fn assert_all_options(texts: impl Strategy<Value = String>) {
    let mut runner = TestRunner::new(seeded(1));
    let puzzles: Vec<_> = (0..60).map(|_| case(&texts.new_tree(&mut runner).unwrap().current())).collect();
    let has_diagonals = puzzles[0].info().has_diagonals;
    let is_maze = puzzles[0].kind() == Kind::WallMaze;
    assert_within(&puzzles, "", Some(10));
    assert_within(&puzzles, "--algorithm dijkstra", Some(10));
    assert_within(&puzzles, "--algorithm dfs", None);
    assert_within(&puzzles, "--algorithm bfs", is_maze.then_some(10));
    if is_maze {
        assert_within(&puzzles, "--algorithm bidirectional", Some(10));
    } else if puzzles.iter().all(|puzzle| puzzle.rules().is_level()) {
        assert_within(&puzzles, "--algorithm jps", Some(10));
    }
    for &estimate in puzzles[0].info().estimates {
        // Manhattan counts 20 for a diagonal, which 0.7 brings below 10√2.
        let bound = |tenths: u32| match estimate {
            Estimate::None => Some(10),
            Estimate::Manhattan if has_diagonals && tenths > 7 => None,
            _ => Some(tenths.max(10)),
        };
        for tenths in [0, 3, 7, 8, 10, 11, 20, 50] {
            for ties in ["deepest", "oldest", "newest"] {
                let weight = f64::from(tenths) / 10.0;
                assert_within(
                    &puzzles,
                    &format!("--estimate {estimate} --weight {weight} --ties {ties}"),
                    bound(tenths),
                );
            }
        }
        assert_within(&puzzles, &format!("--algorithm greedy --estimate {estimate}"), None);
        let deepening = mazescope::Strategy::from(Algorithm::IdaStar).with_estimate(estimate).unwrap();
        let quick: Vec<_> = puzzles.iter().filter(|puzzle| ends_soon(puzzle, deepening)).cloned().collect();
        assert_within(&quick, &format!("--algorithm idastar --estimate {estimate}"), bound(10));
    }
}

#[test]
fn each_bound_holds_and_each_warning_is_due() {
    assert_all_options(arbitrary::land());
    assert_all_options(arbitrary::drawn());
    assert_all_options(arbitrary::terrain());
    assert_all_options(arbitrary::diagonal());
    assert_all_options(arbitrary::level(2..8, 2..8));
}

#[test]
fn an_inconsistent_heuristic_keeps_the_bound_at_every_weight() {
    assert_eq!(oracle::best(PATCHY), Some(6));
    for tenths in 0..=50 {
        let options = format!("--estimate patchy --weight {}", f64::from(tenths) / 10.0);
        assert_within(&[case(PATCHY)], &options, Some(tenths.max(10)));
    }
}
