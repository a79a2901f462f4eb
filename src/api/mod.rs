//! What the libraries offer: solving, searching a step at a time, and generating.

pub mod generate;
#[cfg(not(only_page))]
pub mod problem;
pub mod solution;
#[cfg(all(target_arch = "wasm32", not(only_page)))]
pub mod step_words;
pub mod steps;
