//! The k shortest simple paths, by Yen's method. Tested against listing paths on random graphs.
//!
//! Every later path follows an earlier one for a while and then deviates. A deviation waits under
//! a cheap lower bound, and only one that reaches the front is searched, by A* under the exact
//! distances of the whole graph.

use super::{Adjacency, Distances, Edge, Graph};
use crate::cost::sum;
use crate::search::{Frontier, Heap};
use crate::{Cost, Error, Stats};
use std::rc::Rc;

/// A route that repeats no vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SimplePath<C> {
    /// The sum of its edges' costs.
    pub cost: C,
    /// The ids of its edges, in order.
    pub edges: Vec<u32>,
}

/// The paths that begin with `shared` edges of `route` and then take no edge in `banned`.
struct Deviation<C> {
    route: Rc<[u32]>,
    shared: u32,
    shared_cost: C,
    banned: Vec<u32>,
    /// Whether `route` is the best of them. Until then, it is the path that they deviate from, and
    /// its next edge is banned too.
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
            deviations: Vec::new(),
            frontier: Heap::default(),
            blocked: vec![false; graph.vertices()],
            overflowed: false,
        };
        let every_path = Deviation {
            route: [].into(),
            shared: 0,
            shared_cost: C::ZERO,
            banned: vec![],
            searched: false,
        };
        paths.queue(paths.distances.of(start), every_path);
        paths
    }

    /// The work so far. Each reading of a vertex's edges by a search is one expansion.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn queue(&mut self, bound: Result<Option<C>, Error>, deviation: Deviation<C>) {
        self.overflowed |= bound.is_err();
        if let Ok(Some(bound)) = bound {
            // Among equals a finished path goes first, which saves searches.
            self.frontier.push(
                bound.key(),
                (!deviation.searched).into(),
                self.deviations.len() as u32,
            );
            self.deviations.push(deviation);
        }
    }

    fn set_blocked(&mut self, edges: &[u32], blocked: bool) {
        for &id in edges {
            self.blocked[self.graph.edge(id).from as usize] = blocked;
        }
    }

    /// The least cost of a path that comes to edge `id` at cost `so_far` and takes it.
    #[inline]
    fn bound(&self, so_far: C, id: u32, banned: &[u32]) -> Result<Option<C>, Error> {
        let edge = self.graph.edge(id);
        if self.blocked[edge.to as usize] || banned.binary_search(&id).is_ok() {
            return Ok(None);
        }
        self.distances.through(edge)?.map(|rest| sum(so_far, rest)).transpose()
    }

    /// Replaces a deviation's route with the best that it allows, and returns the cost.
    ///
    /// This is A*. Exact distances are consistent, so an expanded vertex is simply blocked.
    fn search(&mut self, deviation: &mut Deviation<C>) -> Result<Option<C>, Error> {
        let shared = &deviation.route[..deviation.shared as usize];
        if let Some(&id) = deviation.route.get(shared.len()) {
            deviation.banned.insert(deviation.banned.partition_point(|&other| other < id), id);
        }
        let fork = shared.last().map_or(self.start, |&id| self.graph.edge(id).to);
        let mut steps = vec![Step { to: fork, cost: deviation.shared_cost, edge: 0, before: 0 }];
        let (mut frontier, mut found) = (Heap::default(), None);
        self.set_blocked(shared, true);
        frontier.push(0, 0, 0);
        while let Some(before) = frontier.pop() {
            let Step { to: vertex, cost: so_far, .. } = steps[before as usize];
            if vertex == self.goal {
                found = Some(before as usize);
                break;
            }
            if std::mem::replace(&mut self.blocked[vertex as usize], true) {
                continue;
            }
            let outgoing = self.graph.outgoing(vertex);
            self.stats.count(frontier.size() + 1, outgoing.len());
            for &edge in outgoing {
                let bound = self.bound(so_far, edge, &deviation.banned);
                self.overflowed |= bound.is_err();
                if let Ok(Some(f)) = bound {
                    let Edge { to, cost, .. } = self.graph.edge(edge);
                    let cost = sum(so_far, cost)?;
                    frontier.push(f.key(), (f - cost).key(), steps.len() as u32);
                    steps.push(Step { to, cost, edge, before });
                }
            }
        }
        self.set_blocked(shared, false);
        steps.iter().for_each(|step| self.blocked[step.to as usize] = false);

        let Some(last) = found else { return Ok(None) };
        let trail = std::iter::successors(Some(last), |&id| Some(steps[id].before as usize));
        let own: Vec<u32> = trail.take_while(|&id| id != 0).map(|id| steps[id].edge).collect();
        deviation.route = shared.iter().chain(own.iter().rev()).copied().collect();
        deviation.searched = true;
        Ok(Some(steps[last].cost))
    }

    /// Splits the other paths of a searched deviation by where they leave its route, and returns
    /// the cost of that route.
    fn branch(
        &mut self,
        Deviation { route, shared, shared_cost: mut so_far, mut banned, .. }: Deviation<C>,
    ) -> Result<C, Error> {
        self.set_blocked(&route[..shared as usize], true);
        for (shared, &id) in (shared..).zip(&route[shared as usize..]) {
            let Edge { from, cost, .. } = self.graph.edge(id);
            self.blocked[from as usize] = true;
            let exits = self.graph.outgoing(from).iter().filter(|&&exit| exit != id);
            let bounds = exits.filter_map(|&exit| self.bound(so_far, exit, &banned).transpose());
            let least = bounds.min_by_key(|bound| (bound.is_err(), bound.ok())).transpose();
            self.stats.count(self.frontier.size(), 1);
            let (route, banned) = (route.clone(), std::mem::take(&mut banned));
            self.queue(
                least,
                Deviation { route, shared, shared_cost: so_far, banned, searched: false },
            );
            so_far = sum(so_far, cost)?;
        }
        self.set_blocked(&route, false);
        Ok(so_far)
    }
}

impl<C: Cost, G: Adjacency<Cost = C>> Iterator for SimplePaths<'_, G> {
    type Item = Result<SimplePath<C>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(id) = self.frontier.pop() {
            let waiting = &mut self.deviations[id as usize];
            let banned = std::mem::take(&mut waiting.banned);
            let mut deviation = Deviation { route: waiting.route.clone(), banned, ..*waiting };
            if deviation.searched {
                let edges = deviation.route.to_vec();
                return Some(self.branch(deviation).map(|cost| SimplePath { cost, edges }));
            }
            let cost = self.search(&mut deviation);
            self.queue(cost, deviation);
        }
        std::mem::take(&mut self.overflowed).then_some(Err(Error::Overflow))
    }
}
