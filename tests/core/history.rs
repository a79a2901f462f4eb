//! A rewound record against a fresh search, and against a frontier kept the plain way.

use crate::{
    arbitrary::{self, seeded},
    case,
    searching::{step_of, strategies},
    watching::finished,
};
use mazescope::{
    Algorithm, Strategy,
    internal::{FrontierScan, History, Status},
};
use proptest::prelude::{prop_assert_eq, proptest};

#[derive(Clone, Debug, PartialEq)]
struct Waiting {
    state: u32,
    cost: f64,
    parent: Option<(u32, u8)>,
}

/// `waiting` is in the order of the latest push. The rules say in which order states leave.
fn in_leaving_order(
    waiting: &[(u32, Waiting)],
    strategy: Strategy,
    estimate: impl Fn(u32) -> f64,
) -> Vec<Waiting> {
    let tenths = (f64::from(strategy.weight()) * 10.0).round();
    let mut sorted = waiting.to_vec();
    let key = |(step, entry): &(u32, Waiting)| match strategy.algorithm() {
        Algorithm::Dfs => (-f64::from(*step), 0.0),
        Algorithm::Dijkstra => (entry.cost, 0.0),
        Algorithm::AStar => (10.0 * entry.cost + tenths * estimate(entry.state), -entry.cost),
        Algorithm::Greedy => (estimate(entry.state), 0.0),
        _ => (0.0, 0.0),
    };
    sorted.sort_by(|first, second| key(first).partial_cmp(&key(second)).unwrap());
    sorted.into_iter().map(|entry| entry.1).collect()
}

fn frontier_at(history: History<'_>, step: u32) -> Vec<Waiting> {
    let mut scan = FrontierScan::new(step, usize::MAX);
    let states = scan.advance(history, &|| false).unwrap();
    let entry = |state| {
        let arrival = history.arrival(state, step).unwrap();
        Waiting {
            state,
            cost: arrival.cost,
            parent: history.parent(arrival).map(|parent| (parent, arrival.action)),
        }
    };
    states.into_iter().map(entry).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_past_step_equals_a_fresh_search_stopped_there(text in arbitrary::puzzle()) {
        let puzzle = case(&text);

        for strategy in strategies(&puzzle) {
            let watch = finished(&text, strategy);
            let history = watch.at(0).unwrap().0;
            let rules = history.space;
            let mut fresh = puzzle.start_search(strategy, 0, None).unwrap();
            let goals = rules.goals().iter().filter(|&&goal| strategy.algorithm() == Algorithm::Bidirectional && goal != rules.start());
            let seeds = std::iter::once(rules.start()).chain(goals.copied());
            let mut waiting: Vec<_> = seeds.map(|state| (0, Waiting { state, cost: 0.0, parent: None })).collect();
            let mut largest = 0;
            for step in 0.. {
                let expected = in_leaving_order(&waiting, strategy, |state| rules.estimate(state).unwrap_or(0.0));
                prop_assert_eq!(&frontier_at(history, step), &expected, "{} at {}", strategy, step);
                largest = largest.max(expected.len() as u32);
                let counters = history.counters(step);
                prop_assert_eq!((counters.waiting, counters.largest), (expected.len() as u32, largest));

                let Some((expansion, pushes)) = step_of(&mut *fresh) else { break };
                prop_assert_eq!((expansion.state, expansion.cost), (expected[0].state, expected[0].cost));
                prop_assert_eq!(history.status(expansion.state, step + 1), Status::Expanded(step + 1));
                waiting.retain(|entry| entry.1.state != expansion.state);
                for edge in pushes {
                    waiting.retain(|entry| entry.1.state != edge.to);
                    let parent = Some((expansion.state, edge.action));
                    waiting.push((step + 1, Waiting { state: edge.to, cost: expansion.cost + edge.cost, parent }));
                }
            }

        }
    }
}
