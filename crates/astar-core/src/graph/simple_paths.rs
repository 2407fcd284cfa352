//! The k shortest simple paths, by Yen's method. Tested against listing paths on random graphs.
//!
//! Every later path follows an earlier one for a while and then deviates. A deviation waits under
//! a cheap lower bound on its cost and its place in vertex order, and only one that reaches the
//! front is searched for its best [detour](super::detours).

use super::detours::{Detours, Exit};
use super::{Adjacency, Graph};
use crate::{Additive, Charge, Cost, Error, Stats};
use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::mem::take;
use std::rc::Rc;

/// A route that repeats no vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SimplePath<C> {
    /// The sum of its edges' costs.
    pub cost: C,
    /// Its vertices, from the start to the goal.
    pub vertices: Vec<u32>,
    /// The ids of its edges, in order.
    pub edges: Vec<u32>,
}

impl<C: Additive, K: Charge<Cost = C>> Graph<K> {
    /// The simple paths from `start` to `goal`, cheapest first.
    ///
    /// Paths of equal cost come in dictionary order of their vertices. Floats tie only if rounding
    /// leaves them equal. After the last path whose cost fits comes one [`Error::Overflow`], if
    /// some route was too costly to follow.
    ///
    /// ```
    /// let edges = [(0, 3, 2), (0, 2, 1), (2, 3, 1), (0, 1, 1), (1, 3, 5)].map(Into::into);
    /// let graph = astar_core::graph::Graph::new(4, edges.to_vec())?;
    /// let paths = graph.shortest_simple_paths(0, 3).map(|path| path.unwrap().vertices);
    /// assert!(paths.eq([vec![0, 2, 3], vec![0, 3], vec![0, 1, 3]]));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `start` or `goal` is not a vertex.
    ///
    /// # Complexity
    ///
    /// A path takes at most V searches of O(E log E), and usually one, however many paths tie.
    /// Memory is O(E), and O(V) more for each search that finds a path.
    ///
    /// Yen, "Finding the K Shortest Loopless Paths in a Network" (1971).
    pub fn shortest_simple_paths(&self, start: u32, goal: u32) -> SimplePaths<'_, Self> {
        #[cfg(probed)]
        crate::probe::hooks::note_routes(self, [start, goal], "SimplePaths");
        SimplePaths::new(self, start, goal)
    }
}

/// The iterator of [`Graph::shortest_simple_paths`].
pub struct SimplePaths<'a, G: Adjacency> {
    detours: Detours<'a, G>,
    frontier: BinaryHeap<Deviation<G::Cost>>,
    /// The last path given, whose deviations are not queued until another is asked for.
    last: Option<Rc<Route<G::Cost>>>,
}

/// A path that a search has found.
struct Route<C> {
    path: SimplePath<C>,
    /// Where it left an earlier route: how many edges they share, the bound there, and the edges
    /// that were banned there, sorted.
    fork: usize,
    fork_bound: C,
    banned: Cell<Vec<u32>>,
}

/// The paths that take the first `shared` edges of a route, and then not its next. If all of its
/// edges are shared, it is the route itself.
struct Deviation<C> {
    route: Rc<Route<C>>,
    shared: u32,
    shared_bound: C,
    /// None of the paths costs less, and none of that cost goes on to a lower vertex than `next`.
    bound: C,
    next: u32,
}

impl<'a, C: Additive, G: Adjacency<Cost = C>> SimplePaths<'a, G> {
    /// As [`Graph::shortest_simple_paths`], for any [`Adjacency`].
    pub fn new(graph: &'a G, start: u32, goal: u32) -> Self {
        let detours = Detours::new(graph, goal);
        let mut paths = Self { detours, frontier: BinaryHeap::new(), last: None };
        match paths.detours.distances.of(start) {
            Ok(Some(bound)) => paths.search(&[start], &[], [bound; 2], vec![]),
            shortest => paths.detours.overflowed = shortest.is_err(),
        }
        paths
    }

    /// The work so far. Each reading of a vertex's edges is one expansion.
    pub fn stats(&self) -> Stats {
        self.detours.stats
    }

