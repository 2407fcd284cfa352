//! Distances, pairs, bottlenecks and counts, against the loops that a contestant writes for them. Both
//! sides are timed while they build their graphs.

use super::grids::{SIZES, Work, corner};
use crate::race::Race;
use astar_core::graph::{Edge, Graph};
use astar_core::grid::{Cell, FOUR_WAY, Grid};
use astar_core::{Cost, Worst};
use fastrand::Rng;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const MODULUS: u64 = 1_000_000_007;

type Road = (u32, u32, u32);
/// Gives the answer for the last vertex, from vertex 0.
type Solver = fn(usize, &[Road]) -> u64;

pub fn all() -> Vec<Race> {
    let on_graphs: [(&str, Solver, Solver); 5] = [
        ("a table with no costs", unit_table, bfs),
        (
            "a table with costs",
            |n, roads| table(n, roads, u64::from),
            |n, roads| on_lists(n, roads, 0, |g, length| g + u64::from(length)).key(),
        ),
        (
            "a table of pairs",
            |n, roads| table(n, roads, |length| (length / 8, length)),
            |n, roads| {
                on_lists(n, roads, (0, 0), |g, length| (g.0 + length / 8, g.1 + length)).key()
            },
        ),
        (
            "a table of bottlenecks",
            |n, roads| table(n, roads, Worst),
            |n, roads| on_lists(n, roads, 0, u32::max).key(),
        ),
        ("counts with costs", count, count_on_lists),
    ];
    let mut races = Vec::new();
    for (name, ours, by_hand) in on_graphs {
        for (n, count) in [(100, 2000), (200_000, 1)] {
            let race = Race::new(format!("Graph: {name}, {count} of {n} vertices").leak());
            let entrants = [("astar-core", ours), ("textbook loop", by_hand)];
            races.push(entrants.into_iter().fold(race, |race, (entrant, solve)| {
                race.with(entrant, move |meter| {
                    let graphs = Vec::from_iter((1..=count).map(|seed| roads(n, seed)));
                    meter.time(|| graphs.iter().map(|roads| solve(n as usize, roads)).collect())
                })
            }));
        }
    }
    races.extend([PAIRS, BOTTLENECK, COUNTS].into_iter().flat_map(Work::races));
    races
}

/// Three roads a vertex, one of which leads to a lower number, so that all are joined.
fn roads(n: u32, seed: u64) -> Vec<Road> {
    let mut random = Rng::with_seed(seed);
    let ends = (1..n).flat_map(|from| [from, n, n].map(|below| (from, below)));
    let mut roads =
        Vec::from_iter(ends.map(|(from, below)| (from, random.u32(..below), random.u32(1..=1000))));
    random.shuffle(&mut roads);
    roads
}

fn graph<C: Cost>(n: usize, roads: &[Road], cost: impl Fn(u32) -> C) -> Graph<C> {
    let edge = |&(from, to, length): &Road| Edge { from, to, cost: cost(length) };
    Graph::two_way(n, roads.iter().map(edge).collect()).unwrap()
}

fn table<C: Cost>(n: usize, roads: &[Road], cost: impl Fn(u32) -> C) -> u64 {
    graph(n, roads, cost).from([0]).distances().unwrap().cost(&(n as u32 - 1)).unwrap().key()
}

fn unit_table(n: usize, roads: &[Road]) -> u64 {
    let graph = Graph::two_way(n, roads.iter().map(|&(a, b, _)| (a, b).into()).collect()).unwrap();
    graph.from([0]).distances().unwrap().cost(&(n as u32 - 1)).unwrap().into()
}

fn count(n: usize, roads: &[Road]) -> u64 {
    let paths = graph(n, roads, |length| u64::from(length % 3 + 1)).from([0]).best_paths().unwrap();
    paths.counts_modulo(MODULUS)(&(n as u32 - 1)).unwrap()
}

fn lists(n: usize, roads: &[Road]) -> Vec<Vec<(usize, u32)>> {
    let mut lists = vec![Vec::new(); n];
    for &(a, b, length) in roads {
        lists[a as usize].push((b as usize, length));
        lists[b as usize].push((a as usize, length));
    }
    lists
}

