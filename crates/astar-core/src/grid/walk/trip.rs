//! One search of a walk, and the verbs that the walk's own loop serves.

use super::Walk;
use super::flood::Flood;
use super::marks::{Mark, Marks, WalkTable};
use super::moves::Spot;
use super::rules::{Costs, Labels, Rule, Unit};
use super::stepped::Stepped;
use crate::search::reached::Reached;
use crate::search::seen::Id;
use crate::search::{Layers, Limits};
use crate::{Error, Path, Report, Shown};

/// A search of a [`Walk`], from its starts. It has the options and the verbs of a [`Search`](crate::Search).
///
/// `bfs`, `dijkstra`, `distances` and `layers` run in a loop of the walk's own. That loop tests a goal when it takes
/// it, and counts every move of an expanded state as generated, even one into a wall. The other verbs,
/// and all verbs after `limit`, `watch` or `first_path`, run in the loops that every search has. Of
/// several cheapest paths, the two kinds of Dijkstra may choose different ones.
#[must_use]
pub struct Trip<'a, S, const N: usize, R, K, L, const BOUNDED: bool = false> {
    pub(super) walk: &'a Walk<S, N, R, K, L>,
    pub(super) starts: Result<Vec<S>, Error>,
    pub(super) limits: Limits,
}

impl<S: Spot, const N: usize, R, K, L> Walk<S, N, R, K, L> {
    /// A search in which a path may begin at any of `starts`, even one where nobody can stand.
    ///
    /// A start outside the grid is [`Error::OutsideGrid`].
    ///
    /// # Panics
    ///
    /// If a start has a pose that has no moves.
    pub fn from(&self, starts: impl IntoIterator<Item = S>) -> Trip<'_, S, N, R, K, L> {
        let (lattice, starts) = (self.ground.lattice, Vec::from_iter(starts));
        let checked = starts.iter().try_for_each(|&start| lattice.check(start));
        #[cfg(probed)]
        crate::probe::hooks::note_walk(lattice, &self.ground.open, |at| self.can_stand(at));
        Trip { walk: self, starts: checked.and(Ok(starts)), limits: Limits::NONE }
    }

    /// The label of the move into each of these places that is no start.
    fn labels_into<C>(
        &self,
        seen: &Marks<S, C, impl Mark>,
        places: impl Iterator<Item = Id>,
    ) -> L::Moves
    where
        L: Labels,
    {
        let (mut moves, numbers) =
            (L::Moves::default(), places.filter_map(|place| seen.move_into(place)));
        if L::EXIST {
            moves.extend(numbers.map(|number| self.labels.label(number % N)));
        }
        moves
    }
}

impl<'a, S, const N: usize, R, K: Costs<S>, L> Trip<'a, S, N, R, K, L> {
    /// As [`Search::within`](crate::Search::within).
    pub fn within(mut self, bound: K::Cost) -> Trip<'a, S, N, R, K, L, true> {
        let starts = self.limits.set_bound(bound, self.starts);
        Trip { walk: self.walk, starts, limits: self.limits }
    }
}

impl<S, const N: usize, R, K, L, const BOUNDED: bool> Trip<'_, S, N, R, K, L, BOUNDED>
where
    S: Spot + Shown,
    R: Rule<S>,
    K: Costs<S>,
    L: Labels,
    L::Label: Shown,
{
    /// As [`Search::dijkstra`](crate::Search::dijkstra). With costs of 0 and 1, it is the search with a deque.
    pub fn dijkstra(self, is_goal: impl FnMut(&S) -> bool) -> Report<S, K::Cost, L::Moves> {
        #[cfg(probed)]
        crate::probe::hooks::plain!(self.plain().probe_dijkstra(is_goal));
        let (mut flood, mut moves) =
            (Flood::<_, N, _, _, _, [u8; 1]>::new(self.walk), L::Moves::default());
        let goal = self.starts.and_then(|starts| flood.run(starts, self.limits, is_goal));
        let outcome = goal.map(|goal| {
            let (seen, mut states) = (&flood.seen, Vec::with_capacity(flood.level as usize + 1));
            states.extend(seen.ids_back_from(goal?).map(|place| seen.state_of(place)));
            states.reverse();
            moves = self
                .walk
                .labels_into(seen, states.iter().map(|state| seen.lattice.place(state.axes())));
            Some(Path { cost: flood.g, states })
        });
        Report { outcome, stats: flood.stats, moves }
    }

    /// As [`Search::distances`](crate::Search::distances).
    pub fn distances(self) -> Result<WalkTable<S, K::Cost, L::Moves>, Error> {
        #[cfg(probed)]
        crate::probe::hooks::plain!(self.plain().probe_distances());
        let mut flood = Flood::new(self.walk);
        flood.run(self.starts?, self.limits, |_| false)?;
        let Flood { seen, stats, .. } = flood;
        let mut children = if L::EXIST { seen.all() } else { Vec::new() };
        children.retain(|&place| seen.before(place).is_some());
        let moves = self.walk.labels_into(&seen, children.iter().copied());
        Ok(WalkTable::of_parts(seen, children, moves, stats))
    }
}

impl<'a, S, const N: usize, R, L, const BOUNDED: bool> Trip<'a, S, N, R, Unit, L, BOUNDED>
where
    S: Spot + Shown,
    R: Rule<S>,
    L: Labels,
    L::Label: Shown,
{
    /// As [`Search::bfs`](crate::Search::bfs). It gives the first path, in the order of the moves.
    ///
    /// A walk with costs has only `dijkstra`:
    ///
    /// ```compile_fail,E0599
    /// let walk = astar_core::Grid::new(2, 2).walk([(0, 1)], |_| true).entry_costs(|_| 2);
    /// walk.from([(0, 0)]).bfs(|&at| at == (0, 1));
    /// ```
    pub fn bfs(self, is_goal: impl FnMut(&S) -> bool) -> Report<S, u32, L::Moves> {
        #[cfg(probed)]
        crate::probe::hooks::plain!(self.plain().probe_bfs(is_goal));
        self.dijkstra(is_goal)
    }

    /// As [`Search::layers`](crate::Search::layers).
    pub fn layers(self) -> Result<Layers<Stepped<'a, S, N, R, L>>, Error> {
        #[cfg(probed)]
        crate::probe::hooks::plain!(self.plain().probe_layers());
        let (search, layer) = Stepped::new(self.walk, self.starts?);
        Ok(Layers::at_the_starts(search, layer, self.limits.steps))
    }
}
