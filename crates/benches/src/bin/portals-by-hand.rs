//! `portals.rs` as a good contestant writes it, on std alone.

use std::collections::VecDeque;
use std::io::{read_to_string, stdin};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let [n, m] = std::array::from_fn(|_| words.next().unwrap().parse::<usize>().unwrap());
    let map: Vec<&[u8]> = words.map(str::as_bytes).collect();
    let mut twins = vec![vec![]; 26];
    for (r, row) in map.iter().enumerate() {
        for (c, letter) in row.iter().enumerate().filter(|cell| cell.1.is_ascii_uppercase()) {
            twins[usize::from(letter - b'A')].push((r, c));
        }
    }
    let (mut steps, mut queue) = (vec![vec![-1; m]; n], VecDeque::from([(0_usize, 0_usize)]));
    steps[0][0] = 0;
    while let Some((y, x)) = queue.pop_front().filter(|&at| at != (n - 1, m - 1)) {
        let next = steps[y][x] + 1;
        for to in [(y.wrapping_sub(1), x), (y, x + 1), (y + 1, x), (y, x.wrapping_sub(1))] {
            if to.0 < n && to.1 < m && map[to.0][to.1] != b'#' {
                let (r, c) = match map[to.0][to.1] {
                    b'.' => to,
                    letter => {
                        *twins[usize::from(letter - b'A')].iter().find(|&&twin| twin != to).unwrap()
                    }
                };
                if steps[r][c] < 0 {
                    steps[r][c] = next;
                    queue.push_back((r, c));
                }
            }
        }
    }
    println!("{}", steps[n - 1][m - 1]);
}
