//! The states of two walkers, counted by cell. Scanning millions of pairs takes longer than a frame, so the
//! counts are kept up as the search goes, with checkpoints to jump to.

use crate::{
    history::{History, Status},
    js::{Typed, Uint32Array, sent},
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
pub struct CellCounts {
    pub expanded: Uint32Array,
    pub waiting: Uint32Array,
    /// The step at which the walker first came to the cell, or 0 where it has not yet.
    pub arrived: Uint32Array,
}

pub struct Tally {
    open_cells: Vec<u32>,
    /// Per cell, its index in `open_cells`.
    indices: Vec<u16>,
    steps: u32,
    /// Per open cell.
    counts: Vec<[Counts; WALKERS]>,
    checkpoints: Vec<Vec<[Counts; WALKERS]>>,
    /// Per open cell, the first step that counted it.
    arrivals: Vec<[u32; WALKERS]>,
}

impl Tally {
    /// `None` for one walker, whose states are cells already.
    pub fn new(puzzle: &dyn PuzzleKind, start_waits: bool) -> Option<Self> {
        if puzzle.info().walkers.len() != WALKERS {
            return None;
        }
        let open_cells: Vec<u32> = puzzle.size().cells().filter(|&cell| puzzle.is_open(cell)).collect();
        let mut indices = vec![0; puzzle.size().count()];
        for (index, &cell) in open_cells.iter().enumerate() {
            indices[cell as usize] = index as u16;
        }
        let mut counts = vec![[Counts::default(); WALKERS]; open_cells.len()];
        let mut arrivals = vec![[u32::MAX; WALKERS]; open_cells.len()];
        for (walker, &start) in puzzle.pieces()[..WALKERS].iter().enumerate().filter(|_| start_waits) {
            let index = usize::from(indices[start as usize]);
            counts[index][walker].waiting = 1;
            arrivals[index][walker] = 0;
        }
        Some(Self { open_cells, indices, steps: 0, checkpoints: vec![counts.clone()], counts, arrivals })
    }

    pub fn catch_up(&mut self, history: History<'_>) -> AllocResult {
        for step in self.steps + 1..=history.steps() {
            count(&self.indices, &mut self.counts, history, step, |index, walker| {
                self.arrivals[index][walker] = self.arrivals[index][walker].min(step);
            });
            if step.is_multiple_of(CHECKPOINT_EVERY) {
                let mut checkpoint = with_room(self.counts.len())?;
                checkpoint.extend_from_slice(&self.counts);
                self.checkpoints.push(checkpoint);
            }
        }
        self.steps = history.steps();
        Ok(())
    }

    pub fn at(&self, history: History<'_>, step: u32) -> CellCounts {
        let checkpoint = step / CHECKPOINT_EVERY;
        let mut counts = self.checkpoints[checkpoint as usize].clone();
        for since in checkpoint * CHECKPOINT_EVERY..step {
            count(&self.indices, &mut counts, history, since + 1, |_, _| {});
        }
        let zeros = || Typed(vec![0; self.indices.len() * WALKERS]);
        let mut all = CellCounts { expanded: zeros(), waiting: zeros(), arrived: zeros() };
        for (index, &cell) in self.open_cells.iter().enumerate() {
            for (walker, entry) in (0..WALKERS).zip(cell as usize * WALKERS..) {
                let arrival = self.arrivals[index][walker];
                all.expanded[entry] = counts[index][walker].expanded.into();
                all.waiting[entry] = counts[index][walker].waiting.into();
                all.arrived[entry] = if arrival <= step { arrival } else { 0 };
            }
        }
        all
    }
}

fn count(
    indices: &[u16],
    counts: &mut [[Counts; WALKERS]],
    history: History<'_>,
    step: u32,
    mut visit: impl FnMut(usize, usize),
) {
    if history.starts_afresh(step) {
        counts.fill([Counts::default(); WALKERS]);
    }
    history.changes(step, &mut |state, was, now| {
        let change = |is: fn(Status) -> bool| i16::from(is(now)) - i16::from(is(was));
        for (walker, &cell) in history.space.cells(state).iter().enumerate() {
            let index = usize::from(indices[cell as usize]);
            visit(index, walker);
            let Counts { expanded, waiting } = &mut counts[index][walker];
            *expanded = expanded.wrapping_add_signed(change(|status| matches!(status, Status::Expanded(_))));
            *waiting = waiting.wrapping_add_signed(change(|status| status == Status::Waiting));
        }
    });
}
