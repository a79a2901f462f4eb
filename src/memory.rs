//! Memory that a search asks for and may be refused. A plain allocation that fails ends the process, or
//! poisons the wasm instance.

use crate::error::{Error, ErrorKind};
use std::hint::black_box;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

pub type AllocResult<T = ()> = Result<T, OutOfMemory>;

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Self::new(ErrorKind::OutOfMemory, "this search is too big for this device's memory")
    }
}

/// Editing and drawing allocate plainly, so a search leaves them this much.
const HEADROOM: usize = 8 << 20;

/// Smaller lists are not worth the look at what is left.
const LARGE: usize = 1 << 14;

fn leave_headroom(taken: usize) -> AllocResult {
    if cfg!(target_arch = "wasm32") && taken >= LARGE {
        black_box(&mut Vec::<u8>::new()).try_reserve_exact(HEADROOM).map_err(|_| OutOfMemory)?;
    }
    Ok(())
}

/// Makes room for `more` items.
#[cold]
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> AllocResult {
    list.try_reserve(more).map_err(|_| OutOfMemory)?;
    leave_headroom(list.capacity() * size_of::<T>())
}

pub fn with_room<T>(items: usize) -> AllocResult<Vec<T>> {
    let mut list = Vec::new();
    reserve(&mut list, items)?;
    Ok(list)
}

pub fn zeroed<T: Clone + Default>(length: usize) -> AllocResult<Vec<T>> {
    let mut table = Vec::new();
    grow(&mut table, length, length).map(|()| table)
}

#[inline(always)]
pub fn push<T>(list: &mut Vec<T>, item: T) -> AllocResult {
    if list.len() == list.capacity() {
        reserve(list, 1)?;
    }
    list.push(item);
    Ok(())
}

/// Makes a table at least `length` long, with room for `room` entries.
pub fn grow<T: Clone + Default>(table: &mut Vec<T>, length: usize, room: usize) -> AllocResult {
    if table.capacity() < room {
        reserve(table, room - table.len())?;
    }
    if table.len() < length {
        table.resize(length, T::default());
    }
    Ok(())
}

pub fn push_heap<T: Ord>(heap: &mut std::collections::BinaryHeap<T>, item: T) -> AllocResult {
    if heap.len() == heap.capacity() {
        heap.try_reserve(1).map_err(|_| OutOfMemory)?;
        leave_headroom(heap.capacity() * size_of::<T>())?;
    }
    heap.push(item);
    Ok(())
}

const PAGE: usize = 1 << 14;

/// A list that grows a page at a time. Doubling a `Vec` of millions would pass the memory limit of a recorded search,
/// and its copy would take longer than a frame.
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

    pub fn push(&mut self, item: T) -> AllocResult {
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
