//! The best way round each part of a route.

use crate::search::Cost;

/// The least length offered for each part of the route, as a segment tree.
pub struct Detours(Vec<Cost>);

impl Detours {
    pub fn new(parts: usize) -> Self {
        Self(vec![Cost::INFINITY; parts * 2])
    }

    /// A route of `length` that avoids the parts in `from..to`.
    pub fn offer(&mut self, from: u32, to: u32, length: Cost) {
        let mut low = from as usize + self.0.len() / 2;
        let mut high = to as usize + self.0.len() / 2;
        while low < high {
            // Both ends lie within the range. What is between them is left to their parents.
            self.0[low] = self.0[low].min(length);
            self.0[high - 1] = self.0[high - 1].min(length);
            low = low.div_ceil(2);
            high /= 2;
        }
    }

    pub fn best(&self, along: usize) -> Cost {
        let leaf = along + self.0.len() / 2;
        (0..=leaf.ilog2()).map(|level| self.0[leaf >> level]).fold(Cost::INFINITY, Cost::min)
    }
}
