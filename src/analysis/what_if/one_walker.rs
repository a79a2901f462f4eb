//! What if? for one walker, for all sites at once.
//!
//! A removed wall gives a route through its gap, or past its corner. An added one matters only where the best route
//! needs the site to be free. Those sites are numbered along the route. A detour round one keeps to the best ways from
//! the start while they touch only earlier sites, and ends on a best way to a goal that touches only later ones.
//! Between the two lies one move, or else cells of neither sort, and few are such.

use super::detours::Detours;
use crate::{
    grid::{Cell, Direction, Size, StateSpace, edges, is_diagonal, price_of, side_between, sides_of},
    memory::AllocResult,
    puzzles::{Puzzle, PuzzleKind},
    search::{Action, Cost, Distances, Expansion},
};

const FAR: Cost = Cost::INFINITY;

/// The sites on the route count from 1.
const OFF_ROUTE: u32 = 0;

type Note<'a> = &'a mut dyn FnMut(u32, Option<Cost>);

/// A move from a cell. The move back is legal too.
#[derive(Clone, Copy)]
struct Link {
    next: u32,
    cost: Cost,
    cost_back: Cost,
    /// What must be free besides `next`: the two cells beside a diagonal, or else the side that it crosses.
    needs: [u32; 2],
}

/// The best ways from the start, or to a goal.
struct Ways {
    costs: Distances,
    /// The cells that have one, the cheapest first.
    order: Vec<u32>,
    is_backward: bool,
}

impl Ways {
    fn new(space: &dyn StateSpace, is_backward: bool) -> AllocResult<Self> {
        let mut order = Vec::new();
        let listener = &mut |step: Expansion<'_>| order.push(step.state);
        let search =
            if is_backward { <dyn StateSpace>::costs_to_goals } else { <dyn StateSpace>::costs_from_start };
        let costs = search(space, Some(listener))?;
        Ok(Self { costs, order, is_backward })
    }

    fn cost(&self, cell: u32) -> Cost {
        self.costs.get(cell).unwrap_or(FAR)
    }
}

struct Maze<'a> {
    rules: &'a dyn PuzzleKind,
    size: Size,
    space: &'a dyn StateSpace,
    /// Whether the maze is made of thin walls, and so those are tried.
    has_thin_walls: bool,
    from_start: Ways,
    to_goal: Ways,
}

