//! The best cost after adding or removing any one block, for all cells at once.
//!
//! A removed block gives a route through its cell, or past its corner. An added one matters only on a site: a cell
//! that the best route enters, or passes on a diagonal. Sites are numbered along the route. A detour round a site
//! keeps to the best ways from the start while those touch only earlier sites, and ends on a best way to a goal that
//! touches only later ones. Between the two lies one move, or else cells of neither sort, and few are such.

use super::{Detours, FIXED};
use crate::{
    grid::Cells,
    puzzles::{
        PuzzleKind,
        terrain::{BLOCK, Terrain},
    },
    search::{Problem, edges},
};
use std::{cmp::Reverse, collections::BinaryHeap};

/// Three of these still add up within a `u32`.
const FAR: u32 = 1 << 30;

/// Sites count from 1.
const NO_SITE: u32 = 0;

/// A move from a cell. The move back is legal too.
#[derive(Clone, Copy)]
struct Link {
    next: usize,
    cost: u32,
    cost_back: u32,
    /// The cells that must be open: the two beside a diagonal, or else `next`.
    corners: [usize; 2],
}

struct Ground<'a> {
    terrain: &'a Terrain,
    cells: Cells,
}

/// The best ways from the start, or to a goal.
struct Ways {
    costs: Vec<u32>,
    /// The cells that have one, the cheapest first.
    order: Vec<usize>,
    is_backward: bool,
}

