//! The distinct costs of walks. Tested against sets of costs grown edge by edge on random graphs.
//!
//! This lists walks by their [sidetracks](super::sidetracks), cheapest first, but two walks that
//! come to the same vertex at the same cost have the same future, so only the first goes on.

use super::sidetracks::Sidetracks;
use super::{Adjacency, Graph};
use crate::radix_heap::RadixHeap;
use crate::{Additive, Charge, Error};

/// The iterator of [`Graph::distinct_walk_costs`].
pub struct DistinctWalkCosts<'a, G: Adjacency> {
    sidetracks: Sidetracks<'a, G>,
    /// The start and its distance, until the first cost is given.
    first: Option<(u32, G::Cost)>,
    /// The order of the last cost given.
    level: u128,
    /// For each vertex, the level at which a walk last came to it, and its best sidetrack.
    visits: Vec<Option<(u128, Option<u32>)>>,
    /// A walk's cost with one more sidetrack, its cost without, and that sidetrack.
    frontier: RadixHeap<(G::Cost, G::Cost, u32)>,
}

impl<C: Additive, K: Charge<Cost = C>> Graph<K> {
    /// Each cost that some walk from `start` to `goal` has, least first. The second is the
    /// "strictly second shortest" length.
    ///
    /// Floats that are within a relative 1e-12 count as one cost. After the last cost that fits
    /// comes one [`Error::Overflow`], if there are more.
    ///
    /// ```
    /// let square = [(0, 1, 1), (0, 2, 1), (1, 3, 1), (2, 3, 1)].map(Into::into);
    /// let graph = astar_core::graph::Graph::two_way(4, square.to_vec())?;
    /// assert!(graph.walk_costs(0, 3).take(3).eq([2, 2, 4].map(Ok)));
    /// assert!(graph.distinct_walk_costs(0, 3).take(3).eq([2, 4, 6].map(Ok)));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `start` or `goal` is not a vertex.
    ///
    /// # Complexity
    ///
    /// k costs take O(E log E + kE) time and O(E + kV) memory at most, however many walks tie.
    pub fn distinct_walk_costs(&self, start: u32, goal: u32) -> DistinctWalkCosts<'_, Self> {
        #[cfg(probed)]
        crate::probe::hooks::note_routes(self, [start, goal], "Walks");
        let mut sidetracks = Sidetracks::new(self, goal);
        let first = sidetracks.shortest(start).map(|cost| (start, cost));
        let (visits, frontier) = (vec![None; self.vertices()], RadixHeap::new());
        DistinctWalkCosts { sidetracks, first, level: 0, visits, frontier }
    }
}

impl<C: Additive, G: Adjacency<Cost = C>> DistinctWalkCosts<'_, G> {
    /// Follows the tree from `vertex` until it meets a walk of this level, and queues the best
    /// sidetrack of each vertex on the way.
    fn follow(&mut self, vertex: u32, cost: C) {
        let mut at = Some(vertex);
        while let Some(vertex) = at {
            let best = match self.visits[vertex as usize] {
                Some((level, _)) if level == self.level => return,
                Some((_, best)) => best,
                None => self.sidetracks.list(vertex),
            };
            self.visits[vertex as usize] = Some((self.level, best));
            self.queue(cost, best);
            at = self.sidetracks.toward_goal(vertex);
        }
    }

    fn queue(&mut self, earlier_cost: C, sidetrack: Option<u32>) {
        let Some(sidetrack) = sidetrack else { return };
        if let Some(cost) = self.sidetracks.delayed(earlier_cost, sidetrack) {
            self.frontier.push(cost.order(), (cost, earlier_cost, sidetrack));
        }
    }
}

impl<C: Additive, G: Adjacency<Cost = C>> Iterator for DistinctWalkCosts<'_, G> {
    type Item = Result<C, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        #[cfg(probed)]
        crate::probe::hooks::note_next_route();
        if let Some((start, cost)) = self.first.take() {
            self.level = cost.order();
            self.follow(start, cost);
            return Some(Ok(cost));
        }
        while let Some(walk) = self.sidetracks.take(&mut self.frontier, |walk| walk.0) {
            let (cost, earlier_cost, sidetrack) = walk;
            let is_new = cost.order() - self.level > C::ROUNDING.into();
            if is_new {
                self.level = cost.order();
            }
            self.queue(earlier_cost, self.sidetracks.after(sidetrack));
            self.follow(self.sidetracks.get(sidetrack).to, cost);
            if is_new {
                return Some(Ok(cost));
            }
        }
        self.sidetracks.ending()
    }
}
