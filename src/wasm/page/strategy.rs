//! What each puzzle offers, and a strategy as the page holds it: plain data, with every option filled in.

use super::{Fallible, options, receive, send};
use crate::{
    Algorithm, Error, Estimate, Kind, Ties, Weight,
    puzzles::Info,
    search::{self, AlgorithmInfo, Request},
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

#[derive(Serialize, Tsify)]
pub struct Offer {
    #[tsify(type = "Info")]
    info: &'static Info,
    algorithms: Vec<AlgorithmInfo>,
    /// Those that find the best route, unless their options spoil it.
    optimal: Vec<Algorithm>,
    /// The heuristics that are made from the true costs, and so tell the answer.
    telling: Vec<Estimate>,
}

#[wasm_bindgen]
pub fn offers() -> Fallible<Vec<Ts<Offer>>> {
    let offer = |&info: &&'static Info| Offer {
        info,
        algorithms: info.algorithms().map(Algorithm::info).collect(),
        optimal: info.algorithms().filter(|&algorithm| info.is_solved_best_by(algorithm)).collect(),
        telling: info.estimates.iter().copied().filter(|estimate| estimate.needs_true_costs()).collect(),
    };
    Kind::ALL.iter().flat_map(|kind| kind.infos()).map(|info| send(&offer(info))).collect()
}

/// Whatever is missing from `request`, is malformed or does not apply gets its default.
#[wasm_bindgen(js_name = strategyFor)]
pub fn strategy_for(kind: Ts<Kind>, request: JsValue, has_diagonals: bool) -> Fallible<Ts<Strategy>> {
    let kind = receive(kind)?;
    let info =
        kind.infos().iter().copied().find(|info| info.has_diagonals == has_diagonals).unwrap_or(kind.info());
    let algorithm = options::named(&request, "algorithm").unwrap_or_default();
    let algorithm = info.algorithms().find(|&each| Some(each) == algorithm).unwrap_or(info.default_algorithm);
    let AlgorithmInfo { takes_weight, takes_estimate, .. } = algorithm.info();
    let weight = options::weight(&request).unwrap_or_default().filter(|_| takes_weight);
    let ties = options::named(&request, "ties").unwrap_or_default().filter(|_| takes_weight);
    let estimate = options::named(&request, "estimate").unwrap_or_default().filter(|_| takes_estimate);
    let estimate = estimate.filter(|named| info.estimates.contains(named)).unwrap_or(info.estimates[0]);
    let named_pick = options::number(&request, "pick").unwrap_or_default();
    let pick = (0..info.pick_count()).find(|&pick| named_pick == Some(pick as f64)).unwrap_or(0);
    let weight = weight.unwrap_or(Weight::ONE).into();
    send(&Strategy { algorithm, weight, estimate, ties: ties.unwrap_or_default(), pick })
}

/// It refuses what `strategy_for` would not give.
pub fn receive_strategy(info: &Info, strategy: Ts<Strategy>) -> Result<search::Strategy, Error> {
    let Strategy { algorithm, weight, estimate, ties, pick } = receive(strategy)?;
    let weight = Some(Weight::try_from(weight)?).filter(|&weight| weight != Weight::ONE);
    let estimate = Some(estimate).filter(|&named| named != info.estimates[0]);
    let ties = Some(ties).filter(|&named| named != Ties::default());
    let strategy = Request { algorithm: Some(algorithm), weight, estimate, ties }.strategy()?;
    Ok(strategy.unwrap_or(algorithm.into()).with_pick(checked_pick(info, pick)?))
}

/// A puzzle without picks ignores any.
pub fn checked_pick(info: &Info, pick: usize) -> Result<usize, Error> {
    if info.picks.is_empty() || pick < info.picks.len() {
        Ok(pick)
    } else {
        Err(format!("there is no pick {pick}").into())
    }
}
