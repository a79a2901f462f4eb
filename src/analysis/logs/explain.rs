//! The moves that explain what is wrong with a replay.

use super::{
    Diagnosis, Finding, LogSlip,
    layout::OFF_BOARD,
    replay::{Replay, Step},
};
use crate::{
    grid::{Cell, DIAGONAL_PRICE, Direction, MoveInfo, Route, STRAIGHT_PRICE, Size, edges, is_diagonal},
    search::Action,
};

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
    pub fn about(&self, finding: Finding, step: &Step) -> Diagnosis {
        let cells = if step.cells.contains(&OFF_BOARD) { Vec::new() } else { step.cells.to_vec() };
        let (pick, line) = (self.pick.number, step.line as usize);
        Diagnosis { finding, pick, line, cells, cost: step.cost, ..Diagnosis::default() }
    }

    /// A step, its parent, and so on.
    fn lineage(&self, step: Step) -> Vec<Step> {
        std::iter::successors(Some(step), |step| self.step(step.parent).copied()).collect()
    }

    fn keys_along(&self, steps: &mut dyn Iterator<Item = &Step>) -> String {
        let path: Vec<_> = steps.map(|step| step.state).collect();
        self.layout.puzzle.info().keys(&self.space.moves_along(&path))
    }

    /// A finding that is explained by the moves from the start to its step.
    fn explained(&self, finding: Finding, step: Step) -> Diagnosis {
        let keys = self.keys_along(&mut self.lineage(step).iter().rev());
        let from_line = self.step(step.parent).map_or(0, |parent| parent.line as usize);
        Diagnosis { keys, from_line, ..self.about(finding, &step) }
    }

    /// With the route that the log found, if any.
    pub fn outcome(&self, finding: Finding) -> Diagnosis {
        let Some((step, onward)) = self.arrival else {
            return Diagnosis { finding, pick: self.pick.number, ..Diagnosis::default() };
        };
        let mut found = self.explained(finding, step);
        if let rest @ [_, .., goal] = &self.lineage(Step { parent: onward, ..step })[..] {
            found.keys += &self.keys_along(&mut rest.iter());
            found.cells = goal.cells.to_vec();
            found.from_line = goal.line as usize;
        }
        found
    }

    /// Why the first illegal line is so.
    pub fn refusal(&self) -> Option<Diagnosis> {
        let (number, offered) = self.fault?;
        let step = self.step(number)?;
        if step.cost == 0.0 && offered.is_none() {
            return Some(self.about(Finding::NotTheStart, step));
        }
        let bare = self.about(Finding::Unreachable, step);
        // The move, legal or not, that the program most likely made. A plain one is likelier than one that wraps.
        let earlier = if bare.cells.is_empty() || step.is_backward { 0 } else { number as usize - 1 };
        let guesses = self.steps[..earlier].iter().flat_map(|from| {
            let guess = move |action| Some((self.misfit(from, action, step)?, from, action));
            (0..self.space.action_count()).filter_map(guess)
        });
        let guess = guesses.min_by_key(|&(misfit, ..)| misfit);
        if let Some(Step { cost, parent, .. }) = offered.filter(|_| !matches!(guess, Some(((0, _), ..)))) {
            let finding = if step.cost < cost { Finding::TooLow } else { Finding::TooHigh };
            return Some(self.explained(finding, Step { parent, ..*step }));
        }
        let Some(((_, wraps), &origin, action)) = guess else { return Some(bare) };
        let bare = Diagnosis { from_line: origin.line as usize, ..bare };
        // Keys are played from the start, so they cannot show a move of the backward half.
        if origin.is_backward {
            return Some(bare);
        }
        let mut keys = self.keys_along(&mut self.lineage(origin).iter().rev());
        keys.push(self.layout.puzzle.info().key(action));
        Some(Diagnosis { keys, slip: wraps.then_some(LogSlip::Wraps), ..bare })
    }

    /// How badly a move explains a line, and whether it has to wrap round the edge for that.
    fn misfit(&self, from: &Step, action: Action, to: &Step) -> Option<(u32, bool)> {
        let (space, rules) = (self.space, self.layout.puzzle.rules());
        let (size, step) = (rules.size(), &rules.info().moves[usize::from(action)]);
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
        let mut price = edge.map_or(space.largest_cost(), |edge| edge.cost);
        // A move that cuts a corner pays for the cell that it enters, and one into a block as for the dearest.
        if edge.is_none() && rules.info().has_diagonals {
            let diagonal = self.pick.diagonal.unwrap_or(DIAGONAL_PRICE);
            let cell = to.cells[0];
            let ground = if rules.is_open(cell) { rules.cells().at(cell).into() } else { price / diagonal };
            price = ground * if is_diagonal(action) { diagonal } else { STRAIGHT_PRICE };
        }
        let is_paid = self.is_near(to.cost, from.cost + price);
        let walkers = 0..from.cells.len();

        let wraps = |walker| {
            let heading = space.heading(from.state, action, walker);
            heading.is_some_and(|way| wraps_to(size, from.cells[walker], way, to.cells[walker]))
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
        let walks = |action: Action| !joins_walkers(&self.layout.puzzle.info().moves[usize::from(action)]);
        edges(self.space, step.state).any(|edge| walks(edge.action) && self.taken(edge.to).is_none())
    }

    /// Why a log whose every line follows misses the cost of this best route.
    pub fn shortfall(&self, route: &Route) -> Option<Diagnosis> {
        let overpaid = self.steps.iter().filter(|step| !step.is_backward).find_map(|step| {
            let is_last_word = self.taken(step.state)?.line == step.line;
            let cheaper = self.offered(step.state, false).filter(|offer| offer.cost < step.cost)?;
            is_last_word.then_some(Step { parent: cheaper.parent, ..*step })
        });
        let mut path = route.moves.iter().scan(self.root, |state, &action| {
            *state = self.space.edge(*state, action)?.to;
            Some(*state)
        });
        if let Some(state) = path.find(|&state| self.taken(state).is_none()) {
            let skipped = self.offered(state, false)?;
            // It was due before the first line that costs more.
            if overpaid.is_none_or(|step| step.cost > skipped.cost) {
                let found = self.explained(Finding::Skipped, skipped);
                return Some(Diagnosis { line: found.from_line, ..found });
            }
        }
        overpaid.map(|step| self.explained(Finding::TooHigh, step))
    }
}
