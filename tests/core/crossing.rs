//! Every operation that is written against the traits, on every puzzle. Each meets an edited maze, and then
//! the maze that starts where a player's keys have led.

use crate::{
    arbitrary::{self, seeded},
    case,
    designing::edit,
    exact::{Exact, near},
    oracle::{self, Game, Pair},
    searching::all_strategies,
    watching::palette,
};
use mazescope::{
    Kind, Penguin, Puzzle, check,
    internal::{
        Finding, Viewport, Watch, after, best_after, diagnose, first_lost_move, judge_estimate, paint_maze,
        walk,
    },
};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::TestRunner};
use std::{collections::BTreeSet, fmt::Write, rc::Rc};

/// Legal keys, with the state and the clock before the first and after each.
struct Play {
    keys: String,
    states: Vec<(Pair, Exact)>,
}

/// A puzzle beside its rules, for one pick.
struct Table {
    puzzle: Puzzle,
    text: String,
    pick: usize,
    game: Box<dyn Game>,
}

impl Table {
    fn new(puzzle: Puzzle, pick: usize) -> Self {
        let text = puzzle.to_string();
        Self { game: oracle::game(&text, pick), puzzle, text, pick }
    }

    fn cells(&self, state: Pair) -> Vec<u32> {
        let index = |&(row, column): &oracle::Place| row as u32 * self.puzzle.size().columns + column as u32;
        state[..self.puzzle.info().walkers.len()].iter().map(index).collect()
    }

    /// It goes on past a goal, as a program's route may.
    fn played(&self, choices: &[Index]) -> Play {
        let mut play = Play { keys: String::new(), states: vec![(self.game.start(), Exact::ZERO)] };
        for choice in choices {
            let (state, clock) = play.states[play.states.len() - 1];
            let legal: Vec<_> =
                oracle::ALL_KEYS.chars().filter_map(|key| Some((key, self.game.step(state, key)?))).collect();
            if legal.is_empty() {
                break;
            }
            let &(key, (next, cost)) = choice.get(&legal);
            play.keys.push(key);
            play.states.push((next, clock + cost));
        }
        play
    }

    fn playing(&self, Play { keys, states }: &Play) {
        let walked = walk(&self.puzzle, self.pick, keys).unwrap();
        assert_eq!(
            walked.cells.0,
            states.iter().flat_map(|&(state, _)| self.cells(state)).collect::<Vec<_>>()
        );
        assert!(walked.clock.iter().copied().map(near).eq(states.iter().map(|&(_, clock)| near(clock))));
        assert_eq!(walked.is_won, self.game.is_won(states[states.len() - 1].0));

        let mut finishes = Vec::new();
        for (moves, &(state, clock)) in states.iter().enumerate() {
            let left = self.game.least_from(state);
            let finish = left.map(|left| clock + left);
            let so_far: String = keys.chars().take(moves).collect();
            let hint = best_after(&self.puzzle, self.pick, &so_far).unwrap();
            assert_eq!(hint.cost.map(near), left.map(near));
            assert_eq!(hint.moves.and_then(|rest| self.game.cost_of(&(so_far + &rest))), finish);
            finishes.push(finish);
        }
        let first_lost = finishes.iter().position(|&finish| finish != finishes[0]);
        assert_eq!(first_lost_move(&self.puzzle, self.pick, keys), Ok(first_lost));
    }

    /// Search from here.
    fn moved_on(&self, Play { keys, states }: &Play) -> Self {
        let (end, _) = states[states.len() - 1];
        let moved = Self::new(after(&self.puzzle, self.pick, keys).unwrap(), self.pick);
        assert_eq!((moved.game.start(), moved.game.least()), (end, self.game.least_from(end)));
        moved
    }

