//! Sliding boards and rings, moving through their solutions.

use crate::comparison::Lab;
use crate::method::Method;
use crate::scene::scene;
use crate::space::Space;
use astar_core::permutation::digits;
use astar_core::puzzle::{Board, Puzzle};
use itertools::Itertools;
use serde::Serialize;

/// The most ranks that a table is made for.
const MOST_RANKS: usize = 1 << 24;

#[derive(Serialize)]
struct Moves {
    /// The cells in a row, or none for a ring.
    width: Option<usize>,
    heuristic: &'static str,
    goal: Vec<u8>,
    /// The pieces and the estimate at each step; only the start if no path was found.
    frames: Vec<(Vec<u8>, u32)>,
    /// The step at which the sides of a two-ended search met.
    meeting: Option<u64>,
    /// Why there is nothing to play.
    reason: Option<String>,
}

const SOLVED: &str = "The start is already the goal, so no move is needed.";
const STOPPED: &str = "Each of these searches was stopped at its limit before it found a path.";

/// BFS from one end and from both, A* under each heuristic and on each table, and IDA*.
pub fn sliding(puzzle: &Puzzle, start: Board) -> Lab {
    let slides = |&board: &Board| puzzle.slides(board);
    let text = |&board: &Board| in_rows(&puzzle.tiles(board), puzzle.width());
    let space = Space::new(start, puzzle.goal(), slides).shown_as(text);
    let (count, rank) = (puzzle.ranks(), |&board: &Board| puzzle.rank(board));
    let searches = [
        Some(space.bfs()),
        Some(space.bidirectional(slides)),
        Some(space.astar("A*, misplaced tiles", |&board| puzzle.misplaced(board))),
        Some(space.astar("A*, Manhattan, hashed", Board::manhattan)),
        (count <= MOST_RANKS).then(|| {
            space.ranked_astar("A*, Manhattan, Cantor-ranked", Board::manhattan, count, rank)
        }),
        Some(space.ida("IDA*, Manhattan", Board::manhattan)),
    ];
    let path = searches.iter().flatten().find_map(|search| search.path.clone());
    let lab = Lab::new(searches.into_iter().flatten()).with_rows_of(puzzle.width(), puzzle.cells());
    if puzzle.is_solvable(start) {
        let reason = path.is_none().then(|| STOPPED.into());
        return lab.with_boards(puzzle, &path.unwrap_or(vec![start]), reason);
    }
    let test = Method::measured("Parity", || puzzle.is_solvable(start).then_some(0_u32));
    let reason = parity(puzzle, start);
    lab.with(test).note(&reason).with_boards(puzzle, &[start], Some(reason))
}

impl Lab {
    /// Plays this solution of a sliding puzzle, in place of the one that [`sliding`] found.
    pub fn playing(self, puzzle: &Puzzle, boards: &[Board]) -> Self {
        self.with_boards(puzzle, boards, None)
    }

    /// The solution's states are drawn in the same way, if each is a list of the pieces.
    fn with_rows_of(self, width: usize, count: usize) -> Self {
        self.shown_as(move |numbers| {
            let pieces: Vec<u8> =
                numbers.iter().map(|&piece| piece.try_into()).try_collect().ok()?;
            (pieces.len() == count).then(|| in_rows(&pieces, width))
        })
    }

    fn with_boards(self, puzzle: &Puzzle, boards: &[Board], reason: Option<String>) -> Self {
        let moves = Moves {
            width: Some(puzzle.width()),
            heuristic: "the Manhattan distance: the rows and columns between each tile and its home",
            goal: puzzle.tiles(puzzle.goal()),
            frames: boards.iter().map(|&board| (puzzle.tiles(board), board.manhattan())).collect(),
            meeting: None,
            reason: reason.or((boards.len() == 1).then(|| SOLVED.into())),
        };
        Self { scene: Some(scene!("moves", moves)), ..self }
    }
}

/// BFS from one end and from both, and A*, on a ring of plates where 0 is the empty one. Every jump
/// must be one that can be undone. The picture follows the two-ended search's path.
pub fn ring<const N: usize, I: IntoIterator<Item = [u8; N]>>(
    start: [u8; N],
    goal: [u8; N],
    jumps: impl Fn(&[u8; N]) -> I,
    estimate: impl Fn(&[u8; N]) -> u32,
) -> Lab {
    let space = Space::new(start, goal, &jumps).shown_as(|ring| in_rows(ring, N));
    let both_ends = space.bidirectional(&jumps);
    let path = both_ends.path.clone().unwrap_or(vec![start]);
    let moves = Moves {
        width: None,
        heuristic: "the jumps that each piece would need to get home if the ring were empty",
        goal: goal.into(),
        frames: path.iter().map(|ring| (ring.into(), estimate(ring))).collect(),
        meeting: both_ends.method.trace.as_ref().and_then(|trace| trace["meeting"].as_u64()),
        reason: (path.len() == 1).then(|| if start == goal { SOLVED } else { STOPPED }.into()),
    };
    let searches = [space.bfs(), both_ends, space.astar("A*, jumps to home", estimate)];
    Lab { scene: Some(scene!("moves", moves)), ..Lab::new(searches).with_rows_of(N, N) }
}

/// A board as text for [`Space::shown_as`]: its pieces in rows, with a dot for 0.
///
/// ```
/// assert_eq!(lab::in_rows(&[1, 2, 0, 3], 2), "1 2\n· 3");
/// ```
pub fn in_rows(pieces: &[u8], width: usize) -> String {
    let room = pieces.iter().max().unwrap_or(&0).to_string().len();
    let text = |&piece: &u8| if piece == 0 { "·".into() } else { piece.to_string() };
    let row = |row: &[u8]| row.iter().map(|piece| format!("{:>room$}", text(piece))).join(" ");
    pieces.chunks(width).map(row).join("\n")
}

/// Why a board cannot be solved.
fn parity(puzzle: &Puzzle, start: Board) -> String {
    let counts_row = puzzle.width().is_multiple_of(2);
    let [ours, goals] = [start, puzzle.goal()].map(|board| {
        let tiles = puzzle.tiles(board).into_iter().filter(|&tile| tile != 0).collect_vec();
        let row = if counts_row { board.blank() / puzzle.width() + 1 } else { 0 };
        let count = digits(&tiles).sum::<usize>() + row;
        format!("{count}, which is {}", ["even", "odd"][count % 2])
    });
    let row = if counts_row { ", and add the number of the blank's row" } else { "" };
    format!(
        "Parity rules this board out. Read the tiles row by row, and count the pairs in which the \
         larger comes first{row}. A slide changes that count by an even number. The start has \
         {ours}, and the goal has {goals}."
    )
}
