//! A BFS that the caller steps. Tested against sets of states that grow a step at a time.

use super::bfs::Bfs;
use super::estimate::NoEstimate;
use super::reached::Reached;
use super::seen::{Id, Seen, Space};
use super::successors::Successors;
use super::watch::Watcher;
use super::{Search, Stats, Step};
use crate::{Error, Shown};

/// A loop that can go one layer further.
pub trait Spread {
    type State;
    type Reached: Reached<Self::State, u32>;

    /// Replaces a layer of this depth by the next.
    fn spread(&mut self, layer: &mut Vec<Id>, depth: u32) -> Result<(), Error>;

    fn reached(&self) -> &Self::Reached;

    fn work(&self) -> Stats;
}

/// A BFS that stands at one *layer*: the states that are equally many steps from the starts.
/// [`Search::layers`] makes it.
pub struct Layers<E> {
    search: E,
    layer: Vec<Id>,
    depth: u32,
    bound: u32,
}

impl<S, E: Spread<State = S>> Layers<E> {
    pub(crate) fn at_the_starts(search: E, layer: Vec<Id>, bound: u32) -> Self {
        Self { search, layer, depth: 0, bound }
    }

    /// Goes on to the new states that are one step from this layer, and says whether there are any.
    ///
    /// After an error the layer is empty.
    pub fn advance(&mut self) -> Result<bool, Error> {
        let mut layer = std::mem::take(&mut self.layer);
        self.depth += 1;
        if self.depth <= self.bound {
            self.search.spread(&mut layer, self.depth - 1)?;
            self.layer = layer;
        }
        Ok(!self.layer.is_empty())
    }

    /// The states of this layer, oldest first.
    pub fn states(&self) -> impl ExactSizeIterator<Item = S> + '_ {
        self.layer.iter().map(|&id| self.search.reached().state_of(id))
    }

    /// Drops the states of this layer that fail the test, as when a ghost has caught them. They lead
    /// nowhere, but still count as reached.
    pub fn retain(&mut self, mut is_kept: impl FnMut(&S) -> bool) {
        self.layer.retain(|&id| is_kept(&self.search.reached().state_of(id)));
    }

    /// Whether this layer has no state, so that the search is over.
    pub fn is_empty(&self) -> bool {
        self.layer.is_empty()
    }

    /// How many times it has advanced.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The depth at which `state` was reached, or `None` if it has not been yet.
    #[inline]
    pub fn cost(&self, state: &S) -> Option<u32> {
        let reached = self.search.reached();
        Some(reached.cost_of(reached.id_of(state)?))
    }

    /// The states from a start to `state`, or `None` if it has not been reached yet.
    pub fn path(&self, state: &S) -> Option<Vec<S>> {
        self.search.reached().path_of(state)
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.search.work()
    }
}

/// The plain BFS, between two layers.
pub struct Paused<T, F, W> {
    search: Bfs<T, W>,
    successors: F,
    last_layer: Vec<Id>,
}

impl<S, X, T, F, W> Spread for Paused<T, F, W>
where
    S: Clone,
    X: Step<S>,
    T: Seen<State = S, Data = (u32, NoEstimate)>,
    F: Successors<S, Step = X>,
    W: Watcher<S>,
{
    type State = S;
    type Reached = T;

    fn spread(&mut self, layer: &mut Vec<Id>, depth: u32) -> Result<(), Error> {
        let Self { search, successors, last_layer } = self;
        std::mem::swap(layer, last_layer);
        let mark = (depth + 1, NoEstimate);
        let ended = search.deepen((last_layer, depth), (layer, mark), successors, |_| false);
        search.seen.check().and(ended).map(drop)
    }

    fn reached(&self) -> &T {
        &self.search.seen
    }

    fn work(&self) -> Stats {
        self.search.stats
    }
}

impl<S, X, F, T, const BOUNDED: bool, W> Search<S, F, T, BOUNDED, W>
where
    S: Clone + Eq + Shown,
    X: Step<S>,
    X::Label: Shown,
    F: Successors<S, Step = X>,
    T: Space<S>,
    W: Watcher<S>,
{
    /// A [`bfs`](Self::bfs) that goes one layer further each time that you ask, so that several
    /// searches can take turns. Its first layer is the starts.
    ///
    /// ```
    /// // A hare takes two steps for each of a tortoise's. When can they meet?
    /// let walker = |start| astar_core::Search::new(start, |&n: &i32| [n - 1, n + 1]).layers();
    /// let (mut hare, mut tortoise) = (walker(0)?, walker(12)?);
    /// while !tortoise.states().any(|n| hare.cost(&n).is_some()) {
    ///     hare.advance()?;
    ///     hare.advance()?;
    ///     tortoise.advance()?;
    /// }
    /// assert_eq!(tortoise.depth(), 4);
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    #[allow(clippy::type_complexity)]
    pub fn layers(self) -> Result<Layers<Paused<T::Seen<(u32, NoEstimate)>, F, W>>, Error> {
        #[cfg(probed)]
        crate::probe::hooks::plain!(W, self.probe_layers());
        let Self { starts, successors, space, limits, watcher } = self;
        let mut search = Bfs::new(space.seen(), limits, watcher);
        let layer = search.first_layer(starts?, (0, NoEstimate))?;
        search.seen.check()?;
        let search = Paused { search, successors, last_layer: Vec::new() };
        Ok(Layers::at_the_starts(search, layer, limits.steps))
    }
}
