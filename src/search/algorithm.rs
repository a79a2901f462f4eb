//! The algorithms, and what each offers and promises. Everything else asks this table, and tests no name.

use crate::{
    error::{Error, no_such},
    js::{named, sent},
};
use macro_rules_attribute::apply;
use strum::{Display, EnumString, VariantArray};

/// The order in which a search takes states from its frontier.
///
/// ```
/// use mazescope::Algorithm;
/// assert_eq!("astar".parse(), Ok(Algorithm::AStar));
/// assert_eq!(Algorithm::Bfs.to_string(), "bfs");
/// ```
#[apply(named)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", parse_err_ty = Error, parse_err_fn = no_algorithm)]
#[non_exhaustive]
pub enum Algorithm {
    /// Breadth-first search: the oldest state first. It finds the fewest moves.
    Bfs,
    /// Depth-first search: the newest state first. It finds some route.
    Dfs,
    /// Uniform-cost search: the cheapest state first. It finds the least cost.
    Dijkstra,
    /// The least cost plus heuristic first. It finds the least cost.
    AStar,
    /// The least heuristic first. It finds some route.
    Greedy,
    /// IDA*: depth-first in rounds, under a rising bound on cost plus heuristic. It finds the least cost.
    IdaStar,
    /// Breadth-first from both ends, a level at a time. Only where all moves cost the same and can be walked back.
    Bidirectional,
    /// Jump point search: A* that scans along straight lines, and takes only the cells where a route may turn.
    /// It finds the least cost. Only with diagonals, where all open cells cost the same.
    Jps,
}

fn no_algorithm(name: &str) -> Error {
    no_such("algorithm", name, Algorithm::VARIANTS)
}

/// How an algorithm holds its frontier.
#[apply(sent)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Queue,
    Stack,
    /// By its cost so far, its heuristic or their sum.
    Sorted,
    /// A stack that is begun again under a rising bound.
    Rounds,
}

#[apply(sent)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Promise {
    SomeRoute,
    FewestMoves,
    LeastCost,
}

#[apply(sent)]
#[derive(Clone, Copy)]

pub struct AlgorithmInfo {
    pub name: Algorithm,
    pub order: Order,
    pub promise: Promise,
    /// Whether the cost so far bears on which state is next.
    pub counts_cost: bool,
    pub uses_estimate: bool,
    /// Whether the user may choose its heuristic, and its weight and rule for ties.
    pub takes_estimate: bool,
    pub takes_weight: bool,
    pub is_bidirectional: bool,
    /// Whether its successors are jump points.
    pub jumps: bool,
}

impl Algorithm {
    #[doc(hidden)]
    #[inline(always)]
    pub fn info(self) -> AlgorithmInfo {
        let blind = AlgorithmInfo {
            name: self,
            order: Order::Queue,
            promise: Promise::FewestMoves,
            counts_cost: false,
            uses_estimate: false,
            takes_estimate: false,
            takes_weight: false,
            is_bidirectional: false,
            jumps: false,
        };
        let cheapest =
            AlgorithmInfo { order: Order::Sorted, promise: Promise::LeastCost, counts_cost: true, ..blind };
        let informed = AlgorithmInfo { uses_estimate: true, takes_estimate: true, ..cheapest };
        match self {
            Self::Bfs => blind,
            Self::Dfs => AlgorithmInfo { order: Order::Stack, promise: Promise::SomeRoute, ..blind },
            Self::Dijkstra => cheapest,
            Self::AStar => AlgorithmInfo { takes_weight: true, ..informed },
            Self::Greedy => AlgorithmInfo { promise: Promise::SomeRoute, counts_cost: false, ..informed },
            Self::IdaStar => AlgorithmInfo { order: Order::Rounds, ..informed },
            Self::Bidirectional => AlgorithmInfo { is_bidirectional: true, ..blind },
            Self::Jps => AlgorithmInfo { takes_estimate: false, jumps: true, ..informed },
        }
    }
}
