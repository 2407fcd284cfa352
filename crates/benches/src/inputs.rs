//! Seeded inputs. Ours and the peers search the same states under the same heuristics.

use astar_core::Search;
use astar_core::graph::{Edge, Graph};
use astar_core::puzzle::{Board, PatternDatabases, Puzzle};
use fastrand::Rng;
use itertools::Itertools;
use petgraph::csr::Csr;

/// The square puzzle whose goal is `1 2 … 0`.
pub fn puzzle(side: u8) -> Puzzle {
    Puzzle::new(side.into(), &(1..side * side).chain([0]).collect_vec())
}

/// Uniformly random, so half of them are unsolvable.
pub fn shuffled_boards(puzzle: &Puzzle) -> impl Iterator<Item = Board> {
    let (mut random, mut tiles) = (Rng::with_seed(1), puzzle.tiles(puzzle.goal()));
    std::iter::repeat_with(move || {
        random.shuffle(&mut tiles);
        puzzle.board(&tiles)
    })
}

/// Twenty 15-puzzles that need 41 to 45 moves, from random walks.
pub fn middling_boards(puzzle: &Puzzle) -> Vec<Board> {
    let groups: [&[u8]; 4] = [&[1, 2, 5, 6], &[3, 4, 7, 8], &[9, 10, 13, 14], &[11, 12, 15]];
    let (databases, mut random) = (PatternDatabases::new(puzzle, &groups), Rng::with_seed(1));
    let mut slide = |board| random.choice(puzzle.neighbours(board).collect_vec()).unwrap();
    let walk = || (0..200).fold(puzzle.goal(), |board, _| slide(board));
    let is_middling = |&board: &Board| {
        let search = Search::new(databases.track(board), |&board| databases.slides(board));
        let estimate = |board: &_| databases.estimate(board);
        let report = search.limit(2_000_000).ida(estimate, |board| estimate(board) == 0);
        matches!(report.cost(), Ok(Some(41..=45)))
    };
    std::iter::repeat_with(walk).filter(is_middling).take(20).collect()
}

/// A square of cells, numbered row by row. Entering a cell costs from 1 to 100.
pub struct Terrain {
    side: u32,
    weights: Vec<u8>,
}

impl Terrain {
    pub fn new(side: u32) -> Self {
        let mut random = Rng::with_seed(1);
        Self { side, weights: (0..side * side).map(|_| random.u8(1..=100)).collect() }
    }

    pub fn cells(&self) -> usize {
        self.weights.len()
    }

    /// The corner opposite cell 0.
    pub fn goal(&self) -> u32 {
        self.side * self.side - 1
    }

    #[inline]
    pub fn steps(&self, cell: u32) -> impl Iterator<Item = (u32, u32)> + use<'_> {
        let (side, column) = (self.side, cell % self.side);
        let left = if column > 0 { cell - 1 } else { u32::MAX };
        let right = if column + 1 < side { cell + 1 } else { u32::MAX };
        let around = [left, right, cell.wrapping_sub(side), cell + side].into_iter();
        around.filter_map(|next| Some((next, u32::from(*self.weights.get(next as usize)?))))
    }

    pub fn edges(&self) -> impl Iterator<Item = (u32, u32, u32)> {
        (0..=self.goal()).flat_map(|from| self.steps(from).map(move |(to, cost)| (from, to, cost)))
    }

    /// petgraph's fastest graph type.
    pub fn csr(&self) -> Csr<(), u32> {
        Csr::from_sorted_edges(&self.edges().sorted().collect_vec()).unwrap()
    }

    /// The same weights, a list for each row.
    pub fn rows(&self) -> Vec<Vec<u8>> {
        self.weights.chunks(self.side as usize).map(Vec::from).collect()
    }

    pub fn graph(&self) -> Graph<u32> {
        let graph = Graph::new(self.cells(), self.edges().map(Edge::from).collect()).unwrap();
        // It sorts its edges when it is first asked for any.
        astar_core::graph::Adjacency::outgoing(&graph, 0);
        graph
    }
}

/// A square in which a fifth of the cells are `#`, but none near the two ends of its diagonal.
pub fn scattered_walls(side: usize) -> Vec<Vec<u8>> {
    let mut random = Rng::with_seed(1);
    let mut cell = |sum: usize| {
        let is_wall = random.u8(..5) == 0 && (8..2 * side - 8).contains(&sum);
        if is_wall { b'#' } else { b'.' }
    };
    (0..side).map(|row| (0..side).map(|column| cell(row + column)).collect()).collect()
}

/// A square whose every tenth row is a wall, with a gap at each end in turn.
pub fn corridors(side: usize) -> Vec<Vec<u8>> {
    let cell = |row: usize, column: usize| {
        let gap = if row % 20 < 10 { side - 1 } else { 0 };
        if row % 10 == 5 && column != gap { b'#' } else { b'.' }
    };
    (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect()).collect()
}
