//! Seeded puzzles by style.

use crate::{
    error::Error,
    grid::Size,
    puzzles::{Kind, Puzzle, binary_land, wall_maze, write_case},
    random::Random,
    text::MAX_BYTES,
};

/// What to [`generate`]. Start from `Recipe::new` and set what differs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// Which puzzle.
    pub kind: Kind,
    /// One seed gives the same puzzles on every platform.
    pub seed: u64,
    /// How many cases.
    pub count: usize,
    /// Rows and columns, where not the style's own.
    pub size: Option<(u32, u32)>,
    /// `stage` (the default), `open`, `rescue` or `tricky` for Binary Land. `judge` (the default), `tricky`,
    /// `backtracker` (the default with a size), `wilson`, `braid` or `rooms` for the Wall Maze.
    pub style: Option<String>,
}

impl Recipe {
    /// One case in the default style.
    pub fn new(kind: Kind, seed: u64) -> Self {
        Self { kind, seed, count: 1, size: None, style: None }
    }

    fn style(&self) -> &str {
        self.style.as_deref().unwrap_or(match (self.kind, self.size) {
            (Kind::BinaryLand, _) => "stage",
            (Kind::WallMaze, None) => "judge",
            (Kind::WallMaze, Some(_)) => "backtracker",
        })
    }

    /// Whether the style is written in the drawn format, and not the judge's.
    #[doc(hidden)]
    pub fn is_drawn(&self) -> bool {
        self.kind == Kind::WallMaze && !matches!(self.style(), "judge" | "tricky")
    }

    fn checked_size(&self) -> Result<Size, String> {
        let given = self.size.map(|(rows, columns)| Size { rows, columns });
        match self.kind {
            Kind::BinaryLand => binary_land::checked_size(given.unwrap_or(Size { rows: 10, columns: 15 })),
            Kind::WallMaze if self.is_drawn() => {
                wall_maze::checked_size(given.unwrap_or(Size { rows: 16, columns: 16 }))
            }
            Kind::WallMaze if given.is_none_or(|size| size == wall_maze::JUDGE_SIZE) => {
                Ok(wall_maze::JUDGE_SIZE)
            }
            Kind::WallMaze => Err(format!("the {} style is always 6x6", self.style())),
        }
    }

    fn make(&self, size: Size, index: usize, random: &mut Random) -> Result<Puzzle, String> {
        let unknown =
            |styles| format!("{} has no style \"{}\"; choose from {styles}", self.kind, self.style());
        Ok(match self.kind {
            Kind::BinaryLand => Puzzle::BinaryLand(match self.style() {
                "stage" => binary_land::stage(size, random)?,
                "open" => binary_land::open(size, random)?,
                "rescue" => binary_land::rescue(size, random)?,
                "tricky" => binary_land::tricky(size, index, random)?,
                _ => return Err(unknown("stage, open, rescue, tricky")),
            }),
            Kind::WallMaze => Puzzle::WallMaze(match self.style() {
                "judge" => wall_maze::judge(random),
                "tricky" => wall_maze::tricky(index, random),
                "backtracker" => wall_maze::backtracker(size, random),
                "wilson" => wall_maze::wilson(size, random),
                "braid" => wall_maze::braid(size, random),
                "rooms" => wall_maze::rooms(size, random),
                _ => return Err(unknown("judge, tricky, backtracker, wilson, braid, rooms")),
            }),
        })
    }
}

/// Makes puzzles. Each has a route, except in Binary Land's `tricky` style.
///
/// ```
/// use mazescope::{Kind, Recipe};
///
/// let mut recipe = Recipe::new(Kind::WallMaze, 7);
/// recipe.size = Some((8, 12));
/// let puzzles = mazescope::generate(&recipe)?;
/// assert!(mazescope::solve(&puzzles[0], None)?.cost >= Some(7 + 11));
/// # Ok::<(), mazescope::Error>(())
/// ```
///
/// # Errors
/// Where the style is unknown or does not fit the size, or the puzzles or their text would pass a limit.
pub fn generate(recipe: &Recipe) -> Result<Vec<Puzzle>, Error> {
    if recipe.count == 0 {
        return Err("the count must be at least 1".to_string().into());
    }
    let size = recipe.checked_size()?;
    let (rows, columns) = (size.rows as usize, size.columns as usize);
    // The longest that a case's text can be, with the blank line after it.
    let case_bytes = match recipe.kind {
        Kind::BinaryLand => rows * (columns + 1) + 2 * format!("{rows} {columns}\n").len() + 1,
        Kind::WallMaze if recipe.is_drawn() => (rows * 2 + 1) * (columns * 4 + 2) + 1,
        Kind::WallMaze => 32,
    };
    if recipe.count.saturating_mul(case_bytes) > MAX_BYTES - 16 {
        return Err("too large: these cases would pass the limit for a file, 64 MiB".to_string().into());
    }
    let mut random = Random::new(recipe.seed);
    (0..recipe.count).map(|index| Ok(recipe.make(size, index, &mut random)?)).collect()
}

/// The puzzles of a recipe as a file, in the format of its style.
///
/// # Errors
/// As [`generate`].
pub fn generate_text(recipe: &Recipe) -> Result<String, Error> {
    let puzzles = generate(recipe)?;
    if !recipe.is_drawn() {
        return Ok(crate::puzzles::write_file(&puzzles));
    }
    let mut text = String::new();
    for puzzle in &puzzles {
        write_case(puzzle, true, &mut text);
        text.push('\n');
    }
    text.pop();
    Ok(text)
}