    /// The player's keys or clock are one program's answer, and a right answer is another's.
    fn checking(&self, Play { keys, states }: &Play) {
        let best = oracle::best(&self.text);
        let clock = states[states.len() - 1].1.rounded();
        let (given, is_right, right) = if self.puzzle.info().answers_with_route {
            let route = mazescope::solve(&self.puzzle, None).unwrap().moves;
            assert_eq!(route.as_ref().and_then(|route| self.game.replay_keys(route)), best);
            (keys.clone(), best.is_some() && self.game.replay_keys(keys) == best, route)
        } else {
            (clock.to_string(), Some(clock) == best, best.map(|cost| cost.to_string()))
        };
        let output = format!("{}\n{given}\n", right.as_deref().unwrap_or("-1"));
        let report = check(&[self.puzzle.clone(), self.puzzle.clone()], output).unwrap();
        let wrong: Vec<usize> = report.wrong.iter().map(|wrong| wrong.case).collect();
        assert_eq!(wrong, if is_right { vec![] } else { vec![2] });
    }

    /// The keys are a route, and their states a log of legal moves, up to the first that comes twice.
    fn diagnosing(&self, Play { keys, states }: &Play) {
        let route = diagnose(&self.puzzle, self.pick, &self.puzzle.info().spelt(keys.clone()), None, &|_| ())
            .unwrap();
        assert_eq!(route.finding, if keys.is_empty() { Finding::Unreadable } else { Finding::Route });
        assert_eq!(&route.keys, keys);

        let mut seen = BTreeSet::new();
        let states: Vec<_> = states.iter().take_while(|(state, _)| seen.insert(state)).collect();
        let mut log = String::new();
        for (state, clock) in &states {
            for (row, column) in &state[..self.puzzle.info().walkers.len()] {
                write!(log, "{row} {column} ").unwrap();
            }
            writeln!(log, "{}", (f64::from(*clock) * 1e4).round() / 1e4).unwrap();
        }
        let finding = diagnose(&self.puzzle, self.pick, &log, None, &|_| ()).unwrap().finding;
        let is_lawful = matches!(
            finding,
            Finding::Right | Finding::WorsePick | Finding::NotTheBest | Finding::Skipped | Finding::TooHigh
        );
        assert!(is_lawful, "{finding:?} for\n{log}");
        let off_the_board = diagnose(
            &self.puzzle,
            self.pick,
            &(log + &"99 99 ".repeat(self.puzzle.info().walkers.len()) + "1"),
            None,
            &|_| (),
        );
        assert_eq!(
            off_the_board.map(|found| (found.finding, found.line)),
            Ok((Finding::Unreachable, states.len() + 1))
        );
    }

    fn exporting(&self) {
        assert_eq!(case(&self.text), self.puzzle);
        if let Some(grid) = self.puzzle.writable().as_grid() {
            assert_eq!(case(&grid), self.puzzle);
        }
    }

    /// What the inspector says of a state agrees with the table of steps, and its route adds up to its cost.
    fn inspecting(&self, watch: &Watch, steps: u32) {
        let history = watch.at(0).unwrap().0;
        let rows: Vec<_> = history.rows(1, steps).collect();
        for row in rows.iter().step_by(rows.len() / 60 + 1) {
            let state = history.space.state_at(&row.cells.unwrap()).unwrap();
            let seen = history.inspect(state, row.step);
            assert_eq!((seen.cost, seen.expanded_at), (Some(row.g), Some(row.step)));
            assert!(seen.reached_at.is_some_and(|at| at <= row.step));
            let first = rows.iter().find(|other| other.cells == row.cells).unwrap().step;
            let ahead = history.inspect(state, 0);
            assert!(ahead.expanded_at == Some(first) && ahead.reached_at.is_some_and(|at| at < first));
            let explored: BTreeSet<_> =
                rows[..row.step as usize].iter().map(|row| row.cells.unwrap().to_vec()).collect();
            assert_eq!((row.step - history.report(row.step).repeats) as usize, explored.len());
            if !seen.is_from_goal {
                let play =
                    |(state, clock), key| self.game.step(state, key).map(|(next, cost)| (next, clock + cost));
                let (end, cost) = history
                    .keys_to(state, row.step)
                    .unwrap()
                    .chars()
                    .try_fold((self.game.start(), Exact::ZERO), play)
                    .unwrap();
                assert_eq!((self.cells(end), near(cost)), (seen.cells.to_vec(), near(row.g)));
            }
        }
    }

