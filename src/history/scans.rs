//! What jump point search scanned. Each cell keeps the first step that passed it, and a step's rays are cast again.

use super::Arrival;
use crate::{
    grid::jumps::{Jumps, Ray},
    js::sent,
    memory::{AllocResult, push, zeroed},
    search::{Graph, State, each_action},
};
use macro_rules_attribute::apply;

/// Past this many in a step, a report keeps an even sample of the sideways rays that found nothing.
const MOST_RAYS: u32 = 2000;

#[apply(sent)]
#[derive(Debug, PartialEq, Eq)]
pub struct RayReport {
    pub from: u32,
    /// The last open cell that it scanned, which is never `from`.
    pub to: u32,
    /// Whether it is a straight scan that branches off a diagonal ray.
    pub is_sideways: bool,
    pub has_found: bool,
}

#[apply(sent)]
#[derive(Debug, PartialEq, Eq)]
pub struct Forced {
    /// Where a straight scan stopped.
    pub cell: u32,
    /// The block that forces the stop.
    pub corner: u32,
}

#[apply(sent)]
#[derive(Debug, Default, PartialEq, Eq)]
pub struct JumpReport {
    pub rays: Vec<RayReport>,
    pub forced: Vec<Forced>,
    /// The cells that this step's rays passed.
    pub scanned: u64,
    pub scanned_so_far: u64,
}

pub struct Scans {
    /// Per cell, the first step that passed it, or 0.
    first_steps: Vec<u32>,
    /// By step, from 0.
    scanned_so_far: Vec<u64>,
}

/// Shows `visit` each ray of the step that takes `state`.
fn cast(jumps: &Jumps, state: State, way: Arrival, visit: &mut dyn FnMut(Ray)) {
    for action in each_action(jumps.directions(state, way.last_move())).filter(|_| !jumps.is_goal(state)) {
        jumps.jump(state, action, &mut *visit);
    }
}

impl Scans {
    pub fn new(jumps: &Jumps) -> AllocResult<Self> {
        Ok(Self { first_steps: zeroed(jumps.state_count())?, scanned_so_far: vec![0] })
    }

    pub fn add_step(&mut self, jumps: &Jumps, state: State, way: Arrival) -> AllocResult {
        let step = self.scanned_so_far.len();
        let mut scanned = self.scanned_so_far[step - 1];
        cast(jumps, state, way, &mut |ray| {
            scanned += u64::from(ray.length);
            let mut cell = jumps.cell_on(ray, 0);
            let stride = jumps.cell_on(ray, ray.length.min(1)).wrapping_sub(cell);
            for _ in 0..ray.length {
                cell = cell.wrapping_add(stride);
                if self.first_steps[cell as usize] == 0 {
                    self.first_steps[cell as usize] = step as u32;
                }
            }
        });
        push(&mut self.scanned_so_far, scanned)
    }

    #[inline(always)]
    pub fn has_passed(&self, cell: u32, step: u32) -> bool {
        (1..=step).contains(&self.first_steps[cell as usize])
    }

    pub fn total(&self) -> u64 {
        self.scanned_so_far.last().copied().unwrap_or(0)
    }

    /// `step` counts from 1.
    pub fn report(&self, jumps: &Jumps, state: State, way: Arrival, step: u32) -> JumpReport {
        let scanned_so_far = self.scanned_so_far[step as usize];
        let scanned = scanned_so_far - self.scanned_so_far[step as usize - 1];
        let mut report = JumpReport { scanned, scanned_so_far, ..JumpReport::default() };
        let mut count = 0;
        cast(jumps, state, way, &mut |ray| count += u32::from(ray.length > 0));
        let stride = count / MOST_RAYS + 1;
        // Each direction is thinned alone, or an even stride would leave one side of a diagonal bare.
        let mut seen = [0_u32; 8];
        cast(jumps, state, way, &mut |ray| {
            let Ray { action, length, is_sideways, has_found, .. } = ray;
            let seen = &mut seen[usize::from(action)];
            *seen += u32::from(length > 0);
            if length > 0 && (has_found || !is_sideways || seen.is_multiple_of(stride)) {
                let (from, to) = (jumps.cell_on(ray, 0), jumps.cell_on(ray, length));
                report.rays.push(RayReport { from, to, is_sideways, has_found });
                for corner in jumps.corners(ray).into_iter().flatten() {
                    report.forced.push(Forced { cell: to, corner });
                }
            }
        });
        report
    }
}
