//! Which of our algorithms a log behaves like.

use super::{
    LogSearch, Tell,
    departure::{departure_in, has_fixed_order},
};
use crate::{
    grid::StateSpace,
    memory::AllocResult,
    puzzles::Info,
    search::{
        Algorithm::{self, Bfs, Dijkstra},
        Strategy, Weight,
    },
};

/// Fewer states than this suit an algorithm by chance.
const FEWEST_STATES: usize = 8;

fn suits(space: &dyn StateSpace, search: &LogSearch, strategy: Strategy) -> AllocResult<bool> {
    Ok(departure_in(space, &search.cells, &search.costs, strategy)?.is_none())
}

/// Of a log with no illegal line. The plainest name comes first.
pub fn likeness(
    info: &Info,
    space: &dyn StateSpace,
    search: &LogSearch,
    tell: Tell<'_>,
) -> AllocResult<Vec<Algorithm>> {
    let mut like = Vec::new();
    if search.lines.len() - search.repeats < FEWEST_STATES {
        return Ok(like);
    }
    // Iterative deepening is not guessed at: a log that repeats states mostly does so by mistake. Jumps are no legal moves.
    for (done, algorithm) in
        info.algorithms().enumerate().filter(|(_, algorithm)| !has_fixed_order(*algorithm))
    {
        let is_bfs_again = algorithm == Dijkstra && space.largest_cost() <= 1.0;
        let is_like =
            if is_bfs_again { like.contains(&Bfs) } else { suits(space, search, algorithm.into())? };
        if is_like {
            let is_plainer = algorithm == Dijkstra && (like.first() != Some(&Bfs) || !has_one_price(search));
            like.insert(if is_plainer { 0 } else { like.len() }, algorithm);
        }
        tell((done + 1) as f64 / info.algorithms().count() as f64);
    }
    tell(1.0);
    Ok(like)
}

fn has_one_price(search: &LogSearch) -> bool {
    let moves = search.costs.iter().zip(search.parents.iter()).filter(|(_, parent)| **parent > 0);
    let mut prices = moves.map(|(cost, &parent)| (cost - search.costs[parent as usize - 1]).abs());
    let first = prices.next();
    prices.all(|price| Some(price) == first)
}

/// Whether any of our algorithms could have made these steps.
pub fn is_ordered(info: &Info, space: &dyn StateSpace, search: &LogSearch) -> AllocResult<bool> {
    for algorithm in info.algorithms().filter(|&each| info.is_solved_best_by(each) && !has_fixed_order(each))
    {
        if suits(space, search, algorithm.into())? {
            return Ok(true);
        }
    }
    may_miss_best(info, space, search)
}

/// Whether one of those that do not promise the best cost could have.
pub fn may_miss_best(info: &Info, space: &dyn StateSpace, search: &LogSearch) -> AllocResult<bool> {
    let plain = info.algorithms().filter(|&algorithm| !info.is_solved_best_by(algorithm));
    let above_one = (11..).map_while(|tenths| Weight::try_from(f64::from(tenths) / 10.0).ok());
    for strategy in plain.map(Strategy::from).chain(above_one.map(Strategy::from)) {
        if suits(space, search, strategy)? {
            return Ok(true);
        }
    }
    Ok(false)
}
