//! Searches on a grid whose moves are data.

mod flood;
mod ground;
pub(crate) mod lattice;
mod marks;
pub(crate) mod moves;
mod plain;
mod regions;
mod rules;
mod stepped;
mod steps;
mod trip;
mod waiting;

pub use marks::WalkTable;
pub use moves::Moves;
pub use regions::Regions;
pub use trip::Trip;

use super::{Cell, Cube, Grid, Grid3};
use crate::{Shown, Time};
use ground::Ground;
use moves::Spot;
use rules::{Allowing, AnyStep, Costs, Given, InTime, TimelessRule, Unit};
use std::marker::PhantomData;

/// The moves on a grid, and where one may stand. [`Grid::walk`] and [`Grid3::walk`] make it.
///
/// Add any options, and then start each search with [`from`](Self::from).
///
/// | Option | Says |
/// |---|---|
/// | [`allowing`](Self::allowing) | Which steps may be taken, from the two ends of a step |
/// | [`timed`](Self::timed) | Or from those and the time |
/// | [`entry_costs`](Self::entry_costs) | What it costs to enter a state |
/// | [`step_costs`](Self::step_costs) | Or what a step costs, from its two ends |
/// | [`labelled`](Self::labelled) | What each move is called |
///
/// # Complexity
///
/// Making it takes O(V) time and V bytes, for V states. Each search after a thread's first then costs
/// only what it visits.
#[must_use]
pub struct Walk<S, const N: usize, R = AnyStep, K = Unit, L = ()> {
    ground: Ground<S, N>,
    rule: R,
    costs: K,
    labels: L,
}

impl<T: Shown> Grid<T> {
    /// A walk by these [`Moves`], over the states where one `can_stand`. That is asked once of each
    /// state. A step looks only at where it lands, so a knight jumps over walls.
    ///
    /// ```
    /// use astar_core::grid::{Grid, KNIGHT};
    ///
    /// let knight = Grid::new(8, 8).walk(KNIGHT, |_| true);
    /// assert_eq!(knight.from([(0, 0)]).bfs(|&at| at == (7, 7)).cost(), Ok(Some(6)));
    /// assert_eq!(knight.from([(0, 0)]).distances()?.cost(&(1, 1)), Some(4));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If there are over 120 moves in all the poses together, if a move ends in a pose that has no
    /// list, or if the states with a move's length around them are 2³¹ or more.
    #[inline]
    pub fn walk<M: Moves<N>, const N: usize>(
        &self,
        moves: M,
        can_stand: impl FnMut(M::State) -> bool,
    ) -> Walk<M::State, N> {
        let shifts = moves.shifts();
        let size = [shifts.len() as i32, self.height(), self.width()];
        Walk::on(self, Ground::new(size, shifts, can_stand))
    }

    /// The connected regions of the cells that pass the test. It is short for
    /// `walk(moves, is_in).`[`regions()`](Walk::regions).
    ///
    /// ```
    /// use astar_core::grid::{FOUR_WAY, Grid};
    ///
    /// let sea = Grid::from_rows(["##.#", "#..#"]);
    /// let islands = sea.regions(FOUR_WAY, |at| sea[at] == b'#');
    /// assert_eq!(islands.sizes(), [3, 2]);
    /// assert_eq!((islands.label((1, 3)), islands.label((1, 1))), (Some(1), None));
    /// ```
    pub fn regions<const N: usize>(
        &self,
        moves: [Cell; N],
        is_in: impl FnMut(Cell) -> bool,
    ) -> Regions {
        self.walk(moves, is_in).regions()
    }
}

impl<T: Shown> Grid3<T> {
    /// As [`Grid::walk`], in three dimensions.
    #[inline]
    pub fn walk<const N: usize>(
        &self,
        moves: [Cube; N],
        can_stand: impl FnMut(Cube) -> bool,
    ) -> Walk<Cube, N> {
        Walk::on(
            &self.rows,
            Ground::new(self.size().into(), vec![moves.map(Spot::axes)], can_stand),
        )
    }
}

impl<S, const N: usize> Walk<S, N> {
    fn on<T: Shown>(_grid: &Grid<T>, ground: Ground<S, N>) -> Self {
        #[cfg(probed)]
        crate::probe::hooks::note_map(&ground.open, _grid);
        Self { ground, rule: AnyStep, costs: Unit, labels: () }
    }
}

