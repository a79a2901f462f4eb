//! Logs of programs that have their own price for a diagonal, or rules of their own altogether.

use crate::{arbitrary, case};
use mazescope::{
    Algorithm::{AStar, Dijkstra},
    internal::{
        Diagnosis, Finding, LogSearch, LoggedSteps, Reading, Status, Watch, departure, diagnose, read_own,
    },
};
use proptest::prelude::*;
use std::{collections::BTreeSet, f64::consts::SQRT_2, rc::Rc};

/// A* or Dijkstra from the top left to the bottom right, in plain floats. A cost of 0 is a block.
fn search(ground: &[Vec<u8>], [straight, diagonal]: [f64; 2], is_guided: bool) -> Vec<(i32, i32, f64)> {
    let goal = (ground.len() as i32 - 1, ground[0].len() as i32 - 1);
    let at = |row: i32, column: i32| {
        *ground.get(row as usize).and_then(|cells| cells.get(column as usize)).unwrap_or(&0)
    };
    let rank = |&(row, column, cost): &(i32, i32, f64)| {
        let (down, across) = (goal.0 - row, goal.1 - column);
        cost + f64::from(is_guided)
            * (diagonal * f64::from(down.min(across)) + straight * f64::from(down.abs_diff(across)))
    };
    let (mut log, mut waiting, mut done) = (vec![], vec![(0, 0, 0.0)], BTreeSet::new());
    while let Some(next) =
        (0..waiting.len()).min_by(|&one, &other| rank(&waiting[one]).total_cmp(&rank(&waiting[other])))
    {
        let (row, column, cost) = waiting.remove(next);
        if !done.insert((row, column)) {
            continue;
        }
        log.push((row, column, cost));
        if (row, column) == goal {
            break;
        }
        for (to_row, to_column) in (0..9).map(|way| (row + way / 3 - 1, column + way % 3 - 1)) {
            if at(to_row, to_column).min(at(row, to_column)).min(at(to_row, column)) > 0 {
                let price = if to_row != row && to_column != column { diagonal } else { straight };
                waiting.push((to_row, to_column, cost + price * f64::from(at(to_row, to_column))));
            }
        }
    }
    log
}

fn ground() -> impl Strategy<Value = Vec<Vec<u8>>> {
    (3..26_usize, 3..26_usize).prop_flat_map(|(rows, columns)| {
        let cell = prop_oneof![1 => Just(0_u8), 5 => Just(1), 2 => 2..10_u8];
        prop::collection::vec(prop::collection::vec(cell, columns), rows).prop_map(move |mut ground| {
            (ground[0][0], ground[rows - 1][columns - 1]) = (1, 1);
            ground
        })
    })
}

fn judged(ground: &[Vec<u8>], log: &[(i32, i32, f64)], decimals: usize) -> (mazescope::Puzzle, Diagnosis) {
    let row =
        |cells: &Vec<u8>| cells.iter().map(|&cost| char::from(b"#123456789"[usize::from(cost)])).collect();
    let rows = ground.iter().map(row).collect::<Vec<String>>().join("\n");
    let puzzle = case(&format!("terrain diagonal\nS{}G", &rows[1..rows.len() - 1]));
    let lines: Vec<_> =
        log.iter().map(|(row, column, cost)| format!("{row} {column} {cost:.decimals$}\n")).collect();
    let found = diagnose(&puzzle, 0, &format!("row col g\n{}", lines.concat()), None, &|_| ()).unwrap();
    (puzzle, found)
}

/// A straight move, a diagonal, and the decimals that are printed.
const HABITS: [([f64; 2], usize); 9] = [
    ([1.0, SQRT_2], 15),
    ([1.0, SQRT_2], 2),
    ([1.0, SQRT_2], 1),
    ([1.0, 1.41], 2),
    ([1.0, 1.414], 3),
    ([1.0, 1.4], 1),
    ([10.0, 14.0], 0),
    ([10.0, 10.0 * SQRT_2], 0),
    ([100.0, 141.0], 0),
];

