//! Moves played by the rules, and how they compare with the best.

use crate::{
    error::Error,
    grid::Direction,
    js::{Float64Array, Typed, Uint32Array, sent},
    puzzles::{Edit, Puzzle, solve::Answer},
    search::Cost,
};

use macro_rules_attribute::apply;

/// Where a string of keys leads, up to the first that the rules forbid.
#[apply(sent)]
#[derive(Debug)]
pub struct Walk {
    /// The keys that the rules allowed.
    pub keys: String,
    /// One for each walker, at the start and after each move.
    pub cells: Uint32Array,
    /// For each move and walker, the key of the direction that it tries, or `-`.
    pub headings: String,
    /// At the start and after each move.
    pub clock: Float64Array,
    pub is_won: bool,
}

impl Walk {
    pub fn moves(&self) -> usize {
        self.clock.len() - 1
    }

    /// The walkers' cells after this many moves.
    fn cells_after(&self, moves: usize) -> &[u32] {
        let walkers = self.cells.len() / self.clock.len();
        &self.cells[moves * walkers..][..walkers]
    }
}

pub fn walk(puzzle: &Puzzle, pick: usize, keys: &str) -> Result<Walk, Error> {
    let info = puzzle.info();
    let space = puzzle.space(pick)?;
    let mut state = space.start();
    let mut cells = space.cells(state).to_vec();
    let mut headings = String::new();
    let mut clock = vec![0.0];
    for key in keys.chars() {
        let Some(edge) = info.action(key).and_then(|action| space.edge(state, action)) else { break };
        let no_side = if info.has_diagonals { key } else { '-' };
        let heading = |walker| space.heading(state, edge.action, walker).map_or(no_side, Direction::letter);
        headings.extend((0..info.walkers.len()).map(heading));
        state = edge.to;
        cells.extend_from_slice(&space.cells(state));
        clock.push(clock[clock.len() - 1] + edge.cost);
    }
    let keys = keys.chars().take(clock.len() - 1).collect();
    Ok(Walk { keys, cells: Typed(cells), headings, clock: Typed(clock), is_won: space.is_goal(state) })
}

/// The same puzzle, with its walkers put where the keys lead.
pub fn after(puzzle: &Puzzle, pick: usize, keys: &str) -> Result<Puzzle, Error> {
    let walk = walk(puzzle, pick, keys)?;
    let mut pieces = (0..).zip(walk.cells_after(walk.moves()));
    pieces.try_fold(puzzle.clone(), |moved, (piece, &cell)| moved.edited(&Edit::Place { piece, cell }))
}

/// A best route on from where the keys lead.
pub fn best_after(puzzle: &Puzzle, pick: usize, keys: &str) -> Result<Answer, Error> {
    let walk = walk(puzzle, pick, keys)?;
    Ok(Answer::new(puzzle.info(), puzzle.rules().best_route_from(walk.cells_after(walk.moves()), pick)?))
}

/// The first move, from 1, after which this pick's best time was out of reach.
pub fn first_lost_move(puzzle: &Puzzle, pick: usize, keys: &str) -> Result<Option<usize>, Error> {
    let walk = walk(puzzle, pick, keys)?;
    let best_finish = |moves: usize| -> Result<Option<Cost>, Error> {
        let (rest, _) = puzzle.rules().best_route_from(walk.cells_after(moves), pick)?;
        Ok(rest.map(|rest| walk.clock[moves] + rest.cost))
    };
    let best = best_finish(0)?;
    let moves: Vec<usize> = (1..=walk.moves()).collect();
    let mut outcome = Ok(());
    // Lost time never comes back, so a binary search finds the move.
    let kept =
        moves.partition_point(|&moves| best_finish(moves).map_err(|error| outcome = Err(error)) == Ok(best));
    outcome.map(|()| moves.get(kept).copied())
}
