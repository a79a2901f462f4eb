//! Micromouse `.num` and `.maz` files, and exports in other programs' formats.

use crate::{arbitrary::seeded, case};
use mazescope::parse;
use proptest::{collection::vec, prelude::*, sample::select};

/// Per cell `x, y`: whether it has a wall to the north, east, south and west.
type Cells = Vec<(usize, usize, [bool; 4])>;

/// A maze, and its drawing with no marks.
fn maze(sides: impl Strategy<Value = (usize, usize)>) -> impl Strategy<Value = (Cells, String)> {
    (sides, vec(any::<(bool, bool)>(), 256)).prop_map(|((columns, rows), random)| {
        let north = |x: usize, y: usize| y + 1 == rows || x + y > 0 && random[x * 16 + y].0;
        let east = |x: usize, y: usize| x + 1 == columns || x + y == 0 || random[x * 16 + y].1;
        let walls = |x, y| [north(x, y), east(x, y), y == 0 || north(x, y - 1), x == 0 || east(x - 1, y)];
        let cells = (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y, walls(x, y)))).collect();
        let mut drawn = String::new();
        for y in (0..rows).rev() {
            drawn.extend((0..columns).map(|x| if north(x, y) { "+-" } else { "+ " }).chain(["+\n|"]));
            drawn.extend((0..columns).map(|x| if east(x, y) { " |" } else { "  " }).chain(["\n"]));
        }
        (cells, drawn + &"+-".repeat(columns) + "+")
    })
}

fn num(cells: &Cells) -> Vec<String> {
    let digits = |walls: &[bool; 4]| walls.map(|wall| if wall { " 1" } else { " 0" }).concat();
    cells.iter().map(|(x, y, walls)| format!("{x} {y}{}\n", digits(walls))).collect()
}

fn maz(cells: &Cells) -> Vec<u8> {
    cells.iter().map(|cell| cell.2.iter().rev().fold(0, |byte, &wall| byte * 2 + u8::from(wall))).collect()
}

#[test]
fn a_faulty_num_file_is_refused_with_the_cells_at_fault() {
    let sound = num(&(0..9).map(|at| (at / 3, at % 3, [true; 4])).collect()).concat();
    for (from, to, line, gist) in [
        ("1 1 1 1 1 1", "1 1 1 0 1 1", 8, "cells 2 1 and 1 1"),
        ("1 1 1 1 1 1\n", "", 8, "cell 1 1 has no line"),
        ("2 2 1", "0 1 1", 9, "already on line 2"),
        ("2 2 1", "2 2 7", 9, "0 or 1"),
        ("2 2 1", "2 2048 1", 9, "2048"),
    ] {
        let error = parse(sound.replace(from, to)).unwrap_err();
        assert!(error.line == Some(line) && error.message.contains(gist), "{to}: {error}");
    }
}

#[test]
fn neighbours_that_disagree_in_a_maz_file_are_named() {
    let mut bytes = [15; 256];
    bytes[0] = 0x0E;
    assert!(parse(bytes).unwrap_err().message.contains("cells 0 1 and 0 0"));
}

#[test]
fn only_a_maze_of_blocks_is_exported_as_a_grid() {
    let map = case("type octile\nheight 3\nwidth 3\nmap\n.@.\n.T.\n...");
    let grid = map.writable().as_grid().unwrap();
    assert_eq!(grid, "S#.\n.#.\n..G\n");
    assert_eq!(case(&grid), map);
    assert_eq!(
        case("+-+-+-+\n|S|# G|\n+-+ + +\n|  # #|\n+ + + +\n| |   |\n+-+-+-+").writable().as_grid(),
        None
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_num_file_is_its_drawing_in_any_order_and_is_written_back(
        (cells, drawn) in maze((1..7_usize, 2..7_usize)),
        order in vec(any::<u8>(), 36),
        gap in select(&[" ", "\t", ", ", "\u{A0}"][..]),
        line_end in select(&["\n", "\r\n", "\n\n  "][..]),
        title in select(&["", "\u{FEFF}", "Japan 2017\n"][..]),
    ) {
        let mut lines: Vec<_> = order.into_iter().zip(num(&cells)).collect();
        lines.sort();
        let text: String = lines.into_iter().map(|line| line.1).collect();
        let read = case(&(title.to_string() + &text.replace(' ', gap).replace('\n', line_end)));

        prop_assert_eq!(read, case(&drawn));
    }

    #[test]
    fn a_maz_file_is_its_drawing((cells, drawn) in maze(Just((16, 16)))) {
        prop_assert_eq!(parse(maz(&cells)).unwrap().puzzles, [case(&drawn)]);
    }

    #[test]
    fn changed_bytes_are_refused_or_give_a_sound_maze(
        (cells, _) in maze(Just((16, 16))),
        changes in vec(any::<(prop::sample::Index, u8)>(), 1..4),
    ) {
        for mut bytes in [maz(&cells), num(&cells).concat().into_bytes()] {
            for (place, byte) in &changes {
                *place.get_mut(&mut bytes) = *byte;
            }
            if let Ok(file) = parse(&bytes) {
                prop_assert_eq!(&case(&file.puzzles[0].to_string()), &file.puzzles[0]);
            }
        }
    }
}
