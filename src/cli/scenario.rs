//! `solve --scenario`: a Moving AI scenario's queries, as cases on one map.

use super::{
    Failure,
    input::{Input, locate, read_bytes, refuse},
    solve::Method,
};
use crate::{
    Cell, Error, Puzzle,
    error::{counted, excerpt},
    formats::text::{Line, decode, filled_lines},
    grid::Route,
    puzzles::solve::Answer,
};
use std::path::Path;

const FIELDS: &str =
    "a bucket, the map, its width and height, the start's x and y, the goal's x and y, and a length";

pub struct Scenario<'a> {
    pub map: &'a Puzzle,
    /// Each query's start and goal.
    pub queries: Vec<[u32; 2]>,
}

impl<'a> Scenario<'a> {
    pub fn read(input: &'a Input, path: &Path) -> Result<Self, Failure> {
        let [map] = &input.puzzles[..] else {
            let cases = counted(input.puzzles.len(), "case");
            return Err(refuse(&input.name, &format!("--scenario needs one map, and this file has {cases}")));
        };
        if map.info().walkers.len() > 1 {
            return Err(refuse(&input.name, &format!("--scenario does not apply to {}", map.kind())));
        }
        let (name, bytes) = read_bytes(Some(path))?;
        let text = decode(&bytes, None).map_err(|error| refuse(&name, &error))?;
        let mut lines = filled_lines(&text).peekable();
        lines.next_if(|line| line.words().next().is_some_and(|word| word.eq_ignore_ascii_case("version")));
        let queries: Result<Vec<_>, _> = lines.map(|line| query(line, map)).collect();
        let queries = queries.map_err(|error| Failure::Refused(locate(&name, &error, &text)))?;
        if queries.is_empty() {
            return Err(refuse(&name, &format!("there is no query in it; each is a line with {FIELDS}")));
        }
        Ok(Self { map, queries })
    }

    pub fn answer(&self, index: usize, method: Method) -> Result<Answer, Error> {
        let [start, goal] = self.queries[index];
        let info = self.map.info();
        if start == goal {
            return Ok(Answer::new(info, (Some(Route { cost: 0.0, moves: Vec::new() }), 1)));
        }
        let case = self.map.kind().build(self.map.size(), self.map.rules().cells(), &[start, goal])?;
        Ok(method.solve(&if info.has_diagonals { case.with_diagonals()? } else { case })?.0)
    }
}

fn query(line: Line<'_>, map: &Puzzle) -> Result<[u32; 2], Error> {
    // The map's name may hold spaces, so the fields are counted from the end.
    let words: Vec<&str> = line.words().collect();
    let [_, _, .., width, height, start_x, start_y, goal_x, goal_y, length] = words[..] else {
        return Err(line.error(format!("a query has 9 fields, and this line has {}: {FIELDS}", words.len())));
    };
    let number = |word: &str| {
        word.parse::<i64>()
            .map_err(|_| line.error_at(word, format!("\"{}\" is not a whole number", excerpt(word))))
    };
    let size = map.size();
    let stated = (number(width)?, number(height)?);
    if stated != (size.columns.into(), size.rows.into()) {
        let cause = format!(
            "this query is for a map {} wide and {} high, and this map is {} wide and {} high",
            stated.0, stated.1, size.columns, size.rows
        );
        return Err(line.error_at(width, cause));
    }
    if length.parse::<f64>().is_err() {
        return Err(line.error_at(length, format!("\"{}\" is not a length", excerpt(length))));
    }
    let end = |name: &str, x_word: &str, y_word: &str| {
        let (x, y) = (number(x_word)?, number(y_word)?);
        let place = u32::try_from(y).ok().zip(u32::try_from(x).ok());
        let cause = match place.and_then(|(row, column)| size.index(Cell { row, column })) {
            Some(cell) if map.rules().is_open(cell) => return Ok(cell),
            Some(_) => "is on a block".into(),
            None => {
                format!("is off the map: x runs from 0 to {}, and y to {}", size.columns - 1, size.rows - 1)
            }
        };
        Err(line.error_at(x_word, format!("the {name} at x {x}, y {y} {cause}")))
    };
    Ok([end("start", start_x, start_y)?, end("goal", goal_x, goal_y)?])
}
