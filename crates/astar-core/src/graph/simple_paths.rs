//! The k shortest simple paths, by Yen's method. Tested against listing paths on random graphs.
//!
//! Every later path follows an earlier one for a while and then deviates. A deviation waits under
//! a cheap lower bound, and only one that reaches the front is searched, by A* under the exact
//! distances of the whole graph.

use super::{Adjacency, Distances, Edge, Graph};
use crate::cost::sum;
use crate::search::{Frontier, Heap};
use crate::{Cost, Error, Stats};
use std::mem::{replace, take};

/// A route that repeats no vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SimplePath<C> {
    /// The sum of its edges' costs.
    pub cost: C,
    /// The ids of its edges, in order.
    pub edges: Vec<u32>,
}

/// The best path of a deviation.
#[derive(Default)]
struct Route {
    edges: Vec<u32>,
    /// How many edges it shares with the route that it left, and the edges banned there, sorted.
    fork: u32,
    banned: Vec<u32>,
}

/// The paths that begin with `shared` edges of a route. There is one for most edges of every route,
/// so it is kept small.
#[derive(Clone, Copy)]
struct Deviation<C> {
    route: u32,
    shared: u32,
    shared_cost: C,
    /// Whether the route is the best of them. Until then, it is the path that they deviate from, and
    /// its next edge is banned.
    searched: bool,
}

/// A node of the search for one deviation.
struct Step<C> {
    to: u32,
    cost: C,
    edge: u32,
    before: u32,
}

/// The simple paths from a start to a goal, cheapest first.
///
/// A path takes at most V searches of O(E log E), and usually one or two; memory is O(E + kV)
/// for k paths, and O(k) more for each that bans an edge at a shared vertex. After the last path
/// whose cost fits comes one [`Error::Overflow`], if some route was too costly to follow.
pub struct SimplePaths<'a, G: Adjacency> {
    graph: &'a G,
    start: u32,
    goal: u32,
    distances: Distances<G::Cost>,
    routes: Vec<Route>,
    deviations: Vec<Deviation<G::Cost>>,
    frontier: Heap,
    /// The vertices that the deviation in hand may not enter.
    blocked: Vec<bool>,
    overflowed: bool,
    stats: Stats,
}

impl<C: Cost> Graph<C> {
    /// The simple paths from `start` to `goal`, cheapest first. Panics if either is not a vertex.
    pub fn shortest_simple_paths(&self, start: u32, goal: u32) -> SimplePaths<'_, Self> {
        SimplePaths::new(self, start, goal)
    }
}

impl<'a, C: Cost, G: Adjacency<Cost = C>> SimplePaths<'a, G> {
    /// As [`Graph::shortest_simple_paths`], for any [`Adjacency`].
    pub fn new(graph: &'a G, start: u32, goal: u32) -> Self {
        let distances = Distances::new(graph, goal);
        let mut paths = Self {
            graph,
            start,
            goal,
            stats: distances.stats,
            distances,
            routes: vec![Route::default()],
            deviations: Vec::new(),
            frontier: Heap::default(),
            blocked: vec![false; graph.vertices()],
            overflowed: false,
        };
        let shortest = paths.fitting(paths.distances.of(start));
        paths.queue(
            shortest,
            Deviation { route: 0, shared: 0, shared_cost: C::ZERO, searched: false },
        );
        paths
    }

    /// The work so far. Each reading of a vertex's edges by a search is one expansion.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Passes over a cost that does not fit, and remembers that there was one.
    fn fitting(&mut self, cost: Result<Option<C>, Error>) -> Option<C> {
        cost.inspect_err(|_| self.overflowed = true).ok()?
    }

    fn queue(&mut self, bound: Option<C>, deviation: Deviation<C>) {
        if let Some(bound) = bound {
            // Among equals a finished path goes first, which saves searches.
            let (tie, id) = (!deviation.searched, self.deviations.len() as u32);
            self.frontier.push(bound.key(), tie.into(), id);
            self.deviations.push(deviation);
        }
    }

    /// Blocks or frees the vertices that the first `count` edges of a route leave.
    fn set_blocked(&mut self, route: u32, count: u32, blocked: bool) {
        for &id in &self.routes[route as usize].edges[..count as usize] {
            self.blocked[self.graph.edge(id).from as usize] = blocked;
        }
    }

