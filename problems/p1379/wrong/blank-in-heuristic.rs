//! Verdict: WA
//!
//! Counting the blank makes one slide worth two, so the estimate can fall by more than a step costs.
//! An A* that never reopens a board then keeps a longer way to it.

use super::*;
use hashbrown::HashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let start = read(input)?;
        let mut closed = HashSet::new();
        let mut queue = BinaryHeap::from([(Reverse(0), 0, start)]);
        while let Some((_, g, board)) = queue.pop() {
            if board == GOAL {
                output.line(g);
                return Ok(());
            }
            if closed.insert(board) {
                for next in slides(board) {
                    let f = g + 1 + manhattan(&next) + steps_between(cells(&next)[0], 4);
                    queue.push((Reverse(f), g + 1, next));
                }
            }
        }
        output.line(-1);
        Ok(())
    })
}
