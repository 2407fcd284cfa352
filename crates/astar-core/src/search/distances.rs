//! The distance from the starts to every state. Tested against Bellman-Ford on random graphs.

use super::astar::AStar;
use super::bfs::Bfs;
use super::estimate::NoEstimate;
use super::reached::{KeepsSeen, Reached, Store};
use super::seen::{Hashed, Id, Seen, Space};
use super::step::is_labelled;
use super::successors::{CHANGED, Successors};
use super::watch::Watcher;
use super::{Search, Stats, Step};
use crate::{Cost, Error, Shown};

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
pub struct DistanceTable<S: Clone, C: Cost = u32, M = (), T: Store<S> = Hashed> {
    pub(super) reached: T::Reached<C>,
    /// If steps have labels: the ids that have a parent, in order, and the move into each.
    children: Vec<Id>,
    moves: M,
    /// The work of the search.
    pub stats: Stats,
}

impl<S, X, F, T, const BOUNDED: bool, W> Search<S, F, T, BOUNDED, W>
where
    S: Clone + Eq + Shown,
    X: Step<S>,
    X::Label: Shown,
    F: Successors<S, Step = X>,
    T: Space<S> + KeepsSeen,
    W: Watcher<S>,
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
        #[cfg(probed)]
        crate::probe::hooks::plain!(W, self.probe_distances());
        let Self { starts, mut successors, space, limits, watcher } = self;
        let Some(unit) = X::UNIT.filter(|unit| unit.as_f64() == 1.0) else {
            let mut search = AStar::new(space.seen(), |_: &S| NoEstimate, limits, watcher);
            let ended = search.run(starts?, &mut successors, |_| false);
            search.seen.check().and(ended)?;
            return Ok(DistanceTable::new(search.seen, search.stats, &mut successors));
        };
        let mut search = Bfs::new(space.seen(), limits, watcher);
        let deeper = |(g, h): (X::Cost, _)| (g.plus(unit).expect("a path has under 2^31 steps"), h);
        let ended = search.run(starts?, &mut successors, |_| false, deeper);
        search.seen.check().and(ended)?;
        Ok(DistanceTable::new(search.seen, search.stats, &mut successors))
    }
}

impl<S: Clone + Eq, C: Cost, M, T: Store<S>> DistanceTable<S, C, M, T> {
    pub(super) fn new<X: Step<S, Moves = M>>(
        reached: T::Reached<C>,
        stats: Stats,
        successors: &mut impl Successors<S, Step = X>,
    ) -> Self
    where
        M: Default + Extend<X::Label>,
    {
        let (mut children, mut moves) = (Vec::new(), M::default());
        if is_labelled::<S, X>() {
            // Each parent is asked once. Sorting is stable, so the first of parallel steps stays first.
            let (mut steps, ids) = (Vec::new(), reached.all());
            for &id in &ids {
                for step in successors.of(&reached.state_of(id), reached.cost_of(id)) {
                    let (state, cost, label) = step.into_parts();
                    let child = reached.id_of(&state).filter(|&to| reached.before(to) == Some(id));
                    steps.extend(child.map(|child| (child, cost.order(), label)));
                }
            }
            steps.sort_by_key(|&(child, cost, _)| (child, cost));
            steps.dedup_by_key(|step| step.0);
            children = ids.into_iter().filter(|&id| reached.before(id).is_some()).collect();
            assert!(steps.len() == children.len(), "{CHANGED}");
            moves.extend(steps.into_iter().map(|step| step.2));
        }
        Self { reached, children, moves, stats }
    }

    /// `children` and `moves` are as in the fields.
    pub(crate) fn of_parts(
        reached: T::Reached<C>,
        children: Vec<Id>,
        moves: M,
        stats: Stats,
    ) -> Self {
        Self { reached, children, moves, stats }
    }

    /// The least cost from a start to `state`, or `None` if there is no path. It takes O(1).
    #[inline]
    pub fn cost(&self, state: &S) -> Option<C> {
        Some(self.reached.cost_of(self.reached.id_of(state)?))
    }

    /// The states of a cheapest path from a start to `state`, or `None` if there is no path.
    pub fn path(&self, state: &S) -> Option<Vec<S>> {
        self.reached.path_of(state)
    }

    /// Every state with its cost, cheapest first. It sorts them, in O(V log V) for V states.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (S, C)> + ExactSizeIterator + '_ {
        let (mut ids, cost) = (self.reached.all(), |id| self.reached.cost_of(id));
        ids.sort_by_key(|&id| cost(id).order());
        ids.into_iter().map(move |id| (self.reached.state_of(id), cost(id)))
    }
}

impl<S: Clone + Eq, C: Cost, L: Clone, T: Store<S>> DistanceTable<S, C, Vec<L>, T> {
    /// The labels of the steps of [`path`](Self::path), or `None` if there is no path.
    pub fn moves(&self, state: &S) -> Option<Vec<L>> {
        let (mut id, mut moves) = (self.reached.id_of(state)?, Vec::new());
        while let Ok(place) = self.children.binary_search(&id) {
            moves.push(self.moves[place].clone());
            id = self.reached.before(id)?;
        }
        moves.reverse();
        Some(moves)
    }
}
