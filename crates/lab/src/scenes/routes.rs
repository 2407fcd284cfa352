//! The k shortest routes of a graph, by the tutorials' method and by the core's.

use super::listing::{Kind, Notes, list};
use super::route_map::RouteMap;
use crate::answer::{Answer, Finding};
use crate::comparison::Lab;
use crate::method::Method;
use crate::scene::scene;
use astar_core::graph::{Adjacency, Edge, Graph, SimplePaths, Walks};
use astar_core::probe::{Chart, Json, Order, Trace};
use astar_core::{Additive, Cost, Error, Stats, Time};
use itertools::Itertools;
use std::cell::RefCell;
use std::collections::VecDeque;

// These keep a page small.
const MOST_ROUTES: usize = 100;
const MOST_EDGES_A_ROUTE: usize = 2000;
const MOST_EDGES_IN_ALL: usize = 20_000;

/// A question about the k shortest routes.
pub struct Routes<'a, C> {
    /// The graph.
    pub graph: &'a Graph<C>,
    /// The start and the goal.
    pub ends: [u32; 2],
    /// Walks or simple paths.
    pub kind: Kind,
    /// How many routes are wanted.
    pub k: usize,
    /// What the problem calls vertex 0.
    pub first_label: u32,
    /// Where the vertices of a map with two-way roads lie. Without them, they stand in a ring.
    pub points: Option<&'a [(f64, f64)]>,
}

/// The routes' costs, and the work of finding them.
struct Listed<C>(Result<Vec<C>, Error>, Stats);

impl<C: Cost> Finding for Listed<C> {
    fn answer(&self) -> Answer {
        self.0.answer()
    }

    fn stats(&self) -> Option<Stats> {
        Some(self.1)
    }
}

/// A graph that notes each vertex whose edges are read, which is what an expansion is.
struct Spy<'a, C> {
    graph: &'a Graph<C>,
    read: RefCell<Vec<u32>>,
}

impl<C: Additive> Adjacency for Spy<'_, C> {
    type Cost = C;

    fn vertices(&self) -> usize {
        self.graph.vertices()
    }

    fn edge(&self, id: u32) -> Edge<C> {
        self.graph.edge(id)
    }

    fn outgoing(&self, vertex: u32) -> &[u32] {
        self.read.borrow_mut().push(vertex);
        self.graph.outgoing(vertex)
    }

    fn incoming(&self, vertex: u32) -> &[u32] {
        self.read.borrow_mut().push(vertex);
        self.graph.incoming(vertex)
    }
}

