//! The rows of `npm run bench` that are measured inside one native process. It prints them as JSON.

use mazescope::{
    Algorithm, CostMap, Kind, Problem, Puzzle, Recipe, generate,
    internal::{Record, best_cost, generate_text},
    parse, search_problem,
};
use peak_alloc::PeakAlloc;
use serde_json::json;
use std::{env, fmt::Debug, fs, hash::Hash, hint::black_box, thread, time::Instant};

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

const PICKS: [usize; 2] = [0, 1];

/// The most bytes that `work` holds at once.
fn peak_bytes<T>(work: impl Fn() -> T) -> f64 {
    let before = MEMORY.current_usage();
    MEMORY.reset_peak_usage();
    black_box(work());
    (MEMORY.peak_usage() - before) as f64
}

/// The median seconds of each. They take turns, so that a busy moment hits them alike.
fn race(rounds: usize, rivals: [&dyn Fn(); 2]) -> [f64; 2] {
    let time = |work: &dyn Fn()| {
        let began = Instant::now();
        work();
        began.elapsed()
    };
    let times: Vec<_> = (0..rounds).map(|_| rivals.map(time)).collect();
    [0, 1].map(|rival| {
        let mut own: Vec<_> = times.iter().map(|round| round[rival]).collect();
        own.sort();
        own[rounds / 2].as_secs_f64()
    })
}

fn recorded(puzzle: &Puzzle, algorithm: Algorithm, pick: usize) -> Option<u32> {
    let mut run = puzzle.new_search::<Record>(algorithm.into(), pick, None).unwrap();
    run.prepare(usize::MAX).unwrap();
    run.finish().unwrap().0.map(|route| route.cost as u32)
}

/// The peer gets what it can use: small states, a table of moves, and successors that allocate nothing.
fn peer(puzzle: &Puzzle, pick: usize) -> Option<u32> {
    let cells = puzzle.rules().cells().bytes().unwrap();
    let pieces = puzzle.rules().pieces();
    let columns = puzzle.size().columns as usize;
    let moves: Vec<[u16; 4]> = (0..cells.len())
        .map(|cell| {
            let east = (cell % columns + 1 < columns).then_some(cell + 1);
            let west = (cell % columns > 0).then(|| cell - 1);
            [east, Some(cell + columns), west, cell.checked_sub(columns)].map(|next| {
                next.filter(|&next| cells.get(next).is_some_and(|&ground| ground != b'X')).unwrap_or(cell)
                    as u16
            })
        })
        .collect();
    let successors = |&(mine, other): &(u16, u16)| {
        let [ahead, mirrored] = [mine, other].map(|cell| moves[usize::from(cell)]);
        let stuck = [mine, other].map(|cell| cells[usize::from(cell)] == b'O');
        let walks =
            [(0, 2), (1, 1), (2, 0), (3, 3)].into_iter().filter_map(move |(key, mirror)| match stuck {
                [false, false] => Some(((ahead[key], mirrored[mirror]), 5)),
                [false, true] => Some(((ahead[key], other), 2)),
                [true, false] => Some(((mine, mirrored[mirror]), 3)),
                [true, true] => None,
            });
        let rescuer = if stuck[0] { other } else { mine };
        walks.chain((stuck[0] != stuck[1] && ahead.contains(&other)).then_some(((rescuer, rescuer), 11_u32)))
    };
    let [mine, other, heart] = [pick, 1 - pick, 2].map(|piece| pieces[piece] as u16);
    pathfinding::prelude::dijkstra(&(mine, other), successors, |&state| state == (heart, heart))
        .map(|found| found.1)
}

/// Time and memory of reading and solving the larger file, over those of the smaller.
fn growth(recipes: [Recipe; 2], solve: impl Fn(&Puzzle) -> Option<u32>) -> [f64; 2] {
    let solve_all = |text| assert!(parse(text).unwrap().puzzles.iter().all(|puzzle| solve(puzzle).is_some()));
    let [small, large] = &recipes.map(|recipe| generate_text(&recipe).unwrap());
    let seconds = race(15, [&|| solve_all(small), &|| solve_all(large)]);
    [seconds[1] / seconds[0], peak_bytes(|| solve_all(large)) / peak_bytes(|| solve_all(small))]
}

