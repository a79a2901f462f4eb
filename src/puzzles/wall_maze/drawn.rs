//! The drawn format of the micromouse community: posts, dashes and bars.

use super::{LONGEST_SIDE, WallMaze, checked_size, flood::shortest_route};
use crate::{
    error::Error,
    grid::{Direction, Size},
    puzzle::{Claim, Format},
    text::{Line, Shape, Signature, Source, UNREADABLE, is_gap},
};

/// Posts with dashes or gaps between them.
const POSTS: Shape = Shape::Data("a drawn maze");

pub const DRAWN: Format<WallMaze> = Format {
    signature: Some(Signature { shape: POSTS, matches: is_posts, ends_output: |_| true }),
    recognises: |line, _| {
        (line.shape == POSTS && line.text.contains(['-', '–', '—'])).then_some(Claim::Certain)
    },
    read: read_drawn,
};

fn is_posts(text: &str) -> bool {
    let is_post = |letter| matches!(letter, '+' | 'o' | 'O');
    text.starts_with(is_post)
        && text[1..].starts_with(|letter| !is_post(letter))
        && text[1..].contains(is_post)
        && text.chars().all(|letter| is_post(letter) || is_gap(letter) || "-.–—".contains(letter))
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

fn read_drawn(source: &mut Source<'_>) -> Result<Vec<WallMaze>, Error> {
    let mut puzzles = Vec::new();
    while let Some(line) = source.next() {
        if line.shape == POSTS {
            puzzles.push(Drawing::new(line)?.read(source)?);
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
        _ => u8::try_from(letter.to_ascii_uppercase()).unwrap_or(b'?'),
    }
}

fn indent_of(line: Line<'_>) -> usize {
    line.raw.chars().take_while(|&letter| is_gap(letter)).count()
}

/// A maze as far as it has been read.
struct Drawing<'a> {
    top: Line<'a>,
    /// The latest line of posts.
    posts: Line<'a>,
    /// From one post to the next.
    pitch: usize,
    columns: usize,
    /// The line in hand, from the maze's left edge on, and how many characters lie before that.
    letters: Vec<u8>,
    indent: usize,
    /// Whether the latest line of posts has a wall in each column.
    dashes: Vec<bool>,
    walls: Vec<u8>,
    start: Option<(u32, u32)>,
    goals: Vec<u32>,
    /// The first line with each of these.
    unknown_wall: Option<u32>,
    border_gap: Option<u32>,
    stray_mark: Option<(u32, char)>,
    /// A row that ends before the east border. One alone may be a door whose spaces were trimmed.
    short_row: Option<Line<'a>>,
}

impl<'a> Drawing<'a> {
    fn new(top: Line<'a>) -> Result<Self, Error> {
        let pitch =
            top.text.chars().skip(1).position(|letter| plain(letter) == b'+').map_or(2, |gap| gap.max(1) + 1);
        let columns = (top.text.chars().count() - 1).div_ceil(pitch);
        checked_size(Size { rows: 1, columns: columns as u32 }).map_err(|limit| top.error(limit))?;
        let mut drawing = Self {
            top,
            posts: top,
            pitch,
            columns,
            letters: Vec::new(),
            indent: 0,
            dashes: Vec::new(),
            walls: Vec::new(),
            start: None,
            goals: Vec::new(),
            unknown_wall: None,
            border_gap: None,
            stray_mark: None,
            short_row: None,
        };
        drawing.read_posts(top)?;
        drawing.note_gap_in_posts();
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
        let is_sparse =
            || line.text.contains('|') || line.cells().all(|cell| matches!(cell.0, 'S' | 'G' | '.'));
        let is_open_above = || self.walls.is_empty() || self.dashes.contains(&false);
        line.text.starts_with('|')
            || line.text.ends_with('|')
            || is_sparse() && is_open_above() && source.peek_second().is_some_and(|next| next.shape == POSTS)
    }

    fn width(&self) -> usize {
        self.columns * self.pitch + 1
    }

    /// Takes up a line without its first `indent` characters. Tabs go to every eighth column.
    fn load(&mut self, line: Line<'_>, indent: usize) -> Result<(), Error> {
        self.indent = indent;
        self.letters.clear();
        let width = self.width();
        for letter in line.raw.trim_end_matches(is_gap).chars().skip(indent) {
            match letter {
                '\t' => self.letters.resize((indent + self.letters.len()) / 8 * 8 + 8 - indent, b' '),
                UNREADABLE => return line.unreadable().map_or(Ok(()), Err),
                '…' => self.letters.extend(b"..."),
                _ => self.letters.push(plain(letter)),
            }
            if self.letters.len() > width {
                return Err(self.error(line, width, "this row is wider than the maze"));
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
            let (at, between) = (column * self.pitch, &span[1..]);
            if span[0] != b'+' {
                return Err(self.error(line, at, "a post (+ or o) is due here"));
            }
            if let Some(odd) = between.iter().position(|letter| !matches!(letter, b'-' | b' ' | b'.')) {
                return Err(self.error(
                    line,
                    at + 1 + odd,
                    "between two posts there are only dashes or spaces",
                ));
            }
            if between.contains(&b'.') {
                self.unknown_wall.get_or_insert(line.number);
            }
            if column < self.columns {
                self.dashes.push(between.iter().any(|&letter| letter != b' '));
            }
        }
        if self.letters.len() < self.width() {
            return Err(narrower(line));
        }
        let above = self.walls.len().saturating_sub(self.columns);
        for (cell, &is_wall) in self.walls[above..].iter_mut().zip(&self.dashes) {
            *cell |= u8::from(is_wall) * Direction::South.bit();
        }
        self.posts = line;
        Ok(())
    }

    fn note_gap_in_posts(&mut self) {
        if self.dashes.contains(&false) {
            self.border_gap.get_or_insert(self.posts.number);
        }
    }

    fn read_cells(&mut self, line: Line<'a>, indent_below: usize) -> Result<(), Error> {
        if self.walls.len() / self.columns == LONGEST_SIDE as usize {
            checked_size(Size { rows: LONGEST_SIDE + 1, columns: 1 }).map_err(|limit| line.error(limit))?;
        }
        let is_whole = line.text.starts_with(['|', '.']) && line.text.chars().count() == self.width();
        self.load(line, if is_whole { indent_of(line) } else { indent_of(line).min(indent_below) })?;
        if line.raw.chars().count() + self.pitch <= self.indent + self.width()
            && self.letters.len() < self.width()
            && self.short_row.replace(line).is_some()
        {
            return Err(narrower(line));
        }
        let is_short = self.short_row.is_some_and(|short| short.number == line.number);
        self.letters.resize(self.width(), b' ');
        for column in 0..=self.columns {
            let at = column * self.pitch;
            let is_wall = match self.letters[at] {
                b'|' => true,
                b' ' => false,
                b'.' => {
                    self.unknown_wall.get_or_insert(line.number);
                    true
                }
                _ => {
                    return Err(self.error(line, at, "between two cells there is only a bar (|) or a space"));
                }
            };
            if !is_wall && (column == 0 || column == self.columns && !is_short) {
                self.border_gap.get_or_insert(line.number);
            }
            if let Some(left) = self.walls.last_mut().filter(|_| is_wall && column > 0) {
                *left |= Direction::East.bit();
            }
            if column < self.columns {
                self.read_marks(line, at + 1)?;
                self.walls.push(
                    (u8::from(is_wall) * Direction::West.bit())
                        | (u8::from(self.dashes[column]) * Direction::North.bit()),
                );
            }
        }
        Ok(())
    }

    fn read_marks(&mut self, line: Line<'_>, from: usize) -> Result<(), Error> {
        let cell = self.walls.len() as u32;
        for at in from..from + self.pitch - 1 {
            match self.letters[at] {
                b' ' => {}
                b'G' if self.goals.last() == Some(&cell) => {}
                b'G' => self.goals.push(cell),
                b'S' => {
                    if let Some((_, first)) = self.start.replace((cell, line.number)) {
                        return Err(self.error(
                            line,
                            at,
                            &format!("a second start; the first is on line {first}"),
                        ));
                    }
                }
                b'|' => return Err(self.error(line, at, "this bar is not in line with the posts")),
                _ if self.stray_mark.is_some() => {}
                _ => self.stray_mark = line.raw.chars().nth(self.indent + at).map(|mark| (line.number, mark)),
            }
        }
        Ok(())
    }

    fn finish(mut self, source: &mut Source<'_>) -> Result<WallMaze, Error> {
        if self.walls.is_empty() {
            return Err(self.top.error("a line of posts with no row of cells below it"));
        }
        self.note_gap_in_posts();
        // Doors come in pairs, so a short row with no other gap has lost its end.
        if let Some(short) = self.short_row.filter(|_| self.border_gap.is_none()) {
            return Err(narrower(short));
        }
        let size = Size { rows: (self.walls.len() / self.columns) as u32, columns: self.columns as u32 };
        let mut maze = WallMaze::open(size);
        maze.walls.iter_mut().zip(&self.walls).for_each(|(cell, drawn)| *cell |= drawn);
        maze.start = self.start.map_or((size.rows - 1) * size.columns, |start| start.0);
        let has_goal = !self.goals.is_empty();
        maze.goals = if has_goal { self.goals } else { centre(size) };

        if self.start.is_none() {
            source
                .warn(self.top.number, || "this maze has no S, so it starts in the bottom left cell".into());
        }
        if !has_goal {
            let note =
                if matches!(shortest_route(&maze), Ok((None, _))) { ", which cannot be reached" } else { "" };
            source.warn(self.top.number, || format!("this maze has no G, so its goal is the centre{note}"));
        }
        if let Some(line) = self.border_gap {
            source.warn(line, || {
                "the border has gaps, but always blocks; if they are doors, mark S and G".into()
            });
        }
        if let Some(line) = self.unknown_wall {
            source.warn(line, || "unknown walls (.), here and below, are taken as walls".into());
        }
        if let Some((line, mark)) = self.stray_mark {
            source.warn(line, || format!("ignored \"{mark}\", and any later mark other than S and G"));
        }
        Ok(maze)
    }
}

fn narrower(line: Line<'_>) -> Error {
    line.error("this row is narrower than the maze")
}

/// The 1, 2 or 4 cells in the middle.
fn centre(size: Size) -> Vec<u32> {
    let middle = |length: u32| (length - 1) / 2..=length / 2;
    middle(size.rows)
        .flat_map(|row| middle(size.columns).map(move |column| row * size.columns + column))
        .collect()
}