impl Ground<'_> {
    /// A block has those that it would have as floor.
    fn links(&self, cell: usize) -> impl Iterator<Item = Link> {
        edges(&self.cells, cell as u32).map(move |edge| Link {
            next: edge.to as usize,
            cost: edge.cost,
            cost_back: self.cells.price(edge.action) * u32::from(self.terrain.costs[cell].max(1)),
            corners: self.cells.corners(cell as u32, edge.action).map(|corner| corner as usize),
        })
    }

    /// Dijkstra from the `sources`, which have costs, over the links for which `cost_of` gives one. Returns the
    /// cells in the order of their costs.
    fn spread(&self, costs: &mut [u32], sources: &[usize], cost_of: &dyn Fn(Link) -> u32) -> Vec<usize> {
        let mut waiting = BinaryHeap::new();
        let mut order = Vec::new();
        for &cell in sources.iter().filter(|&&cell| costs[cell] < FAR) {
            waiting.push(Reverse((costs[cell], cell)));
        }
        while let Some(Reverse((cost, cell))) = waiting.pop() {
            if cost > costs[cell] {
                continue;
            }
            order.push(cell);
            for link in self.links(cell) {
                let onwards = cost + cost_of(link);
                if onwards < costs[link.next] {
                    costs[link.next] = onwards;
                    waiting.push(Reverse((onwards, link.next)));
                }
            }
        }
        order
    }

    fn ways(&self, ends: &[u32], is_backward: bool) -> Ways {
        let mut costs = vec![FAR; self.cells.state_count()];
        let ends: Vec<usize> = ends.iter().map(|&end| end as usize).collect();
        for &end in &ends {
            costs[end] = 0;
        }
        let order =
            self.spread(&mut costs, &ends, &|link| if is_backward { link.cost_back } else { link.cost });
        Ways { costs, order, is_backward }
    }

    /// The first link along a cell's best way, towards the end that the ways spread from.
    fn homeward(&self, ways: &Ways, cell: usize) -> Option<Link> {
        let cost = |link: &Link| if ways.is_backward { link.cost } else { link.cost_back };
        self.links(cell).find(|link| ways.costs[link.next] + cost(link) == ways.costs[cell])
    }

    /// Per cell, the latest site that its way from the start touches, or the earliest that its way to a goal does.
    /// `none` stands for neither, and lies beyond all sites at the ways' own end.
    fn touched(&self, ways: &Ways, numbers: &[u32], none: u32) -> Vec<u32> {
        let mut touched = vec![none; numbers.len()];
        for &cell in &ways.order {
            let Some(Link { next, corners: [left, right], .. }) = self.homeward(ways, cell) else { continue };
            touched[cell] = touched[next];
            for site in [cell, left, right].map(|cell| numbers[cell]) {
                if site != NO_SITE && (site < touched[cell]) == ways.is_backward {
                    touched[cell] = site;
                }
            }
        }
        touched
    }

    /// The best cost with each site blocked, into `answers`.
    fn block_sites(&self, from_start: &Ways, to_goal: &Ways, answers: &mut [u32]) {
        let count = answers.len();
        let mut numbers = vec![NO_SITE; count];
        let mut sites = vec![self.terrain.start as usize];
        let mut cell = sites[0];
        while let Some(Link { next, corners: [left, right], .. }) = self.homeward(to_goal, cell) {
            for site in [left, right, next] {
                if numbers[site] == NO_SITE && !self.terrain.is_end(site as u32) {
                    numbers[site] = sites.len() as u32;
                    sites.push(site);
                }
            }
            cell = next;
        }
        let latest = self.touched(from_start, &numbers, NO_SITE);
        let earliest = self.touched(to_goal, &numbers, sites.len() as u32);

        let mut detours = Detours::new(sites.len());
        // By site, the cells that are of neither sort from there on.
        let mut joining = vec![Vec::new(); sites.len()];
        for &cell in &from_start.order {
            if earliest[cell] <= latest[cell] {
                joining[earliest[cell] as usize].push(cell);
            }
            for Link { next, cost, corners, .. } in self.links(cell) {
                let [left, right] = corners.map(|corner| numbers[corner]);
                let mut first = latest[cell] + 1;
                for end in [left.min(right), left.max(right), earliest[next]] {
                    detours.offer(
                        first,
                        end.min(earliest[next]),
                        from_start.costs[cell] + cost + to_goal.costs[next],
                    );
                    first = first.max(end + 1);
                }
            }
        }

        let mut between = Vec::new();
        let mut around = vec![FAR; count];
        for (number, &site) in (0..).zip(&sites).skip(1) {
            let is_free = |link: &Link| link.next != site && !link.corners.contains(&site);
            between.append(&mut joining[number as usize]);
            between.retain(|&cell| latest[cell] >= number);
            for &cell in between.iter().filter(|&&cell| cell != site) {
                let entries = self.links(cell).filter(|link| is_free(link) && latest[link.next] < number);
                around[cell] =
                    entries.fold(FAR, |least, link| least.min(from_start.costs[link.next] + link.cost_back));
            }
            let is_between = |cell: usize| (earliest[cell]..=latest[cell]).contains(&number);
            let cost_of = |link: Link| if is_free(&link) && is_between(link.next) { link.cost } else { FAR };
            answers[site] = detours.best(number as usize);
            for cell in self.spread(&mut around, &between, &cost_of) {
                let so_far = std::mem::replace(&mut around[cell], FAR);
                for link in self.links(cell).filter(|link| is_free(link) && earliest[link.next] > number) {
                    answers[site] = answers[site].min(so_far + link.cost + to_goal.costs[link.next]);
                }
            }
        }
    }

    /// The best cost of a route that needs this block gone.
    fn without_block(&self, block: usize, from_start: &[u32], to_goal: &[u32]) -> u32 {
        let (mut before, mut after, mut past) = (FAR, FAR, FAR);
        for Link { next, cost, cost_back, corners: [left, right] } in self.links(block) {
            before = before.min(from_start[next] + cost_back);
            after = after.min(cost + to_goal[next]);
            for (from, to) in [(left, right), (right, left)].into_iter().filter(|_| left != right) {
                past =
                    past.min(from_start[from] + cost_back * u32::from(self.terrain.costs[to]) + to_goal[to]);
            }
        }
        past.min(before + after)
    }
}

/// By cell: the least cost, -1 for no route, or `FIXED`.
pub fn what_if(terrain: &Terrain) -> Vec<i32> {
    let ground = Ground { terrain, cells: terrain.space(0, false) };
    let from_start = ground.ways(&[terrain.start], false);
    let to_goal = ground.ways(&terrain.goals, true);
    let mut answers = vec![to_goal.costs[terrain.start as usize]; terrain.costs.len()];
    ground.block_sites(&from_start, &to_goal, &mut answers);
    let answer = |(cell, mut cost): (usize, u32)| {
        if terrain.is_end(cell as u32) {
            return FIXED;
        } else if terrain.costs[cell] == BLOCK {
            cost = cost.min(ground.without_block(cell, &from_start.costs, &to_goal.costs));
        }
        if cost < FAR { cost as i32 } else { -1 }
    };
    answers.into_iter().enumerate().map(answer).collect()
}
