//! How the options that a user names become a strategy.

use super::{Algorithm, Estimate, Strategy, Ties, Weight};
use crate::error::Error;

/// The options that a user named, each of them valid alone.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    pub algorithm: Option<Algorithm>,
    pub weight: Option<Weight>,
    pub estimate: Option<Estimate>,
    pub ties: Option<Ties>,
}

impl Wish {
    /// `None` where nothing was named. An option alone means A*, and one that does not apply is refused.
    pub fn strategy(self) -> Result<Option<Strategy>, Error> {
        let implied = (self.weight.is_some() || self.estimate.is_some() || self.ties.is_some())
            .then_some(Algorithm::AStar);
        let Some(algorithm) = self.algorithm.or(implied) else { return Ok(None) };
        let mut strategy = Strategy::from(algorithm);
        if let Some(weight) = self.weight {
            strategy = strategy.with_weight(weight)?;
        }
        if let Some(estimate) = self.estimate {
            strategy = strategy.with_estimate(estimate)?;
        }
        if let Some(ties) = self.ties {
            strategy = strategy.with_ties(ties)?;
        }
        Ok(Some(strategy))
    }
}
