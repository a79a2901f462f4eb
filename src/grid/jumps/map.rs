//! The rules of a jump: which directions are worth a scan, and where a scan stops.

use super::board::{Board, distance_back, distance_forward};
use crate::{
    grid::{EIGHT_STEPS, Size, cells::CellCost, is_diagonal, sides_of},
    search::Action,
};

/// A cell, or a place just outside the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub row: i32,
    pub column: i32,
}

impl Point {
    #[inline(always)]
    pub fn of(size: Size, cell: u32) -> Self {
        let cell = size.cell(cell);
        Self { row: cell.row as i32, column: cell.column as i32 }
    }

    #[inline(always)]
    pub fn cell(self, size: Size) -> u32 {
        self.row as u32 * size.columns + self.column as u32
    }

    #[inline(always)]
    pub fn moved(self, action: Action, moves: i32) -> Self {
        let step = &EIGHT_STEPS[usize::from(action)];
        Self {
            row: self.row + i32::from(step.down) * moves,
            column: self.column + i32::from(step.across) * moves,
        }
    }

    /// Its line, and its place on that, for a straight scan.
    #[inline(always)]
    fn on_line_of(self, action: Action) -> (i32, i32) {
        if action.is_multiple_of(2) { (self.row, self.column) } else { (self.column, self.row) }
    }
}

/// One scan.
#[derive(Clone, Copy)]
pub struct Ray {
    pub(super) from: Point,
    pub action: Action,
    /// The open cells that it passed, of which the last is the jump point if it `has_found` one.
    pub length: u32,
    /// Whether it branches off a diagonal ray.
    pub is_sideways: bool,
    pub has_found: bool,
}

/// Each scan is told one goal, so that many queries can share a map.
pub struct JumpMap {
    /// By rows, and by columns.
    open: [Board; 2],
    /// By straight action.
    stops: [Vec<u64>; 4],
    /// By rows, where there are any.
    further_goals: Option<Board>,
}

impl JumpMap {
    pub fn new(size: Size, costs: &[impl CellCost], further_goals: &[u32]) -> Self {
        let rows = Board::of_rows(size, costs);
        let columns = rows.transposed(size);
        let open = [rows, columns];
        let mut stops: [Vec<u64>; 4] =
            std::array::from_fn(|action| vec![u64::MAX; open[action % 2].words.len()]);
        for (action, stops) in stops.iter_mut().enumerate() {
            open[action % 2].mark_stops(action < 2, 0..size.rows.max(size.columns) as usize, stops);
        }
        let mut goals = None;
        for &goal in further_goals {
            let goal = Point::of(size, goal);
            let goals = goals.get_or_insert_with(|| Board { words: vec![0; open[0].words.len()], ..open[0] });
            let mark = |words: &mut [u64], action: Action| {
                let (line, along) = goal.on_line_of(action);
                let bit = open[usize::from(action % 2)].bit(line, along);
                words[bit / 64] |= 1 << (bit % 64);
            };
            mark(&mut goals.words, 0);
            (0..).zip(&mut stops).for_each(|(action, stops)| mark(stops, action));
        }
        Self { open, stops, further_goals: goals }
    }

    /// Opens or blocks one cell of a map with no further goals. That changes the stops of three lines each way.
    pub fn set(&mut self, point: Point, is_open: bool) {
        for (action, stops) in (0..).zip(&mut self.stops) {
            let board = &mut self.open[usize::from(action % 2)];
            let (line, along) = point.on_line_of(action);
            let bit = board.bit(line, along);
            board.words[bit / 64] =
                board.words[bit / 64] & !(1 << (bit % 64)) | u64::from(is_open) << (bit % 64);
            board.mark_stops(action < 2, (line as usize).saturating_sub(1)..line as usize + 2, stops);
        }
    }

    #[inline(always)]
    fn is_open(&self, point: Point) -> bool {
        self.open[0].has(self.open[0].bit(point.row, point.column))
    }

    /// The block that makes a straight scan stop at `point`, for the sake of the cell on that `side`.
    #[inline(always)]
    pub fn corner(&self, point: Point, action: Action, side: Action) -> Option<Point> {
        let beside = point.moved(side, 1);
        Some(beside.moved(action, -1)).filter(|&behind| self.is_open(beside) && !self.is_open(behind))
    }

    /// A bit for each direction in which no other way is as good as the one through `point`.
    #[inline(always)]
    pub fn onward(&self, point: Point, arrived_by: Option<Action>) -> u8 {
        let Some(action) = arrived_by else { return u8::MAX };
        if is_diagonal(action) {
            return sides_of(action).iter().fold(1 << action, |set, side| set | 1 << side);
        }
        let (right, left) = ((action + 1) % 4, (action + 3) % 4);
        let turn = |side: Action, diagonal: Action| {
            if self.corner(point, action, side).is_some() { 1 << side | 1 << diagonal } else { 0 }
        };
        1 << action | turn(right, 4 + action) | turn(left, 4 + left)
    }

    #[cfg_attr(not(only_page), inline(always))]
    fn straight(&self, from: Point, action: Action, goal: Point, is_sideways: bool) -> Ray {
        let open = &self.open[usize::from(action % 2)];
        let stops = &self.stops[usize::from(action % 4)];
        let (line, along) = from.on_line_of(action);
        let (goal_line, goal_along) = goal.on_line_of(action);
        let bit = open.bit(line, along);
        let (distance, sign) =
            if action < 2 { (distance_forward(stops, bit), 1) } else { (distance_back(stops, bit), -1) };
        let to_goal = ((goal_along - along) * sign) as u32;
        if line == goal_line && (1..=distance).contains(&to_goal) {
            return Ray { from, action, length: to_goal, is_sideways, has_found: true };
        }
        let has_found = open.has(bit.wrapping_add_signed(distance as isize * sign as isize));
        Ray { from, action, length: distance - u32::from(!has_found), is_sideways, has_found }
    }

    /// A diagonal ray stops where a straight scan along one of its sides finds something.
    #[inline(always)]
    fn diagonal(&self, from: Point, action: Action, goal: Point, mut sideways: impl FnMut(Ray)) -> Ray {
        let [first, second] = sides_of(action);
        let mut ray = Ray { from, action, length: 0, is_sideways: false, has_found: false };
        let mut here = from;
        let mut has_room = self.is_open(here.moved(first, 1)) && self.is_open(here.moved(second, 1));
        while has_room && !ray.has_found && self.is_open(here.moved(action, 1)) {
            here = here.moved(action, 1);
            ray.length += 1;
            let is_goal = here == goal
                || self
                    .further_goals
                    .as_ref()
                    .is_some_and(|goals| goals.has(goals.bit(here.row, here.column)));
            let mut finds = |branch: Ray| {
                sideways(branch);
                has_room &= branch.length > 0;
                branch.has_found
            };
            ray.has_found = is_goal
                || finds(self.straight(here, first, goal, true))
                || finds(self.straight(here, second, goal, true));
        }
        ray
    }

    /// Scans in one direction, and shows `sideways` each ray that branches off.
    #[inline(always)]
    pub fn scan(&self, from: Point, action: Action, goal: Point, sideways: impl FnMut(Ray)) -> Ray {
        if is_diagonal(action) {
            self.diagonal(from, action, goal, sideways)
        } else {
            self.straight(from, action, goal, false)
        }
    }
}
