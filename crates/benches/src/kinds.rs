//! Five kinds of problem that judges set for IDA*, each on seeded random inputs.

use crate::races::deepening::Entrant;
use astar_core::Search;
use fastrand::Rng;
use itertools::Itertools;
use std::array::from_fn;

fn each<T>(count: usize, mut solve: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    let mut random = Rng::with_seed(1);
    (0..count).map(|_| solve(&mut random)).collect()
}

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

/// Pull the lines of a `#` until its centre holds one number, as in `problems/uva1343`.
pub fn rotation(side: &Entrant, boards: Vec<[u8; 24]>) -> Vec<u64> {
    boards
        .into_iter()
        .map(|board| side.solve(board, pulls, lacking, |board| lacking(board) == 0))
        .collect()
}

fn pulls(&board: &[u8; 24]) -> impl Iterator<Item = [u8; 24]> + use<> {
    LINES.iter().map(move |line| {
        let mut next = board;
        (0..7).for_each(|place| next[line[place]] = board[line[(place + 1) % 7]]);
        next
    })
}

fn lacking(board: &[u8; 24]) -> u32 {
    let mut counts = [0; 4];
    for cell in [6, 7, 8, 11, 12, 15, 16, 17] {
        counts[usize::from(board[cell])] += 1;
    }
    8 - counts[1].max(counts[2]).max(counts[3])
}

pub fn rotation_boards(count: usize) -> Vec<[u8; 24]> {
    each(count, |random| {
        let mut board = from_fn(|cell| cell as u8 % 3 + 1);
        random.shuffle(&mut board);
        board
    })
}

/// The ten of 200 that need the most pulls.
pub fn hard_rotation_boards() -> Vec<[u8; 24]> {
    let pulls_needed = |&board: &_| {
        Search::new(board, pulls).ida(lacking, |board| lacking(board) == 0).cost().unwrap()
    };
    rotation_boards(200).into_iter().sorted_by_cached_key(pulls_needed).tail(10).collect()
}

/// Sort ten books by moving blocks. A move mends at most three pairs of neighbours.
pub fn books(side: &Entrant) -> Vec<u64> {
    let cuts: Vec<[usize; 3]> = (0..=10).array_combinations().collect();
    let moves = |&shelf: &[u8; 10]| {
        cuts.iter().map(move |&[first, middle, end]| {
            let mut next = shelf;
            next[first..end].rotate_left(middle - first);
            next
        })
    };
    let broken = |shelf: &[u8; 10]| shelf.windows(2).filter(|two| two[0] + 1 != two[1]).count();
    each(10, |random| {
        let mut shelf = from_fn(|book| book as u8);
        random.shuffle(&mut shelf);
        side.solve(
            shelf,
            moves,
            |shelf| broken(shelf).div_ceil(3) as u32,
            |shelf| shelf.is_sorted(),
        )
    })
}

/// The shortest text that holds each of eight genes. A state is how much of each gene is left.
pub fn dna(side: &Entrant) -> Vec<u64> {
    each(30, |random| {
        let genes: &[[u8; 5]; 8] = &from_fn(|_| from_fn(|_| random.u8(..4)));
        let letters = |&left: &[u8; 8]| {
            let is_next = move |gene: usize, letter| {
                left[gene] > 0 && genes[gene][usize::from(left[gene] - 1)] == letter
            };
            let after = move |letter| from_fn(|gene| left[gene] - u8::from(is_next(gene, letter)));
            (0..4).map(after).filter(move |next| *next != left)
        };
        side.solve(
            [5; 8],
            letters,
            |left| left.iter().copied().max().unwrap_or(0).into(),
            |left| *left == [0; 8],
        )
    })
}

/// Flood an 8×8 board of six colours from its corner. A state has a bit for each flooded cell.
pub fn flood(side: &Entrant) -> Vec<u64> {
    const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
    let spread = |mut flooded: u64, colour: u64| loop {
        let sideways = (flooded << 1) & !LEFT_EDGE | (flooded & !LEFT_EDGE) >> 1;
        let more = flooded | (sideways | flooded << 8 | flooded >> 8) & colour;
        if more == flooded {
            break flooded;
        }
        flooded = more;
    };
    each(300, |random| {
        let mut colours = [0_u64; 6];
        (0..64).for_each(|cell| colours[random.usize(..6)] |= 1 << cell);
        let floods = |&flooded: &u64| {
            let after = colours.iter().map(move |&colour| spread(flooded, colour));
            after.filter(move |&more| more != flooded)
        };
        let left = |flooded: &u64| colours.iter().filter(|&colour| colour & !flooded != 0).count();
        let corner = colours.into_iter().find(|colour| colour & 1 == 1).unwrap();
        side.solve(
            spread(1, corner),
            floods,
            |flooded| left(flooded) as u32,
            |&flooded| flooded == u64::MAX,
        )
    })
}

/// Sort 24 pancakes, on a plate that counts as the largest. A flip mends at most one gap.
pub fn pancakes(side: &Entrant) -> Vec<u64> {
    let flips = |&stack: &[u8; 25]| {
        (2..=24).map(move |count| {
            let mut next = stack;
            next[..count].reverse();
            next
        })
    };
    let gaps =
        |stack: &[u8; 25]| stack.windows(2).filter(|two| two[0].abs_diff(two[1]) > 1).count();
    each(100, |random| {
        let mut stack = from_fn(|pancake| pancake as u8);
        random.shuffle(&mut stack[..24]);
        side.solve(stack, flips, |stack| gaps(stack) as u32, |stack| stack.is_sorted())
    })
}
