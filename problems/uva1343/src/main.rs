//! UVa 1343: the first shortest word of pulls that fills the eight centre cells with one number.
//!
//! A state is the board, which IDA* changes in place: the opposite pull undoes a pull. The heuristic
//! is how many cells the centre's commonest number lacks. A pull brings one cell into the centre, so
//! it never overestimates. The pulls are tried from A to H, so the first word found is the least.
//! The pruner learns which words to skip: AF undoes itself, for one, and BA only repeats AB.

use astar_core::{InPlace, Pruner, Report};
use judge_io::{Input, Result};
use std::process::ExitCode;

type Board = [u8; 24];

/// The cells of pulls A to H, from the end that is pulled.
const LINES: [[usize; 7]; 8] = [
    [0, 2, 6, 11, 15, 20, 22],
    [1, 3, 8, 12, 17, 21, 23],
    [10, 9, 8, 7, 6, 5, 4],
    [19, 18, 17, 16, 15, 14, 13],
    [23, 21, 17, 12, 8, 3, 1],
    [22, 20, 15, 11, 6, 2, 0],
    [13, 14, 15, 16, 17, 18, 19],
    [4, 5, 6, 7, 8, 9, 10],
];
const OPPOSITE: [usize; 8] = [5, 4, 7, 6, 1, 0, 3, 2];
const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

fn pull<T>(board: &mut [T], line: usize) {
    LINES[line].windows(2).for_each(|pair| board.swap(pair[0], pair[1]));
}

fn lacking(board: &Board) -> u32 {
    let count = |number| CENTRE.iter().filter(|&&cell| board[cell] == number).count() as u32;
    8 - count(1).max(count(2)).max(count(3))
}

fn read(input: &mut Input) -> Result<Option<Board>> {
    let mut board = [if input.at_end() { 0 } else { input.number("a cell, or 0", 0..=3)? }; 24];
    if board[0] == 0 {
        return Ok(None);
    }
    for cell in &mut board[1..] {
        *cell = input.number("a cell", 1..=3)?;
    }
    Ok(Some(board))
}

fn first_word(start: Board, pruner: &mut Pruner<usize>) -> Report<Board, u32, Vec<usize>> {
    let make = |board: &mut Board, line: usize| pull(board, line);
    let undo = |board: &mut Board, line: usize| pull(board, OPPOSITE[line]);
    InPlace::pruned(start, pruner, make, undo, |_, _| true)
        .ida(lacking, |board| lacking(board) == 0)
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let mut pruner = Pruner::new(24, 0..8, pull);
        while let Some(start) = read(input)? {
            let report = first_word(start, &mut pruner);
            let (word, end) = report.moves()?.zip(report.goal()?).ok_or("no word")?;
            let word: String = word.iter().map(|&line| char::from(b'A' + line as u8)).collect();
            output.line(if word.is_empty() { "No moves needed" } else { &word });
            output.line(end[CENTRE[0]]);
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
