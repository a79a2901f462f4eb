//! Logs as steps: those of our own algorithms, with planted faults, and among other output.

use crate::{
    arbitrary, case,
    oracle::{self, Pair},
};
use mazescope::{
    Algorithm::{self, AStar, Bfs, Bidirectional, Dfs, Dijkstra},
    Penguin, Position, Puzzle, Strategy, Weight,
    internal::{Diagnosis, Finding, LogSlip, Reading, departure, diagnose, is_log},
};
use proptest::prelude::*;
use std::{cell::RefCell, fmt::Write};

type Log = Vec<(Pair, u32)>;

const RECIPE: Reading = Reading { is_column_first: false, is_from_zero: false };

fn reading(form: usize) -> Reading {
    Reading { is_column_first: form > 1, is_from_zero: form % 2 == 1 }
}

fn own_log(puzzle: &Puzzle, strategy: Strategy, pick: usize) -> Log {
    let has_picks = !puzzle.info().picks.is_empty();
    let strategy =
        if has_picks { strategy.controlling([Penguin::Gurin, Penguin::Malon][pick]) } else { strategy };
    let pair = |state| match state {
        Position::Marker(cell) => [cell, cell],
        Position::Penguins { gurin, malon } => [gurin, malon],
        _ => unreachable!(),
    };
    let steps = mazescope::search_by(puzzle, strategy).unwrap();
    steps
        .map(|step| (pair(step.state).map(|cell| (cell.row as i32, cell.column as i32)), step.cost as u32))
        .collect()
}

fn printed(puzzle: &Puzzle, log: &[(Pair, u32)], reading: Reading) -> String {
    let origin = i32::from(!reading.is_from_zero);
    let mut text = String::new();
    for (state, cost) in log {
        for &(row, column) in &state[..puzzle.info().walkers.len()] {
            let (first, second) = if reading.is_column_first { (column, row) } else { (row, column) };
            write!(text, "{} {} ", first + origin, second + origin).unwrap();
        }
        writeln!(text, "{cost}").unwrap();
    }
    text
}

fn told(maze: &str, text: &str) -> Diagnosis {
    diagnose(&case(maze), 0, text, None, &|_| ()).unwrap()
}

/// What a program prints that searches `maze` by the recipe.
fn log_on(maze: &str, algorithm: Algorithm) -> String {
    let puzzle = case(maze);
    printed(&puzzle, &own_log(&puzzle, algorithm.into(), 0), RECIPE)
}

