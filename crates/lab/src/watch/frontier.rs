//! Watches a search that keeps a table of states: BFS from one end or both, Dijkstra and A*.
//!
//! It keeps a table of its own, to tell which successors are new. Which state goes next is never
//! guessed, but always seen.

use super::{Event, Fate, Log, Node, NodeId, Offer, Order, Subject, Watcher};
use astar_core::Cost;
use hashbrown::HashMap;
use std::hash::Hash;

/// The best way so far to a state.
#[derive(Clone, Copy)]
struct Way<C> {
    cost: C,
    depth: u32,
    /// A [`NodeId`], in less room.
    node: Option<u16>,
    is_waiting: bool,
    is_from_goal: bool,
}

impl<C> Way<C> {
    fn node(&self) -> NodeId {
        self.node.map(usize::from)
    }
}

pub struct Frontier<'a, S, C> {
    subject: &'a Subject<'a, S, C>,
    log: Log,
    ways: HashMap<S, Way<C>>,
    waiting: usize,
    meeting: Option<S>,
}

impl<'a, S: Clone + Eq + Hash, C: Cost> Frontier<'a, S, C> {
    pub fn new(subject: &'a Subject<'a, S, C>) -> Self {
        let (log, ways) = (subject.log(), HashMap::new());
        let mut watcher = Self { subject, log, ways, waiting: 0, meeting: None };
        let starts = subject.starts.iter().map(|start| (start, false));
        for (state, is_from_goal) in starts.chain(subject.far_end.map(|goal| (goal, true))) {
            let way = Way { cost: C::ZERO, depth: 0, node: None, is_waiting: true, is_from_goal };
            watcher.offer(state.clone(), way, None, String::new());
        }
        watcher.log.count_frontier(watcher.waiting);
        watcher
    }

    fn counts_steps(&self) -> bool {
        matches!(self.subject.order, Order::Layers | Order::BothEnds)
    }

    fn g(&self, way: &Way<C>) -> f64 {
        if self.counts_steps() { way.depth.into() } else { way.cost.as_f64() }
    }

    fn expand(&mut self, state: &S, offers: Vec<Offer<S, C>>) {
        let Some(known) = self.ways.get_mut(state) else { return };
        self.waiting -= usize::from(std::mem::take(&mut known.is_waiting));
        let from = *known;
        self.log.trace.take(from.node(), offers.len());
        self.log.count_expansion(from.depth as usize);
        if let Some((cells, cell)) = self.log.at(self.subject.cell(state)) {
            cells.close(cell);
        }
        for Offer { state, cost, label } in offers {
            let cost = if self.counts_steps() { Some(C::ZERO) } else { from.cost.plus(cost) };
            let Some(cost) = cost else { continue };
            let way = Way { cost, depth: from.depth + 1, is_waiting: true, ..from };
            self.offer(state, way, from.node(), label);
        }
        self.log.count_frontier(self.waiting);
    }

    fn offer(&mut self, state: S, way: Way<C>, parent: NodeId, label: String) {
        let (twin, g) = (self.ways.get(&state).copied(), self.g(&way));
        let fate = self.fate(&state, &way, twin);
        let node = self.log.trace.add(|| Node {
            parent,
            label,
            twin: twin.and_then(|twin| twin.node()),
            tree: (way.depth == 0).then_some(way.is_from_goal.into()),
            ..self.subject.node(&state, g, fate)
        });
        if fate == Fate::Meets {
            self.meeting.get_or_insert(state);
        } else if matches!(fate, Fate::New | Fate::Cheaper) {
            self.waiting += usize::from(!twin.is_some_and(|twin| twin.is_waiting));
            if let Some((cells, cell)) = self.log.at(self.subject.cell(&state)) {
                cells.open(cell, g);
            }
            self.ways.insert(state, Way { node: node.map(|id| id as u16), ..way });
        }
    }

    fn fate(&self, state: &S, way: &Way<C>, twin: Option<Way<C>>) -> Fate {
        let exceeds = |a: C, b: C| a.key() > b.key().saturating_add(C::ROUNDING);
        match twin {
            Some(twin) if twin.is_from_goal != way.is_from_goal => Fate::Meets,
            Some(twin) if exceeds(twin.cost, way.cost) => Fate::Cheaper,
            Some(_) => Fate::Duplicate,
            None if self.counts_steps() => Fate::New,
            None => match (self.subject.h(state), self.subject.bound) {
                (h, _) if h >= C::MAX => Fate::DeadEnd,
                (h, Some(bound)) if way.cost.plus(h).is_none_or(|f| exceeds(f, bound)) => {
                    Fate::OverBound
                }
                _ => Fate::New,
            },
        }
    }
}

impl<S: Clone + Eq + Hash, C: Cost> Watcher<S, C> for Frontier<'_, S, C> {
    fn see(&mut self, event: Event<S, C>) {
        let Event::Expanded(state, offers) = event else { return };
        if self.log.trace.steps < self.subject.expansions {
            self.expand(state, offers(self.log.trace.is_open()));
        }
    }

    fn finish(mut self: Box<Self>, path: Option<&[S]>) -> Log {
        let Some(path @ [.., goal]) = path else { return self.log };
        let (node, trace) = (self.ways.get(goal).and_then(Way::node), &mut self.log.trace);
        match (self.subject.order, node) {
            (Order::BothEnds, _) => {
                trace.meeting = path.iter().position(|state| Some(state) == self.meeting.as_ref())
            }
            (Order::Layers, Some(node)) => trace.nodes[node].fate = Fate::Goal,
            (Order::Layers, None) => {}
            _ => trace.take(node, 0),
        }
        self.log
    }
}
