//! Routes and logs of programs that are written here, on the oracle's rules.

use crate::{
    MAZE_SAMPLE, arbitrary, case,
    oracle::{self, Game, Land, Pair},
};
use mazescope::internal::{Diagnosis, Finding, diagnose};
use proptest::prelude::*;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    Dijkstra,
    AStar,
    /// A plain queue that takes a state again when it gets cheaper.
    Spfa,
    /// A plain queue that does not.
    Bfs,
}

type Log = Vec<(Pair, u32)>;

/// Each state as it leaves the frontier, stale ones too.
fn search(game: &dyn Game, order: Order, moves: &dyn Fn(Pair) -> Log) -> Log {
    let mut known = BTreeMap::from([(game.start(), 0)]);
    let mut waiting = vec![(game.start(), 0)];
    let mut log = vec![];
    let mut estimates = BTreeMap::new();
    while !waiting.is_empty() {
        let next = (0..waiting.len()).min_by_key(|&at| match (order, waiting[at]) {
            (Order::Dijkstra, (_, cost)) => cost,
            (Order::AStar, (state, cost)) => {
                cost + *estimates.entry(state).or_insert_with(|| game.best_from(state).unwrap_or(9999) / 2)
            }
            _ => 0,
        });
        let (state, cost) = waiting.remove(next.unwrap());
        log.push((state, cost));
        if game.is_won(state) && order != Order::Spfa {
            break;
        }
        for (next, price) in moves(state) {
            if known.get(&next).is_none_or(|&old| order != Order::Bfs && cost + price < old) {
                known.insert(next, cost + price);
                waiting.push((next, cost + price));
            }
        }
    }
    log
}

fn right(game: &dyn Game, order: Order) -> Log {
    search(game, order, &|state| game.moves(state))
}

fn printed(log: &Log, walkers: &[usize], form: usize) -> String {
    let origin = (form % 2) as i32;
    let line = |(state, cost): &(Pair, u32)| {
        let cell = |&walker: &usize| match (state[walker].0 + origin, state[walker].1 + origin, form / 2) {
            (row, column, 0) => format!("{row} {column} "),
            (row, column, 1) => format!("({column},{row}) -> "),
            (row, column, _) => format!("r{walker}={row}, c{walker}={column}; "),
        };
        let cells: String = walkers.iter().map(cell).collect();
        if form < 4 { format!("{cells}{cost}\n") } else { format!("d={cost}: {cells}\r\n") }
    };
    log.iter().map(line).collect()
}

fn told(text: &str, log: &str) -> Diagnosis {
    diagnose(&case(text), 0, log, None, &|_| ()).unwrap()
}

proptest! {
    #![proptest_config(arbitrary::seeded(120))]

    #[test]
    fn a_right_log_of_both_picks_is_never_blamed(
        text in arbitrary::land(), form in 0..6usize, order in 0..3usize, first in 0..2usize, swaps: bool,
    ) {
        let order = [Order::Dijkstra, Order::Spfa, Order::AStar][order];
        prop_assume!(order != Order::AStar || text.len() < 40);
        let log = [first, 1 - first].map(|pick| {
            let walkers = if swaps { [pick, 1 - pick] } else { [0, 1] };
            format!("pick {pick}\n{}", printed(&right(&Land::read(&text, pick), order), &walkers, form))
        });
        prop_assert_eq!(told(&text, &log.concat()).finding, Finding::Right);
    }

    #[test]
    fn both_picks_may_share_one_frontier(text in arbitrary::land()) {
        let mut log = [0, 1].map(|pick| right(&Land::read(&text, pick), Order::Dijkstra)).concat();
        log.sort_by_key(|entry| entry.1);
        prop_assert_eq!(told(&text, &printed(&log, &[0, 1], 0)).finding, Finding::Right);
    }

    #[test]
    fn a_right_log_of_one_walker_is_never_blamed(text in arbitrary::judge(), form in 0..6usize, order in 0..4usize) {
        let log = right(&*oracle::game(&text, 0), [Order::Dijkstra, Order::Spfa, Order::AStar, Order::Bfs][order]);
        prop_assert_eq!(told(&text, &printed(&log, &[0], form)).finding, Finding::Right);
    }

    #[test]
    fn a_log_that_comes_to_a_wrong_cost_is_never_called_right(text in arbitrary::land(), slip in 0..4usize) {
        let mut answer = None;
        let log = [0, 1].map(|pick| {
            let land = Land::read(&text, pick);
            let price = |cost| [cost, cost, 5, cost.min(10)][slip];
            let moves = |state| land.moves(state).into_iter().filter(|step| slip != 1 || step.1 != 11).map(|step| (step.0, price(step.1))).collect();
            let log = search(&land, if slip == 0 { Order::Bfs } else { Order::Dijkstra }, &moves);
            answer = log.iter().filter(|entry| land.is_won(entry.0)).map(|entry| entry.1).chain(answer).min();
            log
        });
        let found = told(&text, &printed(&log.concat(), &[0, 1], 1));
        // Without rescues the log may end one move from the goal, as a right one may.
        let ends_beside_goal = slip == 1 && found.line == 0;
        prop_assert!(answer == oracle::best(&text) || ends_beside_goal || found.finding != Finding::Right);
    }
}

