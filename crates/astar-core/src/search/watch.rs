//! What the loops report as they go. With nobody watching, it compiles to nothing.

use super::Search;
use crate::Cost;

/// One thing that a search did. [`Search::watch`] has an example.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Event<S> {
    /// A start, or a successor of a state that was taken, is offered at the cost `g`.
    Offered { state: S, g: f64, h: f64, fate: Fate },
    /// It is this state's turn. It is then expanded, unless it is the goal.
    Taken { state: S, g: f64 },
    /// IDA* begins a round.
    Round { bound: f64 },
    /// IDA* has tried all of a state's successors, and goes back to the state before it.
    Back,
    /// A search from both ends turns to one side, from whose end g then counts.
    Turn { is_from_goal: bool },
    /// One side has reached a state that the other has.
    Met { state: S },
}

/// What became of a state that was offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It joins the frontier, or IDA* enters it.
    New,
    /// It was waiting in the frontier, and now waits with a cheaper way.
    Cheaper,
    /// It has been expanded, and joins the frontier again by a cheaper way.
    Reopened,
    /// It is dropped, because a way that is no dearer is known.
    Duplicate,
    /// It is dropped, because its estimate says that no goal can be reached.
    DeadEnd,
    /// It is dropped, because its f is over the bound or does not fit.
    OverBound,
}

impl<S: Clone> Event<S> {
    pub(super) fn offered<C: Cost>(state: &S, g: C, h: C, fate: Fate) -> Self {
        Self::Offered { state: state.clone(), g: g.as_f64(), h: h.as_f64(), fate }
    }

    pub(super) fn taken(state: &S, g: impl Cost) -> Self {
        Self::Taken { state: state.clone(), g: g.as_f64() }
    }
}

/// An event is made only if the watcher asks for it.
pub trait Watcher<S> {
    const IS_WATCHING: bool = true;

    fn see(&mut self, event: impl FnOnce() -> Event<S>);

    /// Hands a verb over to the probe.
    #[cfg(probed)]
    fn hand_over<R>(probe: impl FnOnce() -> R) -> R {
        probe()
    }
}

/// The watcher of a search that has none.
pub struct Nobody;

impl<S> Watcher<S> for Nobody {
    const IS_WATCHING: bool = false;

    fn see(&mut self, _: impl FnOnce() -> Event<S>) {}
}

impl<S, W: FnMut(Event<S>)> Watcher<S> for W {
    fn see(&mut self, event: impl FnOnce() -> Event<S>) {
        self(event());
    }
}

impl<S, F, T, const BOUNDED: bool> Search<S, F, T, BOUNDED> {
    /// Tells `watcher` each [`Event`] as it happens. The search finds the same path as without it.
    ///
    /// ```
    /// use astar_core::search::{Event, Search};
    ///
    /// let mut taken = Vec::new();
    /// let search = Search::new(1, |&n| [n + 1, n * 2]).watch(|event| {
    ///     if let Event::Taken { state, .. } = event {
    ///         taken.push(state);
    ///     }
    /// });
    /// assert_eq!((search.bfs(|&n| n == 8).cost(), taken), (Ok(Some(3)), vec![1, 2, 3, 4]));
    /// ```
    pub fn watch<W: FnMut(Event<S>)>(self, watcher: W) -> Search<S, F, T, BOUNDED, W> {
        let Self { starts, successors, space, limits, .. } = self;
        Search { starts, successors, space, limits, watcher }
    }
}
