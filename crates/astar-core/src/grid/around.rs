//! The cells around a cell.

use super::{Cell, Grid};

/// The cells of `grid` that are one of `steps` away from `centre`.
pub(super) struct Around<'a, T, const N: usize> {
    pub grid: &'a Grid<T>,
    pub centre: Cell,
    pub steps: [Cell; N],
    pub taken: usize,
}

impl<T, const N: usize> Around<'_, T, N> {
    /// The cell that the next step leads to, if there is a next step and it stays on the grid.
    #[inline(always)]
    fn step(&mut self) -> Option<Cell> {
        let (down, right) = *self.steps.get(self.taken)?;
        self.taken += 1;
        let cell = (self.centre.0.wrapping_add(down), self.centre.1.wrapping_add(right));
        self.grid.contains(cell).then_some(cell)
    }
}

impl<T, const N: usize> Iterator for Around<'_, T, N> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        (self.taken..N).find_map(|_| self.step())
    }

    /// Eight steps are written out, since at a judge's `opt-level=2` the compiler would not unroll them.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Cell) -> B>(mut self, mut folded: B, mut fold: F) -> B {
        macro_rules! take {
            ($($place:literal)*) => {$(
                if let (true, Some(cell)) = ($place < N, self.step()) {
                    folded = fold(folded, cell);
                }
            )*};
        }
        take!(0 1 2 3 4 5 6 7);
        for cell in self {
            folded = fold(folded, cell);
        }
        folded
    }
}
