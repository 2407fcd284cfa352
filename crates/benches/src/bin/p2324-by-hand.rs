//! `problems/p2324` as a good contestant writes it, on std alone.

use std::io::{read_to_string, stdin};

type Board = [[u8; 5]; 5];

const GOAL: Board = [*b"11111", *b"01111", *b"00*11", *b"00001", *b"00000"];
const JUMPS: [(i32, i32); 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// `wrong` counts the misplaced knights, and is kept up to date as they jump.
fn solves(
    board: &mut Board,
    (x, y): (usize, usize),
    last: (usize, usize),
    wrong: i32,
    left: i32,
) -> bool {
    if wrong == 0 {
        return true;
    }
    for (down, right) in JUMPS {
        let (r, c) = ((x as i32 + down) as usize, (y as i32 + right) as usize);
        if r >= 5 || c >= 5 || (r, c) == last {
            continue;
        }
        let knight = board[r][c];
        let wrong = wrong - i32::from(knight != GOAL[r][c]) + i32::from(knight != GOAL[x][y]);
        if wrong < left {
            (board[x][y], board[r][c]) = (knight, b'*');
            if solves(board, (r, c), (x, y), wrong, left - 1) {
                return true;
            }
            (board[x][y], board[r][c]) = (b'*', knight);
        }
    }
    false
}

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    for _ in 0..words.next().unwrap().parse().unwrap() {
        let mut board: Board =
            std::array::from_fn(|_| words.next().unwrap().as_bytes().try_into().unwrap());
        let (mut blank, mut wrong) = ((0, 0), 0);
        for (r, c) in (0..25).map(|square| (square / 5, square % 5)) {
            if board[r][c] == b'*' {
                blank = (r, c);
            } else if board[r][c] != GOAL[r][c] {
                wrong += 1;
            }
        }
        let jumps = (wrong..=15).find(|&left| solves(&mut board, blank, blank, wrong, left));
        println!("{}", jumps.unwrap_or(-1));
    }
}
