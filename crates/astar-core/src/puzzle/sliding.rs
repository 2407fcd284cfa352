//! The rules of a sliding puzzle. Tested against BFS on every board of the small sizes.

use super::Board;
use crate::permutation::{factorial, is_odd, is_permutation, item, pack, rank_packed};
use crate::search::seen::hash;
use std::array::from_fn;

pub(super) const FOREIGN: &str = "the board belongs to another puzzle, or to other databases";

/// A sliding puzzle from 2×2 to 4×4, with any goal.
///
/// ```
/// use astar_core::Search;
/// use astar_core::puzzle::{Board, Puzzle};
///
/// let puzzle = Puzzle::new(3, &[1, 2, 3, 8, 0, 4, 7, 6, 5]);
/// let start = puzzle.board(&[2, 8, 3, 1, 0, 4, 7, 6, 5]);
/// assert!(puzzle.is_solvable(start));
/// let report = Search::new(start, |&board| puzzle.slides(board))
///     .astar(Board::manhattan, |&board| board == puzzle.goal());
/// assert_eq!(report.cost(), Ok(Some(4)));
/// ```
pub struct Puzzle {
    width: usize,
    cells: usize,
    goal: u64,
    goal_blank: u8,
    /// Tells its boards from those of other puzzles.
    pub(super) mark: u16,
    /// `distance[tile][cell]` is how far that cell is from the tile's home; zero for the blank.
    distance: [[u8; 16]; 16],
    /// The slides into each cell.
    pub(super) entering: [Vec<Slide>; 16],
}

/// A step from one cell to the next, worked out for any tile. Its sums wrap, to go down as well.
pub(super) struct Slide {
    pub from: u8,
    /// What tile 1 adds to the packed tiles.
    change: u64,
    /// What each tile adds to the Manhattan distance.
    gain: [u8; 16],
}

impl Slide {
    /// The packed tiles once `tile` has made this slide.
    #[inline]
    pub fn moved(&self, tiles: u64, tile: u64) -> u64 {
        tiles.wrapping_add(self.change.wrapping_mul(tile))
    }
}

impl Puzzle {
    /// The puzzle whose goal, row by row, is `goal`. Tile 0 is the blank.
    ///
    /// Panics unless `goal` is a permutation that fills 2 to 4 rows of 2 to 4 cells.
    pub fn new(width: usize, goal: &[u8]) -> Self {
        let cells = goal.len();
        let fits = (2..=4).contains(&width) && (2..=4).any(|rows| rows * width == cells);
        assert!(fits && is_permutation(goal), "the goal is not a board from 2x2 to 4x4");
        let (mut distance, mut goal_blank) = ([[0; 16]; 16], 0);
        for (home, &tile) in goal.iter().enumerate() {
            match tile {
                0 => goal_blank = home as u8,
                _ => distance[usize::from(tile)] = from_fn(|cell| steps_between(width, home, cell)),
            }
        }
        let entering = from_fn(|to| {
            let slide = |from: usize| Slide {
                from: from as u8,
                change: (1_u64 << (4 * to)).wrapping_sub(1 << (4 * from)),
                gain: distance.map(|away| away[to].wrapping_sub(away[from])),
            };
            (0..cells).filter(|&from| steps_between(width, from, to) == 1).map(slide).collect()
        });
        Self {
            width,
            cells,
            goal: pack(goal),
            goal_blank,
            mark: hash(&(width, goal)) as u16,
            distance,
            entering,
        }
    }

    /// The board with these tiles, row by row. Panics unless they are the goal's tiles.
    pub fn board(&self, tiles: &[u8]) -> Board {
        assert!(tiles.len() == self.cells && is_permutation(tiles), "not this puzzle's tiles");
        let distances = tiles.iter().zip(0..).map(|(&t, cell)| self.distance[usize::from(t)][cell]);
        let blank = tiles.iter().take_while(|&&tile| tile != 0).count() as u8;
        Board { tiles: pack(tiles), blank, manhattan: distances.sum(), maker: self.mark }
    }

    /// The solved board.
    pub fn goal(&self) -> Board {
        Board { tiles: self.goal, blank: self.goal_blank, manhattan: 0, maker: self.mark }
    }

    /// The cells in a row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The cells on the board.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// A board's tiles, row by row.
    pub fn tiles(&self, board: Board) -> Vec<u8> {
        (0..self.cells).map(|cell| board.tile(cell)).collect()
    }

    /// Whether any sequence of slides leads from `board` to the goal.
    pub fn is_solvable(&self, board: Board) -> bool {
        self.assert_owns(board);
        // A slide is one swap and one step of the blank, so those two parities change together.
        let odd_swaps = is_odd(&self.tiles(board)) != is_odd(&self.tiles(self.goal()));
        odd_swaps == (steps_between(self.width, board.blank(), self.goal().blank()) % 2 == 1)
    }

    #[inline]
    pub(super) fn assert_owns(&self, board: Board) {
        assert!(board.maker == self.mark, "{FOREIGN}");
    }

    /// The boards one slide away.
    #[inline]
    pub fn neighbours(&self, board: Board) -> impl Iterator<Item = Board> + '_ {
        self.assert_owns(board);
        self.entering[board.blank() % 16].iter().map(move |slide| {
            let tile = item(board.tiles, usize::from(slide.from) % 16);
            Board {
                tiles: slide.moved(board.tiles, tile.into()),
                blank: slide.from,
                manhattan: board.manhattan.wrapping_add(slide.gain[usize::from(tile)]),
                maker: board.maker,
            }
        })
    }

    /// The boards one slide away, each at cost 1.
    #[inline]
    pub fn slides(&self, board: Board) -> impl Iterator<Item = (Board, u32)> + '_ {
        self.neighbours(board).map(|next| (next, 1))
    }

    /// The same slides, each labelled with the blank's move: `u`, `d`, `l` or `r`.
    #[inline]
    pub fn moves(&self, board: Board) -> impl Iterator<Item = (Board, u32, char)> + '_ {
        self.neighbours(board).map(move |next| match next.blank as i8 - board.blank as i8 {
            -1 => (next, 1, 'l'),
            1 => (next, 1, 'r'),
            gap => (next, 1, if gap < 0 { 'u' } else { 'd' }),
        })
    }

    /// How many tiles are not at home, without the blank: consistent, but weaker than Manhattan.
    pub fn misplaced(&self, board: Board) -> u32 {
        let differs = board.tiles ^ self.goal;
        let differs = differs | differs >> 2;
        let cells = ((differs | differs >> 1) & 0x1111_1111_1111_1111).count_ones();
        cells - u32::from(board.blank != self.goal_blank)
    }

    /// The Cantor rank of a board, which is below [`ranks`](Self::ranks).
    pub fn rank(&self, board: Board) -> usize {
        rank_packed(board.tiles, self.cells) as usize
    }

    /// How many boards there are, solvable or not.
    pub fn ranks(&self) -> usize {
        factorial(self.cells) as usize
    }
}

fn steps_between(width: usize, a: usize, b: usize) -> u8 {
    ((a / width).abs_diff(b / width) + (a % width).abs_diff(b % width)) as u8
}
