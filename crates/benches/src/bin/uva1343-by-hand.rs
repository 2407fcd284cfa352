//! `problems/uva1343` as a good contestant writes it, on std alone.

use std::io::{read_to_string, stdin};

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
const OPPOSITE: [usize; 8] = [5, 4, 7, 6, 1, 0, 3, 2];
const CENTRE: [usize; 8] = [6, 7, 8, 11, 12, 15, 16, 17];

fn pull(board: &mut [u8; 24], line: usize) {
    let (cells, first) = (&LINES[line], board[LINES[line][0]]);
    for i in 0..6 {
        board[cells[i]] = board[cells[i + 1]];
    }
    board[cells[6]] = first;
}

fn solves(board: &mut [u8; 24], word: &mut Vec<usize>, bound: usize) -> bool {
    let mut counts = [0; 4];
    for cell in CENTRE {
        counts[board[cell] as usize] += 1;
    }
    let lacking = 8 - counts[1].max(counts[2]).max(counts[3]);
    if lacking == 0 || word.len() + lacking > bound {
        return lacking == 0;
    }
    for (line, opposite) in OPPOSITE.into_iter().enumerate() {
        if word.last() != Some(&opposite) {
            pull(board, line);
            word.push(line);
            if solves(board, word, bound) {
                return true;
            }
            word.pop();
            pull(board, opposite);
        }
    }
    false
}

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let numbers: Vec<u8> =
        text.split_ascii_whitespace().map(|word| word.parse().unwrap()).collect();
    for cells in numbers.chunks_exact(24) {
        let (mut board, mut word, mut bound) = (cells.try_into().unwrap(), Vec::new(), 0);
        while !solves(&mut board, &mut word, bound) {
            bound += 1;
        }
        let word: String = word.iter().map(|&line| char::from(b'A' + line as u8)).collect();
        println!("{}\n{}", if word.is_empty() { "No moves needed" } else { &word }, board[6]);
    }
}
