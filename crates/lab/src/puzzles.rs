//! Sliding boards and rings, moving through their solutions.

use crate::page::Scene;
use crate::{Lab, Space};
use astar_core::puzzle::{Board, Puzzle, Ring};
use serde::Serialize;

/// The most ranks that a table is made for.
const MOST_RANKS: usize = 1 << 24;

#[derive(Serialize)]
pub(crate) struct Moves {
    /// The cells in a row, or none for a ring.
    width: Option<usize>,
    heuristic: &'static str,
    goal: Vec<u8>,
    /// The pieces and the estimate at each step; only the start if no path was found.
    frames: Vec<(Vec<u8>, u32)>,
}

/// BFS from one end and from both, A* under each heuristic and on each table, and IDA*.
pub fn sliding(puzzle: &Puzzle, start: Board) -> Lab {
    let space = Space::new(start, puzzle.goal(), |&board: &Board| puzzle.slides(board));
    let (count, rank) = (puzzle.ranks(), |&board: &Board| puzzle.rank(board));
    let searches = [
        Some(space.bfs()),
        Some(space.bidirectional()),
        Some(space.astar("A*, misplaced tiles", |&board| puzzle.misplaced(board))),
        Some(space.astar("A*, Manhattan, hashed", Board::manhattan)),
        (count <= MOST_RANKS).then(|| {
            space.ranked_astar("A*, Manhattan, Cantor-ranked", Board::manhattan, count, rank)
        }),
        Some(space.ida("IDA*, Manhattan", Board::manhattan)),
    ];
    let path = searches.iter().flatten().find_map(|search| search.path.clone());
    let frame = |board: Board| (puzzle.tiles(board), board.manhattan());
    let moves = Moves {
        width: Some(puzzle.width()),
        heuristic: "Manhattan distance",
        goal: puzzle.tiles(puzzle.goal()),
        frames: path.unwrap_or(vec![start]).into_iter().map(frame).collect(),
    };
    let methods = searches.into_iter().flatten().map(|search| search.method);
    Lab { scene: Some(Scene::Moves(moves)), ..Lab::new(methods) }
}

/// BFS from one end and from both, and A*.
pub fn ring<const N: usize>(start: Ring<N>, goal: Ring<N>) -> Lab {
    let space = Space::new(start, goal, |ring: &Ring<N>| ring.jumps().map(|next| (next, 1)));
    let estimate = |ring: &Ring<N>| ring.jumps_at_least(&goal);
    let searches = [space.bfs(), space.bidirectional(), space.astar("A*, jumps to home", estimate)];
    let path = searches.iter().find_map(|search| search.path.clone()).unwrap_or(vec![start]);
    let moves = Moves {
        width: None,
        heuristic: "each piece's jumps to home",
        goal: goal.pieces().into(),
        frames: path.iter().map(|ring| (ring.pieces().into(), estimate(ring))).collect(),
    };
    Lab { scene: Some(Scene::Moves(moves)), ..Lab::new(searches.map(|search| search.method)) }
}
