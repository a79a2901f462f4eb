//! Every estimate, rule for ties and iterative deepening against the plain versions, step for step.

use crate::{
    arbitrary::{self, seeded},
    case,
    command_line::run,
    exact::{Exact, near},
    oracle::{self, Pair},
    plain::{self, Estimates, Moment, pair_of},
    searching::{ends_soon, pair, weight},
};
use mazescope::{
    Algorithm::{AStar, Greedy, IdaStar},
    Estimate, Penguin, Puzzle, Strategy, Ties,
    internal::{Finish, Outcome, Watch, departure, judge_estimate},
    search_by, solve_by,
};
use proptest::{prelude::proptest, sample::Index};
use std::{collections::BTreeSet, rc::Rc};

const PENGUINS: [Penguin; 2] = [Penguin::Gurin, Penguin::Malon];

fn assert_same_steps(puzzle: &Puzzle, strategy: Strategy, estimates: &Estimates, moments: &[Moment]) {
    let steps = search_by(puzzle, strategy)
        .unwrap()
        .map(|step| (pair(step.state), step.cost as u32, step.frontier as usize));
    let expected = moments.iter().map(|moment| (moment.state, moment.cost.rounded(), moment.waiting.len()));
    assert_eq!(steps.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "{strategy}");

    let mut watch = Watch::new(Rc::new(puzzle.clone()), strategy).unwrap();
    assert_eq!(watch.work(&|| false).unwrap().steps as usize, moments.len());
    let (mut largest, mut cells, mut costs) = (1, Vec::new(), Vec::new());
    for (step, moment) in (1..).zip(moments) {
        largest = largest.max(moment.waiting.len() as u32);
        let report = watch.at(step).unwrap().0.report(step);
        assert_eq!(
            (report.waiting as usize, report.largest, report.repeats),
            (moment.waiting.len(), largest, moment.repeats)
        );
        assert_eq!(
            report.round.map(|round| (round.number, near(round.bound), round.next_bound.map(near))),
            moment.round.map(|(number, bound, next)| (number, near(bound), next.map(near)))
        );
        let cut = report.attempts.iter().filter(|attempt| attempt.outcome == Outcome::Cut);
        assert_eq!(cut.map(|attempt| pair_of(puzzle, &attempt.cells)).collect::<BTreeSet<_>>(), moment.cut);
        let taken = report.taken.unwrap();
        assert_eq!(
            (taken.cost.map(near), taken.estimate.map(near)),
            (Some(near(moment.cost)), estimates.get(&moment.state).copied().map(near))
        );
        cells.extend_from_slice(&taken.cells);
        costs.push(taken.cost.unwrap());
        if (step as usize).is_multiple_of(moments.len() / 40 + 1) {
            assert_same_picture(&mut watch, step, estimates, moment);
        }
    }
    let pick = watch.pick;
    assert_eq!(departure(puzzle, pick, &cells, &costs, None, strategy), Ok(None), "{strategy}");
}

