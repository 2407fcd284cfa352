//! The first steps of a search, as the tree that a page steps through, and a chart of all of them.

use super::json::{Json, object};
use crate::grid::Cell;
use crate::search::Fate;

pub const MOST_STEPS: u64 = 250;
pub const MOST_NODES: usize = 2500;
const MOST_BANDS: usize = 200;

/// How a search chooses its next state.
#[derive(Clone, Copy, Debug, PartialEq)]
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

/// One way to a state.
pub struct Node {
    pub text: String,
    /// The name of the move between it and its parent, as that move is made from the start.
    pub label: Option<String>,
    pub cell: Option<Cell>,
    pub parent: Option<usize>,
    pub g: f64,
    pub h: Option<f64>,
    pub fate: Fate,
    /// An earlier way to the same state. For IDA*, only one on the current path.
    pub twin: Option<usize>,
    /// Its round of IDA*, or 1 on the goal's side of a two-ended search.
    pub tree: usize,
    pub is_goal: bool,
    /// The step that offers it, and the one that takes it. Step 0 is the beginning.
    pub born: u64,
    pub taken: Option<u64>,
}

impl Node {
    /// A root with no text.
    pub fn new(g: f64, h: Option<f64>, fate: Fate) -> Self {
        let (text, label, cell, parent, twin, tree, is_goal, born, taken) = Default::default();
        Self { text, label, cell, parent, g, h, fate, twin, tree, is_goal, born, taken }
    }
}

impl Json for Node {
    fn json(&self) -> String {
        let fields: [(_, &dyn Json); 12] = [
            ("text", &self.text),
            ("label", &self.label),
            ("cell", &self.cell),
            ("parent", &self.parent),
            ("g", &self.g),
            ("h", &self.h),
            ("fate", &format!("{:?}", self.fate)),
            ("twin", &self.twin),
            ("tree", &self.tree),
            ("is_goal", &self.is_goal.then_some(true)),
            ("born", &self.born),
            ("taken", &self.taken),
        ];
        object(&fields).0
    }
}

/// A round of IDA*, counted from 0.
pub struct Round {
    pub number: usize,
    pub bound: f64,
    pub expanded: u64,
}

impl Json for Round {
    fn json(&self) -> String {
        object(&[("number", &self.number), ("bound", &self.bound), ("expanded", &self.expanded)]).0
    }
}

pub struct Trace {
    pub order: Order,
    /// As `Cost::KIND`.
    pub costs: &'static str,
    /// The problem's own bound on a path's cost.
    pub bound: Option<f64>,
    pub nodes: Vec<Node>,
    /// The steps of the whole search, and how many of the first have all their nodes.
    pub steps: u64,
    pub shown: u64,
    /// The first rounds, and the last.
    pub rounds: Vec<Round>,
    /// The beginning of the path that was found, and how many states all of it has.
    pub path: Vec<Node>,
    pub path_states: usize,
    /// The place on the path where the two sides met.
    pub meeting: Option<usize>,
    is_full: bool,
}

impl Trace {
    pub fn new(order: Order) -> Self {
        let (bound, nodes, steps, shown, rounds, path, path_states, meeting, is_full) =
            Default::default();
        Self {
            order,
            costs: "Number",
            bound,
            nodes,
            steps,
            shown,
            rounds,
            path,
            path_states,
            meeting,
            is_full,
        }
    }

    /// Begins a step. While there is room, it finds the node that the step takes, and returns that.
    pub fn take(&mut self, find: impl FnOnce(&[Node]) -> Option<usize>) -> Option<usize> {
        self.steps += 1;
        self.is_full |= self.steps > MOST_STEPS;
        if self.is_full {
            return None;
        }
        self.shown = self.steps;
        find(&self.nodes).inspect(|&node| self.nodes[node].taken = Some(self.steps))
    }

    /// Adds a node to the current step, while there is room, and returns its place.
    pub fn add(&mut self, make: impl FnOnce(&[Node]) -> Node) -> Option<usize> {
        if !self.is_full && self.nodes.len() == MOST_NODES {
            (self.is_full, self.shown) = (true, self.shown.saturating_sub(1));
        }
        (!self.is_full).then(|| {
            self.nodes.push(Node { born: self.steps, ..make(&self.nodes) });
            self.nodes.len() - 1
        })
    }

    pub fn begin_round(&mut self, bound: f64) {
        let number = self.rounds.last().map_or(0, |round| round.number + 1);
        self.rounds.truncate(MOST_STEPS as usize + 1);
        self.rounds.push(Round { number, bound, expanded: 0 });
    }
}

impl Json for Trace {
    fn json(&self) -> String {
        let fields: [(_, &dyn Json); 10] = [
            ("order", &format!("{:?}", self.order)),
            ("costs", &self.costs.to_string()),
            ("bound", &self.bound),
            ("nodes", &self.nodes),
            ("steps", &self.steps),
            ("shown", &self.shown),
            ("rounds", &self.rounds),
            ("path", &self.path),
            ("path_states", &self.path_states),
            ("meeting", &self.meeting),
        ];
        object(&fields).0
    }
}

/// How many states were expanded at each cost, in bands that widen as the search goes on.
pub struct Chart {
    band: f64,
    counts: Vec<u64>,
}

impl Chart {
    /// The band is a power of two, so that a page can bring several charts to the widest.
    pub fn new(has_whole_costs: bool) -> Self {
        Self { band: if has_whole_costs { 1.0 } else { 0.5_f64.powi(20) }, counts: Vec::new() }
    }

    pub fn count(&mut self, cost: f64) {
        while cost >= self.band * MOST_BANDS as f64 {
            self.counts = self.counts.chunks(2).map(|pair| pair.iter().sum()).collect();
            self.band *= 2.0;
        }
        let place = (cost / self.band) as usize;
        self.counts.resize(self.counts.len().max(place + 1), 0);
        self.counts[place] += 1;
    }
}

impl Json for Chart {
    fn json(&self) -> String {
        object(&[("band", &self.band), ("counts", &self.counts)]).0
    }
}
