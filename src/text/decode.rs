//! Bytes to text: UTF-8, UTF-16 with or without its mark, and Windows-1252.

use crate::error::Error;
use std::borrow::Cow;

pub const MAX_BYTES: usize = 64 << 20;

pub fn too_large() -> Error {
    "too large: the limit for a file is 64 MiB".to_string().into()
}

/// # Errors
/// Where the bytes pass the limit or are not text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    let text = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => eight_bit(rest),
        [1..=255, 0, ..] if mostly_zero(&bytes[1..]) => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] if mostly_zero(bytes) => utf16(bytes, u16::from_be_bytes),
        _ => eight_bit(bytes),
    };
    // Not among these: tab, the line ends, form feed, and the end-of-file mark of DOS.
    let is_control = |byte: u8| matches!(byte, 0..=8 | 14..=25 | 28..=31);
    if text.as_bytes().chunks(4096).any(|chunk| chunk.iter().fold(false, |any, &byte| any | is_control(byte)))
    {
        return Err(format!("this is not text. {}", super::FORMATS).into());
    }
    Ok(text)
}

/// Whether every other byte tends to be zero, as in UTF-16 that holds ASCII.
fn mostly_zero(bytes: &[u8]) -> bool {
    let sample = bytes.iter().step_by(2).take(256);
    sample.clone().filter(|&&byte| byte == 0).count() * 2 > sample.count()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0xFFFD, unit));
    char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| match byte {
            0x85 => '…',
            0x80..=0x9F => '?',
            latin => char::from(latin),
        }));
    }
    text.into()
}
