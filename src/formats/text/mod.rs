//! From bytes to tidy lines. Each kind of untidiness is mended here, once for all formats.

mod cut;
mod decode;
mod line;
mod lists;
mod rows;
mod source;
mod table;

pub use cut::{Cut, border};
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub use decode::too_large;
pub use decode::{MAX_BYTES, UNREADABLE, decode};
pub use line::{Line, Number, Shape, Signature, filled_lines, is_gap, lines, words};
pub use lists::{opens_list, read_lists};
pub use rows::{check_height, is_prose, read_rows, set_apart, width};
pub use source::{Source, Syntax, is_fence, is_output_heading};
pub use table::{EMPTY, Symbol, Table, Tables, check_cells, common_width, gives_size, skip_size};
