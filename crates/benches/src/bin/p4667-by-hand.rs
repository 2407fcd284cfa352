//! `problems/p4667` as a good contestant writes it, on std alone.

use std::collections::VecDeque;
use std::io::{read_to_string, stdin};

const DIAGONALS: [(i32, i32, u8); 4] =
    [(-1, -1, b'\\'), (-1, 1, b'/'), (1, -1, b'/'), (1, 1, b'\\')];

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let [n, m] = std::array::from_fn(|_| words.next().unwrap().parse::<i32>().unwrap());
    let tiles: Vec<&[u8]> = words.map(str::as_bytes).collect();
    let mut turns = vec![vec![u32::MAX; m as usize + 1]; n as usize + 1];
    let mut queue = VecDeque::from([(0, 0)]);
    turns[0][0] = 0;
    while let Some((row, column)) = queue.pop_front() {
        let here = turns[row as usize][column as usize];
        if (row, column) == (n, m) {
            return println!("{here}");
        }
        for (down, right, wire) in DIAGONALS {
            let (r, c) = (row + down, column + right);
            if r < 0 || r > n || c < 0 || c > m {
                continue;
            }
            let is_turned = tiles[row.min(r) as usize][column.min(c) as usize] != wire;
            if here + u32::from(is_turned) < turns[r as usize][c as usize] {
                turns[r as usize][c as usize] = here + u32::from(is_turned);
                if is_turned { queue.push_back((r, c)) } else { queue.push_front((r, c)) }
            }
        }
    }
    println!("NO SOLUTION");
}
