//! Puzzles as files that read back to the same puzzles.

use crate::{
    grid::Size,
    puzzles::{Kind, Puzzle, with_case, with_type},
};
use std::fmt;

pub trait Writable {
    /// The name of the format in which this case alone is written.
    fn format(&self) -> &'static str;

    /// Adds case `index` of `count` to a file, in `format` or else in one that holds every case of this puzzle.
    fn write(&self, format: Option<&str>, index: usize, count: usize, file: &mut String);

    /// The most bytes that one case takes in a file, with the blank line after it.
    fn text_length(size: Size, format: &str) -> usize
    where
        Self: Sized;

    /// This case as a character grid with `#`, `S` and `G`, where it fits one.
    fn as_grid(&self) -> Option<String> {
        None
    }
}

impl Puzzle {
    #[doc(hidden)]
    pub fn writable(&self) -> &dyn Writable {
        with_case!(self, case => case)
    }
}

pub fn text_length(kind: Kind, size: Size, format: &str) -> usize {
    with_type!(kind, Case => Case::text_length(size, format))
}

/// Cases of one kind, in the format that they share.
pub fn write_file(puzzles: &[Puzzle]) -> String {
    let format = |puzzle: &Puzzle| puzzle.writable().format();
    let is_shared = |first: &&str| puzzles.iter().all(|other| format(other) == *first);
    write_as(puzzles, puzzles.first().map(format).filter(is_shared))
}

pub fn write_as(puzzles: &[Puzzle], format: Option<&str>) -> String {
    let mut file = String::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        puzzle.writable().write(format, index, puzzles.len(), &mut file);
    }
    file
}

impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A case on show needs no blank line after it.
        writeln!(out, "{}", write_file(std::slice::from_ref(self)).trim_end_matches('\n'))
    }
}
