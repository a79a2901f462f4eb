//! Solving without watching.

use super::{Info, Puzzle};
use crate::{
    error::Error,
    grid::{Route, is_diagonal},
    js::sent,
    search::{Action, Cost, Strategy},
};
use macro_rules_attribute::apply;

/// What the search for one pick found.
#[apply(sent)]
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub cost: Option<Cost>,
    pub moves: Option<String>,
    /// Only with diagonals.
    pub length: Option<f64>,
    pub expanded: u32,
}

impl Answer {
    pub(crate) fn new(info: &Info, (route, expanded): (Option<Route>, u32)) -> Self {
        let length = route.as_ref().filter(|_| info.has_diagonals).map(|route| length_of(&route.moves));
        let (cost, moves) = route.map(|route| (route.cost, info.keys(&route.moves))).unzip();
        Self { cost, moves, length, expanded }
    }
}

fn length_of(moves: &[Action]) -> f64 {
    let diagonals = moves.iter().filter(|&&action| is_diagonal(action)).count();
    (moves.len() - diagonals) as f64 + diagonals as f64 * std::f64::consts::SQRT_2
}

/// A best route for one pick.
pub fn best_for(puzzle: &Puzzle, pick: usize) -> Result<Answer, Error> {
    Ok(Answer::new(puzzle.info(), puzzle.rules().best_route(pick)?))
}

/// The answer of the strategy's pick, or else of the better one, which is the first on a tie. It comes with the
/// work of all searches, and that pick. Without a strategy it is a best route.
pub fn solve_all(puzzle: &Puzzle, strategy: Option<Strategy>) -> Result<(Answer, usize), Error> {
    let Some(strategy) = strategy else {
        let (best, expanded) = puzzle.rules().best_route_and_pick()?;
        let (route, pick) = best.unzip();
        return Ok((Answer::new(puzzle.info(), (route, expanded)), pick.unwrap_or(0)));
    };
    let solve_pick = |pick| puzzle.route_by(strategy, pick).map(|found| Answer::new(puzzle.info(), found));
    if let Some(pick) = strategy.pick {
        return Ok((solve_pick(pick)?, pick));
    }
    let mut best = (solve_pick(0)?, 0);
    for pick in 1..puzzle.info().pick_count() {
        let answer = solve_pick(pick)?;
        let expanded = best.0.expanded + answer.expanded;
        if answer.cost.unwrap_or(Cost::INFINITY) < best.0.cost.unwrap_or(Cost::INFINITY) {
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
pub fn best_cost(puzzle: &Puzzle) -> Result<Option<Cost>, Error> {
    puzzle.rules().best_cost()
}
