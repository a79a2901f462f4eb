//! Questions about a maze, or about what a program or a player did in it.

pub mod check;
pub mod estimate;
pub mod logs;
pub mod play;
pub mod what_if;
