//! What an online judge could send to a program.

mod binary_land;
mod wall_maze;

use crate::{Kind, grid::Cell};

/// The online judge that sets a puzzle, where one does.
pub fn of(kind: Kind) -> Option<&'static dyn Judge> {
    match kind {
        Kind::BinaryLand => Some(&binary_land::Zoj),
        Kind::WallMaze => Some(&wall_maze::Poj),
        _ => None,
    }
}

/// A case is its lines in the judge's file, since a program may trip on what a parsed puzzle forgets, such as
/// a wall on the border. Every case that goes in or comes out is one that the judge could hold.
pub trait Judge {
    /// The published sample input.
    fn samples(&self) -> &'static str;

    /// The cases of a tidy file in the judge's format, without those that the judge could not hold.
    fn cases(&self, file: &str) -> Vec<String>;

    fn file(&self, cases: &[&str]) -> String;

    /// Cases of all sorts, aimed at no slip.
    fn random_cases(&self, seed: u64, count: usize) -> Vec<String>;

    /// How hard a case is to follow by hand. The first number matters most.
    fn intricacy(&self, case: &str) -> [usize; 3];

    /// Cases that are one change away. Most are less intricate.
    fn variations(&self, case: &str) -> Vec<String>;

    /// A cell in words, in the order of the judge's format.
    fn place(&self, cell: Cell) -> String;

    /// A picture of the case, where its lines are none.
    fn drawing(&self, _case: &str) -> Option<String> {
        None
    }
}
