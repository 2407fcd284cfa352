//! A graph as the space and the successors of a search. Tested against Bellman-Ford on random graphs.

use super::rows::Rows;
use super::{Edge, Graph};
use crate::search::Step;
use crate::search::reached::KeepsSeen;
use crate::search::seen::arrayed::{Ids, Ways};
use crate::search::seen::{Bounds, Id, Space, Way};
use crate::search::successors::{Successors, Timeless};
use crate::{Charge, Cost, Search};
use std::hint::black_box;
use std::iter::Map;
use std::slice::Iter;

impl<K: Charge> Graph<K> {
    /// A [`Search`] in which a path may begin at any of `starts`. A state is a vertex, and its
    /// successors are in the order of the edges' ids.
    ///
    /// ```
    /// use astar_core::graph::{Edge, Graph};
    ///
    /// let roads = Graph::two_way(4, [(0, 1, 5), (1, 2, 1), (0, 2, 9)].map(Edge::from).to_vec())?;
    /// assert_eq!(roads.from([0]).dijkstra(|&town| town == 2).path(), Ok(Some(vec![0, 1, 2])));
    ///
    /// let friends = Graph::two_way(4, [(0, 1), (1, 2)].map(Edge::from).to_vec())?;
    /// let table = friends.from([2]).distances()?;
    /// assert_eq!((table.cost(&0), table.cost(&3)), (Some(2), None));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If a start is not a vertex.
    ///
    /// # Complexity
    ///
    /// A graph's first search sorts its edges, in O(V + E). Later ones cost only what they visit.
    pub fn from(
        &self,
        starts: impl IntoIterator<Item = u32>,
    ) -> Search<u32, Exits<'_, K>, Vertices> {
        let (space, starts) = (Vertices(self.vertices), Vec::from_iter(starts));
        assert!(starts.iter().all(|start| space.contains(start)), "a start is a vertex");
        let steps = self.steps.get_or_init(|| {
            let there = self.edges.iter().map(|&Edge { from, to, cost }| (from, (to, cost)));
            let roads = if self.is_two_way { &self.edges[..] } else { &[] };
            let back = roads.iter().map(|&Edge { from, to, cost }| (to, (from, cost)));
            Rows::new(self.vertices, there.chain(back))
        });
        Search::in_space(space, Ok(starts), Exits(steps))
    }
}

/// The edges that leave each vertex.
pub struct Exits<'a, K>(&'a Rows<(u32, K)>);

/// Where an edge leads, and what it costs.
pub struct Exit<K>(u32, K);

impl<K: Charge> Step<u32> for Exit<K> {
    type Cost = K::Cost;
    type Label = ();
    type Moves = ();
    const UNIT: Option<K::Cost> = K::UNIT;

    fn target(&self) -> &u32 {
        &self.0
    }

    fn step_cost(&self) -> K::Cost {
        self.1.cost()
    }

    fn into_parts(self) -> (u32, K::Cost, ()) {
        (self.0, self.1.cost(), ())
    }
}

impl<'a, K: Charge> Successors<u32> for Exits<'a, K> {
    type Step = Exit<K>;
    type Steps<'b>
        = Self::Lent
    where
        Self: 'b;
    type Lent = Map<Iter<'a, (u32, K)>, fn(&(u32, K)) -> Exit<K>>;

    #[inline(always)]
    fn of(&mut self, &vertex: &u32, _: impl Cost) -> Self::Lent {
        self.0.of(vertex).iter().map(|&(to, cost)| Exit(to, cost))
    }

    fn lend(&mut self, vertex: &u32, g: impl Cost) -> Self::Lent {
        self.of(vertex, g)
    }
}

impl<K> Timeless<u32> for Exits<'_, K> {}

/// The space of a search on a [`Graph`], in which a vertex is its own id.
#[derive(Clone, Copy)]
pub struct Vertices(usize);

impl Ids for Vertices {
    type State = u32;

    fn end(&self) -> usize {
        self.0
    }

    #[inline(always)]
    fn find(&self, vertex: u32) -> Option<Id> {
        self.contains(&vertex).then_some(vertex)
    }

    /// Neighbours lie anywhere in memory. Reading them all first lets their cache misses overlap.
    #[inline(always)]
    fn warm<X: Step<u32>>(
        &self,
        batch: &[Id],
        exits: &mut impl Successors<u32, Step = X>,
        ways: &[Way<impl Copy>],
    ) {
        let firsts = batch.iter().filter_map(|vertex| exits.of(vertex, 0).next());
        black_box(firsts.fold(0, |all, exit| all | exit.target()));
        for vertex in batch {
            black_box(
                exits.of(vertex, 0).filter(|exit| ways[*exit.target() as usize].is_none()).count(),
            );
        }
    }

    #[inline(always)]
    fn state(&self, id: Id) -> u32 {
        id
    }
}

impl KeepsSeen for Vertices {}

impl Space<u32> for Vertices {
    type Seen<D: Copy + Default + 'static> = Ways<Self, D>;

    fn seen<D: Copy + Default + 'static>(self) -> Ways<Self, D> {
        Ways::new(self)
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<u32> {
        *self
    }
}

impl Bounds<u32> for Vertices {
    #[inline(always)]
    fn contains(&self, &vertex: &u32) -> bool {
        (vertex as usize) < self.0
    }

    #[cfg(probed)]
    fn arena(&self) -> impl crate::probe::Arena<u32> {
        *self
    }
}
