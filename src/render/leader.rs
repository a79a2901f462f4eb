//! The expanded state that seems closest to a goal. It changes only when a record is broken, so it moves
//! steadily however fast the search plays.

use super::{Inspection, Watch, Watched};
use crate::search::Cost;

#[derive(Default)]
pub struct Leaders {
    /// Each step that took a lower estimate than any before it in its round, with that estimate.
    records: Vec<(u32, Cost)>,
}

impl Leaders {
    /// Looks at the steps after `done`. A backward half starts on the goals, so it has no part in this.
    pub fn catch_up(&mut self, Watched { history, space, .. }: Watched<'_>, done: u32) {
        for step in done + 1..=history.steps() {
            let Some(state) = history.taken(step) else { continue };
            let estimate = space.estimate(state).unwrap_or(Cost::MAX);
            let is_record = self.records.last().is_none_or(|record| estimate < record.1);
            if (is_record || history.starts_afresh(step)) && !history.is_from_goal(state) {
                self.records.push((step, estimate));
            }
        }
    }
}

impl Watch {
    /// Of the states expanded up to `step`, the earliest with the least estimate.
    pub fn leader(&self, step: u32) -> Option<Inspection> {
        let (watched, step) = self.at(step)?;
        let records = &self.leaders.records;
        let latest = records.partition_point(|record| record.0 <= step).checked_sub(1)?;
        Some(watched.inspect(watched.history.taken(records[latest].0)?, step))
    }
}
