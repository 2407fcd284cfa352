//! What `compare` and `show` run.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use astar_core::graph::Adjacency;
use lab::{Kind, Routes};

#[test]
fn lab() {
    lab::run(|input| {
        let (hill, k) = solution::read(input)?;
        let ends = [hill.vertices() as u32 - 1, 0];
        Ok(Routes { graph: &hill, ends, kind: Kind::Walks, k, first_label: 1, points: None }.lab())
    });
}
