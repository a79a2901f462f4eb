//! Jump point search  against the slow solver, and against scans made cell by cell.

use crate::{
    arbitrary::{self, seeded},
    case, oracle,
    watching::palette,
};
use mazescope::{
    Algorithm::{AStar, Dijkstra, Jps},
    Estimate, Move, Puzzle, Strategy,
    internal::{Outcome, Viewport, Watch, departure, paint_maze},
    search, solve,
};
use proptest::prelude::proptest;
use std::{collections::BTreeSet, rc::Rc};

/// The cells after `from`, up to `to`, which lie in one of the eight directions.
fn cells_between(puzzle: &Puzzle, from: u32, to: u32) -> Vec<u32> {
    let [here, there] = [from, to].map(|cell| puzzle.size().cell(cell));
    let (down, across) = (there.row as i32 - here.row as i32, there.column as i32 - here.column as i32);
    assert!(from != to && (down == 0 || across == 0 || down.abs() == across.abs()));
    let step = down.signum() * puzzle.size().columns as i32 + across.signum();
    (1..=down.abs().max(across.abs())).map(|moves| from.wrapping_add_signed(moves * step)).collect()
}

fn watched(puzzle: &Puzzle) -> (Watch, u32) {
    let mut watch = Watch::new(Rc::new(puzzle.clone()), Jps.into()).unwrap();
    let steps = watch.work(&|| false).unwrap().steps;
    (watch, steps)
}

