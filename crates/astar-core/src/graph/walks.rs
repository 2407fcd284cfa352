//! The k shortest walks, by Eppstein's method. Tested against listing walks on random graphs.
//!
//! A walk is known by its [sidetracks](super::sidetracks). Each vertex gets a heap of the sidetracks
//! on its way to the goal, and each walk then leads to at most four that cost no less.

use super::persistent_heap::{EMPTY, Heaps};
use super::sidetracks::Sidetracks;
use super::{Adjacency, Graph};
use crate::radix_heap::RadixHeap;
use crate::{Additive, Charge, Error, Stats};

const NONE: u32 = u32::MAX;

impl<C: Additive, K: Charge<Cost = C>> Graph<K> {
    /// The walks from `start` to `goal`, cheapest first; often endless.
    ///
    /// After the last walk whose cost fits comes one [`Error::Overflow`], if there are more.
    ///
    /// ```
    /// let graph = astar_core::graph::Graph::new(2, vec![(0, 1, 2).into(), (1, 0, 3).into()])?;
    /// let mut walks = graph.shortest_walks(0, 1);
    /// let second = walks.nth(1).unwrap()?;
    /// assert!(second.cost == 7 && walks.vertices(second).eq([0, 1, 0, 1]));
    /// assert!(walks.edges(second).eq([0, 1, 0]));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `start` or `goal` is not a vertex.
    ///
    /// # Complexity
    ///
    /// k walks take O(E log E + k) time and O(E + V log V + k) memory, however long they are.
    ///
    /// Eppstein, "Finding the k Shortest Paths" (1998).
    pub fn shortest_walks(&self, start: u32, goal: u32) -> Walks<'_, Self> {
        #[cfg(probed)]
        crate::probe::hooks::note_routes(self, [start, goal], "Walks");
        Walks::new(self, start, goal)
    }

    /// The costs of [`shortest_walks`](Self::shortest_walks), for when the routes are not needed.
    ///
    /// ```
    /// let graph = astar_core::graph::Graph::new(1, vec![(0, 0, 1.5).into(); 2])?;
    /// assert!(graph.walk_costs(0, 0).take(4).eq([0.0, 1.5, 1.5, 3.0].map(Ok)));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `start` or `goal` is not a vertex.
    ///
    /// # Complexity
    ///
    /// The time is the same, but nothing is kept of a walk once it is given. Only the walks that
    /// wait take memory, and each that is given adds at most three of those.
    pub fn walk_costs(&self, start: u32, goal: u32) -> WalkCosts<'_, Self> {
        #[cfg(probed)]
        crate::probe::hooks::note_routes(self, [start, goal], "Walks");
        WalkCosts(Listing::new(self, start, goal, ()))
    }
}

/// One walk. [`Walks::vertices`] and [`Walks::edges`] spell it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk<C> {
    /// The sum of its edges' costs.
    pub cost: C,
    id: u32,
}

/// The iterator of [`Graph::shortest_walks`].
pub struct Walks<'a, G: Adjacency> {
    listing: Listing<'a, G, u32>,
    start: u32,
    /// For each walk so far, the earlier walk that it extends and the sidetrack that it adds.
    given: Vec<(u32, u32)>,
}

impl<'a, C: Additive, G: Adjacency<Cost = C>> Walks<'a, G> {
    /// As [`Graph::shortest_walks`], for any [`Adjacency`].
    pub fn new(graph: &'a G, start: u32, goal: u32) -> Self {
        Self { listing: Listing::new(graph, start, goal, NONE), start, given: Vec::new() }
    }

    /// The ids of the edges of a walk that this iterator gave, in order and O(1) each.
    pub fn edges(&self, walk: Walk<C>) -> impl Iterator<Item = u32> + '_ {
        let Sidetracks { graph, goal, distances, .. } = &self.listing.sidetracks;
        let (graph, mut vertex): (&G, u32) = (graph, self.start);
        // The last sidetrack comes first here, so the next to take is always on top.
        let mut to_take = Vec::new();
        let mut id = walk.id;
        while id != 0 {
            let (earlier, sidetrack) = self.given[id as usize];
            to_take.push(self.listing.sidetracks.get(sidetrack).edge);
            id = earlier;
        }
        std::iter::from_fn(move || {
            let id = match to_take.last() {
                Some(&id) if graph.edge(id).from == vertex => to_take.pop()?,
                _ if vertex == *goal => return None,
                _ => distances.way(vertex).edge,
            };
            vertex = graph.edge(id).to;
            Some(id)
        })
    }

    /// The vertices of a walk that this iterator gave, from the start to the goal and O(1) each.
    pub fn vertices(&self, walk: Walk<C>) -> impl Iterator<Item = u32> + '_ {
        let graph: &G = self.listing.sidetracks.graph;
        std::iter::once(self.start).chain(self.edges(walk).map(|id| graph.edge(id).to))
    }

    /// The work so far. Each reading of a vertex's edges and each walk is one expansion.
    pub fn stats(&self) -> Stats {
        self.listing.sidetracks.stats
    }
}

