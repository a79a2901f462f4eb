//! The facts that hold for every case of a puzzle. The page and the command's help keep no copy of them.

use super::Kind;
use crate::{
    error::{Error, joined},
    grid::{MoveInfo, Size},
    js::sent,
    search::{Action, Algorithm, Estimate, Promise, Strategy, Weights},
};
use macro_rules_attribute::apply;
use strum::VariantArray;

#[apply(sent)]
pub struct Info {
    pub kind: Kind,
    pub title: &'static str,
    pub walkers: &'static [Walker],
    /// The walkers that the keys may steer, or none where there is no choice.
    pub picks: &'static [&'static str],
    /// By action.
    pub moves: &'static [MoveInfo],
    pub has_diagonals: bool,
    /// Whether all moves cost 1, and each can be walked back.
    pub has_unit_costs: bool,
    pub default_algorithm: Algorithm,

    /// The first is the default.
    pub estimates: &'static [Estimate],
    pub weights: Weights,
    pub styles: &'static [Style],
    pub longest_side: u32,
    /// The first is bare floor.
    pub grounds: &'static [Ground],
    /// By direction, the bit of a cell that is its wall there. Empty without thin walls.
    pub wall_bits: &'static [u8],
    /// Whether the judge wants the moves, and not their cost.
    pub answers_with_route: bool,
    /// Kinds of step whose first instance is worth a mark on the timeline.
    pub milestones: &'static [&'static str],
    /// The code of the ground that nobody can enter.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub solid: u8,
    /// The title as it stands inside a sentence.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub noun: &'static str,
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub default_style: &'static str,
    /// The default where a size is given.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub default_sized_style: &'static str,
    /// Up to this many states, solving fits in a frame.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub instant_states: usize,
    /// Past this many states, solving may take a second or more.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub long_states: usize,
}

#[apply(sent)]
pub struct Walker {
    pub id: &'static str,
    pub name: &'static str,
}

#[apply(sent)]
pub struct Style {
    pub name: &'static str,
    pub about: &'static str,
    /// Rows and columns, where none are given.
    pub size: (u32, u32),
    pub is_size_fixed: bool,
    /// The format in which its cases are written.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub format: &'static str,
}

#[apply(sent)]
pub struct Ground {
    pub name: &'static str,
    pub code: u8,
    /// Whether it hinders a walker, so that a plain picture shades it.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub is_obstacle: bool,
}

impl Info {
    /// A puzzle without picks is searched once.
    pub fn pick_count(&self) -> usize {
        self.picks.len().max(1)
    }

    pub fn key(&self, action: Action) -> char {
        self.moves[usize::from(action)].key
    }

    pub fn keys(&self, actions: &[Action]) -> String {
        actions.iter().map(|&action| self.key(action)).collect()
    }

    /// Keys as programs print them. A diagonal has two letters, so with diagonals spaces part the moves.
    pub fn spelt(&self, keys: String) -> String {
        if !self.has_diagonals {
            return keys;
        }
        let mut spelt = String::with_capacity(2 * keys.len());
        for action in keys.chars().filter_map(|key| self.action(key)) {
            spelt.extend((!spelt.is_empty()).then_some(' '));
            spelt += self.moves[usize::from(action)].letters;
        }
        spelt
    }

    pub fn action(&self, key: char) -> Option<Action> {
        self.moves.iter().position(|known| known.key == key).map(|index| index as Action)
    }

    pub fn ground_code(&self, name: &str) -> Option<u8> {
        self.grounds.iter().find(|ground| ground.name == name).map(|ground| ground.code)
    }

    /// A code that is no ground's is some thin walls, or else a cost above those that have a name.
    pub fn is_obstacle(&self, code: u16) -> bool {
        let ground = self.grounds.iter().find(|ground| code == u16::from(ground.code));
        ground.map_or(self.wall_bits.is_empty(), |ground| ground.is_obstacle)
    }

    pub fn checked_size(&self, size: Size) -> Result<Size, Error> {
        size.within(self.longest_side, self.noun)
    }

    /// The algorithms that apply to some of its cases.
    pub fn algorithms(&self) -> impl Iterator<Item = Algorithm> {
        Algorithm::VARIANTS.iter().copied().filter(|&algorithm| self.refusal(algorithm).is_none())
    }

    fn refusal(&self, algorithm: Algorithm) -> Option<String> {
        let needs = algorithm.info();
        if needs.jumps && !self.has_diagonals {
            Some("needs diagonal moves, and open cells that all cost the same".into())
        } else if needs.is_bidirectional && !self.has_unit_costs {
            let noun = self.noun;
            Some(format!("needs moves that all cost the same and can be walked back, which {noun} lacks"))
        } else {
            None
        }
    }

    /// Whether `algorithm`, without options, always finds the best route.
    pub fn is_solved_best_by(&self, algorithm: Algorithm) -> bool {
        let promise = algorithm.info().promise;
        promise == Promise::LeastCost || promise == Promise::FewestMoves && self.has_unit_costs
    }

    /// The strategy as a search takes it, which leaves the default estimate unnamed. It fails where the algorithm or
    /// the estimate does not apply to this puzzle.
    pub fn checked_strategy(&self, strategy: Strategy) -> Result<Strategy, Error> {
        if let Some(cause) = self.refusal(strategy.algorithm) {
            return Err(Error::usage(format!("{} {cause}", strategy.algorithm)));
        }
        if let Some(estimate) = strategy.estimate.filter(|named| !self.estimates.contains(named)) {
            let offered = joined(self.estimates);
            let cause = format!("{} has no estimate {estimate}; choose from {offered}", self.noun);
            return Err(Error::usage(cause));
        }
        let estimate = strategy.estimate.filter(|&named| named != self.estimates[0]);
        // Rounded down, the straight line can fall by 15 over a diagonal move.
        let is_inconsistent =
            estimate == Some(Estimate::Patchy) || estimate == Some(Estimate::Straight) && self.has_diagonals;
        Ok(Strategy { estimate, is_inconsistent, ..strategy })
    }
}
