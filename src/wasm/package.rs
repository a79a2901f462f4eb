//! What the npm package calls.

use super::{
    Fallible,
    data::{LegendData, PuzzleData, PuzzleFile, read, receive_puzzle, send_file, send_puzzle},
    options, send,
};
use crate::{
    Algorithm, CostMap, Error, Kind, Penguin, Puzzle, Search, Solution,
    analysis::play::walk,
    api::solution::solution,
    grid::Size,
    puzzles::{Info, wall_maze::WallMaze},
    search::{Discovery, Expansion, Request, Strategy},
};
use tsify::Ts;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

/// It has a length only with diagonals, which is null where there is no route.
fn send_solution(solution: &Solution, info: &Info) -> Fallible<Ts<Solution>> {
    let sent = JsValue::from(send(solution)?);
    if info.has_diagonals {
        js_sys::Reflect::set(&sent, &"length".into(), &solution.length.map_or(JsValue::NULL, JsValue::from))?;
    }
    Ok(Ts::new_unchecked(sent))
}

#[wasm_bindgen]
pub fn parse(bytes: &[u8], legend: Ts<LegendData>, diagonals: bool) -> Fallible<Ts<PuzzleFile>> {
    let mut parsed = read(bytes, legend, crate::formats::read::MOST_CASES)?;
    if diagonals {
        parsed.puzzles = parsed.puzzles.iter().map(Puzzle::with_diagonals).collect::<Result<_, _>>()?;
    }
    send_file(parsed)
}

fn strategy(options: &JsValue) -> Fallible<Option<Strategy>> {
    Ok(Request {
        algorithm: options::named(options, "algorithm")?,
        weight: options::weight(options)?,
        estimate: options::named(options, "estimate")?,
        ties: options::named(options, "ties")?,
    }
    .strategy()?)
}

#[wasm_bindgen]
pub fn solve(puzzle: Ts<PuzzleData>, options: JsValue) -> Fallible<Ts<Solution>> {
    let strategy = strategy(&options)?;
    let puzzle = receive_puzzle(puzzle)?;
    send_solution(&solution(&puzzle, strategy)?, puzzle.info())
}

/// The name that a mistyped one is most like.
#[wasm_bindgen]
pub fn nearest(name: &str, known: Vec<String>) -> Option<String> {
    known.into_iter().max_by_key(|other| strsim::jaro_winkler(name, other).to_bits())
}

/// Lets a caller refuse a grid before it is copied.
#[wasm_bindgen(js_name = checkGrid)]
pub fn check_grid(rows: u32, columns: u32) -> Fallible<()> {
    Ok(Kind::WallMaze.info().checked_size(Size { rows, columns }).map(drop)?)
}

/// `blocks` has a byte for each cell, which is 0 for open ground.
#[wasm_bindgen(js_name = fromGrid)]
pub fn from_grid(
    columns: u32,
    blocks: &[u8],
    start: u32,
    goal: u32,
    diagonals: bool,
) -> Fallible<Ts<PuzzleData>> {
    let size = Size { rows: blocks.len() as u32 / columns, columns };
    let ground: Vec<bool> = blocks.iter().map(|&block| block == 0).collect();
    let maze = Puzzle::from(WallMaze { start, goals: vec![goal], ..WallMaze::of_blocks(size, &ground) });
    send_puzzle(&maze.with_moves(diagonals)?)
}

/// A word for each walker, with its row from 1 above its column from 1. With one walker, the second is 0.
#[inline(always)]
fn state_words(size: Size, cells: &[u32]) -> [u32; 2] {
    let word = |&index: &u32| {
        let cell = size.cell(index);
        (cell.row + 1) << 16 | (cell.column + 1)
    };
    [word(&cells[0]), cells.get(1).map_or(0, word)]
}

/// The states along a solution, each as the two words of `Stepper.steps`.
#[wasm_bindgen]
pub fn route(puzzle: Ts<PuzzleData>, moves: &str, solution: JsValue) -> Fallible<Vec<u32>> {
    let puzzle = receive_puzzle(puzzle)?;
    let pick = options::named::<Penguin>(&solution, "controlled")?.unwrap_or_default();
    let info = puzzle.info();
    let key = |word| info.moves.iter().find(|known| known.letters == word).map_or('?', |known| known.key);
    let keys: String =
        if info.has_diagonals { moves.split_whitespace().map(key).collect() } else { moves.into() };
    let walked = walk(&puzzle, pick as usize, &keys)?;
    if !walked.is_won || walked.moves() != keys.chars().count() {
        return Err(Error::from("these moves do not solve this puzzle").into());
    }
    let states = walked.cells.chunks(puzzle.info().walkers.len());
    Ok(states.flat_map(|cells| state_words(puzzle.size(), cells)).collect())
}

#[wasm_bindgen]
pub struct Stepper(Search);

