//! Grids as spreadsheets, data frames and editors save them: each is the maze that was meant, or a refusal.

use crate::{case, cases, command_line::run, grids::drawn};
use mazescope::{Cell, ErrorKind, Legend, parse, parse_with, solve};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

fn pick<T: Copy>(random: &mut TestRng, choices: &[T]) -> T {
    choices[random.next_u32() as usize % choices.len()]
}

/// 0 is floor, 1 a block, 2 the start and 3 the goal. Each side has a cell that is no floor: text that trims a whole
/// outer row or column of blanks is the very text of a smaller maze.
fn random_maze(random: &mut TestRng) -> Vec<Vec<usize>> {
    let [rows, columns] = [(); 2].map(|()| pick(random, &[3, 4, 5, 6, 7, 8, 12]));
    let mut maze: Vec<Vec<_>> =
        (0..rows).map(|_| (0..columns).map(|_| pick(random, &[0, 0, 1])).collect()).collect();
    let is_bordered = pick(random, &[false, false, true]) && rows > 3 && columns > 3;
    for (y, row) in maze.iter_mut().enumerate() {
        for (x, cell) in row.iter_mut().enumerate() {
            if is_bordered && (x == 0 || y == 0 || x == columns - 1 || y == rows - 1) {
                *cell = 1;
            }
        }
    }
    let mut place = |end: usize| random.next_u32() as usize % end;
    maze[0][place(columns)] = 1;
    maze[rows - 1][place(columns)] = 1;
    maze[place(rows)][0] = 1;
    maze[place(rows)][columns - 1] = 1;
    let start = place(rows * columns);
    for (cell, mark) in [(start, 2), ((start + 1 + place(rows * columns - 1)) % (rows * columns), 3)] {
        maze[cell / columns][cell % columns] = mark;
    }
    maze
}

fn written(maze: &[Vec<usize>], random: &mut TestRng) -> String {
    let separator = pick(random, &["", "", " ", ",", ",", ", ", ";", "\t"]);
    let has_fields = !separator.trim_matches(' ').is_empty();
    let blank = if has_fields {
        ""
    } else if separator.is_empty() {
        " "
    } else {
        "."
    };
    let symbols = pick(
        random,
        &[
            [".", "#", "S", "G"],
            [blank, "#", "S", "E"],
            ["0", "1", "2", "3"],
            ["0", "1", "S", "G"],
            ["-", "X", "A", "B"],
            [".", "x", "s", "f"],
        ],
    );
    let quote = if has_fields { pick(random, &["", "", "\""]) } else { "" };
    let [header, index] =
        [(); 2].map(|()| if has_fields { pick(random, &["", "", "", "0", "1", "name"]) } else { "" });
    // Where floor is an empty cell, one more separator is one more cell.
    let [opening, closing] = [8, 4].map(|odds| {
        if has_fields && !symbols[0].is_empty() && random.next_u32().is_multiple_of(odds) {
            separator
        } else {
            ""
        }
    });
    let opening = if index.is_empty() && header.is_empty() { opening } else { "" };
    let label = |kind: &str, name: &str, at: usize| {
        kind.parse::<usize>().map_or(format!("{name}{}", at + 1), |first| (first + at).to_string())
    };
    let line = |cells: Vec<String>| {
        let cells: Vec<_> = cells.iter().map(|cell| format!("{quote}{cell}{quote}")).collect();
        format!("{opening}{}{closing}", cells.join(separator))
    };
    let mut lines = Vec::new();
    if !header.is_empty() {
        let corner = (!index.is_empty()).then(String::new);
        lines.push(line(
            corner.into_iter().chain((0..maze[0].len()).map(|at| label(header, "col", at))).collect(),
        ));
    }
    for (y, row) in maze.iter().enumerate() {
        let first = (!index.is_empty()).then(|| label(index, "row", y));
        lines.push(line(first.into_iter().chain(row.iter().map(|&cell| symbols[cell].into())).collect()));
    }
    if pick(random, &[false, true]) {
        for line in &mut lines {
            line.truncate(line.trim_end_matches(' ').len());
        }
    }
    let size = format!("{} {}\n", maze.len(), maze[0].len());
    let title = pick(
        random,
        &[
            "",
            "",
            "",
            "My first maze\n",
            "# Level 3\n\n",
            &size,
            if separator == "," { "sep=,\n" } else { "" },
        ],
    );
    format!("{title}{}\n", lines.join("\n")).replace('\n', pick(random, &["\n", "\r\n"]))
}

