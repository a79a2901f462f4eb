//! Bytes to text: UTF-8, or UTF-16 where a byte-order mark says so.

use crate::error::Error;
use std::borrow::Cow;

pub const MAX_BYTES: usize = 64 << 20;

pub fn too_large() -> Error {
    Error::limit("too large: the limit for a file is 64 MiB")
}

/// What stands in the text for bytes that could not be read.
pub const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// `advice` is a sentence that follows the refusal of what is not text.
///
/// # Errors
/// Where the bytes pass the limit or are not text.
pub fn decode<'a>(bytes: &'a [u8], advice: Option<&str>) -> Result<Cow<'a, str>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    let text = by_byte_order_mark(bytes)?;
    // Not among these: tab, the line ends, form feed, and the end-of-file mark of DOS.
    let is_control = |byte: u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    if text.as_bytes().chunks(4096).any(|chunk| chunk.iter().fold(false, |any, &byte| any | is_control(byte)))
    {
        let advice = advice.map_or_else(String::new, |advice| format!(". {advice}"));
        return Err(format!("this is not text{advice}").into());
    }
    Ok(text)
}

#[cfg(not(target_arch = "wasm32"))]
#[expect(clippy::unnecessary_wraps, reason = "the wasm's decoder can fail")]
fn by_byte_order_mark(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    Ok(encoding_rs::UTF_8.decode(bytes).0)
}

/// The platform's decoder follows the same standard as `encoding_rs`, and adds nothing to the page's size.
#[cfg(target_arch = "wasm32")]
fn by_byte_order_mark(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let label = match bytes {
        [0xFF, 0xFE, ..] => "utf-16le",
        [0xFE, 0xFF, ..] => "utf-16be",
        _ => "utf-8",
    };
    let decoded =
        web_sys::TextDecoder::new_with_label(label).and_then(|decoder| decoder.decode_with_u8_array(bytes));
    decoded.map(Cow::from).map_err(|_| "this text cannot be decoded".into())
}
