//! `problems/p1443` as a good contestant writes it, on std alone.

use std::collections::VecDeque;
use std::io::{BufWriter, Write, read_to_string, stdin, stdout};

const JUMPS: [(i32, i32); 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i32>().unwrap());
    let [n, m, x, y] = std::array::from_fn(|_| numbers.next().unwrap());
    let mut distance = vec![vec![-1; m as usize]; n as usize];
    let mut queue = VecDeque::from([(x - 1, y - 1)]);
    distance[x as usize - 1][y as usize - 1] = 0;
    while let Some((row, column)) = queue.pop_front() {
        let next = distance[row as usize][column as usize] + 1;
        for (down, right) in JUMPS {
            let (r, c) = (row + down, column + right);
            if 0 <= r && r < n && 0 <= c && c < m && distance[r as usize][c as usize] < 0 {
                distance[r as usize][c as usize] = next;
                queue.push_back((r, c));
            }
        }
    }
    let mut output = BufWriter::new(stdout().lock());
    for row in distance {
        for jumps in row {
            write!(output, "{jumps:<5}").unwrap();
        }
        writeln!(output).unwrap();
    }
}
