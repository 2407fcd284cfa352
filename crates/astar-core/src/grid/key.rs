//! One number for the parts after a state's first cell.

use super::state::Part;
use super::{Cells, OnGrid};

/// No key is greater. This one is shared, and so its states must be hashed.
const LARGE: u64 = 1 << 24;

/// Small parts make a small key. It is `None` if a cell is outside the grid.
#[inline(always)]
pub fn key(state: impl OnGrid, bounds: Cells) -> Option<u64> {
    let (mut numbers, mut cells, mut choices, mut is_inside) = (None, 0, 1, true);
    let count = bounds.count() as u64;
    state.for_each_part(
        #[inline(always)]
        |part| match part {
            Part::Number(new) => numbers = Some(numbers.map_or(new, |old| pair(old, new))),
            Part::Cell(cell) => {
                let index = bounds.index(cell);
                is_inside &= index.is_some();
                cells = LARGE.min(cells * count + u64::from(index.unwrap_or(0)));
                choices = LARGE.min(choices * count);
            }
        },
    );
    is_inside.then(|| LARGE.min(LARGE.min(numbers.unwrap_or(0)) * choices + cells))
}

/// Szudzik's pairing: the pairs of numbers below n get the numbers below n².
#[inline(always)]
fn pair(a: u64, b: u64) -> u64 {
    let (a, b) = (a.min(LARGE), b.min(LARGE));
    if a < b { b * b + a } else { a * a + a + b }
}
