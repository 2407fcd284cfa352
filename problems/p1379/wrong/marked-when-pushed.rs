//! Verdict: WA
//!
//! A board is marked when it is first pushed, so a shorter way to it is thrown away.

use super::*;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let (puzzle, start) = read(input)?;
        let mut marked = HashSet::from([start]);
        let mut queue = BinaryHeap::from([(Reverse(0), 0, puzzle.tiles(start))]);
        while let Some((_, slides, tiles)) = queue.pop() {
            let board = puzzle.board(&tiles);
            if board == puzzle.goal() {
                output.line(slides);
                return Ok(());
            }
            for next in puzzle.neighbours(board).filter(|&next| marked.insert(next)) {
                let f = slides + 1 + next.manhattan();
                queue.push((Reverse(f), slides + 1, puzzle.tiles(next)));
            }
        }
        output.line(-1);
        Ok(())
    })
}
