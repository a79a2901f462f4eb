//! Moves played by the rules, and how they compare with the best.

use crate::{error::Error, grid::Direction, puzzles::Puzzle, search::Cost};

/// Where a string of keys leads, up to the first that the rules forbid.
#[derive(Debug)]
pub struct Walk {
    /// One for each walker, at the start and after each move.
    pub cells: Vec<u32>,
    /// For each move and walker, the letter of the direction that it tries, or `-`.
    pub headings: String,
    /// At the start and after each move.
    pub clock: Vec<Cost>,
    pub is_won: bool,
}

pub fn walk(puzzle: &Puzzle, pick: usize, keys: &str) -> Walk {
    let (info, space) = (puzzle.info(), puzzle.space(pick));
    let (mut state, mut cost) = (space.start(), 0);
    let (mut cells, mut headings, mut clock) = (space.cells(state).to_vec(), String::new(), vec![0]);
    for key in keys.chars() {
        let Some(edge) = info.action(key).and_then(|action| space.edge(state, action)) else { break };
        let heading = |walker| space.heading(state, edge.action, walker).map_or('-', Direction::letter);
        headings.extend((0..info.walkers.len()).map(heading));
        (state, cost) = (edge.to, cost + edge.cost);
        cells.extend_from_slice(&space.cells(state));
        clock.push(cost);
    }
    Walk { cells, headings, clock, is_won: space.is_goal(state) }
}

/// The same puzzle, starting where the keys lead.
pub fn after(puzzle: &Puzzle, pick: usize, keys: &str) -> Puzzle {
    let walk = walk(puzzle, pick, keys);
    started_after(puzzle, &walk, walk.clock.len() - 1)
}

fn started_after(puzzle: &Puzzle, walk: &Walk, moves: usize) -> Puzzle {
    let (walkers, mut pieces) = (puzzle.info().walkers.len(), puzzle.rules().pieces());
    pieces[..walkers].copy_from_slice(&walk.cells[moves * walkers..][..walkers]);
    let started = puzzle.kind().build(puzzle.size(), puzzle.rules().cells().to_vec(), &pieces);
    started.expect("a walker may start wherever it can walk")
}

/// The first move, from 1, after which this pick's best time was out of reach.
pub fn first_lost_move(puzzle: &Puzzle, pick: usize, keys: &str) -> Result<Option<usize>, Error> {
    let walk = walk(puzzle, pick, keys);
    let best_finish = |moves: usize| {
        let rest = started_after(puzzle, &walk, moves).rules().best_route(pick);
        rest.map(|(route, _)| route.map(|route| walk.clock[moves] + route.cost))
    };
    let best = best_finish(0)?;
    let mut room = Ok(());
    // Lost time never comes back, so a binary search finds the move.
    let moves: Vec<usize> = (1..walk.clock.len()).collect();
    let kept = moves
        .partition_point(|&moves| best_finish(moves).inspect_err(|&cause| room = Err(cause)) == Ok(best));
    room?;
    Ok(moves.get(kept).copied())
}
