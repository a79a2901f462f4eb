//! Character grids, matrices of 0 and 1, and the choice between them and the other formats.

use crate::{LAND_SAMPLES, MAZE_SAMPLE, case, cases, command_line::run};
use mazescope::{Kind, Legend, parse, parse_with, solve};
use proptest::{prelude::*, test_runner::RngSeed};
use std::fmt::Write;

fn moves(text: &str) -> Option<u64> {
    solve(&case(text), None).unwrap().cost
}

/// Rows of 0 and 1 with a 2 and a 3. Two blocks side by side in each row keep a grid from seeming spaced.
fn mazes() -> impl Strategy<Value = Vec<Vec<usize>>> {
    (3..9_usize, 3..9_usize).prop_flat_map(|(rows, columns)| {
        let count = rows * columns;
        (prop::collection::vec(0..2_usize, count), 0..count, 1..count - 1).prop_map(
            move |(mut cells, start, on)| {
                cells[start] = 2;
                cells[(start + on) % count] = 3;
                cells[(start + count - 1) % count] = 0;
                cells.chunks(columns).map(|row| [row, &[1, 1]].concat()).collect()
            },
        )
    })
}

/// The same maze in the drawn format.
pub fn drawn(maze: &[Vec<usize>]) -> String {
    let mut text = "+---".repeat(maze[0].len()) + "+\n";
    for (y, row) in maze.iter().enumerate() {
        let mut below = String::new();
        for (x, &cell) in row.iter().enumerate() {
            let side = if x == 0 || cell == 1 || row[x - 1] == 1 { '|' } else { ' ' };
            write!(text, "{side} {} ", [' ', ' ', 'S', 'G'][cell]).unwrap();
            below +=
                if cell == 1 || maze.get(y + 1).is_none_or(|next| next[x] == 1) { "+---" } else { "+   " };
        }
        write!(text, "|\n{below}+\n").unwrap();
    }
    text
}

/// The four cells, then what stands before the rows, between cells, between rows and after the rows.
const FORMS: [[&str; 5]; 17] = [
    [".#SE", "", "", "\n", ""],
    [" #AB", "", "", "\n", ""],
    [".XSG", "", "", "\n", ""],
    [".xse", "", "", "\n", ""],
    [" %P.", "", "", "\n", ""],
    [".#SG", "", " ", "\n", ""],
    [".#SG", "", ",", "\n", ""],
    [" #SE", "maze = [\n  \"", "", "\",\n  \"", "\"\n]"],
    ["0123", "", "", "\n", ""],
    ["0123", "", " ", "\n", ""],
    ["01SE", "", "\t", "\n", ""],
    ["0123", "", ",", "\n", ""],
    ["0123", "[[", ",", "],[", "]]"],
    ["0123", "maze = [\n  [", ", ", "],  # a row\n  [", "],\n]"],
    ["0123", "{\"maze\": [\n[\n", ",\n", "\n],\n[\n", "\n]\n]}"],
    ["0123", "int maze[][9] = {{", ", ", "},\n{", "}};"],
    ["0123", "[[", ". ", ".]\n [", ".]]"],
];

fn written(maze: &[Vec<usize>], [letters, before, gap, between, after]: [&str; 5]) -> String {
    let row = |row: &Vec<usize>| row.iter().map(|&cell| &letters[cell..=cell]).collect::<Vec<_>>().join(gap);
    format!("{before}{}{after}\n", maze.iter().map(row).collect::<Vec<_>>().join(between))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_maze_reads_back_from_each_form_however_untidy(
        maze in mazes(),
        title in prop::sample::select(vec!["", "My first maze\n", "# Maze 1\n\n", "```\n"]),
        end in prop::sample::select(vec!["\n", "\r\n", "  \n", "\n\n", "\n    "]),
        has_size: bool,
    ) {
        // A first column of 1, 2, 3 may be an index.
prop_assume!(maze.iter().map(|row| row[0]).ne(1..=3));
// A margin that all rows share is indentation.
        prop_assume!(maze.iter().any(|row| row[0] != 0));
        let size = if has_size { format!("{} {}\n", maze.len(), maze[0].len()) } else { String::new() };
        // Beside an open maze whose floor is spaces, more spaces leave doubt.
        for form in FORMS.into_iter().filter(|form| !(form[0].starts_with(' ') && form[1].is_empty() && end.contains(' '))) {
            let above = if form[1].is_empty() { size.as_str() } else { "" };
            let text = format!("\n{title}{above}{}", written(&maze, form)).replace('\n', end);
            prop_assert_eq!(cases(&text), cases(&drawn(&maze)), "{}", text);
        }
    }

    #[test]
    fn changed_bytes_never_panic(maze in mazes(), changes: [(prop::sample::Index, u8); 3]) {
        for form in FORMS {
            let mut bytes = written(&maze, form).into_bytes();
            for (place, byte) in &changes {
                let at = place.index(bytes.len());
                bytes[at] = *b"\n\n [],\"#.=:0S9".get(usize::from(byte % 20)).unwrap_or(byte);
                if let Ok(file) = parse(&bytes) {
                    prop_assert!(solve(&file.puzzles[0], None).is_ok());
                }
            }
        }
    }
}

