//! A search's options as one value.

use super::{Algorithm, AlgorithmInfo, Cost, Estimate, Order, Ties, Weight};
use crate::error::{Error, listed};
use std::fmt;
use strum::VariantArray;

/// How to search: an algorithm with its options. See [`solve_by`](crate::solve_by) and
/// [`search_by`](crate::search_by).
///
/// ```
/// use mazescope::{Algorithm, Strategy};
///
/// let strategy = Strategy::from(Algorithm::AStar).with_weight("1.5".parse()?)?;
/// assert_eq!(strategy.to_string(), "astar with weight 1.5");
/// assert!(Strategy::from(Algorithm::Bfs).with_weight(strategy.weight()).is_err());
/// # Ok::<(), mazescope::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub(crate) algorithm: Algorithm,
    pub(crate) weight: Weight,
    /// `None` stands for the puzzle's default.
    pub(crate) estimate: Option<Estimate>,
    pub(crate) ties: Ties,
    /// `None` stands for the better one.
    pub(crate) pick: Option<usize>,
    /// Whether the heuristic may fall by more than a move costs, though it is never too high. Checking sets it.
    pub(crate) is_inconsistent: bool,
}

impl Strategy {
    /// With the estimate multiplied by `weight`.
    ///
    /// # Errors
    /// Where the algorithm is not A*.
    pub fn with_weight(self, weight: Weight) -> Result<Self, Error> {
        self.offers("a weight", |algorithm| algorithm.takes_weight)?;
        Ok(Self { weight, ..self })
    }

    /// With another estimate than the puzzle's default. A search refuses one that its puzzle does not have.
    ///
    /// # Errors
    /// Where the algorithm offers no choice of estimate.
    pub fn with_estimate(self, estimate: Estimate) -> Result<Self, Error> {
        self.offers("an estimate", |algorithm| algorithm.takes_estimate)?;
        Ok(Self { estimate: Some(estimate), ..self })
    }

    /// With another rule for ties.
    ///
    /// # Errors
    /// Where the algorithm is not A*.
    pub fn with_ties(self, ties: Ties) -> Result<Self, Error> {
        self.offers("a rule for ties", |algorithm| algorithm.takes_weight)?;
        Ok(Self { ties, ..self })
    }

    fn offers(self, option: &str, takes: fn(AlgorithmInfo) -> bool) -> Result<(), Error> {
        if takes(self.algorithm.info()) {
            return Ok(());
        }
        let others: Vec<_> = Algorithm::VARIANTS.iter().filter(|other| takes(other.info())).collect();
        let verb = if others.len() == 1 { "takes" } else { "take" };
        let names = listed(&others);
        Err(Error::usage(format!("only {names} {verb} {option}, and {} does not", self.algorithm)))
    }

    /// The order in which states leave the frontier.
    pub fn algorithm(self) -> Algorithm {
        self.algorithm
    }

    /// It is 1 unless another was given.
    pub fn weight(self) -> Weight {
        self.weight
    }

    pub(crate) fn with_pick(self, pick: usize) -> Self {
        Self { pick: Some(pick), ..self }
    }

    pub(crate) fn ranking(self) -> Ranking {
        let algorithm = self.algorithm.info();
        Ranking {
            per_cost: if algorithm.counts_cost { 10.0 } else { 0.0 },
            per_estimate: if algorithm.uses_estimate { self.weight.tenths_of(1.0) } else { 0.0 },
            depth: if self.ties == Ties::Deepest && algorithm.counts_cost { u64::MAX } else { 0 },
        }
    }

    /// Whether an expanded state that gets cheaper joins the frontier again.
    pub(crate) fn reopens(self) -> bool {
        self.algorithm.info().takes_weight && self.is_inconsistent
    }

    pub(crate) fn may_repeat(self) -> bool {
        self.algorithm.info().order == Order::Rounds || self.reopens()
    }

    /// Of a checked strategy: whether its options cost an algorithm the promise of a best route.
    #[cfg(feature = "cli")]
    pub(crate) fn may_mislead(self) -> bool {
        match self.estimate {
            Some(Estimate::None) => false,
            // It is named only with diagonals, where it counts 20 for a move of 14.1.
            Some(Estimate::Manhattan) => self.weight.tenths > 7,
            _ => self.weight > Weight::ONE,
        }
    }
}

impl From<Algorithm> for Strategy {
    fn from(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            weight: Weight::ONE,
            estimate: None,
            ties: Ties::Deepest,
            pick: None,
            is_inconsistent: false,
        }
    }
}

/// A* with this weight.
impl From<Weight> for Strategy {
    fn from(weight: Weight) -> Self {
        Self { weight, ..Algorithm::AStar.into() }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = [
            (self.weight != Weight::ONE).then(|| format!("weight {}", self.weight)),
            self.estimate.map(|estimate| format!("estimate {estimate}")),
            (self.ties != Ties::Deepest).then(|| format!("ties {}", self.ties)),
        ];
        self.algorithm.fmt(out)?;
        let mut named = options.iter().flatten().zip([" with", ",", ","]);
        named.try_for_each(|(option, joint)| write!(out, "{joint} {option}"))
    }
}

/// What a sorted frontier goes by.
#[derive(Clone, Copy)]
pub struct Ranking {
    per_cost: f64,
    per_estimate: f64,
    /// All ones where the deepest of tied states goes first.
    depth: u64,
}

impl Ranking {
    /// In tenths, so that a weight keeps it exact.
    #[inline(always)]
    pub fn priority(self, cost: Cost, estimate: Cost) -> Cost {
        self.per_cost * cost + self.per_estimate * estimate
    }

    /// The priority and then the rule for ties, as numbers of which the least leaves first.
    #[inline(always)]
    pub fn rank(self, cost: Cost, estimate: Cost) -> [u64; 2] {
        [self.priority(cost, estimate).to_bits(), !cost.to_bits() & self.depth]
    }
}

/// The options that a user named, each of them valid alone.
#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub algorithm: Option<Algorithm>,
    pub weight: Option<Weight>,
    pub estimate: Option<Estimate>,
    pub ties: Option<Ties>,
}

impl Request {
    /// `None` where nothing was named. An option alone means A*, and one that does not apply is refused.
    pub fn strategy(self) -> Result<Option<Strategy>, Error> {
        let has_option = self.weight.is_some() || self.estimate.is_some() || self.ties.is_some();
        let Some(algorithm) = self.algorithm.or(has_option.then_some(Algorithm::AStar)) else {
            return Ok(None);
        };
        let strategy = Strategy::from(algorithm);
        let strategy = self.weight.map_or(Ok(strategy), |weight| strategy.with_weight(weight))?;
        let strategy = self.estimate.map_or(Ok(strategy), |estimate| strategy.with_estimate(estimate))?;
        self.ties.map_or(Ok(strategy), |ties| strategy.with_ties(ties)).map(Some)
    }
}
