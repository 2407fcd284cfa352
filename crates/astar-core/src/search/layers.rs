//! A BFS that the caller steps. Tested against sets of states that grow a step at a time.

use super::bfs::Bfs;
use super::seen::{Id, Seen, Space};
use super::successors::Successors;
use super::watch::Watcher;
use super::{Nobody, Search, Stats, Step};
use crate::{Error, Shown};

/// A BFS that stands at one *layer*: the states that are equally many steps from the starts.
/// [`Search::layers`] makes it.
pub struct Layers<S: Clone, F, T: Space<S>, W = Nobody> {
    search: Bfs<T::Seen<u32>, W>,
    successors: F,
    depth: u32,
    layer: Vec<Id>,
    last_layer: Vec<Id>,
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
    pub fn layers(self) -> Result<Layers<S, F, T, W>, Error> {
        #[cfg(probed)]
        crate::probe::hooks::plain!(W, self.probe_layers());
        let Self { starts, successors, space, limits, watcher } = self;
        let mut search = Bfs::new(space.seen(), limits, watcher);
        let layer = search.first_layer(starts?, 0)?;
        search.seen.check()?;
        Ok(Layers { search, successors, depth: 0, layer, last_layer: Vec::new() })
    }
}

impl<S, X, F, T, W> Layers<S, F, T, W>
where
    S: Clone,
    X: Step<S>,
    F: Successors<S, Step = X>,
    T: Space<S>,
    W: Watcher<S>,
{
    /// Goes on to the new states that are one step from this layer, and says whether there are any.
    ///
    /// After an error the layer is empty.
    pub fn advance(&mut self) -> Result<bool, Error> {
        let Self { search, successors, depth, layer, last_layer } = self;
        std::mem::swap(layer, last_layer);
        let waiting = if *depth < search.limits.steps { &last_layer[..] } else { &[] };
        let ended = search.deepen((waiting, *depth), (layer, *depth + 1), successors, |_| false);
        *depth += 1;
        if let Err(error) = search.seen.check().and(ended) {
            layer.clear();
            return Err(error);
        }
        Ok(!layer.is_empty())
    }

    /// The states of this layer, oldest first.
    pub fn states(&self) -> impl ExactSizeIterator<Item = S> + '_ {
        self.layer.iter().map(|&id| self.search.seen.state(id).into_owned())
    }

    /// Drops the states of this layer that fail the test, as when a ghost has caught them. They lead
    /// nowhere, but still count as reached.
    pub fn retain(&mut self, mut is_kept: impl FnMut(&S) -> bool) {
        self.layer.retain(|&id| is_kept(&self.search.seen.state(id)));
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
        Some(self.search.seen.way(self.search.seen.find(state)?).data)
    }

    /// The states from a start to `state`, or `None` if it has not been reached yet.
    pub fn path(&self, state: &S) -> Option<Vec<S>> {
        Some(self.search.seen.path_to(self.search.seen.find(state)?))
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.search.stats
    }
}
