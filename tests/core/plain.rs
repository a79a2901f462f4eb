//! The estimates, the best-first searches and iterative deepening, as a textbook has them.

use crate::oracle::{Game, Pair};
use mazescope::{Estimate, Puzzle, Ties};
use std::collections::{BTreeMap, BTreeSet};

/// A state that the estimate shows to be hopeless is left out.
pub type Estimates = BTreeMap<Pair, u32>;

pub fn pair_of(puzzle: &Puzzle, cells: &[u32]) -> Pair {
    [cells[0], cells[cells.len() - 1]]
        .map(|cell| puzzle.size().cell(cell))
        .map(|cell| (cell.row as i32, cell.column as i32))
}

/// With the least cost of each.
pub fn reachable(game: &dyn Game) -> BTreeMap<Pair, u32> {
    let mut costs = BTreeMap::new();
    let mut frontier = BTreeSet::from([(0, game.start())]);
    while let Some((cost, state)) = frontier.pop_first() {
        if *costs.entry(state).or_insert(cost) == cost {
            frontier.extend(game.moves(state).into_iter().map(|(next, price)| (cost + price, next)));
        }
    }
    costs
}

pub fn estimates(puzzle: &Puzzle, game: &dyn Game, pick: usize, estimate: Estimate) -> Estimates {
    if estimate == Estimate::Own {
        // `searching` holds this one against the true costs.
        let space = puzzle.space(pick).unwrap();
        let entry = |state| Some((pair_of(puzzle, &space.cells(state)), space.estimate(state)? as u32));
        return (0..space.state_count() as u32).filter_map(entry).collect();
    }
    let goals: Vec<Pair> =
        puzzle.size().cells().map(|cell| pair_of(puzzle, &[cell])).filter(|&at| game.is_won(at)).collect();
    let of = |state @ [(row, column), _]: Pair| {
        let gaps = goals.iter().map(|[goal, _]| (goal.0.abs_diff(row), goal.1.abs_diff(column)));
        let has_diagonals = puzzle.info().has_diagonals;
        match estimate {
            Estimate::Octile => gaps.map(|(a, b)| 10 * a.max(b) + 4 * a.min(b)).min(),
            Estimate::Manhattan if has_diagonals => gaps.map(|(a, b)| 10 * (a + b)).min(),
            Estimate::Straight if has_diagonals => gaps.map(|(a, b)| (98 * (a * a + b * b)).isqrt()).min(),
            Estimate::Manhattan => gaps.map(|(a, b)| a + b).min(),
            Estimate::Straight => gaps.map(|(a, b)| (a * a + b * b).isqrt()).min(),
            Estimate::Perfect => game.best_from(state),
            Estimate::Patchy if (row + 2 * column) % 5 == 0 => game.best_from(state),
            _ => Some(0),
        }
    };
    reachable(game).into_keys().filter_map(|state| Some((state, of(state)?))).collect()
}

/// A step, and how things stand after it.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    pub state: Pair,
    pub cost: u32,
    /// In the order of leaving.
    pub waiting: Vec<(Pair, u32)>,
    /// In this round, with the cost of the latest take.
    pub taken: BTreeMap<Pair, u32>,
    pub reopened: BTreeSet<Pair>,
    /// The children that are over the bound, and not skipped as things stand.
    pub cut: BTreeSet<Pair>,
    pub repeats: u32,
    /// Its number, its bound, and on its last step the next bound.
    pub round: Option<(u32, u32, Option<u32>)>,
}

