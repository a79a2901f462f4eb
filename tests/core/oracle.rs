//! Slow, plain solvers, written from the rules. They read a puzzle's text and share no code with the crate.

use crate::exact::Exact;
use std::collections::{BTreeMap, BTreeSet};

pub type Place = (i32, i32);
/// Gurin and Malon, or the marker twice. Rows and columns count from 0.
pub type Pair = [Place; 2];

pub const KEYS: [(char, Place); 4] = [('E', (0, 1)), ('S', (1, 0)), ('W', (0, -1)), ('N', (-1, 0))];

const DIAGONALS: [(char, &str, Place); 4] =
    [('↘', "SE", (1, 1)), ('↙', "SW", (1, -1)), ('↖', "NW", (-1, -1)), ('↗', "NE", (-1, 1))];

/// In the order of a search.
pub const ALL_KEYS: &str = "ESWNR↘↙↖↗";

pub trait Game {
    fn start(&self) -> Pair;
    fn is_won(&self, state: Pair) -> bool;
    /// Here, and wherever a cost is a `u32`, it is rounded.
    fn play(&self, state: Pair, key: char) -> Option<(Pair, u32)>;

    fn step(&self, state: Pair, key: char) -> Option<(Pair, Exact)> {
        self.play(state, key).map(|(next, cost)| (next, cost.into()))
    }

    fn steps(&self, state: Pair) -> Vec<(Pair, Exact)> {
        ALL_KEYS.chars().filter_map(|key| self.step(state, key)).collect()
    }

    fn moves(&self, state: Pair) -> Vec<(Pair, u32)> {
        ALL_KEYS.chars().filter_map(|key| self.play(state, key)).collect()
    }

    /// Lowers costs until nothing changes.
    fn least_from(&self, start: Pair) -> Option<Exact> {
        let mut costs = BTreeMap::from([(start, Exact::ZERO)]);
        let mut changed = BTreeSet::from([start]);
        while !changed.is_empty() {
            for state in std::mem::take(&mut changed) {
                for (next, cost) in self.steps(state) {
                    let cost = costs[&state] + cost;
                    if costs.get(&next).is_none_or(|&known| cost < known) {
                        costs.insert(next, cost);
                        changed.insert(next);
                    }
                }
            }
        }
        costs.into_iter().filter(|&(state, _)| self.is_won(state)).map(|(_, cost)| cost).min()
    }

    fn least(&self) -> Option<Exact> {
        self.least_from(self.start())
    }

    fn best_from(&self, start: Pair) -> Option<u32> {
        self.least_from(start).map(Exact::rounded)
    }

    fn best(&self) -> Option<u32> {
        self.best_from(self.start())
    }

    /// The keys of moves as a solution has them.
    fn keys_of(&self, moves: &str) -> String {
        moves.into()
    }

    /// The cost of a solution's moves, where they are legal and win.
    fn replay(&self, moves: &str) -> Option<u32> {
        self.replay_keys(&self.keys_of(moves))
    }

    fn replay_keys(&self, keys: &str) -> Option<u32> {
        self.cost_of(keys).map(Exact::rounded)
    }

    fn cost_of(&self, keys: &str) -> Option<Exact> {
        let step = |(state, clock), key| self.step(state, key).map(|(next, cost)| (next, clock + cost));
        keys.chars()
            .try_fold((self.start(), Exact::ZERO), step)
            .filter(|end| self.is_won(end.0))
            .map(|end| end.1)
    }
}

fn offset(key: char) -> Option<Place> {
    KEYS.iter().find(|known| known.0 == key).map(|known| known.1)
}

#[derive(Clone)]
pub struct Land {
    pub rows: Vec<Vec<char>>,
    pub starts: Pair,
    pub controlled: usize,
}

