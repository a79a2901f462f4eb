//! The loop and the record on graphs that no puzzle has: up to 16 actions, dear edges and steep estimates.

use super::{
    Action, Algorithm, Cost, Edge, Parents, Problem, Record, Search, State, Strategy, Tables, edges,
    frontier::AnyFrontier, heap::HeapFrontier, run::Engine,
};
use crate::history::{FrontierScan, History, Source};
use proptest::{
    collection::vec,
    option,
    prelude::{Just, ProptestConfig, prop_assert_eq, prop_compose, proptest},
    sample::select,
    test_runner::RngSeed,
};

/// It starts at state 0, and its last state is the goal.
#[derive(Clone, Debug)]
struct Graph {
    /// By state and action: where that leads, and what it costs.
    moves: Vec<Vec<Option<(State, Cost)>>>,
    /// By state, the least cost to the goal.
    left: Vec<Option<Cost>>,
}

impl Graph {
    fn new(moves: Vec<Vec<Option<(State, Cost)>>>) -> Self {
        let mut left = vec![None; moves.len()];
        left[moves.len() - 1] = Some(0);
        for _ in 0..moves.len() {
            for (from, own) in moves.iter().enumerate() {
                let ways = own.iter().flatten().filter_map(|&(to, cost)| Some(cost + left[to as usize]?));
                left[from] = ways.chain(left[from]).min();
            }
        }
        Self { moves, left }
    }

    fn all_edges(&self) -> impl Iterator<Item = (State, Edge)> {
        (0..self.moves.len() as State).flat_map(|from| edges(self, from).map(move |edge| (from, edge)))
    }
}

impl Problem for Graph {
    fn state_count(&self) -> usize {
        self.moves.len()
    }

    fn action_count(&self) -> Action {
        self.moves[0].len() as Action
    }

    fn start(&self) -> State {
        0
    }

    fn is_goal(&self, state: State) -> bool {
        state as usize == self.moves.len() - 1
    }

    fn edge(&self, state: State, action: Action) -> Option<Edge> {
        self.moves[state as usize][usize::from(action)].map(|(to, cost)| Edge { action, to, cost })
    }

    /// Half of the truth is consistent, and leaves A* some work.
    fn estimate(&self, state: State) -> Option<Cost> {
        self.left[state as usize].map(|left| left / 2)
    }

    fn largest_cost(&self) -> Cost {
        self.all_edges().map(|(_, edge)| edge.cost).max().unwrap_or(1)
    }

    fn largest_rise(&self) -> Cost {
        let rise =
            |(from, edge): (State, Edge)| Some(edge.cost + self.estimate(edge.to)? - self.estimate(from)?);
        self.all_edges().filter_map(rise).max().unwrap_or(0)
    }
}

prop_compose! {
    /// The dearest edges lie on both sides of a power of two. No two edges join the same states.
    fn graph()(states in 17..60_u32, actions in select(&[2, 8, 9, 16][..]), dearest in select(&[3, 32_u32, 127, 1000][..]))(
        states in Just(states),
        firsts in vec(0..states, states as usize),
        costs in vec(vec(option::weighted(0.7, select(vec![1, dearest / 2, dearest - 1, dearest])), actions), states as usize),
    ) -> Graph {
        let moves_of = |(first, costs): (State, Vec<Option<Cost>>)| {
            (first..).zip(costs).map(|(to, cost)| Some((to % states, cost?))).collect()
        };
        Graph::new(firsts.into_iter().zip(costs).map(moves_of).collect())
    }
}

/// A state and its cost.
type Waiting = (State, Cost);

