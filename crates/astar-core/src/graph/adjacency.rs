//! A directed graph in flat arrays.

use crate::cost::valid;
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
    /// What an edge costs. The algorithms panic at a listed edge that is negative, infinite or NaN.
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

/// A directed graph. Loops and parallel edges are allowed. An edge of infinite cost is never taken.
pub struct Graph<C> {
    edges: Vec<Edge<C>>,
    outgoing: EdgeLists,
    incoming: EdgeLists,
}

impl<C: Cost> Graph<C> {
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
    pub fn new(vertices: usize, edges: Vec<Edge<C>>) -> Result<Self, Error> {
        check(&edges)?;
        let outgoing = EdgeLists::new(vertices, &edges, |edge| edge.from);
        let incoming = EdgeLists::new(vertices, &edges, |edge| edge.to);
        Ok(Self { edges, outgoing, incoming })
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
    pub fn two_way(vertices: usize, roads: Vec<Edge<C>>) -> Result<Self, Error> {
        check(&roads)?;
        let (count, mut edges) = (roads.len(), roads);
        edges.extend_from_within(..);
        edges[count..].iter_mut().for_each(|back| (back.from, back.to) = (back.to, back.from));
        let outgoing = EdgeLists::new(vertices, &edges, |edge| edge.from);
        // The edges that enter a vertex are the ways back of those that leave it.
        let back = |&id: &u32| id.checked_sub(count as u32).unwrap_or(id + count as u32);
        let ids = outgoing.ids.iter().map(back).collect();
        Ok(Self { edges, incoming: EdgeLists { starts: outgoing.starts.clone(), ids }, outgoing })
    }
}

fn check<C: Cost>(edges: &[Edge<C>]) -> Result<(), Error> {
    edges.iter().try_for_each(|edge| valid(edge.cost).map(drop))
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
    for id in EdgeLists::new(vertices, edges, |edge| edge.from).ids {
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

/// Edge ids, counting-sorted by one of their ends. Walls are left out.
struct EdgeLists {
    starts: Vec<u32>,
    ids: Vec<u32>,
}

impl EdgeLists {
    fn new<C: Cost>(vertices: usize, edges: &[Edge<C>], end: impl Fn(&Edge<C>) -> u32) -> Self {
        assert!(edges.len() < 1 << 31, "too many edges");
        // Counted two places late, so that filling moves each start to its final place.
        let (mut starts, mut ids) = (vec![0; vertices + 2], vec![0; edges.len()]);
        let open = edges.iter().zip(0..).filter(|(edge, _)| !edge.cost.is_wall());
        for (edge, _) in open.clone() {
            *starts.get_mut(end(edge) as usize + 2).expect("an edge's ends are vertices") += 1;
        }
        for i in 1..starts.len() {
            starts[i] += starts[i - 1];
        }
        for (edge, id) in open {
            let next = &mut starts[end(edge) as usize + 1];
            ids[*next as usize] = id;
            *next += 1;
        }
        ids.truncate(starts[vertices] as usize);
        Self { starts, ids }
    }

    #[inline]
    fn of(&self, vertex: u32) -> &[u32] {
        &self.ids[self.starts[vertex as usize] as usize..self.starts[vertex as usize + 1] as usize]
    }
}
