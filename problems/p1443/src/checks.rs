//! Tests that see the solution's private items.

use super::*;
use itertools::Itertools;
use lab::{Lab, Space};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let (board, start) = read(input)?;
        let space =
            Space::from_each([start], |&at: &_| board.around(at, KNIGHT)).on(&board, |_| false);
        let lab = Lab::new([space.distances()]).solution(|| distances(&board, start));
        let lab = lab.about(
            "A knight's jump costs 1. One search with no goal finds the distance to every square.",
        );
        let table = distances(&board, start)?;
        let output = board.cells().map(|cell| table.cost(&cell).map_or(-1, i64::from)).join(" ");
        Ok(lab.prints(move |_| output.clone()))
    });
}