impl Land {
    /// A count, rows, and two starts.
    pub fn read(text: &str, controlled: usize) -> Self {
        let lines: Vec<&str> = text.lines().skip(1).collect();
        let (rows, starts) = lines.split_at(lines.len() - 2);
        let start = |line: &str| {
            let (row, column) = line.split_once(' ').unwrap();
            (row.parse::<i32>().unwrap() - 1, column.parse::<i32>().unwrap() - 1)
        };
        let rows = rows.iter().map(|row| row.chars().collect()).collect();
        Self { rows, starts: [start(starts[0]), start(starts[1])], controlled }
    }

    pub fn at(&self, (row, column): Place) -> char {
        *self.rows.get(row as usize).and_then(|row| row.get(column as usize)).unwrap_or(&'X')
    }

    pub fn walked(&self, from: Place, (down, across): Place) -> Place {
        let to = (from.0 + down, from.1 + across);
        if self.at(to) == 'X' { from } else { to }
    }
}

impl Game for Land {
    fn start(&self) -> Pair {
        self.starts
    }

    fn is_won(&self, state: Pair) -> bool {
        state.iter().all(|&place| self.at(place) == 'H')
    }

    fn play(&self, state: Pair, key: char) -> Option<(Pair, u32)> {
        let mine = state[self.controlled];
        let theirs = state[1 - self.controlled];
        let stuck = (self.at(mine) == 'O', self.at(theirs) == 'O');
        let Some((down, across)) = offset(key) else {
            let rescuer = if stuck.0 { theirs } else { mine };
            let is_beside = (mine.0 - theirs.0).abs() + (mine.1 - theirs.1).abs() == 1;
            return (key == 'R' && stuck.0 != stuck.1 && is_beside).then_some(([rescuer; 2], 11));
        };
        let me = self.walked(mine, (down, across));
        let them = self.walked(theirs, (down, -across));
        let (mut next, seconds) = match stuck {
            (false, false) => ([me, them], 5),
            (false, true) => ([me, theirs], 2),
            (true, false) => ([mine, them], 3),
            (true, true) => return None,
        };
        next.rotate_left(self.controlled);
        Some((next, seconds))
    }
}

#[derive(Clone, Default)]
pub struct Maze {
    pub size: Place,
    pub start: Place,
    pub goals: Vec<Place>,
    /// The steps, from one cell to its neighbour, that a wall blocks.
    pub blocked: BTreeSet<(Place, Place)>,
}

impl Maze {
    pub fn block(&mut self, first: Place, second: Place) {
        self.blocked.extend([(first, second), (second, first)]);
    }

    pub fn read(text: &str) -> Self {
        if text.starts_with('+') { Self::drawn(text) } else { Self::judge(text) }
    }

    fn judge(text: &str) -> Self {
        let n: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        let mut maze = Self {
            size: (6, 6),
            start: (n[1] - 1, n[0] - 1),
            goals: vec![(n[3] - 1, n[2] - 1)],
            ..Self::default()
        };
        for wall in n[4..16].chunks(4) {
            for x in wall[0].min(wall[2])..wall[0].max(wall[2]) {
                maze.block((wall[1] - 1, x), (wall[1], x));
            }
            for y in wall[1].min(wall[3])..wall[1].max(wall[3]) {
                maze.block((y, wall[0] - 1), (y, wall[0]));
            }
        }
        maze
    }

    fn drawn(text: &str) -> Self {
        let lines: Vec<&str> = text.lines().collect();
        let mut maze = Self { size: (lines.len() as i32 / 2, lines[0].len() as i32 / 4), ..Self::default() };
        for (y, line) in (0..).zip(lines) {
            for (x, letter) in (0..).zip(line.chars()) {
                let row = y / 2;
                let column = x / 4;
                match letter {
                    '-' => maze.block((row - 1, column), (row, column)),
                    '|' => maze.block((row, column - 1), (row, column)),
                    'S' => maze.start = (row, column),
                    'G' => maze.goals.push((row, column)),
                    _ => {}
                }
            }
        }
        maze
    }
}

impl Game for Maze {
    fn start(&self) -> Pair {
        [self.start; 2]
    }

    fn is_won(&self, state: Pair) -> bool {
        self.goals.contains(&state[0])
    }

