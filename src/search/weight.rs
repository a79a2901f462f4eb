//! How much A* trusts its estimate.

use crate::{error::Error, js::sent};
use macro_rules_attribute::apply;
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
    const MOST: Self = Self { tenths: 50 };

    /// The weighted estimate, in tenths.
    #[inline(always)]
    pub(crate) fn tenths_of(self, estimate: f64) -> f64 {
        estimate * f64::from(self.tenths)
    }
}

/// The weights that there are, for a slider.
#[apply(sent)]
pub struct Weights {
    pub least: f64,
    pub most: f64,
    pub step: f64,
}

pub const WEIGHTS: Weights = Weights { least: 0.0, most: Weight::MOST.tenths as f64 / 10.0, step: 0.1 };

impl From<Weight> for f64 {
    fn from(weight: Weight) -> Self {
        Self::from(weight.tenths) / 10.0
    }
}

fn refusal() -> Error {
    Error::usage("a weight is a number from 0 to 5 in steps of 0.1, such as 1.5")
}

impl TryFrom<f64> for Weight {
    type Error = Error;

    fn try_from(weight: f64) -> Result<Self, Error> {
        // A sum such as 0.1 + 0.2 misses its tenth by a hair.
        let is_meant = |&tenths: &u8| (weight * 10.0 - f64::from(tenths)).abs() < 1e-9;
        (0..=Self::MOST.tenths).find(is_meant).map(|tenths| Self { tenths }).ok_or_else(refusal)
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
