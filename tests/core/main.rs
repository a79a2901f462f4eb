//! The core's tests, as one program so that they link once.

mod arbitrary;
mod buggy;
mod chart;
mod checking;
mod command_line;
mod corpus;
mod crossing;
mod designing;
mod diagnosing;
mod diagonals;
mod estimating;
mod exact;
mod generating;
mod grids;
mod guarantees;
mod hinting;
mod history;
mod jumping;
mod legends;
mod listing;
mod logs;
mod maps;
mod marks;
mod micromouse;
mod oracle;
mod own_form;
mod own_logs;
mod plain;
mod problems;
mod reading;
mod released;
mod rules;
mod searching;
mod tables;
mod terrain;
mod testing;
mod watching;

use mazescope::Puzzle;

const LAND_SAMPLES: &str = include_str!("../../www/examples/binary-land-samples.txt");
const MAZE_SAMPLE: &str = include_str!("../../www/examples/wall-maze-sample.txt");

fn cases(text: &str) -> Vec<Puzzle> {
    mazescope::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}")).puzzles
}

fn case(text: &str) -> Puzzle {
    cases(text).remove(0)
}