impl<C: Additive + Time> Routes<'_, C> {
    /// Both methods, and the graph with its routes.
    pub fn lab(&self) -> Lab {
        let (depths, goal) = (self.edges_to_goal(), self.ends[1]);
        let spy = Spy { graph: self.graph, read: RefCell::default() };
        let logged = |method: Method, stats: Stats| {
            // A walk that is given counts as an expansion too, at the goal.
            let vertices = spy.read.take().into_iter().pad_using(stats.expanded as usize, |_| goal);
            let mut chart = Chart::new(true);
            vertices.for_each(|vertex| chart.count(depths[vertex as usize] as f64));
            Method { chart: parsed(&chart), peak: Some(stats.peak_frontier as u64), ..method }
        };
        let (trace, first_label) = (Trace::new(Order::Routes), self.first_label);
        let mut notes = Notes { trace, first_label, routes: Vec::new(), nodes: Vec::new() };
        let Listed(_, stats) = self.tutorial(&spy, Some(&mut notes));
        let tutorial = Method::measured("List routes by A*", || self.tutorial(self.graph, None));
        let tutorial = Method { trace: parsed(&notes.trace), ..logged(tutorial, stats) };

        let name =
            if self.kind == Kind::Walks { "Eppstein's sidetracks" } else { "Yen's deviations" };
        let Listed(costs, stats) = self.ours(&spy);
        let ours = logged(Method::measured(name, || self.ours(self.graph)), stats);

        let found = costs.map_or(0, |costs| costs.len());
        let map = RouteMap::new(self, self.drawn_routes(notes.routes, found), found);
        let lab = Lab {
            depth: Some("the fewest edges from the vertex to the goal"),
            scene: Some(scene!("routes" + "graph", map)),
            ..Lab::new([tutorial, ours])
        };
        let lab =
            lab.note("Both methods begin with Dijkstra from the goal, and that work is counted.");
        let lack =
            (1..self.k).contains(&found).then(|| format!("There is no route {}.", found + 1));
        lack.into_iter().fold(lab, Lab::note)
    }

    fn tutorial(
        &self,
        graph: &impl Adjacency<Cost = C>,
        notes: Option<&mut Notes<C>>,
    ) -> Listed<C> {
        let mut stats = Stats::default();
        Listed(list(graph, self.ends, (self.kind, self.k), &mut stats, notes), stats)
    }

    fn ours(&self, graph: &impl Adjacency<Cost = C>) -> Listed<C> {
        let [start, goal] = self.ends;
        if self.kind == Kind::Walks {
            let mut walks = Walks::new(graph, start, goal);
            Listed(walks.by_ref().take(self.k).map_ok(|walk| walk.cost).collect(), walks.stats())
        } else {
            let mut paths = SimplePaths::new(graph, start, goal);
            Listed(paths.by_ref().take(self.k).map_ok(|path| path.cost).collect(), paths.stats())
        }
    }

    /// Neither method expands a vertex that cannot reach the goal.
    fn edges_to_goal(&self) -> Vec<usize> {
        let mut depths = vec![usize::MAX; self.graph.vertices()];
        let mut queue = VecDeque::from([(self.ends[1], 0)]);
        while let Some((vertex, depth)) = queue.pop_front() {
            if depth < depths[vertex as usize] {
                depths[vertex as usize] = depth;
                let before = self.graph.incoming(vertex).iter().map(|&id| self.graph.edge(id).from);
                queue.extend(before.map(|from| (from, depth + 1)));
            }
        }
        depths
    }

    /// As many of the first routes as a page has room for, each with its number, and the last simple
    /// path. Those that were `stepped` to come first, so that they have one number all over the page.
    fn drawn_routes(&self, stepped: Vec<(C, Vec<u32>)>, found: usize) -> Vec<(usize, C, Vec<u32>)> {
        let (graph, [start, goal]) = (self.graph, self.ends);
        let mut last = None;
        let routes = if self.kind == Kind::Walks {
            let mut walks = graph.shortest_walks(start, goal);
            let first = walks.by_ref().flatten().take(MOST_ROUTES).collect_vec();
            let edges = |walk| walks.edges(walk).take(MOST_EDGES_A_ROUTE + 1).collect_vec();
            first.into_iter().map(|walk| (walk.cost, edges(walk))).collect_vec()
        } else {
            let paths = graph.shortest_simple_paths(start, goal).flatten().take(found);
            let mut paths = paths.map(|path| (path.cost, path.edges));
            let first = paths.by_ref().take(MOST_ROUTES).collect();
            last = paths.last().map(|(cost, edges)| (found, cost, edges));
            first
        };
        let routes = stepped.into_iter().chain(routes).unique_by(|(_, edges)| edges.clone());
        let numbered =
            routes.zip(1..=found.min(MOST_ROUTES)).map(|((cost, edges), n)| (n, cost, edges));
        let mut distinct = hashbrown::HashSet::<u32>::new();
        let fits = |(.., edges): &(usize, C, Vec<u32>)| {
            distinct.extend(edges);
            edges.len() <= MOST_EDGES_A_ROUTE && distinct.len() <= MOST_EDGES_IN_ALL
        };
        numbered.chain(last).take_while(fits).collect()
    }
}

fn parsed(value: &impl Json) -> Option<serde_json::Value> {
    serde_json::from_str(&value.json()).ok()
}
