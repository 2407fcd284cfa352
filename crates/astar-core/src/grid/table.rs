//! The table of a search on a grid: one array, in which a state's id is its place.

use super::ids::Ids;
use super::state::Part;
use super::{Cells, OnGrid};
use crate::Error;
use crate::search::Fate;
use crate::search::reached::KeepsSeen;
use crate::search::seen::recycled::Recycled;
use crate::search::seen::{Bounds, Id, Seen, Space, Way};
use crate::search::step::{Step, unit_step};
use crate::search::successors::Successors;
use std::borrow::Cow;

impl<S: OnGrid> Bounds<S> for Cells {
    #[inline]
    fn contains(&self, state: &S) -> bool {
        self.check_end(state).is_ok()
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S> {
        *self
    }
}

impl KeepsSeen for Cells {}

impl<S: OnGrid> Space<S> for Cells {
    type Seen<D: Copy + Default + 'static> = Ways<S::Ids, D>;

    fn seen<D: Copy + Default + 'static>(self) -> Self::Seen<D> {
        Ways::new(self.into())
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S> {
        *self
    }

    #[inline]
    fn check_end(&self, state: &S) -> Result<(), Error> {
        let check = |cell| self.index(cell).map(drop).ok_or(Error::OutsideGrid(cell.0, cell.1));
        let mut checked = check(state.cell());
        state.for_each_part(|part| {
            if let Part::Cell(cell) = part {
                checked = checked.and(check(cell));
            }
        });
        checked
    }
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

    /// The state's id, unless it is outside the grid.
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
