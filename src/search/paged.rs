//! A list that grows a page at a time. Doubling a `Vec` of millions would pass the memory limit of a
//! recorded search, and its copy would take longer than a frame.

use crate::memory::{Reserved, push};

const PAGE: usize = 1 << 14;

#[derive(Default)]
pub struct Paged<T> {
    pages: Vec<Vec<T>>,
    length: usize,
}

impl<T: Copy> Paged<T> {
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn get(&self, index: usize) -> T {
        self.pages[index / PAGE][index % PAGE]
    }

    pub fn push(&mut self, item: T) -> Reserved {
        if self.length / PAGE == self.pages.len() {
            self.pages.push(Vec::new());
        }
        push(&mut self.pages[self.length / PAGE], item)?;
        self.length += 1;
        Ok(())
    }

    pub fn pop(&mut self) -> Option<T> {
        self.length = self.length.checked_sub(1)?;
        self.pages[self.length / PAGE].pop()
    }
}
