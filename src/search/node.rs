//! All that the search loop knows of one state, in four bytes.

use super::Cost;

/// Zero means not reached, so a fresh table needs no filling. The cost is stored inverted, so that one
/// comparison tells "not reached, or reached at a higher cost".
#[derive(Clone, Copy)]
pub struct Node(pub u32);

const EXPANDED: u32 = 1;
const FROM_GOAL: u32 = 2;
const COST_SHIFT: u32 = 2;

impl Node {
    pub const START: Self = Self(!0 << COST_SHIFT);
    pub const GOAL: Self = Self(Self::START.0 | FROM_GOAL);

    /// The node of a state that waits one edge further on.
    #[inline(always)]
    pub fn after(self, cost: Cost) -> Self {
        Self((self.0 & !EXPANDED) - (cost << COST_SHIFT))
    }

    #[inline(always)]
    pub fn expanded(self) -> Self {
        Self(self.0 | EXPANDED)
    }

    #[inline(always)]
    pub fn cost(self) -> Cost {
        !self.0 >> COST_SHIFT
    }

    #[inline(always)]
    pub fn is_reached(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    pub fn is_expanded(self) -> bool {
        self.0 & EXPANDED != 0
    }

    /// Whether the backward half of a bidirectional search reached it.
    #[inline(always)]
    pub fn is_from_goal(self) -> bool {
        self.0 & FROM_GOAL != 0
    }

    #[inline(always)]
    pub fn is_cheaper_than(self, old: Self) -> bool {
        self.0 > old.0
    }
}
