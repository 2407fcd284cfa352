//! The distance from the starts to every state. Tested against Bellman-Ford on random graphs.

use super::astar::BestFirst;
use super::bfs::BreadthFirst;
use super::estimate::NoEstimate;
use super::step::is_labelled;
use super::successors::Successors;
use super::table::{Hashed, Space, Table, Way};
use super::{Limits, Search, Stats, Step};
use crate::cost::sum;
use crate::{Cost, Error};

/// The cheapest way to every state that the starts can reach. [`Search::distances`] makes it.
///
/// ```
/// let steps = |&n: &u32| [((n + 1) % 8, 2, '+'), (n * 3 % 8, 1, '*')];
/// let table = astar_core::Search::new(1, steps).distances()?;
/// assert_eq!((table.cost(&4), table.cost(&9)), (Some(3), None));
/// assert_eq!((table.path(&4), table.moves(&4)), (Some(vec![1, 3, 4]), Some(vec!['*', '+'])));
/// assert!(table.iter().take(3).eq([(1, 0), (3, 1), (2, 2)]));
/// # Ok::<(), astar_core::Error>(())
/// ```
pub struct DistanceTable<S: Clone, C: Cost = u32, M = (), T: Space<S> = Hashed> {
    table: T::Table<(C, NoEstimate)>,
    /// If steps have labels: the ids that have a parent, in order, and the move into each.
    children: Vec<u32>,
    moves: M,
    /// The work of the search.
    pub stats: Stats,
}

impl<S, X, F, T, const BOUNDED: bool> Search<S, F, T, BOUNDED>
where
    S: Clone + Eq,
    X: Step<S>,
    F: Successors<S, Step = X>,
    T: Space<S>,
{
    /// Searches with no goal, and keeps the cheapest way to every state.
    ///
    /// It runs [`bfs`](Self::bfs) if the successors are bare states, and
    /// [`dijkstra`](Self::dijkstra) if they have costs, with the complexity of each.
    ///
    /// ```
    /// let near = astar_core::Search::from_each([0, 10], |&n| [n - 1, n + 1]).within(3).distances()?;
    /// assert_eq!([2, 5, 9].map(|n| near.cost(&n)), [Some(2), None, Some(1)]);
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// # Constraints
    ///
    /// The space must be finite, or be made so by [`within`](Self::within).
    pub fn distances(self) -> Result<DistanceTable<S, X::Cost, X::Moves, T>, Error> {
        let Self { starts, mut successors, space, limits } = self;
        let table = space.table();
        let Some(unit) = X::UNIT else {
            let (table, stats) = settle_all(table, starts, &mut successors, limits)?;
            return Ok(DistanceTable::new(table, stats, &mut successors));
        };
        let (mut search, mut cost) = (BreadthFirst::new(table, limits), X::Cost::ZERO);
        let mut layer = search.first_layer(starts, (cost, NoEstimate))?;
        while !layer.is_empty() && cost.key() < limits.cost {
            cost = sum(cost, unit)?;
            let mark = (cost, NoEstimate);
            search.advance(&mut layer, 0, &mut successors, mark, |_| false, |_| false)?;
        }
        Ok(DistanceTable::new(search.table, search.stats, &mut successors))
    }
}

/// Runs Dijkstra with no goal, and leaves in the table only the states that are within the bound.
pub(super) fn settle_all<
    S: Clone + Eq,
    X: Step<S>,
    T: Table<State = S, Data = (X::Cost, NoEstimate)>,
>(
    table: T,
    starts: Vec<S>,
    successors: &mut impl Successors<S, Step = X>,
    limits: Limits,
) -> Result<(T, Stats), Error> {
    let mut search = BestFirst::new(table, |_: &S| NoEstimate, limits);
    let ended = search.run(starts, successors, |_| false);
    search.table.check().and(ended)?;
    let BestFirst { mut table, stats, .. } = search;
    if limits.cost < u64::MAX {
        for id in table.ids() {
            if !table.way(id).is_closed() {
                table.set(id, Way::default());
            }
        }
    }
    Ok((table, stats))
}

impl<S: Clone + Eq, C: Cost, M, T: Space<S>> DistanceTable<S, C, M, T> {
    pub(super) fn new<X: Step<S, Moves = M>>(
        table: T::Table<(C, NoEstimate)>,
        stats: Stats,
        successors: &mut impl Successors<S, Step = X>,
    ) -> Self
    where
        M: Default + Extend<X::Label>,
    {
        let (mut children, mut moves) = (Vec::new(), M::default());
        if is_labelled::<S, X>() {
            // Each parent is asked once. Sorting is stable, so the first of parallel steps stays first.
            let mut steps = Vec::new();
            for id in table.ids() {
                for (state, cost, label) in successors.of(&table.state(id)).map(X::into_parts) {
                    let child =
                        table.find(&state).filter(|&to| to != id && table.way(to).parent() == id);
                    steps.extend(child.map(|child| (child, cost.key(), label)));
                }
            }
            steps.sort_by_key(|&(child, cost, _)| (child, cost));
            steps.dedup_by_key(|step| step.0);
            children = steps.iter().map(|step| step.0).collect();
            moves.extend(steps.into_iter().map(|step| step.2));
        }
        Self { table, children, moves, stats }
    }

    /// The least cost from a start to `state`, or `None` if there is no path. It takes O(1).
    #[inline]
    pub fn cost(&self, state: &S) -> Option<C> {
        Some(self.table.way(self.table.find(state)?).data.0)
    }

    /// The states of a cheapest path from a start to `state`, or `None` if there is no path.
    pub fn path(&self, state: &S) -> Option<Vec<S>> {
        Some(self.table.path_to(self.table.find(state)?))
    }

    /// Every state with its cost, cheapest first. It sorts them, in O(V log V) for V states.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (S, C)> + ExactSizeIterator + '_ {
        let (mut ids, cost) = (self.table.ids(), |id| self.table.way(id).data.0);
        ids.sort_by_key(|&id| cost(id).key());
        ids.into_iter().map(move |id| (self.table.state(id).into_owned(), cost(id)))
    }
}

impl<S: Clone + Eq, C: Cost, L: Clone, T: Space<S>> DistanceTable<S, C, Vec<L>, T> {
    /// The labels of the steps of [`path`](Self::path), or `None` if there is no path.
    pub fn moves(&self, state: &S) -> Option<Vec<L>> {
        let (mut id, mut moves) = (self.table.find(state)?, Vec::new());
        while let Ok(place) = self.children.binary_search(&id) {
            moves.push(self.moves[place].clone());
            id = self.table.way(id).parent();
        }
        moves.reverse();
        Some(moves)
    }
}
