//! Tests that see the solution's private items.

use super::*;
use astar_core::graph::Adjacency;
use itertools::Itertools;
use lab::{Kind, Routes};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let (spells, goal, energy) = read(input)?;
        // The page shows energy as the input gives it, and not in the solution's units.
        let costs = || paid(&spells, goal, energy).map(|cost| cost / 1e8).collect_vec();
        let ids = (0..=goal).flat_map(|element| spells.outgoing(element)).sorted();
        let edges =
            ids.map(|&id| spells.edge(id)).map(|edge| Edge { cost: edge.cost / 1e8, ..edge });
        let graph = &Graph::new(spells.vertices(), edges.collect())?;
        let (ends, k) = ([0, goal], costs().len());
        let lab = Routes { graph, ends, kind: Kind::Walks, k, first_label: 1, points: None }.lab();
        let about = format!(
            "An energy of {} pays for the cheapest walks, {k} in all, and that count is what the problem asks for.",
            energy / 1e8
        );
        Ok(lab.solution(costs).about(about).prints(|answer| answer.count().to_string()))
    });
}
