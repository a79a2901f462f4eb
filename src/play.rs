//! Moves played by the rules, and how they compare with the best.

use crate::{
    grid::Move,
    puzzles::{Puzzle, Spot, binary_land::Penguin},
    search::Cost,
    solve::best_for,
};

/// Where a string of keys leads, up to the first that the rules forbid.
#[derive(Debug)]
pub struct Walk {
    /// The start, then one for each move.
    pub spots: Vec<Spot>,
    /// The clock at each of those.
    pub clock: Vec<Cost>,
    pub is_won: bool,
}

pub fn walk(puzzle: &Puzzle, pick: Penguin, keys: &str) -> Walk {
    let rules = puzzle.rules(pick);
    let (mut state, mut cost) = (rules.start(), 0);
    let (mut spots, mut clock) = (vec![rules.spot(state)], vec![0]);
    for letter in keys.chars() {
        let Some(edge) = Move::from_letter(letter).and_then(|key| rules.edge(state, key)) else { break };
        (state, cost) = (edge.to, cost + edge.cost);
        spots.push(rules.spot(state));
        clock.push(cost);
    }
    Walk { spots, clock, is_won: rules.is_goal(state) }
}

/// The same puzzle, starting where the keys lead.
pub fn after(puzzle: &Puzzle, pick: Penguin, keys: &str) -> Puzzle {
    let walk = walk(puzzle, pick, keys);
    started_at(puzzle, walk.spots[walk.spots.len() - 1])
}

fn started_at(puzzle: &Puzzle, spot: Spot) -> Puzzle {
    let mut puzzle = puzzle.clone();
    match &mut puzzle {
        Puzzle::BinaryLand(land) => land.starts = spot,
        Puzzle::WallMaze(maze) => maze.start = spot[0],
    }
    puzzle
}

/// The first move, from 1, after which this pick's best time was out of reach.
pub fn first_lost_move(puzzle: &Puzzle, pick: Penguin, keys: &str) -> Option<usize> {
    let Walk { spots, clock, .. } = walk(puzzle, pick, keys);
    let best_finish =
        |moves: usize| Some(clock[moves] + best_for(&started_at(puzzle, spots[moves]), pick).cost?);
    let best = best_finish(0);
    // Lost time never comes back, so a binary search finds the move.
    let moves: Vec<usize> = (1..spots.len()).collect();
    moves.get(moves.partition_point(|&moves| best_finish(moves) == best)).copied()
}
