//! From bytes to tidy lines. Each kind of untidiness is mended here, once for all formats.

mod decode;
mod line;
mod source;

pub use decode::{MAX_BYTES, decode, too_large};
pub use line::{Line, Number, Shape, excerpt, is_gap, lines};
pub use source::{FORMATS, Source, is_fence};
