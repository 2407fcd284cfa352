//! The edges by which a walk can leave the tree of shortest paths to the goal.
//!
//! A *sidetrack* is an edge outside that tree, and its *delay* is what taking it adds. A walk is
//! known by its sidetracks, and costs the shortest distance plus their delays.

use super::{Adjacency, Distances};
use crate::radix_heap::RadixHeap;
use crate::{Additive, Error, Stats};

#[derive(Clone, Copy)]
pub(super) struct Sidetrack<C: Additive> {
    pub delay: C::Delay,
    pub edge: u32,
    pub to: u32,
}

/// The tree, and the sidetracks of the vertices that have been listed so far.
pub(super) struct Sidetracks<'a, G: Adjacency> {
    pub graph: &'a G,
    pub goal: u32,
    pub distances: Distances<G::Cost>,
    /// Grouped by vertex, least delay first.
    all: Vec<Sidetrack<G::Cost>>,
    /// For each sidetrack, whether the next leaves the same vertex.
    has_next: Vec<bool>,
    /// Whether some walk was passed over because its cost does not fit.
    overflowed: bool,
    pub stats: Stats,
}

impl<'a, C: Additive, G: Adjacency<Cost = C>> Sidetracks<'a, G> {
    pub fn new(graph: &'a G, goal: u32) -> Self {
        let distances = Distances::new(graph, goal);
        let (all, has_next, stats) = (Vec::new(), Vec::new(), distances.stats);
        Self { graph, goal, distances, all, has_next, overflowed: false, stats }
    }

    /// The cost of the shortest walk, if there is one and it fits.
    pub fn shortest(&mut self, start: u32) -> Option<C> {
        let distance = self.distances.of(start);
        self.overflowed |= distance.is_err();
        distance.ok()?
    }

    pub fn get(&self, place: u32) -> Sidetrack<C> {
        self.all[place as usize]
    }

    /// The place of the next best sidetrack that leaves the same vertex.
    pub fn after(&self, place: u32) -> Option<u32> {
        self.has_next[place as usize].then_some(place + 1)
    }

    /// The next vertex on the shortest way to the goal.
    pub fn toward_goal(&self, vertex: u32) -> Option<u32> {
        (vertex != self.goal).then(|| self.distances.way(vertex).next)
    }

    /// The cost of a walk with one more sidetrack, if that fits.
    pub fn delayed(&mut self, cost: C, place: u32) -> Option<C> {
        let cost = cost.delayed(self.get(place).delay);
        self.overflowed |= cost.is_none();
        cost
    }

    /// The cheapest walk that waits. A pair that did not fit may have been cheaper, so none follows that.
    pub fn take<T: Copy>(&self, waiting: &mut RadixHeap<T>, cost: impl Fn(&T) -> C) -> Option<T> {
        if !C::IS_NUMBER && self.overflowed {
            *waiting = RadixHeap::new();
        }
        waiting.pop(|walk| cost(walk).order())
    }

    /// What follows the last walk that fits: one error if there are others, and then nothing.
    pub fn ending<T>(&mut self) -> Option<Result<T, Error>> {
        std::mem::take(&mut self.overflowed).then_some(Err(Error::Overflow))
    }

    /// Appends the sidetracks that leave `vertex`, and returns the place of the best.
    pub fn list(&mut self, vertex: u32) -> Option<u32> {
        let (first, outgoing) = (self.all.len(), self.graph.outgoing(vertex));
        let way = self.distances.way(vertex);
        self.stats.count(0, outgoing.len());
        for &id in outgoing.iter().filter(|&&id| id != way.edge || vertex == self.goal) {
            let edge = self.graph.edge(id);
            match self.distances.delay(edge) {
                Ok(Some(delay)) => self.all.push(Sidetrack { delay, edge: id, to: edge.to }),
                Ok(None) => {}
                Err(_) => self.overflowed = true,
            }
        }
        let own = &mut self.all[first..];
        own.sort_unstable_by(|a, b| a.delay.partial_cmp(&b.delay).expect("no delay is NaN"));
        self.has_next.extend((0..own.len()).rev().map(|later| later > 0));
        (!own.is_empty()).then_some(first as u32)
    }
}
