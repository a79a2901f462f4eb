//! A student's search, with one mistake in its rules or its bookkeeping.

use super::{
    BinaryLand, Seconds,
    floor::{Floor, TileIndex, UNREACHABLE},
    rules::{BOTH_WALK, RESCUE, RESCUE_ACTION, for_each_move},
    slips::{Finish, Leak, Mistake},
};
use crate::{grid::Direction, puzzles::slip::Slip, search::Action};

/// The controlled penguin's tile, and the other's.
type Pair = [TileIndex; 2];

pub struct Imitation<'a> {
    pub land: &'a BinaryLand,
    pub floor: &'a Floor,
    pub mistake: Mistake,
    pub pick: usize,
    pub order: [Action; 5],
}

impl Imitation<'_> {
    /// `slot` is a pair's place in the tables. A pair without a cost has `UNREACHABLE`, and so has one without
    /// a mark. `marks` is empty where the program has none. Without a route it gives `UNREACHABLE`.
    pub fn seconds(
        &self,
        costs: &mut [Seconds],
        marks: &mut [Seconds],
        slot: &dyn Fn(Pair) -> usize,
    ) -> Seconds {
        let mistake = self.mistake;
        let floor = self.floor;
        let finish = if let Mistake::Kept(Leak { finish, .. }) = mistake { finish } else { Finish::Return };
        let keeps_first_cost = matches!(mistake.slip(), Slip::PlainBfs | Slip::ClosedEarly);
        let mut start = floor.tiles_at(self.land.starts);
        start.rotate_left(self.pick);
        let mut firsts = vec![(start, 0)];
        if mistake == Mistake::FreeForFirstMove && !self.is_goal(start) {
            let [mine, theirs] = start.map(|tile| floor.tiles[tile as usize]);
            firsts =
                Direction::ALL.map(|key| ([mine.after(key), theirs.after(key.mirrored())], BOTH_WALK)).into();
        }
        // A queue for each cost. BFS has only the first.
        let mut queues: Vec<Vec<(Pair, Seconds)>> = Vec::new();
        let push = |queues: &mut Vec<Vec<_>>, pair, cost| {
            let rank = if mistake == Mistake::Plain(Slip::PlainBfs) { 0 } else { cost as usize };
            queues.resize(queues.len().max(rank + 1), Vec::new());
            queues[rank].push((pair, cost));
        };
        for (pair, cost) in firsts {
            costs[slot(pair)] = cost;
            push(&mut queues, pair, cost);
        }
        let mut rank = 0;
        let mut place = 0;
        while let Some(queue) = queues.get_mut(rank) {
            let Some(&(pair, cost)) = queue.get(place) else {
                *queue = Vec::new();
                rank += 1;
                place = 0;
                continue;
            };
            place += 1;
            let here = slot(pair);
            if cost > costs[here] || marks.get_mut(here).is_some_and(|mark| std::mem::take(mark) == 0) {
                continue;
            }
            if finish != Finish::Exhaust && self.is_goal(pair) {
                return cost;
            }
            let moves = self.moves(pair);
            for action in self.order {
                let Some((next, seconds)) = moves[action as usize] else { continue };
                let known = &mut costs[slot(next)];
                if cost + seconds < *known && (*known == UNREACHABLE || !keeps_first_cost) {
                    *known = cost + seconds;
                    if mistake == Mistake::Plain(Slip::GoalWhenPushed) && self.is_goal(next) {
                        return *known;
                    }
                    push(&mut queues, next, *known);
                }
            }
        }
        if finish == Finish::Return { UNREACHABLE } else { costs[slot([floor.heart; 2])] }
    }

    fn is_goal(&self, pair: Pair) -> bool {
        let heart = self.floor.heart;
        pair == [heart; 2] || self.mistake == Mistake::Plain(Slip::EitherOnHeart) && pair.contains(&heart)
    }

    /// By action, where it leads and its seconds.
    fn moves(&self, pair: Pair) -> [Option<(Pair, Seconds)>; 5] {
        let mut moves = [None; 5];
        for_each_move(self.floor, pair, |action, next, seconds| {
            moves[action as usize] = Some((next, seconds));
        });
        let [steps @ .., rescue] = &mut moves;
        match self.mistake.slip() {
            Slip::NoRescues => *rescue = None,
            Slip::ForcedRescue if rescue.is_some() => *steps = [None; RESCUE_ACTION as usize],
            Slip::DiagonalRescue => {
                let stuck = pair.map(|tile| self.floor.tiles[tile as usize].is_web);
                let [mine, theirs] = pair.map(|tile| self.land.size.cell(self.floor.cells[tile as usize]));
                let apart = mine.row.abs_diff(theirs.row).max(mine.column.abs_diff(theirs.column));
                if stuck[0] != stuck[1] && apart == 1 {
                    *rescue = Some(([pair[usize::from(stuck[0])]; 2], RESCUE));
                }
            }
            Slip::BothStop => {
                for step in steps {
                    step.take_if(|(next, cost)| {
                        *cost == BOTH_WALK && (next[0] == pair[0] || next[1] == pair[1])
                    });
                }
            }
            Slip::NoMirror => {
                if let [Some((east, _)), _, Some((west, _)), _] = steps {
                    std::mem::swap(&mut east[1], &mut west[1]);
                }
            }
            _ => {}
        }
        moves
    }
}
