//! Big Truck on std alone: Dijkstra's algorithm with a heap, which keeps the most items on a tie.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut number = || numbers.next().unwrap();
    let n = number();
    let items: Vec<usize> = (0..n).map(|_| number()).collect();
    let mut roads = vec![Vec::new(); n];
    for _ in 0..number() {
        let (a, b, length) = (number() - 1, number() - 1, number());
        roads[a].push((b, length));
        roads[b].push((a, length));
    }
    let mut best = vec![(usize::MAX, Reverse(0)); n];
    best[0] = (0, Reverse(items[0]));
    let mut heap = BinaryHeap::from([Reverse((best[0], 0))]);
    while let Some(Reverse((cost, from))) = heap.pop() {
        let (distance, Reverse(gained)) = cost;
        if from == n - 1 {
            return println!("{distance} {gained}");
        }
        if cost > best[from] {
            continue;
        }
        for &(to, length) in &roads[from] {
            let through = (distance + length, Reverse(gained + items[to]));
            if through < best[to] {
                best[to] = through;
                heap.push(Reverse((through, to)));
            }
        }
    }
    println!("impossible");
}
