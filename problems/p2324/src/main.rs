//! Luogu P2324: the fewest knight's jumps into the blank that arrange a board, if at most 15.
//!
//! A state is a board and a jump costs 1. The heuristic counts the knights that are on a wrong
//! square: a jump moves one knight, so it never overestimates. There are 67 million boards, too many
//! to keep, so IDA* searches within the bound.

use astar_core::grid::{Cell, Grid, KNIGHT};
use astar_core::{Report, Search};
use judge_io::Result;
use std::process::ExitCode;

/// The blank square, and the squares of the black knights, as one bit a square.
type Board = (u32, u32);

const GOAL: [&str; 5] = ["11111", "01111", "00*11", "00001", "00000"];

fn bits(cells: impl Iterator<Item = Cell>) -> u32 {
    cells.map(|(row, column)| 1 << (5 * row + column)).sum()
}

fn board(squares: &Grid<u8>) -> Board {
    (bits(squares.find(b'*')), bits(squares.find(b'1')))
}

/// For each square, the squares that are a knight's jump away.
fn sources(squares: &Grid<u8>) -> Vec<Vec<u32>> {
    let around = |cell| squares.around(cell, KNIGHT).map(|cell| bits([cell].into_iter())).collect();
    squares.cells().map(around).collect()
}

fn jumps(sources: &[Vec<u32>], (blank, black): Board) -> impl Iterator<Item = Board> + '_ {
    let jump =
        move |&from: &u32| (from, if black & from == 0 { black } else { black - from + blank });
    sources[blank.trailing_zeros() as usize].iter().map(jump)
}

fn misplaced((blank, black): Board, goal: Board) -> u32 {
    ((black ^ goal.1 | goal.0) & !blank).count_ones()
}

fn read(input: &mut judge_io::Input) -> Result<Board> {
    let start = board(&Grid::from_rows(input.rows_of(5, 5, "01*")?));
    if start.0.is_power_of_two() { Ok(start) } else { Err(input.error("a board must have one *")) }
}

fn fewest_jumps(start: Board) -> Report<Board, u32> {
    let squares = Grid::from_rows(GOAL);
    let (goal, sources) = (board(&squares), sources(&squares));
    let search = Search::new(start, |&board| jumps(&sources, board)).within(15);
    search.ida(|&board| misplaced(board, goal), |&board| board == goal)
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        for _ in 0..input.number("T", 0..=10_000)? {
            output.line(fewest_jumps(read(input)?).cost()?.map_or(-1, i64::from));
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
