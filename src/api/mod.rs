//! What the libraries offer: solving, searching a step at a time, and generating.

pub mod generate;
#[cfg(not(only_page))]
pub mod problem;
pub mod solution;
pub mod steps;
