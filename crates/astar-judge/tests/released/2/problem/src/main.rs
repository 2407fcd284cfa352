//! Luogu P2730: the first shortest word of A, B and C that makes a board.
//!
//! A state is a board and a turn costs 1. Breadth-first search gives the first of the shortest paths
//! in the order of the successors, so the turns are listed in dictionary order.

use astar_core::{Report, Search};
use judge_io::{Input, Result};
use std::process::ExitCode;

type Board = [u8; 8];

const START: Board = [1, 2, 3, 4, 5, 6, 7, 8];

/// Each turn's name, and the place that it takes each square from.
const TURNS: [(char, [usize; 8]); 3] = [
    ('A', [7, 6, 5, 4, 3, 2, 1, 0]),
    ('B', [3, 0, 1, 2, 5, 6, 7, 4]),
    ('C', [0, 6, 1, 3, 4, 2, 5, 7]),
];

fn read(input: &mut Input) -> Result<Board> {
    Ok(input.permutation("a square", 1..=8)?[..].try_into()?)
}

fn turns(board: &Board) -> [(Board, u32, char); 3] {
    TURNS.map(|(name, from)| (from.map(|place| board[place]), 1, name))
}

fn first_word(goal: Board) -> Report<Board, u32, Vec<char>> {
    Search::new(START, turns).bfs(|&board| board == goal)
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let word = first_word(read(input)?).moves()?.ok_or("no word")?;
        output.line(word.len());
        output.join(word, "");
        Ok(())
    })
}

#[cfg(test)]
mod checks;
