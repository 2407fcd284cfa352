//! Turns a search's events into a trace, a chart and a log of cells. It keeps no table of states, so
//! all that it shows is what the search told it.

use super::Placing;
use super::cells::CellLog;
use super::patience::Patience;
use super::trace::{Chart, Node, Order, Trace};
use crate::grid::Cell;
use crate::search::{Event, Fate};

pub struct Recorder<S> {
    pub trace: Trace,
    /// The state of each node of the trace.
    pub states: Vec<S>,
    pub chart: Chart,
    pub cells: Option<CellLog>,
    pub expanded: u64,
    /// The most states that waited at once; for IDA*, the deepest path.
    pub peak: usize,
    /// Where the goal's side of a two-ended search began, and where the sides met.
    pub far_end: Option<Cell>,
    pub meeting: Option<S>,
    placing: Option<Placing<S>>,
    /// The estimate that says that no goal can be reached, if there are estimates.
    hopeless: Option<f64>,
    patience: Patience,
    /// The node and the cell of the state whose successors are offered. IDA* has its whole path here.
    parents: Vec<(Option<usize>, Option<Cell>)>,
    /// The state that was taken last, until it is known to have been expanded.
    pending: Option<Taken>,
    waiting: usize,
    tree: usize,
}

struct Taken {
    g: f64,
    cell: Option<Cell>,
    depth: usize,
    round: usize,
}

impl<S: PartialEq> Recorder<S> {
    pub fn new(
        order: Order,
        chart: Chart,
        placing: Option<Placing<S>>,
        hopeless: Option<f64>,
        patience: Patience,
    ) -> Self {
        let (trace, cells) = (Trace::new(order), placing.map(CellLog::new));
        let (states, expanded, peak, far_end, meeting) = Default::default();
        let (parents, pending, waiting, tree) = Default::default();
        Self {
            trace,
            states,
            chart,
            cells,
            expanded,
            peak,
            far_end,
            meeting,
            placing,
            hopeless,
            patience,
            parents,
            pending,
            waiting,
            tree,
        }
    }

    pub fn see(&mut self, event: Event<S>) {
        self.patience.see(&event);
        match event {
            Event::Offered { state, g, h, fate } => self.offered(state, g, h, fate),
            Event::Taken { state, g } => self.taken(&state, g),
            Event::Back => drop(self.parents.pop()),
            Event::Round { bound } => {
                self.trace.begin_round(bound);
                self.tree = self.trace.rounds.len() - 1;
            }
            Event::Turn { is_from_goal } => self.tree = is_from_goal.into(),
            Event::Met { state } => self.meeting = Some(state),
        }
    }

    /// The search has ended after this many expansions. It does not expand the goal that it takes.
    pub fn finish(&mut self, expanded: u64) {
        self.pending.take_if(|_| self.expanded >= expanded);
        if self.pending.is_some() || self.trace.steps == 0 {
            self.count_expansion();
        }
    }

    pub fn shown_h(&self, h: f64) -> Option<f64> {
        self.hopeless.is_some_and(|hopeless| h != hopeless && h.is_finite()).then_some(h)
    }

    pub fn cell(&self, state: &S) -> Option<Cell> {
        self.placing.map(|placing| placing.cell(state))
    }

    fn offered(&mut self, state: S, g: f64, h: f64, fate: Fate) {
        let (parent, from) = self.parents.last().copied().unwrap_or_default();
        let (h, cell, tree) = (self.shown_h(h), self.cell(&state), self.tree);
        self.waiting += usize::from(matches!(fate, Fate::New | Fate::Reopened));
        if let (Some(cells), Some(cell), true) = (&mut self.cells, cell, joins(fate)) {
            cells.open(cell, g, from);
        }
        if self.trace.order == Order::BothEnds && tree == 1 && self.trace.steps == 0 {
            self.far_end = cell;
        }
        let (states, is_deepening) = (&self.states, self.trace.order == Order::Rounds);
        let added = self.trace.add(|nodes| {
            let mut path = self.parents.iter().rev().filter_map(|&(node, _)| node);
            let twin = match is_deepening {
                true => path.find(|&node| states[node] == state),
                false => latest(nodes, states, &state),
            };
            Node { cell, parent, twin, tree, ..Node::new(g, h, fate) }
        });
        self.states.extend(added.map(|_| state));
    }

    fn taken(&mut self, state: &S, g: f64) {
        self.count_expansion();
        let node = self.trace.take(|nodes| latest(nodes, &self.states, state));
        if self.trace.order != Order::Rounds {
            self.parents.clear();
        }
        let cell = self.cell(state);
        self.parents.push((node, cell));
        self.pending = Some(Taken { g, cell, depth: self.parents.len(), round: self.tree });
    }

    /// Counts the pending state, if there is one, and notes the frontier's size.
    fn count_expansion(&mut self) {
        let (is_deepening, mut depth) = (self.trace.order == Order::Rounds, 0);
        if let Some(taken) = self.pending.take() {
            (self.expanded, self.waiting, depth) =
                (self.expanded + 1, self.waiting - 1, taken.depth);
            self.chart.count(taken.g);
            if let Some(round) = self.trace.rounds.get_mut(taken.round) {
                round.expanded += 1;
            }
            if let (Some(cells), Some(cell)) = (&mut self.cells, taken.cell) {
                cells.close(cell, is_deepening);
            }
        }
        let size = if is_deepening { depth } else { self.waiting };
        self.peak = self.peak.max(size);
        self.cells.iter_mut().for_each(|cells| cells.frontier.push(size as u32));
    }
}

fn joins(fate: Fate) -> bool {
    matches!(fate, Fate::New | Fate::Cheaper | Fate::Reopened)
}

/// The last way to `state` that was not dropped.
pub fn latest<S: PartialEq>(nodes: &[Node], states: &[S], state: &S) -> Option<usize> {
    nodes.iter().zip(states).rposition(|(node, its)| joins(node.fate) && its == state)
}
