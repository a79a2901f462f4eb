//! Jump point search (Harabor and Grastien), in the form that cuts no corners. It is for level ground: a grid
//! with diagonals whose cells are 1 where they are open, and 0 for a block.

mod board;
#[cfg(not(only_page))]
mod fastest;
mod map;
mod search;

#[cfg(not(only_page))]
pub use fastest::LevelMap;
pub use map::Ray;
pub use search::{JumpSearch, Jumps};
