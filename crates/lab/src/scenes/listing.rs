//! The tutorials' k shortest routes, done right: list them by A* under exact distances to the goal.
//!
//! It never enters a vertex that cannot reach the goal, shares the beginnings of its routes, breaks
//! ties toward the goal, and for walks expands no vertex more than k times.

use crate::watch::{Fate, Node, Trace};
use astar_core::graph::{Adjacency, Distances};
use astar_core::{Cost, Error, Stats};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// About 150 MB of partial routes.
const MOST_PARTIAL_ROUTES: usize = 5_000_000;
const MOST_STEPS: u64 = 200_000_000;

/// What counts as a route.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Anything may repeat.
    Walks,
    /// No vertex repeats.
    SimplePaths,
}

struct Partial<C> {
    end: u32,
    before: u32,
    cost: C,
}

/// Notes the listing's first steps, if it has a trace to note them in.
pub struct Notes<'a> {
    pub trace: Option<&'a mut Trace>,
    pub first_label: u32,
    /// The node of each of the first partial routes.
    pub nodes: Vec<usize>,
}

impl Notes<'_> {
    fn take(&mut self, route: u32, successors: usize) {
        let Some(trace) = &mut self.trace else { return };
        trace.take(self.nodes.get(route as usize).copied(), successors);
    }

    fn add<C: Cost>(&mut self, from: Option<u32>, vertex: u32, g: f64, h: Option<C>, fate: Fate) {
        let Some(trace) = &mut self.trace else { return };
        let node = trace.add(|| Node {
            text: (vertex + self.first_label).to_string(),
            parent: from.map(|route| self.nodes[route as usize]),
            tree: from.is_none().then_some(0),
            g,
            h: h.map(C::as_f64),
            fate,
            ..Node::default()
        });
        self.nodes.extend(node.filter(|_| matches!(fate, Fate::New | Fate::Goal)));
    }
}

pub fn list<C: Cost>(
    graph: &impl Adjacency<Cost = C>,
    [start, goal]: [u32; 2],
    kind: Kind,
    k: usize,
    stats: &mut Stats,
    mut notes: Notes,
) -> Result<Vec<C>, Error> {
    let distances = Distances::new(graph, goal);
    *stats = Stats { peak_frontier: 0, ..distances.stats };
    let mut routes = vec![Partial { end: start, before: 0, cost: C::ZERO }];
    let (mut frontier, mut costs, mut steps) = (BinaryHeap::new(), Vec::new(), 0);
    let mut visits = vec![0; graph.vertices()];
    // For each vertex, the last partial route that was found to hold it.
    let mut held_by = vec![u32::MAX; graph.vertices()];
    let fate = |vertex, rest: Option<C>, is_held| match rest {
        None => Fate::DeadEnd,
        _ if is_held => Fate::Repeat,
        _ if vertex == goal => Fate::Goal,
        _ => Fate::New,
    };
    let whole = distances.of(start)?;
    notes.add(None, start, 0.0, whole, fate(start, whole, false));
    frontier.extend(whole.map(|_| (Reverse((0, 0)), 0_u32)));

    while let Some((_, id)) = frontier.pop().filter(|_| costs.len() < k) {
        stats.peak_frontier = stats.peak_frontier.max(frontier.len() + 1);
        let Partial { end, cost, .. } = routes[id as usize];
        costs.extend((end == goal).then_some(cost));
        visits[end as usize] += 1;
        let is_spent = if kind == Kind::Walks { visits[end as usize] > k } else { end == goal };
        if is_spent || costs.len() == k {
            notes.take(id, 0);
            continue;
        }
        if routes.len() > MOST_PARTIAL_ROUTES || steps > MOST_STEPS {
            return Err(Error::LimitReached);
        }
        let trail =
            std::iter::successors(Some(id), |&id| (id != 0).then(|| routes[id as usize].before));
        for earlier in trail.take_while(|_| kind == Kind::SimplePaths) {
            held_by[routes[earlier as usize].end as usize] = id;
            steps += 1;
        }
        stats.expanded += 1;
        let edges = graph.outgoing(end);
        notes.take(id, edges.len());
        for edge in edges.iter().map(|&edge| graph.edge(edge)) {
            (stats.generated, steps) = (stats.generated + 1, steps + 1);
            let (rest, is_held) = (distances.of(edge.to)?, held_by[edge.to as usize] == id);
            let g = cost.as_f64() + edge.cost.as_f64();
            notes.add(Some(id), edge.to, g, rest, fate(edge.to, rest, is_held));
            if let Some(rest) = rest.filter(|_| !is_held) {
                let cost = cost.plus(edge.cost).ok_or(Error::Overflow)?;
                let f = cost.plus(rest).ok_or(Error::Overflow)?;
                frontier.push((Reverse((f.key(), rest.key())), routes.len() as u32));
                routes.push(Partial { end: edge.to, before: id, cost });
            }
        }
    }
    Ok(costs)
}
