//! The closures of an [`InPlace`], kept so that it can run any number of times.

use super::opinion::{Opinion, states_of, too_high_on, verdict};
use super::patience::{Patience, attempt};
use super::row::{Leg, Recording, Row, Unprobed};
use super::style::Style;
use super::subject::Again;
use super::trace::{MOST_NODES, Order};
use crate::search::changing::Choices;
use crate::search::goals::{First, Keeper, Telling};
use crate::search::{Budget, Limits, Nobody, Watcher};
use crate::{Charge, Cost, Error, InPlace, Report, Shown};
use std::marker::PhantomData;

pub struct Changes<S, M, Make, Undo, F, H, G, Key = ()> {
    starts: Result<Vec<S>, Error>,
    make: Make,
    undo: Undo,
    moves: F,
    limits: Limits,
    heuristic: H,
    is_goal: G,
    /// Whether the next run uses the estimate.
    is_guided: bool,
    /// Of the last watched run: the first moves that it made, and those of its path.
    made: Vec<M>,
    found: Vec<M>,
    key: PhantomData<Key>,
}

impl<S, M, C, Key, F: Choices<S, M, C, Key>> Choices<S, M, C, Key> for Again<'_, F> {
    type List = F::List;

    #[inline(always)]
    fn list(&mut self, state: &S, last: Option<M>, budget: &Budget<C, Key>) -> F::List {
        self.0.list(state, last, budget)
    }

    fn reuse(&mut self, list: F::List) {
        self.0.reuse(list);
    }
}

impl<S, M, C, K, U, Make, Undo, F, H, G, Key> Changes<S, M, Make, Undo, F, H, G, Key>
where
    S: Clone + PartialEq + Shown,
    M: Copy + Shown,
    C: Cost,
    K: Charge<Cost = C>,
    Make: FnMut(&mut S, M) -> K,
    Undo: FnMut(&mut S, M) -> U,
    F: Choices<S, M, C, Key>,
    H: FnMut(&S) -> C,
    G: FnMut(&S) -> bool,
{
    /// It also gives back the search's watcher.
    pub fn new<W>(search: InPlace<S, M, Make, Undo, F, W>, heuristic: H, is_goal: G) -> (Self, W) {
        let (starts, moves, (make, undo), limits, watcher) = search.into_pieces();
        let (is_guided, (made, found, key)) = (true, Default::default());
        let changes = Self {
            starts,
            make,
            undo,
            moves,
            limits,
            heuristic,
            is_goal,
            is_guided,
            made,
            found,
            key,
        };
        (changes, watcher)
    }

    pub fn ida<W: Watcher<S>>(&mut self, watcher: W, limit: u64) -> Report<S, C, Vec<M>> {
        self.goals(watcher, limit, First).swap_remove(0)
    }

    pub(super) fn goals<W: Watcher<S>>(
        &mut self,
        watcher: W,
        limit: u64,
        keeper: impl Keeper<S> + Telling<Key>,
    ) -> Vec<Report<S, C, Vec<M>>> {
        let limits = Limits { expansions: limit.min(self.limits.expansions), ..self.limits };
        let make = |state: &mut S, one: M| {
            let cost = (self.make)(state, one).cost();
            if W::IS_WATCHING && self.made.len() < MOST_NODES && !cost.is_wall() {
                self.made.push(one);
            }
            cost
        };
        let (starts, moves) = (self.starts.clone(), Again(&mut self.moves));
        let search = InPlace::from_pieces((
            starts,
            moves,
            (make, &mut self.undo),
            limits,
            Unprobed(watcher),
        ));
        let heuristic = |state: &S| if self.is_guided { (self.heuristic)(state) } else { C::ZERO };
        let reports = search.deepen(heuristic, &mut self.is_goal, keeper);
        if W::IS_WATCHING {
            self.found = reports[0].moves().ok().flatten().unwrap_or_default();
        }
        reports
    }

    /// The moves may depend on the path, so the only other method is the same one with no estimate.
    pub fn row(&mut self, name: &str, is_guided: bool, style: &Style<S, M>) -> Row<S> {
        (self.is_guided, self.made) = (is_guided, Vec::new());
        let (method, setting) = ((name, Order::Rounds), (style, self.limits, C::ZERO));
        let mut row =
            Row::new(self, method, setting, Self::ida::<Recording<S>>, Self::ida::<Nobody>);
        let children = row.recorder.trace.nodes.iter_mut().filter(|node| node.parent.is_some());
        children.zip(&self.made).for_each(|(node, one)| node.label = Some((style.label)(one)));
        let mut legs = self.legs(&row.path, &self.found.clone(), style.label);
        legs.iter_mut().filter(|_| !is_guided).for_each(|leg| leg.h = C::ZERO);
        row.describe(style, legs);
        row
    }

    /// Holds the estimate against the path that was found, and against the one of a plain search.
    pub fn opinion(
        &mut self,
        own: &Report<S, C, Vec<M>>,
        style: &Style<S, M>,
        patience: Patience,
    ) -> Opinion {
        self.is_guided = false;
        let plain = attempt(|| self.ida(patience.watcher(), u64::MAX)).ok();
        self.is_guided = true;
        let too_high = plain.iter().chain([own]).find_map(|report| {
            let moves = report.moves().ok()??;
            too_high_on(&self.legs(states_of(report), &moves, style.label), &style.text)
        });
        verdict(too_high, own.cost(), plain.map(|plain| plain.cost()))
    }

    fn legs(&mut self, path: &[S], moves: &[M], text: fn(&M) -> String) -> Vec<Leg<S, C>> {
        Leg::along(path, &mut self.heuristic, |place, _| {
            let one = moves[place];
            ((self.make)(&mut path[place].clone(), one).cost(), Some(text(&one)))
        })
    }
}
