//! Grids of three dimensions.

use super::{Cell, Grid};
use std::ops::{Index, IndexMut};

/// A level, a row and a column, each counted from 0.
pub type Cube = (i32, i32, i32);

/// The four ways within a level, as in [`FOUR_WAY`](super::FOUR_WAY), and then the level before and
/// the level after.
pub const SIX_WAY: [Cube; 6] =
    [(0, -1, 0), (0, 0, 1), (0, 1, 0), (0, 0, -1), (-1, 0, 0), (1, 0, 0)];

/// Levels of one size, whose cubes each hold a `T`. Indexing it by a [`Cube`] that is outside it panics.
///
/// ```
/// use astar_core::grid::{Grid, Grid3, SIX_WAY};
///
/// let cave = Grid3::from_levels(2, Grid::from_rows(["S.", "#.", "##", "E."]));
/// let walk = cave.walk(SIX_WAY, |at| cave[at] != b'#');
/// assert_eq!(walk.from(cave.find(b'S')).bfs(|&at| cave[at] == b'E').cost(), Ok(Some(4)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid3<T = ()> {
    /// One level after another.
    pub(crate) rows: Grid<T>,
    levels: i32,
    height: i32,
}

impl<T: Clone> Grid3<T> {
    /// A grid with `value` in every cube.
    ///
    /// # Panics
    ///
    /// If a side is negative, or there are 2³¹ cubes or more.
    pub fn filled(levels: i32, height: i32, width: i32, value: T) -> Self {
        assert!(levels >= 0 && height >= 0, "a side of the grid is negative");
        let rows = levels.checked_mul(height).expect("a grid has fewer than 2^31 cells");
        Self { rows: Grid::filled(rows, width, value), levels, height }
    }
}

impl<T> Grid3<T> {
    /// Cuts `rows` into so many levels, as an input lists them: one after another.
    ///
    /// # Panics
    ///
    /// If the rows cannot be shared evenly among the levels.
    pub fn from_levels(levels: i32, rows: Grid<T>) -> Self {
        let height = rows.height() / levels.max(1);
        assert!(levels >= 0 && levels * height == rows.height(), "the levels differ in height");
        Self { rows, levels, height }
    }

    /// How many levels, rows and columns there are.
    pub fn size(&self) -> Cube {
        (self.levels, self.height, self.rows.width())
    }

    /// What the cube holds, or `None` if it is outside the grid.
    #[inline]
    pub fn get(&self, cube: Cube) -> Option<&T> {
        self.rows.get(self.cell(cube)?)
    }

    /// Every cube, level by level and row by row.
    pub fn cubes(&self) -> impl Iterator<Item = Cube> + '_ {
        self.rows.cells().map(|cell| self.cube(cell))
    }

    /// The cubes that hold `value`, in the same order.
    pub fn find(&self, value: T) -> impl Iterator<Item = Cube> + '_
    where
        T: PartialEq,
    {
        self.rows.find(value).map(|cell| self.cube(cell))
    }

    fn cube(&self, (row, column): Cell) -> Cube {
        (row / self.height, row % self.height, column)
    }

    #[inline]
    fn cell(&self, (level, row, column): Cube) -> Option<Cell> {
        let is_inside = (level as u32) < self.levels as u32 && (row as u32) < self.height as u32;
        is_inside.then(|| (level * self.height + row, column))
    }
}

impl<T> Index<Cube> for Grid3<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cube: Cube) -> &T {
        self.get(cube).expect("the cube is inside the grid")
    }
}

impl<T> IndexMut<Cube> for Grid3<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cube: Cube) -> &mut T {
        let cell = self.cell(cube).expect("the cube is inside the grid");
        &mut self.rows[cell]
    }
}
