//! The search tree of A*: the cheapest known way to each state.

use super::table::{Table, next_id};
use super::{Options, Path};
use crate::Cost;
use std::mem::replace;

pub(super) struct Node<S, C> {
    pub state: S,
    pub g: C,
    /// The root, node 0, is its own parent.
    pub parent: u32,
    /// Expanded, or replaced by a cheaper node.
    closed: bool,
}

pub(super) struct Tree<S, C, T> {
    pub nodes: Vec<Node<S, C>>,
    pub reopened: u64,
    table: T,
    options: Options,
}

impl<S: Clone + Eq, C: Cost, T: Table<S>> Tree<S, C, T> {
    /// Room that is not touched costs nothing, and it spares a run of searches their page faults.
    pub fn new(table: T, options: Options) -> Self {
        let nodes = Vec::with_capacity((1 << 20) / size_of::<Node<S, C>>());
        Self { nodes, reopened: 0, table, options }
    }

    /// Adds a way to `state`, unless one as cheap is known, and returns the node to queue.
    #[inline(always)]
    pub fn open(&mut self, state: S, g: C, parent: u32) -> Option<u32> {
        let id = next_id(&self.nodes);
        self.nodes.push(Node { state, g, parent, closed: false });
        if self.options.defer_duplicates || self.is_best(id) {
            return Some(id);
        }
        self.nodes.pop();
        None
    }

    /// Whether a node that has left the frontier is still worth expanding.
    #[inline(always)]
    pub fn close(&mut self, id: u32) -> bool {
        (!self.options.defer_duplicates || self.is_best(id))
            && !replace(&mut self.nodes[id as usize].closed, true)
    }

    /// Puts a node on record for its state, if it is the first or the cheapest.
    #[inline(always)]
    fn is_best(&mut self, id: u32) -> bool {
        let Node { ref state, g, .. } = self.nodes[id as usize];
        let holds = |known| self.nodes[known as usize].state == *state;
        let Some(known) = self.table.find_or_add(state, id, holds) else { return true };
        let rival = &self.nodes[known as usize];
        if rival.g <= g || (rival.closed && !self.options.reopen) {
            return false;
        }
        self.table.replace(state, known, id);
        self.reopened += u64::from(replace(&mut self.nodes[known as usize].closed, true));
        true
    }

    pub fn path_to(&self, id: u32) -> Path<S, C> {
        let node = |id: u32| &self.nodes[id as usize];
        let ids = std::iter::successors(Some(id), |&id| (id != 0).then(|| node(id).parent));
        let mut states: Vec<S> = ids.map(|id| node(id).state.clone()).collect();
        states.reverse();
        Path { cost: node(id).g, states }
    }
}
