//! Whether an estimate is never too high on a maze, and whether it is consistent.

use crate::{
    error::Error,
    grid::StateCells,
    puzzles::{Puzzle, solve::pick_of},
    search::{Cost, Estimate, Strategy, Survey, Weight, edges},
};

/// Each proof has the largest gap, and among those is the nearest to the start. Its estimates have the weight applied.
#[derive(Debug, Default, PartialEq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub struct EstimateVerdict {
    pub too_high: Option<TooHigh>,
    pub inconsistent: Option<Inconsistency>,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct TooHigh {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub cells: StateCells,
    pub estimate: f64,
    /// The true cost that is left.
    pub cost: u32,
}

/// A move over which the estimate falls by more than the move costs.
#[derive(Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Inconsistency {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub from: StateCells,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number[]"))]
    pub to: StateCells,
    pub key: char,
    pub cost: u32,
    pub from_estimate: f64,
    pub to_estimate: f64,
}

/// The most telling proof so far: its gap in tenths above the inverse of its cost from the start.
#[derive(Default)]
struct Strongest(u64);

impl Strongest {
    fn is_beaten_by(&mut self, claimed: u32, allowed: u32, from_start: Cost) -> bool {
        let strength = u64::from(claimed.saturating_sub(allowed)) << 32 | u64::from(!from_start);
        let is_beaten = claimed > allowed && strength > self.0;
        if is_beaten {
            self.0 = strength;
        }
        is_beaten
    }
}

/// Over the states that the start can reach. Those that the estimate shows to be hopeless prove nothing.
pub fn judge_estimate(puzzle: &Puzzle, strategy: Strategy) -> Result<EstimateVerdict, Error> {
    let strategy = puzzle.info().checked_strategy(strategy)?;
    let mut verdict = EstimateVerdict::default();
    // A puzzle's default estimate is consistent, as `Problem` demands.
    if strategy.estimate.is_none() && strategy.weight <= Weight::ONE
        || strategy.estimate == Some(Estimate::None)
    {
        return Ok(verdict);
    }
    let space = &*puzzle.space_for(strategy, pick_of(puzzle, strategy)?)?;
    let costs_left = Survey::to_goals(space)?.finish(space)?;
    let costs_so_far = Survey::from_start(space)?.finish(space)?;
    let tenths_at = |state| space.estimate(state).map(|estimate| strategy.weight.tenths_of(estimate));
    let whole = |tenths: u32| f64::from(tenths) / 10.0;
    let (mut highest, mut steepest) = (Strongest::default(), Strongest::default());
    for state in 0..space.state_count() as u32 {
        let Some(so_far) = costs_so_far.get(state) else { continue };
        let Some(here) = tenths_at(state) else { continue };
        if let Some(cost) = costs_left.get(state)
            && highest.is_beaten_by(here, 10 * cost, so_far)
        {
            verdict.too_high = Some(TooHigh { cells: space.cells(state), estimate: whole(here), cost });
        }
        for edge in edges(space, state) {
            if let Some(there) = tenths_at(edge.to)
                && steepest.is_beaten_by(here, 10 * edge.cost + there, so_far)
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
