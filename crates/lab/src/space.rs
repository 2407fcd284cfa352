//! A problem, described for the searches that the solution does not make itself.

use crate::method::Method;
use astar_core::grid::{Cell, OnGrid};
use astar_core::probe::{Changes, LIMIT, Patience, Placing, Row, Style, Subject, Terrain};
use astar_core::search::{Budget, Step};
use astar_core::{Cost, Grid, InPlace, Search};
use std::fmt::Debug;
use std::hash::Hash;
use std::time::Duration;

type OfState<'a, S, T> = Box<dyn Fn(&S) -> T + 'a>;

/// The starts, the goal, and the steps between. Add any options, then call each verb that is to be
/// compared. The page shows a state as its `Debug` text.
///
/// ```
/// let space = lab::Space::new(1, 10, |&n: &u32| [n + 1, 2 * n]);
/// assert_eq!(space.bfs().path, Some(vec![1, 2, 4, 5, 10]));
/// ```
#[must_use]
pub struct Space<'a, S, F, C> {
    starts: Vec<S>,
    goal: Option<S>,
    is_goal: Option<OfState<'a, S, bool>>,
    steps: F,
    bound: Option<C>,
    limit: u64,
    text: OfState<'a, S, String>,
    ground: Option<(Placing<S>, Terrain)>,
}

/// A search, and what it found.
pub struct Watched<S> {
    /// Its row, and its steps.
    pub method: Method,
    /// The path that it found.
    pub path: Option<Vec<S>>,
}

impl<S> From<Watched<S>> for Method {
    fn from(search: Watched<S>) -> Self {
        search.method
    }
}

/// Turns a function that pushes successors, as `Search::pushing` takes, into one that returns them.
///
/// ```
/// let steps = lab::pushed(|&n: &u32, next| next.extend([n + 3, n + 5]));
/// assert_eq!(lab::Space::new(0, 8, steps).bfs().path, Some(vec![0, 3, 8]));
/// ```
pub fn pushed<S, X>(push: impl Fn(&S, &mut Vec<X>)) -> impl Fn(&S) -> Vec<X> {
    move |state| {
        let mut next = Vec::new();
        push(state, &mut next);
        next
    }
}

/// The space's search as a `Subject`, after any further option.
macro_rules! subject {
    ($space:ident, $heuristic:expr $(, $($option:tt)+)?) => {{
        let steps = |state: &S| $space.inside(($space.steps)(state));
        let search = Search::from_each($space.starts.clone(), steps) $(.$($option)+)?;
        Subject::new(search, $heuristic, |state: &S| $space.is_goal(state)).within($space.bound)
    }};
}

