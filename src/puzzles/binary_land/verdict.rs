//! Why a number of seconds is wrong.

use crate::text::excerpt;

pub fn seconds_fault(best: Option<u32>, answer: &str) -> Option<String> {
    let Ok(given) = answer.parse::<i64>() else {
        return Some(format!("\"{}\" is not a whole number", excerpt(answer)));
    };
    match best.map(i64::from) {
        None if given == -1 => None,
        None => Some(format!("got {given}, but there is no route, so the answer is -1")),
        Some(best) if given == best => None,
        Some(best) if given == -1 => Some(format!("got -1, but there is a route of {best} s")),
        Some(best) if given > best => {
            Some(format!("got {given}, which is {} s more than the best, {best}", given - best))
        }
        Some(best) => Some(format!("got {given}, but no route is faster than {best} s")),
    }
}
