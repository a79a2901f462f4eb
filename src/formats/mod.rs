//! Text to puzzles, and back.

pub mod binary_land;

mod grids;
mod legend;
pub mod own_form;
pub mod read;
mod symbols;
pub mod terrain;
pub mod text;
pub mod wall_maze;
mod write;

pub use legend::Legend;
pub use read::{Parsed, parse, parse_text, parse_with};
pub use write::{text_length, write_as, write_file};
