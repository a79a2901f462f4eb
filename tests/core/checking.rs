//! Verdicts, and deliberately wrong solvers against the tricky files.

use crate::{
    MAZE_SAMPLE, cases,
    oracle::{Game, Land, Maze, Pair},
};
use mazescope::{Kind, Puzzle, Recipe, Slip, check, generate};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

fn reason(input: &str, output: &str) -> String {
    check(&cases(input), output).unwrap().wrong.into_iter().map(|wrong| wrong.reason).collect()
}

#[test]
fn any_shortest_route_is_accepted() {
    let open = "1 1 3 3 0 0 0 0 0 0 0 0 0 0 0 0";
    for route in ["EESS", "SSEE\r\n", "\n  ESES \n\n"] {
        assert!(check(&cases(open), route).unwrap().is_accepted());
    }
}

#[test]
fn a_wrong_answer_gets_its_reason() {
    assert_eq!(reason(MAZE_SAMPLE, "NES"), "move 3 (S) hits the wall south of column 2, row 5");
    assert_eq!(reason(MAZE_SAMPLE, "W"), "move 1 (W) hits the border west of column 1, row 6");
    assert_eq!(reason(MAZE_SAMPLE, "NE"), "ends at column 2, row 5 instead of the goal at column 2, row 6");
    assert!(reason(MAZE_SAMPLE, "NNSEEESWW").starts_with("2 moves too long"));
    assert!(reason(MAZE_SAMPLE, "neeesww").contains("capitals"));
    assert!(reason(MAZE_SAMPLE, "-1").contains("a route of 7 moves"));
    assert!(reason("HO\n1 1\n1 2", "13").contains("2 s more"));
    assert!(reason("HO\n1 2\n1 2", "13").contains("no route"));
}

#[test]
fn missing_and_extra_answers_are_wrong() {
    let twice = cases("HO\n1 1\n1 2\nHO\n1 1\n1 2");
    let [short, long] = ["11\n", "11\n11\n11\n"].map(|output| check(&twice, output).unwrap());
    assert_eq!((short.missing, short.wrong[0].case, short.is_accepted()), (1, 2, false));
    assert_eq!((long.extra, long.wrong.len(), long.is_accepted()), (1, 0, false));
}

#[test]
fn a_blank_line_answers_only_a_start_on_the_goal() {
    let input = cases(&format!("2 2 2 2 0 0 0 0 0 0 0 0 0 0 0 0 {MAZE_SAMPLE}"));
    assert!(check(&input, "\nNEEESWW\n").unwrap().is_accepted());
    assert!(!check(&input, "NEEESWW\n").unwrap().is_accepted());
}

/// Binary Land with one rule bent.
struct Bent(Land, Slip);

const BEFORE_THE_START: Pair = [(-1, -1); 2];

impl Game for Bent {
    fn start(&self) -> Pair {
        match self.1 {
            Slip::StartNotStuck if !self.0.is_won(self.0.starts) => BEFORE_THE_START,
            Slip::RowColumnSwapped => self.0.starts.map(|(row, column)| (column, row)),
            _ => self.0.starts,
        }
    }

    fn is_won(&self, state: Pair) -> bool {
        self.0.is_won(state)
    }

    fn play(&self, state: Pair, key: char) -> Option<(Pair, u32)> {
        let Self(land, slip) = self;
        if state == BEFORE_THE_START {
            let mut cleared = land.clone();
            for (row, column) in land.starts {
                cleared.rows[row as usize][column as usize] = '.';
            }
            return cleared.play(land.starts, key);
        }
        let (mut next, cost) = land.play(state, key).filter(|_| key != 'R' || *slip != Slip::NoRescues)?;
        if *slip == Slip::NoMirror && "EW".contains(key) {
            next[1 - land.controlled] =
                land.play(state, if key == 'E' { 'W' } else { 'E' })?.0[1 - land.controlled];
        }
        Some((next, cost))
    }
}

