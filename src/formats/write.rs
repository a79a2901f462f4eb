//! A puzzle as a file.

use crate::{error::Error, grid::Size};

pub trait Written {
    /// The name of the format in which this case is written.
    fn format(&self) -> &'static str;

    /// A file that reads back to the same cases. Each of them must fit `format`, where one is given.
    fn write(cases: &[&Self], format: Option<&str>) -> String
    where
        Self: Sized;

    /// The most bytes that one case takes in a file, with the blank line after it.
    fn text_length(size: Size, format: &str) -> usize
    where
        Self: Sized;

    /// Text that reads the same, where the bytes are in a binary format of this puzzle.
    fn binary_as_text(_bytes: &[u8]) -> Option<Result<String, Error>>
    where
        Self: Sized,
    {
        None
    }

    /// The formats of other programs that this case fits.
    fn exports(&self) -> Vec<&'static Export> {
        Vec::new()
    }

    /// This case in one of its `exports`.
    fn export(&self, _: &Export) -> String {
        String::new()
    }
}

/// Another program's format, in which a case can be written.
#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Export {
    pub name: &'static str,
    pub about: &'static str,
    /// Of the file's name.
    pub ending: &'static str,
}