/// Gurin is stuck. Malon walks to him, frees him, and both go north: 2 + 11 + 5 seconds, steering Malon.
const ROOM: &str = "1\nXHX\nO..\n2 1\n2 3";

fn gist(found: &Diagnosis) -> (Finding, usize, usize, &str) {
    (found.finding, found.line, found.from_line, &found.keys)
}

#[test]
fn a_wrong_price_is_shown_with_its_move() {
    let log = |cost| format!("2 1 2 3 0\n2 1 2 2 2\n2 2 2 2 {cost}\n");
    assert_eq!(gist(&told(ROOM, &log(12))), (Finding::TooLow, 3, 2, "WR"));
    assert_eq!(gist(&told(ROOM, &log(14))), (Finding::TooHigh, 3, 2, "WR"));
    assert_eq!(told(ROOM, &log(13)).finding, Finding::Right);
}

#[test]
fn a_program_without_rescues_skips_the_state_after_one() {
    let land = Land::read(ROOM, 1);
    let log = search(&land, Order::Dijkstra, &|state| {
        land.moves(state).into_iter().filter(|step| step.1 < 11).collect()
    });
    let found = told(ROOM, &printed(&log, &[0, 1], 0));
    assert_eq!(
        (gist(&found), &found.cells[..], found.cost),
        ((Finding::Skipped, 2, 2, "WR"), &[4, 4][..], 13.0)
    );
}

#[test]
fn a_rescue_from_afar_is_traced_to_the_line_that_tried_it() {
    let found = told(ROOM, "2 1 2 3 0\n2 1 2 2 2\n2 1 1 2 4\n1 2 1 2 15");
    assert_eq!(gist(&found), (Finding::Unreachable, 4, 3, "WNR"));
}

#[test]
fn a_step_through_a_wall_is_traced_to_the_line_that_took_it() {
    let found = told(MAZE_SAMPLE, "1 6 0\n\n1 5 1\n2 6 1");
    assert_eq!(gist(&found), (Finding::Unreachable, 4, 1, "E"));
    assert!(told(MAZE_SAMPLE, "0 5 0\n-1 5 1").cells.is_empty());
}

#[test]
fn a_cost_that_is_never_lowered_is_too_high() {
    let log = "1 1 0\n2 1 1\n1 2 9\n2 2 10\n2 3 11\n1 3 10\n1 4 11\n";
    let found = told("terrain\nS91G\n111#", log);
    assert_eq!((found.finding, found.line, found.cost, &*found.keys), (Finding::TooHigh, 4, 10.0, "SE"));
}

#[test]
fn a_log_of_only_the_worse_pick_is_told_so() {
    let log = right(&Land::read(ROOM, 0), Order::Dijkstra);
    let found = told(ROOM, &printed(&log, &[0, 1], 0));
    assert_eq!((found.finding, found.pick, found.cost), (Finding::WorsePick, 0, 19.0));
}

#[test]
fn a_log_begins_at_the_start() {
    assert_eq!(gist(&told(MAZE_SAMPLE, "Case 1\n3 3 0")), (Finding::NotTheStart, 2, 0, ""));
    assert_eq!(told(MAZE_SAMPLE, "27").finding, Finding::Unreadable);
}

#[test]
fn a_route_is_walked_with_the_pick_that_gets_further_up_to_its_first_forbidden_move() {
    let walked = |keys| Some(told(ROOM, keys)).map(|found| (found.pick, found.keys)).unwrap();
    assert_eq!(walked("w r, n"), (1, "WRN".into()));
    assert_eq!(walked("ERN"), (0, "ERN".into()));
    assert_eq!(walked("RNN"), (0, "R".into()));
}