    fn watching(&self, choice: Index) {
        let strategy = choice
            .get(&all_strategies(&self.puzzle))
            .controlling([Penguin::Gurin, Penguin::Malon][self.pick]);
        let mut watch = Watch::new(Rc::new(self.puzzle.clone()), strategy).unwrap();
        let progress = watch.work(&|| false).unwrap();
        assert_eq!(progress.cost.is_some(), self.game.best().is_some());
        let keys = watch.route.as_ref().map(|route| self.puzzle.info().keys(&route.moves));
        assert_eq!(keys.and_then(|keys| self.game.cost_of(&keys)).map(near), progress.cost.map(near));

        assert_eq!(watch.table(1, u32::MAX).lines().count(), progress.steps as usize);
        let verdict = judge_estimate(&self.puzzle, strategy).unwrap();
        assert!(verdict.too_high.is_none() || verdict.inconsistent.is_some());

        let size = self.puzzle.size();
        let view = Viewport {
            left: 0.0,
            top: 0.0,
            pixels_per_cell: 1.0,
            width: size.columns,
            height: size.rows,
            with_walls: true,
        };
        self.inspecting(&watch, progress.steps);
        let has_one_walker = self.puzzle.info().walkers.len() == 1;
        for step in [0, progress.steps / 2, progress.steps] {
            let report = watch.at(step).unwrap().0.report(step);
            assert_eq!(watch.frontier(step, usize::MAX, &|| false).unwrap().len(), report.waiting as usize);
            assert_eq!(watch.at(step).unwrap().0.dots(step).costs.len(), report.reached as usize);
            assert_eq!(watch.tally(step).is_none(), has_one_walker);
            let pixels = &mut vec![[0; 4]; size.count()];
            assert_eq!(
                paint_maze(self.puzzle.rules(), watch.at(step), view, &palette(), pixels).is_some(),
                has_one_walker
            );
        }
    }
}

#[test]
fn every_operation_agrees_with_the_rules_on_every_puzzle() {
    let with_diagonals = Kind::ALL.iter().filter(|kind| kind.infos().len() > 1).map(|&kind| (kind, true));
    for (kind, has_diagonals) in Kind::ALL.iter().map(|&kind| (kind, false)).chain(with_diagonals) {
        // A kind that `arbitrary` never gives fails here, with too many rejects.
        let is_due = |puzzle: Puzzle| puzzle.kind() == kind && puzzle.info().has_diagonals == has_diagonals;
        let texts = arbitrary::puzzle().prop_filter("another puzzle", |text| is_due(case(text)));
        let picks = 0..kind.info().pick_count();
        let inputs = (texts, vec(edit(), 0..3), picks, vec(any::<Index>(), 0..10), any::<Index>());
        let outcome = TestRunner::new(seeded(150)).run(&inputs, |(text, edits, pick, choices, choice)| {
            let edited = edits.iter().fold(case(&text), |puzzle, edit| puzzle.edited(edit).unwrap_or(puzzle));
            let first = Table::new(edited, pick);
            let moved = first.moved_on(&first.played(&choices));
            for table in [first, moved] {
                let play = table.played(&choices);
                table.playing(&play);
                crate::designing::assert_what_if(&table.puzzle, &|changed| {
                    oracle::least(&changed.to_string())
                });
                table.checking(&play);
                table.diagnosing(&play);
                table.exporting();
                table.watching(choice);
            }
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("{kind}: {failure}"));
    }
}