fn assert_same_picture(watch: &mut Watch, step: u32, estimates: &Estimates, moment: &Moment) {
    let puzzle = watch.puzzle.clone();
    let walkers = puzzle.info().walkers.len();
    let frontier = watch.frontier(step, usize::MAX, &|| false).unwrap();
    let frontier: Vec<_> =
        frontier.iter().map(|entry| (pair_of(&puzzle, &entry.cells), near(entry.cost.unwrap()))).collect();
    assert_eq!(frontier, moment.waiting.iter().map(|&(state, cost)| (state, near(cost))).collect::<Vec<_>>());

    let waiting: BTreeSet<Pair> = moment.waiting.iter().map(|entry| entry.0).collect();
    let reached: BTreeSet<Pair> = moment.taken.keys().chain(&waiting).copied().collect();
    assert_eq!(watch.at(step).unwrap().0.report(step).reached as usize, reached.len());
    let dots = watch.at(step).unwrap().0.dots(step);
    let marked = |marks: &[u8]| -> BTreeSet<Pair> {
        dots.cells
            .chunks(walkers)
            .zip(marks)
            .filter(|dot| *dot.1 == 1)
            .map(|dot| pair_of(&puzzle, dot.0))
            .collect()
    };
    assert_eq!(dots.costs.len(), reached.len());
    assert_eq!((&marked(&dots.is_waiting), &marked(&dots.is_reopened)), (&waiting, &moment.reopened));

    let history = watch.at(step).unwrap().0;
    for state in 0..puzzle.state_count() as u32 {
        let (status, is_reopened) = history.standing(state, step);
        let mut shades = [None];
        history.shades(state, &[0], step, &mut shades);
        assert_eq!(shades, [(!is_reopened).then_some(status)]);
    }
    if let Some(tally) = watch.tally(step) {
        let sums =
            [tally.waiting, tally.expanded].map(|counts| counts.iter().sum::<u32>() as usize / walkers);
        assert_eq!(sums, [waiting.len(), reached.len() - waiting.len()]);
    }
    let least = moment.taken.keys().filter_map(|state| estimates.get(state)).min();
    assert_eq!(watch.leader(step).unwrap().estimate.map(near), least.copied().map(near));
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn each_option_takes_the_steps_of_the_plain_version(text in arbitrary::puzzle(), pick in 0..2_usize, other in 0..=50_u32) {
        let puzzle = case(&text);
        let pick = pick % puzzle.info().pick_count();
        let game = &*oracle::game(&text, pick);
        for &estimate in puzzle.info().estimates {
            let estimates = plain::estimates(&puzzle, game, pick, estimate);
            let reopens = estimate == Estimate::Patchy || estimate == Estimate::Straight && puzzle.info().has_diagonals;
            let guided = |plain: Strategy| plain.with_estimate(estimate).unwrap().controlling(PENGUINS[pick]);
            for (tenths, ties) in [10, other].into_iter().flat_map(|tenths| [Ties::Deepest, Ties::Oldest, Ties::Newest].map(|ties| (tenths, ties))) {
                let strategy = guided(weight(tenths).into()).with_ties(ties).unwrap();
                let moments = plain::best_first(game, &estimates, Some(tenths), ties, reopens);
                assert_same_steps(&puzzle, strategy, &estimates, &moments);
            }
            let moments = plain::best_first(game, &estimates, None, Ties::Oldest, false);
            assert_same_steps(&puzzle, guided(Greedy.into()), &estimates, &moments);
            let deepening = ends_soon(&puzzle, guided(IdaStar.into())).then_some(IdaStar);
            if deepening.is_some() {
                assert_same_steps(&puzzle, guided(IdaStar.into()), &estimates, &plain::deepening(game, &estimates));
            }
            let is_too_high = estimate == Estimate::Manhattan && puzzle.info().has_diagonals;
            for algorithm in [AStar].into_iter().chain(deepening).filter(|_| !is_too_high) {
                let solution = solve_by(&puzzle, guided(algorithm.into())).unwrap();
                assert_eq!((solution.cost.map(|cost| cost as u32), solution.moves.and_then(|keys| game.replay(&keys))), (game.best(), game.best()));
            }
        }
    }

    #[test]
    fn the_verdict_has_the_most_telling_proofs(text in arbitrary::puzzle(), pick in 0..2_usize, choice: Index, tenths in 0..=30_u32) {
        let puzzle = case(&text);
        let pick = pick % puzzle.info().pick_count();
        let game = &*oracle::game(&text, pick);
        let estimate = *choice.get(puzzle.info().estimates);
        let estimates = plain::estimates(&puzzle, game, pick, estimate);
        let reachable = plain::reachable(game);
        let weighted = |state: Pair| estimates.get(&state).map(|&estimate| estimate * tenths);
        let strength = |state: Pair, allowed: Exact| Some((weighted(state).filter(|&claimed| claimed > allowed)? - allowed, Exact::ZERO - reachable[&state]));
        let excess = |state: Pair| strength(state, game.least_from(state)? * 10);
        let fall = |state: Pair, (next, cost): (Pair, Exact)| strength(state, cost * 10 + weighted(next)?);

        let strategy = Strategy::from(weight(tenths)).with_estimate(estimate).unwrap().controlling(PENGUINS[pick]);
        let verdict = judge_estimate(&puzzle, strategy).unwrap();
        let too_high = verdict.too_high.map(|proof| {
            let state = pair_of(&puzzle, &proof.cells);
            assert_eq!((Some(near(proof.cost)), Some(near(proof.estimate * 10.0))), (game.least_from(state).map(near), weighted(state).map(near)));
            excess(state).unwrap()
        });
        assert_eq!(too_high, reachable.keys().filter_map(|&state| excess(state)).max());
        let inconsistent = verdict.inconsistent.map(|proof| {
            let from = pair_of(&puzzle, &proof.from);
            let step = game.step(from, proof.key).unwrap();
            assert_eq!((pair_of(&puzzle, &proof.to), near(proof.cost)), (step.0, near(step.1)));
            fall(from, step).unwrap()
        });
        let falls = reachable.keys().flat_map(|&state| game.steps(state).into_iter().filter_map(move |step| fall(state, step)));
        assert_eq!(inconsistent, falls.max());
    }
}

