//! On a small input, Dijkstra that lets each vertex out K times. That is too slow for a large one,
//! where a walk is taken as a sequence of detours from a shortest way, kept in plain sorted lists.

use hashbrown::HashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// For each vertex, the far end and the length of its edges.
type Edges = Vec<Vec<(usize, usize)>>;

/// Each vertex's `times` shortest walks from `start`, as length and the vertex before.
fn spread(edges: &Edges, start: usize, times: usize) -> Vec<Vec<(usize, usize)>> {
    let mut walks = vec![Vec::new(); edges.len()];
    let mut queue = BinaryHeap::from([Reverse((0, start, start))]);
    while let Some(Reverse((length, at, before))) = queue.pop() {
        if walks[at].len() < times {
            walks[at].push((length, before));
            queue.extend(edges[at].iter().map(|&(to, step)| Reverse((length + step, to, at))));
        }
    }
    walks
}

fn by_detours(edges: &Edges, reversed: &Edges, start: usize, goal: usize, k: usize) -> Vec<usize> {
    let way = spread(reversed, goal, 1);
    let Some(&(shortest, _)) = way[start].first() else { return Vec::new() };
    let detours_after = |mut at: usize| {
        let mut detours = Vec::new();
        loop {
            let (rest, next) = way[at][0];
            let mut main_edge = (at != goal).then(|| (next, rest - way[next][0].0));
            for &(to, step) in edges[at].iter().filter(|edge| !way[edge.0].is_empty()) {
                if main_edge.take_if(|edge| *edge == (to, step)).is_none() {
                    detours.push((step + way[to][0].0 - rest, to));
                }
            }
            if at == goal {
                detours.sort_unstable();
                return detours;
            }
            at = next;
        }
    };
    let mut lists = HashMap::new();
    let mut detour = |after: usize, place: usize, base: usize| {
        let &(extra, to) = lists.entry(after).or_insert_with(|| detours_after(after)).get(place)?;
        Some(Reverse((base + extra, base, after, place, to)))
    };
    let (mut lengths, mut queue) =
        (vec![shortest], BinaryHeap::from_iter(detour(start, 0, shortest)));
    while let Some(Reverse((length, base, after, place, to))) =
        queue.pop().filter(|_| lengths.len() < k)
    {
        lengths.push(length);
        queue.extend(detour(after, place + 1, base).into_iter().chain(detour(to, 0, length)));
    }
    lengths
}

fn main() -> std::process::ExitCode {
    judge_io::run(|input, output| {
        let mut number = || input.number("a number", 0..=usize::MAX);
        let (n, m, start, goal, k) = (number()?, number()?, number()?, number()?, number()?);
        let (mut edges, mut reversed) = (vec![Vec::new(); n], vec![Vec::new(); n]);
        for _ in 0..m {
            let (from, to, length) = (number()?, number()?, number()?);
            edges[from].push((to, length));
            reversed[to].push((from, length));
        }
        let lengths = match m * k {
            ..=10_000_000 => spread(&edges, start, k)[goal].iter().map(|walk| walk.0).collect(),
            _ => by_detours(&edges, &reversed, start, goal, k),
        };
        (0..k).for_each(|place| {
            output.line(lengths.get(place).map_or("-1".into(), usize::to_string))
        });
        Ok(())
    })
}
