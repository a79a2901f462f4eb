//! The drawn format of the micromouse community: posts, dashes and bars.

use super::marks::{Mark, is_end, read_marks};
use crate::{
    error::Error,
    formats::text::{Line, Shape, Source, UNREADABLE, gives_size, is_gap},
    grid::{Direction, Size},
    puzzles::{
        Puzzle,
        wall_maze::{BLOCK, INFO, WallMaze},
    },
};

/// Posts with dashes or gaps between them.
pub const POSTS: Shape = Shape::Data("a drawn maze");

pub fn is_posts(text: &str) -> bool {
    let is_post = |letter| matches!(letter, '+' | 'o' | 'O');
    let may_hold_marks = text.starts_with('+') || text.contains('-');
    text.starts_with(is_post)
        && text[1..].starts_with(|letter| !is_post(letter))
        && text[1..].contains(is_post)
        && text.chars().all(|letter| {
            is_post(letter) || is_gap(letter) || "-.–—".contains(letter) || may_hold_marks && is_end(letter)
        })
}

pub fn write_drawn(maze: &WallMaze, text: &mut String) {
    let columns = maze.size.columns;
    text.reserve((maze.size.rows as usize * 2 + 1) * (columns as usize * 4 + 2));
    text.extend(std::iter::repeat_n("+---", columns as usize).chain(["+\n"]));
    for row in 0..maze.size.rows {
        let cells = row * columns..(row + 1) * columns;
        for cell in cells.clone() {
            text.push(if maze.has_wall(cell, Direction::West) { '|' } else { ' ' });
            text.push_str(match (cell == maze.start, maze.is_goal(cell)) {
                (true, true) => "SG ",
                (true, false) => " S ",
                (false, true) => " G ",
                (false, false) => "   ",
            });
        }
        text.push_str("|\n");
        text.extend(cells.map(|cell| if maze.has_wall(cell, Direction::South) { "+---" } else { "+   " }));
        text.push_str("+\n");
    }
}

pub fn read(source: &mut Source<'_>) -> Result<Vec<Puzzle>, Error> {
    let mut puzzles = Vec::new();
    while let Some(line) = source.next() {
        if line.shape == POSTS {
            puzzles.push(Drawing::new(line)?.read(source)?.into());
        } else if line.shape == Shape::Numbers
            && let Some(top) = source.peek().filter(|next| next.shape == POSTS)
        {
            source.next();
            let maze = Drawing::new(top)?.read(source)?;
            // One number may also be a count or a title.
            if line.words().nth(1).is_some() && !gives_size(&[line], maze.size) {
                let Size { rows, columns } = maze.size;
                let cause = format!("these numbers are not the size of the maze below, {rows} by {columns}");
                return Err(line.error(cause));
            }
            source.skip_title(line)?;
            puzzles.push(maze.into());
        } else if line.text.starts_with('|') {
            return Err(line.error("a row of cells with no line of posts right above it"));
        } else if line.text.starts_with("+-") || line.text.starts_with("o-") {
            // A top line with a slip in it: reading it finds the place.
            Drawing::new(line)?;
            return Err(line.error("a line of posts holds only posts, dashes and spaces"));
        } else {
            source.skip(line, "drawn mazes")?;
        }
    }
    Ok(puzzles)
}

/// One byte a character, so that a place in a row is an index.
fn plain(letter: char) -> u8 {
    match letter {
        '–' | '—' => b'-',
        'o' | 'O' => b'+',
        _ if is_gap(letter) => b' ',
        _ if letter.is_ascii() => letter.to_ascii_uppercase() as u8,
        _ => b'?',
    }
}

fn indent_of(line: Line<'_>) -> usize {
    line.raw.chars().take_while(|&letter| is_gap(letter)).count()
}

/// What stands in a wall's place. Times a side's bit, a wall is in a cell's low four bits and a dot in the high four.
const GAP: u8 = 0;
const WALL: u8 = 1;
const DOT: u8 = 16;

/// A maze as far as it has been read.
#[derive(Default)]
struct Drawing<'a> {
    top: Line<'a>,
    /// The latest line of posts.
    posts: Line<'a>,
    /// From one post to the next.
    pitch: usize,
    columns: usize,
    width: usize,
    /// The line in hand, from the maze's left edge on, and how many characters lie before that.
    letters: Vec<u8>,
    indent: usize,
    /// What the latest line of posts has in each column, and its marks with their places in the line.
    dashes: Vec<u8>,
    post_marks: Vec<(u8, usize)>,
    walls: Vec<u8>,
    marks: Vec<Mark>,
    /// The cell, the line and what stands there, for each place in the border with neither a wall nor a mark.
    border_gaps: Vec<(u32, u32, u8)>,
    has_border_mark: bool,
    /// Dots inside cells make all dots floor.
    has_trail: bool,
    /// The first line with a dot in the place of a wall.
    dotted_wall: Option<u32>,
    /// A row that ends before the east border. One alone may be a door whose spaces were trimmed.
    short_row: Option<Line<'a>>,
}

