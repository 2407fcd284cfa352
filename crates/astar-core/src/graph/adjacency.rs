//! A directed graph in flat arrays.

use crate::{Cost, Error};

/// A one-way edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<C> {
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

/// What the algorithms ask of a graph. Vertices and edges are numbered from 0.
pub trait Adjacency {
    /// What an edge costs. No edge may be negative or NaN.
    type Cost: Cost;
    /// How many vertices there are.
    fn vertices(&self) -> usize;
    /// The edge with this id.
    fn edge(&self, id: u32) -> Edge<Self::Cost>;
    /// The ids of the edges that leave a vertex.
    fn outgoing(&self, vertex: u32) -> &[u32];
    /// The ids of the edges that enter a vertex.
    fn incoming(&self, vertex: u32) -> &[u32];
}

/// A directed graph. Loops and parallel edges are allowed.
pub struct Graph<C> {
    edges: Vec<Edge<C>>,
    outgoing: EdgeLists,
    incoming: EdgeLists,
}

impl<C: Cost> Graph<C> {
    /// Indexes the edges in O(V + E). An edge's id is its place in `edges`.
    ///
    /// A negative or NaN cost is an error. Panics if an end is not below `vertices`, or if there
    /// are 2³¹ edges or more.
    pub fn new(vertices: usize, edges: Vec<Edge<C>>) -> Result<Self, Error> {
        assert!(edges.len() < 1 << 31, "too many edges");
        if !edges.iter().all(|edge| edge.cost.is_valid()) {
            return Err(Error::InvalidCost);
        }
        let outgoing = EdgeLists::new(vertices, edges.iter().map(|edge| edge.from));
        let incoming = EdgeLists::new(vertices, edges.iter().map(|edge| edge.to));
        Ok(Self { edges, outgoing, incoming })
    }
}

impl<C: Cost> Adjacency for Graph<C> {
    type Cost = C;

    fn vertices(&self) -> usize {
        self.outgoing.starts.len() - 2
    }

    fn edge(&self, id: u32) -> Edge<C> {
        self.edges[id as usize]
    }

    fn outgoing(&self, vertex: u32) -> &[u32] {
        self.outgoing.of(vertex)
    }

    fn incoming(&self, vertex: u32) -> &[u32] {
        self.incoming.of(vertex)
    }
}

/// Edge ids, counting-sorted by one of their ends.
struct EdgeLists {
    starts: Vec<u32>,
    ids: Vec<u32>,
}

impl EdgeLists {
    fn new(vertices: usize, ends: impl ExactSizeIterator<Item = u32> + Clone) -> Self {
        // Counted two places late, so that filling moves each start to its final place.
        let (mut starts, mut ids) = (vec![0; vertices + 2], vec![0; ends.len()]);
        for vertex in ends.clone() {
            *starts.get_mut(vertex as usize + 2).expect("an edge's ends are vertices") += 1;
        }
        for i in 1..starts.len() {
            starts[i] += starts[i - 1];
        }
        for (vertex, id) in ends.zip(0..) {
            let next = &mut starts[vertex as usize + 1];
            ids[*next as usize] = id;
            *next += 1;
        }
        Self { starts, ids }
    }

    #[inline]
    fn of(&self, vertex: u32) -> &[u32] {
        &self.ids[self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }
}