proptest! {
    #![proptest_config(arbitrary::seeded(600))]

    #[test]
    fn our_own_logs_play_as_they_ran_and_are_never_blamed(
        text in arbitrary::puzzle(), pick in 0..2usize, form in 0..4usize, tenths in 0..=50,
    ) {
        let puzzle = case(&text);
        let (pick, walkers) = (pick % puzzle.info().pick_count(), puzzle.info().walkers.len());
        let game = oracle::game(&text, pick);
        let weighted = Weight::try_from(f64::from(tenths) / 10.0).unwrap().into();
        for strategy in crate::searching::algorithms(&puzzle).into_iter().map(Strategy::from).chain([weighted]) {
            let log = own_log(&puzzle, strategy, pick);
            // A short log in another order may suit the recipe too.
            let given = Some(reading(form)).filter(|given| given.is_column_first);
            let found = diagnose(&puzzle, pick, &printed(&puzzle, &log, reading(form)), given, &|_| ()).unwrap();
            let (last, cost) = log[log.len() - 1];
            let is_best = strategy.algorithm() == Bidirectional || game.best() == game.is_won(last).then_some(cost);
            if found.pick != pick {
                // Until a penguin is stuck, a log suits both picks.
                prop_assert!(matches!(found.finding, Finding::Right | Finding::WorsePick));
            } else if is_best {
                prop_assert!(matches!(found.finding, Finding::Right | Finding::WorsePick), "{strategy}: {found:?}");
                prop_assert_eq!(game.replay_keys(&found.keys), game.best());
            } else {
                prop_assert_eq!((found.finding, game.replay_keys(&found.keys)), (Finding::NotTheBest, Some(cost)));
            }

            let [search] = &found.searches[..] else { panic!("{found:?}") };
            let columns = puzzle.size().columns as i32;
            let cells = log.iter().flat_map(|step| &step.0[..walkers]).map(|cell| (cell.0 * columns + cell.1) as u32);
            prop_assert_eq!(&search.cells.0, &cells.collect::<Vec<_>>());
            prop_assert_eq!(search.costs.iter().map(|cost| cost.round() as u32).collect::<Vec<_>>(), log.iter().map(|step| step.1).collect::<Vec<_>>());
            for (at, &parent) in search.parents.iter().enumerate().filter(|step| log[step.0].1 > 0) {
                let paid = search.costs[at] - search.costs[parent as usize - 1];
                let moves = oracle::game(&text, found.pick).moves(log[parent as usize - 1].0);
                prop_assert!(moves.iter().any(|&(state, price)| state == log[at].0 && (f64::from(price) - paid).abs() < 1.5));
            }
            prop_assert_eq!(search.repeats, 0);
            prop_assert_eq!(departure(&puzzle, pick, &search.cells, &search.costs, search.diagonal,  strategy), Ok(None));
            if log.len() >= 8 && found.pick == pick && strategy != weighted {
                prop_assert!(search.like.contains(&strategy.algorithm()));
            }
        }
    }

    #[test]
    fn a_planted_fault_is_blamed_on_its_line(
        text in arbitrary::puzzle(), form in 0..4usize, place: prop::sample::Index, fault in 0..3,
    ) {
        let puzzle = case(&text);
        let mut log = own_log(&puzzle, Dijkstra.into(), 0);
        if log.len() < 4 {
            return Ok(());
        }
        let at = 1 + place.index(log.len() - 1);
        match fault {
            0 => log[at].1 += 1000,
            1 => log[at].1 = 0,
            _ => log[at].0 = [(70, 70); 2],
        }
        // At no cost, a goal begins a backward half, and the start in the other order begins the other pick.
        if fault == 1 && (oracle::game(&text, 0).is_won(log[at].0) || log[at].0 == [log[0].0[1], log[0].0[0]]) {
            return Ok(());
        }
        // Where the row is the column, only the walls tell the order, and a small maze has too few.
        let is_in_doubt = (form > 1 || fault == 1) && log[0].0.iter().any(|cell| log[0].0.contains(&(cell.1, cell.0)));
        let given = is_in_doubt.then_some(reading(form));
        let found = diagnose(&puzzle, 0, &printed(&puzzle, &log, reading(form)), given, &|_| ()).unwrap();
        prop_assert_eq!((found.line, found.reading), (at + 1, Some(reading(form))), "{:?}", found);
        prop_assert_eq!(found.searches.iter().map(|search| search.lines.len()).sum::<usize>(), log.len());
        prop_assert!(found.searches[0].like.is_empty());
    }

    #[test]
    fn a_log_that_is_cut_short_is_not_blamed(text in arbitrary::puzzle(), place: prop::sample::Index) {
        let log = log_on(&text, Dijkstra);
        let first_line = log.find('\n').unwrap();
        let found = told(&text, &log[..first_line + place.index(log.len() - first_line)]);
        let is_excused = matches!(found.finding, Finding::Right | Finding::WorsePick | Finding::NotTheBest);
        prop_assert!(is_excused || found.finding == Finding::Skipped && found.keys.ends_with('R'), "{found:?}");
    }

    #[test]
    fn no_numbers_cause_a_panic(
        text in arbitrary::puzzle(),
        numbers in prop::collection::vec(prop_oneof![9 => -1..5, 1 => Just(i32::MAX), 1 => Just(i32::MIN)], 0..90),
        width in 3..8usize,
        begins_right: bool,
    ) {
        let mut log = if begins_right { log_on(&text, Bfs).lines().take(3).collect::<Vec<_>>().join("\n") } else { String::new() };
        for line in numbers.chunks(width) {
            write!(log, "\n{line:?}").unwrap();
        }
        for search in told(&text, &log).searches {
            departure(&case(&text), search.pick, &search.cells, &search.costs, search.diagonal,  AStar.into()).unwrap();
        }
    }
}

const FIELD: &str = "terrain\n.....\n..#S.\n.3..#\n..#2.\nG..4.";

#[test]
fn a_wrong_start_is_blamed_and_not_the_moves_from_it() {
    let blame = |text: &str| {
        let found = told(FIELD, text);
        assert_eq!((found.finding, found.line), (Finding::NotTheStart, 1));
        assert_eq!(found.searches[0].lines.len(), text.lines().count());
        (found.slip, found.reading.unwrap())
    };
    let swapped = log_on("terrain\n.....\n..#..\n.3..#\n.S#2.\nG..4.", Dijkstra);
    assert_eq!(blame(&swapped), (Some(LogSlip::Swapped), RECIPE));

    let maze = "terrain\n.....\n.S#..\n.3..#\n..#2.\nG..4.";
    let shifted = case("terrain\n.....\n..#..\n.3S.#\n..#2.\nG..4.");
    for form in 0..2 {
        let found = told(maze, &printed(&shifted, &own_log(&shifted, Dijkstra.into(), 0), reading(form)));
        assert_eq!((found.finding, found.slip), (Finding::NotTheStart, Some(LogSlip::Shifted)));
    }
    assert_eq!(blame("5 5 7\n5 4 11"), (None, RECIPE));
}

