//! Small random graphs, and the plainest answers about them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[derive(Clone, Debug)]
pub struct Map {
    pub vertices: u32,
    pub edges: Vec<(u32, u32, u64)>,
    pub start: u32,
    pub goal: u32,
}

/// Few vertices and few costs, so that ties, zero costs, loops and parallel edges are common.
pub fn maps(most_vertices: u32, costs: &'static [u64]) -> impl Strategy<Value = Map> {
    (1..=most_vertices).prop_flat_map(move |n| {
        let edges = vec((0..n, 0..n, proptest::sample::select(costs)), 0..=3 * n as usize);
        (edges, 0..n, 0..n).prop_map(move |(edges, start, goal)| Map {
            vertices: n,
            edges,
            start,
            goal,
        })
    })
}

impl Map {
    pub fn new(edges: &[(u32, u32, u64)], start: u32, goal: u32) -> Self {
        let last = edges.iter().map(|edge| edge.0.max(edge.1)).fold(start.max(goal), u32::max);
        Self { vertices: last + 1, edges: edges.to_vec(), start, goal }
    }

    pub fn two_way(mut self) -> Self {
        self.edges.extend(self.reversed().edges);
        self
    }

    pub fn reversed(&self) -> Self {
        let edges = self.edges.iter().map(|&(from, to, cost)| (to, from, cost)).collect();
        Self { edges, start: self.goal, goal: self.start, ..*self }
    }

    pub fn steps<C: TryFrom<u64>>(&self, from: u32) -> Vec<(u32, C)> {
        let leaving = self.edges.iter().filter(|edge| edge.0 == from);
        leaving.map(|edge| (edge.1, edge.2.try_into().ok().unwrap())).collect()
    }

    pub fn neighbours(&self, from: u32) -> Vec<u32> {
        self.steps::<u64>(from).into_iter().map(|step| step.0).collect()
    }

    /// Bellman-Ford: each vertex's distance to the goal.
    pub fn distances(&self) -> Vec<Option<u64>> {
        let mut distances = vec![None; self.vertices as usize];
        distances[self.goal as usize] = Some(0);
        let mut before = Vec::new();
        while before != distances {
            before = distances.clone();
            for &(from, to, cost) in &self.edges {
                let through = distances[to as usize].map(|rest| rest + cost);
                distances[from as usize] =
                    distances[from as usize].into_iter().chain(through).min();
            }
        }
        distances
    }

    pub fn distance(&self) -> Option<u64> {
        self.distances()[self.start as usize]
    }

    /// The edges of every path from `start` that repeats no vertex, in the order of those edges.
    pub fn simple_paths(&self, start: u32) -> Vec<Vec<usize>> {
        let (mut paths, mut stack) = (Vec::new(), vec![Vec::new()]);
        while let Some(path) = stack.pop() {
            let visited = self.vertices_of(start, &path);
            let leads_on = |&edge: &usize| {
                let (from, to, _) = self.edges[edge];
                Some(&from) == visited.last() && !visited.contains(&to)
            };
            let edges = (0..self.edges.len()).rev().filter(leads_on);
            stack.extend(edges.map(|edge| [&path[..], &[edge]].concat()));
            paths.push(path);
        }
        paths
    }

    pub fn vertices_of(&self, start: u32, path: &[usize]) -> Vec<u32> {
        [start].into_iter().chain(path.iter().map(|&edge| self.edges[edge].1)).collect()
    }

    pub fn end_of(&self, start: u32, path: &[usize]) -> u32 {
        path.last().map_or(start, |&edge| self.edges[edge].1)
    }

    pub fn cost_of(&self, path: &[usize]) -> u64 {
        path.iter().map(|&edge| self.edges[edge].2).sum()
    }

    /// The cost of these vertices as a way from the start to the goal. Panics if they are none.
    pub fn replay(&self, states: &[u32]) -> u64 {
        assert_eq!((states[0], states[states.len() - 1]), (self.start, self.goal));
        let step = |pair: &[u32]| {
            let joining = self.edges.iter().filter(|edge| [edge.0, edge.1] == pair);
            joining.map(|edge| edge.2).min().expect("an edge")
        };
        states.windows(2).map(step).sum()
    }
}

/// Bellman-Ford from `starts`, where `steps` is told the cost so far.
pub fn least_costs<S: Ord + Copy>(
    starts: &[S],
    steps: impl Fn(S, u64) -> Vec<(S, u64)>,
) -> BTreeMap<S, u64> {
    let (mut costs, mut before) =
        (BTreeMap::from_iter(starts.iter().map(|&at| (at, 0))), BTreeMap::new());
    while before != costs {
        before = costs.clone();
        for (&from, &g) in &before {
            for (to, cost) in steps(from, g) {
                let least = costs.entry(to).or_insert(u64::MAX);
                *least = (g + cost).min(*least);
            }
        }
    }
    costs
}

/// A number below `choices` that depends only on `key`.
pub fn drawn(key: impl Hash, choices: usize) -> usize {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(key) as usize % choices
}