    /// The least cost of a path that comes to edge `id` at cost `so_far` and takes it.
    #[inline(always)]
    fn bound(&mut self, so_far: C, id: u32, banned: &[u32]) -> Option<C> {
        let edge = self.graph.edge(id);
        if self.blocked[edge.to as usize] || banned.binary_search(&id).is_ok() {
            return None;
        }
        let rest = self.fitting(self.distances.through(edge))?;
        self.fitting(sum(so_far, rest).map(Some))
    }

    /// Finds the best route that a deviation allows, and queues that in its place.
    ///
    /// This is A*. Exact distances are consistent, so an expanded vertex is simply blocked.
    fn search(&mut self, deviation: Deviation<C>) -> Result<(), Error> {
        let Deviation { route, shared, shared_cost, .. } = deviation;
        let earlier = &mut self.routes[route as usize];
        let mut banned = if shared == earlier.fork { take(&mut earlier.banned) } else { vec![] };
        if let Some(&id) = earlier.edges.get(shared as usize) {
            banned.insert(banned.partition_point(|&other| other < id), id);
        }
        let mut edges = earlier.edges[..shared as usize].to_vec();
        let fork = edges.last().map_or(self.start, |&id| self.graph.edge(id).to);
        let mut steps = vec![Step { to: fork, cost: shared_cost, edge: 0, before: 0 }];
        let (mut frontier, mut found) = (Heap::default(), None);
        self.set_blocked(route, shared, true);
        frontier.push(0, 0, 0);
        while let Some(before) = frontier.pop() {
            let Step { to: vertex, cost: so_far, .. } = steps[before as usize];
            if vertex == self.goal {
                found = Some(before as usize);
                break;
            }
            if replace(&mut self.blocked[vertex as usize], true) {
                continue;
            }
            let outgoing = self.graph.outgoing(vertex);
            self.stats.count(frontier.size() + 1, outgoing.len());
            for &edge in outgoing {
                if let Some(f) = self.bound(so_far, edge, &banned) {
                    let Edge { to, cost, .. } = self.graph.edge(edge);
                    let cost = sum(so_far, cost)?;
                    frontier.push(f.key(), (f - cost).key(), steps.len() as u32);
                    steps.push(Step { to, cost, edge, before });
                }
            }
        }
        self.set_blocked(route, shared, false);
        steps.iter().for_each(|step| self.blocked[step.to as usize] = false);

        let Some(last) = found else { return Ok(()) };
        let trail = std::iter::successors(Some(last), |&id| Some(steps[id].before as usize));
        edges.extend(trail.take_while(|&id| id != 0).map(|id| steps[id].edge));
        edges[shared as usize..].reverse();
        let route = self.routes.len() as u32;
        self.routes.push(Route { edges, fork: shared, banned });
        self.queue(Some(steps[last].cost), Deviation { route, searched: true, ..deviation });
        Ok(())
    }

    /// Splits the other paths of a searched deviation by where they leave its route, and returns
    /// that route.
    fn branch(&mut self, deviation: Deviation<C>) -> Result<SimplePath<C>, Error> {
        let Deviation { route, shared, shared_cost: mut so_far, .. } = deviation;
        let Route { edges, banned, .. } = &self.routes[route as usize];
        let (graph, edges, mut banned) = (self.graph, edges.clone(), banned.clone());
        self.set_blocked(route, shared, true);
        for (shared, &id) in (shared..).zip(&edges[shared as usize..]) {
            let Edge { from, cost, .. } = graph.edge(id);
            self.blocked[from as usize] = true;
            let exits = graph.outgoing(from).iter().filter(|&&exit| exit != id);
            let least = exits.filter_map(|&exit| self.bound(so_far, exit, &banned)).min();
            self.stats.count(self.frontier.size(), 1);
            self.queue(least, Deviation { route, shared, shared_cost: so_far, searched: false });
            banned.clear();
            so_far = sum(so_far, cost)?;
        }
        self.set_blocked(route, edges.len() as u32, false);
        Ok(SimplePath { cost: so_far, edges })
    }
}

impl<C: Cost, G: Adjacency<Cost = C>> Iterator for SimplePaths<'_, G> {
    type Item = Result<SimplePath<C>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(id) = self.frontier.pop() {
            let deviation = self.deviations[id as usize];
            if deviation.searched {
                return Some(self.branch(deviation));
            }
            self.overflowed |= self.search(deviation).is_err();
        }
        take(&mut self.overflowed).then_some(Err(Error::Overflow))
    }
}
