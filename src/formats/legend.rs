//! What the user says that a grid's symbols mean.

use crate::{
    error::{Error, Meaning, Role},
    grid::{Cell, Size},
};

/// The meaning of a grid's symbols, for [`parse_with`](crate::parse_with). What it does not name keeps its usual meaning, and a
/// symbol that is then left with no meaning is floor.
///
/// Several symbols stand side by side, as in `"#@"`, or with commas if one is longer, as in `"-1,9"`.
///
/// ```
/// let legend = mazescope::Legend::default().wall("@").start("o").goal("*");
/// assert!(mazescope::parse_with("o@*\n...", &legend).is_ok());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    pub(crate) wall: Option<String>,
    pub(crate) start: Option<String>,
    pub(crate) goal: Option<String>,
    /// Every symbol's role, which leaves nothing to guess.
    pub(crate) exact: Option<Vec<Meaning>>,
    pub(crate) costs: bool,
    pub(crate) places: [Option<Cell>; 2],
    /// The text is from a link of version 1 or 2, and is read as it was then.
    pub(crate) is_stored: bool,
}

impl Legend {
    /// With these symbols as the blocks.
    pub fn wall(self, symbols: &str) -> Self {
        Self { wall: Some(symbols.into()), ..self }
    }

    /// With this symbol as the start.
    pub fn start(self, symbol: &str) -> Self {
        Self { start: Some(symbol.into()), ..self }
    }

    /// With these symbols as the goals.
    pub fn goal(self, symbols: &str) -> Self {
        Self { goal: Some(symbols.into()), ..self }
    }

    /// With each number as what its cell costs, where 0 or less is a block.
    pub fn costs(self) -> Self {
        Self { costs: true, ..self }
    }

    /// With the start in this cell.
    pub fn from(self, cell: Cell) -> Self {
        Self { places: [Some(cell), self.places[1]], ..self }
    }

    /// With the goal in this cell.
    pub fn to(self, cell: Cell) -> Self {
        Self { places: [self.places[0], Some(cell)], ..self }
    }

    #[doc(hidden)]
    pub fn stored() -> Self {
        Self { is_stored: true, ..Self::default() }
    }

    pub(crate) fn names_symbols(&self) -> bool {
        self.wall.is_some() || self.start.is_some() || self.goal.is_some() || self.exact.is_some()
    }

    pub(crate) fn has_places(&self) -> bool {
        self.places != [None; 2]
    }

    /// Whether neither a maze's marks nor a place gives the start, and the same for the goal.
    pub(crate) fn lacks(&self, start: Option<u32>, goals: &[u32]) -> [bool; 2] {
        [start.is_none() && self.places[0].is_none(), goals.is_empty() && self.places[1].is_none()]
    }

    /// The role that it gives a symbol. A letter stands for its other case too, unless the maze `has` both.
    pub(crate) fn role_of(&self, symbol: &str, has: &dyn Fn(&str) -> bool) -> Result<Option<Role>, Error> {
        if let Some(meanings) = &self.exact {
            return Ok(meanings.iter().find(|meaning| meaning.symbol == symbol).map(|meaning| meaning.role));
        }
        let is_meant = |part: &str| part == symbol || part.eq_ignore_ascii_case(symbol) && !has(part);
        let names = |given: &str| match given {
            _ if has(given) || given.parse::<i16>().is_ok_and(|number| number < 0) => is_meant(given),
            _ if given.contains(',') => given.split(',').any(is_meant),
            _ => given.split_inclusive(|_| true).any(is_meant),
        };
        let given = [(&self.wall, Role::Wall), (&self.start, Role::Start), (&self.goal, Role::Goal)];
        let mut roles =
            given.into_iter().filter(|named| named.0.as_deref().is_some_and(names)).map(|named| named.1);
        match (roles.next(), roles.next()) {
            (role, None) => Ok(role),
            _ => Err(format!("the legend gives {symbol} two meanings").into()),
        }
    }

    /// Puts the ends where it says.
    pub(crate) fn place(
        &self,
        size: Size,
        is_open: &dyn Fn(u32) -> bool,
        start: &mut u32,
        goals: &mut Vec<u32>,
    ) -> Result<(), Error> {
        for (name, place) in ["start", "goal"].into_iter().zip(self.places) {
            let Some(place) = place else { continue };
            let refuse = |cause: &str| {
                let [row, column] = [place.row, place.column].map(|index| index.wrapping_add(1));
                Err(format!("the {name} at row {row}, column {column} is {cause}").into())
            };
            match size.index(place) {
                None => {
                    return refuse(&format!("outside the maze, which is {} by {}", size.rows, size.columns));
                }
                Some(cell) if !is_open(cell) => return refuse("on a block"),
                Some(cell) if name == "start" => *start = cell,
                Some(cell) => *goals = vec![cell],
            }
        }
        Ok(())
    }
}
