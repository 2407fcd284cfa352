//! Tests that see the solution's private items.

use super::*;
use lab::{Kind, Routes};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let (graph, k) = &read(input)?;
        let (ends, k) = ([graph.vertices() as u32 - 1, 0], *k);
        let lab = Routes { graph, ends, kind: Kind::Walks, k, first_label: 1, points: None }.lab();
        let lab = lab.solution(|| lengths(graph).take(k).collect::<Vec<_>>()).about(
            "Two routes differ if they differ in any path, even one between the same pastures.",
        );
        Ok(lab.prints(move |answer| {
            format!("{} {}", answer.or(""), "-1 ".repeat(k - answer.count()))
        }))
    });
}