proptest! {
    #![proptest_config(arbitrary::seeded(200))]

    #[test]
    fn no_usual_price_for_a_diagonal_is_blamed(ground in ground(), habit in 0..HABITS.len(), is_guided: bool) {
        let (prices, decimals) = HABITS[habit];
        let (puzzle, found) = judged(&ground, &search(&ground, prices, is_guided), decimals);
        prop_assert_eq!(found.finding, Finding::Right);
        let LogSearch { cells, costs, diagonal, .. } = &found.searches[0];
        let strategy = if is_guided { AStar } else { Dijkstra }.into();
        prop_assert_eq!(departure(&puzzle, 0, cells, costs, *diagonal, strategy), Ok(None));
    }

    #[test]
    fn a_wrong_cost_is_found_at_any_price(ground in ground(), habit in 0..HABITS.len(), place: prop::sample::Index) {
        let (prices, decimals) = HABITS[habit];
        let mut log = search(&ground, prices, false);
        prop_assume!(log.len() > 8);
        let at = 1 + place.index(log.len() - 1);
        log[at].2 -= 0.3 * prices[0];
        prop_assert_eq!(judged(&ground, &log, decimals).1.line, at + 2);
    }
}

#[test]
fn a_diagonal_at_the_price_of_a_straight_move_or_of_one_and_a_half_is_a_fault() {
    let ground = vec![vec![1; 6]; 6];
    for (diagonal, decimals, finding) in [(1.0, 0, Finding::TooLow), (1.5, 1, Finding::TooHigh)] {
        let found = judged(&ground, &search(&ground, [1.0, diagonal], false), decimals).1;
        assert_eq!((found.finding, found.cells), (finding, vec![7]));
    }
}

/// The start is at row 2, column 3.
const YARD: &str = "terrain\n.....\n.#S#.\n.....\n....G";

fn own(maze: &str, text: &str) -> Diagnosis {
    read_own(&case(maze), text, None, &|_| ()).unwrap()
}

/// Each step's cell, its cost where there is one, and its further columns.
fn steps(text: &str) -> String {
    let found = own(YARD, text);
    let LogSearch { cells, costs, own: Some(own), .. } = &found.searches[0] else { panic!() };
    let step = |at: usize| {
        let begin = at.checked_sub(1).map_or(0, |before| own.ends[before]);
        let further = String::from_utf8_lossy(&own.further[begin as usize..own.ends[at] as usize]);
        let cost = if own.has_costs { format!("@{}", costs[at]) } else { String::new() };
        format!("{}{cost} {further}", cells[at]).trim().to_owned()
    };
    (0..cells.len()).map(step).collect::<Vec<_>>().join("|")
}

#[test]
fn further_columns_are_part_of_the_state_and_costs_are_optional() {
    for (text, read) in [
        ("2 3 0 N\n2 3 0.5 E\n2 4 1.5 E", "7@0 N|7@0.5 E|8@1.5 E"),
        ("(1, 2, 'N')\n(1, 2, 'E')\n(3, 4, 'E')", "7 N|7 E|19 E"),
        ("2 3\n4 5", "7|19"),
        ("2 3 0\n2 3 1\n1 3 0", "7 0|7 1|2 0"),
        ("2 3 0 0\n1 3 0 1\n1 4 1 3", "7@0 0|2@1 0|3@3 1"),
        ("pop 2 3 cost 0 false\npop 1 3 cost 2 true", "7@0 false|2@2 true"),
        ("2 3 ^ 0\n2 3 > 1\n2 3 ↓ 2", "7@0 ^|7@1 >|7@2 ↓"),
        ("x y cost dir\n3 2 5 0\n4 2 -1 1", "7@5 0|8@-1 1"),
        ("row,col,fuel\n2,3,0\n1,3,1", "7 0|2 1"),
        ("dir=0 g=0 x=2 y=1\ndir=1 g=0 x=2 y=0", "7@0 0|2@0 1"),
        ("2 3 0\n1 3 1 N\n1 4 2 E\n1 5 3 E", "7@0|2@1 N|3@2 E|4@3 E"),
    ] {
        assert_eq!(steps(text), read, "{text}");
    }
    assert_eq!(
        own(YARD, "r c dir g key\n2 3 N 0 no").searches[0].own.as_ref().unwrap().names,
        ["dir", "key"]
    );
    assert_eq!(own("1\n.H.\n1 1\n1 3", "1 3 1 1 a\n1 2 1 1 b").searches[0].cells[..], [0, 2, 0, 1]);
    assert_eq!(own(YARD, "Segmentation fault").finding, Finding::Unreadable);
}

