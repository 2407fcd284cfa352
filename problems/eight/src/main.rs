//! HDU 1043, POJ 1077: a shortest string of the blank's moves to `1 2 3 4 5 6 7 8 x`.
//!
//! Inversion parity rules out half of the boards at once. The rest go to A* under Manhattan
//! distance without the blank: a slide moves one tile one step, so it never overestimates.

use astar_core::Search;
use astar_core::puzzle::{Board, Puzzle};
use judge_io::{Input, Result};
use std::process::ExitCode;

pub fn puzzle() -> Puzzle {
    Puzzle::new(3, &[1, 2, 3, 4, 5, 6, 7, 8, 0])
}

pub fn read(input: &mut Input, puzzle: &Puzzle) -> Result<Option<Board>> {
    input.case(|input| Ok(puzzle.board(&input.permutation("a tile", 0..=8)?)))
}

fn moves(puzzle: &Puzzle, start: Board) -> Result<Option<String>> {
    if !puzzle.is_solvable(start) {
        return Ok(None);
    }
    let search = Search::new(start, |&board| puzzle.slides(board)).buckets().defer_duplicates();
    let boards = search.astar(Board::manhattan, |&board| board == puzzle.goal()).path()?;
    Ok(boards.map(|boards| boards.windows(2).map(letter).collect()))
}

pub fn letter(slide: &[Board]) -> char {
    match slide[1].blank() as isize - slide[0].blank() as isize {
        -1 => 'l',
        1 => 'r',
        -3 => 'u',
        _ => 'd',
    }
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        let puzzle = puzzle();
        while let Some(start) = read(input, &puzzle)? {
            output.line(moves(&puzzle, start)?.as_deref().unwrap_or("unsolvable"));
        }
        Ok(())
    })
}
