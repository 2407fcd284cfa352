//! Luogu P1144 on std alone: a BFS on adjacency lists that counts as it goes.

use std::collections::VecDeque;
use std::io::{BufWriter, Read, Write};

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let (n, m) = (numbers.next().unwrap(), numbers.next().unwrap());
    let mut neighbours = vec![Vec::new(); n + 1];
    for _ in 0..m {
        let (x, y) = (numbers.next().unwrap(), numbers.next().unwrap());
        neighbours[x].push(y);
        neighbours[y].push(x);
    }
    let (mut depths, mut counts) = (vec![u32::MAX; n + 1], vec![0_u32; n + 1]);
    (depths[1], counts[1]) = (0, 1);
    let mut queue = VecDeque::from([1]);
    while let Some(from) = queue.pop_front() {
        for &to in &neighbours[from] {
            if depths[to] == u32::MAX {
                depths[to] = depths[from] + 1;
                queue.push_back(to);
            }
            if depths[to] == depths[from] + 1 {
                counts[to] = (counts[to] + counts[from]) % 100_003;
            }
        }
    }
    let mut output = BufWriter::new(std::io::stdout().lock());
    for count in &counts[1..] {
        writeln!(output, "{count}").unwrap();
    }
}
