//! The library's packed boards and rings. petgraph needs a stored graph, so it does not enter.

use crate::inputs::{middling_boards, puzzle, ring_ends, shuffled_boards};
use crate::race::{Meter, Race};
use astar_core::Search;
use astar_core::puzzle::{Board, Puzzle, Ring};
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
        Race::new("Two-bit BFS, ring of 11")
            .long()
            .with("astar-core", |meter| vec![bfs::<11>(meter)])
            .with("pathfinding", |meter| vec![peer_bfs::<11>(meter)]),
        both_ends::<9>("Two-bit BFS from both ends, ring of 9"),
        both_ends::<10>("Two-bit BFS from both ends, ring of 10"),
        both_ends::<11>("Two-bit BFS from both ends, ring of 11"),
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

pub fn bfs<const N: usize>(meter: &Meter) -> u64 {
    let (start, goal) = ring_ends::<N>();
    let search = Search::new(start, Ring::jumps).reversible_ranked(Ring::<N>::ranks(), Ring::rank);
    meter.time(|| meter.cost(search.bfs(|&ring| ring == goal)))
}

fn peer_bfs<const N: usize>(meter: &Meter) -> u64 {
    let (start, goal) = ring_ends::<N>();
    let jumps = |ring: &Ring<N>| meter.counted(ring.jumps());
    meter.time(|| peer::bfs(&start, jumps, |&ring| ring == goal).unwrap().len() as u64 - 1)
}

pub fn bidirectional<const N: usize>(meter: &Meter) -> u64 {
    let (start, goal) = ring_ends::<N>();
    let search = Search::new(start, Ring::jumps).reversible_ranked(Ring::<N>::ranks(), Ring::rank);
    meter.time(|| meter.cost(search.bidirectional(goal)))
}

fn both_ends<const N: usize>(name: &'static str) -> Race {
    let race = Race::new(name).with("astar-core", |meter| vec![bidirectional::<N>(meter)]);
    race.with("pathfinding", |meter| {
        let (start, goal) = ring_ends::<N>();
        let jumps = |ring: &Ring<N>| meter.counted(ring.jumps());
        let path = meter.time(|| peer::bfs_bidirectional(&start, &goal, jumps, jumps));
        vec![path.unwrap().len() as u64 - 1]
    })
}