    fn play(&self, [from, _]: Pair, key: char) -> Option<(Pair, u32)> {
        let to = offset(key).map(|(down, across)| (from.0 + down, from.1 + across))?;
        let is_inside = (0..self.size.0).contains(&to.0) && (0..self.size.1).contains(&to.1);
        (is_inside && !self.blocked.contains(&(from, to))).then_some(([to; 2], 1))
    }
}

pub struct Field {
    /// Blocks are left out.
    costs: BTreeMap<Place, u32>,
    start: Place,
    goals: Vec<Place>,
    has_diagonals: bool,
}

impl Field {
    pub fn read(text: &str) -> Self {
        let stated = |mark: &str| -> Vec<u32> {
            let line = text.lines().find_map(|line| line.strip_prefix(mark)).unwrap_or("1");
            line.split(' ').map(|cost| cost.parse().unwrap()).collect()
        };
        let goal_costs = stated("G costs ");
        let has_diagonals = text.starts_with("terrain diagonal");
        let mut field = Self { costs: BTreeMap::new(), start: (0, 0), goals: Vec::new(), has_diagonals };
        for (row, line) in
            (0..).zip(text.lines().filter(|line| !line.starts_with("terrain") && !line.contains(' ')))
        {
            for (column, letter) in (0..).zip(line.chars()).filter(|cell| cell.1 != '#') {
                let cost = match letter {
                    'G' => Some(goal_costs[field.goals.len() % goal_costs.len()]),
                    'S' => Some(stated("S costs ")[0]),
                    _ => letter.to_digit(10),
                };
                field.costs.insert((row, column), cost.unwrap_or(1));
                field.goals.extend((letter == 'G').then_some((row, column)));
                field.start = if letter == 'S' { (row, column) } else { field.start };
            }
        }
        if text.contains("S is a goal") {
            field.goals.push(field.start);
        } else if field.goals.is_empty() {
            field.goals.extend(field.costs.keys().last());
        }
        field
    }
}

impl Game for Field {
    fn start(&self) -> Pair {
        [self.start; 2]
    }

    fn is_won(&self, state: Pair) -> bool {
        self.goals.contains(&state[0])
    }

    fn play(&self, state: Pair, key: char) -> Option<(Pair, u32)> {
        self.step(state, key).map(|(next, cost)| (next, cost.rounded()))
    }

    fn step(&self, [from, _]: Pair, key: char) -> Option<(Pair, Exact)> {
        let diagonal =
            DIAGONALS.iter().find(|known| self.has_diagonals && known.0 == key).map(|known| known.2);
        let to = offset(key).or(diagonal).map(|(down, across)| (from.0 + down, from.1 + across))?;
        let has_room = [(from.0, to.1), (to.0, from.1)].iter().all(|side| self.costs.contains_key(side));
        let price = match diagonal {
            Some(_) => has_room.then_some(Exact::roots(10))?,
            None if self.has_diagonals => 10.into(),
            None => 1.into(),
        };
        Some(([to; 2], price * *self.costs.get(&to)?))
    }

    fn keys_of(&self, moves: &str) -> String {
        let key = |word: &str| match DIAGONALS.iter().find(|known| known.1 == word) {
            Some(known) => known.0,
            None => word.parse().unwrap(),
        };
        if self.has_diagonals { moves.split_whitespace().map(key).collect() } else { moves.into() }
    }
}

/// `controlled` is 0 for Gurin and 1 for Malon.
pub fn game(text: &str, controlled: usize) -> Box<dyn Game> {
    if text.starts_with("terrain") || !text.contains([' ', '+']) {
        return Box::new(Field::read(text));
    }
    if text.contains('H') { Box::new(Land::read(text, controlled)) } else { Box::new(Maze::read(text)) }
}

pub fn least(text: &str) -> Option<Exact> {
    (0..2).filter_map(|controlled| game(text, controlled).least()).min()
}

pub fn best(text: &str) -> Option<u32> {
    least(text).map(Exact::rounded)
}