impl Maze<'_> {
    fn side_site(&self, first: u32, second: u32) -> u32 {
        self.size.count() as u32 + side_between(self.size, first, second)
    }

    /// The open cell that a move would enter, whatever thin walls there are.
    fn beyond(&self, cell: u32, action: Action) -> Option<u32> {
        let step = self.rules.info().moves[usize::from(action)];
        let Cell { row, column } = self.size.cell(cell);
        let row = row.wrapping_add_signed(step.down.into());
        let column = column.wrapping_add_signed(step.across.into());
        self.size.index(Cell { row, column }).filter(|&next| self.rules.is_open(next))
    }

    fn links(&self, cell: u32) -> impl Iterator<Item = Link> {
        edges(self.space, cell).map(move |edge| Link {
            next: edge.to,
            cost: edge.cost,
            cost_back: self.space.edge(edge.to, edge.action ^ 2).map_or(FAR, |back| back.cost),
            needs: match edge.action {
                action if is_diagonal(action) => {
                    sides_of(action).map(|side| self.size.beyond(cell, Direction::ALL[usize::from(side)]))
                }
                _ if self.has_thin_walls => [self.side_site(cell, edge.to); 2],
                _ => [edge.to; 2],
            },
        })
    }

    /// The first link along a cell's best way, towards the end that the ways spread from.
    fn homeward(&self, ways: &Ways, cell: u32) -> Option<Link> {
        let cost = |link: &Link| if ways.is_backward { link.cost } else { link.cost_back };
        self.links(cell)
            .find(|link| ways.cost(link.next) < FAR && ways.cost(link.next) + cost(link) == ways.cost(cell))
    }

    /// Per cell, the latest site that its way from the start touches, or the earliest that its way to a goal does.
    /// `none` stands for neither, and lies beyond all sites at the ways' own end.
    fn touched(&self, ways: &Ways, numbers: &[u32], none: u32) -> Vec<u32> {
        let mut touched = vec![none; self.size.count()];
        for &cell in &ways.order {
            let Some(Link { next, needs: [left, right], .. }) = self.homeward(ways, cell) else { continue };
            let sites = [cell, left, right].map(|site| numbers[site as usize]);
            let sites = sites.into_iter().filter(|&site| site != OFF_ROUTE);
            touched[cell as usize] =
                sites.fold(touched[next as usize], if ways.is_backward { u32::min } else { u32::max });
        }
        touched
    }

    /// The sites that the best route needs, after one that stands for its start, and each site's number among them.
    fn sites_on_route(&self, has_blocks: bool) -> (Vec<u32>, Vec<u32>) {
        let cells = self.size.count();
        let mut numbers = vec![OFF_ROUTE; if self.has_thin_walls { 3 * cells } else { cells }];
        let mut cell = self.space.start();
        let mut sites = vec![cell];
        while let Some(Link { next, needs: [left, right], .. }) = self.homeward(&self.to_goal, cell) {
            for site in [left, right, next] {
                let takes_block = has_blocks && site != self.space.start() && !self.space.is_goal(site);
                if numbers[site as usize] == OFF_ROUTE && (site as usize >= cells || takes_block) {
                    numbers[site as usize] = sites.len() as u32;
                    sites.push(site);
                }
            }
            cell = next;
        }
        (sites, numbers)
    }

    fn add_walls(&self, has_blocks: bool, note: Note<'_>) -> AllocResult {
        let Self { from_start, to_goal, .. } = self;
        let (sites, numbers) = self.sites_on_route(has_blocks);
        let latest = self.touched(from_start, &numbers, OFF_ROUTE);
        let earliest = self.touched(to_goal, &numbers, sites.len() as u32);
        let [latest, earliest] = [&latest, &earliest].map(|table| |cell: u32| table[cell as usize]);

        let mut detours = Detours::new(sites.len());
        // By site, the cells that are of neither sort from there on.
        let mut joining = vec![Vec::new(); sites.len()];
        for &cell in &from_start.order {
            if earliest(cell) <= latest(cell) {
                joining[earliest(cell) as usize].push(cell);
            }
            for Link { next, cost, needs, .. } in self.links(cell) {
                let [left, right] = needs.map(|site| numbers[site as usize]);
                let mut first = latest(cell) + 1;
                let length = from_start.cost(cell) + cost + to_goal.cost(next);
                for end in [left.min(right), left.max(right), earliest(next)] {
                    detours.offer(first, end.min(earliest(next)), length);
                    first = first.max(end + 1);
                }
            }
        }

        let mut between: Vec<u32> = Vec::new();
        for (number, &site) in (0..).zip(&sites).skip(1) {
            between.append(&mut joining[number as usize]);
            between.retain(|&cell| latest(cell) >= number);
            between.sort_unstable();
            let mut best = detours.best(number as usize);
            if between.iter().any(|&cell| cell != site) {
                let is_early = |cell| latest(cell) < number;
                best = best.min(self.through(&between, site, &is_early, &|cell| earliest(cell) > number)?);
            }
            note(site, Some(best).filter(|&cost| cost < FAR));
        }
        Ok(())
    }

    /// The best cost of a route that avoids `site`, and passes from an early cell through those `between` to a late one.
    fn through(
        &self,
        between: &[u32],
        site: u32,
        is_early: &dyn Fn(u32) -> bool,
        is_late: &dyn Fn(u32) -> bool,
    ) -> AllocResult<Cost> {
        let links = |place: u32| {
            let cell = between[place as usize];
            self.links(cell)
                .filter(move |link| cell != site && link.next != site && !link.needs.contains(&site))
        };
        let entry = |place| {
            let ways = links(place).filter(|link| is_early(link.next));
            (place, ways.map(|link| self.from_start.cost(link.next) + link.cost_back).fold(FAR, Cost::min))
        };
        let inner = |place, visit: &mut dyn FnMut(u32, Cost)| {
            for link in links(place) {
                between.binary_search(&link.next).iter().for_each(|&next| visit(next as u32, link.cost));
            }
        };
        let mut best = FAR;
        let leave = &mut |step: Expansion<'_>| {
            let ways = links(step.state).filter(|link| is_late(link.next));
            best =
                ways.map(|link| step.cost + link.cost + self.to_goal.cost(link.next)).fold(best, Cost::min);
        };
        let entries = &mut (0..between.len() as u32).map(entry).filter(|entry| entry.1 < FAR);
        Distances::new(between.len(), self.space.largest_cost(), entries)?.finish(&inner, Some(leave))?;
        Ok(best)
    }

    /// The best cost of a route that needs this block to be floor.
    fn without_block(&self, block: u32) -> Cost {
        let info = self.rules.info();
        let ground = |cell: u32| if info.has_unit_costs { 1.0 } else { self.rules.cells().at(cell).into() };
        let (mut before, mut after, mut past) = (FAR, FAR, FAR);
        for action in 0..self.space.action_count() {
            let price = if info.has_diagonals { price_of(action) } else { 1.0 };
            let Some(next) = self.beyond(block, action) else { continue };
            if is_diagonal(action) {
                let [Some(left), Some(right)] = sides_of(action).map(|side| self.beyond(block, side)) else {
                    continue;
                };
                let corner =
                    |from, to| self.from_start.cost(from) + price * ground(to) + self.to_goal.cost(to);
                past = past.min(corner(left, right)).min(corner(right, left));
            }
            before = before.min(self.from_start.cost(next) + price);
            after = after.min(price * ground(next) + self.to_goal.cost(next));
        }
        past.min(before + after)
    }

    fn remove_walls(&self, note: Note<'_>) {
        let best = self.to_goal.cost(self.space.start());
        let across = |near, far| self.from_start.cost(near) + 1.0 + self.to_goal.cost(far);
        let mut offer = |site, cost| (cost < best).then(|| note(site, Some(cost)));
        for cell in self.size.cells() {
            if !self.rules.is_open(cell) {
                offer(cell, self.without_block(cell));
            } else if self.has_thin_walls {
                for next in [0, 1].into_iter().filter_map(|east_or_south| self.beyond(cell, east_or_south)) {
                    offer(self.side_site(cell, next), across(cell, next).min(across(next, cell)));
                }
            }
        }
    }
}

/// Tells `note` of each site that may change the best cost.
pub fn changes(puzzle: &Puzzle, note: Note<'_>) -> AllocResult {
    let (rules, size, space) = (puzzle.rules(), puzzle.size(), &*puzzle.space(0)?);
    let may_be_thin = !puzzle.info().wall_bits.is_empty();
    let has_blocks = !may_be_thin || size.cells().any(|cell| !rules.is_open(cell));
    let has_thin_walls = may_be_thin && (!has_blocks || rules.has_thin_walls());
    let (from_start, to_goal) = (Ways::new(space, false)?, Ways::new(space, true)?);
    let maze = Maze { rules, size, space, has_thin_walls, from_start, to_goal };
    maze.remove_walls(note);
    maze.add_walls(has_blocks, note)
}