#[test]
fn a_start_on_the_diagonal_is_read_by_the_recipe_unless_the_log_bears_out_the_other_order() {
    let maze = "terrain\nS#...\n...#.\n.#..G";
    let found = told(maze, "1 1 0\n1 2 1\n2 1 1\n");
    assert_eq!((found.finding, found.line, found.reading), (Finding::Unreachable, 2, Some(RECIPE)));
    let column_first = printed(&case(maze), &own_log(&case(maze), Bfs.into(), 0), reading(2));
    assert_eq!(told(maze, &column_first).reading, Some(reading(2)));
    let obeyed = diagnose(&case(maze), 0, &column_first, Some(RECIPE), &|_| ()).unwrap();
    assert_eq!((obeyed.line, obeyed.reading), (2, Some(RECIPE)));
}

#[test]
fn a_move_round_the_edge_is_named() {
    let gist = |found: Diagnosis| (found.finding, found.line, found.keys, found.slip);
    let wraps = |keys: &str| (Finding::Unreachable, 2, keys.to_owned(), Some(LogSlip::Wraps));
    assert_eq!(gist(told("terrain\nS...\n...G", "1 1 0\n1 4 1\n")), wraps("W"));
    assert_eq!(gist(told("1\n.H..\n....\n....\n1 1\n1 4", "1 1 1 4 0\n3 1 3 4 5\n")), wraps("N"));
    assert!(!told("1\n.H..\n1 1\n1 4", "1 1 1 4 0\n1 4 1 4 11\n").keys.contains('R'));
}

#[test]
fn headings_and_stray_lines_are_passed_over() {
    let log = log_on(FIELD, Dijkstra);
    let traceback = "7\nTraceback (most recent call last):\n  File \"a1.py\", line 12, in step2\n";
    for heading in ["Case 1: 5 rows, 5 columns", "5 5 1", "5 5 0", "run 1 of 1 at 10:42", "2026-01-05"] {
        let text = format!("{heading}\n{log}{traceback}");
        let found = told(FIELD, &text);
        assert_eq!(found.finding, Finding::Right, "{heading}");
        assert_eq!(found.searches[0].lines.0, (2..).take(log.lines().count()).collect::<Vec<u32>>());
        assert!(is_log(&text));
    }
    for other in ["", "NNE", "path: NNE cost 3", traceback, crate::MAZE_SAMPLE, crate::LAND_SAMPLES] {
        assert!(!is_log(other), "{other}");
    }
}

#[test]
fn a_route_is_found_among_labels_and_numbers() {
    let maze = "terrain\n.G\n..\nS.";
    let forms =
        ["path: NNE", "Route = N N E", "nne", "Case 1: NNE (3 s)", "cost 3, 5 of 6 seen\nbest path NNE"];
    for text in forms.into_iter().chain(["['N', 'N', 'E']", "north, north, east", "N\nN\nE\n"]) {
        let found = told(maze, text);
        assert_eq!((found.finding, &*found.keys, found.lost_move), (Finding::Route, "NNE", None), "{text}");
    }
    assert_eq!(told(maze, "NESNN").lost_move, Some(3));
    assert_eq!(told(maze, "NNX").keys, "NNX");
    assert_eq!(told(maze, "Segmentation fault").finding, Finding::Unreadable);
}

#[test]
fn ties_and_stale_entries_are_no_departure() {
    let maze = "terrain\nS5..\n....\n...G";
    let log = "1 1 0\n2 1 1\n3 1 2\n2 2 2\n2 2 2\n2 3 3\n3 2 3\n3 3 4\n1 3 4\n2 4 4\n3 4 5\n";
    let search = &told(maze, log).searches[0];
    assert_eq!((search.repeats, search.like[0]), (1, Dijkstra));
    let departs = |algorithm: Algorithm| {
        departure(&case(maze), 0, &search.cells, &search.costs, search.diagonal, algorithm.into())
    };
    assert_eq!([Dijkstra, Bfs, Dfs].map(departs), [Ok(None), Ok(Some(3)), Ok(Some(4))]);

    let plain = "terrain\nS...\n....\n...G";
    assert_eq!(told(plain, &log_on(plain, Dijkstra)).searches[0].like[..2], [Bfs, Dijkstra]);
}

#[test]
fn a_long_log_tells_its_progress_and_a_longer_one_is_refused() {
    let row = ".".repeat(299);
    let maze = format!("terrain\nS{row}\n{}{row}G", format!("{row}.\n").repeat(298));
    let parts = RefCell::new(Vec::new());
    let found = diagnose(&case(&maze), 0, &log_on(&maze, Bfs), None, &|part| parts.borrow_mut().push(part));
    assert_eq!(
        found.map(|found| (found.finding, found.searches[0].lines.len())),
        Ok((Finding::Right, 90_000))
    );
    assert!(parts.borrow().len() > 4 && parts.borrow().is_sorted() && parts.borrow().last() <= Some(&1.0));

    let refusal = diagnose(&case(FIELD), 0, &"2 4 0\n".repeat(2_000_001), None, &|_| ()).unwrap_err();
    assert!(refusal.message.contains("2 million"));
}
