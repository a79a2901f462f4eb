//! Verdicts, and which line answers which case.

use crate::{MAZE_SAMPLE, cases};
use mazescope::{Report, Verdict, check};

fn reason(input: &str, output: &str) -> String {
    check(&cases(input), output).unwrap().wrong.into_iter().map(|wrong| wrong.reason).collect()
}

#[test]
fn any_shortest_route_is_accepted() {
    let open = "1 1 3 3 0 0 0 0 0 0 0 0 0 0 0 0";
    for route in ["EESS", "SSEE\r\n", "\u{feff}ESES \n\n"] {
        assert!(check(&cases(open), route).unwrap().is_accepted());
    }
}

#[test]
fn a_wrong_answer_gets_its_reason() {
    assert_eq!(reason(MAZE_SAMPLE, "NES"), "move 3 (S) hits the wall south of column 2, row 5");
    assert_eq!(reason(MAZE_SAMPLE, "W"), "move 1 (W) hits the border west of column 1, row 6");
    assert_eq!(reason(MAZE_SAMPLE, "NE"), "ends at column 2, row 5 instead of the goal at column 2, row 6");
    assert!(reason(MAZE_SAMPLE, "NNSEEESWW").starts_with("2 moves too long"));
    assert!(reason(MAZE_SAMPLE, "neeesww").contains("capitals"));
    assert!(reason(MAZE_SAMPLE, "-1").contains("a route of 7 moves"));
    assert!(reason("HO\n1 1\n1 2", "13").contains("2 s more"));
    assert!(reason("HO\n1 2\n1 2", "13").contains("no route"));
}

#[test]
fn missing_and_extra_answers_are_wrong() {
    let twice = cases("HO\n1 1\n1 2\nHO\n1 1\n1 2");
    let [short, long] = ["11\n", "11\n11\n11\n"].map(|output| check(&twice, output).unwrap());
    assert_eq!((short.missing, short.wrong[0].case, short.is_accepted()), (1, 2, false));
    assert_eq!((long.extra, long.wrong.len(), long.is_accepted()), (1, 0, false));
}

#[test]
fn a_blank_line_answers_only_a_start_on_the_goal() {
    let input = cases(&format!("2 2 2 2 0 0 0 0 0 0 0 0 0 0 0 0 {MAZE_SAMPLE}"));
    assert!(check(&input, "\nNEEESWW\n").unwrap().is_accepted());
    assert!(!check(&input, "NEEESWW\n").unwrap().is_accepted());
}

const FOUR_LANDS: &str = "HO\n1 1\n1 2\nHX\n.X\n.X\n3 1\n3 1\nHO\n1 2\n1 2\nH\n1 1\n1 1";

fn wrong_cases(report: &Report) -> Vec<usize> {
    report.wrong.iter().map(|wrong| wrong.case).collect()
}

#[test]
fn an_empty_line_for_no_route_does_not_shift_later_answers() {
    let mazes = [2, 3, 4, 5, 6].map(|row| format!("1 1 1 {row} 0 0 0 0 0 0 0 0 0 0 0 0\n")).concat();
    for output in [
        "S\n\nSSS\nSSSS\n\n",
        "S\n\nSSS\nSSSS\n\n\n",
        "S\n\nSSS\nSSSS\n",
        "\u{feff}S\r\n\r\nSSS\r\nSSSS\r\n\r\n",
        "```\nS\n\nSSS\nSSSS\n\n```\n",
        "Output\n\nS\n\nSSS\nSSSS\n\n",
        "read 5 cases\nS\n\nSSS\nSSSS\n\n",
    ] {
        let report = check(&cases(&mazes), output).unwrap();
        assert_eq!(wrong_cases(&report), [2, 5], "{output:?}");
        assert_eq!(report.wrong[0].reason, "got an empty line, but there is a route of 2 moves");
    }
}

#[test]
fn headings_fences_and_spacing_are_no_answers() {
    for output in [
        "Sample Output\n11\n10\n-1\n0\n",
        "## Sample Output\n\n```text\n11\n10\n-1\n0\n```\n",
        "Output\n------\n\n11\n10\n-1\n0",
        "\u{feff}11 \r\n10\t\r-1\r\n0\n\n \n",
    ] {
        assert!(check(&cases(FOUR_LANDS), output).unwrap().is_accepted(), "{output:?}");
    }
}