/// The frontier before each step and after the last, each in the order in which it would leave.
fn plain_search(graph: &Graph, algorithm: Algorithm) -> Vec<Vec<Waiting>> {
    let mut known = vec![None; graph.moves.len()];
    known[0] = Some(0);
    let mut oldest_first = vec![(0, 0)];
    let mut frontiers = Vec::new();
    let mut is_over = false;
    loop {
        let mut frontier = oldest_first.clone();
        frontier.sort_by_key(|&(state, cost)| match (algorithm, graph.estimate(state).unwrap_or(0)) {
            (Algorithm::Dijkstra, _) => (cost, 0),
            (Algorithm::AStar, estimate) => (cost + estimate, estimate),
            (Algorithm::Greedy, estimate) => (estimate, 0),
            _ => (0, 0),
        });
        frontiers.push(frontier.clone());
        let Some(&(state, cost)) = frontier.first().filter(|_| !is_over) else { return frontiers };
        oldest_first.retain(|waiting| waiting.0 != state);
        is_over = graph.is_goal(state);
        for &(to, price) in graph.moves[state as usize].iter().flatten().filter(|_| !is_over) {
            let lowers = matches!(algorithm, Algorithm::Dijkstra | Algorithm::AStar);
            let joins = known[to as usize].is_none_or(|old| lowers && cost + price < old);
            let is_hopeless = matches!(algorithm, Algorithm::AStar | Algorithm::Greedy)
                && graph.left[to as usize].is_none();
            if joins && !is_hopeless {
                known[to as usize] = Some(cost + price);
                oldest_first.retain(|waiting| waiting.0 != to);
                oldest_first.push((to, cost + price));
            }
        }
    }
}

/// The cost of moves that are legal and end on the goal.
fn replay(graph: &Graph, moves: &[Action]) -> Option<Cost> {
    let play = |(state, clock): Waiting, &action: &Action| {
        graph.moves[state as usize][usize::from(action)].map(|(to, cost)| (to, clock + cost))
    };
    moves.iter().try_fold((0, 0), play).filter(|end| graph.is_goal(end.0)).map(|end| end.1)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(3478), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn routes_are_legal_and_the_best_where_that_is_promised(graph in graph()) {
        for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Greedy, Algorithm::IdaStar] {
            let (route, _) = super::find_route(graph.clone(), algorithm.into()).unwrap();
            let cost = route.as_ref().map(|route| route.cost);
            prop_assert_eq!(route.and_then(|route| replay(&graph, &route.moves)), cost);
            prop_assert_eq!(cost.is_some(), graph.left[0].is_some());
            if matches!(algorithm, Algorithm::Dijkstra | Algorithm::AStar | Algorithm::IdaStar) {
                prop_assert_eq!(cost, graph.left[0]);
            }
        }
    }

    #[test]
    fn the_record_shows_each_step_of_a_plain_search(graph in graph()) {
        for algorithm in [Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Greedy] {
            let strategy = Strategy::from(algorithm);
            let mut search = Search::<_, Record>::new(graph.clone(), strategy, Tables::default()).unwrap();
            let steps: Vec<_> = search.by_ref().collect();
            let history = History { problem: &graph, source: Source::Compact(&search.progress), strategy: Some(strategy) };
            let frontiers = plain_search(&graph, algorithm);
            prop_assert_eq!(steps.len() + 1, frontiers.len());
            for (step, frontier) in (0..).zip(&frontiers) {
                let states = FrontierScan::new(step, usize::MAX).advance(history).unwrap();
                let with_cost = |state| (state, history.arrival(state, step).unwrap().cost);
                prop_assert_eq!(&states.into_iter().map(with_cost).collect::<Vec<_>>(), frontier);
                prop_assert_eq!(history.counters(step).waiting as usize, frontier.len());
            }
            for (step, [before, after]) in steps.iter().zip(frontiers.windows(2).map(|two| [&two[0], &two[1]])) {
                prop_assert_eq!((step.state, step.cost), before[0]);
                let mut pushed: Vec<Waiting> = step.pushes(&graph).map(|edge| (edge.to, step.cost + edge.cost)).collect();
                let mut joined: Vec<Waiting> = after.iter().copied().filter(|waiting| !before.contains(waiting)).collect();
                pushed.sort_unstable();
                joined.sort_unstable();
                prop_assert_eq!(pushed, joined);
            }
        }
    }

    #[test]
    fn the_heap_with_no_options_takes_the_steps_of_plain_astar(graph in graph()) {
        let heap = Engine::Frontier(AnyFrontier::Heap(HeapFrontier::new(Algorithm::AStar.into())));
        let search = Search::<_, Parents>::with(graph.clone(), heap, u32::MAX, Tables::default()).unwrap();
        let mut frontiers = plain_search(&graph, Algorithm::AStar);
        frontiers.pop();
        let heads: Vec<Waiting> = frontiers.iter().map(|frontier| frontier[0]).collect();
        prop_assert_eq!(search.map(|step| (step.state, step.cost)).collect::<Vec<_>>(), heads);
    }
}