#[test]
fn a_search_that_repeats_itself_stops_at_the_limit() {
    let open = format!(
        "terrain\nS{}\n{}{}G\n",
        ".".repeat(99),
        format!("{}\n", ".".repeat(100)).repeat(98),
        ".".repeat(99)
    );
    let strategy = Strategy::from(IdaStar).with_estimate(Estimate::None).unwrap();
    assert!(solve_by(&case(&open), strategy).unwrap_err().message.contains("2 million steps"));
    let mut search = search_by(&case(&open), strategy).unwrap();
    assert_eq!(
        (search.advance(u32::MAX), search.solution(), search.error().is_some()),
        (2_000_000, None, true)
    );
    assert_eq!(search.finish().unwrap_err().kind, mazescope::ErrorKind::Limit);
    let mut again = search_by(&case(&open), strategy).unwrap();
    again.advance(1_999_998);
    assert_eq!(again.map(|step| step.is_cut_short).collect::<Vec<_>>(), [false, true]);
    let refused = run(&["solve", "--algorithm", "idastar", "--estimate", "none"], &open);
    assert!(refused.status == 2 && refused.out.is_empty() && refused.err.contains("2 million steps"));

    let mut watch = Watch::new(Rc::new(case(&open)), strategy).unwrap();
    let progress = watch.work(&|| false).unwrap();
    assert_eq!((progress.steps, progress.finish, progress.cost), (2_000_000, Some(Finish::Stopped), None));
    assert!(watch.at(0).unwrap().0.dots(progress.steps).costs.len() < 20_000);
    assert_eq!(watch.table(1_999_999, 10).lines().count(), 2);
}

#[test]
fn the_command_and_the_page_have_one_table() {
    let field = "terrain\nS9G\n111\n";
    let lines = "1,1,1,0,2,3,2\n2,2,1,1,3,5.5,2\n3,2,2,2,2,5,2\n4,2,3,3,1,4.5,2\n5,1,3,4,0,4,1\n";
    assert_eq!(
        run(&["trace", "--table", "--weight", "1.5"], field).out,
        format!("step,row,column,g,h,f,waiting\n{lines}")
    );
    let mut watch = Watch::new(Rc::new(case(field)), weight(15).into()).unwrap();
    watch.work(&|| false).unwrap();
    assert_eq!(watch.table(1, u32::MAX), lines);

    assert_eq!(
        run(&["trace", "--table", "--estimate", "perfect"], "terrain\nS#G\n").out.lines().nth(1),
        Some("1,1,1,0,,,0")
    );
    let land = run(&["trace", "--table"], ".H.\n1 1\n1 3").out;
    assert!(land.starts_with(
        "step,gurin_row,gurin_column,malon_row,malon_column,g,h,f,waiting\n1,1,1,1,3,0,0,0,1\n"
    ));
}

#[test]
fn the_command_refuses_an_option_that_does_not_apply_and_warns_of_one_that_may_mislead() {
    for (options, said, status) in [
        ("--estimate own", "a Terrain has no estimate own; choose from manhattan, straight", 2),
        ("--estimate near", "there is no estimate \"near\"", 2),
        ("--estimate none --algorithm bfs", "only astar, greedy and idastar take an estimate", 2),
        ("--ties oldest --algorithm idastar", "only astar takes a rule for ties", 2),
        ("--estimate patchy --weight 1.5", "astar with weight 1.5, estimate patchy may not be optimal", 0),
        ("--estimate patchy --ties newest", "", 0),
        ("--algorithm idastar", "", 0),
    ] {
        let arguments: Vec<&str> = ["solve"].into_iter().chain(options.split(' ')).collect();
        let outcome = run(&arguments, "terrain\nS9G\n111\n");
        assert!(
            outcome.err.contains(said) && outcome.err.is_empty() == said.is_empty(),
            "{options}: {}",
            outcome.err
        );
        assert_eq!(outcome.status, status);
    }
}
