//! Searches on a grid whose successors are closures.

use super::{Cells, Grid, OnGrid};
use crate::search::successors::Pushed;
use crate::search::timed::Timed;
use crate::{Search, Shown};

impl<T: Shown> Grid<T> {
    /// As [`Search::pushing_from_each`], where a state is a cell, or a tuple of cells and numbers that
    /// is [`OnGrid`].
    ///
    /// A successor with a cell outside the grid is left out. Such a start is
    /// [`Error::OutsideGrid`](crate::Error::OutsideGrid).
    ///
    /// ```
    /// use astar_core::grid::{FOUR_WAY, Grid};
    ///
    /// let map = Grid::from_rows(["k.SDG"]);
    /// let search = map.pushing([((0, 2), false)], |&(at, has_key), next| {
    ///     for to in map.around(at, FOUR_WAY) {
    ///         if map[to] != b'D' || has_key {
    ///             next.push((to, has_key || map[to] == b'k'));
    ///         }
    ///     }
    /// });
    /// assert_eq!(search.bfs(|&(at, _)| map[at] == b'G').cost(), Ok(Some(6)));
    /// ```
    ///
    /// # Complexity
    ///
    /// A search keeps an array of the cells. With more parts, it keeps only the pieces of the arrays
    /// that it comes to, and hashes its states if it uses little of those. The searches of one thread
    /// share their arrays, so each after the first costs only what it visits.
    pub fn pushing<S: OnGrid, X, F>(
        &self,
        starts: impl IntoIterator<Item = S>,
        successors: F,
    ) -> Search<S, Pushed<F, X>, Cells>
    where
        F: FnMut(&S, &mut Vec<X>),
    {
        self.on_cells(starts, Pushed::new(successors))
    }

    /// As [`pushing`](Self::pushing), where the successors are returned, as in [`Search::from_each`].
    ///
    /// ```
    /// let steps = |&(row, column): &(i32, i32)| [((row + 1, column), 2), ((row, column + 1), 5)];
    /// let table = astar_core::Grid::new(3, 3).search([(0, 0)], steps).distances()?;
    /// assert_eq!(table.cost(&(2, 1)), Some(9));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    pub fn search<S: OnGrid, I, F>(
        &self,
        starts: impl IntoIterator<Item = S>,
        successors: F,
    ) -> Search<S, F, Cells>
    where
        F: FnMut(&S) -> I,
    {
        self.on_cells(starts, successors)
    }

    /// As [`pushing`](Self::pushing), where `successors` is also told the time, as in
    /// [`Search::timed`]. **Arriving sooner must never be worse.**
    ///
    /// ```
    /// use astar_core::grid::{FOUR_WAY, Grid};
    ///
    /// let burns_at = Grid::from_rows([[9, 1, 9], [9, 9, 9]]);
    /// let search = burns_at.timed([(0, 0)], |&at, time, next| {
    ///     next.extend(burns_at.around(at, FOUR_WAY).filter(|&to| time + 1 < burns_at[to]));
    /// });
    /// assert_eq!(search.bfs(|&at| at == (0, 2)).cost(), Ok(Some(4)));
    /// ```
    pub fn timed<S: OnGrid, C, X, F>(
        &self,
        starts: impl IntoIterator<Item = S>,
        successors: F,
    ) -> Search<S, Timed<F, X>, Cells>
    where
        F: FnMut(&S, C, &mut Vec<X>),
    {
        self.on_cells(starts, Timed(Pushed::new(successors)))
    }

    fn on_cells<S: OnGrid, F>(
        &self,
        starts: impl IntoIterator<Item = S>,
        successors: F,
    ) -> Search<S, F, Cells> {
        #[cfg(probed)]
        crate::probe::hooks::note_grid(self);
        Search::inside(self.bounds, starts, successors)
    }
}