#[test]
fn debug_lines_and_labels_are_refused_and_the_answers_still_judged() {
    for (output, line, quoted, wrong) in [
        ("Case 1: 11\nCase 2: 10\nCase 3: -1\nCase 4: 0\n", 1, "\"Case 1:\"", &[][..]),
        ("Case #1: 11\nCase #2: 9\nCase #3: -1\nCase #4: 0\n", 1, "\"Case #1:\"", &[2]),
        ("Case 1:\n11\nCase 2:\n10\nCase 3:\n-1\nCase 4:\n0\n", 1, "\"Case 1:\"", &[]),
        ("11\nqueue 3\n10\nhere\n-1\n1 2\n7\n", 2, "\"queue 3\"", &[4]),
        ("n=4\n11\n10\nimpossible\n0\n", 1, "\"n=4\"", &[3]),
        ("11\n10\n-1\n0\ndone\n", 5, "\"done\"", &[]),
    ] {
        let report = check(&cases(FOUR_LANDS), output).unwrap();
        let [remark] = &report.remarks[..] else { panic!("{report:?}") };
        assert_eq!((remark.line, &wrong_cases(&report)[..], report.is_accepted()), (line, wrong, false));
        assert!(remark.message.starts_with(quoted) && remark.message.contains("Wrong Answer"), "{remark:?}");
    }
}

#[test]
fn what_a_judge_refuses_has_its_own_verdict_and_cause() {
    for (output, verdict, line, cause) in [
        ("11\n\n10\n\n-1\n\n0\n\n", Verdict::PresentationError, 2, "a blank line"),
        ("\n11\n10\n-1\n0\n", Verdict::PresentationError, 1, "a blank line"),
        ("11\n 10\n-1\n0\n", Verdict::PresentationError, 2, "\" 10\" has a leading space"),
        ("+11\n+10\n-1\n+0\n", Verdict::WrongAnswer, 1, "\"+11\" has a plus sign (3 such"),
        ("11\n010\n-1\n0\n", Verdict::WrongAnswer, 2, "\"010\" has a leading zero"),
        ("1110-10", Verdict::WrongAnswer, 1, "no line ends"),
        ("11 10 -1 0 ", Verdict::WrongAnswer, 1, "answers joined on one line"),
    ] {
        let report = check(&cases(FOUR_LANDS), output).unwrap();
        let [remark] = &report.remarks[..] else { panic!("{report:?}") };
        assert_eq!((report.verdict, remark.line, report.wrong.len()), (verdict, line, 0), "{output:?}");
        assert!(remark.message.starts_with(cause), "{remark:?}");
    }
    assert_eq!(check(&cases(FOUR_LANDS), " 11\n9\n-1\n0").unwrap().verdict, Verdict::WrongAnswer);
    assert!(check(&cases(FOUR_LANDS), "11\n").unwrap().remarks[0].message.starts_with("only the first case"));
}

#[test]
fn a_length_is_an_answer_outside_the_judges_format() {
    let grids = cases("S.#\n#.G\n\nS#.\n#.G\n\nS..\n##G\n");
    for output in ["3\n-1\n3\n", "ESE\n-1\nEES\n", "3\n-1\nEES\n"] {
        assert!(check(&grids, output).unwrap().is_accepted(), "{output:?}");
    }
    assert_eq!(wrong_cases(&check(&grids, "3 cases\n2\n-1\n3\n").unwrap()), [1]);
    assert!(reason(MAZE_SAMPLE, "7").contains("the judge wants the route"));
    // The same maze as one of the judge's, but drawn.
    let line = "+---+---+---+---+---+---+\n";
    let rows = ["| S       G             |\n"].into_iter().chain(["|                       |\n"; 5]);
    let drawn = [line, &rows.collect::<Vec<_>>().join("+   +   +   +   +   +   +\n"), line].concat();
    assert_eq!(cases(&drawn), cases("1 1 3 1 0 0 0 0 0 0 0 0 0 0 0 0"));
    assert_eq!(reason(&drawn, "2"), "");
}

#[test]
fn a_length_with_diagonals_is_told_from_debug_lines() {
    let maps = cases(&"terrain diagonal\nS1\n1G\n".repeat(2));
    assert!(check(&maps, "1.41\n14\n").unwrap().is_accepted());
    let report = check(&maps, "n = 2\n1.41\n1.42\n").unwrap();
    assert_eq!((wrong_cases(&report), report.missing, report.remarks.len()), (vec![2], 0, 1));
    assert!(mazescope::internal::is_program_output(b"1.41\n+14\n"));
}

