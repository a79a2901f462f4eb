//! The cases that ZOJ 3478 could hold, and how one gets simpler. A case has 10 rows of 15 and one heart. A
//! start is anywhere but in a wall: the samples have one on a web, and a case with no route.

use super::Judge;
use crate::{
    analysis::play::walk,
    formats::{binary_land, parse_text},
    grid::{Cell, Direction, Size},
    puzzles::{
        Edit, Puzzle, PuzzleKind,
        binary_land::{BinaryLand, FLOOR, HEART, WALL, WEB, generate},
        solve::best_for,
    },
    random::Random,
};

const SIZE: Size = Size { rows: 10, columns: 15 };

pub struct Zoj;

impl Judge for Zoj {
    fn samples(&self) -> &'static str {
        include_str!("../../../../www/examples/binary-land-samples.txt")
    }

    fn cases(&self, file: &str) -> Vec<String> {
        read(file).filter(|land| land.size == SIZE).map(|land| written(&land)).collect()
    }

    fn file(&self, cases: &[&str]) -> String {
        format!("{}\n{}\n", cases.len(), cases.join("\n"))
    }

    fn random_cases(&self, seed: u64, count: usize) -> Vec<String> {
        let random = &mut Random::new(seed);
        let made = (0..count).filter_map(|index| match index % 8 {
            0 => generate::stage(SIZE, random).ok(),
            1 => generate::open(SIZE, random).ok(),
            2 | 3 => room(SIZE, random),
            _ => room(Size { rows: random.between(1, 4), columns: random.between(2, 5) }, random),
        });
        made.map(|land| written(&land)).collect()
    }

    fn intricacy(&self, case: &str) -> [usize; 3] {
        let land = land(case);
        let from_corner = |cell| (SIZE.cell(cell).row + SIZE.cell(cell).column) as usize;
        let heart = SIZE.cell(land.heart());
        let from_heart = |Cell { row, column }| row.abs_diff(heart.row) + column.abs_diff(heart.column);
        let apart: u32 = land.starts.map(|start| from_heart(SIZE.cell(start))).iter().sum();
        let spread: usize = open_cells(&land).map(from_corner).sum();
        [land.open_count(), land.count(WEB), spread + apart as usize]
    }

    fn variations(&self, case: &str) -> Vec<String> {
        let land = land(case);
        let mut lands = vec![along_best_routes(&land)];
        lands.extend(cuts(&land));
        for cell in open_cells(&land) {
            lands.push(rearranged(&land, |other| (other != cell).then_some(other)));
            let swept = Edit::Paint { cells: vec![cell], ground: "floor".into() };
            lands.extend((land.cells[cell as usize] == WEB).then(|| land.edited(&swept).ok()));
        }
        for moved in with_a_piece_moved(&land) {
            // The cell that a piece leaves is often the only one that can go.
            let left = land.pieces().into_iter().find(|piece| !moved.pieces().contains(piece));
            lands.extend([rearranged(&moved, |cell| (Some(cell) != left).then_some(cell)), Some(moved)]);
        }
        // A game that is won at the start shows no rule at work, and trips programs for reasons of its own.
        let is_a_game = |land: &BinaryLand| land.starts != [land.heart(); 2];
        lands.iter().flatten().filter(|&new| is_a_game(new) || !is_a_game(&land)).map(written).collect()
    }

    fn place(&self, cell: Cell) -> String {
        format!("row {}, column {}", cell.row + 1, cell.column + 1)
    }
}

fn read(file: &str) -> impl Iterator<Item = BinaryLand> + use<> {
    let file = parse_text(file).expect("the judge's own files read back");
    let land = |puzzle| if let Puzzle::BinaryLand(land) = puzzle { Some(land) } else { None };
    file.puzzles.into_iter().filter_map(land)
}

fn land(case: &str) -> BinaryLand {
    read(case).next().expect("a case reads back")
}

fn written(land: &BinaryLand) -> String {
    let mut case = String::new();
    binary_land::write(land, &mut case);
    case
}