#[wasm_bindgen]
impl Stepper {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: Ts<PuzzleData>, options: JsValue) -> Fallible<Self> {
        let puzzle = receive_puzzle(puzzle)?;
        let strategy = strategy(&options)?.unwrap_or(puzzle.info().default_algorithm.into());
        let pick = options::named::<Penguin>(&options, "controlled")?.map(|penguin| penguin as usize);
        Ok(Self(crate::search_by(&puzzle, Strategy { pick, ..strategy })?))
    }

    /// Steps as plain numbers, so that hundreds of them cross in one array.
    /// A step is its state's two words, its cost, and the frontier's size above five bits that count what it
    /// reached. Each of those follows as its state's two words, its cost and its action. One walker's cost may need
    /// more than a word, and its high bits take the place of the second walker.
    pub fn steps(&mut self, count: u32) -> Vec<u32> {
        let Search { steps, size, info, .. } = &mut self.0;
        let entry = |state, cost: f64, last| {
            let cost = (cost + 0.5) as i64;
            [state, (cost >> 32) as u32, cost as u32, last]
        };
        let mut entries = Vec::with_capacity(count as usize * 3);
        let listener = &mut |step: Expansion<'_>| {
            entries.push(entry(step.state, step.cost, step.waiting << 5 | step.pushes.len() as u32));
            for edge in step.pushes {
                entries.push(entry(edge.to, step.cost + edge.cost, edge.action.into()));
            }
        };
        steps.advance(count, Some(listener));
        let has_one_walker = info.walkers.len() == 1;
        for [first, second, ..] in &mut entries {
            if has_one_walker {
                *first = state_words(*size, &[*first])[0];
            } else {
                [*first, *second] = state_words(*size, &steps.cells(*first));
            }
        }
        entries.into_flattened()
    }

    /// In slices, since an engine swaps its optimised code in only between calls.
    pub fn advance(&mut self, steps: u32) -> u32 {
        const SLICE: u32 = 1 << 14;
        let slices = (0..steps).step_by(SLICE as usize).map(|done| SLICE.min(steps - done));
        slices.map(|slice| self.0.advance(slice)).take_while(|&done| done > 0).sum()
    }

    /// Nothing until the search has ended. It fails where the search ran out of memory or steps.
    pub fn solution(&self) -> Fallible<Option<Ts<Solution>>> {
        if let Some(error) = self.0.error() {
            return Err(error.into());
        }
        self.0.solution().map(|solution| send_solution(&solution, self.0.info)).transpose()
    }
}

#[wasm_bindgen]
pub struct PreparedMap(CostMap, Size);

#[wasm_bindgen]
impl PreparedMap {
    #[wasm_bindgen(constructor)]
    pub fn new(columns: usize, costs: Vec<f64>, has_diagonals: bool) -> Fallible<Self> {
        let size = CostMap::checked_size(costs.len() / columns, columns)?;
        Ok(Self(CostMap::of(size, costs, has_diagonals)?, size))
    }

    pub fn set(&mut self, cell: u32, cost: f64) -> Fallible<()> {
        Ok(self.0.set(self.1.cell(cell), cost)?)
    }

    /// The cost, or -1; the states expanded; and then each cell's row and column, from 1.
    pub fn route(&mut self, from: u32, to: u32) -> Fallible<Vec<f64>> {
        let route = self.0.route(self.1.cell(from), self.1.cell(to))?;
        let cells = route.cells.iter().flat_map(|cell| [cell.row + 1, cell.column + 1]);
        let head = [route.cost.unwrap_or(-1.0), route.expanded.into()];
        Ok(head.into_iter().chain(cells.map(f64::from)).collect())
    }
}

/// For `searchProblem`. The states and the callbacks stay in JavaScript, and only plain numbers cross.
#[wasm_bindgen]
pub struct ProblemStepper {
    discovery: Discovery,
    /// Of the latest step that was told: its cost, how many wait, and then each push's state and cost.
    told: Vec<f64>,
}

#[wasm_bindgen]
impl ProblemStepper {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue, limit: Option<u32>) -> Fallible<Self> {
        let mut discovery = Discovery::new(strategy(&options)?.unwrap_or(Algorithm::Dijkstra.into()))?;
        if let Some(steps) = limit {
            discovery.set_limit(steps);
        }
        Ok(Self { discovery, told: Vec::new() })
    }

    #[wasm_bindgen(js_name = usesEstimate)]
    pub fn uses_estimate(&self) -> bool {
        self.discovery.uses_estimate
    }

    #[wasm_bindgen(js_name = addState)]
    pub fn add_state(&mut self, estimate: f64) -> Fallible<()> {
        Ok(self.discovery.add_state(estimate)?)
    }

    #[wasm_bindgen(js_name = addEdge)]
    pub fn add_edge(&mut self, to: u32, cost: f64) -> Fallible<()> {
        Ok(self.discovery.add_edge(to, cost)?)
    }

    /// Gives the state that is next, or -1 once the search has ended.
    pub fn step(&mut self, is_goal: bool, is_told: bool) -> i32 {
        let Self { discovery, told } = self;
        let tell = &mut |step: Expansion<'_>| {
            told.clear();
            told.extend([step.cost, step.waiting.into()]);
            told.extend(step.pushes.iter().flat_map(|edge| [edge.to.into(), step.cost + edge.cost]));
        };
        discovery.step(is_goal, if is_told { Some(tell) } else { None });
        discovery.next().map_or(-1, u32::cast_signed)
    }

    /// It is -1 past the end.
    pub fn told(&self, place: usize) -> f64 {
        self.told.get(place).copied().unwrap_or(-1.0)
    }

    /// It fails where the search ran out of memory or steps.
    pub fn cost(&self) -> Fallible<Option<f64>> {
        Ok(self.discovery.progress().cost()?)
    }

    pub fn path(&self) -> Vec<u32> {
        self.discovery.progress().path()
    }
}
