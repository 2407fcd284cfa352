//! What the page needs to draw a graph and its routes.

use super::{Kind, Routes};
use crate::answer::Answer;
use astar_core::graph::{Adjacency, Distances};
use astar_core::{Additive, Time};
use itertools::Itertools;
use serde::Serialize;
use std::collections::BTreeMap;

/// A graph with no map is drawn whole only up to this size. Of a larger one, only routes are drawn.
const MOST_VERTICES: usize = 10;
const MOST_EDGES: usize = 24;
/// The same, for a map.
const MOST_POINTS: usize = 3000;
const MOST_ROADS: usize = 12_000;

#[derive(Serialize)]
pub struct RouteMap<'a> {
    first_label: u32,
    ends: [u32; 2],
    points: Option<&'a [(f64, f64)]>,
    /// The pairs of points that a road joins, if there are not too many to draw.
    roads: Vec<[u32; 2]>,
    /// Whether `edges` has every edge, and not only those of the routes.
    is_whole: bool,
    edges: BTreeMap<u32, Arrow>,
    /// Each route's number, cost and edges.
    routes: Vec<(usize, String, Vec<u32>)>,
    found: usize,
    /// Simple paths are listed up to the one that is wanted, so the page opens on the last.
    opens_on_last: bool,
}

/// Costs are text, since JavaScript would round large ones.
#[derive(Serialize)]
struct Arrow {
    from: u32,
    to: u32,
    length: String,
    /// How much longer the best route on from `from` gets if it must begin with this edge.
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<String>,
}

impl<'a> RouteMap<'a> {
    pub fn new<C: Additive + Time>(
        question: &Routes<'a, C>,
        routes: Vec<(usize, C, Vec<u32>)>,
        found: usize,
    ) -> Self {
        let Routes { graph, ends, kind, first_label, points, .. } = *question;
        let all = || (0..graph.vertices() as u32).flat_map(|from| graph.outgoing(from)).copied();
        let pairs = || all().map(|id| graph.edge(id)).map(|edge| [edge.from, edge.to]);
        let points = points.filter(|points| points.len() <= MOST_POINTS);
        let mut roads = pairs().filter(|[from, to]| points.is_some() && from < to).collect_vec();
        if roads.len() > MOST_ROADS {
            roads.clear();
        }
        let is_small = all().count() <= MOST_EDGES
            && pairs().flatten().chain(ends).unique().count() <= MOST_VERTICES;
        let is_whole = points.is_none() && is_small;

        let text = |cost: C| Answer::of(&[cost]).to_string();
        let distances = Distances::new(graph, ends[1]);
        let distance = |vertex| distances.of(vertex).ok().flatten();
        let arrow = |id| {
            let edge = graph.edge(id);
            let by_it = distance(edge.to).and_then(|rest| rest.plus(edge.cost));
            let costs = by_it.zip(distance(edge.from));
            let costs = costs.filter(|&(by_it, best)| by_it.exceeds(best));
            let loss = costs.map(|(by_it, best)| text(by_it.minus(best)));
            (id, Arrow { from: edge.from, to: edge.to, length: text(edge.cost), loss })
        };
        let edges = match is_whole {
            true => all().map(arrow).collect(),
            false => routes.iter().flat_map(|(.., ids)| ids).copied().unique().map(arrow).collect(),
        };
        let routes = routes.into_iter().map(|(n, cost, edges)| (n, text(cost), edges)).collect();
        let opens_on_last = kind == Kind::SimplePaths;
        Self { first_label, ends, points, roads, is_whole, edges, routes, found, opens_on_last }
    }
}