impl<'a> Drawing<'a> {
    fn new(top: Line<'a>) -> Result<Self, Error> {
        let pitch =
            top.text.chars().skip(1).position(|letter| plain(letter) == b'+').map_or(2, |gap| gap.max(1) + 1);
        let columns = (top.text.chars().count() - 1).div_ceil(pitch);
        INFO.checked_size(Size { rows: 1, columns: columns as u32 }).map_err(|limit| top.error(limit))?;
        let mut drawing =
            Self { top, posts: top, pitch, columns, width: columns * pitch + 1, ..Self::default() };
        drawing.read_posts(top)?;
        drawing.note_border(0);
        Ok(drawing)
    }

    fn read(mut self, source: &mut Source<'a>) -> Result<WallMaze, Error> {
        while let Some(line) = source.peek() {
            if line.shape == POSTS {
                if !self.walls.is_empty() && !line.text.contains(|letter| is_gap(letter) || letter == '.') {
                    break;
                }
                return Err(line.error("a row of cells is missing above this line of posts"));
            }
            if !self.is_row(line, source) {
                break;
            }
            if let Some(&(_, at)) = self.post_marks.first() {
                let message = "between two posts inside a maze there are only dashes or spaces";
                return Err(self.error(self.posts, at, message));
            }
            source.next();
            let posts =
                source.next().ok_or_else(|| line.error("the line of posts below this row is missing"))?;
            self.read_cells(line, indent_of(posts))?;
            self.read_posts(posts)?;
        }
        self.finish(source)
    }

    /// Behind a door in the west border a row has no bar to start with, as a title has none.
    fn is_row(&self, line: Line<'_>, source: &Source<'_>) -> bool {
        let is_sparse = || {
            line.text.contains('|') || line.cells().all(|cell| matches!(cell.0, '.' | '#') || is_end(cell.0))
        };
        let is_open_above = || self.walls.is_empty() || self.dashes.iter().any(|&dash| dash != WALL);
        line.text.starts_with('|')
            || line.text.ends_with('|')
            || is_sparse() && is_open_above() && source.peek_second().is_some_and(|next| next.shape == POSTS)
    }

    /// Takes up a line without its first `indent` characters. Tabs go to every eighth column.
    fn load(&mut self, line: Line<'_>, indent: usize) -> Result<(), Error> {
        self.indent = indent;
        self.letters.clear();

        for letter in line.raw.trim_end_matches(is_gap).chars().skip(indent) {
            match letter {
                '\t' => self.letters.resize((indent + self.letters.len()) / 8 * 8 + 8 - indent, b' '),
                UNREADABLE => return line.unreadable().map_or(Ok(()), Err),
                '…' => self.letters.extend(b"..."),
                _ => self.letters.push(plain(letter)),
            }
            if self.letters.len() > self.width {
                return Err(self.error(line, self.width, "this row is wider than the maze"));
            }
        }
        Ok(())
    }

    fn error(&self, line: Line<'_>, at: usize, message: &str) -> Error {
        Error::at(line.number, (self.indent + at + 1) as u32, message)
    }

    fn read_posts(&mut self, line: Line<'a>) -> Result<(), Error> {
        if line.text.starts_with('|') {
            return Err(line.error("a line of posts is missing above this row of cells"));
        }
        self.load(line, indent_of(line))?;
        self.dashes.clear();
        for (column, span) in self.letters.chunks(self.pitch).enumerate() {
            let at = column * self.pitch;
            let between = &span[1..];
            if span[0] != b'+' {
                return Err(self.error(line, at, "a post (+ or o) is due here"));
            }
            let is_odd = |&letter: &u8| !matches!(letter, b'-' | b' ' | b'.') && !is_end(letter.into());
            if let Some(odd) = between.iter().position(is_odd) {
                let cause = "between two posts there are only dashes or spaces";
                return Err(self.error(line, at + 1 + odd, cause));
            }
            let marks = between.iter().copied().zip(at + 1..).filter(|mark| is_end(mark.0.into()));
            self.post_marks.extend(marks);
            let dash = if between.contains(&b'-') { WALL } else { u8::from(between.contains(&b'.')) * DOT };
            self.dotted_wall = self.dotted_wall.or((dash == DOT).then_some(line.number));
            self.dashes.push(dash);
        }
        self.dashes.truncate(self.columns);
        if self.letters.len() < self.width {
            return Err(narrower(line));
        }
        let above = self.walls.len().saturating_sub(self.columns);
        for (cell, &dash) in self.walls[above..].iter_mut().zip(&self.dashes) {
            *cell |= dash * Direction::South.bit();
        }
        self.posts = line;
        Ok(())
    }

    /// Takes the latest line of posts as the border of the row that begins with cell `first`.
    fn note_border(&mut self, first: usize) {
        let mut border = self.dashes.clone();
        for (letter, at) in std::mem::take(&mut self.post_marks) {
            border[at / self.pitch] = WALL;
            self.has_border_mark = true;
            self.mark(letter, first + at / self.pitch, self.posts, at);
        }
        for (cell, dash) in (first as u32..).zip(border).filter(|place| place.1 != WALL) {
            self.border_gaps.push((cell, self.posts.number, dash));
        }
    }

