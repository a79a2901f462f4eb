//! Memory that a search asks for and may be refused. A plain allocation that fails ends the process, or
//! poisons the wasm instance.

use crate::error::Error;
use std::hint::black_box;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

pub type Reserved<T = ()> = Result<T, OutOfMemory>;

impl From<OutOfMemory> for String {
    fn from(_: OutOfMemory) -> Self {
        "this search is too big for this device's memory".into()
    }
}

impl From<OutOfMemory> for Error {
    fn from(cause: OutOfMemory) -> Self {
        String::from(cause).into()
    }
}

/// Editing and drawing allocate plainly, so a search leaves them this much.
const HEADROOM: usize = 8 << 20;

/// Smaller lists are not worth the look at what is left.
const LARGE: usize = 1 << 14;

fn leave_headroom(taken: usize) -> Reserved {
    if cfg!(target_arch = "wasm32") && taken >= LARGE {
        black_box(&mut Vec::<u8>::new()).try_reserve_exact(HEADROOM).map_err(|_| OutOfMemory)?;
    }
    Ok(())
}

/// Makes room for `more` items.
#[cold]
pub fn reserve<T>(list: &mut Vec<T>, more: usize) -> Reserved {
    list.try_reserve(more).map_err(|_| OutOfMemory)?;
    leave_headroom(list.capacity() * size_of::<T>())
}

pub fn with_room<T>(items: usize) -> Reserved<Vec<T>> {
    let mut list = Vec::new();
    reserve(&mut list, items)?;
    Ok(list)
}

pub fn copied<T: Copy>(items: &[T]) -> Reserved<Vec<T>> {
    let mut list = with_room(items.len())?;
    list.extend_from_slice(items);
    Ok(list)
}

#[inline(always)]
pub fn push<T>(list: &mut Vec<T>, item: T) -> Reserved {
    if list.len() == list.capacity() {
        reserve(list, 1)?;
    }
    list.push(item);
    Ok(())
}

#[inline(always)]
pub fn push_back<T>(queue: &mut std::collections::VecDeque<T>, item: T) -> Reserved {
    if queue.len() == queue.capacity() {
        queue.try_reserve(1).map_err(|_| OutOfMemory)?;
        leave_headroom(queue.capacity() * size_of::<T>())?;
    }
    queue.push_back(item);
    Ok(())
}

pub fn push_heap<T: Ord>(heap: &mut std::collections::BinaryHeap<T>, item: T) -> Reserved {
    if heap.len() == heap.capacity() {
        heap.try_reserve(1).map_err(|_| OutOfMemory)?;
        leave_headroom(heap.capacity() * size_of::<T>())?;
    }
    heap.push(item);
    Ok(())
}
