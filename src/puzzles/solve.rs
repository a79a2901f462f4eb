//! Solving without watching.

use super::{Info, Puzzle};
use crate::{
    error::Error,
    grid::is_diagonal,
    search::{Action, Parents, Route, Strategy, Tables},
};

/// What the search for one pick found.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Answer {
    pub cost: Option<u32>,
    pub moves: Option<String>,
    /// Only with diagonals.
    pub length: Option<f64>,
    pub expanded: u32,
}

impl Answer {
    pub(crate) fn new(info: &Info, route: Option<Route>, expanded: u32) -> Self {
        let length = route.as_ref().filter(|_| info.has_diagonals).map(|route| length_of(&route.moves));
        let (cost, moves) = route.map(|route| (route.cost, info.keys(&route.moves))).unzip();
        Self { cost, moves, length, expanded }
    }
}

fn length_of(moves: &[Action]) -> f64 {
    let diagonals = moves.iter().filter(|&&action| is_diagonal(action)).count();
    (moves.len() - diagonals) as f64 + diagonals as f64 * std::f64::consts::SQRT_2
}

/// One search, for one pick.
fn solve_pick(puzzle: &Puzzle, strategy: Strategy, pick: usize) -> Result<Answer, Error> {
    #[cfg(not(only_page))]
    if let Some(map) = crate::grid::jumps::LevelMap::of(puzzle.rules())
        && let [start, goal] = puzzle.rules().pieces()[..]
        && let Some(outcome) = map.route(start, goal, puzzle.info().checked_strategy(strategy)?)
    {
        let (route, expanded) = outcome?;
        return Ok(Answer::new(puzzle.info(), route, expanded));
    }
    #[cfg(not(only_page))]
    if let Some(mut flood) = puzzle.start_flood(strategy)? {
        flood.skip(u32::MAX);
        flood.had_memory()?;
        return Ok(Answer::new(puzzle.info(), flood.route(), flood.expanded));
    }
    let mut run = puzzle.start_search::<Parents>(strategy, pick, Tables::default())?;
    run.advance(u32::MAX);
    run.progress().was_not_cut_short()?;
    Ok(Answer::new(puzzle.info(), run.route(), run.progress().expanded))
}

/// A best route for one pick.
pub fn best_for(puzzle: &Puzzle, pick: usize) -> Result<Answer, Error> {
    let (route, expanded) = puzzle.rules().best_route(pick)?;
    Ok(Answer::new(puzzle.info(), route, expanded))
}

/// The answer of the strategy's pick, or else of the better one, which is the first on a tie. It comes with the
/// work of all searches, and that pick. Without a strategy it is a best route.
pub fn solve_all(puzzle: &Puzzle, strategy: Option<Strategy>) -> Result<(Answer, usize), Error> {
    let Some(strategy) = strategy else {
        let (best, expanded) = puzzle.rules().best_route_and_pick()?;
        let (route, pick) = best.unzip();
        return Ok((Answer::new(puzzle.info(), route, expanded), pick.unwrap_or(0)));
    };
    if let Some(pick) = strategy.pick {
        return Ok((solve_pick(puzzle, strategy, pick)?, pick));
    }
    let mut best = (solve_pick(puzzle, strategy, 0)?, 0);
    for pick in 1..puzzle.info().pick_count() {
        let answer = solve_pick(puzzle, strategy, pick)?;
        let expanded = best.0.expanded + answer.expanded;
        if answer.cost.unwrap_or(u32::MAX) < best.0.cost.unwrap_or(u32::MAX) {
            best = (answer, pick);
        }
        best.0.expanded = expanded;
    }
    Ok(best)
}

/// It costs a solve where there is a choice.
pub fn better_pick(puzzle: &Puzzle) -> Result<usize, Error> {
    Ok(if puzzle.info().picks.is_empty() { 0 } else { solve_all(puzzle, None)?.1 })
}

/// The pick that a single search follows.
pub fn pick_of(puzzle: &Puzzle, strategy: Strategy) -> Result<usize, Error> {
    strategy.pick.map_or_else(|| better_pick(puzzle), Ok)
}

/// The best cost alone, by the fastest means.
pub fn best_cost(puzzle: &Puzzle) -> Result<Option<u32>, Error> {
    Ok(puzzle.rules().best_cost()?)
}
