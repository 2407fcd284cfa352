//! A flood that the caller steps, a wave at a time.

use super::Walk;
use super::flood::Flood;
use super::marks::{Marks, take};
use super::moves::Spot;
use super::rules::{Rule, Unit};
use super::waiting::{Lists, entry};
use crate::search::layers::Spread;
use crate::search::seen::Id;
use crate::{Error, Stats};

pub struct Stepped<'a, S, const N: usize, R, L> {
    flood: Flood<'a, S, N, R, Unit, L, [u8; 3]>,
    lists: Lists,
}

impl<'a, S: Spot, const N: usize, R: Rule<S>, L> Stepped<'a, S, N, R, L> {
    /// It, and its first layer.
    pub fn new(walk: &'a Walk<S, N, R, Unit, L>, starts: Vec<S>) -> (Self, Vec<Id>) {
        let (mut flood, mut layer) = (Flood::new(walk), Vec::new());
        let lists = flood.begin(starts);
        let mut stepped = Self { flood, lists };
        stepped.hand_over(&mut layer);
        (stepped, layer)
    }

    /// The caller may ask about the places that wait, so they are taken at once.
    fn hand_over(&mut self, layer: &mut Vec<Id>) {
        let (Marks { marks, high, .. }, level) = (&mut self.flood.seen, self.flood.level);
        layer.clear();
        layer.extend(
            self.lists
                .now
                .drain()
                .iter()
                .map(|&waiting| take(waiting, level, &mut marks.cells, high)),
        );
    }
}

impl<S: Spot, const N: usize, R: Rule<S>, L> Spread for Stepped<'_, S, N, R, L> {
    type State = S;
    type Reached = Marks<S, u32, [u8; 3]>;

    fn spread(&mut self, layer: &mut Vec<Id>, _: u32) -> Result<(), Error> {
        for (slot, &place) in self.lists.now.room(layer.len()).iter_mut().zip(&*layer) {
            *slot = entry(place, self.flood.seen.mark(place));
        }
        self.lists.now.len = layer.len();
        self.flood.wave(&mut self.lists, |_| false)?;
        self.flood.rise(&mut self.lists);
        self.hand_over(layer);
        Ok(())
    }

    fn reached(&self) -> &Self::Reached {
        &self.flood.seen
    }

    fn work(&self) -> Stats {
        self.flood.stats
    }
}
