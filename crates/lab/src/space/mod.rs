//! A problem, described once for all the searches that are to be compared on it.

mod observe;
mod reversal;
mod verbs;

use crate::method::Method;
use crate::watch::{Offer, Placing, Terrain};
use astar_core::grid::{Cell, OnGrid};
use astar_core::search::Step;
use astar_core::{Cost, Grid};
use std::fmt::Debug;
use std::hash::Hash;
use std::rc::Rc;

/// A search that expands this many states has blown up.
const LIMIT: u64 = 3_000_000;

type OfState<'a, S, T> = Rc<dyn Fn(&S) -> T + 'a>;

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
    placing: Option<Placing<S>>,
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
        let (starts, text) = (starts.into_iter().collect(), Rc::new(|s: &S| format!("{s:?}")));
        let (goal, is_goal, bound, placing) = (None, None, None, None);
        Self { starts, goal, is_goal, steps, bound, limit: LIMIT, text, placing }
    }

    /// Makes every state that passes this test a goal.
    pub fn until(self, is_goal: impl Fn(&S) -> bool + 'a) -> Self {
        Self { goal: None, is_goal: Some(Rc::new(is_goal)), ..self }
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
        Self { text: Rc::new(text), ..self }
    }

    /// Draws the searches on a grid. A state outside the grid is left out.
    pub fn on<T>(mut self, grid: &Grid<T>, is_wall: impl Fn(Cell) -> bool) -> Self
    where
        S: OnGrid,
    {
        let terrain = Terrain::new((grid.height(), grid.width()), is_wall);
        self.starts.retain(|start| terrain.contains(start.split().0));
        Self { placing: Some((Rc::new(terrain), |state| state.split().0)), ..self }
    }

    /// A copy that can take options of its own.
    pub(crate) fn borrowed(&self) -> Space<'a, S, &F, X::Cost> {
        Space {
            starts: self.starts.clone(),
            goal: self.goal.clone(),
            is_goal: self.is_goal.clone(),
            steps: &self.steps,
            bound: self.bound,
            limit: self.limit,
            text: self.text.clone(),
            placing: self.placing.clone(),
        }
    }

    #[inline]
    fn is_goal(&self, state: &S) -> bool {
        match (&self.goal, &self.is_goal) {
            (Some(goal), _) => state == goal,
            (None, is_goal) => is_goal.as_ref().is_some_and(|is_goal| is_goal(state)),
        }
    }

    #[inline]
    fn contains(&self, state: &S) -> bool {
        self.placing.as_ref().is_none_or(|(terrain, cell)| terrain.contains(cell(state)))
    }

    fn offers(
        &self,
        steps: impl IntoIterator<Item = X>,
        wants_labels: bool,
    ) -> Vec<Offer<S, X::Cost>> {
        let offer = |step: X| {
            let (state, cost, label) = step.into_parts();
            let is_shown = wants_labels && size_of::<X::Moves>() > 0;
            let label = if is_shown { format!("{label:?}") } else { String::new() };
            Offer { state, cost, label }
        };
        steps
            .into_iter()
            .filter(|step| self.contains(step.target()) && !step.step_cost().is_wall())
            .map(offer)
            .collect()
    }
}
