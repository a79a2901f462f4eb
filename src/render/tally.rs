//! The states of two walkers, counted by cell. Scanning millions of pairs takes longer than a frame, so the
//! counts are kept up as the search goes, with checkpoints to jump to.

use crate::{
    history::{History, Status},
    js::{Uint32Array, sent},
    memory::{AllocResult, with_room},
    puzzles::PuzzleKind,
};
use macro_rules_attribute::apply;

const CHECKPOINT_EVERY: u32 = 8192;
const WALKERS: usize = 2;

/// For one cell and one walker. Neither passes the number of open cells.
#[derive(Clone, Copy, Default)]
struct Counts {
    expanded: u16,
    waiting: u16,
}

/// Each has an entry for each cell of the grid and, within that, each walker.
#[apply(sent)]
#[derive(Default)]
pub struct CellCounts {
    pub expanded: Uint32Array,
    pub waiting: Uint32Array,
    /// The step at which the walker first came to the cell, or 0 where it has not yet.
    pub arrived: Uint32Array,
}

pub struct Tally {
    /// Per cell, the entry of its first walker. All walls share the first entries, which stay empty.
    entries: Vec<u16>,
    counts: Vec<Counts>,
    checkpoints: Vec<Vec<Counts>>,
    /// Per entry, the first step that counted it.
    arrivals: Vec<u32>,
}

impl Tally {
    /// `None` for one walker, whose states are cells already.
    pub fn new(puzzle: &dyn PuzzleKind, start_waits: bool) -> Option<Self> {
        if puzzle.info().walkers.len() != WALKERS {
            return None;
        }
        let mut entries = vec![0; puzzle.size().count()];
        let mut counts = vec![Counts::default(); WALKERS];
        for cell in puzzle.size().cells().filter(|&cell| puzzle.is_open(cell)) {
            entries[cell as usize] = counts.len() as u16;
            counts.resize(counts.len() + WALKERS, Counts::default());
        }
        let mut arrivals = vec![u32::MAX; counts.len()];
        for (walker, &start) in puzzle.pieces()[..WALKERS].iter().enumerate().filter(|_| start_waits) {
            let entry = usize::from(entries[start as usize]) + walker;
            counts[entry].waiting = 1;
            arrivals[entry] = 0;
        }
        Some(Self { entries, checkpoints: vec![counts.clone()], counts, arrivals })
    }

    /// Counts the steps after `done`.
    pub fn catch_up(&mut self, history: History<'_>, done: u32) -> AllocResult {
        for step in done + 1..=history.steps() {
            count(&self.entries, &mut self.counts, &mut self.arrivals, history, step);
            if step.is_multiple_of(CHECKPOINT_EVERY) {
                let mut checkpoint = with_room(self.counts.len())?;
                checkpoint.extend_from_slice(&self.counts);
                self.checkpoints.push(checkpoint);
            }
        }
        Ok(())
    }

    pub fn at(&self, history: History<'_>, step: u32) -> CellCounts {
        let checkpoint = step / CHECKPOINT_EVERY;
        let mut counts = self.checkpoints[checkpoint as usize].clone();
        let mut arrivals = self.arrivals.clone();
        for since in checkpoint * CHECKPOINT_EVERY..step {
            count(&self.entries, &mut counts, &mut arrivals, history, since + 1);
        }
        let mut all = CellCounts::default();
        for entry in self.entries.iter().flat_map(|&first| (usize::from(first)..).take(WALKERS)) {
            all.expanded.push(counts[entry].expanded.into());
            all.waiting.push(counts[entry].waiting.into());
            all.arrived.push(if arrivals[entry] <= step { arrivals[entry] } else { 0 });
        }
        all
    }
}

fn count(entries: &[u16], counts: &mut [Counts], arrivals: &mut [u32], history: History<'_>, step: u32) {
    if history.starts_afresh(step) {
        counts.fill(Counts::default());
    }
    history.changes(step, &mut |state, was, now| {
        let change = |is: fn(Status) -> bool| i16::from(is(now)) - i16::from(is(was));
        for (walker, &cell) in history.space.cells(state).iter().enumerate() {
            let entry = usize::from(entries[cell as usize]) + walker;
            arrivals[entry] = arrivals[entry].min(step);
            let Counts { expanded, waiting } = &mut counts[entry];
            *expanded = expanded.wrapping_add_signed(change(|status| matches!(status, Status::Expanded(_))));
            *waiting = waiting.wrapping_add_signed(change(|status| status == Status::Waiting));
        }
    });
}
