//! The formats that hold Wall Mazes.

pub mod drawn;
pub mod ends;
pub mod export;
pub mod grids;
pub mod maz;
pub mod moving_ai;
pub mod num;
pub mod symbols;
