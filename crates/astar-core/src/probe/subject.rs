//! A search's closures, kept so that any verb can run on them, any number of times.

use super::arena::{Arena, Reported};
use super::ending::Ending;
use super::row::{Leg, Recording, Row, Unprobed};
use super::style::Style;
use super::trace::Order;
use crate::search::goals::{First, Keeper};
use crate::search::step::is_labelled;
use crate::search::successors::{Successors, cheapest_step};
use crate::search::{DistanceTable, FirstPath, Limits, Nobody, Step, Watcher};
use crate::{Cost, Error, Report, Search, Shown};

pub struct Subject<S, F, T, H, G> {
    pub(super) starts: Result<Vec<S>, Error>,
    pub(super) successors: F,
    pub(super) space: T,
    pub(super) limits: Limits,
    pub(super) heuristic: H,
    pub(super) is_goal: G,
}

/// Lends the user's function to one more search.
pub struct Again<'a, F>(pub &'a mut F);

impl<S, F: Successors<S>> Successors<S> for Again<'_, F> {
    type Step = F::Step;
    type Steps<'a>
        = F::Steps<'a>
    where
        Self: 'a;
    type Lent = F::Lent;

    const IS_TIMED: bool = F::IS_TIMED;

    #[inline(always)]
    fn of(&mut self, state: &S, g: impl Cost) -> F::Steps<'_> {
        self.0.of(state, g)
    }

    #[inline(always)]
    fn lend(&mut self, state: &S, g: impl Cost) -> F::Lent {
        self.0.lend(state, g)
    }

    fn reuse(&mut self, list: F::Lent) {
        self.0.reuse(list);
    }
}

type Rerun<'a, S, F, T, W> = Search<S, Again<'a, F>, T, true, Unprobed<W>>;
type Table<S, X, T> =
    Result<DistanceTable<S, <X as Step<S>>::Cost, <X as Step<S>>::Moves, T>, Error>;