impl<S, const N: usize, K, L> Walk<S, N, AnyStep, K, L> {
    /// Allows only the steps that pass `rule(from, to)`. It is asked only where one can stand at `to`.
    ///
    /// ```
    /// use astar_core::grid::{FOUR_WAY, Grid};
    ///
    /// let hill = Grid::from_rows([[0, 3], [1, 2]]);
    /// let climb = hill.walk(FOUR_WAY, |_| true).allowing(|from, to| hill[to] <= hill[from] + 1);
    /// assert_eq!(climb.from([(0, 0)]).bfs(|&at| hill[at] == 3).cost(), Ok(Some(3)));
    /// ```
    pub fn allowing<F: Fn(S, S) -> bool>(self, rule: F) -> Walk<S, N, Allowing<F>, K, L> {
        Walk { ground: self.ground, rule: Allowing(rule), costs: self.costs, labels: self.labels }
    }

    /// The same, where `rule(from, to, time)` is also told the least cost at which `from` is reached. It
    /// comes after any costs.
    ///
    /// **Arriving sooner must never be worse**, as in [`Search::timed`](crate::Search::timed).
    ///
    /// ```
    /// use astar_core::grid::{FOUR_WAY, Grid};
    ///
    /// let burns_at = Grid::from_rows([[9, 1, 9], [9, 9, 9]]);
    /// let walk = burns_at.walk(FOUR_WAY, |_| true).timed(|_, to, time| time + 1 < burns_at[to]);
    /// assert_eq!(walk.from([(0, 0)]).bfs(|&at| at == (0, 2)).cost(), Ok(Some(4)));
    /// ```
    ///
    /// `bidirectional`, `best_paths`, `audit` and `regions` know no time, so they do not compile:
    ///
    /// ```compile_fail,E0277
    /// let walk = astar_core::Grid::new(1, 2).walk([(0, 1)], |_| true).timed(|_, _, time| time < 9);
    /// walk.from([(0, 0)]).bidirectional((0, 1));
    /// ```
    pub fn timed<F: Fn(S, S, K::Cost) -> bool>(
        self,
        rule: F,
    ) -> Walk<S, N, InTime<F, K::Cost>, K, L>
    where
        K: Costs<S>,
    {
        let Self { ground, costs, labels, .. } = self;
        Walk { ground, rule: InTime(rule, PhantomData), costs, labels }
    }
}

impl<S, const N: usize, R: TimelessRule, L> Walk<S, N, R, Unit, L> {
    /// Makes a step cost `cost(to)`, in place of 1. A start costs nothing.
    ///
    /// ```
    /// use astar_core::grid::{FOUR_WAY, Grid};
    ///
    /// // The fewest walls to break.
    /// let maze = Grid::from_rows([".##.", "#.#."]);
    /// let walk = maze.walk(FOUR_WAY, |_| true).entry_costs(|at| u32::from(maze[at] == b'#'));
    /// assert_eq!(walk.from([(0, 0)]).dijkstra(|&at| at == (1, 3)).cost(), Ok(Some(2)));
    /// ```
    pub fn entry_costs<C: Time, F: Fn(S) -> C>(self, cost: F) -> Walk<S, N, R, Given<F, false>, L> {
        Walk { ground: self.ground, rule: self.rule, costs: Given(cost), labels: self.labels }
    }

    /// Makes a step cost `cost(from, to)`, in place of 1. It is asked only of steps that are allowed.
    ///
    /// ```
    /// use astar_core::grid::{FOUR_WAY, Grid};
    ///
    /// let hill = Grid::from_rows([[1_u32, 9], [4, 2]]);
    /// let walk = hill.walk(FOUR_WAY, |_| true).step_costs(|from, to| hill[from].abs_diff(hill[to]));
    /// assert_eq!(walk.from([(0, 0)]).dijkstra(|&at| at == (1, 1)).cost(), Ok(Some(5)));
    /// ```
    pub fn step_costs<C: Time, F: Fn(S, S) -> C>(
        self,
        cost: F,
    ) -> Walk<S, N, R, Given<F, true>, L> {
        Walk { ground: self.ground, rule: self.rule, costs: Given(cost), labels: self.labels }
    }
}

impl<S, const N: usize, R, K> Walk<S, N, R, K> {
    /// Names the moves, in their order, so that reports and tables have `moves`.
    ///
    /// ```
    /// use astar_core::grid::{FOUR_WAY, Grid};
    ///
    /// let walk = Grid::new(2, 3).walk(FOUR_WAY, |_| true).labelled(['U', 'R', 'D', 'L']);
    /// assert_eq!(walk.from([(0, 0)]).bfs(|&at| at == (1, 2)).moves(), Ok(Some(vec!['R', 'R', 'D'])));
    /// ```
    pub fn labelled<L: Clone>(self, labels: [L; N]) -> Walk<S, N, R, K, [L; N]> {
        Walk { ground: self.ground, rule: self.rule, costs: self.costs, labels }
    }
}

impl<S: Spot, const N: usize, R, K, L> Walk<S, N, R, K, L> {
    /// Whether the state is on the grid, and one can stand there.
    pub fn can_stand(&self, state: S) -> bool {
        self.ground.can_stand(state)
    }
}
