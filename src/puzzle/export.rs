//! Another program's format, in which a case can be written.

#[derive(Clone, Copy)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Serialize, tsify::Tsify))]
pub struct Export {
    pub name: &'static str,
    pub about: &'static str,
    /// Of the file's name.
    pub ending: &'static str,
}
