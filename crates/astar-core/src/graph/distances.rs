//! Exact distances to one goal. Tested against Bellman-Ford on random graphs.
//!
//! This shares its queue with [`Search`](crate::Search), but not its loop. Routes need the edge by
//! which each vertex leaves, and must go on when only some distances overflow. Vertices also need
//! no lookup, so this loop does the job with less than half of the instructions.

use super::{Adjacency, Edge};
use crate::search::frontier::Queue;
use crate::{Additive, Error, Stats};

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

impl<C: Additive> Distances<C> {
    /// Runs Dijkstra's algorithm backwards from `goal`.
    ///
    /// # Panics
    ///
    /// If `goal` is not a vertex.
    ///
    /// # Complexity
    ///
    /// O(V + E log E).
    ///
    /// Dijkstra, "A Note on Two Problems in Connexion with Graphs" (1959).
    pub fn new(graph: &impl Adjacency<Cost = C>, goal: u32) -> Self {
        let mut ways = vec![Way { distance: C::ZERO, edge: NO_WAY, next: goal }; graph.vertices()];
        let (mut frontier, mut too_far, mut stats) = (Queue::new(), vec![], Stats::default());
        let mut is_taken = vec![false; ways.len()];
        ways[goal as usize].edge = 0;
        frontier.push(0, 0, goal);
        while let Some(vertex) = frontier.pop() {
            // A vertex waits once for each way found from it, and only the cheapest counts.
            if std::mem::replace(&mut is_taken[vertex as usize], true) {
                continue;
            }
            let (rest, incoming) = (ways[vertex as usize].distance, graph.incoming(vertex));
            stats.count(frontier.len() + 1, incoming.len());
            for &edge in incoming {
                let Edge { from, cost, .. } = graph.edge(edge);
                assert!(cost.is_valid() && !cost.is_wall(), "an edge is negative or not finite");
                let best = &mut ways[from as usize];
                match rest.plus(cost) {
                    Some(distance) if distance < best.distance || best.edge == NO_WAY => {
                        *best = Way { distance, edge, next: vertex };
                        frontier.push(distance.key(), distance.tie(C::ZERO), from);
                    }
                    Some(_) => {}
                    None => too_far.push(from),
                }
            }
        }
        // Whatever has no way yet, but leads to a sum that did not fit, is too far. A pair that did
        // not fit may even have been cheaper than a way that did.
        while let Some(vertex) = too_far.pop() {
            let edge = &mut ways[vertex as usize].edge;
            if *edge == NO_WAY || !C::IS_NUMBER && *edge != TOO_FAR {
                *edge = TOO_FAR;
                let incoming = graph.incoming(vertex);
                stats.count(0, incoming.len());
                too_far.extend(incoming.iter().map(|&edge| graph.edge(edge).from));
            }
        }
        Self { ways, stats }
    }

    /// The distance from `vertex`: `Ok(None)` if there is no way, an error if it does not fit `C`.
    ///
    /// # Panics
    ///
    /// If `vertex` is not a vertex.
    pub fn of(&self, vertex: u32) -> Result<Option<C>, Error> {
        match self.way(vertex) {
            Way { edge: NO_WAY, .. } => Ok(None),
            Way { edge: TOO_FAR, .. } => Err(Error::Overflow),
            Way { distance, .. } => Ok(Some(distance)),
        }
    }

    /// What a route loses by taking `edge` rather than the shortest way from where it is.
    #[inline]
    pub(super) fn delay(&self, edge: Edge<C>) -> Result<Option<C::Delay>, Error> {
        let Some(rest) = self.of(edge.to)? else { return Ok(None) };
        Ok(Some(rest.plus(edge.cost).ok_or(Error::Overflow)?.delay(self.way(edge.from).distance)))
    }

    pub(super) fn way(&self, vertex: u32) -> Way<C> {
        self.ways[vertex as usize]
    }
}