/// Keeps the first way that it finds to each state. It takes the oldest state next, or the cheapest.
fn first_come(game: &dyn Game, keys: &str, by_cost: bool) -> Option<(u32, String)> {
    let mut seen = BTreeSet::from([game.start()]);
    let mut queues = BTreeMap::from([(0, VecDeque::from([(game.start(), 0, String::new())]))]);
    loop {
        let (state, cost, route) = queues.values_mut().find_map(VecDeque::pop_front)?;
        if game.is_won(state) {
            return Some((cost, route));
        }
        for key in keys.chars() {
            if let Some((next, seconds)) = game.play(state, key).filter(|next| seen.insert(next.0)) {
                let queue = queues.entry(if by_cost { cost + seconds } else { 0 }).or_default();
                queue.push_back((next, cost + seconds, format!("{route}{key}")));
            }
        }
    }
}

fn wrong_seconds(puzzle: &Puzzle, slip: Slip) -> String {
    let seconds = |pick| {
        let game = Bent(Land::read(&puzzle.to_string(), pick), slip);
        match slip {
            Slip::PlainBfs | Slip::ClosedEarly => {
                first_come(&game, "WSENR", slip == Slip::ClosedEarly).map(|end| end.0)
            }
            _ => game.best(),
        }
    };
    let picks = if slip == Slip::OnePick { 0..1 } else { 0..2 };
    picks.filter_map(seconds).min().map_or("-1".into(), |seconds| seconds.to_string())
}

fn wrong_route(puzzle: &Puzzle, slip: Slip) -> String {
    let mut maze = Maze::read(&puzzle.to_string());
    match slip {
        Slip::RowColumnSwapped => {
            (maze.start, maze.goals[0]) = ((maze.start.1, maze.start.0), (maze.goals[0].1, maze.goals[0].0));
        }
        Slip::OneWayWall => maze.blocked.retain(|(from, to)| from < to),
        _ => {}
    }
    let route = first_come(&maze, "NWSE", false).map_or("-1".into(), |end| end.1);
    if slip == Slip::NorthSouthSwapped {
        route.replace('N', "s").replace('S', "N").to_uppercase()
    } else {
        route
    }
}

fn assert_caught(kind: Kind, slips: &[Slip], wrong_answer: fn(&Puzzle, Slip) -> String) {
    for seed in 1..=3 {
        let mut recipe = Recipe::new(kind, seed);
        (recipe.count, recipe.style) = (if seed == 1 { 100 } else { 24 }, Some("tricky".into()));
        let puzzles = generate(&recipe).unwrap();
        let without_route =
            puzzles.iter().any(|puzzle| mazescope::internal::best_cost(puzzle).unwrap().is_none());
        assert_eq!(without_route, kind == Kind::BinaryLand);
        for &slip in slips {
            let output: String = puzzles.iter().map(|puzzle| wrong_answer(puzzle, slip) + "\n").collect();
            assert_eq!(check(&puzzles, output).unwrap().hints, [slip], "seed {seed}");
        }
    }
}

#[test]
fn the_tricky_binary_land_catches_and_names_each_slip() {
    use Slip::{ClosedEarly, NoMirror, NoRescues, OnePick, PlainBfs, RowColumnSwapped, StartNotStuck};
    let slips = [OnePick, PlainBfs, ClosedEarly, NoRescues, StartNotStuck, NoMirror, RowColumnSwapped];
    assert_caught(Kind::BinaryLand, &slips, wrong_seconds);
}

#[test]
fn the_tricky_wall_maze_catches_and_names_each_slip() {
    assert_caught(
        Kind::WallMaze,
        &[Slip::RowColumnSwapped, Slip::NorthSouthSwapped, Slip::OneWayWall],
        wrong_route,
    );
}

#[test]
fn the_simplest_failure_is_the_answered_one_with_the_fewest_open_cells() {
    let lands = crate::cases("H...\n1 1\n1 1\n\nH.XXX\n1 1\n1 1\n\nH\n1 1\n1 1");
    let simplest = |output| mazescope::internal::simplest_failure(&lands, &check(&lands, output).unwrap());
    assert_eq!([simplest("1\n1"), simplest("1\n0"), simplest("0\n0")], [Some(1), Some(0), None]);
}
