//! The usual comparison on a maze.

use crate::comparison::Lab;
use crate::space::Space;
use astar_core::Grid;
use astar_core::grid::Cell;
use astar_core::search::Step;
use std::fmt::Debug;

/// A grid whose cells are `(row, column)`.
pub struct Maze<W> {
    /// The rows.
    pub height: usize,
    /// The columns.
    pub width: usize,
    /// Whether a cell is drawn as a wall.
    pub is_wall: W,
}

impl<W: Fn(Cell) -> bool> Maze<W> {
    /// BFS and A*, side by side on one clock. [`Space::on`] draws any other searches.
    pub fn lab<F, I, X>(&self, space: &Space<Cell, F, u32>, heuristic: impl Fn(&Cell) -> u32) -> Lab
    where
        F: Fn(&Cell) -> I,
        I: IntoIterator<Item = X>,
        X: Step<Cell, Cost = u32, Label: Debug>,
    {
        let grid = Grid::new(self.height as i32, self.width as i32);
        let space = space.borrowed().on(&grid, &self.is_wall);
        Lab::new([space.bfs(), space.astar("A*", heuristic)])
    }
}