#[test]
fn a_maze_in_any_ordinary_form_is_itself_or_a_refusal_and_seldom_that() {
    const ROUNDS: usize = 20_000;
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[33; 32]);
    let mut refusals = 0;
    for _ in 0..ROUNDS {
        let maze = random_maze(&mut random);
        let text = written(&maze, &mut random);
        match parse(&text) {
            Ok(file) => assert!(file.puzzles == cases(&drawn(&maze)), "misread:\n{text}"),
            Err(error) => {
                assert!(error.line.is_some(), "{error}\n{text}");

                refusals += 1;
            }
        }
    }
    println!("{refusals} of {ROUNDS} were refused");
    assert!(refusals * 10 <= ROUNDS, "{refusals} of {ROUNDS} were refused");
}

fn cost(text: &str, legend: &Legend) -> Option<u64> {
    solve(&parse_with(text, legend).unwrap_or_else(|error| panic!("{error}\n{text}")).puzzles[0], None)
        .unwrap()
        .cost
}

#[test]
fn what_may_be_read_in_two_ways_is_asked() {
    for (text, cause) in [
        ("1,2,1\n1,3,1\n1,1,1", "may be costs"),
        ("1 1 2 2\n1 1 1 2\n2 1 2 2\n1 1 2 1", "may be costs"),
        ("{\"grid\": [[0,0,0],[0,0,0]], \"start\": {\"x\": 1, \"y\": 1}}", "may name the maze's ends"),
        ("maze = [[0,0,0],[0,0,0]]\na = (0, 1)\nb = (1, 2)", "may name the maze's ends"),
        ("Start: (1, 2)\n0 0 0\n0 1 0", "may name the maze's ends"),
        ("2 3 1 2\n0 0 0\n0 1 0", "may name the maze's ends"),
        ("# 1 is a path, 0 is a wall\n0 1 1\n0 1 0", "0 is a block"),
        ("+---+---+---+\n| S   K   G |\n+---+---+---+", "K has no usual meaning"),
        ("#####\n#S..#\n#####", "no goal and no opening"),
        ("#####\n#G..#\n#####", "no start"),
        ("BBBBB\nBA..B\nBBBBB", "fills this maze's border"),
    ] {
        let error = parse(text).expect_err(text);
        assert!(error.kind == ErrorKind::Ambiguous && error.message.contains(cause), "{text}: {error}");
    }
    for (text, cause) in [
        ("S..\n##\n..G", "2 cells where the other rows have 3"),
        ("terrian\nS..\n..G", "the line is \"terrain\""),
        ("Terrain, with diagonal moves\nS..\n..G", "terrain diagonal"),
        ("0,1,2,3\n0,0,1,0\n0,0,0,0", "could also be cells"),
        ("[[0,,1],[0,0,0]]", "missing between two commas"),
        ("0,0,1,0,0\n1,0,1,0\n0,0,0,0,0", "4 cells where the other rows have 5"),
        ("int m[8] = {0, 0, 1, 0, 0,\n0, 0, 0};", "3 cells where the other rows have 5"),
    ] {
        let error = parse(text).expect_err(text);
        assert!(error.message.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_matrix_in_any_language_keeps_all_its_rows() {
    for text in [
        "tensor([[0, 0, 1, 0],\n        [1, 0, 1, 0],\n        [0, 0, 0, 0]])",
        "int m[12] = {\n0, 0, 1, 0,\n1, 0, 1, 0,\n0, 0, 0, 0,\n};",
        "M = [0 0 1 0\n     1 0 1 0\n     0 0 0 0];",
        "vector<vector<int>> g{{0,0,1,0},{1,0,1,0},{0,0,0,0}};",
        "let g = vec![vec![0,0,1,0], vec![1,0,1,0], vec![0,0,0,0]];",
        "char[][] m = {{'S','.','#','.'},{'#','.','#','.'},{'.','.','.','G'}};",
        "  V1 V2 V3 V4\n1  0  0  1  0\n2  1  0  1  0\n3  0  0  0  0",
        "\"V1\" \"V2\" \"V3\" \"V4\"\n\"1\" 0 0 1 0\n\"2\" 1 0 1 0\n\"3\" 0 0 0 0",
    ] {
        assert_eq!(parse(text).map(|file| file.puzzles), Ok(cases("S.#.\n#.#.\n...G")), "{text}");
    }
}

#[test]
fn a_start_with_no_goal_leaves_by_the_nearest_opening() {
    assert_eq!(cost("###.#\n#S..#\n#.#.#\n#.###", &Legend::default()), Some(2));
}

#[test]
fn flags_leave_known_blocks_alone() {
    assert_eq!(cost("M#Z\n_#_\n___", &Legend::default().start("M").goal("Z")), Some(6));
    assert_eq!(cost("S#G\n.*.\n...", &Legend::default().wall("*")), Some(6));
    assert_eq!(cost("S,1,G\n0,9,0\n0,0,0", &Legend::default().wall("9")), Some(6));
    assert_eq!(cost("S,0,G\n1,0,1\n1,1,1", &Legend::default().wall("0")), Some(6));
}

#[test]
fn a_legend_is_suggested_only_where_one_stands_out() {
    let suggested =
        |text| run(&["solve"], text).err.split_once("add: ").map(|(_, flags)| flags.trim().to_string());
    assert_eq!(suggested("S_w_G\n__w__\n_____").as_deref(), Some("--wall w --start S --goal G"));
    assert_eq!(suggested("5,2,7\n1,30,1").as_deref(), Some("--costs"));
    assert_eq!(suggested("S.#\n?..\n?.G"), None);
    assert_eq!(suggested("#####\n#a!?#\n#####"), None);
}

#[test]
fn numbers_are_costs_up_to_9999_between_ends_given_by_place() {
    let costs = Legend::default().costs();
    let text = "140,9000,35\n20,7100,60\n15,300,8";
    assert_eq!(cost(text, &costs), Some(20 + 15 + 300 + 8));
    assert_eq!(
        cost(text, &costs.clone().from(Cell { row: 0, column: 1 }).to(Cell { row: 1, column: 2 })),
        Some(35 + 60)
    );
    assert_eq!(cost("[[1, -1, 1], [2.0e+00, 0, 1], [1, 9999, 1]]", &costs), Some(2 + 1 + 9999 + 1));
    assert_eq!(cost(",0,1\n0,5,6\n1,7,8", &costs), Some(6 + 8));
    assert_eq!(run(&["solve", "--costs", "--from", "1,2", "--to", "1,2"], text).out, "0\n");
    assert!(run(&["solve", "--costs"], "1,10000\n1,1").err.contains("from 1 to 9,999"));
    assert!(run(&["solve", "--from", "1,2"], "S#G\n...").err.contains("on a block"));
    for ends in [[(0, 1), (2, 1)], [(1, 1), (1, 1)]] {
        let [from, to] = ends.map(|(row, column)| Cell { row, column });
        for text in [text, "12,1\n34,1\n56,1"] {
            let terrain = parse_with(text, &costs.clone().from(from).to(to)).unwrap().puzzles.remove(0);
            assert_eq!(case(&terrain.to_string()), terrain, "{terrain}");
        }
    }
    assert_eq!(cost("terrain\nS\n12\nG\nG costs 30", &Legend::default()), Some(42));
}

#[test]
fn input_that_is_all_brackets_or_all_cases_stops_at_a_limit() {
    for text in ["[".repeat(1 << 20), "S.#\n#.G\n\n".repeat(1_000_001), "#.".repeat(1 << 20) + "\n#."] {
        assert_eq!(parse(text).unwrap_err().kind, ErrorKind::Limit);
    }
}

/// Each is what the release that wrote such links made of it.
#[test]
fn a_stored_text_never_asks_and_is_the_maze_that_it_was() {
    for (stored, plain) in [
        ("S..\n##\n..G", "S..\n##.\n..G"),
        ("S,.,\n#,G,", "S..\n#G."),
        ("[[1,1,2],[1,3,1]]", "##S\n#G#"),
        ("#####\n#S..#\n###.#", "#####\n#S..#\n###G#"),
        ("S.#\n...\n#..", "S.#\n...\n#.G"),
        ("terrain with diagonals\nS..\n#.G", "S..\n#.G"),
        ("Start: (2, 2)\n0 0 0\n0 1 0", "S..\n.#G"),
        ("+---+---+---+\n| S   X   G |\n+---+---+---+", "+-+-+-+\n|S   G|\n+-+-+-+"),
    ] {
        assert_eq!(parse_with(stored, &Legend::stored()).unwrap().puzzles, cases(plain), "{stored}");
    }
}
