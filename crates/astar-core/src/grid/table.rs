//! The table of a search on a grid: one array, in which a state's id is its place.

use super::ids::Ids;
use super::{Cell, OnGrid};
use crate::Error;
use crate::search::Fate;
use crate::search::seen::recycled::Recycled;
use crate::search::seen::{Bounds, Id, MOST_STATES, Seen, Space, Way};
use crate::search::step::{Step, unit_step};
use crate::search::successors::Successors;
use std::borrow::Cow;

/// The space of a search on a [`Grid`](super::Grid).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cells {
    pub(crate) height: u32,
    pub(crate) width: u32,
}

impl Cells {
    pub(super) fn new(height: i64, width: i64) -> Self {
        assert!(height >= 0 && width >= 0, "a side of the grid is negative");
        assert!(
            height.saturating_mul(width) <= MOST_STATES.into(),
            "a grid has fewer than 2^31 cells"
        );
        Self { height: height as u32, width: width as u32 }
    }

    #[inline]
    pub(super) fn count(self) -> usize {
        self.height as usize * self.width as usize
    }

    #[inline(always)]
    pub(super) fn index(self, (row, column): Cell) -> Option<u32> {
        // A negative number becomes a huge one, so one comparison checks both ends.
        let (row, column) = (row as u32, column as u32);
        (row < self.height && column < self.width).then(|| row * self.width + column)
    }

    /// The starts, unless one of them is outside.
    pub(super) fn inside<S: OnGrid>(
        self,
        starts: impl IntoIterator<Item = S>,
    ) -> Result<Vec<S>, Error> {
        let starts = Vec::from_iter(starts);
        starts.iter().try_for_each(|start| self.check_end(start))?;
        Ok(starts)
    }
}

impl<S: OnGrid> Bounds<S> for Cells {
    #[inline]
    fn contains(&self, state: &S) -> bool {
        self.index(state.split().0).is_some()
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S> {
        *self
    }
}

impl<S: OnGrid> Space<S> for Cells {
    type Seen<D: Copy + Default + 'static> = Ways<S, D>;

    fn seen<D: Copy + Default + 'static>(self) -> Ways<S, D> {
        let (ids, reciprocal) =
            (S::Ids::new(self.count()), (1 << 63) / u64::from(self.width.max(1)) + 1);
        Ways { bounds: self, reciprocal, ways: Recycled::new(ids.end()), ids }
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<S> {
        *self
    }

    fn check_end(&self, state: &S) -> Result<(), Error> {
        let (cell, _) = state.split();
        self.index(cell).map(drop).ok_or(Error::OutsideGrid(cell.0, cell.1))
    }
}

pub struct Ways<S: OnGrid, D: Copy + Default + 'static> {
    bounds: Cells,
    /// 2⁶³ over the width, rounded up. Multiplying by it is quicker than dividing by the width.
    reciprocal: u64,
    ids: S::Ids,
    ways: Recycled<Way<D>>,
}

impl<S: OnGrid, D: Copy + Default> Ways<S, D> {
    /// The state's id, unless it is outside the grid.
    #[inline(always)]
    fn id(&mut self, state: S) -> Option<Id> {
        let (cell, extra) = state.split();
        let index = self.bounds.index(cell)?;
        Some(self.ids.find(extra, index).unwrap_or_else(|| self.add(extra, index)))
    }

    #[cold]
    fn add(&mut self, extra: u64, index: u32) -> Id {
        let (id, ways) = (self.ids.add(extra, index), &mut self.ways.cells);
        ways.resize(ways.len().max(self.ids.end()), Way::default());
        id
    }
}

impl<S: OnGrid, D: Copy + Default> Seen for Ways<S, D> {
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
            self.ways.mark_used(&[id]);
        }
        relax(id, &state, &mut self.ways.cells[id as usize])
    }

    #[inline]
    fn find(&self, state: &S) -> Option<Id> {
        let (cell, extra) = state.split();
        self.ids.find(extra, self.bounds.index(cell)?).filter(|&id| !self.way(id).is_none())
    }

    fn ids(&self) -> Vec<Id> {
        let all = || (0..self.ids.end() as Id).collect();
        let mut ids = self.ways.used().map_or_else(all, <[Id]>::to_vec);
        ids.retain(|&id| !self.way(id).is_none());
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    #[inline(always)]
    fn state(&self, id: Id) -> Cow<'_, S> {
        let (extra, index) = self.ids.owner(id);
        let row = ((u128::from(2 * index) * u128::from(self.reciprocal)) >> 64) as u32;
        Cow::Owned(S::joined((row as i32, (index - row * self.bounds.width) as i32), extra))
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
        batch: &[Id],
        successors: &mut impl Successors<S, Step = X>,
        next_layer: &mut Vec<Id>,
        mut relax: impl FnMut([Id; 2], &S, &mut Way<D>) -> Fate,
    ) -> Result<u64, Error> {
        let (known, mut count, mut is_weighted) = (next_layer.len(), 0, false);
        for &from in batch {
            // Unlike a `for` loop, this lets an array of steps be unrolled.
            successors.of(&self.state(from)).for_each(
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
        self.ways.mark_used(&next_layer[known..]);
        if is_weighted { Err(Error::WeightedStep) } else { Ok(count) }
    }
}
