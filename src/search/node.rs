//! The two kinds of cost that a search can keep, each packed with a state's flags into one word.

use super::Cost;

/// A state's cost so far, and whether it is expanded. Zero means not reached, so a fresh table needs no filling. The
/// cost is stored inverted, so that `new > old` tells "not reached, or reached at a higher cost".
pub trait Node: Copy + Default + Ord + Send + 'static {
    const IS_WHOLE: bool;
    const START: Self;
    /// Where the backward half of a bidirectional search starts.
    const GOAL: Self;

    /// The node of a state that waits one edge further on.
    fn after(self, cost: Cost) -> Self;

    fn cost(self) -> Cost;

    /// Rounded down.
    #[inline(always)]
    fn whole_cost(self) -> u32 {
        self.cost() as u32
    }

    fn expanded(self) -> Self;

    fn is_expanded(self) -> bool;

    fn is_from_goal(self) -> bool;

    #[inline(always)]
    fn is_reached(self) -> bool {
        self != Self::default()
    }
}

const EXPANDED: u32 = 1;
const FROM_GOAL: u32 = 2;
const FLAGS: u32 = 2;

/// Four bytes, for edges that cost a small whole number above 0, and sums under 2^30.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct WholeNode(u32);

impl Node for WholeNode {
    const IS_WHOLE: bool = true;
    const START: Self = Self(!0 << FLAGS);
    const GOAL: Self = Self(Self::START.0 | FROM_GOAL);

    #[inline(always)]
    fn after(self, cost: Cost) -> Self {
        // Added to 2^52, a whole number lands in the lowest bits. That is faster than a conversion.
        let whole = (cost + Cost::from_bits(0x433 << 52)).to_bits() as u32;
        Self((self.0 & !EXPANDED) - (whole << FLAGS))
    }

    #[inline(always)]
    fn cost(self) -> Cost {
        self.whole_cost().into()
    }

    #[inline(always)]
    fn whole_cost(self) -> u32 {
        !self.0 >> FLAGS
    }

    #[inline(always)]
    fn expanded(self) -> Self {
        Self(self.0 | EXPANDED)
    }

    #[inline(always)]
    fn is_expanded(self) -> bool {
        self.0 & EXPANDED != 0
    }

    #[inline(always)]
    fn is_from_goal(self) -> bool {
        self.0 & FROM_GOAL != 0
    }
}

/// Eight bytes, for any cost from 0 up. Only the sign's bit is spare, so it cannot search from both ends.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RealNode(u64);

impl Node for RealNode {
    const IS_WHOLE: bool = false;
    const START: Self = Self(!0 << 1);
    const GOAL: Self = Self::START;

    #[inline(always)]
    fn after(self, cost: Cost) -> Self {
        Self(!(self.cost() + cost).to_bits() << 1)
    }

    #[inline(always)]
    fn cost(self) -> Cost {
        Cost::from_bits(!self.0 >> 1)
    }

    #[inline(always)]
    fn expanded(self) -> Self {
        Self(self.0 | 1)
    }

    #[inline(always)]
    fn is_expanded(self) -> bool {
        self.0 & 1 != 0
    }

    #[inline(always)]
    fn is_from_goal(self) -> bool {
        false
    }
}
