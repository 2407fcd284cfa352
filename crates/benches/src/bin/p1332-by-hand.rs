//! `problems/p1332` as a good contestant writes it, on std alone.

use std::collections::VecDeque;
use std::io::{BufWriter, Write, read_to_string, stdin, stdout};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (n, m, sources, lords) = (next(), next(), next(), next());
    let (mut hours, mut queue) = (vec![vec![-1; m + 1]; n + 1], VecDeque::new());
    for _ in 0..sources {
        let (row, column) = (next(), next());
        hours[row][column] = 0;
        queue.push_back((row, column));
    }
    while let Some((row, column)) = queue.pop_front() {
        let later = hours[row][column] + 1;
        for (r, c) in [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)] {
            if 0 < r && r <= n && 0 < c && c <= m && hours[r][c] < 0 {
                hours[r][c] = later;
                queue.push_back((r, c));
            }
        }
    }
    let mut output = BufWriter::new(stdout().lock());
    for _ in 0..lords {
        let (row, column) = (next(), next());
        writeln!(output, "{}", hours[row][column]).unwrap();
    }
}
