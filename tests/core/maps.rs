//! Many queries on one map: scenarios and `CostMap`.

use crate::{
    arbitrary::seeded,
    command_line::{Outcome, run},
    diagonals::MAP,
    exact::near,
};
use mazescope::{Cell, CostMap, parse};
use proptest::{collection::vec, prelude::*, sample::select};
use std::{fs, path::Path};

const METHODS: [&str; 4] =
    ["", "--algorithm astar", "--algorithm dijkstra --threads 3", "--estimate straight"];

fn answered(name: &str, map: &str, options: &str, scenario: &str) -> Outcome {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, map).unwrap();
    let arguments = ["solve", path.to_str().unwrap(), "--scenario", "-"];
    run(&arguments.into_iter().chain(options.split_whitespace()).collect::<Vec<_>>(), scenario)
}

#[test]
fn a_scenario_is_answered_in_order_with_diagonals() {
    let queries = "0 my map 4 3 0 0 3 1 3.41\n0\ta.map\t4\t3\t2\t2\t2\t2\t0\n0 a.map 4 3 3 0 0 2 4.41\n";
    let scenario = format!("version 1\n{}", queries.repeat(40));
    for options in METHODS.into_iter().chain(["--diagonals"]) {
        let outcome = answered("ordered.map", MAP, options, &scenario);
        assert_eq!((outcome.out, outcome.err), ("34\n0\n44\n".repeat(40), String::new()), "{options}");
        // From a dear start, over the 2 and the 7.
        assert_eq!(answered("ordered.map", "terrain\nS5G\n927", options, "0 a 3 2 0 1 2 1 2").out, "90\n");
    }
    assert!(parse(scenario.replace("my map", "a")).unwrap_err().message.contains("--scenario FILE"));
}

#[test]
fn water_is_crossed_from_water_alone() {
    let lake = "type octile\nheight 3\nwidth 4\nmap\n.WW.\n.WW.\n....\n";
    let queries = "0 a 4 3 1 0 2 1 0\n0 a 4 3 0 0 3 0 0\n0 a 4 3 1 0 0 0 0\n0 a 4 3 0 0 1 0 0\n";
    for options in METHODS.into_iter().chain(["--algorithm jps"]) {
        let outcome = answered("lake.map", lake, options, queries);
        assert_eq!((&*outcome.out, outcome.err.lines().count()), ("14\n70\n-1\n-1\n", 2), "{options}");
    }
}

#[test]
fn a_query_with_no_place_is_a_warning_and_an_unreadable_one_an_error() {
    for (query, said) in [
        ("0 a 4 3 4 0 0 0 4", "3: warning: the start at x 4, y 0 is off the map"),
        ("0 a 4 3 0 0 0 -1 1", "3: warning: the goal at x 0, y -1 is off the map"),
        ("0 a 4 3 0 0 1 1 1", "3: warning: the goal at x 1, y 1 is on a block"),
        ("0 a 3 4 0 0 1 0 1", "3:5: this query is for a map 3 wide and 4 high, and this map is 4 wide"),
        ("0 a 4 3 0 0 1 0", "3: a query has 9 fields"),
        ("0 a 4 3 0 x 1 0 1", "3:11: \"x\" is not a whole number"),
    ] {
        let scenario = format!("version 1\n0 a 4 3 0 0 1 0 1\n{query}\n0 a 4 3 0 0 2 0 2");
        let outcome = answered("bad.map", MAP, "", &scenario);
        let expected = if said.contains("warning") { (0, "10\n-1\n20\n") } else { (2, "") };
        assert_eq!((outcome.status, &*outcome.out), expected);
        assert!(outcome.err.starts_with(&format!("<stdin>:{said}")), "{}", outcome.err);
    }
    assert!(answered("bad.map", MAP, "", "version 1\n").err.contains("no query"));
    assert!(answered("bad.map", &MAP.repeat(2), "", "").err.contains("needs one map"));
}

struct Ground {
    rows: Vec<Vec<f64>>,
    has_diagonals: bool,
}

impl Ground {
    fn at(&self, row: u32, column: u32) -> f64 {
        *self.rows.get(row as usize).and_then(|row| row.get(column as usize)).unwrap_or(&0.0)
    }

