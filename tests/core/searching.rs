//! Every algorithm and fast path against the slow solver.

use crate::{
    arbitrary::{self, seeded},
    case,
    exact::{Exact, near},
    oracle::{self, Pair},
};
use mazescope::{
    Algorithm::{self, AStar, Bfs, Bidirectional, Dfs, Dijkstra, Greedy, IdaStar, Jps},
    Cell, Kind, Penguin, Position, Puzzle, Strategy, Ties, Weight,
    internal::{Edge, Expansion, Parents, Run, best_cost, best_for},
    search, search_by, solve,
};
use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

/// Those that take no state twice.
pub fn algorithms(puzzle: &Puzzle) -> Vec<Algorithm> {
    let all = [Bfs, Dfs, Dijkstra, AStar, Greedy, Bidirectional];
    all[..if puzzle.kind() == Kind::WallMaze { 6 } else { 5 }].to_vec()
}

pub fn weight(tenths: u32) -> Weight {
    Weight::try_from(f64::from(tenths) / 10.0).unwrap()
}

/// Each algorithm, and A* with a low, a middling and the highest weight.
pub fn strategies(puzzle: &Puzzle) -> Vec<Strategy> {
    let weighted = [4, 15, 50].map(|tenths| weight(tenths).into());
    algorithms(puzzle).into_iter().map(Strategy::from).chain(weighted).collect()
}

/// Iterative deepening can take millions of steps on a small maze, and a test looks at each.
pub fn ends_soon(puzzle: &Puzzle, strategy: Strategy) -> bool {
    const MOST_STEPS: u32 = 3000;
    let ends = |pick| search_by(puzzle, strategy.controlling(pick)).unwrap().advance(MOST_STEPS) < MOST_STEPS;
    ends(Penguin::Gurin) && ends(Penguin::Malon)
}

/// Also iterative deepening, jump point search, and each estimate and rule for ties.
pub fn all_strategies(puzzle: &Puzzle) -> Vec<Strategy> {
    let mut all = strategies(puzzle);
    // As often as the rest together, since it shares little with them.
    all.extend(vec![Strategy::from(Jps); if puzzle.rules().is_level() { 40 } else { 0 }]);
    for &estimate in puzzle.info().estimates {
        let [astar, greedy, idastar] =
            [AStar, Greedy, IdaStar].map(|plain| Strategy::from(plain).with_estimate(estimate).unwrap());
        all.extend([astar, greedy].into_iter().chain(ends_soon(puzzle, idastar).then_some(idastar)));
        all.extend([Ties::Oldest, Ties::Newest].map(|ties| astar.with_ties(ties).unwrap()));
    }
    all
}

/// The engine's next step, and its pushes.
pub fn step_of(run: &mut dyn Run<Parents>) -> Option<(Expansion<'static>, Vec<Edge>)> {
    let mut taken = None;
    run.advance(
        1,
        Some(&mut |step: Expansion<'_>| {
            taken = Some((Expansion { pushes: &[], ..step }, step.pushes.to_vec()));
        }),
    );
    taken
}

pub fn pair(position: Position) -> Pair {
    let place = |cell: Cell| (cell.row as i32, cell.column as i32);
    match position {
        Position::Penguins { gurin, malon } => [place(gurin), place(malon)],
        Position::Marker(cell) => [place(cell); 2],
        _ => unreachable!(),
    }
}

