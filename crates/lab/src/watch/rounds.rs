//! Watches IDA*.
//!
//! IDA* offers the successors in order. So the state that it offers is the next one in the deepest
//! list that has any left. If no list has, it is a start.

use super::trace::Round;
use super::{Event, Fate, Log, Node, NodeId, Offer, Subject, Watcher};
use astar_core::Cost;
use astar_core::search::Event::{Offered, Taken};
use std::collections::VecDeque;

/// A state that this round may enter.
struct Candidate<S> {
    state: S,
    g: f64,
    node: NodeId,
}

/// A state of the current path, and its successors that the search has yet to look at.
struct Level<S> {
    state: S,
    rest: VecDeque<Candidate<S>>,
}

pub struct Rounds<'a, S, C> {
    subject: &'a Subject<'a, S, C>,
    log: Log,
    path: Vec<Level<S>>,
    /// The state that was offered last, and whether the search has entered it.
    latest: Option<(Candidate<S>, bool)>,
    starts_offered: usize,
    /// The nodes of the starts. It is empty until the round enters one.
    roots: Vec<NodeId>,
}

impl<'a, S: Clone + Eq, C: Cost> Rounds<'a, S, C> {
    pub fn new(subject: &'a Subject<'a, S, C>) -> Self {
        let mut log = subject.log();
        log.count_frontier(0);
        Self { subject, log, path: Vec::new(), latest: None, starts_offered: 0, roots: vec![] }
    }

    fn find(&mut self, state: &S) -> Candidate<S> {
        while let Some(Level { rest, .. }) = self.path.last_mut() {
            match rest.pop_front() {
                Some(next) if next.state == *state => return next,
                Some(_) => {}
                None => drop(self.path.pop()),
            }
        }
        if self.starts_offered.is_multiple_of(self.subject.starts.len()) {
            self.roots.clear();
        }
        self.starts_offered += 1;
        Candidate { state: state.clone(), g: 0.0, node: None }
    }

    fn add_roots(&mut self) {
        let tree = Some(self.log.trace.rounds.len());
        let root = |start| Node { tree, ..self.subject.node(start, 0.0, Fate::New) };
        let add = |start| self.log.trace.add(|| root(start));
        self.roots = self.subject.starts.iter().map(add).collect();
    }

    fn enter(&mut self, state: &S) {
        if self.roots.is_empty() {
            self.add_roots();
            self.log.trace.rounds.push(Round { bound: 0.0, expanded: 0 });
        }
        let Some((latest, is_entered)) = &mut self.latest else { return };
        *is_entered = true;
        if self.path.is_empty() {
            latest.node = self.roots[(self.starts_offered - 1) % self.roots.len()];
        }
        // A round's bound is the f of some state that it enters, and of none that is larger.
        let round = self.log.trace.rounds.last_mut().expect("a round has begun");
        round.bound = round.bound.max(latest.g + self.subject.h(state).as_f64());
    }

    fn expand(&mut self, from: Candidate<S>, offers: Vec<Offer<S, C>>) {
        let Self { subject, log, path, .. } = self;
        log.trace.take(from.node, offers.len());
        log.trace.rounds.last_mut().expect("a round has begun").expanded += 1;
        log.count_expansion(path.len());
        if let Some((cells, cell)) = log.at(subject.cell(&from.state)) {
            cells.visit(cell, from.g);
        }
        let previous = path.last().map(|level| &level.state);
        let candidate = |Offer { state, cost, label }: Offer<S, C>| {
            let is_back = subject.skips_step_back && Some(&state) == previous;
            let (g, fate) =
                (from.g + cost.as_f64(), if is_back { Fate::StepBack } else { Fate::New });
            let node = || Node { parent: from.node, label, ..subject.node(&state, g, fate) };
            let node = log.trace.add(node);
            Candidate { state, g, node }
        };
        let rest = offers.into_iter().map(candidate).collect();
        path.push(Level { state: from.state, rest });
        log.count_frontier(path.len());
    }

    /// Says why each node that was never entered was left out, now that the bounds are known.
    fn explain_the_rest(&mut self) {
        let waiting = self.path.iter().flat_map(|level| &level.rest);
        let waiting: Vec<_> = waiting.filter_map(|candidate| candidate.node).collect();
        let (trace, mut round) = (&mut self.log.trace, 0);
        for (id, node) in trace.nodes.iter_mut().enumerate() {
            round = node.tree.unwrap_or(round);
            let bound = trace.rounds.get(round).map_or(-1.0, |round| round.bound * (1.0 + 1e-12));
            node.fate = match node.h {
                _ if node.taken.is_some() || node.fate == Fate::StepBack => continue,
                None => Fate::DeadEnd,
                Some(h) if node.g + h > bound => Fate::OverBound,
                _ if waiting.contains(&id) || node.parent.is_none() => Fate::New,
                _ => Fate::Repeat,
            };
        }
    }
}

impl<S: Clone + Eq, C: Cost> Watcher<S, C> for Rounds<'_, S, C> {
    fn see(&mut self, event: Event<S, C>) {
        match event {
            Event::Own(Offered { state, .. }) => self.latest = Some((self.find(&state), false)),
            Event::Own(Taken { state, .. }) => self.enter(&state),
            Event::Expanded(_, offers) if self.log.trace.steps < self.subject.expansions => {
                if let Some((from, _)) = self.latest.take_if(|(_, is_entered)| *is_entered) {
                    self.expand(from, offers(self.log.trace.is_open()));
                }
            }
            _ => {}
        }
    }

    fn finish(mut self: Box<Self>, path: Option<&[S]>) -> Log {
        if let (Some(_), Some((goal, _))) = (path, &self.latest) {
            self.log.trace.take(goal.node, 0);
        }
        if self.log.trace.rounds.is_empty() {
            self.add_roots();
        }
        self.explain_the_rest();
        self.log
    }
}