fn bfs(n: usize, roads: &[Road]) -> u64 {
    let (lists, mut costs, mut queue) = (lists(n, roads), vec![u32::MAX; n], VecDeque::from([0]));
    costs[0] = 0;
    while let Some(from) = queue.pop_front() {
        for &(to, _) in &lists[from] {
            if costs[to] == u32::MAX {
                costs[to] = costs[from] + 1;
                queue.push_back(to);
            }
        }
    }
    costs[n - 1].into()
}

fn on_lists<C: Cost + Ord>(n: usize, roads: &[Road], zero: C, after: impl Fn(C, u32) -> C) -> C {
    let (lists, mut costs) = (lists(n, roads), vec![C::MAX; n]);
    let mut queue = BinaryHeap::from([Reverse((zero, 0))]);
    costs[0] = zero;
    while let Some(Reverse((g, from))) = queue.pop() {
        if g > costs[from] {
            continue;
        }
        for &(to, length) in &lists[from] {
            if after(g, length) < costs[to] {
                costs[to] = after(g, length);
                queue.push(Reverse((costs[to], to)));
            }
        }
    }
    costs[n - 1]
}

fn count_on_lists(n: usize, roads: &[Road]) -> u64 {
    let (lists, mut costs, mut counts) = (lists(n, roads), vec![u64::MAX; n], vec![0; n]);
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    (costs[0], counts[0]) = (0, 1);
    while let Some(Reverse((g, from))) = queue.pop() {
        if g > costs[from] {
            continue;
        }
        for &(to, length) in &lists[from] {
            let through = g + u64::from(length % 3 + 1);
            if through < costs[to] {
                (costs[to], counts[to]) = (through, 0);
                queue.push(Reverse((through, to)));
            }
            if through == costs[to] {
                counts[to] = (counts[to] + counts[from]) % MODULUS;
            }
        }
    }
    counts[n - 1]
}

/// Gives the floor heights above `#`.
fn hills(map: &mut Grid<u8>, random: &mut Rng) {
    for cell in Vec::from_iter(map.find(b'.')) {
        map[cell] = random.u8(b'$'..);
    }
}

fn to_the_corner<C: astar_core::Time>(map: &Grid<u8>, cost: impl Fn(u8, u8) -> C) -> u64 {
    let walk =
        map.walk(FOUR_WAY, |at| map[at] != b'#').step_costs(|from, to| cost(map[from], map[to]));
    let report = walk.from([(0, 0)]).dijkstra(|&at: &Cell| at == corner(map));
    report.cost().unwrap().unwrap_or(C::MAX).key()
}

const PAIRS: Work = Work {
    name: "Walk: the fewest steps, then the least climb",
    sizes: SIZES,
    furnish: hills,
    ours: &[("astar-core", |meter, map| {
        meter.time(|| to_the_corner(map, |from, to| (1_u32, u32::from(from.abs_diff(to)))))
    })],
    textbook: |meter, rows| {
        let after = |g: (u32, u32), from: u8, to| (g.0 + 1, g.1 + u32::from(from.abs_diff(to)));
        meter.time(|| crate::textbook::best_of(rows, [(0, 0), (u32::MAX, 0)], after)).key()
    },
};

const BOTTLENECK: Work = Work {
    name: "Walk: a bottleneck",
    sizes: SIZES,
    furnish: hills,
    ours: &[("astar-core", |meter, map| {
        meter.time(|| to_the_corner(map, |from, to| Worst(u32::from(from.abs_diff(to)))))
    })],
    textbook: |meter, rows| {
        let after = |g: u32, from: u8, to| g.max(from.abs_diff(to).into());
        meter.time(|| crate::textbook::best_of(rows, [0, u32::MAX], after)).key()
    },
};

const COUNTS: Work = Work {
    name: "Walk: counts",
    sizes: SIZES,
    furnish: |_, _| {},
    ours: &[("astar-core", |meter, map| {
        meter.time(|| {
            let paths =
                map.walk(FOUR_WAY, |at| map[at] != b'#').from([(0, 0)]).best_paths().unwrap();
            paths.counts_modulo(MODULUS)(&corner(map)).unwrap()
        })
    })],
    textbook: |meter, rows| meter.time(|| crate::textbook::counts(rows, MODULUS)),
};