    fn mark(&mut self, letter: u8, cell: usize, line: Line<'_>, at: usize) {
        // `plain` has made one byte of several letters.
        let written = || line.raw.chars().nth(self.indent + at).unwrap_or('?').to_ascii_uppercase();
        let letter = if matches!(letter, b'+' | b'?') { written() } else { letter.into() };
        let column = (self.indent + at + 1) as u32;
        self.marks.push(Mark { letter, cell: cell as u32, line: line.number, column });
    }

    fn read_cells(&mut self, line: Line<'a>, indent_below: usize) -> Result<(), Error> {
        let rows = (self.walls.len() / self.columns) as u32 + 1;
        INFO.checked_size(Size { rows, columns: 1 }).map_err(|limit| line.error(limit))?;
        let is_whole = line.text.starts_with(['|', '.']) && line.text.chars().count() == self.width;
        self.load(line, if is_whole { indent_of(line) } else { indent_of(line).min(indent_below) })?;
        if line.raw.chars().count() + self.pitch <= self.indent + self.width
            && self.letters.len() < self.width
            && self.short_row.replace(line).is_some()
        {
            return Err(narrower(line));
        }
        self.letters.resize(self.width, b' ');
        for column in 0..=self.columns {
            let at = column * self.pitch;
            let is_border = column == 0 || column == self.columns;
            let cell = self.walls.len() - usize::from(column == self.columns);
            let bar = match self.letters[at] {
                b'|' => WALL,
                b' ' => GAP,
                b'.' => DOT,
                letter if is_border && is_end(letter.into()) => {
                    self.has_border_mark = true;
                    self.mark(letter, cell, line, at);
                    WALL
                }
                _ => {
                    return Err(self.error(line, at, "between two cells there is only a bar (|) or a space"));
                }
            };
            self.dotted_wall = self.dotted_wall.or((bar == DOT).then_some(line.number));
            if is_border && bar != WALL {
                self.border_gaps.push((cell as u32, line.number, bar));
            }
            if let Some(left) = self.walls.last_mut().filter(|_| column > 0) {
                *left |= bar * Direction::East.bit();
            }
            if column < self.columns {
                self.read_cell(line, at + 1)?;
                self.walls
                    .push((bar * Direction::West.bit()) | (self.dashes[column] * Direction::North.bit()));
            }
        }
        Ok(())
    }

    fn read_cell(&mut self, line: Line<'_>, from: usize) -> Result<(), Error> {
        let cell = self.walls.len();
        for at in from..from + self.pitch - 1 {
            let is_repeated = self.marks.last().is_some_and(|last| last.letter == self.letters[at].into());
            match self.letters[at] {
                b' ' => {}
                b'.' => self.has_trail = true,
                b'|' => return Err(self.error(line, at, "this bar is not in line with the posts")),
                // Of a trail, the first of each run is enough to warn of.
                letter if is_repeated && !letter.is_ascii_alphabetic() && letter != b'#' => {}
                letter => self.mark(letter, cell, line, at),
            }
        }
        Ok(())
    }

    fn finish(mut self, source: &mut Source<'_>) -> Result<WallMaze, Error> {
        if self.walls.is_empty() {
            return Err(self.top.error("a line of posts with no row of cells below it"));
        }
        self.note_border(self.walls.len() - self.columns);
        self.border_gaps.retain(|gap| gap.2 == GAP || self.has_trail);
        // Doors come in pairs, so a short row with no other gap has lost its end.
        if let Some(short) = self.short_row.filter(|_| self.border_gaps.len() < 2 && !self.has_border_mark) {
            return Err(narrower(short));
        }
        let size = Size { rows: (self.walls.len() / self.columns) as u32, columns: self.columns as u32 };
        let mut maze = WallMaze::open(size);
        for (cell, drawn) in maze.walls.iter_mut().zip(&self.walls) {
            *cell |= drawn & BLOCK | if self.has_trail { 0 } else { drawn / DOT };
        }
        source.count_case(self.top, size)?;
        let mut ends = read_marks(&self.marks, &mut maze, self.top.number, source)?;
        ends.openings = self.border_gaps.iter().map(|gap| gap.0).collect();
        let uses_openings = ends.uses_openings();
        let maze = ends.place(maze, self.top.number, source)?;
        if let Some(gap) = self.border_gaps.first().filter(|_| !uses_openings) {
            source.warn(gap.1, "the border has gaps, but always blocks; if they are doors, mark S and G");
        }
        if self.has_trail {
            source.warn(self.top.number, "dots stand inside cells, so all dots are taken as floor");
        } else if let Some(line) = self.dotted_wall {
            source.warn(line, "unknown walls (.), here and below, are taken as walls");
        }
        Ok(maze)
    }
}

fn narrower(line: Line<'_>) -> Error {
    line.error("this row is narrower than the maze")
}
