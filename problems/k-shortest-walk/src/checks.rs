//! Tests that see the solution's private items.

use super::*;
use lab::{Kind, Routes};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let question = read(input)?;
        let Question { ref graph, ends, k, .. } = question;
        let lab = Routes { graph, ends, kind: Kind::Walks, k, first_label: 0, points: None }.lab();
        let lab = lab
            .solution(|| lengths(&question))
            .about("A walk may repeat any vertex or edge, and may pass through the goal.");
        Ok(lab.prints(move |answer| {
            format!("{} {}", answer.or(""), "-1 ".repeat(k - answer.count()))
        }))
    });
}
