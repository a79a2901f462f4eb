//! Which cases a program passed over, where it gave too few answers.

use super::Case;

/// What speaks against a way to line the answers up. A gap that has no excuse must put two answers right, since
/// one may fit another case by chance.
const WRONG_ANSWER: usize = 2;
const UNEXCUSED_GAP: usize = 3;
const EARLY_END: usize = 1;

/// These keep the work linear: how far a way may fall behind the best, and how many are followed.
const SLACK: usize = 8 * UNEXCUSED_GAP;
const MOST_WAYS: usize = 256;

/// One way to line up the answers so far.
#[derive(Clone, Copy)]
struct Way {
    next_case: usize,
    doubt: usize,
    /// An index into the list of gaps, each of which names the one before it.
    last_gap: Option<usize>,
}

/// The indices of the cases that were passed over before the last answer, in order.
pub fn passed_over(cases: &[Case<'_>], answers: &[&str]) -> Vec<usize> {
    let never_gives_up = !answers.contains(&"-1");
    // This program is likely to print nothing there.
    let is_excused = |case: &Case<'_>| never_gives_up && case.best.is_none();
    let shortfall = cases.len().saturating_sub(answers.len());
    if shortfall == 0 || cases.iter().zip(answers).all(|(case, answer)| case.is_right(answer)) {
        return Vec::new();
    }
    let mut gaps = Vec::new();
    let mut ways = vec![Way { next_case: 0, doubt: 0, last_gap: None }];
    for (place, answer) in answers.iter().enumerate() {
        let most_doubt = ways.iter().map(|way| way.doubt).min().unwrap_or(0) + SLACK;
        let mut waiting =
            std::mem::take(&mut ways).into_iter().filter(|way| way.doubt <= most_doubt).peekable();
        let mut after_gap = None;
        while let Some(way) = after_gap.take().or_else(|| waiting.next()) {
            let case = way.next_case;
            let rival = waiting.next_if(|rival| rival.next_case == case);
            let way = rival.filter(|rival| rival.doubt < way.doubt).unwrap_or(way);
            let doubt = way.doubt + if cases[case].is_right(answer) { 0 } else { WRONG_ANSWER };
            ways.push(Way { next_case: case + 1, doubt, ..way });
            let doubt = way.doubt + if is_excused(&cases[case]) { 0 } else { UNEXCUSED_GAP };
            if case - place < shortfall && doubt <= most_doubt && ways.len() < MOST_WAYS {
                after_gap = Some(Way { next_case: case + 1, doubt, last_gap: Some(gaps.len()) });
                gaps.push((case, way.last_gap));
            }
        }
    }
    let ends_early = |way: &Way| !cases[way.next_case..].iter().all(is_excused);
    let best = ways.iter().min_by_key(|way| way.doubt + if ends_early(way) { EARLY_END } else { 0 });
    let chain = std::iter::successors(best.and_then(|way| way.last_gap), |&gap| gaps[gap].1);
    let mut passed: Vec<usize> = chain.map(|gap| gaps[gap].0).collect();
    passed.reverse();
    passed
}
