//! How much A* trusts its estimate.

use super::Algorithm;
use crate::error::Error;
use std::{fmt, str::FromStr};

/// What A* multiplies its estimate by: from 0 to 5, in steps of 0.1.
///
/// ```
/// use mazescope::Weight;
/// assert_eq!("2.5".parse(), Weight::try_from(2.5));
/// assert_eq!(Weight::try_from(2.5)?.to_string(), "2.5");
/// assert!(Weight::try_from(0.25).is_err());
/// # Ok::<(), mazescope::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    pub(super) tenths: u8,
}

impl Weight {
    pub(crate) const ONE: Self = Self { tenths: 10 };
}

fn refusal() -> Error {
    String::from("a weight is a number from 0 to 5 in steps of 0.1, such as 1.5").into()
}

impl TryFrom<f64> for Weight {
    type Error = Error;

    fn try_from(weight: f64) -> Result<Self, Error> {
        // A sum such as 0.1 + 0.2 misses its tenth by a hair.
        let is_meant = |&tenths: &u8| (weight * 10.0 - f64::from(tenths)).abs() < 1e-9;
        (0..=50).find(is_meant).map(|tenths| Self { tenths }).ok_or_else(refusal)
    }
}

impl FromStr for Weight {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.parse::<f64>().map_err(|_| refusal())?.try_into()
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.tenths / 10, self.tenths % 10) {
            (whole, 0) => write!(out, "{whole}"),
            (whole, tenth) => write!(out, "{whole}.{tenth}"),
        }
    }
}

/// An algorithm with its weight, which is 1 for all but A*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub algorithm: Algorithm,
    pub weight: Weight,
}

impl Strategy {
    /// From a user's two options. A weight alone means A*.
    pub fn chosen(algorithm: Option<Algorithm>, weight: Option<Weight>) -> Result<Option<Self>, Error> {
        match (algorithm, weight) {
            (_, None) => Ok(algorithm.map(Self::from)),
            (None | Some(Algorithm::AStar), Some(weight)) => Ok(Some(weight.into())),
            (Some(other), _) => Err(format!("only astar takes a weight, and {other} does not").into()),
        }
    }

    pub fn may_overestimate(self) -> bool {
        self.weight > Weight::ONE
    }
}

impl From<Algorithm> for Strategy {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, weight: Weight::ONE }
    }
}

impl From<Weight> for Strategy {
    fn from(weight: Weight) -> Self {
        Self { algorithm: Algorithm::AStar, weight }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.algorithm.fmt(out)?;
        if self.weight == Weight::ONE { Ok(()) } else { write!(out, " with weight {}", self.weight) }
    }
}
