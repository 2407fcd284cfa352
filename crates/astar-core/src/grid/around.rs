//! What each of a handful of moves leads to.

use super::unrolled::unrolled;
use super::{Cell, Grid};

/// Moves that are known by their numbers.
pub trait Numbered {
    type Step;

    /// `None` if the move cannot be made.
    fn step(&self, number: usize) -> Option<Self::Step>;
}

/// The `steps` from `centre` that stay on `grid`.
pub struct Neighbours<'a, T, const N: usize> {
    pub grid: &'a Grid<T>,
    pub centre: Cell,
    pub steps: [Cell; N],
}

impl<T, const N: usize> Numbered for Neighbours<'_, T, N> {
    type Step = Cell;

    #[inline(always)]
    fn step(&self, number: usize) -> Option<Cell> {
        let (down, right) = self.steps[number];
        let cell = (self.centre.0.wrapping_add(down), self.centre.1.wrapping_add(right));
        self.grid.contains(cell).then_some(cell)
    }
}

/// Gives `step(0)` to `step(N - 1)`, less those that are `None`.
pub struct Around<F, const N: usize> {
    moves: F,
    taken: usize,
}

impl<F, const N: usize> Around<F, N> {
    #[inline(always)]
    pub fn new(moves: F) -> Self {
        Self { moves, taken: 0 }
    }
}

impl<X, F: Numbered<Step = X>, const N: usize> Iterator for Around<F, N> {
    type Item = X;

    #[inline(always)]
    fn next(&mut self) -> Option<X> {
        while self.taken < N {
            self.taken += 1;
            if let Some(step) = self.moves.step(self.taken - 1) {
                return Some(step);
            }
        }
        None
    }

    #[inline(always)]
    fn fold<B, G: FnMut(B, X) -> B>(self, first: B, mut fold: G) -> B {
        let mut folded = Some(first);
        unrolled::<N>(
            #[inline(always)]
            |number| {
                if let Some(step) = if number < self.taken { None } else { self.moves.step(number) }
                {
                    folded = folded.take().map(|folded| fold(folded, step));
                }
            },
        );
        folded.expect("each step gives it back")
    }
}