#[test]
fn debug_lines_that_look_like_answers_get_a_warning() {
    let report = check(&cases(FOUR_LANDS), "4\n11\n10\n-1\n0\n").unwrap();
    assert!(report.remarks[0].message.starts_with("the output has 1 line too many"));
}

/// Corridors, each with a cost of its own, and their answers. Cases 3, 7 and 8 have no route.
fn corridors() -> (Vec<mazescope::Puzzle>, Vec<String>) {
    let corridor = |case| {
        let door = if [3, 7, 8].contains(&case) { 'X' } else { '.' };
        let answer = if door == 'X' { "-1".into() } else { (5 * (case + 1)).to_string() };
        (format!("H\n{door}\n{0}{1} 1\n{1} 1\n\n", ".\n".repeat(case), case + 2), answer)
    };
    let (input, answers): (String, _) = (1..=12).map(corridor).unzip();
    (cases(&input), answers)
}

/// The report on a program that prints `instead(case)` in place of a right line.
fn report_with(instead: impl Fn(usize) -> Option<&'static str>) -> Report {
    let (lands, answers) = corridors();
    let line = |(case, answer)| instead(case).map_or(format!("{answer}\n"), String::from);
    check(&lands, (1..).zip(answers).map(line).collect::<String>()).unwrap()
}

fn unanswered(report: &Report) -> Vec<usize> {
    report.wrong.iter().filter(|wrong| wrong.answer.is_none()).map(|wrong| wrong.case).collect()
}

#[test]
fn cases_that_are_passed_over_do_not_shift_later_answers() {
    for (silent, advice) in
        [(&[3, 7, 8][..], "Print -1"), (&[3, 5, 7, 8], "every case"), (&[1], "every case")]
    {
        let report = report_with(|case| silent.contains(&case).then_some(""));
        assert_eq!([wrong_cases(&report), unanswered(&report)], [silent; 2]);
        assert!(report.missing == silent.len() && report.remarks[0].message.contains(advice), "{report:?}");
    }
    let report = report_with(|case| match case {
        1 => Some("n = 12\n10\n"),
        3 | 7 | 8 => Some(""),
        4 => Some("1\n"),
        _ => None,
    });
    assert_eq!((wrong_cases(&report), unanswered(&report)), (vec![3, 4, 7, 8], vec![3, 7, 8]));
}

#[test]
fn one_answer_that_fits_a_later_case_opens_no_gap() {
    let report = report_with(|case| if case == 4 { Some("30\n") } else { (case > 4).then_some("") });
    assert!(report.wrong[0].answer.is_some() && report.remarks.is_empty(), "{report:?}");
}

#[test]
fn a_crash_is_blamed_on_the_case_that_it_left_unanswered() {
    for error in [
        "Traceback (most recent call last):\n  File \"a.py\", line 9\n    main()\nIndexError: out of range\n",
        "\nthread 'main' panicked at a.rs:9:5:\nindex out of bounds\n",
        "Segmentation fault\nexit status 139\n",
    ] {
        for last_lost in [5, 12] {
            let report = report_with(|case| {
                if case == 5 { Some(error) } else { (5..=last_lost).contains(&case).then_some("") }
            });
            let lost: Vec<usize> = (5..=last_lost).collect();
            assert_eq!([&wrong_cases(&report), &unanswered(&report)], [&lost; 2], "{error}");
            assert!(report.remarks[0].message.contains("crashed on case 5"), "{report:?}");
        }
    }
}

#[test]
fn a_traceback_that_fills_the_lines_exactly_is_shown_from_its_first() {
    let lands = cases(FOUR_LANDS);
    let report = check(&lands, "11\nTraceback:\n  main()\nIndexError\n").unwrap();
    assert_eq!(report.simplest, Some(2));
}

#[test]
fn the_simplest_failure_is_the_answered_one_with_the_fewest_open_cells() {
    let lands = crate::cases("H...\n1 1\n1 1\n\nH.XXX\n1 1\n1 1\n\nH\n1 1\n1 1");
    let simplest = |output| check(&lands, output).unwrap().simplest;
    assert_eq!([simplest("1\n1"), simplest("1\n0"), simplest("0\n0\n0")], [Some(2), Some(1), None]);
    assert_eq!(simplest("0\n"), Some(2), "where the output stops early, it is the first without an answer");
}
