//! `solve --scenario`: a Moving AI scenario's queries, as cases on one map.

use super::{
    Failure,
    input::{Input, locate, read_bytes, refuse},
    method::Method,
    tell,
};
use crate::{
    Cell, CostMap, Error, Puzzle,
    error::{counted, excerpt},
    formats::text::{Line, decode, filled_lines},
    grid::Size,
    puzzles::{Codes, solve::Answer},
};
use std::{
    path::Path,
    sync::{Mutex, PoisonError},
};

const FIELDS: &str =
    "a bucket, the map, its width and height, the start's x and y, the goal's x and y, and a length";

pub struct Scenario<'a> {
    pub map: &'a Puzzle,
    /// For each query that can have a route: its medium, its start and its goal.
    pub queries: Vec<Option<(usize, [u32; 2])>>,
    /// The land, and the water, which is crossed only from water.
    media: [Medium; 2],
}

#[derive(Default)]
struct Medium {
    costs: Vec<u16>,
    /// One for each thread that has needed one.
    prepared: Mutex<Vec<CostMap>>,
}

impl<'a> Scenario<'a> {
    pub fn read(input: &'a Input, path: &Path) -> Result<Self, Failure> {
        let [map] = &input.puzzles[..] else {
            let cases = counted(input.puzzles.len(), "case");
            return Err(refuse(&input.name, &format!("--scenario needs one map, and this file has {cases}")));
        };
        let medium = |open: &[u8]| input.letters.iter().map(|letter| open.contains(letter).into()).collect();
        let land = if input.letters.is_empty() { map.rules().cells().words() } else { medium(b".GS") };
        let media = [land, medium(b"W")].map(|costs| Medium { costs, ..Medium::default() });
        let (name, bytes) = read_bytes(Some(path))?;
        let text = decode(&bytes, None).map_err(|error| refuse(&name, &error))?;
        let mut lines = filled_lines(&text).peekable();
        lines.next_if(|line| line.words().next().is_some_and(|word| word.eq_ignore_ascii_case("version")));
        let queries: Result<Vec<_>, _> =
            lines.map(|line| Ok((line.number, query(line, map.size())?))).collect();
        let queries = queries.map_err(|error| Failure::Refused(locate(&name, &error, &text)))?;
        if queries.is_empty() {
            return Err(refuse(&name, &format!("there is no query in it; each is a line with {FIELDS}")));
        }
        let warn =
            |line, cause| tell(&format!("{name}:{line}: warning: {cause}, so this query has no route"));
        let placed = |(line, ends)| place(ends, map.size(), &media).map_err(|cause| warn(line, cause)).ok();
        Ok(Self { map, queries: queries.into_iter().map(placed).collect(), media })
    }

    pub fn answer(&self, index: usize, method: Method) -> Result<Answer, Error> {
        let (info, size) = (self.map.info(), self.map.size());
        let Some((medium, ends)) = self.queries[index] else { return Ok(Answer::new(info, (None, 0))) };
        let Medium { costs, prepared } = &self.media[medium];
        if method.strategy.is_some() {
            let query = self.map.kind().build(size, Codes::Words(costs.into()), &ends)?.with_moves(true)?;
            return Ok(method.solve(&query)?.0);
        }
        let pool = || prepared.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = pool().pop();
        let mut map = spare
            .map_or_else(|| CostMap::of(size, costs.iter().map(|&cost| cost.into()).collect(), true), Ok)?;
        let found = map.search(ends)?;
        pool().push(map);
        Ok(Answer::new(info, found))
    }
}

/// The medium in which a query starts, and its cells.
fn place(ends: [[i64; 2]; 2], size: Size, media: &[Medium; 2]) -> Result<(usize, [u32; 2]), String> {
    let mut cells = [0; 2];
    let is_in =
        |medium: usize, cell: u32| media[medium].costs.get(cell as usize).is_some_and(|&cost| cost > 0);
    for (end, name) in ["start", "goal"].into_iter().enumerate() {
        let [x, y] = ends[end];
        let [column, row] = [x, y].map(|place| u32::try_from(place).unwrap_or(u32::MAX));
        let refusal = |place| format!("the {name} at x {x}, y {y} is {place}");
        cells[end] = size.index(Cell { row, column }).ok_or_else(|| refusal("off the map"))?;
        if !is_in(is_in(1, cells[0]).into(), cells[end]) {
            let is_land = is_in(0, cells[end]);
            return Err(refusal(if is_land { "on land, and the start on water" } else { "on a block" }));
        }
    }
    Ok((is_in(1, cells[0]).into(), cells))
}

/// The x and y of its start and its goal.
fn query(line: Line<'_>, Size { rows, columns }: Size) -> Result<[[i64; 2]; 2], Error> {
    // The map's name may hold spaces, so the fields are counted from the end.
    let words: Vec<&str> = line.words().collect();
    let [_, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = words[..] else {
        return Err(line.error(format!("a query has 9 fields, and this line has {}: {FIELDS}", words.len())));
    };
    let number = |word: &str| {
        word.parse::<i64>()
            .map_err(|_| line.error_at(word, format!("\"{}\" is not a whole number", excerpt(word))))
    };
    let (wide, high) = (number(width)?, number(height)?);
    if (wide, high) != (columns.into(), rows.into()) {
        let cause = format!(
            "this query is for a map {wide} wide and {high} high, and this map is {columns} wide and {rows} high"
        );
        return Err(line.error_at(width, cause));
    }
    if length.parse::<f64>().is_err() {
        return Err(line.error_at(length, format!("\"{}\" is not a length", excerpt(length))));
    }
    Ok([[number(start_x)?, number(start_y)?], [number(goal_x)?, number(goal_y)?]])
}
