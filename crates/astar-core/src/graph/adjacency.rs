//! A directed graph in flat arrays.

use super::rows::Rows;
use crate::{Additive, Charge, Cost, Error};
use std::sync::OnceLock;

/// A one-way edge. `Edge<()>` has no cost of its own, and counts as 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<C = ()> {
    /// The vertex that it leaves.
    pub from: u32,
    /// The vertex that it enters.
    pub to: u32,
    /// What it costs.
    pub cost: C,
}

impl<C> From<(u32, u32, C)> for Edge<C> {
    fn from((from, to, cost): (u32, u32, C)) -> Self {
        Self { from, to, cost }
    }
}

impl From<(u32, u32)> for Edge {
    fn from((from, to): (u32, u32)) -> Self {
        Self { from, to, cost: () }
    }
}

/// What the k shortest routes ask of a graph. Vertices and edges are numbered from 0.
pub trait Adjacency {
    /// What an edge costs. The algorithms panic at a listed edge that is negative, infinite or NaN.
    type Cost: Additive;
    /// How many vertices there are.
    fn vertices(&self) -> usize;
    /// The edge with this id.
    fn edge(&self, id: u32) -> Edge<Self::Cost>;
    /// The ids of the edges that leave a vertex.
    fn outgoing(&self, vertex: u32) -> &[u32];
    /// The ids of the edges that enter a vertex.
    fn incoming(&self, vertex: u32) -> &[u32];
}

/// A directed graph. Loops and parallel edges are allowed. An edge of infinite cost is never taken.
pub struct Graph<K = ()> {
    pub(super) vertices: usize,
    /// Of two-way roads, only the way there.
    pub(super) edges: Vec<Edge<K>>,
    pub(super) is_two_way: bool,
    // Each of these is made when it is first wanted.
    /// For routes: the ids of the edges that leave each vertex, and of those that enter it.
    ids: OnceLock<[Rows<u32>; 2]>,
    /// For searches: where each vertex's edges lead, and what they cost.
    pub(super) steps: OnceLock<Rows<(u32, K)>>,
}

impl<K: Charge> Graph<K> {
    /// A graph of one-way edges. An edge's id is its place in `edges`.
    ///
    /// For vertices numbered from 1 to n, ask for n + 1 and leave vertex 0 unused.
    ///
    /// ```
    /// use astar_core::graph::{Adjacency, Edge, Graph};
    ///
    /// let graph = Graph::new(3, vec![Edge { from: 1, to: 2, cost: 0.5 }])?;
    /// assert_eq!((graph.outgoing(1), graph.outgoing(2)), (&[0][..], &[][..]));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// # Constraints
    ///
    /// A negative or NaN cost is [`Error::InvalidCost`].
    ///
    /// # Panics
    ///
    /// If an end is not below `vertices`, or if there are 2³¹ edges or more.
    ///
    /// # Complexity
    ///
    /// O(V + E).
    pub fn new(vertices: usize, edges: Vec<Edge<K>>) -> Result<Self, Error> {
        assert!(edges.len() < 1 << 31, "too many edges");
        for edge in &edges {
            assert!((edge.from.max(edge.to) as usize) < vertices, "an edge's ends are vertices");
            edge.cost.cost().after(Cost::ZERO)?;
        }
        let (is_two_way, ids, steps) = Default::default();
        Ok(Self { vertices, edges, is_two_way, ids, steps })
    }

    /// As [`new`](Self::new), where each road leads both ways. Of R roads, road `i` is edge `i`,
    /// and its way back is edge `R + i`.
    ///
    /// ```
    /// let graph = astar_core::graph::Graph::two_way(2, vec![(0, 1, 5).into()])?;
    /// assert!(graph.walk_costs(1, 0).take(2).eq([Ok(5), Ok(15)]));
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// Its constraints, panics and complexity are those of `new` on 2R edges.
    pub fn two_way(vertices: usize, roads: Vec<Edge<K>>) -> Result<Self, Error> {
        assert!(roads.len() < 1 << 30, "too many edges");
        Ok(Self { is_two_way: true, ..Self::new(vertices, roads)? })
    }
}

impl<C: Additive, K: Charge<Cost = C>> Graph<K> {
    #[inline]
    fn ids(&self) -> &[Rows<u32>; 2] {
        self.ids.get_or_init(|| {
            let count = (self.edges.len() as u32) << u8::from(self.is_two_way);
            let open = (0..count).map(|id| (self.edge(id), id)).filter(|it| !it.0.cost.is_wall());
            let leaving = Rows::new(self.vertices, open.clone().map(|(edge, id)| (edge.from, id)));
            [leaving, Rows::new(self.vertices, open.map(|(edge, id)| (edge.to, id)))]
        })
    }
}

/// Only the cheapest edge from each vertex to each other, for when routes differ by their vertices.
///
/// The result is in order of `from`. For two-way roads, give each with its lower end as `from`.
///
/// ```
/// use astar_core::graph::{Edge, without_parallel_edges};
///
/// let edges = [(1, 0, 7), (0, 1, 5), (0, 1, 4)].map(Edge::from);
/// assert_eq!(without_parallel_edges(2, &edges), [edges[2], edges[0]]);
/// ```
///
/// # Panics
///
/// If an end is not below `vertices`.
///
/// # Complexity
///
/// O(V + E).
pub fn without_parallel_edges<C: Cost>(vertices: usize, edges: &[Edge<C>]) -> Vec<Edge<C>> {
    let mut kept: Vec<Edge<C>> = Vec::with_capacity(edges.len());
    // For each vertex, the place in `kept` of the last edge that enters it.
    let mut places = vec![usize::MAX; vertices];
    let open = edges.iter().zip(0_u32..).filter(|(edge, _)| !edge.cost.is_wall());
    for id in Rows::new(vertices, open.map(|(edge, id)| (edge.from, id))).items {
        let edge = edges[id as usize];
        let place = &mut places[edge.to as usize];
        match kept.get_mut(*place).filter(|twin| twin.from == edge.from) {
            // An invalid cost stays, so that the graph refuses it.
            Some(twin) if edge.cost < twin.cost || !edge.cost.is_valid() => *twin = edge,
            Some(_) => {}
            None => {
                *place = kept.len();
                kept.push(edge);
            }
        }
    }
    kept
}

impl<C: Additive, K: Charge<Cost = C>> Adjacency for Graph<K> {
    type Cost = C;

    fn vertices(&self) -> usize {
        self.vertices
    }

    #[inline]
    fn edge(&self, id: u32) -> Edge<C> {
        let back = id.checked_sub(self.edges.len() as u32).filter(|_| self.is_two_way);
        let Edge { from, to, cost } = self.edges[back.unwrap_or(id) as usize];
        let (from, to) = if back.is_some() { (to, from) } else { (from, to) };
        Edge { from, to, cost: cost.cost() }
    }

    fn outgoing(&self, vertex: u32) -> &[u32] {
        self.ids()[0].of(vertex)
    }

    fn incoming(&self, vertex: u32) -> &[u32] {
        self.ids()[1].of(vertex)
    }
}
