//! Runs one description of a search twice: once against the clock, and once under watch.

use super::{Space, Watched};
use crate::answer::{Answer, Finding};
use crate::method::Method;
use crate::watch::{Event, Fate, Frontier, Log, Node, Order, Rounds, Subject, Watcher};
use astar_core::search::{DistanceTable, Step};
use astar_core::{Cost, Error, Report};
use ordered_float::OrderedFloat;
use std::cell::RefCell;
use std::fmt::Debug;
use std::hash::Hash;

/// Where states have many successors, the limit is lowered so that about this many are generated.
const MOST_GENERATED: u64 = 30_000_000;
/// The page lists no more of a path.
const MOST_PATH_STATES: usize = 200;

/// What a search's closures report to. While the search is timed, there is nobody.
pub struct Spy<'a, S, C>(Option<Listener<'a, S, C>>);

type Listener<'a, S, C> = &'a dyn Fn(Event<S, C>);

/// Runs a search, given the spy to tell and the most states to expand.
type Run<'a, S, C, R> = &'a dyn Fn(&Spy<S, C>, u64) -> R;

impl<S, C> Spy<'_, S, C> {
    pub fn is_listening(&self) -> bool {
        self.0.is_some()
    }

    #[inline]
    pub fn tell(&self, event: Event<S, C>) {
        if let Some(watcher) = self.0 {
            watcher(event);
        }
    }
}

/// What sets one search apart from the others of its space.
pub struct Plan<'a, S, C> {
    pub name: &'a str,
    pub order: Order,
    pub estimate: Option<&'a dyn Fn(&S) -> C>,
    pub skips_step_back: bool,
}

impl<'a, S, C> Plan<'a, S, C> {
    pub fn blind(name: &'a str, order: Order) -> Self {
        Self { name, order, estimate: None, skips_step_back: false }
    }

    pub fn guided(name: &'a str, order: Order, estimate: &'a dyn Fn(&S) -> C) -> Self {
        Self { estimate: Some(estimate), ..Self::blind(name, order) }
    }
}

/// What a verb returns.
pub trait Ending<S>: Finding {
    fn into_path(self) -> Option<Vec<S>>;
}

impl<S, C: Cost, M> Ending<S> for Report<S, C, M> {
    fn into_path(self) -> Option<Vec<S>> {
        self.path().ok().flatten()
    }
}

impl<S: Clone + Eq + Hash, C: Cost, M: Default> Ending<S>
    for Result<DistanceTable<S, C, M>, Error>
{
    fn into_path(self) -> Option<Vec<S>> {
        None
    }
}

impl<S, F, I, X> Space<'_, S, F, X::Cost>
where
    S: Clone + Eq + Hash + Debug,
    F: Fn(&S) -> I,
    I: IntoIterator<Item = X>,
    X: Step<S, Label: Debug>,
{
    pub(super) fn observe<R: Ending<S>>(
        &self,
        Plan { name, order, estimate, skips_step_back }: Plan<S, X::Cost>,
        search: Run<S, X::Cost, R>,
    ) -> Watched<S> {
        let trial = search(&Spy(None), self.limit.min(1000)).stats().unwrap_or_default();
        let branching = (trial.generated / trial.expanded.max(1)).max(1);
        let limit = self.limit.min(MOST_GENERATED / branching).max(trial.expanded);
        let method = Method::measured(name, || search(&Spy(None), limit));

        let subject = Subject {
            order,
            starts: &self.starts,
            far_end: self.goal.as_ref().filter(|_| order == Order::BothEnds),
            estimate,
            bound: self.bound,
            text: &*self.text,
            placing: self.placing.as_ref(),
            expansions: method.stats.map_or(limit, |stats| stats.expanded),
            skips_step_back,
        };
        let watcher: RefCell<Box<dyn Watcher<S, X::Cost>>> = RefCell::new(match order {
            Order::Rounds => Box::new(Rounds::new(&subject)),
            _ => Box::new(Frontier::new(&subject)),
        });
        let path = search(&Spy(Some(&|event| watcher.borrow_mut().see(event))), limit).into_path();
        let mut log = watcher.into_inner().finish(path.as_deref());
        self.describe_path(&mut log, &subject, path.as_deref().unwrap_or_default());
        log.cells.iter_mut().for_each(|c| c.is_table = matches!(method.answer, Answer::Table(_)));
        Watched { method: Method { log: Some(log), ..method }, path }
    }

    fn describe_path(&self, log: &mut Log, subject: &Subject<S, X::Cost>, path: &[S]) {
        let counts_steps = matches!(subject.order, Order::Layers | Order::BothEnds);
        let price = |cost: X::Cost| if counts_steps { 1.0 } else { cost.as_f64() };
        let (mut g, mut label) = (0.0, String::new());
        for (place, state) in path.iter().enumerate().take(MOST_PATH_STATES) {
            log.trace.path.push(Node { label, ..subject.node(state, g, Fate::New) });
            let offers = self.offers((self.steps)(state), true).into_iter();
            let onward = offers.filter(|offer| Some(&offer.state) == path.get(place + 1));
            let step = onward.min_by_key(|offer| OrderedFloat(price(offer.cost)));
            (g, label) = step.map_or((g, String::new()), |step| (g + price(step.cost), step.label));
        }
        log.trace.path_states = path.len();
        if let (Some(cells), Some((_, cell))) = (&mut log.cells, &self.placing) {
            cells.starts = self.starts.iter().map(cell).collect();
            cells.goal = self.goal.as_ref().or(path.last()).filter(|s| self.contains(s)).map(cell);
            cells.path = path.iter().map(cell).collect();
        }
    }
}
