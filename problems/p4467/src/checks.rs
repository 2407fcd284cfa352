//! Tests that see the solution's private items.

use super::*;
use lab::{Kind, Routes};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let (ref graph, ends, k) = read(input)?;
        let costs =
            || paths(graph, ends, k).map(|all| all.iter().map(|path| path.cost).collect_vec());
        let kth = paths(graph, ends, k)?.get(k - 1).map(|path| path.vertices.iter().join("-"));
        let kth = kth.unwrap_or("No".into());
        let lab =
            Routes { graph, ends, kind: Kind::SimplePaths, k, first_label: 0, points: None }.lab();
        let lab = lab.about(
            "A route repeats no city, and routes of one length go in the order of their cities.",
        );
        let lab = lab.about(format!("The problem asks for route {k}: {kth}."));
        Ok(lab.solution(costs).prints(move |_| kth.clone()))
    });
}
