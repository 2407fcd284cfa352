//! Tests that see the solution's private items.

use super::*;
use lab::{Kind, Routes};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let (points, graph) = &read(input)?;
        let (ends, kind) = ([0, points.len() as u32 - 1], Kind::SimplePaths);
        let lab = Routes { graph, ends, kind, k: 2, first_label: 1, points: Some(points) }.lab();
        let lab = lab
            .solution(|| two_shortest(graph))
            .about("A route repeats no point. The problem asks for the second length.");
        Ok(lab.prints(|answer| if answer.count() == 2 { answer.number(1) } else { "-1".into() }))
    });
}
