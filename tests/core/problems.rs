//! `search_problem` against the plain searches, step for step.

use crate::{
    arbitrary::{self, seeded},
    case,
    exact::Exact,
    oracle::{self, ALL_KEYS, Game, Pair},
    plain::{self, Estimates},
    searching::{descend, ends_soon, pair, strategies, weight},
};
use mazescope::{
    Algorithm::{AStar, Bfs, Bidirectional, Dfs, Dijkstra, Greedy, IdaStar, Jps},
    ErrorKind, Estimate, Problem, Strategy, Ties, search_by, search_problem,
};
use proptest::{collection::vec, option, prelude::proptest};

fn state(node: usize) -> Pair {
    [(node as i32, 0); 2]
}

/// Each node's edges, in order. Node 0 is the start, and node 1 the goal.
struct Graph(Vec<Vec<(usize, u32)>>);

impl Game for Graph {
    fn start(&self) -> Pair {
        state(0)
    }

    fn is_won(&self, at: Pair) -> bool {
        at == state(1)
    }

    fn play(&self, at: Pair, key: char) -> Option<(Pair, u32)> {
        let &(to, cost) = self.0[at[0].0 as usize].get(ALL_KEYS.chars().position(|known| known == key)?)?;
        Some((state(to), cost))
    }
}

/// A game whose costs count in quarters.
#[derive(Clone, Copy)]
struct Posed<'a>(&'a dyn Game, &'a Estimates);

fn quarters(cost: impl Into<f64>) -> f64 {
    cost.into() / 4.0
}

impl Problem for Posed<'_> {
    type State = Pair;

    fn start(&self) -> Pair {
        self.0.start()
    }

    fn successors(&self, state: &Pair) -> impl IntoIterator<Item = (Pair, f64)> {
        self.0.moves(*state).into_iter().map(|(next, cost)| (next, quarters(cost)))
    }

    fn is_goal(&self, state: &Pair) -> bool {
        self.0.is_won(*state)
    }

    fn estimate(&self, state: &Pair) -> f64 {
        self.1.get(state).map_or(f64::INFINITY, |&estimate| quarters(estimate))
    }
}

fn assert_steps(posed: Posed<'_>, strategy: Strategy, moments: &[plain::Moment]) -> Option<f64> {
    let steps = search_problem(posed, strategy).unwrap().map(Result::unwrap);
    let steps: Vec<_> = steps.map(|step| (step.state, step.cost, step.frontier as usize)).collect();
    let expected = moments.iter().map(|moment| (moment.state, quarters(moment.cost), moment.waiting.len()));
    assert_eq!(steps, expected.collect::<Vec<_>>(), "{strategy}");

    let solution = search_problem(posed, strategy).unwrap().finish().unwrap();
    let goal = steps.last().filter(|step| posed.is_goal(&step.0));
    assert_eq!((solution.cost, solution.expanded as usize), (goal.map(|step| step.1), steps.len()));
    assert_eq!(solution.states.first().zip(solution.states.last()), goal.map(|goal| (&steps[0].0, &goal.0)));
    // Two states may have several edges between them.
    let sums = solution.states.windows(2).fold(vec![0.0], |sums, pair| {
        let edges = posed.successors(&pair[0]).into_iter().filter(|edge| edge.0 == pair[1]);
        edges.flat_map(|edge| sums.iter().map(move |sum| sum + edge.1)).collect()
    });
    assert!(sums.contains(&solution.cost.unwrap_or(0.0)), "{strategy}");
    solution.cost
}

