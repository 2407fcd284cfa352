//! What `compare` and `show` run.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use lab::{Kind, Routes};

#[test]
fn lab() {
    lab::run(|input| {
        let solution::Question { graph, ends, k, .. } = solution::read(input)?;
        Ok(Routes { graph: &graph, ends, kind: Kind::Walks, k, first_label: 0, points: None }.lab())
    });
}
