//! A log as the second source of history, against a plain replay of its lines.

use crate::{
    arbitrary::{self, seeded},
    case,
};
use mazescope::internal::{Finish, LoggedSteps, Status, Watch};
use proptest::{collection::vec, prelude::*};
use std::{collections::BTreeMap, rc::Rc};

fn played(text: &str, steps: LoggedSteps) -> Watch {
    let mut watch = Watch::of_log(Rc::new(case(text)), 0, steps).unwrap();
    assert!(watch.work(&|| false).unwrap().is_done);
    watch
}

#[test]
fn a_log_ends_at_the_goal_only_by_legal_moves() {
    let finish = |cells: &[u32], parents: &[u32]| {
        let costs = (0..cells.len() as u32).map(f64::from).collect();
        let steps =
            LoggedSteps { cells: cells.to_vec(), costs, parents: parents.to_vec(), ..LoggedSteps::default() };
        let progress = played("terrain\nS5G", steps).work(&|| false).unwrap();
        (progress.finish.unwrap(), progress.cost.map(|cost| cost as u32))
    };
    assert_eq!(finish(&[0, 1, 2], &[0, 1, 2]), (Finish::Goal, Some(6)));
    assert_eq!(finish(&[0, 2], &[0, 1]), (Finish::Stopped, None));
    assert_eq!(finish(&[0, 1], &[0, 1]), (Finish::Stopped, None));
    assert_eq!(finish(&[0, 1, 2, 1], &[0, 1, 2, 3]), (Finish::Stopped, Some(6)));
}

proptest! {
    #![proptest_config(seeded(60))]

    /// The lines are random, so they repeat states, leap, and stray into walls and off the board.
    #[test]
    fn any_lines_show_as_a_replay_would(text in arbitrary::puzzle(), lines in vec((0..30_u32, 0..30_u32, 0..40_u32), 1..200)) {
        let puzzle = case(&text);
        let walkers = puzzle.info().walkers.len();
        let cells: Vec<u32> = lines.iter().flat_map(|line| [line.0, line.1].into_iter().take(walkers)).collect();
        let costs: Vec<u32> = lines.iter().map(|line| line.2).collect();
        let parents = (0..lines.len() as u32).collect();
        let watch = played(&text, LoggedSteps { cells: cells.clone(), costs: costs.iter().copied().map(f64::from).collect(), parents, ..LoggedSteps::default() });

        let space = puzzle.space(0).unwrap();
        let mut known = BTreeMap::from([(space.start(), (Status::Waiting, 0))]);
        let mut repeats = 0;
        for (step, (cells, &cost)) in (1..).zip(cells.chunks(walkers).zip(&costs)) {
            let taken = space.state_at(cells);
            if let Some(state) = taken {
                let before = known.insert(state, (Status::Expanded(step), cost));
                repeats += u32::from(matches!(before, Some((Status::Expanded(_), _))));
                let is_end = step as usize == lines.len() && space.is_goal(state);
                for edge in (0..space.action_count()).filter_map(|action| space.edge(state, action)).filter(|_| !is_end) {
                    let entry = known.entry(edge.to).or_insert((Status::Waiting, u32::MAX));
                    if entry.0 == Status::Waiting {
                        entry.1 = entry.1.min(cost + edge.cost as u32);
                    }
                }
            }
            let (history, _) = watch.at(step).unwrap();
            prop_assert_eq!(history.taken(step), taken);
            for state in 0..space.state_count() as u32 {
                let shown = history.arrival(state, step).map(|arrival| (history.status(state, step), arrival.cost as u32));
                prop_assert_eq!(shown, known.get(&state).copied());
            }
            let waiting = known.values().filter(|entry| entry.0 == Status::Waiting).count() as u32;
            let report = history.report(step);
            prop_assert_eq!((report.reached, report.waiting, report.repeats), (known.len() as u32, waiting, repeats));
            prop_assert_eq!(history.dots(step).costs.len(), known.len());
            if let Some(tally) = watch.tally(step) {
                prop_assert_eq!(tally.waiting.iter().sum::<u32>(), 2 * waiting);
            }
        }
    }
}
