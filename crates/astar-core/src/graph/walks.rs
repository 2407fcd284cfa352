//! The k shortest walks, by Eppstein's sidetracks. Tested against listing walks on random graphs.
//!
//! A *sidetrack* is an edge outside the tree of shortest paths to the goal, and its *delay* is what
//! taking it adds. A walk is just its sequence of sidetracks. Each vertex gets a heap of the
//! sidetracks on its way to the goal, and each walk then leads to at most four that cost no less.

use super::persistent_heap::{EMPTY, Heaps};
use super::radix_heap::RadixHeap;
use super::{Adjacency, Distances, Graph};
use crate::{Cost, Error, Stats};

const NONE: u32 = u32::MAX;

/// One walk. [`Walks::edges`] spells it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk<C> {
    /// The sum of its edges' costs.
    pub cost: C,
    id: u32,
}

#[derive(Clone, Copy)]
struct Sidetrack<C> {
    delay: C,
    edge: u32,
    to: u32,
}

/// An earlier walk with one more sidetrack.
#[derive(Clone, Copy)]
struct Candidate<C> {
    cost: C,
    earlier: u32,
    sidetrack: u32,
    /// The heap whose root is that sidetrack, or `EMPTY` if it is not its vertex's best.
    heap: u32,
    /// Where that sidetrack leads. Having it here saves a cache miss a walk.
    rejoins_at: u32,
}

/// The walks from a start to a goal, cheapest first; often endless.
///
/// k walks take O(E log E + k) time and O(E + V log V + k) memory, however long they are.
/// After the last walk whose cost fits comes one [`Error::Overflow`], if there are more.
pub struct Walks<'a, G: Adjacency> {
    graph: &'a G,
    start: u32,
    goal: u32,
    distances: Distances<G::Cost>,
    /// Grouped by vertex, least delay first.
    sidetracks: Vec<Sidetrack<G::Cost>>,
    /// For each sidetrack, whether the next leaves the same vertex.
    has_next: Vec<bool>,
    heaps: Heaps,
    /// `NONE` until a walk needs that vertex's heap.
    heap_of: Vec<u32>,
    /// The walks so far. The first is the shortest, which has no sidetrack.
    given: Vec<Candidate<G::Cost>>,
    frontier: RadixHeap<Candidate<G::Cost>>,
    overflowed: bool,
    stats: Stats,
}

impl<C: Cost> Graph<C> {
    /// The walks from `start` to `goal`, cheapest first. Panics if either is not a vertex.
    pub fn shortest_walks(&self, start: u32, goal: u32) -> Walks<'_, Self> {
        Walks::new(self, start, goal)
    }
}

impl<'a, C: Cost, G: Adjacency<Cost = C>> Walks<'a, G> {
    /// As [`Graph::shortest_walks`], for any [`Adjacency`].
    pub fn new(graph: &'a G, start: u32, goal: u32) -> Self {
        let distances = Distances::new(graph, goal);
        let shortest = distances.of(start);
        let mut walks = Self {
            graph,
            start,
            goal,
            stats: distances.stats,
            distances,
            sidetracks: Vec::new(),
            has_next: Vec::new(),
            heaps: Heaps::new(),
            heap_of: vec![NONE; graph.vertices()],
            given: Vec::new(),
            frontier: RadixHeap::new(),
            overflowed: shortest.is_err(),
        };
        if let Ok(Some(cost)) = shortest {
            walks.queue(Candidate {
                cost,
                earlier: NONE,
                sidetrack: NONE,
                heap: EMPTY,
                rejoins_at: start,
            });
        }
        walks
    }

