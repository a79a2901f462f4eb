//! The estimates and the rules for ties, by name.

use crate::{
    error::{Error, no_such},
    js::named,
};
use macro_rules_attribute::apply;
use strum::{Display, EnumString, VariantArray};

/// What a search takes the cost to the nearest goal to be.
///
/// ```
/// assert_eq!("straight".parse(), Ok(mazescope::Estimate::Straight));
/// ```
#[apply(named)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", parse_err_ty = Error, parse_err_fn = no_estimate)]
#[non_exhaustive]
pub enum Estimate {
    /// The rows plus the columns. It is the default for one walker, but with diagonals it is too high.
    Manhattan,
    /// The straight line, rounded down.
    Straight,
    /// Always 0.
    None,
    /// The true cost. A state that has none is not pushed.
    Perfect,
    /// The true cost in one cell of five, and 0 elsewhere: never too high, but not consistent.
    Patchy,
    /// The default of a puzzle with two walkers: what each would need alone, added up.
    Own,
    /// The cost on open ground with diagonals. It is the default there, and not offered elsewhere.
    Octile,
}

/// Which of the states with the least cost plus estimate A* takes first.
///
/// ```
/// assert_eq!(mazescope::Ties::default().to_string(), "deepest");
/// ```
#[apply(named)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", parse_err_ty = Error, parse_err_fn = no_ties)]
#[non_exhaustive]
pub enum Ties {
    /// The one with the larger cost so far, and then the oldest.
    #[default]
    Deepest,
    /// The one that was pushed first.
    Oldest,
    /// The one that was pushed last.
    Newest,
}

impl Estimate {
    pub(crate) fn needs_true_costs(self) -> bool {
        matches!(self, Self::Perfect | Self::Patchy)
    }
}

fn no_estimate(name: &str) -> Error {
    no_such("estimate", name, Estimate::VARIANTS)
}

fn no_ties(name: &str) -> Error {
    no_such("rule for ties", name, Ties::VARIANTS)
}