proptest! {
    #![proptest_config(seeded(500))]

    /// The graphs have free edges, loops and twin edges, and the heuristics are seldom consistent.
    #[test]
    fn each_algorithm_takes_the_steps_of_the_plain_version(
        edges in vec(vec((0..14_usize, 0..7_u32), 0..5), 14), guesses in vec(option::weighted(0.9, 0..20_u32), 14),
        is_admissible: bool, other in 0..=50_u32,
    ) {
        let graph = &Graph(edges);
        let guess = |node: usize| {
            let guess = guesses[node].map(Exact::from);
            if is_admissible { graph.least_from(state(node)).map(|left| left.min(guess.unwrap_or(left))) } else { guess }
        };
        let estimates = &(0..14).filter_map(|node| Some((state(node), guess(node)?))).collect();
        let zeros = &(0..14).map(|node| (state(node), Exact::ZERO)).collect();
        let (posed, least) = (Posed(graph, estimates), graph.least().map(quarters));

        assert_steps(posed, Bfs.into(), &plain::best_first(graph, zeros, None, Ties::Oldest, false));
        assert_steps(posed, Greedy.into(), &plain::best_first(graph, estimates, None, Ties::Oldest, false));
        assert_eq!(assert_steps(posed, Dijkstra.into(), &plain::best_first(graph, zeros, Some(0), Ties::Oldest, false)), least);
        let deepened = assert_steps(posed, IdaStar.into(), &plain::deepening(graph, estimates));
        assert!(!is_admissible || deepened == least);
        for tenths in [10, other] {
            for ties in [Ties::Deepest, Ties::Oldest, Ties::Newest] {
                let strategy = Strategy::from(weight(tenths)).with_ties(ties).unwrap();
                let cost = assert_steps(posed, strategy, &plain::best_first(graph, estimates, Some(tenths), ties, true));
                let is_within = cost.map(|cost| 10.0 * cost) <= least.map(|least| f64::from(tenths.max(10)) * least);
                assert!(!is_admissible || is_within && cost.is_some() == least.is_some());
            }
        }
        let mut order = Vec::new();
        descend(graph, graph.start(), &mut order);
        assert_eq!(search_problem(posed, Dfs).unwrap().map(|step| step.unwrap().state).collect::<Vec<_>>(), order);
    }

    #[test]
    fn a_terrain_posed_as_a_problem_gives_the_same_steps(text in arbitrary::terrain()) {
        let (puzzle, game) = (case(&text), oracle::game(&text, 0));
        let estimates = plain::estimates(&puzzle, &*game, 0, Estimate::Manhattan);
        // Above a weight of 1 only a problem reopens, since nobody vouches for its heuristic.
        let all = strategies(&puzzle).into_iter().filter(|strategy| strategy.weight() <= weight(10));
        for strategy in all.chain(ends_soon(&puzzle, IdaStar.into()).then_some(IdaStar.into())) {
            let posed = search_problem(Posed(&*game, &estimates), strategy).unwrap().map(Result::unwrap);
            let posed: Vec<_> = posed.map(|step| (step.index, step.state, step.cost, step.reached, step.frontier)).collect();
            let steps = search_by(&puzzle, strategy).unwrap().map(|step| {
                let reached: Vec<_> = step.reached.iter().map(|to| (pair(to.state), quarters(to.cost as u32))).collect();
                (step.index, pair(step.state), quarters(step.cost as u32), reached, step.frontier)
            });
            assert_eq!(posed, steps.collect::<Vec<_>>(), "{strategy}");
        }
    }
}

/// Counts up without end. The move out of 2 and the heuristic of 3 are as given.
#[derive(Clone, Copy)]
struct Counting {
    goal: u32,
    cost: f64,
    estimate: f64,
}

const ENDLESS: Counting = Counting { goal: u32::MAX, cost: 1.0, estimate: 0.0 };

impl Problem for Counting {
    type State = u32;

    fn start(&self) -> u32 {
        0
    }

    fn successors(&self, &number: &u32) -> impl IntoIterator<Item = (u32, f64)> {
        [(number + 1, if number == 2 { self.cost } else { 1.0 })]
    }

    fn is_goal(&self, &number: &u32) -> bool {
        number == self.goal
    }

    fn estimate(&self, &number: &u32) -> f64 {
        if number == 3 { self.estimate } else { 0.0 }
    }
}

#[test]
fn a_bad_cost_or_estimate_names_its_state_and_ends_the_search() {
    for bad in [-1.0, f64::NAN] {
        for (problem, said) in [
            (Counting { cost: bad, ..ENDLESS }, "from 2 to 3"),
            (Counting { estimate: bad, ..ENDLESS }, "estimate of 3"),
        ] {
            let mut search = search_problem(problem, AStar).unwrap();
            assert_eq!(search.by_ref().map(|step| step.is_ok()).collect::<Vec<_>>(), [true, true, false]);
            assert!(search.finish().unwrap_err().message.contains(said));
        }
    }
    let cut = Counting { cost: f64::INFINITY, ..ENDLESS };
    assert_eq!(search_problem(cut, Bfs).unwrap().finish().unwrap().cost, None);
    for strategy in
        [Jps.into(), Bidirectional.into(), Strategy::from(AStar).with_estimate(Estimate::None).unwrap()]
    {
        assert_eq!(search_problem(ENDLESS, strategy).err().map(|error| error.kind), Some(ErrorKind::Usage));
    }
}

#[test]
fn a_search_is_lazy_and_stops_at_its_limit() {
    let limited =
        |goal, limit| search_problem(Counting { goal, ..ENDLESS }, Dijkstra).unwrap().with_limit(limit);
    assert_eq!(limited(5000, 5001).finish().unwrap().states, (0..=5000).collect::<Vec<_>>());
    assert_eq!(limited(5000, 5000).finish().unwrap_err().kind, ErrorKind::Limit);
    assert_eq!(limited(9, 2).map(|step| step.is_ok()).collect::<Vec<_>>(), [true, true, false]);
    let mut endless = search_problem(ENDLESS, Bfs).unwrap();
    assert_eq!((endless.advance(7), endless.next().unwrap().unwrap().state), (Ok(7), 7));
    assert!(endless.finish().unwrap_err().message.contains("2 million steps"));
}
