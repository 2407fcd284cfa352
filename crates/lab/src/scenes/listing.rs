//! The tutorials' k shortest routes, done right: list them by A* under exact distances to the goal.
//!
//! It never enters a vertex that cannot reach the goal, and shares the beginnings of its routes. Simple
//! paths that tie go in the order of their vertices. Walks that tie go toward the goal, and expand no
//! vertex more than k times.

use astar_core::graph::{Adjacency, Distances};
use astar_core::probe::{Node, Trace};
use astar_core::search::Fate;
use astar_core::{Additive, Cost, Error, Stats};
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::rc::Rc;

/// Each comes to about 250 MB.
const MOST_PARTIAL_ROUTES: usize = 3_000_000;
const MOST_STEPS: u64 = 60_000_000;

/// What counts as a route.
#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
pub enum Kind {
    /// Anything may repeat.
    Walks,
    /// No vertex repeats.
    SimplePaths,
}

/// The route that is `before`, and then `edge`. Route 0 is the start alone.
struct Partial<C> {
    before: u32,
    edge: u32,
    cost: C,
}

/// A simple path's last vertex, and those before it.
#[derive(PartialEq, Eq)]
struct Stops(Rc<[u32]>, u32);

impl Ord for Stops {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.iter().chain([&self.1]).cmp(other.0.iter().chain([&other.1]))
    }
}

impl PartialOrd for Stops {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The listing's first steps, and the routes that it finds in them.
pub struct Notes<C> {
    pub trace: Trace,
    pub first_label: u32,
    /// Each route's cost and edges.
    pub routes: Vec<(C, Vec<u32>)>,
    /// The node of each of the first partial routes.
    pub nodes: Vec<usize>,
}

impl<C: Cost> Notes<C> {
    fn take(&mut self, routes: &[Partial<C>], id: u32) {
        let node = self.trace.take(|_| self.nodes.get(id as usize).copied());
        if node.is_some_and(|node| self.trace.nodes[node].is_goal) {
            let back = std::iter::successors(Some(id), |&id| Some(routes[id as usize].before));
            let mut edges =
                Vec::from_iter(back.take_while(|&id| id != 0).map(|id| routes[id as usize].edge));
            edges.reverse();
            self.routes.push((routes[id as usize].cost, edges));
        }
    }

    fn add(
        &mut self,
        from: Option<u32>,
        (vertex, is_goal): (u32, bool),
        g: f64,
        h: Option<C>,
        fate: Fate,
    ) {
        let node = self.trace.add(|_| Node {
            text: (vertex + self.first_label).to_string(),
            parent: from.map(|route| self.nodes[route as usize]),
            is_goal: is_goal && fate == Fate::New,
            ..Node::new(g, h.map(C::as_f64), fate)
        });
        self.nodes.extend(node.filter(|_| fate == Fate::New));
    }
}

pub fn list<C: Additive>(
    graph: &impl Adjacency<Cost = C>,
    [start, goal]: [u32; 2],
    (kind, k): (Kind, usize),
    stats: &mut Stats,
    mut notes: Option<&mut Notes<C>>,
) -> Result<Vec<C>, Error> {
    let distances = Distances::new(graph, goal);
    *stats = Stats { peak_frontier: 0, ..distances.stats };
    let mut routes = vec![Partial { before: 0, edge: 0, cost: C::ZERO }];
    let (mut frontier, mut costs, mut steps) = (BinaryHeap::new(), Vec::new(), 0);
    let mut visits = vec![0; graph.vertices()];
    // For each vertex, the last partial route that was found to hold it.
    let mut held_by = vec![u32::MAX; graph.vertices()];
    let fate = |rest: Option<C>, is_held| match rest {
        None => Fate::DeadEnd,
        _ if is_held => Fate::Duplicate,
        _ => Fate::New,
    };
    let (whole, is_simple) = (distances.of(start)?, kind == Kind::SimplePaths);
    notes
        .iter_mut()
        .for_each(|it| it.add(None, (start, start == goal), 0.0, whole, fate(whole, false)));
    let first = is_simple.then(|| Stops(Rc::default(), start));
    frontier.extend(whole.map(|_| (Reverse((0, first, 0)), 0_u32)));

    while let Some((Reverse((_, stops, _)), id)) = frontier.pop().filter(|_| costs.len() < k) {
        stats.peak_frontier = stats.peak_frontier.max(frontier.len() + 1);
        notes.iter_mut().for_each(|notes| notes.take(&routes, id));
        let Partial { edge, cost, .. } = routes[id as usize];
        let end = if id == 0 { start } else { graph.edge(edge).to };
        costs.extend((end == goal).then_some(cost));
        visits[end as usize] += 1;
        let is_spent = if is_simple { end == goal } else { visits[end as usize] > k };
        if is_spent || costs.len() == k {
            continue;
        }
        if routes.len() > MOST_PARTIAL_ROUTES || steps > MOST_STEPS {
            return Err(Error::LimitReached);
        }
        let stops = stops.map(|Stops(before, _)| Rc::from([&before[..], &[end]].concat()));
        for &stop in stops.as_deref().unwrap_or_default() {
            (held_by[stop as usize], steps) = (id, steps + 1);
        }
        stats.expanded += 1;
        for (edge, step) in graph.outgoing(end).iter().map(|&edge| (edge, graph.edge(edge))) {
            (stats.generated, steps) = (stats.generated + 1, steps + 1);
            let (rest, is_held) = (distances.of(step.to)?, held_by[step.to as usize] == id);
            let (g, to) = (cost.as_f64() + step.cost.as_f64(), (step.to, step.to == goal));
            notes
                .iter_mut()
                .for_each(|notes| notes.add(Some(id), to, g, rest, fate(rest, is_held)));
            if let Some(rest) = rest.filter(|_| !is_held) {
                let cost = cost.plus(step.cost).ok_or(Error::Overflow)?;
                let f = cost.plus(rest).ok_or(Error::Overflow)?;
                let stops = stops.clone().map(|before| Stops(before, step.to));
                frontier.push((Reverse((f.order(), stops, rest.order())), routes.len() as u32));
                routes.push(Partial { before: id, edge, cost });
            }
        }
    }
    Ok(costs)
}
