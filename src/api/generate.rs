//! Seeded puzzles by style.

use crate::{
    error::{Error, joined},
    formats::{text::MAX_BYTES, text_length, write_as},
    grid::Size,
    puzzles::{Kind, Puzzle, PuzzleKind, Style, with_type},
    random::Random,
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
    /// One of the styles that `mazescope generate --help` lists, where not the puzzle's default.
    pub style: Option<String>,
}

impl Recipe {
    /// One case in the default style.
    pub fn new(kind: Kind, seed: u64) -> Self {
        Self { kind, seed, count: 1, size: None, style: None }
    }

    fn style(&self) -> Result<&'static Style, Error> {
        let info = self.kind.info();
        let usual = if self.size.is_some() { info.default_sized_style } else { info.default_style };
        let name = self.style.as_deref().unwrap_or(usual);
        info.styles.iter().find(|style| style.name == name).ok_or_else(|| {
            let names: Vec<&str> = info.styles.iter().map(|style| style.name).collect();
            Error::usage(format!("{} has no style \"{name}\"; choose from {}", self.kind, joined(&names)))
        })
    }
}

/// Makes puzzles. Each has a route, except that a `tricky` style may hold some without one.
///
/// ```
/// let drawn = mazescope::parse("+---+---+\n| S   G |\n+---+---+")?;
/// let mut recipe = mazescope::Recipe::new(drawn.puzzles[0].kind(), 7);
/// recipe.size = Some((8, 12));
/// let puzzles = mazescope::generate(&recipe)?;
/// assert!(mazescope::solve(&puzzles[0], None)?.cost >= Some(7 + 11));
/// # Ok::<(), mazescope::Error>(())
/// ```
///
/// # Errors
/// Where the style is unknown or does not fit the size, or the puzzles or their text would pass a limit.
pub fn generate(recipe: &Recipe) -> Result<Vec<Puzzle>, Error> {
    generate_telling(recipe, &|_| {})
}

/// `tell` hears how many cases are done.
pub fn generate_telling(recipe: &Recipe, tell: &dyn Fn(usize)) -> Result<Vec<Puzzle>, Error> {
    if recipe.count == 0 {
        return Err(Error::usage("the count must be at least 1"));
    }
    let style = recipe.style()?;
    let (rows, columns) = recipe.size.unwrap_or(style.size);
    if style.is_size_fixed && (rows, columns) != style.size {
        let (rows, columns) = style.size;
        return Err(Error::usage(format!("the {} style is always {rows}x{columns}", style.name)));
    }
    let size = recipe.kind.info().checked_size(Size { rows, columns })?;
    if recipe.count.saturating_mul(text_length(recipe.kind, size, style.format)) > MAX_BYTES - 16 {
        return Err(Error::limit("too large: these cases would pass the limit for a file, 64 MiB"));
    }
    let random = &mut Random::new(recipe.seed);
    let case =
        |index| with_type!(recipe.kind, Case => Ok(Case::generate(style.name, size, index, random)?.into()));
    (0..recipe.count).inspect(|&index| tell(index)).map(case).collect()
}

/// The puzzles of a recipe as a file, in the format of its style.
///
/// # Errors
/// As [`generate`].
pub fn generate_text(recipe: &Recipe) -> Result<String, Error> {
    Ok(write_as(&generate(recipe)?, Some(recipe.style()?.format)))
}
