//! Arrays that the searches of one thread hand on to one another.

use std::any::Any;
use std::cell::RefCell;

thread_local! {
    /// Blank arrays, each a `Vec` of its own type.
    static SPARE: RefCell<Vec<Box<dyn Any>>> = RefCell::default();
}

/// An array that begins blank. A search that uses little of it pays only for that little.
///
/// When it is dropped, the cells that were used are wiped, and the next search gets the array. If
/// over a sixteenth of them were used, making a new one costs that search little, so it is freed.
pub struct Recycled<T: Copy + Default + 'static> {
    pub cells: Vec<T>,
    /// The cells in use, until there are `room` of them.
    used: Vec<u32>,
    room: usize,
}

impl<T: Copy + Default + 'static> Recycled<T> {
    /// At least `len` blank cells.
    pub fn new(len: usize) -> Self {
        let spare = SPARE.with_borrow_mut(|spare| {
            let place = spare.iter().position(|array| array.is::<Vec<T>>())?;
            spare.swap_remove(place).downcast::<Vec<T>>().ok().filter(|cells| cells.len() >= len)
        });
        let cells = spare.map_or_else(|| vec![T::default(); len], |cells| *cells);
        // Making a few hundred cells is quicker than listing any.
        let room = if cells.len() < 1024 { 0 } else { cells.len() / 16 };
        Self { cells, used: Vec::new(), room }
    }

    /// Must be told of each cell that stops being blank.
    #[inline(always)]
    pub fn mark_used(&mut self, cells: impl IntoIterator<Item = u32>) {
        if self.used.len() < self.room {
            self.used.extend(cells);
        }
    }

    /// The places below `end` that pass the test, in rising order. No blank cell may pass.
    pub fn places(&self, end: usize, is_wanted: impl Fn(u32) -> bool) -> Vec<u32> {
        let mut places = self.used().map_or_else(|| (0..end as u32).collect(), <[u32]>::to_vec);
        places.retain(|&place| is_wanted(place));
        places.sort_unstable();
        places.dedup();
        places
    }

    /// The cells that were marked, unless they were too many to list.
    fn used(&self) -> Option<&[u32]> {
        (self.used.len() < self.room).then_some(&self.used)
    }
}

impl<T: Copy + Default + 'static> Drop for Recycled<T> {
    fn drop(&mut self) {
        // After a panic, some cells may not have been marked.
        if self.used().is_some() && !std::thread::panicking() {
            let mut cells = std::mem::take(&mut self.cells);
            self.used.iter().for_each(|&cell| cells[cell as usize] = T::default());
            // A thread that is ending has no further search to give it to.
            let _ = SPARE.try_with(|spare| spare.borrow_mut().push(Box::new(cells)));
        }
    }
}

#[test]
fn a_lightly_used_array_is_wiped_and_handed_on_and_a_heavily_used_one_is_not() {
    for (marked, next_len) in [(10, 4096), (1000, 2000)] {
        let mut array = Recycled::<u32>::new(4096);
        for cell in 0..marked {
            array.cells[cell as usize] = 7;
            array.mark_used([cell]);
        }
        drop(array);
        assert_eq!(Recycled::<u32>::new(2000).cells, vec![0; next_len]);
    }
}