    fn price(&self, from: Cell, to: Cell) -> Option<f64> {
        let gaps = [from.row.abs_diff(to.row), from.column.abs_diff(to.column)];
        let is_move = gaps[0] + gaps[1] == 1 || self.has_diagonals && gaps == [1, 1];
        let touched =
            [self.at(to.row, to.column), self.at(from.row, to.column), self.at(to.row, from.column)];
        (is_move && !touched.contains(&0.0)).then(|| touched[0] * f64::from(gaps[0] + gaps[1]).sqrt())
    }

    /// Lowers costs until nothing changes.
    fn least(&self, from: Cell, to: Cell) -> Option<f64> {
        let mut costs = vec![vec![f64::INFINITY; self.rows[0].len()]; self.rows.len()];
        let mut changed = std::collections::VecDeque::from([(from, 0.0)]);
        while let Some((cell, cost)) = changed.pop_front() {
            let known = &mut costs[cell.row as usize][cell.column as usize];
            if cost < *known && self.at(cell.row, cell.column) > 0.0 {
                *known = cost;
                let around = (0..9).map(|at| Cell {
                    row: (cell.row + at / 3).wrapping_sub(1).min(9999),
                    column: (cell.column + at % 3).wrapping_sub(1).min(9999),
                });
                changed.extend(around.filter_map(|next| Some((next, cost + self.price(cell, next)?))));
            }
        }
        Some(costs[to.row as usize][to.column as usize]).filter(|cost| cost.is_finite())
    }
}

/// Level ground, ground that goes from level to uneven and back, and costs of any size.
fn cost() -> impl Strategy<Value = Vec<f64>> {
    let real = vec(0.01..50.0, 1..9).prop_map(|costs| [costs, vec![0.0]].concat());
    let chosen = select(vec![
        vec![0.0, 1.0, 1.0, 1.0],
        vec![0.0, 0.3, 0.3, 0.3, 0.3, 0.3],
        [vec![2.5; 40], vec![0.0, 0.0, 0.0, 0.1]].concat(),
        vec![0.0, 1e-7, 1.0, 1.0, 1e12],
        vec![0.0, 1e-308, 3e-308, 9e-308],
    ]);
    prop_oneof![1 => real, 3 => chosen]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_cost_map_agrees_with_a_slow_solver_after_every_change(
        (height, width) in prop_oneof![9 => (1..10_u32, 1..10_u32), 1 => (1..4_u32, 60..70_u32)],
        costs in cost(), cells in vec(any::<u16>(), 210), turns in vec(any::<[u16; 4]>(), 1..25), has_diagonals: bool,
    ) {
        let cost = |choice: u16| costs[usize::from(choice) % costs.len()];
        let cell = |choice: u16| Cell { row: u32::from(choice) / width % height, column: u32::from(choice) % width };
        let rows = cells.chunks(width as usize).take(height as usize).map(|row| row.iter().copied().map(cost).collect());
        let mut ground = Ground { rows: rows.collect(), has_diagonals };
        let mut map = CostMap::new(&ground.rows, has_diagonals).unwrap();
        for [from, to, changed, choice] in turns {
            let [from, to, changed] = [from, to, changed].map(cell);
            let (route, least) = (map.route(from, to).unwrap(), ground.least(from, to));
            prop_assert_eq!(route.cost.map(near), least.map(near));
            prop_assert_eq!(route.cells.first().zip(route.cells.last()), least.and(Some((&from, &to))));
            let walked: Option<f64> = route.cells.windows(2).map(|pair| ground.price(pair[0], pair[1])).sum();
            prop_assert_eq!(walked.map(near), Some(near(least.unwrap_or(0.0))));
            map.set(changed, cost(choice)).unwrap();
            ground.rows[changed.row as usize][changed.column as usize] = cost(choice);
        }
    }
}

#[test]
fn a_cost_map_refuses_what_is_no_map_and_stays_as_it_was() {
    let [start, goal, outside] = [0, 1, 2].map(|column| Cell { row: 0, column });
    let mut map = CostMap::new(&[[1.0, 2.5]], false).unwrap();
    for cost in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(map.set(goal, cost).is_err() && CostMap::new(&[[1.0, cost]], true).is_err());
    }
    assert!(map.set(outside, 1.0).is_err() && map.route(start, outside).is_err());
    assert_eq!(map.route(start, goal).unwrap().cost, Some(2.5));
    for rows in [vec![], vec![vec![]], vec![vec![1.0], vec![1.0; 2]], vec![vec![1.0; 2049]]] {
        assert!(CostMap::new(&rows, true).is_err());
    }
}