/// Depth-first order by recursion. Tells whether it met the goal.
pub fn descend(game: &dyn oracle::Game, state: Pair, order: &mut Vec<Pair>) -> bool {
    order.push(state);
    game.is_won(state)
        || game.moves(state).into_iter().any(|(next, _)| !order.contains(&next) && descend(game, next, order))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn routes_are_legal_and_the_best_where_that_is_promised(text in arbitrary::puzzle()) {
        let puzzle = case(&text);
        let best = oracle::best(&text);
        prop_assert_eq!(best_cost(&puzzle).unwrap().map(near), oracle::least(&text).map(near));
        for algorithm in algorithms(&puzzle).into_iter().map(Some).chain([None]) {
            let solution = solve(&puzzle, algorithm).unwrap();
            let game = oracle::game(&text, solution.controlled.unwrap_or_default() as usize);
            prop_assert_eq!(solution.moves.and_then(|keys| game.replay(&keys)).map(u64::from), solution.cost);
            prop_assert_eq!(solution.cost.is_some(), best.is_some());
            let is_unit = puzzle.kind() == Kind::WallMaze && matches!(algorithm, Some(Bfs | Bidirectional));
            if is_unit || matches!(algorithm, None | Some(Dijkstra | AStar)) {
                prop_assert_eq!(solution.cost, best.map(u64::from), "{:?}", algorithm);
            }
        }
    }

    #[test]
    fn each_pick_gets_its_best_route_and_gurin_wins_a_tie(text in arbitrary::land()) {
        let puzzle = case(&text);
        let games = [0, 1].map(|pick| oracle::game(&text, pick));
        for (pick, game) in games.iter().enumerate() {
            let answer = best_for(&puzzle, pick).unwrap();
            prop_assert_eq!(answer.cost, game.best().map(f64::from));
            prop_assert_eq!(answer.moves.and_then(|keys| game.replay(&keys)), game.best());
        }
        let [gurin, malon] = games.map(|game| game.best());
        let better = gurin.map(|_| if malon < gurin { Penguin::Malon } else { Penguin::Gurin });
        prop_assert_eq!(solve(&puzzle, None).unwrap().controlled, better);
    }

    #[test]
    fn no_weight_expands_a_state_twice(text in arbitrary::puzzle(), tenths in 0..=50_u32) {
        let mut expanded = std::collections::HashSet::new();
        for step in search_by(&case(&text), weight(tenths).into()).unwrap() {
            prop_assert!(expanded.insert(step.state));
            prop_assert!(step.reached.iter().all(|reached| !expanded.contains(&reached.state)));
        }
    }

    #[test]
    fn the_fast_wall_maze_path_takes_the_steps_of_the_loop(text in arbitrary::drawn(), skipped in 0..6_u32, algorithm in proptest::sample::select(&[Bfs, Dijkstra][..])) {
        let puzzle = case(&text);
        let place = |state| Position::Marker(puzzle.size().cell(state));
        let mut slow = puzzle.start_search(algorithm.into(), 0, None).unwrap();
        let mut fast = search(&puzzle, algorithm, None).unwrap();
        while let Some((step, pushes)) = step_of(&mut *slow) {
            prop_assert_eq!(fast.solution(), None);
            let taken = fast.next().unwrap();
            prop_assert_eq!(
                (taken.index, taken.state, taken.cost, taken.frontier),
                (step.index, place(step.state), step.cost as u64, step.waiting)
            );
            let reached: Vec<_> = taken.reached.iter().map(|to| (to.state, to.cost, to.action as u8)).collect();
            let pushes = pushes.iter().map(|edge| (place(edge.to), step.cost as u64 + 1, edge.action));
            prop_assert_eq!(reached, pushes.collect::<Vec<_>>());
            slow.advance(skipped, None);
            prop_assert_eq!(step.index + 1 + fast.advance(skipped), slow.progress().expanded);
            prop_assert_eq!(fast.solution().is_some(), slow.progress().ending.is_some());
        }
        prop_assert_eq!(fast.next(), None);
        let solution = fast.solution().unwrap();
        prop_assert_eq!(&solution.moves, &slow.route().unwrap().map(|route| puzzle.info().keys(&route.moves)));
        prop_assert_eq!(&solve(&puzzle, None).unwrap(), &solution);
        prop_assert_eq!(solve(&puzzle, Some(Bfs)).unwrap(), solution);
    }

    #[test]
    fn the_tuned_astar_finds_what_the_engine_finds(text in proptest::prop_oneof![arbitrary::level(1..24, 2..24), arbitrary::field(1..24, 2..24, b"11111259#"), arbitrary::terrain()]) {
        prop_assert_eq!(solve(&case(&text), Some(AStar)), search(&case(&text), AStar, None).unwrap().finish());
    }

    #[test]
    fn blind_searches_take_the_states_of_a_plain_list(text in arbitrary::puzzle(), counts_cost: bool) {
        let game = oracle::game(&text, 0);
        let mut waiting = vec![(game.start(), Exact::ZERO)];
        let mut order: Vec<(Pair, Exact)> = Vec::new();
        while let Some(next) = (0..waiting.len()).min_by_key(|&at| counts_cost.then_some(waiting[at].1)) {
            let (state, cost) = waiting.remove(next);
            order.push((state, cost));
            if game.is_won(state) {
                break;
            }
            for (to, price) in game.steps(state) {
                waiting.retain(|known| !(counts_cost && known.0 == to && cost + price < known.1));
                waiting.extend(order.iter().chain(&waiting).all(|known| known.0 != to).then_some((to, cost + price)));
            }
        }
        let steps = search(&case(&text), if counts_cost { Dijkstra } else { Bfs }, Some(Penguin::Gurin)).unwrap();
        let order: Vec<_> = order.into_iter().map(|(state, cost)| (state, cost.rounded())).collect();
        prop_assert_eq!(steps.map(|step| (pair(step.state), step.cost as u32)).collect::<Vec<_>>(), order);
    }

    #[test]
    fn dfs_is_truly_depth_first(text in arbitrary::puzzle()) {
        let game = oracle::game(&text, 0);
        let mut order = Vec::new();
        descend(&*game, game.start(), &mut order);
        let steps = search(&case(&text), Dfs, Some(Penguin::Gurin)).unwrap();
        prop_assert_eq!(steps.map(|step| pair(step.state)).collect::<Vec<_>>(), order);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_estimate_never_overestimates(text in arbitrary::puzzle(), stride in 7..23_usize) {
        let puzzle = case(&text);
        let game = oracle::game(&text, 1);
        let space = puzzle.space(1).unwrap();
        for state in (0..puzzle.state_count() as u32).step_by(stride) {
            let cells = space.cells(state);
            let cells = [cells[0], cells[cells.len() - 1]].map(|cell| puzzle.size().cell(cell));
            if let Some(left) = game.least_from(cells.map(|cell| (cell.row as i32, cell.column as i32))) {
                prop_assert!(space.estimate(state).is_some_and(|estimate| estimate <= f64::from(left)));
            }
        }
    }

    #[test]
    fn on_every_edge_the_estimate_is_consistent(text in arbitrary::puzzle(), pick in 0..2_usize) {
        let (price, saving) = if case(&text).info().has_diagonals { (10, Exact::from(20) - Exact::roots(10)) } else { (1, Exact::ZERO) };
        let space = case(&text).space(pick).unwrap();
        for state in 0..space.state_count() as u32 {
            prop_assert!(!space.is_goal(state) || space.estimate(state) == Some(0.0));
            if let Some(estimate) = space.estimate(state) {
                let [first, second] = space.estimate_parts(state);
                prop_assert_eq!(near(Exact::from(price * (first + second)) - saving * first.min(second)), near(estimate));
            }
            for edge in (0..space.action_count()).filter_map(|action| space.edge(state, action)) {
                prop_assert!((1.0..=space.largest_cost()).contains(&edge.cost));
                let Some(after) = space.estimate(edge.to) else { continue };
                let before = space.estimate(state).unwrap();
                prop_assert!(before <= edge.cost + after);
            }
        }
    }
}
