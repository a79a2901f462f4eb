//! An edited maze is written as its file was.

use crate::cases;
use mazescope::{Legend, internal::in_own_form, parse_with};

#[test]
fn changed_cells_take_the_symbols_of_their_file() {
    let map = |rows| format!("type octile\nheight 2\nwidth 4\nmap\n{rows}");
    for (opened, edited) in [
        ("2 4\r\nS.#.\r\n#..E\r\n", "2 4\r\n.S..\r\n##.E\r\n"),
        ("#####\n#S  #\n# # #\n#  G#\n#####\n", "#####\n#S# #\n#   #\n#  G#\n#####\n"),
        ("S . # .\n# . . G\n", "S . # #\n# . . G\n"),
        ("0,0,1\n1,0,0\n1,1,0\n", "0,0,0\n1,0,1\n1,0,0\n"),
        ("0 0 0\n0 0 0\n0 0 0\n", "0 0 0\n0 1 0\n0 0 0\n"),
        ("maze = [[0, 0, 1], [1, 0, 0]]", "maze = [[0, 0, 0], [1, 1, 0]]"),
        (
            "[\n [\n 0,\n 0,\n 1\n ],\n [\n 1,\n 0,\n 0\n ]\n]",
            "[\n [\n 0,\n 0,\n 0\n ],\n [\n 1,\n 0,\n 0\n ]\n]",
        ),
        ("[\"S.#\",\n \"#.G\"]", "[\"S..\",\n \"##G\"]"),
        ("S.###\n#.#.#\n#G###\n", "S.###\n#..##\n#G###\n"),
        ("2\n2 3\nS.#\n#.G\n2 3\nS#.\n#.G\n", "2\n2 3\nS.#\n#.G\n2 3\nS..\n#.G\n"),
        ("terrain\nS 2 3\n4 5 G\n", "terrain\nS 9 3\n# 5 G\n"),
        (&map("..T.\nT...\n"), &map("..T.\nTT..\n")),
        (&map("....\n....\n"), &map("....\n.@..\n")),
    ] {
        let written = in_own_form(opened, &Legend::default(), &cases(edited), None);
        assert_eq!(written.as_deref(), Some(edited));
    }
}

#[test]
fn a_legend_holds_for_the_edited_text() {
    let legend = Legend::default().wall("0");
    let edited = "1 1 0\n0 1 0\n0 1 1\n";
    let puzzles = parse_with(edited, &legend).unwrap().puzzles;
    assert_eq!(in_own_form("1 1 0\n0 1 1\n0 0 1\n", &legend, &puzzles, None).as_deref(), Some(edited));
}

#[test]
fn one_case_of_several_keeps_its_size_line() {
    let file = "2\n2 3\nS.#\n#.G\n\n2 3\nS#.\n#.G\n";
    for (index, case) in ["2 3\nS..\n##G\n", "2 3\nS##\n#.G\n"].into_iter().enumerate() {
        assert_eq!(in_own_form(file, &Legend::default(), &cases(case), Some(index)).as_deref(), Some(case));
    }
}

#[test]
fn what_the_form_cannot_hold_is_not_written() {
    let matrix = "0 0 1\n1 0 0\n";
    let written = |cases: &[_], only| in_own_form(matrix, &Legend::default(), cases, only);
    for edited in [".S#\n#.G\n", "S.#.\n#..G\n", "+-+-+-+\n|S|   |\n+ + + +\n|    G|\n+-+-+-+\n"] {
        assert_eq!(written(&cases(edited), None), None, "{edited}");
    }
    let diagonal = [cases(matrix)[0].with_diagonals().unwrap()];
    assert_eq!([written(&diagonal, None), written(&diagonal, Some(0))], [Some(matrix.into()), None]);
}
