//! The estimates, the best-first searches and iterative deepening, as a textbook has them.

use crate::{
    exact::Exact,
    oracle::{Game, Pair},
};
use mazescope::{Estimate, Puzzle, Ties};
use std::collections::{BTreeMap, BTreeSet};

/// A state that the estimate shows to be hopeless is left out.
pub type Estimates = BTreeMap<Pair, Exact>;

pub fn pair_of(puzzle: &Puzzle, cells: &[u32]) -> Pair {
    [cells[0], cells[cells.len() - 1]]
        .map(|cell| puzzle.size().cell(cell))
        .map(|cell| (cell.row as i32, cell.column as i32))
}

/// With the least cost of each.
pub fn reachable(game: &dyn Game) -> BTreeMap<Pair, Exact> {
    let mut costs = BTreeMap::new();
    let mut frontier = BTreeSet::from([(Exact::ZERO, game.start())]);
    while let Some((cost, state)) = frontier.pop_first() {
        if *costs.entry(state).or_insert(cost) == cost {
            frontier.extend(game.steps(state).into_iter().map(|(next, price)| (cost + price, next)));
        }
    }
    costs
}

pub fn estimates(puzzle: &Puzzle, game: &dyn Game, pick: usize, estimate: Estimate) -> Estimates {
    if estimate == Estimate::Own {
        // `searching` holds this one against the true costs.
        let space = puzzle.space(pick).unwrap();
        let entry =
            |state| Some((pair_of(puzzle, &space.cells(state)), (space.estimate(state)? as u32).into()));
        return (0..space.state_count() as u32).filter_map(entry).collect();
    }
    let goals: Vec<Pair> =
        puzzle.size().cells().map(|cell| pair_of(puzzle, &[cell])).filter(|&at| game.is_won(at)).collect();
    let of = |state @ [(row, column), _]: Pair| {
        let gaps = goals.iter().map(|[goal, _]| (goal.0.abs_diff(row), goal.1.abs_diff(column)));
        let unit = if puzzle.info().has_diagonals { 10 } else { 1 };
        match estimate {
            Estimate::Octile => {
                gaps.map(|(a, b)| (Exact::from(a.abs_diff(b)) + Exact::roots(a.min(b))) * unit).min()
            }
            Estimate::Manhattan => gaps.map(|(a, b)| (unit * (a + b)).into()).min(),
            Estimate::Straight => gaps.map(|(a, b)| (unit * unit * (a * a + b * b)).isqrt().into()).min(),
            Estimate::Perfect => game.least_from(state),
            Estimate::Patchy if (row + 2 * column) % 5 == 0 => game.least_from(state),
            _ => Some(Exact::ZERO),
        }
    };
    reachable(game).into_keys().filter_map(|state| Some((state, of(state)?))).collect()
}

/// A step, and how things stand after it.
#[derive(Clone, Debug, Default)]
pub struct Moment {
    pub state: Pair,
    pub cost: Exact,
    /// In the order of leaving.
    pub waiting: Vec<(Pair, Exact)>,
    /// In this round, with the cost of the latest take.
    pub taken: BTreeMap<Pair, Exact>,
    pub reopened: BTreeSet<Pair>,
    /// The children that are over the bound, and not skipped as things stand.
    pub cut: BTreeSet<Pair>,
    pub repeats: u32,
    /// Its number, its bound, and on its last step the next bound.
    pub round: Option<(u32, Exact, Option<Exact>)>,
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
    let mut now = Moment { waiting: vec![(game.start(), Exact::ZERO)], ..Moment::default() };
    let mut by_age = now.waiting.clone();
    while let Some(&(state, cost)) = now.waiting.first() {
        (now.state, now.cost) = (state, cost);
        by_age.retain(|entry| entry.0 != state);
        now.repeats += u32::from(now.taken.insert(state, cost).is_some());
        for (next, price) in if game.is_won(state) { Vec::new() } else { game.steps(state) } {
            let cost = cost + price;
            let is_cheaper = |known: Exact| tenths.is_some() && cost < known;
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
            None => (estimates[&state], None),
            Some(tenths) => (
                cost * 10 + estimates[&state] * tenths,
                (ties == Ties::Deepest).then_some(Exact::ZERO - cost),
            ),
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
    bound: Exact,
    least_cut: Option<Exact>,
    /// The children whose turn has not come, the next one last. The search itself never reads it.
    pending: Vec<(Pair, Exact)>,
    ever_taken: BTreeSet<Pair>,
    now: Moment,
    moments: Vec<Moment>,
}

impl Deepening<'_> {
    fn skips(&self, (state, cost): (Pair, Exact)) -> bool {
        self.now.taken.get(&state).is_some_and(|&known| known <= cost) || !self.estimates.contains_key(&state)
    }

    fn is_over(&self, (state, cost): (Pair, Exact)) -> bool {
        cost + self.estimates[&state] > self.bound
    }

    fn note(&mut self, children: &[(Pair, Exact)]) {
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
    fn visit(&mut self, state: Pair, cost: Exact) -> bool {
        (self.now.state, self.now.cost) = (state, cost);
        self.now.taken.insert(state, cost);
        self.now.repeats += u32::from(!self.ever_taken.insert(state));
        let moves = if self.game.is_won(state) { Vec::new() } else { self.game.steps(state) };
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
        bound: estimates.get(&start).copied().unwrap_or_default(),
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
        let is_won = search.visit(start, Exact::ZERO);
        let Some(next) = search.least_cut.take().filter(|_| !is_won) else { break };
        let last = search.moments.last_mut().unwrap();
        last.round = Some((number, search.bound, Some(next)));
        last.waiting = vec![(start, Exact::ZERO)];
        search.bound = next;
    }
    search.moments
}
