//! UVa 1343: the first shortest word of pulls that fills the eight centre cells with one number.
//!
//! A state is the board and a pull costs 1. The heuristic is how many cells the centre's commonest
//! number lacks. A pull brings one cell into the centre, so it never overestimates. The pulls are
//! tried from A to H, so the first word that IDA* finds is the least. Many words lead to one board,
//! as AB and BA do, and IDA* remembers enough to search on from it only once.

use astar_core::{Report, Search};
use judge_io::{Input, Result};
use std::fmt::{self, Debug, Formatter};
use std::process::ExitCode;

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
const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

/// Two bits a cell, so that a board is quick to copy, compare and hash.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Board(u64);

impl Board {
    fn new(cells: [u64; 24]) -> Self {
        Self(cells.iter().rfold(0, |bits, number| bits << 2 | number))
    }

    fn at(self, cell: usize) -> u64 {
        self.0 >> (2 * cell) & 3
    }

    fn set(&mut self, cell: usize, number: u64) {
        self.0 = self.0 & !(3 << (2 * cell)) | number << (2 * cell);
    }
}

/// The board as `show` draws it.
impl Debug for Board {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let shape = "  # #\n  # #\n#######\n  # #\n#######\n  # #\n  # #";
        shape.split('#').zip(0..24).try_for_each(|(gap, cell)| write!(f, "{gap}{}", self.at(cell)))
    }
}

fn pulls(board: Board) -> [(Board, u32, char); 8] {
    std::array::from_fn(|pull| {
        let (line, mut next) = (LINES[pull], board);
        (0..7).for_each(|place| next.set(line[place], board.at(line[(place + 1) % 7])));
        (next, 1, char::from(b'A' + pull as u8))
    })
}

fn lacking(board: &Board) -> u32 {
    // Each number is counted in a byte of its own.
    let counts: u32 = CENTRE.iter().map(|&cell| 1 << (8 * board.at(cell))).sum();
    let [_, ones, twos, threes] = counts.to_le_bytes();
    8 - u32::from(ones.max(twos).max(threes))
}

fn read(input: &mut Input) -> Result<Option<Board>> {
    let mut cells = [if input.at_end() { 0 } else { input.number("a cell, or 0", 0..=3)? }; 24];
    if cells[0] == 0 {
        return Ok(None);
    }
    for cell in &mut cells[1..] {
        *cell = input.number("a cell", 1..=3)?;
    }
    Ok(Some(Board::new(cells)))
}

fn first_word(start: Board) -> Report<Board, u32, Vec<char>> {
    Search::new(start, |&board| pulls(board)).ida(lacking, |board| lacking(board) == 0)
}

fn main() -> ExitCode {
    judge_io::run(|input, output| {
        while let Some(start) = read(input)? {
            let report = first_word(start);
            let (word, end) = report.moves()?.zip(report.goal()?).ok_or("no word")?;
            let word = String::from_iter(word);
            output.line(if word.is_empty() { "No moves needed" } else { &word });
            output.line(end.at(CENTRE[0]));
        }
        Ok(())
    })
}

#[cfg(test)]
mod checks;