/// Each verb takes a watcher, and the most states to expand.
impl<S, X, F, T, H, G> Subject<S, F, T, H, G>
where
    S: Clone + Eq + Shown,
    X: Step<S, Label: Shown>,
    F: Successors<S, Step = X>,
    T: Arena<S>,
    H: FnMut(&S) -> X::Cost,
    G: FnMut(&S) -> bool,
{
    pub fn new<const BOUNDED: bool>(
        search: Search<S, F, T, BOUNDED>,
        heuristic: H,
        is_goal: G,
    ) -> Self {
        let (starts, successors, space, limits, _) = search.into_pieces();
        Self { starts, successors, space, limits, heuristic, is_goal }
    }

    pub fn within(mut self, bound: Option<X::Cost>) -> Self {
        if let Some(bound) = bound {
            self.starts = self.limits.set_bound(bound, self.starts);
        }
        self
    }

    fn rerun<W>(&mut self, watcher: W, limit: u64) -> (Rerun<'_, S, F, T, W>, &mut H, &mut G) {
        let limits = Limits { expansions: limit.min(self.limits.expansions), ..self.limits };
        let (starts, successors) = (self.starts.clone(), Again(&mut self.successors));
        let pieces = (starts, successors, self.space, limits, Unprobed(watcher));
        (Search::from_pieces(pieces), &mut self.heuristic, &mut self.is_goal)
    }

    pub fn bfs(&mut self, watcher: impl Watcher<S>, limit: u64) -> Report<S, u32, X::Moves> {
        let (search, _, is_goal) = self.rerun(watcher, limit);
        search.bfs(is_goal)
    }

    pub fn dijkstra(&mut self, watcher: impl Watcher<S>, limit: u64) -> Reported<S, X> {
        let (search, _, is_goal) = self.rerun(watcher, limit);
        search.dijkstra(is_goal)
    }

    pub fn astar(&mut self, watcher: impl Watcher<S>, limit: u64) -> Reported<S, X> {
        let (search, heuristic, is_goal) = self.rerun(watcher, limit);
        search.astar(heuristic, is_goal)
    }

    pub fn ida(&mut self, watcher: impl Watcher<S>, limit: u64) -> Reported<S, X> {
        self.goals(watcher, limit, First).swap_remove(0)
    }

    pub(super) fn goals(
        &mut self,
        watcher: impl Watcher<S>,
        limit: u64,
        keeper: impl Keeper<S>,
    ) -> Vec<Reported<S, X>> {
        let (search, heuristic, is_goal) = self.rerun(watcher, limit);
        T::ida(search, heuristic, is_goal, keeper)
    }

    pub fn distances(&mut self, watcher: impl Watcher<S>, limit: u64) -> Table<S, X, T> {
        self.rerun(watcher, limit).0.distances()
    }

    pub fn first_dijkstra(&mut self, watcher: impl Watcher<S>, limit: u64) -> Reported<S, X> {
        let (search, _, is_goal) = self.rerun(watcher, limit);
        FirstPath(search).dijkstra(is_goal)
    }

    pub fn first_astar(&mut self, watcher: impl Watcher<S>, limit: u64) -> Reported<S, X> {
        let (search, heuristic, is_goal) = self.rerun(watcher, limit);
        FirstPath(search).astar(heuristic, is_goal)
    }

    pub fn first_distances(&mut self, watcher: impl Watcher<S>, limit: u64) -> Table<S, X, T> {
        FirstPath(self.rerun(watcher, limit).0).distances()
    }

    pub(super) fn both_ends<P: Successors<S, Step = X>>(
        (subject, goal, predecessors): &mut (&mut Self, &S, &mut P),
        watcher: impl Watcher<S>,
        limit: u64,
    ) -> Report<S, u32, X::Moves> {
        subject.rerun(watcher, limit).0.both_ends(goal.clone(), Again(*predecessors))
    }

    pub fn bfs_row(&mut self, style: &Style<S, X::Label>) -> Row<S> {
        self.row(("BFS", Order::Layers), style, Self::bfs, Self::bfs)
    }

    pub fn dijkstra_row(&mut self, style: &Style<S, X::Label>) -> Row<S> {
        self.row(("Dijkstra", Order::LeastG), style, Self::dijkstra, Self::dijkstra)
    }

    pub fn astar_row(&mut self, style: &Style<S, X::Label>) -> Row<S> {
        self.row(("A*", Order::LeastF), style, Self::astar, Self::astar)
    }

    pub fn ida_row(&mut self, style: &Style<S, X::Label>) -> Row<S> {
        self.row(("IDA*", Order::Rounds), style, Self::ida, Self::ida)
    }

    pub fn distances_row(&mut self, style: &Style<S, X::Label>) -> Row<S> {
        let method = match X::UNIT {
            Some(_) => ("Distances by BFS", Order::Layers),
            None => ("Distances by Dijkstra", Order::LeastG),
        };
        self.row(method, style, Self::distances, Self::distances)
    }

    /// The probe cannot follow the solution's turns, so it runs the layers to their end.
    pub fn layers_row(&mut self, style: &Style<S, X::Label>) -> Row<S> {
        self.distances_row(style).named("All the layers")
    }

    pub fn first_dijkstra_row(&mut self, style: &Style<S, X::Label>) -> Row<S> {
        self.row(
            ("Dijkstra, first path", Order::LeastG),
            style,
            Self::first_dijkstra,
            Self::first_dijkstra,
        )
    }

    pub fn first_astar_row(&mut self, style: &Style<S, X::Label>) -> Row<S> {
        self.row(("A*, first path", Order::LeastF), style, Self::first_astar, Self::first_astar)
    }

    pub fn first_distances_row(&mut self, style: &Style<S, X::Label>) -> Row<S> {
        self.row(
            ("Distances, first paths", Order::LeastG),
            style,
            Self::first_distances,
            Self::first_distances,
        )
    }

    fn row<R: Into<Ending<S>>>(
        &mut self,
        method: (&str, Order),
        style: &Style<S, X::Label>,
        watched: fn(&mut Self, Recording<S>, u64) -> R,
        unwatched: fn(&mut Self, Nobody, u64) -> R,
    ) -> Row<S> {
        let row = Row::new(self, method, (style, self.limits, X::Cost::ZERO), watched, unwatched);
        self.described(row, style)
    }

    pub fn two_ended_row(
        &mut self,
        style: &Style<S, X::Label>,
        (goal, predecessors): (&S, &mut impl Successors<S, Step = X>),
    ) -> Row<S> {
        let (setting, method) =
            ((style, self.limits, X::Cost::ZERO), ("Bidirectional BFS", Order::BothEnds));
        let problem = &mut (&mut *self, goal, predecessors);
        let row = Row::new(problem, method, setting, Self::both_ends, Self::both_ends);
        self.described(row, style)
    }

    /// No search keeps labels, so they are found by asking for the successors again.
    pub(super) fn described(&mut self, mut row: Row<S>, style: &Style<S, X::Label>) -> Row<S> {
        let (trace, states) = (&mut row.recorder.trace, &row.recorder.states);
        let (mut steps, mut lister) = (Vec::new().into_iter(), None);
        let times = Vec::from_iter(trace.nodes.iter().map(|node| node.g));
        for (node, state) in trace.nodes.iter_mut().zip(states).filter(|_| is_labelled::<S, X>()) {
            let Some(parent) = node.parent else { continue };
            if trace.order == Order::BothEnds && node.tree == 1 {
                let forward = cheapest_step(&mut self.successors, (state, 0), &states[parent]);
                node.label = forward.map(|(.., label)| (style.label)(&label));
                continue;
            }
            // Parallel steps are told apart by their order. IDA* may come back to a parent, and starts afresh.
            if lister.replace(parent) != Some(parent) {
                steps =
                    Vec::from_iter(self.successors.of(&states[parent], times[parent])).into_iter();
            }
            let step = steps.find(|step| step.target() == state && !step.step_cost().is_wall());
            node.label = step.map(|step| (style.label)(&step.into_parts().2));
        }
        let legs = self.legs(&row.path, style.label);
        row.describe(style, legs);
        row
    }

    pub(super) fn legs(
        &mut self,
        path: &[S],
        text: fn(&X::Label) -> String,
    ) -> Vec<Leg<S, X::Cost>> {
        Leg::along(path, &mut self.heuristic, |place, g| {
            let step = cheapest_step(&mut self.successors, (&path[place], g), &path[place + 1]);
            let cost = step.as_ref().map(|step| step.1).or(X::UNIT).unwrap_or_default();
            (cost, step.filter(|_| is_labelled::<S, X>()).map(|step| text(&step.2)))
        })
    }
}
