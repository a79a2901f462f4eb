//! What the page is told of a recorded search, against answers worked out by hand or counted the plain way.

use crate::{
    arbitrary::{self, seeded},
    case,
    searching::algorithms,
};
use mazescope::{
    Algorithm::{Bfs, Bidirectional, Dijkstra},
    internal::{Finish, Outcome, Palette, Status, Viewport, Watch, paint_maze},
};
use proptest::prelude::*;
use std::rc::Rc;

const ROOM: &str = "+-+-+-+\n|S    |\n+ +-+ +\n| | |G|\n+-+-+-+";
const FLOOR: u32 = 1000;
const WALL: u32 = 2000;
const FRONTIER: u32 = 3000;

pub fn finished(text: &str, algorithm: impl Into<mazescope::Strategy>) -> Watch {
    let mut watch =
        Watch::new(Rc::new(case(text)), algorithm.into().controlling(mazescope::Penguin::Gurin)).unwrap();
    assert!(watch.work(&|| false).unwrap().is_done);
    watch
}

pub fn palette() -> Palette {
    Palette {
        costs: Vec::new(),
        floor: FLOOR,
        wall: WALL,
        frontier: FRONTIER,
        reopened: 5000,
        scanned: 6000,
        ramp: vec![0, 126],
        backward_ramp: vec![4000],
    }
}

fn painted(watch: &Watch, step: u32, scale: u32) -> Vec<u32> {
    let width = 3 * scale;
    let height = 2 * scale;
    let view =
        Viewport { left: 0.0, top: 0.0, pixels_per_cell: scale.into(), width, height, with_walls: scale > 1 };
    let mut pixels = vec![[0; 4]; (width * height) as usize];
    paint_maze(watch.puzzle.rules(), watch.at(step), view, &palette(), &mut pixels).unwrap();
    pixels.into_iter().map(u32::from_le_bytes).collect()
}

#[test]
fn a_report_tells_what_became_of_each_move() {
    use Outcome::{Blocked, Found, Known};
    let watch = finished(ROOM, Bfs);
    let (watched, last) = watch.at(u32::MAX).unwrap();
    let report = watched.report(2);
    let attempts: Vec<_> =
        report.attempts.into_iter().map(|attempt| (attempt.key, attempt.outcome, attempt.cells[0])).collect();
    assert_eq!(attempts, [('E', Found, 2), ('S', Blocked, 1), ('W', Known, 0), ('N', Blocked, 1)]);
    let taken = report.taken.unwrap();
    assert_eq!((&taken.cells[..], taken.cost, taken.key), (&[1][..], Some(1.0), Some('E')));
    assert_eq!((report.reached, report.waiting, report.finish), (4, 2, None));
    assert_eq!((last, watched.report(last).finish), (5, Some(Finish::Goal)));
}

#[test]
fn summaries_tell_many_states_at_once() {
    let watch = finished(ROOM, Bfs);
    let all = watch.at(1).unwrap().0.summaries(&[0, 3, 5, 99], 1);
    assert_eq!((all.is_reached.0, all.is_waiting.0), (vec![1, 1, 0, 0], vec![0, 1, 0, 0]));
    assert_eq!((all.costs.0, all.moves.0), (vec![0.0, 1.0, 0.0, 0.0], vec![-1, 1, -1, -1]));
}

#[test]
fn milestones_are_the_first_web_and_the_first_rescue() {
    let milestones = |text| finished(text, Dijkstra).work(&|| false).unwrap().milestones;
    assert_eq!(milestones(".HO\n1 1\n1 3"), [Some(1), Some(2)]);
    assert_eq!(milestones(".H.\n1 1\n1 3"), [None, None]);
    assert_eq!(milestones(ROOM), []);
}

#[test]
fn a_maze_is_painted_by_what_was_known_at_the_step() {
    let watch = finished(ROOM, Bfs);
    assert_eq!(painted(&watch, 0, 1), [FRONTIER, FLOOR, FLOOR, FLOOR, WALL, FLOOR]);
    assert_eq!(painted(&watch, 3, 1), [42, 84, FRONTIER, 126, WALL, FLOOR]);
    assert_eq!(painted(&watch, 0, 2)[6..12], [FRONTIER, FRONTIER, WALL, WALL, FLOOR, WALL]);
    assert_eq!(painted(&finished(ROOM, Bidirectional), 2, 1)[5], 4000);
}

#[test]
fn the_tally_counts_the_states_on_each_cell_also_past_a_checkpoint() {
    let text = format!("HX{}X{}12 1\n12 12", &"............\n"[2..], &"............\n".repeat(11)[1..]);
    let watch = finished(&text.replacen("....", "O.X.", 9), Dijkstra);
    let (watched, last) = watch.at(u32::MAX).unwrap();
    assert!(last > 8192, "{last}");
    for step in [0, 1, 500, 8192, last] {
        let mut expanded = vec![0; 288];
        let mut waiting = vec![0; 288];
        for state in 0..watched.space.state_count() as u32 {
            let status = watched.status(state, step);
            for (walker, &cell) in watched.space.cells(state).iter().enumerate() {
                expanded[cell as usize * 2 + walker] += u32::from(matches!(status, Status::Expanded(_)));
                waiting[cell as usize * 2 + walker] += u32::from(status == Status::Waiting);
            }
        }
        let tally = watch.tally(step).unwrap();
        for (entry, &arrived) in tally.arrived.iter().enumerate().filter(|(_, step)| **step > 0).take(20) {
            let before = watch.tally(arrived - 1).unwrap();
            assert!(arrived <= step);
            assert_eq!(before.waiting[entry] + before.expanded[entry], 0);
            assert!(watch.tally(arrived).unwrap().waiting[entry] > 0);
        }
        assert_eq!((tally.expanded.0, tally.waiting.0), (expanded, waiting));
    }
    assert!(finished(ROOM, Bfs).tally(1).is_none());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_frontiers_head_is_taken_next_and_its_trail_follows_its_parents(text in arbitrary::puzzle()) {
        for algorithm in algorithms(&case(&text)) {
            let mut watch = finished(&text, algorithm);
            for step in 0..watch.at(u32::MAX).unwrap().1.min(40) {
                let head = watch.frontier(step, 1, &|| false).unwrap().remove(0).cells;
                let trail = watch.trail(&head, step).unwrap();
                let watched = watch.at(step).unwrap().0;
                prop_assert_eq!(watched.report(step + 1).taken.unwrap().cells, head);
                let parent = |cells: &[u32]| watched.inspect(watched.space.state_at(cells).unwrap(), step).parent;
                let chain: Vec<_> = std::iter::successors(Some(head), |cells| parent(cells)).collect();
                prop_assert_eq!(trail, chain.iter().rev().flat_map(|cells| cells.to_vec()).collect::<Vec<_>>());
            }
        }
    }
}
