//! The library's packed boards. petgraph needs a stored graph, so it does not enter.

use crate::inputs::{middling_boards, puzzle, shuffled_boards};
use crate::race::{Meter, Race};
use astar_core::Search;
use astar_core::puzzle::{Board, Puzzle};
use pathfinding::prelude as peer;

pub fn all() -> Vec<Race> {
    vec![
        Race::new("A*, 1,000 packed 8-puzzles")
            .with("astar-core", |meter| eights(meter, astar))
            .with("pathfinding", |meter| eights(meter, peer_astar)),
        Race::new("A*, 20 packed 15-puzzles of 41 to 45 moves")
            .with("astar-core", |meter| fifteens(meter, astar))
            .with("pathfinding", |meter| fifteens(meter, peer_astar)),
        Race::new("IDA*, 20 packed 15-puzzles of 41 to 45 moves")
            .with("astar-core", |meter| fifteens(meter, ida))
            .with("pathfinding", |meter| fifteens(meter, peer_ida)),
    ]
}

type Solver = fn(&Meter, &Puzzle, Board) -> u64;

fn eights(meter: &Meter, solve: Solver) -> Vec<u64> {
    let puzzle = puzzle(3);
    let boards = shuffled_boards(&puzzle).filter(|&board| puzzle.is_solvable(board)).take(1000);
    boards.map(|board| meter.time(|| solve(meter, &puzzle, board))).collect()
}

fn fifteens(meter: &Meter, solve: Solver) -> Vec<u64> {
    let puzzle = puzzle(4);
    let boards = middling_boards(&puzzle).into_iter();
    boards.map(|board| meter.time(|| solve(meter, &puzzle, board))).collect()
}

fn astar(meter: &Meter, puzzle: &Puzzle, start: Board) -> u64 {
    let search = Search::new(start, |&board| puzzle.slides(board));
    meter.cost(search.astar(Board::manhattan, |&board| board == puzzle.goal()))
}

fn peer_astar(meter: &Meter, puzzle: &Puzzle, start: Board) -> u64 {
    let slides = |&board: &Board| meter.counted(puzzle.slides(board));
    let found = peer::astar(&start, slides, Board::manhattan, |&board| board == puzzle.goal());
    found.unwrap().1.into()
}

fn ida(meter: &Meter, puzzle: &Puzzle, start: Board) -> u64 {
    let search = Search::new(start, |&board| puzzle.slides(board));
    meter.cost(search.ida(Board::manhattan, |&board| board == puzzle.goal()))
}

fn peer_ida(meter: &Meter, puzzle: &Puzzle, start: Board) -> u64 {
    let slides = |&board: &Board| meter.counted(puzzle.slides(board));
    let found = peer::idastar(&start, slides, Board::manhattan, |&board| board == puzzle.goal());
    found.unwrap().1.into()
}
