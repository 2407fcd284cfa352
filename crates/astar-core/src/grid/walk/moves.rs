//! The three shapes of a walk's moves, and of its states.

use crate::grid::{Cell, Cube};
use std::hash::Hash;

/// A layer, a row and a column. The layer is a level or a pose, and 0 if there are neither.
pub type Axes = [i32; 3];

#[derive(PartialEq)]
pub enum Layer {
    Only,
    Pose,
    Level,
}

/// A state of a walk.
pub trait Spot: Copy + Eq + Hash {
    const LAYER: Layer;

    fn axes(self) -> Axes;

    fn at(axes: Axes) -> Self;
}

impl Spot for Cell {
    const LAYER: Layer = Layer::Only;

    #[inline]
    fn axes(self) -> Axes {
        [0, self.0, self.1]
    }

    #[inline]
    fn at([_, row, column]: Axes) -> Self {
        (row, column)
    }
}

impl Spot for (Cell, usize) {
    const LAYER: Layer = Layer::Pose;

    #[inline]
    fn axes(self) -> Axes {
        let ((row, column), pose) = self;
        [pose.try_into().unwrap_or(-1), row, column]
    }

    #[inline]
    fn at([pose, row, column]: Axes) -> Self {
        ((row, column), pose as usize)
    }
}

impl Spot for Cube {
    const LAYER: Layer = Layer::Level;

    #[inline]
    fn axes(self) -> Axes {
        self.into()
    }

    #[inline]
    fn at(axes: Axes) -> Self {
        axes.into()
    }
}

/// The `N` moves of a [`Walk`](super::Walk) on a [`Grid`](crate::Grid).
///
/// | Shape | A state is | A move is |
/// |---|---|---|
/// | `[Cell; N]` | A cell | How far it goes down and right |
/// | `[[(Cell, usize); N]; POSES]` | `(cell, pose)` | The same, and the pose that it ends in. Each pose has its own list |
///
/// ```
/// use astar_core::grid::{FOUR_WAY, Grid};
///
/// // A robot may turn right, or take a step forward.
/// let moves = [0, 1, 2, 3].map(|heading| [((0, 0), (heading + 1) % 4), (FOUR_WAY[heading], heading)]);
/// let walk = Grid::new(3, 3).walk(moves, |_| true);
/// assert_eq!(walk.from([((0, 0), 0)]).bfs(|&(at, _)| at == (2, 2)).cost(), Ok(Some(6)));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of moves",
    note = "moves are an array of `(down, right)`, or an array for each pose of `((down, right), pose)`"
)]
pub trait Moves<const N: usize> {
    /// A cell, or a cell and a pose.
    type State: Spot;

    /// For each pose, what each move adds to a state's axes.
    #[doc(hidden)]
    fn shifts(self) -> Vec<[Axes; N]>;
}

impl<const N: usize> Moves<N> for [Cell; N] {
    type State = Cell;

    fn shifts(self) -> Vec<[Axes; N]> {
        vec![self.map(Spot::axes)]
    }
}

impl<const N: usize, const POSES: usize> Moves<N> for [[(Cell, usize); N]; POSES] {
    type State = (Cell, usize);

    fn shifts(self) -> Vec<[Axes; N]> {
        let shift = |pose: i32, ((down, right), next): (Cell, usize)| {
            assert!(next < POSES, "a move ends in pose {next}, but there are {POSES}, from 0");
            [next as i32 - pose, down, right]
        };
        (0..).zip(self).map(|(pose, moves)| moves.map(|one| shift(pose, one))).collect()
    }
}
