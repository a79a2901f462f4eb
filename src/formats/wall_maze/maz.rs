//! Micromouse `.maz`: 256 bytes, of which byte `16x + y` holds a cell's walls.

use super::num::{SIDES, disagreement, index, write_num};
use crate::{error::Error, grid::Size};

const SIZE: Size = Size { rows: 16, columns: 16 };

/// The maze as `.num` text, where the bytes are a `.maz` file. No text begins with `0x0E`.
pub fn maz_as_text(bytes: &[u8]) -> Option<Result<String, Error>> {
    if bytes.len() != SIZE.count() || bytes[0] != 0x0E {
        return None;
    }
    let mut walls = [0; 256];
    for (at, byte) in (0..).zip(bytes) {
        for (bit, side) in SIDES.into_iter().enumerate() {
            walls[index(SIZE, at / 16, at % 16)] |= (byte >> bit & 1) * side.bit();
        }
    }
    Some(match disagreement(SIZE, &walls) {
        Some((_, message)) => Err(format!("in this micromouse .maz file, {message}").into()),
        None => Ok(write_num(SIZE, &walls)),
    })
}
