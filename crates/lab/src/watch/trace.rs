//! The first steps of a search, as the tree that the page steps through.

use astar_core::grid::Cell;
use serde::Serialize;

/// Within this many, every search of the engine takes one state at a time.
const MOST_STEPS: u64 = 250;
const MOST_NODES: usize = 2500;

/// A node's place in the trace, or `None` for a node that came after the trace was full.
pub type NodeId = Option<usize>;

/// How a search chooses its next state.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// BFS.
    Layers,
    /// Bidirectional BFS.
    BothEnds,
    /// Dijkstra.
    LeastG,
    /// A*.
    LeastF,
    /// IDA*.
    Rounds,
    /// A* over routes, which keeps every way to a vertex and goes on after a goal.
    Routes,
}

/// What became of a successor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// It joins the frontier.
    #[default]
    New,
    /// It joins the frontier, in place of its dearer twin.
    Cheaper,
    /// It is dropped, because its twin is no dearer.
    Duplicate,
    /// Its twin was reached from the other end.
    Meets,
    /// It is the goal, which BFS notices on sight.
    Goal,
    /// Its estimate says that no goal can be reached.
    DeadEnd,
    OverBound,
    /// It undoes the step before.
    StepBack,
    /// The search passed over it, because it closes a cycle or has been entered at no greater cost.
    Repeat,
}

/// One way to a state.
#[derive(Debug, Default, Serialize)]
pub struct Node {
    pub text: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: NodeId,
    pub g: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub h: Option<f64>,
    pub fate: Fate,
    /// An earlier way to the same state.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twin: NodeId,
    /// For a root, its round of IDA*, or 1 at the far end of a two-ended search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tree: Option<usize>,
    /// The step that takes it, counted from 1. That may come after the steps that are shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub taken: Option<u64>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Round {
    pub bound: f64,
    pub expanded: u64,
}

#[derive(Serialize)]
pub struct Trace {
    pub order: Order,
    /// The problem's own bound on a path's cost.
    pub bound: Option<f64>,
    pub nodes: Vec<Node>,
    /// The steps of the whole search, and how many of the first have their successors in `nodes`.
    pub steps: u64,
    pub shown: u64,
    pub rounds: Vec<Round>,
    /// The beginning of the path that was found, and how many states all of it has.
    pub path: Vec<Node>,
    pub path_states: usize,
    /// The place on the path where the two sides met.
    pub meeting: Option<usize>,
    #[serde(skip)]
    is_full: bool,
}

impl Trace {
    pub fn new(order: Order) -> Self {
        Self {
            order,
            bound: None,
            nodes: Vec::new(),
            steps: 0,
            shown: 0,
            rounds: Vec::new(),
            path: Vec::new(),
            path_states: 0,
            meeting: None,
            is_full: false,
        }
    }

    pub fn is_open(&self) -> bool {
        !self.is_full
    }

    /// Begins a step, which takes `node` and will add this many successors.
    pub fn take(&mut self, node: NodeId, successors: usize) {
        self.steps += 1;
        self.is_full |= self.steps > MOST_STEPS || self.nodes.len() + successors > MOST_NODES;
        self.shown += u64::from(self.is_open());
        if let Some(node) = node {
            self.nodes[node].taken = Some(self.steps);
        }
    }

    pub fn add(&mut self, node: impl FnOnce() -> Node) -> NodeId {
        self.is_full |= self.nodes.len() == MOST_NODES;
        self.is_open().then(|| {
            self.nodes.push(node());
            self.nodes.len() - 1
        })
    }
}
