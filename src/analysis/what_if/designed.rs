//! What a puzzle can add to What if?

/// In a what-if table, a site where no wall can be added or removed.
pub const FIXED: i32 = -2;

pub trait Designed {
    /// The whole what-if table, where the puzzle has a faster way than a search for each wall.
    fn what_if(&self) -> Option<Vec<i32>> {
        None
    }
}
