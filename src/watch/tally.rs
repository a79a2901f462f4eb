//! Binary Land's states counted by cell. Scanning millions of pairs takes longer than a frame, so the
//! counts are kept up as the search goes, with checkpoints to jump to.

use super::Watched;
use crate::{
    grid::Move,
    puzzles::binary_land::{BinaryLand, WEB},
    search::State,
};

const CHECKPOINT_EVERY: u32 = 8192;

/// For one cell and one penguin: the states expanded, and those reached. Neither passes 2,500.
type Counts = [u16; 2];

pub struct Tally {
    pub first_web: Option<u32>,
    pub first_rescue: Option<u32>,
    is_web: Vec<bool>,
    /// Per cell, its number among the open ones.
    places: Vec<u16>,
    steps: u32,
    /// Per open cell, Gurin's and Malon's.
    counts: Vec<[Counts; 2]>,
    checkpoints: Vec<Vec<[Counts; 2]>>,
}

impl Tally {
    pub fn new(land: &BinaryLand) -> Self {
        let number =
            |open: &mut u16, cell| Some(std::mem::replace(open, *open + u16::from(land.is_open(cell))));
        let places: Vec<u16> = land.size.cells().scan(0, number).collect();
        let mut counts = vec![[[0; 2]; 2]; land.open_count()];
        for (penguin, start) in land.starts.into_iter().enumerate() {
            counts[usize::from(places[start as usize])][penguin][1] = 1;
        }
        let is_web = land.cells.iter().map(|&cell| cell == WEB).collect();
        Self {
            first_web: None,
            first_rescue: None,
            is_web,
            places,
            steps: 0,
            checkpoints: vec![counts.clone()],
            counts,
        }
    }

    pub fn catch_up(&mut self, watched: Watched<'_>) {
        let Watched { history, rules } = watched;
        for step in self.steps + 1..=history.steps() {
            count(&self.places, &mut self.counts, watched, step);
            if step.is_multiple_of(CHECKPOINT_EVERY) {
                self.checkpoints.push(self.counts.clone());
            }
            let state = history.taken(step);
            if self.first_rescue.is_none() && rules.spot(state).iter().any(|&cell| self.is_web[cell as usize])
            {
                self.first_web.get_or_insert(step);
                let rescued = rules.edge(state, Move::Rescue).and_then(|edge| history.arrival(edge.to, step));
                self.first_rescue = rescued.filter(|arrival| arrival.step == step).map(|_| step);
            }
        }
        self.steps = history.steps();
    }

    /// Six numbers for each open cell: for Gurin and then for Malon, the states expanded, the states
    /// waiting, and the recent steps, the latest weighing most.
    pub fn at(&self, watched: Watched<'_>, step: u32) -> Vec<u32> {
        let checkpoint = step / CHECKPOINT_EVERY;
        let mut counts = self.checkpoints[checkpoint as usize].clone();
        for since in checkpoint * CHECKPOINT_EVERY..step {
            count(&self.places, &mut counts, watched, since + 1);
        }
        let widen = |&[expanded, reached]: &Counts| [expanded, reached - expanded, 0].map(u32::from);
        let mut tally: Vec<u32> = counts.iter().flatten().flat_map(widen).collect();
        let recent = (step / 10).clamp(4, CHECKPOINT_EVERY).min(step);
        for weight in 1..=recent {
            for (penguin, cell) in
                watched.rules.spot(watched.history.taken(step - recent + weight)).into_iter().enumerate()
            {
                tally[usize::from(self.places[cell as usize]) * 6 + penguin * 3 + 2] += weight;
            }
        }
        tally
    }
}

fn count(places: &[u16], counts: &mut [[Counts; 2]], Watched { history, rules }: Watched<'_>, step: u32) {
    let mut add = |state: State, which: usize| {
        let [gurin, malon] = rules.spot(state);
        counts[usize::from(places[gurin as usize])][0][which] += 1;
        counts[usize::from(places[malon as usize])][1][which] += 1;
    };
    add(history.taken(step), 0);
    history.found(step).for_each(|edge| add(edge.to, 1));
}
