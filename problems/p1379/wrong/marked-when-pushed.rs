//! Verdict: WA
//!
//! A board is marked when it is first pushed, so a shorter way to it is thrown away.

use super::*;
use hashbrown::HashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let start = read(input)?;
        let mut marked = HashSet::<_>::from([start]);
        let mut queue = BinaryHeap::from([(Reverse(0), 0, start)]);
        while let Some((_, g, board)) = queue.pop() {
            if board == GOAL {
                output.line(g);
                return Ok(());
            }
            for next in slides(board).filter(|&next| marked.insert(next)) {
                let f = g + 1 + manhattan(&next);
                queue.push((Reverse(f), g + 1, next));
            }
        }
        output.line(-1);
        Ok(())
    })
}
