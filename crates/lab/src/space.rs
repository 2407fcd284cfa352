//! The core's searches, timed as they are and then run again under watch.
//!
//! The core has no hooks. A watched state carries its depth, and the successor function keeps the log.

use crate::method::{Answer, Method, timed};
use astar_core::{Report, Search};
use std::cell::RefCell;
use std::hash::{Hash, Hasher};

/// A search that expands this many states has blown up.
const LIMIT: u64 = 3_000_000;

/// A start, a goal and the steps between.
pub struct Space<S, F> {
    start: S,
    goal: S,
    steps: F,
}

/// A search, and what it did.
pub struct Watched<S> {
    /// Its row.
    pub method: Method,
    /// The path that it found.
    pub path: Option<Vec<S>>,
    /// The states in the order of their expansion.
    pub expanded: Vec<S>,
}

/// A state, and the steps taken to it, which play no part in telling states apart.
#[derive(Clone, Eq)]
struct Deep<S>(S, usize);

impl<S: PartialEq> PartialEq for Deep<S> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<S: Hash> Hash for Deep<S> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

/// Writes one search twice: over plain states, and over watched ones. `$plain` unwraps either.
macro_rules! twice {
    ($space:ident, $name:expr, |$start:ident, $goal:ident, $steps:ident, $plain:ident| $search:expr) => {{
        let timing = timed(|| {
            let ($start, $goal) = ($space.start.clone(), $space.goal.clone());
            let ($steps, $plain) = (|state: &S| ($space.steps)(state).into_iter(), itself::<S>);
            outcome(&$search)
        });
        let log = RefCell::new(Vec::new());
        let ($start, $goal) = (Deep($space.start.clone(), 0), Deep($space.goal.clone(), 0));
        let $plain = inner::<S>;
        let $steps = |state: &Deep<S>| {
            let depth = state.1 + 1;
            log.borrow_mut().push(state.clone());
            ($space.steps)(&state.0).into_iter().map(move |(next, cost)| (Deep(next, depth), cost))
        };
        let path = $search.path().ok().flatten();
        let states = |all: Vec<Deep<S>>| all.into_iter().map(|deep| deep.0).collect();
        let method = Method::searched($name, timing, log.borrow().iter().map(|deep| deep.1));
        Watched { method, path: path.map(states), expanded: states(log.take()) }
    }};
}

fn itself<S>(state: &S) -> &S {
    state
}

fn inner<S>(state: &Deep<S>) -> &S {
    &state.0
}

fn outcome<S>(report: &Report<S, u32>) -> (Answer, astar_core::Stats) {
    let found =
        |cost: Option<u32>| cost.map_or(Answer::NoSolution, |c| Answer::Whole(vec![c.into()]));
    (report.cost().map_or_else(Answer::from, found), report.stats)
}

impl<S, F, I> Space<S, F>
where
    S: Clone + Eq + Hash,
    F: Fn(&S) -> I,
    I: IntoIterator<Item = (S, u32)>,
{
    /// `steps` gives a state's successors with their costs.
    pub fn new(start: S, goal: S, steps: F) -> Self {
        Self { start, goal, steps }
    }

    pub(crate) fn ends(&self) -> [&S; 2] {
        [&self.start, &self.goal]
    }

    pub(crate) fn steps(&self, state: &S) -> I {
        (self.steps)(state)
    }

    /// Breadth-first search, which counts every step as 1.
    pub fn bfs(&self) -> Watched<S> {
        twice!(self, "BFS", |start, goal, steps, _plain| {
            let search = Search::new(start, |state| steps(state).map(|step| step.0));
            search.limit(LIMIT).bfs(|state| *state == goal)
        })
    }

    /// Breadth-first search from both ends, for steps that can all be undone.
    pub fn bidirectional(&self) -> Watched<S> {
        twice!(self, "Bidirectional BFS", |start, goal, steps, _plain| {
            let neighbours = |state: &_| steps(state).map(|step| step.0);
            Search::new(start, neighbours).limit(LIMIT).bidirectional(goal, neighbours)
        })
    }

    /// A* on a hashed table. Under a heuristic of zero, it is Dijkstra.
    pub fn astar(&self, name: &str, heuristic: impl Fn(&S) -> u32) -> Watched<S> {
        twice!(self, name, |start, goal, steps, plain| {
            let search = Search::new(start, steps).limit(LIMIT);
            search.astar(|state| heuristic(plain(state)), |state| *state == goal)
        })
    }

    /// A* on a table indexed by `rank`, which is below `count`.
    pub fn ranked_astar(
        &self,
        name: &str,
        heuristic: impl Fn(&S) -> u32,
        count: usize,
        rank: impl Fn(&S) -> usize,
    ) -> Watched<S> {
        twice!(self, name, |start, goal, steps, plain| {
            let search = Search::new(start, steps).ranked(count, |state| rank(plain(state)));
            search.limit(LIMIT).astar(|state| heuristic(plain(state)), |state| *state == goal)
        })
    }

    /// IDA*.
    pub fn ida(&self, name: &str, heuristic: impl Fn(&S) -> u32) -> Watched<S> {
        twice!(self, name, |start, goal, steps, plain| {
            let search = Search::new(start, steps).limit(LIMIT);
            search.ida(|state| heuristic(plain(state)), |state| *state == goal)
        })
    }
}