/// Whole costs for the peer, with √2 right to twelve digits.
const STRAIGHT: u64 = 1_000_000_000_000;
const DIAGONAL: u64 = 1_414_213_562_373;

/// The peer gets a map with a border of blocks, so that it checks no bounds, and states of one word.
fn astar_peer(open: &[bool], width: i32, [start, goal]: [i32; 2]) -> Option<f64> {
    let successors = |&cell: &i32| {
        let is_open = move |offset: i32| open[(cell + offset) as usize];
        let straight = [1, width, -1, -width].into_iter().filter(move |&step| is_open(step));
        let diagonal = [(1, width), (-1, width), (-1, -width), (1, -width)]
            .into_iter()
            .filter(move |&(across, down)| is_open(across) && is_open(down) && is_open(across + down));
        straight
            .map(move |step| (cell + step, STRAIGHT))
            .chain(diagonal.map(move |(across, down)| (cell + across + down, DIAGONAL)))
    };
    let (goal_row, goal_column) = (goal / width, goal % width);
    let octile = |&cell: &i32| {
        let (rows, columns) = (goal_row.abs_diff(cell / width), goal_column.abs_diff(cell % width));
        STRAIGHT * u64::from(rows.abs_diff(columns)) + DIAGONAL * u64::from(rows.min(columns))
    };
    pathfinding::prelude::astar(&start, successors, octile, |&cell| cell == goal)
        .map(|found| found.1 as f64 / STRAIGHT as f64)
}

/// The slower rivals get one in `stride` of the queries.
fn scenario_figures(map: &str, scenario: &str, stride: usize) -> serde_json::Value {
    let map = parse(fs::read(map).unwrap()).unwrap().puzzles[0].with_diagonals().unwrap();
    let columns = map.size().columns;
    let query = |line: &str| {
        let fields: Vec<u32> = line.split('\t').skip(4).take(4).map(|field| field.parse().unwrap()).collect();
        [fields[1] * columns + fields[0], fields[3] * columns + fields[2]]
    };
    let queries: Vec<[u32; 2]> = fs::read_to_string(scenario).unwrap().lines().skip(1).map(query).collect();
    let case = |ends: &[u32; 2]| {
        map.kind().build(map.size(), map.rules().cells(), ends).unwrap().with_diagonals().unwrap()
    };
    let tuned = |queries: &[[u32; 2]]| -> Vec<_> {
        queries
            .iter()
            .map(|ends| mazescope::solve(&case(ends), Some(Algorithm::AStar)).unwrap().length)
            .collect()
    };
    let ground: Vec<f64> = map.size().cells().map(|cell| map.rules().is_open(cell).into()).collect();
    let prepared = |queries: &[[u32; 2]]| -> Vec<_> {
        let mut costs = CostMap::new(&ground.chunks(columns as usize).collect::<Vec<_>>(), true).unwrap();
        let cell = |index| map.size().cell(index);
        queries.iter().map(|ends| costs.route(cell(ends[0]), cell(ends[1])).unwrap().cost).collect()
    };
    let width = columns + 2;
    let bordered = |cell: u32| ((cell / columns + 1) * width + cell % columns + 1) as i32;
    let mut open = vec![false; (width * (map.size().rows + 2)) as usize];
    map.size().cells().for_each(|cell| open[bordered(cell) as usize] = map.rules().is_open(cell));
    let sample: Vec<[u32; 2]> = queries.iter().copied().step_by(stride).collect();
    let peer =
        || sample.iter().map(|ends| astar_peer(&open, width as i32, ends.map(bordered))).collect::<Vec<_>>();

    let engine = || {
        let search = |ends| mazescope::search(&case(ends), Algorithm::AStar, None).unwrap().finish();
        sample.iter().map(|ends| search(ends).unwrap().length).collect::<Vec<_>>()
    };

    let (some, all) = (tuned(&sample), tuned(&queries));
    let ours = || assert_eq!(tuned(&sample), some);
    let agrees =
        |(theirs, ours): (&Option<f64>, &Option<f64>)| (theirs.unwrap() - ours.unwrap()).abs() < 1e-8;
    // A fresh thread has no tables from earlier queries.
    let bytes = [&queries[..], &queries[..1]].map(|queries| {
        peak_bytes(|| thread::scope(|scope| scope.spawn(|| prepared(queries)).join().unwrap()))
    });
    json!({
        "astar": race(3, [&ours, &|| assert!(peer().iter().zip(&some).all(agrees))]),
        "tuned": race(3, [&ours, &|| assert_eq!(engine(), some)]),
        "jumps": race(3, [&|| assert_eq!(prepared(&queries), all), &|| assert_eq!(tuned(&queries), all)]),
        "bytes": bytes,
    })
}

