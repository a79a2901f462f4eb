//! Grids with any symbols and separators: each is read as it was meant, or the reader asks.

use crate::{arbitrary::seeded, case, cases, command_line::run, grids::drawn};
use mazescope::{Legend, parse, parse_with, solve};
use proptest::{collection::vec, prelude::*, sample::select};

/// Rows of 0 for floor and 1 for a block, with a start 2 and a goal 3. Two blocks side by side keep a grid from
/// seeming spaced, and a cell of floor inside keeps it from seeming bordered by floor alone.
fn mazes() -> impl Strategy<Value = Vec<Vec<usize>>> {
    (3..8_usize, 4..8_usize).prop_flat_map(|(rows, columns)| {
        let count = rows * columns;
        (vec(0..2_usize, count), 0..count, 1..count).prop_map(move |(mut cells, start, on)| {
            cells[start] = 2;
            cells[(start + on) % count] = 3;
            let mut maze: Vec<_> = cells.chunks(columns).map(<[usize]>::to_vec).collect();
            maze.insert(1, (0..columns).map(|column| usize::from(column != 2)).collect());
            maze
        })
    })
}

/// What stands before the rows, around a cell, between cells, between rows and after the rows.
const FORMS: [[&str; 5]; 11] = [
    ["", "", "", "\n", ""],
    ["", "", " ", "\n", ""],
    ["", "", ",", "\n", ""],
    ["", "", ", ", "\r\n", ""],
    ["", "", ";", "\n", ""],
    ["", "", "\t", "\n", ""],
    ["", "\"", ",", "\n", ""],
    ["[[", "\"", ",", "],[", "]]"],
    ["maze = [\n  [", "'", ", ", "],\n  [", "],\n]"],
    ["[\"", "", "", "\", \"", "\"]"],
    ["maze = [\n  '", "", "", "',\n  '", "'\n]"],
];

fn costs(text: &str) -> Vec<Option<u64>> {
    cases(text).iter().map(|maze| solve(maze, None).unwrap().cost).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 5000, ..seeded(5000) })]

    #[test]
    fn a_grid_is_the_same_maze_or_asks_and_with_its_legend_is_the_same_maze(
        maze in mazes(),
        floor in select(&["", "", " ", ".", "-", "0", "_", "o", "·"][..]),
        wall in select(&["#", "X", "1", "*", "@", "W", "█"][..]),
        (start, goal) in select(&[("S", "G"), ("s", "e"), ("S", "F"), ("A", "B"), ("A", "Z"), ("2", "3"), ("M", "$")][..]),
        [before, quote, gap, between, after] in select(&FORMS[..]),
    ) {
        let floor = if floor.is_empty() && gap.trim_matches(' ').is_empty() { " " } else { floor };
        // A first row or column that counts may be labels.
prop_assume!(start != "2" || maze[0][..3] != [1, 2, 3] && maze[0][..3] != [0, 1, 2] && maze[2][0] < 2);
// Spaces as floor and as gaps read in two ways.
prop_assume!(floor != " " || gap != " ");
// A line of digits and spaces alone may be a size.
        prop_assume!(floor != " " || wall != "1" && start != "2");
        let symbols = [floor, wall, start, goal].map(|symbol| format!("{quote}{symbol}{quote}"));
        let row = |row: &Vec<usize>| row.iter().map(|&cell| symbols[cell].as_str()).collect::<Vec<_>>().join(gap);
        let text = format!("{before}{}{after}\n", maze.iter().map(row).collect::<Vec<_>>().join(between));
        let meant = cases(&drawn(&maze));
        match parse(&text) {
            Ok(file) => prop_assert!(file.puzzles == meant, "misread:\n{}", text),
            Err(error) => prop_assert!(error.message.contains("Say what the symbols mean"), "{}\n{}", error, text),
        }
        let told = parse_with(&text, &Legend::default().wall(wall).start(start).goal(goal));
        prop_assert!(told.is_ok_and(|file| file.puzzles == meant), "misread with its legend:\n{}", text);
    }
}

#[test]
fn the_command_lists_the_symbols_and_its_flags_read_the_maze() {
    let maze = "*****\n*o $*\n*****";
    let asked = run(&["solve"], maze);
    assert_eq!(asked.status, 2);
    assert!(asked.err.contains("* (12), o (1), a space (1), $ (1)"), "{}", asked.err);
    assert!(asked.err.contains("--wall '*' --start o --goal '$'"), "{}", asked.err);
    assert_eq!(run(&["solve", "--wall", "*", "--start", "o", "--goal", "$"], maze).out, "EE\n");
    assert!(run(&["solve", "--start", "Q"], maze).err.contains("Q, which is not in the maze"));
    assert!(run(&["solve", "--start", "o", "--goal", "o"], maze).err.contains("two meanings"));
}

#[test]
fn tables_that_are_set_apart_are_separate_cases() {
    assert_eq!(costs("a = [[0,1],[0,0]]\nb = [[0,0,0],[1,1,0]]"), [Some(2), Some(3)]);
    assert_eq!(costs("12\n34\n\n11\n91"), [Some(6), Some(2)]);
    assert_eq!(costs("2\n2 3\n010\n000\n2 4\n0100\n0000"), [Some(3), Some(4)]);
}

#[test]
fn a_ghost_is_floor_and_a_lone_x_may_be_the_goal() {
    assert_eq!(costs("%%%%%%%\n%. GPG%\n%%%%%%%"), [Some(3)]);
    assert!(parse("S.X\n.#.").unwrap_err().message.contains("X may be a block or the goal"));
    assert_eq!(case("SXG\n..."), case("S#G\n..."));
}

#[test]
fn no_cell_is_split_or_dropped() {
    for (text, cause) in [
        ("terrain\nS 10000 G\n1 11 1", "10000 is no cell"),
        ("terrain\nS,,G\n1,2,1", "an empty cell is no cell"),
        ("0,0,0\n0,1,0\n#ERR,1,0", "#ERR is no cell"),
        ("{\"maze\": [[0,1],[0,0]], \"start\": [0,0]}", "may name the maze's ends"),
        ("4,1\n2,2\n1,4\n5,3", "no format that is read"),
    ] {
        let error = parse(text).expect_err(text);
        assert!(error.message.contains(cause), "{text}: {error}");
    }
}

#[test]
fn limits_count_cells_with_short_rows_filled() {
    let spaced = format!("S {}G\n{}\n", ". ".repeat(2046), "# ".repeat(2048));
    assert_eq!(costs(&spaced), [Some(2047)]);
    assert_eq!(parse("0 1 0\n\n".repeat(3000)).unwrap_err().line, Some(4097));
    let ragged = format!("A maze\n{}\n{}\n", "#".repeat(2048), "# #\n".repeat(2047));
    let error = parse(ragged.repeat(17)).unwrap_err();
    assert!(error.message.contains("67,108,864"), "{error}");
    assert_eq!(error.line, Some(16 * 2050 + 2));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let by_input = run(&["solve"], "####\n#S\u{1B}#\n#\u{9B}G#").err;
    let by_name = run(&["solve", "no\u{1B}[2J\u{7}file"], "").err;
    for message in [by_input, by_name] {
        assert!(!message.is_empty() && !message.contains(['\u{1B}', '\u{9B}', '\u{7}']), "{message:?}");
    }
}
