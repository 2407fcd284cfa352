//! What `compare` and `show` run.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use lab::{Kind, Routes};

#[test]
fn lab() {
    lab::run(|input| {
        let (points, graph) = &solution::read(input)?;
        let (ends, kind) = ([0, points.len() as u32 - 1], Kind::SimplePaths);
        Ok(Routes { graph, ends, kind, k: 2, first_label: 1, points: Some(points) }.lab())
    });
}
