//! A strategy as the page holds it: plain data, with every option filled in.

use super::{Fallible, options, receive, send};
use crate::{
    Algorithm, Error, Estimate, Kind, Ties, Weight,
    puzzles::Info,
    search::{self, Wish},
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[derive(Serialize, Deserialize, Tsify)]
pub struct Strategy {
    algorithm: Algorithm,
    /// 1 for all but A*.
    weight: f64,
    /// The first of `Info.estimates` where the algorithm uses none.
    estimate: Estimate,
    /// "deepest" for all but A*.
    ties: Ties,
    /// An index into `Info.picks`, or 0 where there are none.
    pick: usize,
}

/// Whatever is missing from `wish`, is malformed or does not apply gets its default.
#[wasm_bindgen(js_name = strategyFor)]
pub fn strategy_for(kind: Ts<Kind>, wish: JsValue, has_diagonals: bool) -> Fallible<Ts<Strategy>> {
    let kind = receive(kind)?;
    let info = kind.diagonal_info().filter(|_| has_diagonals).unwrap_or(kind.info());
    let algorithm =
        options::algorithm(&wish).unwrap_or_default().filter(|named| info.algorithms.contains(named));
    let plain = search::Strategy::from(algorithm.unwrap_or(info.default_algorithm));
    let weight = options::weight(&wish).unwrap_or_default();
    let strategy = weight.and_then(|weight| plain.with_weight(weight).ok()).unwrap_or(plain);
    let estimate = options::estimate(&wish).unwrap_or_default();
    let estimate =
        estimate.filter(|named| info.estimates.contains(named) && plain.with_estimate(*named).is_ok());
    let ties = options::ties(&wish).unwrap_or_default().filter(|&named| plain.with_ties(named).is_ok());
    let wished_pick = options::number(&wish, "pick").unwrap_or_default();
    let pick = (0..info.pick_count()).find(|&pick| wished_pick == Some(pick as f64)).unwrap_or(0);
    send(&Strategy {
        algorithm: strategy.algorithm,
        weight: strategy.weight.into(),
        estimate: estimate.unwrap_or(info.estimates[0]),
        ties: ties.unwrap_or_default(),
        pick,
    })
}

/// It refuses what `strategy_for` would not give.
pub fn receive_strategy(info: &Info, strategy: Ts<Strategy>) -> Result<search::Strategy, Error> {
    let Strategy { algorithm, weight, estimate, ties, pick } = receive(strategy)?;
    let weight = Some(Weight::try_from(weight)?).filter(|&weight| weight != Weight::ONE);
    let estimate = Some(estimate).filter(|&named| named != info.estimates[0]);
    let ties = Some(ties).filter(|&named| named != Ties::default());
    let strategy =
        Wish { algorithm: Some(algorithm), weight, estimate, ties }.strategy()?.unwrap_or(algorithm.into());
    Ok(strategy.with_pick(checked_pick(info, pick)?))
}

/// A puzzle without picks ignores any.
pub fn checked_pick(info: &Info, pick: usize) -> Result<usize, Error> {
    if info.picks.is_empty() || pick < info.picks.len() {
        Ok(pick)
    } else {
        Err(format!("there is no pick {pick}").into())
    }
}
