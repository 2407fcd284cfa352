//! Passes a graph on to the lab, which lists its routes by each method.

use super::channel::{Turn, end, write};
use crate::graph::{Adjacency, Graph};
use crate::probe::json::{Raw, object};
use crate::{Additive, Charge};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// One more than how many routes the search that is shown has been asked for; 0 until it begins.
static ASKED: AtomicU64 = AtomicU64::new(0);
const MOST_ASKED: u64 = 300_000;

pub fn note_routes<C: Additive, K: Charge<Cost = C>>(graph: &Graph<K>, ends: [u32; 2], kind: &str) {
    if ASKED.load(Relaxed) > 0 {
        end();
    }
    if !Turn::begin(false).is_probed {
        return;
    }
    let ids = (0..graph.vertices() as u32).flat_map(|vertex| graph.outgoing(vertex));
    let mut ids = Vec::from_iter(ids.copied());
    ids.sort_unstable();
    let edges = ids.into_iter().map(|id| graph.edge(id));
    let edges = edges.map(|edge| Raw(format!("[{},{},{}]", edge.from, edge.to, edge.cost.key())));
    let question = object(&[
        ("vertices", &graph.vertices()),
        ("edges", &Vec::from_iter(edges)),
        ("has_floats", &(C::IS_NUMBER && C::ROUNDING > 0)),
        ("ends", &ends.to_vec()),
        ("kind", &kind.to_string()),
    ]);
    write(&object(&[("Routes", &question)]).0);
    if !C::IS_NUMBER {
        write(r#"{"Note":"The costs are pairs, and these routes go by their first parts alone."}"#);
    }
    ASKED.store(1, Relaxed);
}

pub fn note_next_route() {
    if ASKED.load(Relaxed) == 0 {
        return;
    }
    if ASKED.fetch_add(1, Relaxed) > MOST_ASKED {
        write(r#"{"MoreRoutes":null}"#);
        end();
    }
    write(r#"{"NextRoute":null}"#);
}
