//! Whether an estimate is never too high on a maze, and whether it is consistent.

use crate::{
    error::Error,
    grid::{StateCells, edges},
    js::sent,
    puzzles::{Puzzle, solve::pick_of},
    search::{Cost, Estimate, Strategy, Weight},
};
use macro_rules_attribute::apply;

/// Each proof has the largest gap, and among those is the nearest to the start. Its estimates have the weight applied.
#[apply(sent)]
#[derive(Debug, Default, PartialEq)]
pub struct EstimateVerdict {
    pub too_high: Option<TooHigh>,
    pub inconsistent: Option<Inconsistency>,
}

#[apply(sent)]
#[derive(Debug, PartialEq)]
pub struct TooHigh {
    pub cells: StateCells,
    pub estimate: f64,
    /// The true cost that is left.
    pub cost: f64,
}

/// A move over which the estimate falls by more than the move costs.
#[apply(sent)]
#[derive(Debug, PartialEq)]
pub struct Inconsistency {
    pub from: StateCells,
    pub to: StateCells,
    pub key: char,
    pub cost: f64,
    pub from_estimate: f64,
    pub to_estimate: f64,
}

/// Keeps the most telling proof's rank: its gap, and its cost from the start negated.
fn outranks(rank: (Cost, Cost), strongest: &mut (Cost, Cost)) -> bool {
    (rank > *strongest).then(|| *strongest = rank).is_some()
}

/// Over the states that the start can reach. Those that the estimate shows to be hopeless prove nothing.
pub fn judge_estimate(puzzle: &Puzzle, strategy: Strategy) -> Result<EstimateVerdict, Error> {
    let strategy = puzzle.info().checked_strategy(strategy)?;
    let mut verdict = EstimateVerdict::default();
    // A puzzle's default estimate is consistent, which the tests hold it to.
    if strategy.estimate.is_none() && strategy.weight <= Weight::ONE
        || strategy.estimate == Some(Estimate::None)
    {
        return Ok(verdict);
    }
    let space = &*puzzle.space_for(strategy, pick_of(puzzle, strategy)?)?;
    let costs_left = space.costs_to_goals(None)?;
    let costs_so_far = space.costs_from_start(None)?;
    let tenths_at = |state| space.estimate(state).map(|estimate| strategy.weight.tenths_of(estimate));
    let whole = |tenths: Cost| tenths / 10.0;
    let (mut highest, mut steepest) = ((0.0, 0.0), (0.0, 0.0));
    for state in 0..space.state_count() as u32 {
        let Some(so_far) = costs_so_far.get(state) else { continue };
        let Some(here) = tenths_at(state) else { continue };
        if let Some(cost) = costs_left.get(state)
            && outranks((here - 10.0 * cost, -so_far), &mut highest)
        {
            verdict.too_high = Some(TooHigh { cells: space.cells(state), estimate: whole(here), cost });
        }
        for edge in edges(space, state) {
            if let Some(there) = tenths_at(edge.to)
                && outranks((here - (10.0 * edge.cost + there), -so_far), &mut steepest)
            {
                verdict.inconsistent = Some(Inconsistency {
                    from: space.cells(state),
                    to: space.cells(edge.to),
                    key: puzzle.info().key(edge.action),
                    cost: edge.cost,
                    from_estimate: whole(here),
                    to_estimate: whole(there),
                });
            }
        }
    }
    Ok(verdict)
}