impl<C: Additive, G: Adjacency<Cost = C>> Iterator for Walks<'_, G> {
    type Item = Result<Walk<C>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        #[cfg(probed)]
        crate::probe::hooks::note_next_route();
        let id = self.given.len() as u32;
        Some(self.listing.next(id)?.map(|walk| {
            self.given.push((walk.earlier, walk.sidetrack));
            Walk { cost: walk.cost, id }
        }))
    }
}

/// The iterator of [`Graph::walk_costs`].
pub struct WalkCosts<'a, G: Adjacency>(Listing<'a, G, ()>);

impl<C: Additive, G: Adjacency<Cost = C>> Iterator for WalkCosts<'_, G> {
    type Item = Result<C, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        #[cfg(probed)]
        crate::probe::hooks::note_next_route();
        Some(self.0.next(())?.map(|walk| walk.cost))
    }
}

/// An earlier walk with one more sidetrack. `Id` names a walk, and is `()` if none needs a name.
#[derive(Clone, Copy)]
struct Candidate<C, Id> {
    cost: C,
    earlier_cost: C,
    earlier: Id,
    /// `NONE` for the shortest walk.
    sidetrack: u32,
    /// The heap whose root is that sidetrack, or `EMPTY` if it is not its vertex's best.
    heap: u32,
}

/// The walks that wait, and the heaps that they come from.
struct Listing<'a, G: Adjacency, Id> {
    sidetracks: Sidetracks<'a, G>,
    start: u32,
    heaps: Heaps,
    /// `NONE` until a walk needs that vertex's heap.
    heap_of: Vec<u32>,
    frontier: RadixHeap<Candidate<G::Cost, Id>>,
}

impl<'a, C: Additive, G: Adjacency<Cost = C>, Id: Copy> Listing<'a, G, Id> {
    fn new(graph: &'a G, start: u32, goal: u32, earlier: Id) -> Self {
        let (mut sidetracks, mut frontier) = (Sidetracks::new(graph, goal), RadixHeap::new());
        if let Some(cost) = sidetracks.shortest(start) {
            let walk =
                Candidate { cost, earlier_cost: cost, earlier, sidetrack: NONE, heap: EMPTY };
            frontier.push(cost.order(), walk);
        }
        let heap_of = vec![NONE; graph.vertices()];
        Self { sidetracks, start, heaps: Heaps::new(), heap_of, frontier }
    }

    /// Gives the cheapest walk that waits the name `id`, and queues the walks that it leads to.
    fn next(&mut self, id: Id) -> Option<Result<Candidate<C, Id>, Error>> {
        let waiting = self.frontier.size;
        let Some(walk) = self.sidetracks.take(&mut self.frontier, |walk| walk.cost) else {
            return self.sidetracks.ending();
        };
        let mut rejoins_at = self.start;
        if walk.sidetrack != NONE {
            // Swap the last sidetrack for one of the next best ...
            rejoins_at = self.sidetracks.get(walk.sidetrack).to;
            let (earlier, root) = ((walk.earlier, walk.earlier_cost), self.heaps.root(walk.heap));
            self.extend_by_root(earlier, root.left);
            self.extend_by_root(earlier, root.right);
            if let Some(sidetrack) = self.sidetracks.after(walk.sidetrack) {
                self.extend(earlier, sidetrack, EMPTY);
            }
        }
        // ... or keep it, and add the best one after it.
        let onward = self.heap_from(rejoins_at);
        self.extend_by_root((id, walk.cost), onward);
        self.sidetracks.stats.count(waiting, self.frontier.size + 1 - waiting);
        Some(Ok(walk))
    }

    #[inline]
    fn extend(&mut self, (earlier, earlier_cost): (Id, C), sidetrack: u32, heap: u32) {
        if let Some(cost) = self.sidetracks.delayed(earlier_cost, sidetrack) {
            let walk = Candidate { cost, earlier_cost, earlier, sidetrack, heap };
            self.frontier.push(cost.order(), walk);
        }
    }

    #[inline]
    fn extend_by_root(&mut self, earlier: (Id, C), heap: u32) {
        if heap != EMPTY {
            self.extend(earlier, self.heaps.root(heap).item, heap);
        }
    }

    /// The heap of each vertex's best sidetrack, from `vertex` to the goal.
    #[inline]
    fn heap_from(&mut self, vertex: u32) -> u32 {
        if self.heap_of[vertex as usize] == NONE {
            self.build_heaps(vertex);
        }
        self.heap_of[vertex as usize]
    }

    fn build_heaps(&mut self, vertex: u32) {
        let mut unbuilt = Vec::new();
        let mut at = Some(vertex);
        while let Some(vertex) = at.filter(|&vertex| self.heap_of[vertex as usize] == NONE) {
            unbuilt.push(vertex);
            at = self.sidetracks.toward_goal(vertex);
        }
        let mut heap = at.map_or(EMPTY, |built| self.heap_of[built as usize]);
        for vertex in unbuilt.into_iter().rev() {
            if let Some(best) = self.sidetracks.list(vertex) {
                let delay = |sidetrack| self.sidetracks.get(sidetrack).delay;
                heap = self.heaps.insert(heap, best, &|other| delay(best) <= delay(other));
            }
            self.heap_of[vertex as usize] = heap;
        }
    }
}
