//! Rectangular grids, and searches on them that use arrays.
//!
//! ```
//! use astar_core::grid::{FOUR_WAY, Grid};
//!
//! let maze = Grid::from_rows(["S.#", ".##", "..G"]);
//! let steps = |&at: &_| maze.around(at, FOUR_WAY).filter(|&to| maze[to] != b'#');
//! let report = maze.search(maze.find(b'S'), steps).bfs(|&at| maze[at] == b'G');
//! assert_eq!(report.cost(), Ok(Some(4)));
//! ```

mod around;
mod ids;
mod state;
mod table;

pub use state::{Extra, OnGrid};
pub use table::Cells;

use crate::search::DistanceTable;
use crate::search::successors::Pushed;
use crate::{Search, Shown};
use around::Around;
use std::ops::{Index, IndexMut};

/// A row and a column, counted from 0 at the top left.
pub type Cell = (i32, i32);

/// The [`DistanceTable`] of a search on a grid, whose states are cells and whose steps have no labels.
pub type DistanceMap<C = u32> = DistanceTable<Cell, C, (), Cells>;

/// Up, right, down and left. Adding 1 to an index turns right.
pub const FOUR_WAY: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// A king's steps, clockwise from up.
pub const EIGHT_WAY: [Cell; 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// A knight's jumps, clockwise from two up and one right.
pub const KNIGHT: [Cell; 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// A rectangle of cells that each hold a `T`. Indexing it by a [`Cell`] that is outside it panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T = ()> {
    bounds: Cells,
    contents: Vec<T>,
}

impl Grid {
    /// A grid of empty cells, which has only its bounds.
    ///
    /// ```
    /// assert!(astar_core::Grid::new(2, 3).contains((1, 2)));
    /// ```
    ///
    /// # Panics
    ///
    /// If a side is negative, or there are 2³¹ cells or more.
    pub fn new(height: i32, width: i32) -> Self {
        Self::filled(height, width, ())
    }
}

impl<T: Clone> Grid<T> {
    /// As [`new`](Grid::new), with `value` in every cell.
    ///
    /// ```
    /// let mut walls = astar_core::Grid::filled(2, 3, false);
    /// walls[(1, 2)] = true;
    /// assert!(walls.find(true).eq([(1, 2)]));
    /// ```
    pub fn filled(height: i32, width: i32, value: T) -> Self {
        let bounds = Cells::new(height.into(), width.into());
        Self { contents: vec![value; bounds.count()], bounds }
    }

    /// A grid of these rows, which may be strings, whose cells are their bytes, or lists.
    ///
    /// ```
    /// assert_eq!(astar_core::Grid::from_rows([[1, 2], [3, 4]])[(1, 0)], 3);
    /// ```
    ///
    /// # Panics
    ///
    /// If the rows differ in length, or there are 2³¹ cells or more.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<[T]>>) -> Self {
        let (mut contents, mut height, mut width) = (Vec::new(), 0, None);
        let rows = rows.into_iter();
        let least_height = rows.size_hint().0;
        for row in rows {
            let row = row.as_ref();
            contents.reserve(least_height.saturating_sub(height as usize) * row.len());
            assert!(*width.get_or_insert(row.len()) == row.len(), "the rows differ in length");
            contents.extend_from_slice(row);
            height += 1;
        }
        Self { bounds: Cells::new(height, width.unwrap_or(0) as i64), contents }
    }
}

impl<T> Grid<T> {
    /// How many rows there are.
    pub fn height(&self) -> i32 {
        self.bounds.height as i32
    }

    /// How many columns there are.
    pub fn width(&self) -> i32 {
        self.bounds.width as i32
    }

    /// Whether the cell is inside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.get(cell).is_some()
    }

    /// What the cell holds, or `None` if it is outside the grid.
    #[inline]
    pub fn get(&self, (row, column): Cell) -> Option<&T> {
        // Unlike `Cells::index`, this leaves the row to the slice's own check, which saves one.
        let (row, column, width) =
            (row as u32 as usize, column as u32 as usize, self.bounds.width as usize);
        if column < width { self.contents.get(row * width + column) } else { None }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |column| (row, column)))
    }

    /// The cells that hold `value`, row by row.
    pub fn find(&self, value: T) -> impl Iterator<Item = Cell> + '_
    where
        T: PartialEq,
    {
        self.cells().filter(move |&cell| self[cell] == value)
    }

    /// The cells of the grid that are one of `steps` away: [`FOUR_WAY`], [`EIGHT_WAY`], [`KNIGHT`]
    /// or any array of your own.
    ///
    /// ```
    /// use astar_core::grid::{Grid, KNIGHT};
    ///
    /// assert!(Grid::new(8, 8).around((0, 0), KNIGHT).eq([(1, 2), (2, 1)]));
    /// ```
    #[inline(always)]
    pub fn around<const N: usize>(
        &self,
        centre: Cell,
        steps: [Cell; N],
    ) -> impl Iterator<Item = Cell> + '_ {
        Around { grid: self, centre, steps, taken: 0 }
    }

    /// As [`Search::from_each`], where a state is a [`Cell`], or a cell and an [`Extra`].
    ///
    /// A successor that is outside the grid is left out. A start there is
    /// [`Error::OutsideGrid`](crate::Error::OutsideGrid).
    ///
    /// ```
    /// use astar_core::grid::{FOUR_WAY, Grid};
    ///
    /// // A robot may turn right, or take a step forward.
    /// let moves = |&((row, column), heading): &((i32, i32), usize)| {
    ///     let (down, right) = FOUR_WAY[heading];
    ///     [((row, column), (heading + 1) % 4), ((row + down, column + right), heading)]
    /// };
    /// let report = Grid::new(3, 3).search([((0, 0), 0)], moves).bfs(|&(at, _)| at == (2, 2));
    /// assert_eq!(report.cost(), Ok(Some(6)));
    /// ```
    ///
    /// # Complexity
    ///
    /// A search keeps an array of the cells. With an extra, it keeps only the parts of each extra's
    /// array that it comes to. The searches of one thread share their arrays, so each after the first
    /// costs only what it visits.
    pub fn search<S: OnGrid, I, F>(
        &self,
        starts: impl IntoIterator<Item = S>,
        successors: F,
    ) -> Search<S, F, Cells>
    where
        F: FnMut(&S) -> I,
        T: Shown,
    {
        #[cfg(probed)]
        crate::probe::hooks::note_grid(self);
        Search::in_space(self.bounds, self.bounds.inside(starts), successors)
    }

    /// As [`search`](Self::search), where the successors are pushed, as in [`Search::pushing`].
    ///
    /// ```
    /// let grid = astar_core::Grid::new(3, 3);
    /// let search = grid.pushing([(0, 0)], |&(row, column), next| {
    ///     next.push(((row + 1, column), 2));
    ///     next.push(((row, column + 1), 5));
    /// });
    /// assert_eq!(search.distances()?.cost(&(2, 1)), Some(9));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    pub fn pushing<S: OnGrid, X, F>(
        &self,
        starts: impl IntoIterator<Item = S>,
        successors: F,
    ) -> Search<S, Pushed<F, X>, Cells>
    where
        F: FnMut(&S, &mut Vec<X>),
        T: Shown,
    {
        #[cfg(probed)]
        crate::probe::hooks::note_grid(self);
        Search::in_space(self.bounds, self.bounds.inside(starts), Pushed::new(successors))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        self.get(cell).expect("the cell is inside the grid")
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.contents[self.bounds.index(cell).expect("the cell is inside the grid") as usize]
    }
}