/// The same functions for both sides. The peer keeps their whole costs.
struct Posed<S, N, H> {
    start: S,
    successors: N,
    /// It is 0 at the goals alone.
    estimate: H,
}

impl<S, N, M, H> Problem for &Posed<S, N, H>
where
    S: Copy + Eq + Hash + Debug,
    N: Fn(S) -> M,
    M: Iterator<Item = (S, u32)>,
    H: Fn(S) -> u32,
{
    type State = S;

    fn start(&self) -> S {
        self.start
    }

    fn successors(&self, &state: &S) -> impl IntoIterator<Item = (S, f64)> {
        (self.successors)(state).map(|(next, cost)| (next, cost.into()))
    }

    fn is_goal(&self, &state: &S) -> bool {
        (self.estimate)(state) == 0
    }

    fn estimate(&self, &state: &S) -> f64 {
        (self.estimate)(state).into()
    }
}

/// The seconds of both sides, by A* and by Dijkstra.
fn problem_figures<S: Copy + Eq + Hash + Debug, M: Iterator<Item = (S, u32)>>(
    problem: &Posed<S, impl Fn(S) -> M, impl Fn(S) -> u32>,
) -> [[f64; 2]; 2] {
    use pathfinding::prelude::{astar, dijkstra};
    let successors = |&state: &S| (problem.successors)(state);
    let is_goal = |state: &S| problem.is_goal(state);
    let peer = |algorithm| match algorithm {
        Algorithm::AStar => astar(&problem.start, successors, |&state| (problem.estimate)(state), is_goal),
        _ => dijkstra(&problem.start, successors, is_goal),
    };
    let least = peer(Algorithm::AStar).unwrap().1;
    [Algorithm::AStar, Algorithm::Dijkstra].map(|algorithm| {
        let ours = || search_problem(problem, algorithm).unwrap().finish().unwrap().cost;
        race(
            9,
            [&|| assert_eq!(ours(), Some(least.into())), &|| assert_eq!(peer(algorithm).unwrap().1, least)],
        )
    })
}