/// A* with a weight in tenths, or without one greedy search.
pub fn best_first(
    game: &dyn Game,
    estimates: &Estimates,
    tenths: Option<u32>,
    ties: Ties,
    reopens: bool,
) -> Vec<Moment> {
    let mut moments = Vec::new();
    let mut now = Moment { waiting: vec![(game.start(), 0)], ..Moment::default() };
    let mut by_age = now.waiting.clone();
    while let Some(&(state, cost)) = now.waiting.first() {
        (now.state, now.cost) = (state, cost);
        by_age.retain(|entry| entry.0 != state);
        now.repeats += u32::from(now.taken.insert(state, cost).is_some());
        for (next, price) in if game.is_won(state) { Vec::new() } else { game.moves(state) } {
            let cost = cost + price;
            let is_cheaper = |known: u32| tenths.is_some() && cost < known;
            let waits_at = by_age.iter().find(|entry| entry.0 == next).map(|entry| entry.1);
            let joins = match (waits_at, now.taken.get(&next)) {
                (Some(known), _) => is_cheaper(known),
                (None, Some(&known)) => reopens && is_cheaper(known),
                (None, None) => estimates.contains_key(&next),
            };
            if joins && waits_at.is_none() && now.taken.contains_key(&next) {
                now.reopened.insert(next);
            }
            if joins {
                by_age.retain(|entry| entry.0 != next);
                by_age.push((next, cost));
            }
        }
        now.waiting.clone_from(&by_age);
        if ties == Ties::Newest {
            now.waiting.reverse();
        }
        now.waiting.sort_by_key(|&(state, cost)| match tenths {
            None => (estimates[&state], 0),
            Some(tenths) => {
                (10 * cost + tenths * estimates[&state], if ties == Ties::Deepest { !cost } else { 0 })
            }
        });
        moments.push(now.clone());
        if game.is_won(state) {
            break;
        }
    }
    moments
}

struct Deepening<'a> {
    game: &'a dyn Game,
    estimates: &'a Estimates,
    bound: u32,
    least_cut: Option<u32>,
    /// The children whose turn has not come, the next one last. The search itself never reads it.
    pending: Vec<(Pair, u32)>,
    ever_taken: BTreeSet<Pair>,
    now: Moment,
    moments: Vec<Moment>,
}

impl Deepening<'_> {
    fn skips(&self, (state, cost): (Pair, u32)) -> bool {
        self.now.taken.get(&state).is_some_and(|&known| known <= cost) || !self.estimates.contains_key(&state)
    }

    fn is_over(&self, (state, cost): (Pair, u32)) -> bool {
        cost + self.estimates[&state] > self.bound
    }

    fn note(&mut self, children: &[(Pair, u32)]) {
        self.pending.extend(children.iter().rev());
        let mut seen = BTreeSet::new();
        let due =
            self.pending.iter().rev().copied().filter(|&child| !self.skips(child) && !self.is_over(child));
        self.now.waiting = due.filter(|child| seen.insert(child.0)).collect();
        self.now.cut = children
            .iter()
            .filter(|&&child| !self.skips(child) && self.is_over(child))
            .map(|child| child.0)
            .collect();
        self.now.reopened.extend(seen.into_iter().filter(|state| self.now.taken.contains_key(state)));
        self.moments.push(self.now.clone());
    }

    /// Tells whether it met a goal.
    fn visit(&mut self, state: Pair, cost: u32) -> bool {
        (self.now.state, self.now.cost) = (state, cost);
        self.now.taken.insert(state, cost);
        self.now.repeats += u32::from(!self.ever_taken.insert(state));
        let moves = if self.game.is_won(state) { Vec::new() } else { self.game.moves(state) };
        let children: Vec<_> = moves.into_iter().map(|(next, price)| (next, cost + price)).collect();
        self.note(&children);
        for child @ (next, cost) in children {
            self.pending.pop();
            if self.skips(child) {
                continue;
            }
            if self.is_over(child) {
                self.least_cut = self.least_cut.into_iter().chain([cost + self.estimates[&next]]).min();
            } else if self.visit(next, cost) {
                return true;
            }
        }
        self.game.is_won(state)
    }
}

pub fn deepening(game: &dyn Game, estimates: &Estimates) -> Vec<Moment> {
    let start = game.start();
    let mut search = Deepening {
        game,
        estimates,
        bound: estimates.get(&start).copied().unwrap_or(0),
        least_cut: None,
        pending: Vec::new(),
        ever_taken: BTreeSet::new(),
        now: Moment::default(),
        moments: Vec::new(),
    };
    for number in 1.. {
        search.now = Moment {
            repeats: search.now.repeats,
            round: Some((number, search.bound, None)),
            ..Moment::default()
        };
        let is_won = search.visit(start, 0);
        let Some(next) = search.least_cut.take().filter(|_| !is_won) else { break };
        let last = search.moments.last_mut().unwrap();
        last.round = Some((number, search.bound, Some(next)));
        last.waiting = vec![(start, 0)];
        search.bound = next;
    }
    search.moments
}
