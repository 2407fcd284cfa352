//! `block.rs` as a good contestant writes it, on std alone.

use std::collections::VecDeque;
use std::io::{read_to_string, stdin};

/// The block stands, lies along a row, or lies along a column. Its cell is its top left one.
const ROLLS: [[((i32, i32), usize); 4]; 3] = [
    [((-2, 0), 2), ((0, 1), 1), ((1, 0), 2), ((0, -2), 1)],
    [((-1, 0), 1), ((0, 2), 0), ((1, 0), 1), ((0, -1), 0)],
    [((-1, 0), 0), ((0, 1), 2), ((2, 0), 0), ((0, -1), 2)],
];

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let [n, m] = std::array::from_fn(|_| words.next().unwrap().parse::<usize>().unwrap());
    let map: Vec<&[u8]> = words.map(str::as_bytes).collect();
    let is_floor = |r: usize, c: usize| r < n && c < m && map[r][c] != b'#';
    let (mut rolls, mut queue) = (vec![vec![[-1; 3]; m]; n], VecDeque::from([(0, 0, 0)]));
    rolls[0][0][0] = 0;
    while let Some((row, column, pose)) = queue.pop_front().filter(|&at| at != (n - 1, m - 1, 0)) {
        let next = rolls[row][column][pose] + 1;
        for ((down, right), pose) in ROLLS[pose] {
            let (r, c) = ((row as i32 + down) as usize, (column as i32 + right) as usize);
            let fits =
                is_floor(r, c) && is_floor(r + usize::from(pose == 2), c + usize::from(pose == 1));
            if fits && rolls[r][c][pose] < 0 {
                rolls[r][c][pose] = next;
                queue.push_back((r, c, pose));
            }
        }
    }
    println!("{}", rolls[n - 1][m - 1][0]);
}
