//! Why an answer that is a cost is wrong.

use crate::text::excerpt;

/// `unit` follows a cost, and `better` is the word for a route that costs less.
pub fn cost_fault(best: Option<u32>, answer: &str, unit: &str, better: &str) -> Option<String> {
    if answer.is_empty() {
        return Some(format!("got an empty line, but the answer is {}", best.map_or(-1, i64::from)));
    }
    let Ok(given) = answer.parse::<i64>() else {
        return Some(format!("\"{}\" is not a whole number", excerpt(answer)));
    };
    match best.map(i64::from) {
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
