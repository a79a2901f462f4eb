//! A grid as a bit for each cell, so that a scan passes 64 cells at a time.

use crate::grid::{Size, cells::CellCost};
use std::ops::Range;

/// Lines of cells. A clear line lies before the first and after the last, and each ends in a clear bit.
pub struct Board {
    pub words: Vec<u64>,
    /// The words of one line.
    pub stride: usize,
}

impl Board {
    fn clear(lines: u32, length: u32) -> Self {
        let stride = length as usize / 64 + 1;
        Self { words: vec![0; (lines as usize + 2) * stride], stride }
    }

    pub fn of_rows<W: CellCost>(size: Size, costs: &[W]) -> Self {
        /// Multiplying by this gathers the lowest bits of eight bytes in the top one.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let mut board = Self::clear(size.rows, size.columns);
        let mut open = vec![0; board.stride * 64];
        for (row, words) in
            costs.chunks(size.columns as usize).zip(board.words.chunks_mut(board.stride).skip(1))
        {
            open.iter_mut().zip(row).for_each(|(open, &cost)| *open = u8::from(cost != W::default()));
            for (word, cells) in words.iter_mut().zip(open.as_chunks::<64>().0) {
                let gathered = |&eight| u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56;
                *word = cells.as_chunks().0.iter().rfold(0, |bits, eight| bits << 8 | gathered(eight));
            }
        }
        board
    }

    /// The same cells by columns.
    pub fn transposed(&self, size: Size) -> Self {
        let mut board = Self::clear(size.columns, size.rows);
        for down in 0..board.stride {
            for across in 0..self.stride {
                let mut square = [0; 64];
                for (word, row) in square.iter_mut().zip(down * 64..size.rows as usize) {
                    *word = self.words[(row + 1) * self.stride + across];
                }
                transpose(&mut square);
                for (&word, column) in square.iter().zip(across * 64..size.columns as usize) {
                    board.words[(column + 1) * board.stride + down] = word;
                }
            }
        }
        board
    }

    /// Marks where a scan along some lines stops: on a block, or beside an open cell that has a block behind it.
    pub fn mark_stops(&self, is_forward: bool, lines: Range<usize>, stops: &mut [u64]) {
        let Self { words, stride } = self;
        // Each line ends in a clear bit, so it does no harm to carry a bit over from the word beside it.
        let opening = |at: usize| {
            let carried = if is_forward {
                words[at.max(1) - 1] >> 63
            } else {
                words[(at + 1).min(words.len() - 1)] << 63
            };
            words[at] & !(carried | if is_forward { words[at] << 1 } else { words[at] >> 1 })
        };
        for at in (lines.start + 1) * stride..(words.len() - stride).min((lines.end + 1) * stride) {
            stops[at] = !words[at] | opening(at - stride) | opening(at + stride);
        }
    }

    /// The number of a cell's bit. The cell may lie one outside the grid, except before its top left corner.
    #[inline(always)]
    pub fn bit(&self, line: i32, along: i32) -> usize {
        ((line + 1) * self.stride as i32 * 64 + along) as usize
    }

    #[inline(always)]
    pub fn has(&self, bit: usize) -> bool {
        self.words.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 != 0)
    }
}

/// Swaps ever smaller blocks across the diagonal.
fn transpose(square: &mut [u64; 64]) {
    let mut mask = u64::from(u32::MAX);
    for span in [32, 16, 8, 4, 2, 1] {
        for block in square.chunks_exact_mut(2 * span) {
            let (upper, lower) = block.split_at_mut(span);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> span ^ *lower) & mask;
                *upper ^= differing << span;
                *lower ^= differing;
            }
        }
        mask ^= mask << (span / 2);
    }
}

/// How far after `bit` the next set one is. There must be one.
#[inline(always)]
pub fn distance_forward(words: &[u64], bit: usize) -> u32 {
    let mut at = (bit + 1) / 64;
    let mut word = words[at] & u64::MAX << ((bit + 1) % 64);
    while word == 0 {
        at += 1;
        word = words[at];
    }
    (at * 64 + word.trailing_zeros() as usize - bit) as u32
}

#[inline(always)]
pub fn distance_back(words: &[u64], bit: usize) -> u32 {
    let mut at = (bit - 1) / 64;
    let mut word = words[at] & u64::MAX >> (63 - (bit - 1) % 64);
    while word == 0 {
        at -= 1;
        word = words[at];
    }
    (bit - at * 64 - word.ilog2() as usize) as u32
}
