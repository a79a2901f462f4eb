//! What the page draws from a history: pixels, the chart's dots, counts by cell and the table of steps.

pub mod chart;
mod paint;
mod table;
mod tally;
pub mod watch;

pub use paint::{Palette, Viewport, paint_maze};
pub use table::{TableRow, table_header};
pub use tally::CellCounts;
pub use watch::Watch;