fn assert_best_routes(text: &str) {
    let puzzle = case(text);
    let game = oracle::game(text, 0);
    let least = game.least();
    for algorithm in [None, Some(Dijkstra), Some(AStar), Some(Jps)] {
        let solution = solve(&puzzle, algorithm).unwrap();
        assert_eq!(solution.cost, least.map(|cost| cost.rounded().into()), "{algorithm:?}");
        assert_eq!(solution.moves.as_ref().and_then(|moves| game.cost_of(&game.keys_of(moves))), least);
        let lengths = |moves: &String| moves.split(' ').map(|word| (word.len() as f64).sqrt()).sum::<f64>();
        let length = solution.moves.as_ref().map(lengths);
        assert!((solution.length.unwrap_or(0.0) - length.unwrap_or(0.0)).abs() < 1e-9);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn each_search_finds_the_best_cost(text in arbitrary::level(1..13, 2..13)) {
        assert_best_routes(&text);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn scans_cross_from_word_to_word(wide in arbitrary::level(1..8, 62..131), tall in arbitrary::level(62..131, 2..8)) {
        assert_best_routes(&wide);
        assert_best_routes(&tall);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_rays_of_each_step_are_what_it_scanned(text in arbitrary::level(1..13, 2..13)) {
        let puzzle = case(&text);
        let is_open = |cell: &u32| puzzle.rules().is_open(*cell);
        let goals = &puzzle.rules().pieces()[1..];
        let all: Vec<u32> = puzzle.size().cells().collect();
        let (mut watch, steps) = watched(&puzzle);
        let (mut passed, mut total, mut cells, mut costs) = (BTreeSet::new(), 0, Vec::new(), Vec::new());
        for step in 1..=steps {
            let report = watch.at(step).unwrap().0.report(step);
            let (jump, taken) = (report.jump.unwrap(), report.taken.unwrap());
            let scanned: Vec<u32> = jump.rays.iter().flat_map(|ray| cells_between(&puzzle, ray.from, ray.to)).collect();
            total += scanned.len() as u64;
            assert!(scanned.iter().all(is_open));
            assert_eq!((jump.scanned, jump.scanned_so_far), (scanned.len() as u64, total));
            passed.extend(scanned);

            let found = jump.rays.iter().filter(|ray| ray.has_found && !ray.is_sideways).map(|ray| ray.to);
            let tried = report.attempts.iter().filter(|attempt| attempt.outcome != Outcome::Blocked);
            assert!(found.eq(tried.map(|attempt| attempt.cells[0])));
            for ray in jump.rays.iter().filter(|ray| ray.has_found && !goals.contains(&ray.to)) {
                let is_forced = jump.forced.iter().any(|forced| forced.cell == ray.to);
                assert!(is_forced || jump.rays.iter().any(|branch| branch.has_found && branch.from == ray.to));
            }
            assert!(jump.forced.iter().all(|forced| {
                !is_open(&forced.corner) && cells_between(&puzzle, forced.cell, forced.corner).len() == 1
            }));

            let summaries = watch.at(step).unwrap().0.summaries(&all, step);
            let size = puzzle.size();
            let view = Viewport { left: 0.0, top: 0.0, pixels_per_cell: 1.0, width: size.columns, height: size.rows, with_walls: true };
            let pixels = &mut vec![[0; 4]; size.count()];
            paint_maze(puzzle.rules(), watch.at(step), view, &palette(), pixels).unwrap();
            for (cell, pixel) in pixels.iter().enumerate() {
                let is_scanned = passed.contains(&(cell as u32)) && summaries.is_reached[cell] == 0;
                assert_eq!((summaries.is_scanned[cell] == 1, *pixel == palette().scanned.to_le_bytes()), (is_scanned, is_scanned));
            }

            let trail = watch.trail(&taken.cells, step).unwrap();
            assert_eq!((trail[0], trail[trail.len() - 1]), (puzzle.rules().pieces()[0], taken.cells[0]));
            assert!(trail.windows(2).all(|pair| cells_between(&puzzle, pair[0], pair[1]).len() == 1));
            assert_eq!(watch.frontier(step - 1, 1, &|| false).unwrap()[0].cells, taken.cells);
            cells.push(taken.cells[0]);
            costs.push(taken.cost.unwrap());
        }
        assert_eq!(departure(&puzzle, 0, &cells, &costs, None, Jps.into()), Ok(None));
    }
}

#[test]
fn a_jump_stops_beside_the_corner_that_forces_it() {
    let puzzle = case("terrain diagonal\nS....\n###..\nG....");
    let jump = watched(&puzzle).0.at(1).unwrap().0.report(1).jump.unwrap();
    assert_eq!(jump.forced.iter().map(|forced| (forced.cell, forced.corner)).collect::<Vec<_>>(), [(3, 7)]);
    let first = search(&puzzle, Jps, None).unwrap().next().unwrap();
    assert_eq!(first.reached.iter().map(|to| (to.action, to.cost)).collect::<Vec<_>>(), [(Move::East, 30)]);
}

#[test]
fn a_report_on_open_ground_keeps_a_sample_of_its_rays() {
    let mut cells = vec![b'.'; 1201 * 1201];
    (cells[600 * 1201 + 600], cells[1]) = (b'S', b'G');
    let rows: Vec<_> = cells.chunks(1201).map(String::from_utf8_lossy).collect();
    let (watch, _) = watched(&case(&format!("terrain diagonal\n{}", rows.join("\n"))));
    let rays = watch.at(1).unwrap().0.report(1).jump.unwrap().rays;
    assert!((1000..2100).contains(&rays.len()), "{}", rays.len());
    assert_eq!(rays.iter().filter(|ray| !ray.is_sideways).count(), 8);
    assert_eq!(rays.iter().filter(|ray| ray.has_found).count(), 2);
}

#[test]
fn where_it_does_not_apply_it_says_why() {
    let refusal = |text| solve(&case(text), Some(Jps)).unwrap_err().message;
    assert!(refusal("terrain\nS.G").contains("needs diagonal moves"));
    assert!(refusal(".H.\n1 1\n1 3").contains("needs diagonal moves"));
    assert!(refusal("terrain diagonal\nS2G").contains("all cost the same"));
    assert!(Strategy::from(Jps).with_estimate(Estimate::None).is_err());
}