    /// Queues the best path that begins with these vertices and edges, and takes no `banned` edge.
    fn search(&mut self, vertices: &[u32], edges: &[u32], bounds: [C; 2], banned: Vec<u32>) {
        let (fork, [fork_bound, hope]) = (edges.len(), bounds);
        self.detours.set_blocked(&vertices[..fork], true);
        let entry = Exit { edge: 0, to: vertices[fork], bound: fork_bound };
        if let Some(way) = self.detours.best(entry, hope, &banned) {
            let cost = way.last().unwrap_or(&entry).bound;
            let vertices = vertices.iter().copied().chain(way.iter().map(|exit| exit.to)).collect();
            let edges = edges.iter().copied().chain(way.iter().map(|exit| exit.edge)).collect();
            let (path, shared) = (SimplePath { cost, vertices, edges }, (fork + way.len()) as u32);
            let route = Rc::new(Route { path, fork, fork_bound, banned: banned.into() });
            self.frontier.push(Deviation {
                route,
                shared,
                shared_bound: cost,
                bound: cost,
                next: 0,
            });
        }
        self.detours.set_blocked(&vertices[..fork], false);
    }

    /// Splits the other paths of a route's deviation by where they leave the route.
    fn branch(&mut self, route: Rc<Route<C>>) {
        let SimplePath { vertices, edges, .. } = &route.path;
        let (mut shared_bound, banned) = (route.fork_bound, route.banned.take());
        self.detours.set_blocked(&vertices[..route.fork], true);
        for shared in route.fork..edges.len() {
            self.detours.set_blocked(&[vertices[shared]], true);
            self.detours.stats.count(self.frontier.len() + 1, 1);
            let (mut best, mut onward) = (None::<Exit<C>>, shared_bound);
            for &id in self.detours.graph.outgoing(vertices[shared]) {
                let Some(exit) = self.detours.exit(shared_bound, id) else { continue };
                if id == edges[shared] {
                    onward = exit.bound;
                } else if !best.is_some_and(|best| (best.bound, best.to) <= (exit.bound, exit.to))
                    && (shared > route.fork || banned.binary_search(&id).is_err())
                {
                    best = Some(exit);
                }
            }
            if let Some(Exit { to: next, bound, .. }) = best {
                let (route, shared) = (route.clone(), shared as u32);
                self.frontier.push(Deviation { route, shared, shared_bound, bound, next });
            }
            shared_bound = onward;
        }
        self.detours.set_blocked(vertices, false);
        route.banned.set(banned);
    }
}

impl<C: Additive, G: Adjacency<Cost = C>> Iterator for SimplePaths<'_, G> {
    type Item = Result<SimplePath<C>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        #[cfg(probed)]
        crate::probe::hooks::note_next_route();
        if let Some(route) = self.last.take() {
            self.branch(route);
        }
        while let Some(Deviation { route, shared, shared_bound, bound, .. }) = self.frontier.pop() {
            // A pair that did not fit may have been cheaper than any that waits.
            if !C::IS_NUMBER && self.detours.overflowed {
                continue;
            }
            let (SimplePath { vertices, edges, .. }, shared) = (&route.path, shared as usize);
            let Some(&taken) = edges.get(shared) else {
                return Some(Ok(self.last.insert(route).path.clone()));
            };
            let mut banned = if shared == route.fork { route.banned.take() } else { vec![] };
            banned.insert(banned.partition_point(|&id| id < taken), taken);
            self.search(&vertices[..=shared], &edges[..shared], [shared_bound, bound], banned);
        }
        take(&mut self.detours.overflowed).then_some(Err(Error::Overflow))
    }
}

impl<C> Deviation<C> {
    /// Its vertices up to the end of `count` shared edges, and the vertex that follows them.
    fn beginning(&self, count: u32) -> (&[u32], u32) {
        let (first, rest) = self.route.path.vertices.split_at(count as usize + 1);
        (first, if count < self.shared { rest[0] } else { self.next })
    }

    fn vertex_order(&self, other: &Self) -> Ordering {
        let count = self.shared.min(other.shared);
        let ((ours, our_next), (theirs, their_next)) =
            (self.beginning(count), other.beginning(count));
        // Equal stretches are passed over whole, which is much faster than ordering their vertices.
        if !Rc::ptr_eq(&self.route, &other.route) {
            let mut stretches = ours.chunks(32).zip(theirs.chunks(32));
            if let Some((ours, theirs)) = stretches.find(|(ours, theirs)| ours != theirs) {
                return ours.cmp(theirs);
            }
        }
        (our_next, self.shared).cmp(&(their_next, other.shared))
    }
}

/// The order is reversed, so that the heap gives the cheapest, and of those the first.
impl<C: Cost> Ord for Deviation<C> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.bound.order().cmp(&self.bound.order()).then_with(|| other.vertex_order(self))
    }
}

impl<C: Cost> PartialOrd for Deviation<C> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<C: Cost> PartialEq for Deviation<C> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<C: Cost> Eq for Deviation<C> {}