    /// The ids of the edges of a walk that this iterator gave, in order and O(1) each.
    ///
    /// ```
    /// use astar_core::graph::Graph;
    ///
    /// let graph = Graph::new(2, vec![(0, 1, 2).into(), (1, 0, 3).into()])?;
    /// let mut walks = graph.shortest_walks(0, 1);
    /// let second = walks.nth(1).unwrap()?;
    /// assert!(second.cost == 7 && walks.edges(second).eq([0, 1, 0]));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    pub fn edges(&self, walk: Walk<C>) -> impl Iterator<Item = u32> + use<'_, 'a, C, G> {
        let candidate = |id: u32| self.given[id as usize];
        let chain = std::iter::successors(Some(candidate(walk.id)), |last| {
            (last.earlier != NONE).then(|| candidate(last.earlier))
        });
        let mut sidetracks: Vec<u32> = (chain.filter(|last| last.earlier != NONE))
            .map(|last| self.sidetracks[last.sidetrack as usize].edge)
            .collect();
        let mut vertex = self.start;
        std::iter::from_fn(move || {
            let id = match sidetracks.pop_if(|id| self.graph.edge(*id).from == vertex) {
                Some(sidetrack) => sidetrack,
                None => self.tree_edge(vertex)?,
            };
            vertex = self.graph.edge(id).to;
            Some(id)
        })
    }

    /// The work so far. Each reading of a vertex's edges and each walk is one expansion.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn tree_edge(&self, vertex: u32) -> Option<u32> {
        (vertex != self.goal).then(|| self.distances.way(vertex).edge)
    }

    /// The heap of each vertex's best sidetrack, from `vertex` to the goal.
    fn heap_from(&mut self, vertex: u32) -> u32 {
        let mut unbuilt = Vec::new();
        let mut at = Some(vertex);
        while let Some(vertex) = at.filter(|&vertex| self.heap_of[vertex as usize] == NONE) {
            unbuilt.push(vertex);
            at = (vertex != self.goal).then(|| self.distances.way(vertex).next);
        }
        let mut heap = at.map_or(EMPTY, |built| self.heap_of[built as usize]);
        for vertex in unbuilt.into_iter().rev() {
            if let Some(best) = self.list_sidetracks(vertex) {
                let delay = |sidetrack: u32| self.sidetracks[sidetrack as usize].delay;
                heap = self.heaps.insert(heap, best, &|other| delay(best) <= delay(other));
            }
            self.heap_of[vertex as usize] = heap;
        }
        heap
    }

    /// Appends the sidetracks that leave `vertex`, and returns the place of the best.
    fn list_sidetracks(&mut self, vertex: u32) -> Option<u32> {
        let (first, outgoing) = (self.sidetracks.len(), self.graph.outgoing(vertex));
        let (distance, tree_edge) = (self.distances.way(vertex).distance, self.tree_edge(vertex));
        self.stats.count(0, outgoing.len());
        for &edge in outgoing.iter().filter(|&&edge| Some(edge) != tree_edge) {
            let step = self.graph.edge(edge);
            let through = self.distances.through(step);
            self.overflowed |= through.is_err();
            if let Ok(Some(cost)) = through {
                self.sidetracks.push(Sidetrack { delay: cost - distance, edge, to: step.to });
            }
        }
        let own = &mut self.sidetracks[first..];
        own.sort_unstable_by_key(|sidetrack| sidetrack.delay);
        self.has_next.extend((0..own.len()).rev().map(|later| later > 0));
        (!own.is_empty()).then_some(first as u32)
    }

    fn queue(&mut self, candidate: Candidate<C>) {
        self.frontier.push(candidate.cost.key(), candidate);
    }

    fn extend(&mut self, earlier: u32, sidetrack: u32, heap: u32) {
        let Sidetrack { delay, to: rejoins_at, .. } = self.sidetracks[sidetrack as usize];
        match self.given[earlier as usize].cost.plus(delay) {
            Some(cost) => self.queue(Candidate { cost, earlier, sidetrack, heap, rejoins_at }),
            None => self.overflowed = true,
        }
    }

    fn extend_by_root(&mut self, earlier: u32, heap: u32) {
        if heap != EMPTY {
            self.extend(earlier, self.heaps.root(heap).item, heap);
        }
    }
}

impl<C: Cost, G: Adjacency<Cost = C>> Iterator for Walks<'_, G> {
    type Item = Result<Walk<C>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let waiting = self.frontier.size;
        let Some(best) = self.frontier.pop(|candidate| candidate.cost.key()) else {
            return std::mem::take(&mut self.overflowed).then_some(Err(Error::Overflow));
        };
        let Candidate { cost, earlier, sidetrack, heap, rejoins_at } = best;
        let id = self.given.len() as u32;
        self.given.push(best);
        let onward = self.heap_from(rejoins_at);
        if earlier != NONE {
            // Swap the last sidetrack for one of the next best ...
            let root = self.heaps.root(heap);
            self.extend_by_root(earlier, root.left);
            self.extend_by_root(earlier, root.right);
            if self.has_next[sidetrack as usize] {
                self.extend(earlier, sidetrack + 1, EMPTY);
            }
        }
        // ... or keep it, and add the best one after it.
        self.extend_by_root(id, onward);
        self.stats.count(waiting, self.frontier.size + 1 - waiting);
        Some(Ok(Walk { cost, id }))
    }
}
