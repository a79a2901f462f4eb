//! The rows of `npm run bench` that are measured inside one native process. It prints them as JSON.

use mazescope::{
    Algorithm, Kind, Puzzle, Recipe, generate,
    internal::{Record, best_cost, generate_text},
    parse,
};
use peak_alloc::PeakAlloc;
use serde_json::json;
use std::{env, fs, hint::black_box, thread, time::Instant};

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

/// The peer gets a map with a border of blocks, so that it checks no bounds, and states of one word.
fn astar_peer(open: &[bool], width: i32, [start, goal]: [i32; 2]) -> Option<u32> {
    let successors = |&cell: &i32| {
        let is_open = move |offset: i32| open[(cell + offset) as usize];
        let straight = [1, width, -1, -width].into_iter().filter(move |&step| is_open(step));
        let diagonal = [(1, width), (-1, width), (-1, -width), (1, -width)]
            .into_iter()
            .filter(move |&(across, down)| is_open(across) && is_open(down) && is_open(across + down));
        straight
            .map(move |step| (cell + step, 10))
            .chain(diagonal.map(move |(across, down)| (cell + across + down, 14)))
    };
    let (goal_row, goal_column) = (goal / width, goal % width);
    let octile = |&cell: &i32| {
        let (rows, columns) = (goal_row.abs_diff(cell / width), goal_column.abs_diff(cell % width));
        10 * rows.max(columns) + 4 * rows.min(columns)
    };
    pathfinding::prelude::astar(&start, successors, octile, |&cell| cell == goal).map(|found| found.1)
}

/// Queries are answered as `solve --scenario` does. The peer gets one in `stride` of them.
fn scenario_figures(map: &str, scenario: &str, stride: usize) -> serde_json::Value {
    let map = parse(fs::read(map).unwrap()).unwrap().puzzles[0].with_diagonals().unwrap();
    let columns = map.size().columns;
    let query = |line: &str| {
        let fields: Vec<u32> = line.split('\t').skip(4).take(4).map(|field| field.parse().unwrap()).collect();
        [fields[1] * columns + fields[0], fields[3] * columns + fields[2]]
    };
    let queries: Vec<[u32; 2]> = fs::read_to_string(scenario).unwrap().lines().skip(1).map(query).collect();
    let costs = |queries: &[[u32; 2]], algorithm: Algorithm| -> Vec<Option<u32>> {
        let route = |ends: &[u32; 2]| {
            let case = map.kind().build(map.size(), map.rules().cells(), ends).unwrap();
            mazescope::solve(&case.with_diagonals().unwrap(), Some(algorithm))
                .unwrap()
                .cost
                .map(|cost| cost as u32)
        };
        queries.iter().map(route).collect()
    };
    let width = columns + 2;
    let bordered = |cell: u32| ((cell / columns + 1) * width + cell % columns + 1) as i32;
    let mut open = vec![false; (width * (map.size().rows + 2)) as usize];
    map.size().cells().for_each(|cell| open[bordered(cell) as usize] = map.rules().is_open(cell));
    let sample: Vec<[u32; 2]> = queries.iter().copied().step_by(stride).collect();
    let peer =
        || sample.iter().map(|ends| astar_peer(&open, width as i32, ends.map(bordered))).collect::<Vec<_>>();

    let (some, all) = (peer(), costs(&queries, Algorithm::AStar));
    let astar =
        race(3, [&|| assert_eq!(costs(&sample, Algorithm::AStar), some), &|| assert_eq!(peer(), some)]);
    let answer_all = |algorithm| assert_eq!(costs(&queries, algorithm), all);
    let jumps = race(3, [&|| answer_all(Algorithm::Jps), &|| answer_all(Algorithm::AStar)]);
    // A fresh thread has no tables from earlier queries.
    let bytes = [&queries[..], &queries[..1]].map(|queries| {
        peak_bytes(|| thread::scope(|scope| scope.spawn(|| costs(queries, Algorithm::Jps)).join().unwrap()))
    });
    json!({"astar": astar, "jumps": jumps, "bytes": bytes})
}

fn main() {
    let files: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, map, scenario, stride] = &files[..]
        && flag == "--scenario"
    {
        return println!("{}", scenario_figures(map, scenario, stride.parse().unwrap()));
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
