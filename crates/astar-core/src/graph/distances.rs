//! Exact distances to one goal. Tested against Bellman-Ford on random graphs.

use super::{Adjacency, Edge};
use crate::cost::sum;
use crate::search::{Frontier, Heap};
use crate::{Cost, Error, Stats};

/// Every vertex's distance to a goal, and the tree of shortest paths that leads there.
///
/// ```
/// use astar_core::graph::{Distances, Graph};
///
/// let graph = Graph::new(3, vec![(0, 1, 7).into()])?;
/// let distances = Distances::new(&graph, 1);
/// assert_eq!([0, 1, 2].map(|v| distances.of(v)), [Ok(Some(7)), Ok(Some(0)), Ok(None)]);
/// # Ok::<(), astar_core::Error>(())
/// ```
pub struct Distances<C> {
    ways: Vec<Way<C>>,
    /// The work of the search.
    pub stats: Stats,
}

/// A vertex's distance, and its first step, which means nothing at the goal.
#[derive(Clone, Copy)]
pub(super) struct Way<C> {
    pub distance: C,
    /// An edge's id, or one of the two marks below.
    pub edge: u32,
    pub next: u32,
}

const NO_WAY: u32 = u32::MAX;
/// There is a way, but its cost does not fit.
const TOO_FAR: u32 = u32::MAX - 1;

impl<C: Cost> Distances<C> {
    /// Dijkstra backwards from `goal`, in O(V + E log E). Panics if `goal` is not a vertex.
    pub fn new(graph: &impl Adjacency<Cost = C>, goal: u32) -> Self {
        let mut ways = vec![Way { distance: C::ZERO, edge: NO_WAY, next: goal }; graph.vertices()];
        let mut settled = vec![false; ways.len()];
        let (mut frontier, mut stats) = (Heap::default(), Stats::default());
        ways[goal as usize].edge = 0;
        frontier.push(0, 0, goal);
        while let Some(vertex) = frontier.pop() {
            if std::mem::replace(&mut settled[vertex as usize], true) {
                continue;
            }
            let (way, incoming) = (ways[vertex as usize], graph.incoming(vertex));
            stats.count(frontier.size() + 1, incoming.len());
            for &edge in incoming {
                let Edge { from, cost, .. } = graph.edge(edge);
                let best = &mut ways[from as usize];
                match way.distance.plus(cost).filter(|_| way.edge != TOO_FAR) {
                    Some(distance) if best.edge >= TOO_FAR || distance < best.distance => {
                        *best = Way { distance, edge, next: vertex };
                        frontier.push(distance.key(), 0, from);
                    }
                    None if best.edge == NO_WAY => {
                        best.edge = TOO_FAR;
                        frontier.push(u64::MAX, 1, from);
                    }
                    _ => {}
                }
            }
        }
        Self { ways, stats }
    }

    /// The distance from `vertex`: `Ok(None)` if there is no way, an error if it does not fit `C`.
    pub fn of(&self, vertex: u32) -> Result<Option<C>, Error> {
        match self.way(vertex) {
            Way { edge: NO_WAY, .. } => Ok(None),
            Way { edge: TOO_FAR, .. } => Err(Error::Overflow),
            Way { distance, .. } => Ok(Some(distance)),
        }
    }

    /// The least cost to the goal for a route that begins with `edge`.
    pub(super) fn through(&self, edge: Edge<C>) -> Result<Option<C>, Error> {
        self.of(edge.to)?.map(|rest| sum(rest, edge.cost)).transpose()
    }

    pub(super) fn way(&self, vertex: u32) -> Way<C> {
        self.ways[vertex as usize]
    }
}
