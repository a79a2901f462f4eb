//! A table by state that takes memory only where it is written. A log is tried in many ways, and most tries
//! end after a few of the millions of states.

use crate::memory::{AllocResult, grow, zeroed};

const PAGE: usize = 128;

pub struct Sparse<Row> {
    /// Where each page begins among the rows. The first is blank, and stands for all that are unwritten.
    pages: Vec<u32>,
    pub rows: Vec<Row>,
}

impl<Row: Copy + Default> Sparse<Row> {
    pub fn new(length: usize) -> AllocResult<Self> {
        Ok(Self { pages: zeroed(length.div_ceil(PAGE))?, rows: zeroed(PAGE)? })
    }

    #[inline(always)]
    pub fn get(&self, index: u32) -> Row {
        self.rows[self.pages[index as usize / PAGE] as usize + index as usize % PAGE]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, index: u32) -> AllocResult<&mut Row> {
        let page = index as usize / PAGE;
        if self.pages[page] == 0 {
            let length = self.rows.len();
            grow(&mut self.rows, length + PAGE, length + PAGE)?;
            self.pages[page] = length as u32;
        }
        Ok(&mut self.rows[self.pages[page] as usize + index as usize % PAGE])
    }
}
