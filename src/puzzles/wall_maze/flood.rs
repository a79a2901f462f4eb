//! The tuned path of breadth-first search between thin walls: one byte a cell, and the same steps as the engine.

use super::WallMaze;
use crate::{
    error::Error,
    grid::{Route, Size, StateCells},
    memory::{AllocResult, OutOfMemory, reserve, with_room},
    puzzles::{PuzzleKind, Steps},
    search::{Action, Edge, Ending, Expansion, Listener, State},
};
use std::{mem, ops::Range};

// Above a cell's walls: whether it is a goal, the move that reached it, and whether one has.
const GOAL: u8 = 16;
const MOVE_SHIFT: u8 = 5;
const REACHED: u8 = 128;

pub struct Flood {
    size: Size,
    expanded: u32,
    ending: Option<Ending>,
    /// With a spare row above and below, so that a look through the border needs no check. Every cell's number
    /// in here is therefore a row more than the maze's.
    cells: Vec<u8>,
    /// The cells that lie `cost` moves from the start, and those of them that wait.
    level: Vec<u32>,
    waiting: Range<usize>,
    cost: u32,
    /// Room for the level after it, which has `found` cells so far.
    next: Vec<u32>,
    found: usize,
    /// How many more cells this level has than the one before, and whether that one grew by as many.
    growth: usize,
    is_steady: bool,
}

#[inline(always)]
fn move_into(cell: u8) -> Action {
    cell >> MOVE_SHIFT & 3
}

impl Flood {
    pub fn new(maze: &WallMaze, start: u32) -> AllocResult<Self> {
        let margin = maze.size.columns as usize;
        let mut cells = with_room(maze.walls.len() + 2 * margin)?;
        cells.resize(margin, 0);
        cells.extend_from_slice(&maze.walls);
        cells.resize(cells.len() + margin, 0);
        for &goal in &maze.goals {
            cells[margin + goal as usize] |= GOAL;
        }
        cells[margin + start as usize] |= REACHED;
        Ok(Self {
            size: maze.size,
            expanded: 0,
            ending: None,
            cells,
            level: vec![margin as u32 + start],
            waiting: 0..1,
            cost: 0,
            next: Vec::new(),
            found: 0,
            growth: 0,
            is_steady: false,
        })
    }

    /// Does up to `steps` steps, and shows each to `visit`.
    fn run(&mut self, steps: u32, mut visit: impl FnMut(Expansion<'_>)) {
        let last = self.expanded.saturating_add(steps);
        while self.ending.is_none() && self.expanded < last {
            let count = self.waiting.len().min((last - self.expanded) as usize);
            if self.make_room(4 * count).is_err() {
                self.ending = Some(Ending::OutOfMemory);
                return;
            }
            // The page has room for one copy of the loop only.
            if self.is_steady || cfg!(only_page) {
                self.expand::<true>(count, &mut visit);
            } else {
                self.expand::<false>(count, &mut visit);
            }
            if self.waiting.is_empty() && self.ending.is_none() {
                self.go_deeper();
            }
        }
    }

    #[inline(always)]
    fn make_room(&mut self, more: usize) -> AllocResult {
        if self.next.len() < self.found + more {
            reserve(&mut self.next, more.max(64))?;
            self.next.resize(self.next.capacity(), 0);
        }
        Ok(())
    }

    /// Takes `count` cells of this level, or fewer if one is a goal.
    ///
    /// Among scattered walls no processor can predict whether a move reaches anything new, and writing every
    /// move down takes half the time of asking. Over open ground, where levels grow steadily, it takes double.
    #[inline(never)]
    fn expand<const ASKS: bool>(&mut self, count: usize, visit: &mut impl FnMut(Expansion<'_>)) {
        let (offsets, margin) = (self.offsets(), self.size.columns);
        let (cells, next) = (&mut self.cells[..], &mut self.next[..]);
        let mut found = self.found;
        let mut taken = 0;
        for &cell in &self.level[self.waiting.start..][..count] {
            let here = cells[cell as usize];
            let before = found;
            taken += 1;
            if here & GOAL == 0 {
                for action in 0..4 {
                    let to = cell.wrapping_add(offsets[usize::from(action)]);
                    let there = &mut cells[to as usize];
                    // A `continue` in here would keep the compiler from unrolling the four moves.
                    if !ASKS || *there < REACHED && here & 1 << action == 0 {
                        let is_new = (!here >> action) & (!*there / REACHED);
                        *there |= is_new * (REACHED | action << MOVE_SHIFT);
                        next[found] = to;
                        found += usize::from(is_new);
                    }
                }
            }
            let mut pushes = [Edge { action: 0, to: 0, cost: 1.0 }; 4];
            for (edge, &to) in pushes.iter_mut().zip(next.get(before..found).unwrap_or_default()) {
                *edge = Edge {
                    action: move_into(cells.get(to as usize).copied().unwrap_or(0)),
                    to: to - margin,
                    ..*edge
                };
            }
            visit(Expansion {
                index: self.expanded + taken as u32 - 1,
                state: cell - margin,
                cost: self.cost.into(),
                waiting: (self.waiting.len() - taken + found) as u32,
                pushes: pushes.get(..found - before).unwrap_or_default(),
            });
            if here & GOAL != 0 {
                self.ending = Some(Ending::Goal(cell, self.cost.into()));
                break;
            }
        }
        self.found = found;
        self.waiting.start += taken;
        self.expanded += taken as u32;
    }

    fn go_deeper(&mut self) {
        let growth = self.found.wrapping_sub(self.waiting.end);
        self.is_steady = mem::replace(&mut self.growth, growth) == growth;
        mem::swap(&mut self.level, &mut self.next);
        self.waiting = 0..mem::take(&mut self.found);
        self.cost += 1;
        if self.waiting.is_empty() {
            self.ending = Some(Ending::Exhausted);
        }
    }

    /// By action, what it adds to a cell.
    #[inline(always)]
    fn offsets(&self) -> [u32; 4] {
        [1, self.size.columns, 1_u32.wrapping_neg(), self.size.columns.wrapping_neg()]
    }
}

impl Steps for Flood {
    fn advance(&mut self, steps: u32, listener: Listener<'_>) {
        match listener {
            Some(listener) => self.run(steps, listener),
            _ => self.run(steps, |_| ()),
        }
    }

    fn expanded(&self) -> u32 {
        self.expanded
    }

    fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    fn route(&self) -> Result<Option<Route>, Error> {
        let Some(Ending::Goal(mut cell, cost)) = self.ending else {
            return self.error().map_or(Ok(None), Err);
        };
        let mut moves = vec![0; self.cost as usize];
        for action in moves.iter_mut().rev() {
            *action = move_into(self.cells[cell as usize]);
            cell = cell.wrapping_sub(self.offsets()[usize::from(*action)]);
        }
        Ok(Some(Route { cost, moves }))
    }

    fn error(&self) -> Option<Error> {
        (self.ending == Some(Ending::OutOfMemory)).then(|| OutOfMemory.into())
    }

    fn cells(&self, state: State) -> StateCells {
        StateCells::one(state)
    }
}

/// For the small mazes of generators and hints. Like any plain allocation, it panics where there is no memory.
pub fn fewest_moves(maze: &WallMaze) -> Option<u32> {
    maze.best_cost().expect("a small maze fits in memory").map(|moves| moves as u32)
}
