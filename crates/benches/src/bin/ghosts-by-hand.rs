//! `ghosts.rs` as a good contestant writes it, on std alone.

use std::collections::VecDeque;
use std::io::{read_to_string, stdin};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let [n, m] = std::array::from_fn(|_| words.next().unwrap().parse::<usize>().unwrap());
    let map: Vec<&[u8]> = words.map(str::as_bytes).collect();
    let mut queues = [VecDeque::from([(0_usize, 0_usize)]), VecDeque::from([(n - 1, m - 1)])];
    let mut seen = vec![vec![[false; 2]; m]; n];
    (seen[0][0][0], seen[n - 1][m - 1][1]) = (true, true);
    for second in 1..n + m {
        let is_safe = |row: usize, column: usize| row + m - 1 - column > second;
        for who in [0, 0, 0, 1] {
            for _ in 0..queues[who].len() {
                let (y, x) = queues[who].pop_front().unwrap();
                if !is_safe(y, x) {
                    continue;
                }
                for (r, c) in
                    [(y.wrapping_sub(1), x), (y, x + 1), (y + 1, x), (y, x.wrapping_sub(1))]
                {
                    if r < n && c < m && map[r][c] != b'#' && !seen[r][c][who] {
                        if seen[r][c][1 - who] && is_safe(r, c) {
                            return println!("{second}");
                        }
                        seen[r][c][who] = true;
                        queues[who].push_back((r, c));
                    }
                }
            }
        }
    }
    println!("-1");
}
