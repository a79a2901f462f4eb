//! The moves that explain what is wrong with a replay.

use super::{
    Diagnosis, Finding, LogSlip,
    layout::OFF_BOARD,
    replay::{Arrival, Claim, Fault, Offer, Replay, Step},
};
use crate::{
    grid::{Cell, DIAGONAL_PRICE, Direction, MoveInfo, Route, STRAIGHT_PRICE, Size, edges, is_diagonal},
    search::{Action, Cost, State},
};

/// A move, legal or not, that a program may have made.
#[derive(Clone, Copy)]
struct Guess {
    misfit: u32,
    from: u32,
    action: Action,
    wraps: bool,
}

/// A move with no direction brings the walkers together.
fn joins_walkers(step: &MoveInfo) -> bool {
    step.across == 0 && step.down == 0
}

/// Whether a step off the board comes back at `to`: in the same row or column, or as in one flat array.
fn wraps_to(size: Size, from: u32, step: Direction, to: u32) -> bool {
    let Size { rows, columns } = size;
    let lands = match step {
        Direction::East => to + columns == from + 1 || to == from + 1,
        Direction::West => to + 1 == from + columns || to + 1 == from,
        Direction::South => to + (rows - 1) * columns == from,
        Direction::North => to == from + (rows - 1) * columns,
    };
    lands && to != from && size.neighbour(from, step).is_none() && size.direction_between(from, to).is_none()
}

