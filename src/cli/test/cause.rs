//! The causes that only further runs can show, since they lie outside the search.

use super::{
    child::now,
    program::{Fault, Program, Trial},
};
use crate::cli::Failure;
use std::time::Duration;

/// The failing input is run again up to this many times, though only once past `PATIENCE`.
const REPEATS: usize = 20;
const PATIENCE: Duration = Duration::from_secs(2);

/// More cases than this are not each given a run of their own.
const MOST_ALONE: usize = 5;

const FLAKY: &str = "a flaky program. It passed on this same input in another run, so look for a variable that is \
    never set, an index out of bounds, or a use of chance, time or threads.";
const STATE_KEPT: &str = "state kept between cases. Each of these cases is right in a run of its own, so reset every \
    table and queue for each case, and read each case to its end.";

pub fn find(program: &mut Program<'_>, failure: &Trial) -> Result<Option<String>, Failure> {
    let remark = || Ok(failure.report()?.remarks.into_iter().next().map(|remark| remark.message));
    if passes_again(program, failure)? {
        return Ok(Some(FLAKY.into()));
    } else if let Some(Fault::Form(_)) = failure.fault {
        return remark();
    }
    if !(2..=MOST_ALONE).contains(&failure.cases.len()) {
        return Ok(None);
    }
    for case in failure.cases.chunks(1) {
        if program.attempt(case, program.timeout)?.fault.is_some() {
            return Ok(None);
        }
    }
    let lines = failure.run.output.trim().lines().count();
    let is_kept = match failure.fault {
        Some(Fault::WrongLines) if lines == 1 => return remark(),
        Some(Fault::WrongLines) => {
            lines < failure.cases.len() && failure.report()?.wrong.first().is_none_or(|wrong| wrong.case > 1)
        }
        // Nothing is left over yet in the first case.
        _ => !failure.wrong.contains(&0),
    };
    Ok(is_kept.then(|| STATE_KEPT.into()))
}

fn passes_again(program: &mut Program<'_>, failure: &Trial) -> Result<bool, Failure> {
    program.progress.set_message("it fails; seeing whether it always does");
    let deadline = now() + PATIENCE;
    for _ in 0..REPEATS {
        let again = program.attempt_fairly(&failure.cases)?;
        if again.fault.is_none() {
            return Ok(true);
        } else if now() > deadline || again.fault == Some(Fault::TimeOut) {
            break;
        }
    }
    Ok(false)
}
