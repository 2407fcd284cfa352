//! Watches a search. It sees which states the search expands, and in what order, and IDA*'s own
//! events. A watcher works out the rest.

mod cells;
mod frontier;
mod rounds;
mod trace;

pub use cells::{CellLog, Terrain, spread};
pub use frontier::Frontier;
pub use rounds::Rounds;
pub use trace::{Fate, Node, NodeId, Order, Trace};

use astar_core::Cost;
use astar_core::grid::Cell;
use std::rc::Rc;

/// A longer text of a state is cut, which keeps the page small.
const MOST_CHARACTERS: usize = 160;

/// What a search did.
pub enum Event<'a, S, C> {
    /// IDA* tells of its own steps.
    Own(astar_core::search::Event<S>),
    /// The function lists the successors, and their labels too if it is passed `true`.
    Expanded(&'a S, &'a dyn Fn(bool) -> Vec<Offer<S, C>>),
}

/// A successor.
pub struct Offer<S, C> {
    pub state: S,
    pub cost: C,
    pub label: String,
}

pub trait Watcher<S, C> {
    fn see(&mut self, event: Event<S, C>);

    /// Ends the watch, given the path that the search found.
    fn finish(self: Box<Self>, path: Option<&[S]>) -> Log;
}

/// A grid, and the cell of it that a state is in.
pub type Placing<S> = (Rc<Terrain>, fn(&S) -> Cell);

/// What a watcher is told before the search begins.
pub struct Subject<'a, S, C> {
    pub order: Order,
    pub starts: &'a [S],
    /// Where the second side of a two-ended search begins.
    pub far_end: Option<&'a S>,
    pub estimate: Option<&'a dyn Fn(&S) -> C>,
    pub bound: Option<C>,
    pub text: &'a dyn Fn(&S) -> String,
    pub placing: Option<&'a Placing<S>>,
    /// How many expansions the search makes. Any later calls only spell out its path.
    pub expansions: u64,
    /// Whether the search leaves out the step straight back, without a look at it.
    pub skips_step_back: bool,
}

impl<S, C: Cost> Subject<'_, S, C> {
    fn log(&self) -> Log {
        let cells = self.placing.map(|(terrain, _)| CellLog::new(terrain.clone(), self.order));
        let mut log = Log { cells, peak_frontier: Some(0), ..Log::new(self.order) };
        log.trace.bound = self.bound.map(C::as_f64);
        log
    }

    fn cell(&self, state: &S) -> Option<Cell> {
        self.placing.map(|(_, cell)| cell(state))
    }

    fn h(&self, state: &S) -> C {
        self.estimate.map_or(C::ZERO, |estimate| estimate(state))
    }

    /// A way to `state`, so far with no parent.
    pub fn node(&self, state: &S, g: f64, fate: Fate) -> Node {
        let mut text = (self.text)(state);
        if let Some((end, _)) = text.char_indices().nth(MOST_CHARACTERS) {
            text.replace_range(end.., "…");
        }
        let h = self.estimate.map(|estimate| estimate(state)).filter(|&h| h < C::MAX);
        Node { text, cell: self.cell(state), g, h: h.map(C::as_f64), fate, ..Node::default() }
    }
}

/// What was seen of one search.
pub struct Log {
    pub trace: Trace,
    pub expanded_by_depth: Vec<u64>,
    /// The most states that waited at once; for IDA*, the deepest path.
    pub peak_frontier: Option<u64>,
    pub cells: Option<CellLog>,
}

impl Log {
    pub fn new(order: Order) -> Self {
        let trace = Trace::new(order);
        Self { trace, expanded_by_depth: Vec::new(), peak_frontier: None, cells: None }
    }

    pub fn count_expansion(&mut self, depth: usize) {
        let counts = &mut self.expanded_by_depth;
        counts.resize(counts.len().max(depth + 1), 0);
        counts[depth] += 1;
    }

    /// Notes the frontier's size, once before the first expansion and once after each.
    fn count_frontier(&mut self, waiting: usize) {
        self.peak_frontier = self.peak_frontier.max(Some(waiting as u64));
        self.cells.iter_mut().for_each(|cells| cells.frontier.push(waiting as u32));
    }

    /// The log of the cells and the cell itself, if the search is on a grid.
    fn at(&mut self, cell: Option<Cell>) -> Option<(&mut CellLog, Cell)> {
        self.cells.as_mut().zip(cell)
    }
}
