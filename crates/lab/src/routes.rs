//! The k shortest routes of a graph, by the tutorials' method and by the core's.

use crate::Lab;
use crate::listing::list;
use crate::method::{Answer, Method, timed};
use crate::page::Scene;
use astar_core::graph::{Adjacency, Edge, Graph, SimplePaths, Walks};
use astar_core::{Cost, Error, Stats};
use itertools::Itertools;
use serde::Serialize;
use std::cell::RefCell;
use std::collections::VecDeque;

// These keep a page under 2 MB.
const MOST_VERTICES: usize = 3000;
const MOST_EDGES: usize = 25_000;
const MOST_ROUTES: usize = 100;
const MOST_EDGES_A_ROUTE: usize = 1500;

/// What counts as a route.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Anything may repeat.
    Walks,
    /// No vertex repeats.
    SimplePaths,
}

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
    /// Where the vertices of a map with two-way roads lie. Without them, they are laid out in order.
    pub points: Option<&'a [(f64, f64)]>,
}

#[derive(Serialize)]
pub(crate) struct Drawing {
    vertices: usize,
    first_label: u32,
    ends: [u32; 2],
    points: Option<Vec<(f64, f64)>>,
    /// Each edge's two ends, by its id.
    edges: Vec<[u32; 2]>,
    /// Each edge's cost, where there is no map to show it and room to write it.
    lengths: Vec<String>,
    /// Each route's cost and edges.
    routes: Vec<(String, Vec<u32>)>,
    wanted: usize,
    found: usize,
}

/// A graph that notes each vertex whose edges are read, which is what an expansion is.
struct Spy<'a, C> {
    graph: &'a Graph<C>,
    read: RefCell<Vec<u32>>,
}

impl<C: Cost> Adjacency for Spy<'_, C> {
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

impl<C: Cost> Routes<'_, C> {
    /// Both methods, and the graph with its routes.
    pub fn lab(&self) -> Lab {
        let (depths, goal) = (self.edges_to_goal(), self.ends[1]);
        let spy = Spy { graph: self.graph, read: RefCell::default() };
        let row = |name, timing, stats: Stats| {
            // A walk that is given counts as an expansion too, at the goal.
            let vertices = spy.read.take().into_iter().pad_using(stats.expanded as usize, |_| goal);
            Method::searched(name, timing, vertices.map(|vertex| depths[vertex as usize]))
        };
        let tutorial =
            row("List routes by A*", timed(|| self.tutorial(self.graph)), self.tutorial(&spy).1);
        let name =
            if self.kind == Kind::Walks { "Eppstein's sidetracks" } else { "Yen's deviations" };
        let ours = row(name, timed(|| self.ours(self.graph)), self.ours(&spy).1);
        let found = match &ours.answer {
            Answer::Whole(costs) => costs.len(),
            Answer::Real(costs) => costs.len(),
            _ => 0,
        };
        let lab =
            Lab { depth: "fewest edges from the vertex to the goal", ..Lab::new([tutorial, ours]) };
        let lab = match (1..self.k).contains(&found) {
            true => lab.note(format!(
                "{} routes are asked for, and there is no route {}.",
                self.k,
                found + 1
            )),
            false => lab,
        };
        match self.drawing(found) {
            Some(drawing) => Lab { scene: Some(Scene::Routes(drawing)), ..lab },
            None => lab.note(format!(
                "Not drawn: over {MOST_VERTICES} vertices, {MOST_EDGES} edges, or {MOST_EDGES_A_ROUTE} in a route."
            )),
        }
    }

    fn tutorial(&self, graph: &impl Adjacency<Cost = C>) -> (Answer, Stats) {
        let mut stats = Stats::default();
        (answer(list(graph, self.ends, self.kind, self.k, &mut stats)), stats)
    }

    fn ours(&self, graph: &impl Adjacency<Cost = C>) -> (Answer, Stats) {
        let [start, goal] = self.ends;
        if self.kind == Kind::Walks {
            let mut walks = Walks::new(graph, start, goal);
            (answer(walks.by_ref().take(self.k).map_ok(|walk| walk.cost).collect()), walks.stats())
        } else {
            let mut paths = SimplePaths::new(graph, start, goal);
            (answer(paths.by_ref().take(self.k).map_ok(|path| path.cost).collect()), paths.stats())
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

    fn drawing(&self, found: usize) -> Option<Drawing> {
        let (graph, [start, goal], shown) = (self.graph, self.ends, found.min(MOST_ROUTES));
        let vertices = graph.vertices();
        let edges: usize = (0..vertices as u32).map(|vertex| graph.outgoing(vertex).len()).sum();
        if vertices > MOST_VERTICES || edges > MOST_EDGES {
            return None;
        }
        let routes = if self.kind == Kind::Walks {
            let mut walks = graph.shortest_walks(start, goal);
            let first = walks.by_ref().flatten().take(shown).collect_vec();
            let edges = |walk| walks.edges(walk).take(MOST_EDGES_A_ROUTE + 1).collect_vec();
            first.into_iter().map(|walk| (walk.cost, edges(walk))).collect_vec()
        } else {
            let paths = graph.shortest_simple_paths(start, goal).flatten().take(shown);
            paths.map(|path| (path.cost, path.edges)).collect()
        };
        let text = |cost| answer(Ok(vec![cost])).to_string();
        let label = |(cost, edges)| (text(cost), edges);
        let written = if self.points.is_none() && edges <= 30 { edges as u32 } else { 0 };
        routes.iter().all(|(_, edges)| edges.len() <= MOST_EDGES_A_ROUTE).then(|| Drawing {
            vertices,
            first_label: self.first_label,
            ends: self.ends,
            points: self.points.map(<[_]>::to_vec),
            edges: (0..edges as u32)
                .map(|id| graph.edge(id))
                .map(|edge| [edge.from, edge.to])
                .collect(),
            lengths: (0..written).map(|id| text(graph.edge(id).cost)).collect(),
            routes: routes.into_iter().map(label).collect(),
            wanted: self.k,
            found,
        })
    }
}

fn answer<C: Cost>(costs: Result<Vec<C>, Error>) -> Answer {
    // An integer is its own key, and a float other than zero is not.
    let is_whole = |cost: &C| cost.key() as f64 == cost.as_f64();
    match costs {
        Err(error) => error.into(),
        Ok(costs) if costs.is_empty() => Answer::NoSolution,
        Ok(costs) if costs.iter().all(is_whole) => {
            Answer::Whole(costs.iter().map(|c| c.key()).collect())
        }
        Ok(costs) => Answer::Real(costs.iter().map(|cost| cost.as_f64()).collect()),
    }
}
