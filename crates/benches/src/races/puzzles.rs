//! Sliding boards and rings. petgraph needs a stored graph, so it does not enter.

use crate::inputs::{middling_boards, puzzle, ring_ends, shuffled_boards};
use crate::race::{Meter, Race};
use astar_core::Search;
use astar_core::puzzle::{Board, Puzzle, Ring};
use pathfinding::prelude as peer;

pub fn all() -> Vec<Race> {
    vec![
        Race::new("A*, defaults, 1,000 8-puzzles")
            .with("astar-core", |meter| eights(meter, plain_astar))
            .with("pathfinding", |meter| eights(meter, peer_astar)),
        Race::new("A*, tuned, 1,000 8-puzzles")
            .with("astar-core", |meter| eights(meter, tuned_astar))
            .with("pathfinding", |meter| eights(meter, peer_astar)),
        Race::new("A*, tuned, 20 15-puzzles of 41 to 45 moves")
            .with("astar-core", |meter| fifteens(meter, tuned_astar))
            .with("pathfinding", |meter| fifteens(meter, peer_astar)),
        Race::new("IDA*, Manhattan, the same boards")
            .with("astar-core", |meter| fifteens(meter, ida))
            .with("pathfinding", |meter| fifteens(meter, peer_ida)),
        Race::new("BFS, ring of 11")
            .long()
            .with("astar-core", |meter| vec![bfs::<11>(meter)])
            .with("pathfinding", |meter| vec![peer_bfs::<11>(meter)]),
        both_ends::<9>("Bidirectional BFS, ring of 9"),
        both_ends::<10>("Bidirectional BFS, ring of 10"),
        both_ends::<11>("Bidirectional BFS, ring of 11"),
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

fn plain_astar(meter: &Meter, puzzle: &Puzzle, start: Board) -> u64 {
    let search = Search::new(start, |&board| puzzle.slides(board));
    meter.cost(search.astar(Board::manhattan, |&board| board == puzzle.goal()))
}

fn tuned_astar(meter: &Meter, puzzle: &Puzzle, start: Board) -> u64 {
    let search = Search::new(start, |&board| puzzle.slides(board)).buckets().defer_duplicates();
    meter.cost(search.astar(Board::manhattan, |&board| board == puzzle.goal()))
}

fn peer_astar(meter: &Meter, puzzle: &Puzzle, start: Board) -> u64 {
    let slides = |&board: &Board| meter.counted(puzzle.slides(board));
    let found = peer::astar(&start, slides, Board::manhattan, |&board| board == puzzle.goal());
    found.unwrap().1.into()
}

fn ida(meter: &Meter, puzzle: &Puzzle, start: Board) -> u64 {
    let search = Search::new(start, |&board| puzzle.slides(board)).without_cycle_check();
    meter.cost(search.ida(Board::manhattan, |&board| board == puzzle.goal()))
}

pub fn peer_ida(meter: &Meter, puzzle: &Puzzle, start: Board) -> u64 {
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
