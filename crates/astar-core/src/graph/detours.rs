//! The best way on to the goal that avoids some vertices and edges.
//!
//! A path's *bound* is its cost so far plus the exact distance that remains in the whole graph. Each
//! edge adds its delay to the bound, which at the goal is the path's cost.

use super::{Adjacency, Distances};
use crate::search::frontier::Queue;
use crate::{Additive, Stats};
use std::cmp::Reverse;
use std::mem::replace;

/// An edge, its far end, and the bound of a path that has just taken it.
#[derive(Clone, Copy)]
pub(super) struct Exit<C> {
    pub edge: u32,
    pub to: u32,
    pub bound: C,
}

pub(super) struct Detours<'a, G: Adjacency> {
    pub graph: &'a G,
    goal: u32,
    pub distances: Distances<G::Cost>,
    /// The vertices that a path may not enter.
    blocked: Vec<bool>,
    /// The vertices that the search in hand has expanded, and so blocked.
    expanded: Vec<u32>,
    /// The least bound at each vertex that A* has expanded, and `MAX` elsewhere.
    least: Vec<G::Cost>,
    /// Whether some path was passed over because its bound does not fit.
    pub overflowed: bool,
    pub stats: Stats,
}

impl<'a, C: Additive, G: Adjacency<Cost = C>> Detours<'a, G> {
    pub fn new(graph: &'a G, goal: u32) -> Self {
        let distances = Distances::new(graph, goal);
        let (blocked, least) = (vec![false; graph.vertices()], vec![C::MAX; graph.vertices()]);
        let (expanded, stats) = (Vec::new(), distances.stats);
        Self { graph, goal, distances, blocked, expanded, least, overflowed: false, stats }
    }

    pub fn set_blocked(&mut self, vertices: &[u32], blocked: bool) {
        vertices.iter().for_each(|&vertex| self.blocked[vertex as usize] = blocked);
    }

    /// The exit by edge `id`, for a path that comes to it with `bound`, unless it leads nowhere.
    #[inline(always)]
    pub fn exit(&mut self, bound: C, id: u32) -> Option<Exit<C>> {
        let edge = self.graph.edge(id);
        if self.blocked[edge.to as usize] {
            return None;
        }
        let delay = self.distances.delay(edge).transpose()?;
        let bound = delay.ok().and_then(|delay| bound.delayed(delay));
        self.overflowed |= bound.is_none();
        Some(Exit { edge: id, to: edge.to, bound: bound? })
    }

    /// The exits of the cheapest way on from `fork` that takes no `banned` edge. Of ties, it is the
    /// first in vertex order. The ids in `banned` are sorted, and no way costs less than `hope`.
    pub fn best(&mut self, fork: Exit<C>, hope: C, banned: &[u32]) -> Option<Vec<Exit<C>>> {
        // The shortest way on is usually open, and then nothing needs a queue.
        let mut way = self.first_within(fork, hope, banned);
        self.unblock();
        if way.is_none() {
            let cost = self.least_cost(fork, banned);
            let settled = self.unblock();
            way = cost.and_then(|cost| self.first_within(fork, cost, banned));
            self.unblock();
            settled.into_iter().for_each(|vertex| self.least[vertex as usize] = C::MAX);
        }
        way
    }

    /// This is A*. Exact distances are consistent, so no vertex is expanded twice, and the search
    /// needs no table of ways: blocking a vertex closes it.
    fn least_cost(&mut self, fork: Exit<C>, banned: &[u32]) -> Option<C> {
        let (mut exits, mut frontier) = (vec![fork], Queue::new());
        frontier.push(0, 0, 0);
        while let Some(id) = frontier.pop() {
            let (exit, first) = (exits[id as usize], exits.len());
            if exit.to == self.goal {
                return Some(exit.bound);
            }
            if !self.blocked[exit.to as usize] {
                self.least[exit.to as usize] = exit.bound;
            }
            self.expand(exit, C::MAX, banned, &mut exits, frontier.len());
            for (exit, id) in exits[first..].iter().zip(first as u32..) {
                frontier.push(exit.bound.key(), exit.bound.tie(C::ZERO), id);
            }
        }
        None
    }

    /// The first way in vertex order that costs `most`, where none costs less.
    ///
    /// It is a depth-first search that enters a vertex only at its least bound. A least bound below
    /// `most` is in `least`, since A* has been there.
    fn first_within(&mut self, fork: Exit<C>, most: C, banned: &[u32]) -> Option<Vec<Exit<C>>> {
        let (mut way, mut stack, mut depths) = (Vec::new(), Vec::new(), Vec::new());
        let mut exit = fork;
        while exit.to != self.goal {
            if exit.bound <= self.least[exit.to as usize] {
                let first = stack.len();
                self.expand(exit, most, banned, &mut stack, first);
                stack[first..].sort_unstable_by_key(|exit| Reverse((exit.to, exit.edge)));
                depths.resize(stack.len(), way.len());
            }
            exit = stack.pop()?;
            way.truncate(depths.pop()?);
            way.push(exit);
        }
        Some(way)
    }

    /// Blocks the end of `entry` and appends its exits of bound up to `most`, unless it was blocked.
    #[inline(always)]
    fn expand(
        &mut self,
        entry: Exit<C>,
        most: C,
        banned: &[u32],
        exits: &mut Vec<Exit<C>>,
        waiting: usize,
    ) {
        if replace(&mut self.blocked[entry.to as usize], true) {
            return;
        }
        self.expanded.push(entry.to);
        let outgoing = self.graph.outgoing(entry.to);
        self.stats.count(waiting + 1, outgoing.len());
        for &id in outgoing {
            match self.exit(entry.bound, id) {
                Some(exit) if exit.bound <= most && banned.binary_search(&id).is_err() => {
                    exits.push(exit)
                }
                _ => {}
            }
        }
    }

    /// Frees the vertices that the last search expanded, and returns them.
    fn unblock(&mut self) -> Vec<u32> {
        let expanded = std::mem::take(&mut self.expanded);
        self.set_blocked(&expanded, false);
        expanded
    }
}