impl<'a, S, F, I, X> Space<'a, S, F, X::Cost>
where
    S: Clone + Eq + Hash + Debug,
    F: Fn(&S) -> I,
    I: IntoIterator<Item = X>,
    X: Step<S, Label: Debug>,
{
    /// One start and one goal. `steps` gives a state's successors, in any shape that `Search` takes.
    pub fn new(start: S, goal: S, steps: F) -> Self {
        Self { goal: Some(goal), ..Self::from_each([start], steps) }
    }

    /// Any number of starts, and no goal until [`until`](Self::until) names one.
    pub fn from_each(starts: impl IntoIterator<Item = S>, steps: F) -> Self {
        let (starts, text) = (starts.into_iter().collect(), Box::new(|s: &S| format!("{s:?}")));
        let (goal, is_goal, bound, ground) = (None, None, None, None);
        Self { starts, goal, is_goal, steps, bound, limit: LIMIT, text, ground }
    }

    /// Makes every state that passes this test a goal.
    pub fn until(self, is_goal: impl Fn(&S) -> bool + 'a) -> Self {
        Self { goal: None, is_goal: Some(Box::new(is_goal)), ..self }
    }

    /// Allows only paths that cost at most `bound`.
    pub fn within(self, bound: X::Cost) -> Self {
        Self { bound: Some(bound), ..self }
    }

    /// Stops each search after this many expansions, rather than after three million.
    pub fn limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }

    /// Shows a state as this text, which may have several lines, rather than as its `Debug` text.
    pub fn shown_as(self, text: impl Fn(&S) -> String + 'a) -> Self {
        Self { text: Box::new(text), ..self }
    }

    /// Draws the searches on a grid. A state outside the grid is left out.
    pub fn on<T>(mut self, grid: &Grid<T>, is_wall: impl Fn(Cell) -> bool) -> Self
    where
        S: OnGrid,
    {
        let size = (grid.height(), grid.width());
        self.starts.retain(|start| grid.contains(start.cell()));
        Self { ground: Some((Placing::on(size), Terrain::new(size, is_wall))), ..self }
    }

    /// Breadth-first search, whose steps must cost 1.
    pub fn bfs(&self) -> Watched<S> {
        self.watched(subject!(self, no_estimate).bfs_row(&self.style()))
    }

    /// Breadth-first search from both ends. `predecessors` gives the states one step before a
    /// state; if every step can be undone, that is the same function as the steps.
    ///
    /// The search is not run if there is no single goal, or if the steps and the predecessors are
    /// found to contradict each other near either end. Its row then says why.
    pub fn bidirectional<J>(&self, predecessors: impl Fn(&S) -> J) -> Watched<S>
    where
        J: IntoIterator<Item = X>,
    {
        let refuse =
            |reason| Watched { method: Method::not_run("Bidirectional BFS", reason), path: None };
        let Some(goal) = &self.goal else { return refuse("it needs a single goal".into()) };
        let (mut subject, style) = (subject!(self, no_estimate), self.style());
        let before = &mut |state: &S| self.inside(predecessors(state));
        let patience = Patience::new(Duration::from_millis(500), u64::MAX);
        match subject.contradiction(&[], (goal, before), &style, patience) {
            Some(reason) => refuse(reason),
            None => self.watched(subject.two_ended_row(&style, (goal, before))),
        }
    }

    /// Dijkstra's algorithm.
    pub fn dijkstra(&self) -> Watched<S> {
        self.watched(subject!(self, no_estimate).dijkstra_row(&self.style()))
    }

    /// A* on a hashed table.
    pub fn astar(&self, name: &str, heuristic: impl Fn(&S) -> X::Cost) -> Watched<S> {
        self.watched(subject!(self, heuristic).astar_row(&self.style()).named(name))
    }

    /// A* on a table indexed by `rank`, which is below `count`.
    pub fn ranked_astar(
        &self,
        name: &str,
        heuristic: impl Fn(&S) -> X::Cost,
        count: usize,
        rank: impl Fn(&S) -> usize,
    ) -> Watched<S> {
        let row = subject!(self, heuristic, ranked(count, &rank)).astar_row(&self.style());
        self.watched(row.named(name))
    }

    /// IDA*.
    pub fn ida(&self, name: &str, heuristic: impl Fn(&S) -> X::Cost) -> Watched<S> {
        self.watched(subject!(self, heuristic).ida_row(&self.style()).named(name))
    }

    /// IDA* on one state that moves change, from the first start. The last three arguments are
    /// those of `InPlace::new`, except that `make` must return the move's cost.
    ///
    /// # Panics
    ///
    /// If the space has no start.
    pub fn in_place<M: Copy + Debug, U, L: IntoIterator<Item = M>>(
        &self,
        name: &str,
        heuristic: impl Fn(&S) -> X::Cost,
        make: impl Fn(&mut S, M) -> X::Cost,
        undo: impl Fn(&mut S, M) -> U,
        moves: impl Fn(&S, Option<M>, &Budget<X::Cost>) -> L,
    ) -> Watched<S> {
        let search = InPlace::new(self.starts[0].clone(), make, undo, moves);
        let search = self.bound.into_iter().fold(search, InPlace::within);
        let (mut changes, _) = Changes::new(search, heuristic, |state: &S| self.is_goal(state));
        self.watched(changes.row(name, true, &self.style()))
    }

    /// The distance to every state, whatever the goal. On a grid, it is drawn as a heat map.
    pub fn distances(&self) -> Watched<S> {
        self.watched(subject!(self, no_estimate).distances_row(&self.style()))
    }

    #[inline]
    fn is_goal(&self, state: &S) -> bool {
        match (&self.goal, &self.is_goal) {
            (Some(goal), _) => state == goal,
            (None, is_goal) => is_goal.as_ref().is_some_and(|is_goal| is_goal(state)),
        }
    }

    fn inside(&self, steps: impl IntoIterator<Item = X>) -> impl Iterator<Item = X> {
        steps.into_iter().filter(|step| {
            let ground = self.ground.as_ref();
            ground.is_none_or(|(placing, terrain)| terrain.contains(placing.cell(step.target())))
        })
    }

    fn style<L: Debug>(&self) -> Style<'_, S, L> {
        let placing = self.ground.as_ref().map(|ground| ground.0);
        Style { limit: self.limit, ..Style::new(&self.text, |label| format!("{label:?}"), placing) }
    }

    fn watched(&self, row: Row<S>) -> Watched<S> {
        let json = row.json(self.ground.as_ref().map(|(_, terrain)| terrain));
        let method = serde_json::from_str(&json).expect("a row's JSON");
        Watched { method, path: Some(row.path).filter(|path| !path.is_empty()) }
    }
}

fn no_estimate<S, C: Cost>(_: &S) -> C {
    C::ZERO
}
