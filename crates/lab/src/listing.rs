//! The tutorials' k shortest routes, done right: list them by A* under exact distances to the goal.
//!
//! It never enters a vertex that cannot reach the goal, shares the beginnings of its routes, breaks
//! ties toward the goal, and for walks expands no vertex more than k times.

use crate::Kind;
use astar_core::graph::{Adjacency, Distances};
use astar_core::search::{Frontier, Heap};
use astar_core::{Cost, Error, Stats};

/// About 150 MB of partial routes.
const MOST_PARTIAL_ROUTES: usize = 5_000_000;
const MOST_STEPS: u64 = 200_000_000;

struct Partial<C> {
    end: u32,
    before: u32,
    cost: C,
}

pub fn list<C: Cost>(
    graph: &impl Adjacency<Cost = C>,
    [start, goal]: [u32; 2],
    kind: Kind,
    k: usize,
    stats: &mut Stats,
) -> Result<Vec<C>, Error> {
    let distances = Distances::new(graph, goal);
    *stats = distances.stats;
    let mut routes = vec![Partial { end: start, before: 0, cost: C::ZERO }];
    let (mut frontier, mut costs, mut steps) = (Heap::default(), Vec::new(), 0);
    let mut visits = vec![0; graph.vertices()];
    // For each vertex, the last partial route that was found to hold it.
    let mut held_by = vec![u32::MAX; graph.vertices()];
    if distances.of(start)?.is_some() {
        frontier.push(0, 0, 0);
    }
    while let Some(id) = frontier.pop().filter(|_| costs.len() < k) {
        let Partial { end, cost, .. } = routes[id as usize];
        costs.extend((end == goal).then_some(cost));
        visits[end as usize] += 1;
        let is_spent = if kind == Kind::Walks { visits[end as usize] > k } else { end == goal };
        if is_spent || costs.len() == k {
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
        stats.peak_frontier = stats.peak_frontier.max(frontier.size() + 1);
        for edge in graph.outgoing(end).iter().map(|&edge| graph.edge(edge)) {
            (stats.generated, steps) = (stats.generated + 1, steps + 1);
            if let Some(rest) = distances.of(edge.to)?.filter(|_| held_by[edge.to as usize] != id) {
                let cost = cost.plus(edge.cost).ok_or(Error::Overflow)?;
                let f = cost.plus(rest).ok_or(Error::Overflow)?;
                // Only the order of the estimates matters, and a float's is in its top bits.
                let tie = (rest.as_f64() as f32).to_bits();
                frontier.push(f.key(), tie.into(), routes.len() as u32);
                routes.push(Partial { end: edge.to, before: id, cost });
            }
        }
    }
    Ok(costs)
}
