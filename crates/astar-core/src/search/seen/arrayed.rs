//! The table of a grid or a graph: one array, in which a state's id is its place.

use super::recycled::Recycled;
use super::{Id, Seen, Way};
use crate::Error;
use crate::search::Fate;
use crate::search::step::{Step, unit_step};
use crate::search::successors::Successors;
use std::borrow::Cow;

pub trait Ids {
    type State: Copy;

    /// Every id so far is below this.
    fn end(&self) -> usize;

    /// The state's id, if it has one yet.
    fn find(&self, state: Self::State) -> Option<Id>;

    /// The same, but a state that has none gets one, unless it is outside the space. Whatever is in
    /// `ways` grows to have room for it. So many states have been `reached` before it.
    #[inline(always)]
    fn get<W: Clone + Default>(
        &mut self,
        state: Self::State,
        _ways: &mut Vec<W>,
        _reached: usize,
    ) -> Option<Id> {
        self.find(state)
    }

    /// A BFS is about to expand these states, so this may read what that will need.
    fn warm<X: Step<Self::State>>(
        &self,
        _: &[Id],
        _: &mut impl Successors<Self::State, Step = X>,
        _ways: &[Way<impl Copy>],
    ) {
    }

    /// The opposite of [`find`](Self::find).
    fn state(&self, id: Id) -> Self::State;
}

pub struct Ways<I, D: Copy + Default + 'static> {
    ids: I,
    ways: Recycled<Way<D>>,
    reached: usize,
}

impl<I: Ids, D: Copy + Default> Ways<I, D> {
    pub fn new(ids: I) -> Self {
        Self { ways: Recycled::new(ids.end()), ids, reached: 0 }
    }

    /// The state's id, unless it is outside the space.
    #[inline(always)]
    fn id(&mut self, state: I::State) -> Option<Id> {
        self.ids.get(state, &mut self.ways.cells, self.reached)
    }
}

impl<S: Copy, I: Ids<State = S>, D: Copy + Default> Seen for Ways<I, D> {
    type State = S;
    type Data = D;

    #[inline(always)]
    fn visit(
        &mut self,
        _: Option<Id>,
        state: S,
        relax: impl FnOnce(Id, &S, &mut Way<D>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Some(id) = self.id(state) else { return Ok(()) };
        if self.way(id).is_none() {
            self.reached += 1;
            self.ways.mark_used([id]);
        }
        relax(id, &state, &mut self.ways.cells[id as usize])
    }

    #[inline]
    fn find(&self, state: &S) -> Option<Id> {
        self.ids.find(*state).filter(|&id| !self.way(id).is_none())
    }

    fn ids(&self) -> Vec<Id> {
        self.ways.places(self.ids.end(), |id| !self.way(id).is_none())
    }

    #[inline(always)]
    fn state(&self, id: Id) -> Cow<'_, S> {
        Cow::Owned(self.ids.state(id))
    }

    #[inline(always)]
    fn way(&self, id: Id) -> Way<D> {
        self.ways.cells[id as usize]
    }

    #[inline(always)]
    fn set(&mut self, id: Id, way: Way<D>) {
        self.ways.cells[id as usize] = way;
    }

    #[inline(always)]
    fn expand<X: Step<S>>(
        &mut self,
        (batch, depth): (&[Id], u32),
        successors: &mut impl Successors<S, Step = X>,
        next_layer: &mut Vec<Id>,
        mut relax: impl FnMut([Id; 2], &S, &mut Way<D>) -> Fate,
    ) -> Result<u64, Error> {
        let (known, mut count, mut is_weighted) = (next_layer.len(), 0, false);
        self.ids.warm(batch, successors, &self.ways.cells);
        for &from in batch {
            // Unlike a `for` loop, this lets an array of steps be unrolled.
            successors.of(&self.ids.state(from), depth).for_each(
                #[inline(always)]
                |step| {
                    count += 1;
                    let state = unit_step(step);
                    is_weighted |= state.is_err();
                    let Ok(Some(state)) = state else { return };
                    let Some(to) = self.id(state) else { return };
                    if relax([from, to], &state, &mut self.ways.cells[to as usize]) == Fate::New {
                        next_layer.push(to);
                    }
                },
            );
        }
        self.reached += next_layer.len() - known;
        self.ways.mark_used(next_layer[known..].iter().copied());
        if is_weighted { Err(Error::WeightedStep) } else { Ok(count) }
    }
}