#[test]
fn lines_that_are_no_steps_are_skipped_and_counted() {
    let log = "2 3 0\n1 3 1\n3 3 1\n";
    for maze in [
        ".....\n.#S#.\n.....\n....G",
        "0 0 0 0 0\n0 1 0 1 0\n0 0 0 0 0\n0 0 0 0 0",
        "1#1#1\n1#1#1\n1#1#1\n1#1#1",
    ] {
        let text = format!("{maze}\n\n{log}done in 3 ms\n");
        for found in [own(YARD, &text), diagnose(&case(YARD), 0, &text, None, &|_| ()).unwrap()] {
            assert_eq!((found.skipped, &found.searches[0].lines[..]), (5, &[6, 7, 8][..]), "{maze}");
        }
    }
    assert_eq!(steps("1 1 1 1 1\n1 0 1 0 1\nx y fuel\n3 2 0\n3 1 1"), "7 0|2 1");
    assert_eq!(steps("4 5\n.....\n2 3\n1 3"), "7|2");
}

#[test]
fn a_header_settles_what_a_short_log_leaves_open() {
    let maze = "terrain\nS..\n...\n..G";
    let column_first = Some(Reading { is_column_first: true, is_from_zero: false });
    let ours = |text: &str| diagnose(&case(maze), 0, text, None, &|_| ()).unwrap();
    for read in [&ours as &dyn Fn(&str) -> Diagnosis, &|text| own(maze, text)] {
        assert_eq!(read("1 1 0\n2 1 1\n").other_reading, column_first);
        let found = read("x y cost\n1 1 0\n2 1 1\n");
        assert_eq!((found.reading, found.other_reading, found.skipped), (column_first, None, 0));
        assert_eq!(found.searches[0].cells[..], [0, 1]);
    }
    assert_eq!(
        ours("step,row,column,g,h,f,waiting\n1,1,1,0,0,0,2\n2,1,2,1,0,1,3\n").searches[0].costs[..],
        [0.0, 1.0]
    );
}

#[test]
fn it_plays_with_no_frontier_parent_or_route_and_only_a_whole_state_repeats() {
    let LogSearch { cells, costs, parents, own, repeats, .. } =
        own(YARD, "2 3 0 N\n2 3 1 E\n2 4 2 E\n4 5 3 E\n2 3 4 E").searches.remove(0);
    assert_eq!(repeats, 1);
    let repeats = own.map(|own| own.is_repeat.0);
    let steps = LoggedSteps { cells: cells.0, costs: costs.0, parents: parents.0, diagonal: None, repeats };
    let mut watch = Watch::of_log(Rc::new(case(YARD)), 0, steps).unwrap();
    assert_eq!(watch.work(&|| false).unwrap().cost, None);
    let (history, _) = watch.at(0).unwrap();
    for step in 0..=5 {
        let report = history.report(step);
        assert_eq!((report.waiting, report.attempts.len(), report.repeats), (0, 0, u32::from(step == 5)));
        assert_eq!(report.taken.and_then(|taken| taken.parent), None);
        assert_eq!(history.standing(7, step).1, step == 5);
    }
    assert_eq!(history.status(8, 3), Status::Expanded(3));
}
