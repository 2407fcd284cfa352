//! Verdict: WA
//!
//! Counting the blank makes one slide worth two, so the estimate can fall by more than a step costs.
//! An A* that never reopens a board then keeps a longer way to it.

use super::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (puzzle, start) = read(input)?;
        let blank_gap = |cell: usize| ((cell / 3).abs_diff(1) + (cell % 3).abs_diff(1)) as u32;
        let mut closed = HashSet::new();
        let mut queue = BinaryHeap::from([(Reverse(0), 0, puzzle.tiles(start))]);
        while let Some((_, slides, tiles)) = queue.pop() {
            let board = puzzle.board(&tiles);
            if board == puzzle.goal() {
                output.line(slides);
                return Ok(());
            }
            if closed.insert(board) {
                for next in puzzle.neighbours(board) {
                    let f = slides + 1 + next.manhattan() + blank_gap(next.blank());
                    queue.push((Reverse(f), slides + 1, puzzle.tiles(next)));
                }
            }
        }
        output.line(-1);
        Ok(())
    })
}
