//! Rectangular grids, and searches on them that use arrays.
//!
//! If the moves are the same everywhere, give them as data, in a [`Walk`]:
//!
//! ```
//! use astar_core::grid::{FOUR_WAY, Grid};
//!
//! let maze = Grid::from_rows(["S.#", ".##", "..G"]);
//! let walk = maze.walk(FOUR_WAY, |at| maze[at] != b'#');
//! assert_eq!(walk.from(maze.find(b'S')).bfs(|&at| maze[at] == b'G').cost(), Ok(Some(4)));
//! ```
//!
//! For keys, doors and boxes, write the successors: see [`Grid::pushing`]. For a map that changes with
//! time, see [`Grid::timed`].

mod around;
mod bounds;
mod ids;
mod key;
mod levels;
mod pages;
mod searches;
mod state;
mod table;
mod unrolled;
pub(crate) mod walk;

pub use bounds::Cells;
pub use levels::{Cube, Grid3, SIX_WAY};
pub use state::{Extra, OnGrid};
pub use walk::{Moves, Regions, Trip, Walk, WalkTable};

use crate::search::DistanceTable;
use around::{Around, Neighbours};
use bounds::Divisor;
use std::ops::{Index, IndexMut};

/// A row and a column, counted from 0 at the top left.
pub type Cell = (i32, i32);

/// The [`DistanceTable`] of [`Grid::search`], whose states are cells and whose steps have no labels.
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
        // A whole run is tested with no branch, which the compiler does many cells at a time.
        const RUN: usize = 64;
        let (width, mut next) = (Divisor::new(self.bounds.width), 0);
        std::iter::from_fn(move || {
            let has_it = |run: &[T]| run.iter().fold(false, |any, cell| any | (*cell == value));
            next += RUN * self.contents[next..].chunks(RUN).position(has_it)?;
            next += self.contents[next..].iter().position(|cell| *cell == value)? + 1;
            Some(width.divide(next as u32 - 1))
        })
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
        Around::<_, N>::new(Neighbours { grid: self, centre, steps })
    }
}

/// A grid of these rows. This is how a reader makes one.
///
/// # Panics
///
/// As [`Grid::from_rows`].
impl<T: Clone> FromIterator<Vec<T>> for Grid<T> {
    fn from_iter<I: IntoIterator<Item = Vec<T>>>(rows: I) -> Self {
        Self::from_rows(rows)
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