fn open_cells(land: &BinaryLand) -> impl Iterator<Item = u32> {
    SIZE.cells().filter(|&cell| land.is_open(cell))
}

/// A room anywhere in a grid of wall. It often lies at an edge, where programs step off their arrays.
fn room(size: Size, random: &mut Random) -> Option<BinaryLand> {
    let mut offset =
        |slack| if random.percent(60) { random.below(2) * slack } else { random.between(0, slack) };
    let top = offset(SIZE.rows - size.rows);
    let left = offset(SIZE.columns - size.columns);
    let placed = |cell| (top + size.cell(cell).row) * SIZE.columns + left + size.cell(cell).column;
    let walls = random.below(30);
    let webs = random.below(25);
    let [heart, gurin, malon] = [(); 3].map(|()| placed(random.below(size.count() as u32)));
    let mut cells = vec![WALL; SIZE.count()];
    for cell in size.cells().map(placed) {
        if [gurin, malon].contains(&cell) || !random.percent(walls) {
            cells[cell as usize] = if random.percent(webs) { WEB } else { FLOOR };
        }
    }
    cells[heart as usize] = HEART;
    BinaryLand::new(SIZE, cells, [gurin, malon]).ok()
}

/// Each open cell goes where `to` says, or is walled in. No piece may be lost.
fn rearranged(land: &BinaryLand, to: impl Fn(u32) -> Option<u32>) -> Option<BinaryLand> {
    let mut cells = vec![WALL; SIZE.count()];
    for cell in open_cells(land) {
        if let Some(new) = to(cell).filter(|&new| cells[new as usize] != HEART) {
            cells[new as usize] = land.cells[cell as usize];
        }
    }
    BinaryLand::new(SIZE, cells, [to(land.starts[0])?, to(land.starts[1])?]).ok()
}

/// Only the pieces, and the cells that either pick's best route visits.
fn along_best_routes(land: &BinaryLand) -> Option<BinaryLand> {
    let mut kept = land.pieces();
    for pick in 0..2 {
        let puzzle = Puzzle::from(land.clone());
        let keys = best_for(&puzzle, pick).ok()?.moves.unwrap_or_default();
        kept.extend_from_slice(&walk(&puzzle, pick, &keys).ok()?.cells);
    }
    rearranged(land, |cell| kept.contains(&cell).then_some(cell))
}

/// For each row and column: without what lies before it or after it, and closed up over it.
fn cuts(land: &BinaryLand) -> Vec<Option<BinaryLand>> {
    let mut lands = Vec::new();
    for (lines, stride) in [(SIZE.rows, SIZE.columns), (SIZE.columns, 1)] {
        let line = |cell: u32| cell / stride % lines;
        for cut in 0..lines {
            lands.push(rearranged(land, |cell| (line(cell) <= cut).then_some(cell)));
            lands.push(rearranged(land, |cell| (line(cell) >= cut).then_some(cell)));
            lands.push(rearranged(land, |cell| (line(cell) >= cut).then(|| cell - cut * stride)));
            lands.push(rearranged(land, |cell| Some(if line(cell) > cut { cell - stride } else { cell })));
        }
    }
    lands
}

/// In a small room a piece may go anywhere, and elsewhere one step.
fn with_a_piece_moved(land: &BinaryLand) -> Vec<BinaryLand> {
    let mut lands = Vec::new();
    for (piece, from) in land.pieces().into_iter().enumerate() {
        let is_near = |&cell: &u32| {
            land.open_count() <= 16
                || Direction::ALL.iter().any(|&side| SIZE.neighbour(from, side) == Some(cell))
        };
        for cell in open_cells(land).filter(is_near) {
            let mut moved = land.clone();
            match moved.starts.get_mut(piece) {
                Some(start) => *start = cell,
                None => moved.cells.swap(from as usize, cell as usize),
            }
            lands.push(moved);
        }
    }
    lands
}