/// The two problems of problems.ts.
fn all_problem_figures() -> serde_json::Value {
    const SIDE: usize = 300;
    let gap = |from: usize, to: usize, width: usize| {
        ((from % width).abs_diff(to % width) + (from / width).abs_diff(to / width)) as u32
    };
    let tiles = problem_figures(&Posed {
        start: [8, 6, 7, 2, 5, 4, 3, 0, 1_u8],
        successors: |board: [u8; 9]| {
            let hole = board.iter().position(|&tile| tile == 0).unwrap();
            (0..9).filter(move |&at| gap(hole, at, 3) == 1).map(move |at| {
                let mut next = board;
                next.swap(hole, at);
                (next, 1)
            })
        },
        estimate: |board: [u8; 9]| {
            (0..9).filter(|&at| board[at] > 0).map(|at| gap(at, usize::from(board[at]) - 1, 3)).sum()
        },
    });
    let (start, goal) = (SIDE + 1, SIDE * SIDE - SIDE - 2);
    let mut seed = 1_u32;
    let is_open = |cell: usize| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let is_inside = (start..=goal).contains(&cell) && (cell + 1) % SIDE > 1;
        is_inside && (seed > u32::MAX / 5 || gap(cell, start, SIDE).min(gap(cell, goal, SIDE)) < 5)
    };
    let open: Vec<bool> = (0..SIDE * SIDE).map(is_open).collect();
    let headings = problem_figures(&Posed {
        start: (start as u32, 0_u8),
        successors: |(cell, heading): (u32, u8)| {
            let ahead = cell.wrapping_add_signed([1, SIDE as i32, -1, -(SIDE as i32)][usize::from(heading)]);
            let step = open[ahead as usize].then_some(((ahead, heading), 1));
            step.into_iter().chain([1, 3].map(|turn| ((cell, (heading + turn) % 4), 2)))
        },
        estimate: |(cell, _): (u32, u8)| gap(cell as usize, goal, SIDE),
    });
    json!({
        "8-puzzle, astar": tiles[0],
        "8-puzzle, dijkstra": tiles[1],
        "grid with headings, astar": headings[0],
        "grid with headings, dijkstra": headings[1],
    })
}

fn main() {
    let files: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, map, scenario, stride] = &files[..]
        && flag == "--scenario"
    {
        return println!("{}", scenario_figures(map, scenario, stride.parse().unwrap()));
    }
    if files == ["--problems"] {
        return println!("{}", all_problem_figures());
    }
    let [many, large] = &files[..] else {
        return eprintln!("`npm run bench` runs this, with its two input files");
    };
    let [many, large] = [many, large].map(|path| parse(fs::read(path).unwrap()).unwrap().puzzles);

    let all = |solve: fn(&Puzzle, usize) -> Option<u32>| {
        many.iter().map(|land| PICKS.map(|pick| solve(land, pick))).collect::<Vec<_>>()
    };
    let answers = all(peer);
    let ours = || assert_eq!(all(|land, pick| recorded(land, Algorithm::Dijkstra, pick)), answers);
    let dijkstra = race(5, [&ours, &|| assert_eq!(all(peer), answers)]);

    let bytes_a_state =
        |algorithm| peak_bytes(|| recorded(&large[0], algorithm, 0)) / large[0].state_count() as f64;
    let mazes = [(316, 316), (1000, 1000)].map(|size| {
        let mut recipe = Recipe::new(Kind::WallMaze, 1);
        recipe.size = Some(size);
        recipe.style = Some("braid".into());
        recipe
    });
    let lands = [500, 5000].map(|count| {
        let mut recipe = Recipe::new(Kind::BinaryLand, 1);
        recipe.count = count;
        recipe
    });
    let open = generate(&mazes[1]).unwrap().remove(0);
    let by_engine = |puzzle: &Puzzle, algorithm: Algorithm, pick| {
        black_box(puzzle.start_search(algorithm.into(), pick, None).unwrap().finish().unwrap());
    };
    let tuned = |puzzle| _ = black_box(best_cost(puzzle).unwrap());
    let figures = json!({
    "flood": race(9, [&|| tuned(&open), &|| by_engine(&open, Algorithm::Bfs, 0)]),
    "pairs": race(3, [&|| many.iter().for_each(tuned), &|| many.iter().for_each(|land| _ = PICKS.map(|pick| by_engine(land, Algorithm::AStar, pick)))]),
        "dijkstra": dijkstra,
        "bytes": [bytes_a_state(Algorithm::Dijkstra), bytes_a_state(Algorithm::Dfs)],
        "cells": growth(mazes, |maze| recorded(maze, Algorithm::Bfs, 0)),
        "cases": growth(lands, |land| best_cost(land).unwrap().map(|cost| cost as u32)),
    });
    println!("{figures}");
}
