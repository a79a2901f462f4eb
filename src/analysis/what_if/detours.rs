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
            for (node, end) in [(low, low), (high - 1, high)] {
                if end % 2 == 1 {
                    self.0[node] = self.0[node].min(length);
                }
            }
            low = low.div_ceil(2);
            high /= 2;
        }
    }

    pub fn best(&self, along: usize) -> Cost {
        let nodes =
            std::iter::successors(Some(along + self.0.len() / 2), |&node| (node > 1).then_some(node / 2));
        nodes.map(|node| self.0[node]).fold(Cost::INFINITY, Cost::min)
    }
}
