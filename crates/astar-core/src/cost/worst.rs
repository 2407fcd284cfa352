//! Bottlenecks: a path costs as much as its worst step. Tested against listing every path of random graphs.
//!
//! Dijkstra's algorithm asks only that a step never makes a path better, and never makes the better of
//! two paths the worse. The maximum meets both, as the sum does.

use super::additive::Number;
use super::time::same;
use super::{Cost, Time};
use std::cmp::Ordering;

/// A step's cost, where a path costs as much as its largest step. A path of no steps costs 0.
///
/// ```
/// use astar_core::{Search, Worst};
///
/// // The shortest leap that gets a frog across, on stones at 0, 4, 7 and 12.
/// let leaps = |&at: &u32| [0, 4, 7, 12].map(|to| (to, Worst(at.abs_diff(to))));
/// assert_eq!(Search::new(0, leaps).dijkstra(|&at| at == 12).cost(), Ok(Some(Worst(5))));
/// ```
///
/// An estimate is a step that no way on can do without, or a smaller one. The calls that need
/// [`Additive`](super::Additive) costs do not compile with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worst<C>(pub C);

impl<C: Number> Cost for Worst<C> {
    const ZERO: Self = Self(C::ZERO);
    const MAX: Self = Self(C::MAX);
    const IS_NUMBER: bool = false;

    fn plus(self, other: Self) -> Option<Self> {
        Some(if other > self { other } else { self })
    }

    fn key(self) -> u64 {
        self.0.key()
    }

    fn as_f64(self) -> f64 {
        self.0.as_f64()
    }

    #[cfg(any(probed, not(one_file)))]
    const KIND: &'static str = "Worst";

    #[cfg(any(probed, not(one_file)))]
    fn texts(self) -> Vec<String> {
        self.0.texts()
    }
}

impl<C: Number + Time> Time for Worst<C> {
    fn from_cost<D: Cost>(other: D) -> Self {
        same(other).unwrap_or(Self(C::from_cost(other)))
    }

    fn minus(self, less: Self) -> Self {
        if self > less { self } else { Self::ZERO }
    }
}

/// A step's width, where a path is as wide as its smallest step. It is [`Worst`] with the order turned
/// round: a wider path costs less. A path of no steps has the width `MAX`.
///
/// An estimate is a width that no way on can exceed. So `Cost::ZERO`, the widest, says nothing, and a
/// width of 0 says that no goal can be reached.
///
/// ```
/// use astar_core::Narrowest;
/// use astar_core::graph::Graph;
///
/// // The heaviest load that the bridges from 0 to 2 will bear.
/// let bridges = [(0, 1, 8), (1, 2, 6), (0, 2, 5)].map(|(a, b, load)| (a, b, Narrowest(load)).into());
/// let table = Graph::two_way(3, bridges.to_vec())?.from([0]).distances()?;
/// assert_eq!(table.cost(&2), Some(Narrowest(6)));
/// # Ok::<(), astar_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Narrowest<C>(pub C);

impl<C: Number> Default for Narrowest<C> {
    fn default() -> Self {
        Self::ZERO
    }
}

impl<C: PartialOrd> PartialOrd for Narrowest<C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        other.0.partial_cmp(&self.0)
    }
}

impl<C: Number> Cost for Narrowest<C> {
    const ZERO: Self = Self(C::MAX);
    const MAX: Self = Self(C::ZERO);
    const IS_NUMBER: bool = false;

    fn plus(self, other: Self) -> Option<Self> {
        Some(if other > self { other } else { self })
    }

    fn key(self) -> u64 {
        C::MAX.key().saturating_sub(self.0.key())
    }

    fn as_f64(self) -> f64 {
        self.0.as_f64()
    }

    fn is_valid(self) -> bool {
        self.0.is_valid()
    }

    #[cfg(any(probed, not(one_file)))]
    const KIND: &'static str = "Narrowest";

    #[cfg(any(probed, not(one_file)))]
    fn texts(self) -> Vec<String> {
        self.0.texts()
    }
}

impl<C: Number + Time> Time for Narrowest<C> {
    fn from_cost<D: Cost>(other: D) -> Self {
        same(other).unwrap_or(Self(C::from_cost(other)))
    }

    fn minus(self, less: Self) -> Self {
        if self > less { self } else { Self::ZERO }
    }
}
