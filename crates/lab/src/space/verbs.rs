//! The engine's searches, each written once, with closures that tell a spy what they are asked.

use super::observe::{Plan, Spy};
use super::{Space, Watched};
use crate::method::Method;
use crate::watch::{Event, Offer, Order};
use astar_core::search::{Budget, Step};
use astar_core::{InPlace, Search};
use std::fmt::Debug;
use std::hash::Hash;

/// Calls a verb under the space's bound, if it has one. A bound changes a search's type.
macro_rules! bounded {
    ($space:ident, $search:ident.$verb:ident($($argument:ident),*)) => {
        match $space.bound {
            Some(bound) => $search.within(bound).$verb($($argument),*),
            None => $search.$verb($($argument),*),
        }
    };
}

/// The same, where the spy also hears the search's own events. A timed run makes none.
macro_rules! watched {
    ($space:ident, $spy:ident, $search:ident.$($verb:tt)*) => {
        if $spy.is_listening() {
            let $search = $search.watch(|event| $spy.tell(Event::Own(event)));
            bounded!($space, $search.$($verb)*)
        } else {
            bounded!($space, $search.$($verb)*)
        }
    };
}

impl<'a, S, F, I, X> Space<'a, S, F, X::Cost>
where
    S: Clone + Eq + Hash + Debug,
    F: Fn(&S) -> I,
    I: IntoIterator<Item = X>,
    X: Step<S, Label: Debug>,
{
    /// Breadth-first search, whose steps must cost 1.
    pub fn bfs(&self) -> Watched<S> {
        self.observe(Plan::blind("BFS", Order::Layers), &|spy, limit| {
            let steps = |state: &S| self.expand(spy, &self.steps, state);
            let search = Search::from_each(self.starts.clone(), steps).limit(limit);
            let is_goal = |state: &S| self.is_goal(state);
            bounded!(self, search.bfs(is_goal))
        })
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
        let name = "Bidirectional BFS";
        let refuse = |reason| Watched { method: Method::not_run(name, reason), path: None };
        let Some(goal) = &self.goal else { return refuse("it needs a single goal.".into()) };
        if let Some(reason) = self.contradiction(goal, &predecessors) {
            return refuse(reason);
        }
        self.observe(Plan::blind(name, Order::BothEnds), &|spy, limit| {
            let steps = |state: &S| self.expand(spy, &self.steps, state);
            let search = Search::from_each(self.starts.clone(), steps).limit(limit);
            let (goal, before) = (goal.clone(), |state: &S| self.expand(spy, &predecessors, state));
            bounded!(self, search.bidirectional(goal, before))
        })
    }

    /// Dijkstra's algorithm.
    pub fn dijkstra(&self) -> Watched<S> {
        self.observe(Plan::blind("Dijkstra", Order::LeastG), &|spy, limit| {
            let steps = |state: &S| self.expand(spy, &self.steps, state);
            let search = Search::from_each(self.starts.clone(), steps).limit(limit);
            let is_goal = |state: &S| self.is_goal(state);
            bounded!(self, search.dijkstra(is_goal))
        })
    }

    /// A* on a hashed table.
    pub fn astar(&self, name: &str, heuristic: impl Fn(&S) -> X::Cost) -> Watched<S> {
        self.observe(Plan::guided(name, Order::LeastF, &heuristic), &|spy, limit| {
            let steps = |state: &S| self.expand(spy, &self.steps, state);
            let search = Search::from_each(self.starts.clone(), steps).limit(limit);
            let (heuristic, is_goal) = (&heuristic, |state: &S| self.is_goal(state));
            bounded!(self, search.astar(heuristic, is_goal))
        })
    }

    /// A* on a table indexed by `rank`, which is below `count`.
    pub fn ranked_astar(
        &self,
        name: &str,
        heuristic: impl Fn(&S) -> X::Cost,
        count: usize,
        rank: impl Fn(&S) -> usize,
    ) -> Watched<S> {
        self.observe(Plan::guided(name, Order::LeastF, &heuristic), &|spy, limit| {
            let steps = |state: &S| self.expand(spy, &self.steps, state);
            let search = Search::from_each(self.starts.clone(), steps).limit(limit);
            let search = search.ranked(count, &rank);
            let (heuristic, is_goal) = (&heuristic, |state: &S| self.is_goal(state));
            bounded!(self, search.astar(heuristic, is_goal))
        })
    }

    /// IDA*.
    pub fn ida(&self, name: &str, heuristic: impl Fn(&S) -> X::Cost) -> Watched<S> {
        let plan = Plan { skips_step_back: true, ..Plan::guided(name, Order::Rounds, &heuristic) };
        self.observe(plan, &|spy, limit| {
            let steps = |state: &S| self.expand(spy, &self.steps, state);
            let search = Search::from_each(self.starts.clone(), steps).limit(limit);
            let (heuristic, is_goal) = (&heuristic, |state: &S| self.is_goal(state));
            watched!(self, spy, search.ida(heuristic, is_goal))
        })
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
        let space = Space { starts: vec![self.starts[0].clone()], ..self.borrowed() };
        let offer = |from: &S, one: M, wants_label: bool| {
            let mut state = from.clone();
            let label = if wants_label { format!("{one:?}") } else { String::new() };
            Offer { cost: make(&mut state, one), state, label }
        };
        space.observe(Plan::guided(name, Order::Rounds, &heuristic), &|spy, limit| {
            let search =
                InPlace::new(space.starts[0].clone(), &make, &undo, |state, last, budget| {
                    let list = || moves(state, last, budget);
                    let offers =
                        |labels| list().into_iter().map(|m| offer(state, m, labels)).collect();
                    spy.tell(Event::Expanded(state, &offers));
                    list()
                });
            let search = search.limit(limit);
            let (heuristic, is_goal) = (&heuristic, |state: &S| self.is_goal(state));
            watched!(self, spy, search.ida(heuristic, is_goal))
        })
    }

    /// The distance to every state, whatever the goal. On a grid, it is drawn as a heat map.
    pub fn distances(&self) -> Watched<S> {
        let plan = match X::UNIT {
            Some(_) => Plan::blind("Distances by BFS", Order::Layers),
            None => Plan::blind("Distances by Dijkstra", Order::LeastG),
        };
        self.observe(plan, &|spy, limit| {
            let steps = |state: &S| self.expand(spy, &self.steps, state);
            let search = Search::from_each(self.starts.clone(), steps).limit(limit);
            bounded!(self, search.distances())
        })
    }

    #[inline]
    fn expand<'s, J: IntoIterator<Item = X>, G: Fn(&S) -> J>(
        &'s self,
        spy: &Spy<S, X::Cost>,
        steps: &G,
        state: &S,
    ) -> impl Iterator<Item = X> + use<'s, 'a, S, F, I, X, J, G> {
        spy.tell(Event::Expanded(state, &|labels| self.offers(steps(state), labels)));
        steps(state).into_iter().filter(|step| self.contains(step.target()))
    }
}