#[test]
fn without_marks_the_ends_are_two_openings_or_the_default_and_a_warning_says_so() {
    for (text, cost, guess) in [
        ("#####\n    #\n# #\n#####", 5, "two openings"),
        ("#####\n#...#\n###.#\n#####", 3, "largest open region"),
        ("11011\n10001\n11101", 3, "two openings"),
        ("0 0 1\n1 0 0", 3, "top left"),
        ("0 0\n1 0\n0 0", 3, "top left"),
        ("....\n.#..\n....", 5, "largest open region"),
    ] {
        assert_eq!(moves(text), Some(cost), "{text}");
        assert!(
            parse(text).unwrap().warnings.iter().any(|warning| warning.message.contains(guess)),
            "{text}"
        );
    }
}

#[test]
fn an_ambiguous_matrix_is_refused_until_the_wall_is_chosen() {
    let text = "1 1 1 1\n1 0 1 1\n1 1 0 1\n1 1 1 1";
    assert!(parse(text).unwrap_err().message.contains("ambiguous"));
    let chosen = parse_with(text, &Legend::default().wall("0")).unwrap();
    assert_eq!(solve(&chosen.puzzles[0], None).unwrap().cost, Some(6));
    assert_eq!(run(&["solve", "--wall", "0"], "110\n011").out, "ESE\n");
    assert_eq!(moves(&format!("{text}\n0 0").replace("1 0 1 1\n1 1 0 1", "1 1 1 1\n1 1 1 1")), Some(0));
}

#[test]
fn a_title_or_two_borders_part_mazes() {
    let grid = "####\n#SE#\n####\n";
    assert_eq!(cases(&format!("{grid}\n{grid}Third\n{grid}3 4\n{grid}")), vec![case(grid); 4]);
}

#[test]
fn the_title_terrain_changes_no_other_format() {
    for text in [MAZE_SAMPLE, LAND_SAMPLES, "+---+---+\n| S   G |\n+---+---+"] {
        assert_eq!(cases(&format!("terrain\n{text}")), cases(text));
    }
    assert!(parse("terrain\n1 6\n2 6\n0 0 1 1").unwrap_err().message.contains("diagonal"));
    assert_eq!(case("121\n131").kind(), Kind::Terrain);
}

#[test]
fn an_error_speaks_of_the_format_that_the_file_plainly_is() {
    let wide = ("#".repeat(2049) + "\n").repeat(2);
    let tall = "0 1 0\n".repeat(2049);
    for (text, line, cause) in [
        ("#####\n#S*E#\n#####", 2, "* has no usual meaning"),
        ("#####\n#S.S#\n#..E#", 2, "a second start"),
        ("4 4\n#####\n#S.E#\n#####", 1, "not the size"),
        ("#####\n#S..#\nthe middle\n#..E#\n#####", 3, "inside a maze"),
        ("0 1 0\n0 7 0\n0 0 0", 2, "no cell of a matrix"),
        ("0 1 0\n0 0 0\n0 O 0", 3, "no cell of a matrix"),
        ("0 1 0\n0 10 0\n0 0 0", 2, "no cell of a matrix"),
        ("S  #\n\n#  #\n   E", 1, "a blank line inside"),
        ("0 1 0\n0 0 0\n0 x y", 3, "no cell of a matrix"),
        ("1 2 3\n4 5 6\n7 8 9", 1, "may be costs"),
        ("1 1 2 2 0 0 1 0 0 0 1 0 0 0 1 1\n1 1 1 1 0 0 1 0 0 0 1 0 0 0 1 0\n0 0", 1, "diagonal"),
        ("0100\n010\n0000", 2, "3 cells where the other rows have 4"),
        ("S.#\n...\n\n..#\n#.G", 4, "a new maze"),
        ("[[0, 1],\n[0, 0", 2, "never closed"),
        ("1 1\n2 2\n0 0 1 1\n0 0 1 0\n0 0 1 0", 3, "diagonal"),
        ("X..\n..X\n1 1\n1 2", 1, "no heart"),
        ("#H.\n..#\n1 1\n1 2", 1, "a wall is X"),
        (&wide, 1, "2048"),
        (&tall, 2049, "2048"),
    ] {
        let error = parse(text).expect_err(text);
        assert!(error.line == Some(line) && error.message.contains(cause), "{text}: {error}");
    }
}
