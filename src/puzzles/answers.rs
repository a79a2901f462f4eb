//! A puzzle as a task that programs answer.

use super::slip::Slip;
use crate::{error::excerpt, search::Cost};

pub trait Answers {
    /// Why a program's answer is wrong, given the best cost, or `None` where it is right.
    fn fault(&self, best: Option<Cost>, answer: &str) -> Option<String>;

    /// Whether it came in an online judge's format, and so takes only the answer that the judge takes.
    fn is_judges(&self) -> bool {
        false
    }

    /// The slip behind each of the mistakes that `could_give` knows.
    fn mistakes(&self) -> Vec<Slip> {
        Vec::new()
    }

    /// Whether a program with that one of `mistakes` could print `answer`, where that can be told. For
    /// `Slip::StateKept` the cases come in order, and `kept` is what the program carries from one to the next.
    fn could_give(&self, _mistake: usize, _answer: &str, _kept: &mut Vec<u32>) -> Option<bool> {
        None
    }
}

/// The fault of an answer that is a cost. `unit` follows a cost, and `better` is the word for a route that costs less.
pub fn cost_fault(best: Option<Cost>, answer: &str, unit: &str, better: &str) -> Option<String> {
    let best = best.map(|cost| cost.round() as i64);
    if answer.is_empty() {
        return Some(format!("got an empty line, but the answer is {}", best.unwrap_or(-1)));
    }
    let Ok(given) = answer.parse::<i64>() else {
        return Some(format!("\"{}\" is not a whole number", excerpt(answer)));
    };
    match best {
        None if given == -1 => None,
        None => Some(format!("got {given}, but there is no route, so the answer is -1")),
        Some(best) if given == best => None,
        Some(best) if given == -1 => Some(format!("got -1, but there is a route of {best}{unit}")),
        Some(best) if given > best => {
            Some(format!("got {given}, which is {}{unit} more than the best, {best}", given - best))
        }
        Some(best) => Some(format!("got {given}, but no route is {better} than {best}{unit}")),
    }
}
