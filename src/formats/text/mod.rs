//! From bytes to tidy lines, and from lines to tables. Each kind of untidiness is mended here, once for all formats.

mod alphabet;
mod cut;
mod decode;
mod labels;
mod line;
mod lists;
mod rows;
mod source;
mod table;

pub use crate::js::decimal;
pub use alphabet::{Alphabet, EMPTY, Symbol, is_numeral, letter};
pub use cut::{Cut, border};
#[cfg(any(feature = "cli", target_arch = "wasm32"))]
pub use decode::too_large;
pub use decode::{MAX_BYTES, UNREADABLE, decode};
pub use line::{Line, Number, Shape, Signature, filled_lines, is_gap, lines, words};
pub use lists::{opens_list, read_lists};
pub use rows::{is_prose, read_rows, width};
pub use source::{Source, is_fence, is_output_heading};
pub use table::{Table, Tables, common_width, gives_size};