impl Replay<'_> {
    /// With no move to show.
    pub fn about(&self, finding: Finding, claim: &Claim) -> Diagnosis {
        let cells = if claim.cells.contains(&OFF_BOARD) { Vec::new() } else { claim.cells.to_vec() };
        Diagnosis { line: claim.line as usize, cells, cost: claim.cost, ..self.bare(finding) }
    }

    fn bare(&self, finding: Finding) -> Diagnosis {
        Diagnosis { finding, pick: self.pick.number, ..Diagnosis::default() }
    }

    /// A step, its parent, and so on.
    fn lineage(&self, step: u32) -> impl Iterator<Item = &Step> {
        std::iter::successors(self.step(step), |step| self.step(step.parent))
    }

    /// The move between two states.
    fn action(&self, from: State, to: State) -> Option<Action> {
        let mut between = edges(self.space, from).filter(|edge| edge.to == to);
        between.next().map(|edge| edge.action)
    }

    /// From the start to step `from`, and on to a state.
    fn keys_to(&self, from: u32, mut to: State) -> String {
        let mut actions = Vec::new();
        for step in self.lineage(from) {
            actions.extend(self.action(step.claim.state, to));
            to = step.claim.state;
        }
        actions.reverse();
        self.layout.puzzle.info().keys(&actions)
    }

    fn line_of(&self, step: u32) -> usize {
        self.step(step).map_or(0, |step| step.claim.line as usize)
    }

    /// A finding that is explained by the moves to its state through step `from`.
    fn explained(&self, finding: Finding, claim: &Claim, from: u32) -> Diagnosis {
        let keys = self.keys_to(from, claim.state);
        Diagnosis { keys, from_line: self.line_of(from), ..self.about(finding, claim) }
    }

    fn claim(&self, line: u32, state: State, cost: Cost) -> Claim {
        Claim { line, cells: self.space.cells(state), state, cost }
    }

    /// With the route that the log found, if any.
    pub fn outcome(&self, finding: Finding) -> Diagnosis {
        let Some(Arrival { mut state, cost, from, onward, line }) = self.arrival else {
            return self.bare(finding);
        };
        let mut found = self.explained(finding, &self.claim(line, state, cost), from);
        for step in self.lineage(onward) {
            found.keys.extend(
                self.action(state, step.claim.state).map(|action| self.layout.puzzle.info().key(action)),
            );
            found.cells = step.claim.cells.to_vec();
            found.from_line = step.claim.line as usize;
            state = step.claim.state;
        }
        found
    }

    /// Why a line is illegal.
    pub fn refusal(&self, Fault { step, offered }: Fault) -> Option<Diagnosis> {
        let Step { claim, is_backward, .. } = self.step(step)?;
        if claim.cost == 0.0 && offered.is_none() {
            return Some(self.about(Finding::NotTheStart, claim));
        }
        let bare = self.about(Finding::Unreachable, claim);
        let guess = if bare.cells.is_empty() || *is_backward { None } else { self.nearest_move(step, claim) };
        if let Some(Offer { cost, from, .. }) = offered.filter(|_| guess.is_none_or(|guess| guess.misfit > 0))
        {
            let finding = if claim.cost < cost { Finding::TooLow } else { Finding::TooHigh };
            return Some(self.explained(finding, claim, from));
        }
        let Some(Guess { from, action, wraps, .. }) = guess else { return Some(bare) };
        let origin = self.step(from)?;
        // Keys are played from the start, so they cannot show a move of the backward half.
        if origin.is_backward {
            return Some(Diagnosis { from_line: self.line_of(from), ..bare });
        }
        let mut keys = self.keys_to(origin.parent, origin.claim.state);
        keys.push(self.layout.puzzle.info().key(action));
        Some(Diagnosis { keys, from_line: self.line_of(from), slip: wraps.then_some(LogSlip::Wraps), ..bare })
    }

    /// The move that the program most likely made to come to step `before`.
    fn nearest_move(&self, before: u32, claim: &Claim) -> Option<Guess> {
        let mut nearest: Option<Guess> = None;
        for (from, step) in (1..before).zip(&self.steps) {
            for action in 0..self.space.action_count() {
                let Some((misfit, wraps)) = self.misfit(&step.claim, action, claim) else { continue };
                // A plain move is likelier than one that wraps.
                if nearest.is_none_or(|nearest| (misfit, wraps) < (nearest.misfit, nearest.wraps)) {
                    nearest = Some(Guess { misfit, from, action, wraps });
                }
            }
        }
        nearest
    }

    /// How badly a move explains a line, and whether it has to wrap round the edge for that.
    fn misfit(&self, from: &Claim, action: Action, to: &Claim) -> Option<(u32, bool)> {
        let (space, size) = (self.space, self.layout.puzzle.size());
        let step = &self.layout.puzzle.info().moves[usize::from(action)];
        let gap = |from: &[u32], across: i8, down: i8| -> u32 {
            let apart = |(&from, &to)| {
                let (Cell { row, column }, to) = (size.cell(from), size.cell(to));
                (row as i32 + i32::from(down)).abs_diff(to.row as i32)
                    + (column as i32 + i32::from(across)).abs_diff(to.column as i32)
            };
            from.iter().zip(to.cells.iter()).map(apart).sum()
        };
        let edge = space.edge(from.state, action);
        let landing = edge.map_or(from.cells, |edge| space.cells(edge.to));
        let unlawful_price = if self.layout.puzzle.info().has_diagonals {
            // A move that cuts a corner pays for the cell that it enters, and one into a block as for the dearest.
            let ground = Some(to.cells[0]).filter(|&cell| self.layout.puzzle.rules().is_open(cell));
            let diagonal = self.pick.diagonal.unwrap_or(DIAGONAL_PRICE);
            (if is_diagonal(action) { diagonal } else { STRAIGHT_PRICE })
                * ground.map_or(space.largest_cost() / diagonal, |cell| {
                    self.layout.puzzle.rules().cells().at(cell).into()
                })
        } else {
            space.largest_cost()
        };
        let price = edge.map_or(unlawful_price, |edge| edge.cost);
        let is_paid = self.is_near(to.cost, from.cost + price);
        let heading = |walker: usize| space.heading(from.state, action, walker);
        let walkers = 0..from.cells.len();

        let wraps = |walker| {
            heading(walker).is_some_and(|way| wraps_to(size, from.cells[walker], way, to.cells[walker]))
        };
        let lands = |walker: usize| landing[walker] == to.cells[walker];
        if (is_paid || (1.0..price).contains(&(to.cost - from.cost)))
            && walkers.clone().any(wraps)
            && walkers.clone().all(|walker| lands(walker) || wraps(walker))
        {
            return Some((u32::from(!is_paid), true));
        }
        let apart = if edge.is_some() {
            gap(&landing, 0, 0)
        } else if joins_walkers(step) {
            let is_stuck = walkers.clone().any(|walker| space.heading(from.state, 0, walker).is_none());
            let is_joined = to.cells.iter().all(|cell| *cell == to.cells[0] && from.cells.contains(cell));
            (is_stuck && is_joined).then_some(0)?
        } else {
            gap(&from.cells, step.across, step.down)
        };
        let misfit = apart + gap(&from.cells, 0, 0).saturating_sub(2) + 2 * u32::from(!is_paid);
        // A legal move that fits comes from a stale line, and so explains nothing.
        (misfit > 0 || edge.is_none()).then_some((misfit, false))
    }

    /// Whether a move with a direction leads from a step to a state that no line takes.
    pub fn could_walk_on(&self, step: &Step) -> bool {
        edges(self.space, step.claim.state).any(|edge| {
            !joins_walkers(&self.layout.puzzle.info().moves[usize::from(edge.action)])
                && self.taken(edge.to).is_none()
        })
    }

    /// Why a log whose every line follows misses the cost of this best route.
    pub fn shortfall(&self, route: &Route) -> Option<Diagnosis> {
        let overpaid =
            self.steps.iter().filter(|step| !step.is_backward).find_map(|Step { claim, .. }| {
                let is_last_word = self.taken(claim.state)?.claim.line == claim.line;
                let cheaper = self.offered(claim.state, false).filter(|offer| offer.cost < claim.cost)?;
                is_last_word.then_some((claim, cheaper.from))
            });
        let mut state = self.root;
        for &action in &route.moves {
            state = self.space.edge(state, action)?.to;
            if self.taken(state).is_some() {
                continue;
            }
            let Offer { cost, from, .. } = self.offered(state, false)?;
            // It was due before the first line that costs more.
            if overpaid.is_none_or(|(claim, _)| claim.cost > cost) {
                let skipped = self.claim(self.line_of(from) as u32, state, cost);
                return Some(self.explained(Finding::Skipped, &skipped, from));
            }
            break;
        }
        overpaid.map(|(claim, from)| self.explained(Finding::TooHigh, claim, from))
    }
}
