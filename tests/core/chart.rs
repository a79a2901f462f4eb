//! The search chart's dots at a past step, against a fresh search that is stopped there.

use crate::{
    arbitrary::{self, seeded},
    case,
    searching::{step_of, strategies},
    watching::finished,
};
use mazescope::{Algorithm, Puzzle, Strategy, internal::Watch};
use proptest::prelude::proptest;
use std::collections::BTreeMap;

#[derive(Debug, PartialEq)]
struct Dot {
    cost: f64,
    estimate: Option<f64>,
    is_waiting: bool,
}

type Chart = BTreeMap<Vec<u32>, Dot>;

fn charted(watch: &Watch, step: u32) -> Chart {
    let dots = watch.at(step).unwrap().0.dots(step);
    let cells: Vec<_> = dots.cells.chunks(watch.puzzle.info().walkers.len()).collect();
    let dot = |at: usize| Dot {
        cost: dots.costs[at],
        estimate: Some(dots.estimates[at]).filter(|&estimate| estimate >= 0.0),
        is_waiting: dots.is_waiting[at] == 1,
    };
    let chart: Chart = (0..cells.len()).map(|at| (cells[at].to_vec(), dot(at))).collect();
    assert_eq!(chart.len(), cells.len(), "a state has two dots");
    chart
}

/// Calls `visit` with all that a fresh search knows before its first step, and after each.
fn follow(puzzle: &Puzzle, strategy: Strategy, mut visit: impl FnMut(u32, &Chart)) {
    let space = puzzle.space(0).unwrap();
    let dot = |state, cost| {
        (space.cells(state).to_vec(), Dot { cost, estimate: space.estimate(state), is_waiting: true })
    };
    let goals = space.goals().iter().filter(|_| strategy.algorithm() == Algorithm::Bidirectional);
    let mut chart: Chart = goals.chain([&space.start()]).map(|&state| dot(state, 0.0)).collect();
    visit(0, &chart);
    let mut fresh = puzzle.start_search(strategy, 0, None).unwrap();
    while let Some((step, pushes)) = step_of(&mut *fresh) {
        let taken = space.cells(step.state).to_vec();
        chart.get_mut(&taken).unwrap().is_waiting = false;
        chart.extend(pushes.iter().map(|edge| dot(edge.to, step.cost + edge.cost)));
        visit(step.index + 1, &chart);
    }
}

#[test]
fn a_long_search_is_sampled_and_keeps_its_whole_frontier() {
    let text = format!("type octile\nheight 200\nwidth 200\nmap\n{}", (".".repeat(200) + "\n").repeat(200));
    let watch = finished(&text, Algorithm::Bfs);
    let mut compared = 0;
    follow(&case(&text), Algorithm::Bfs.into(), |step, all| {
        if step != 20_000 && step != 35_001 {
            return;
        }
        let sample = charted(&watch, step);
        assert!((2000..all.len() / 2).contains(&sample.len()), "{} dots", sample.len());
        for (cells, dot) in &sample {
            assert_eq!(dot, &all[cells]);
        }
        assert!(all.iter().all(|(cells, dot)| !dot.is_waiting || sample.contains_key(cells)));
        compared += 1;
    });
    assert_eq!(compared, 2);
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_dots_at_any_step_are_what_a_fresh_search_knows_there(text in arbitrary::puzzle()) {
        let puzzle = case(&text);
        for strategy in strategies(&puzzle) {
            let watch = finished(&text, strategy);
            let extent = watch.extent;
            follow(&puzzle, strategy, |step, expected| {
                assert_eq!(&charted(&watch, step), expected, "{strategy} at {step}");
                assert!(expected.values().all(|dot| dot.cost <= extent.cost && dot.estimate <= Some(extent.estimate)));
            });
        }
    }
}
