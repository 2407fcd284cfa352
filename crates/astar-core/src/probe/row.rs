//! One method's row: a run under watch, and then runs against the clock.

use super::ending::Ending;
use super::json::{Json, Raw, object};
use super::patience::{Patience, attempt};
use super::recorder::{Recorder, latest};
use super::style::{Style, shortened};
use super::terrain::Terrain;
use super::trace::{Chart, Node, Order};
use crate::grid::Grid;
use crate::search::seen::batch_size;
use crate::search::{Event, Fate, Limits, Nobody, Watcher};
use crate::{Cost, Error};
use std::cell::RefCell;
use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// A page lists no more of a path.
const MOST_PATH_STATES: usize = 200;

/// The watcher of a search that the probe itself runs, which is not handed over again.
pub struct Unprobed<W>(pub W);

impl<S, W: Watcher<S>> Watcher<S> for Unprobed<W> {
    const IS_WATCHING: bool = W::IS_WATCHING;

    fn see(&mut self, event: impl FnOnce() -> Event<S>) {
        self.0.see(event);
    }

    /// Without this, the compiler would make a probe for the probe's own searches, and so for ever.
    #[cfg(probed)]
    fn hand_over<R>(_: impl FnOnce() -> R) -> R {
        unreachable!("a search inside another is not probed")
    }
}

pub struct Recording<S>(Rc<RefCell<Recorder<S>>>);

impl<S: PartialEq> Watcher<S> for Recording<S> {
    fn see(&mut self, event: impl FnOnce() -> Event<S>) {
        self.0.borrow_mut().see(event());
    }
}

/// A state of a path, with the cost of getting there and the name of the last move.
pub struct Leg<S, C> {
    pub state: S,
    /// What the last move cost.
    pub step: C,
    pub g: C,
    pub h: C,
    pub label: Option<String>,
}

impl<S: Clone, C: Cost> Leg<S, C> {
    /// `step_from` gives the cost and the name of the move that leaves a place of the path, at a time.
    pub fn along(
        path: &[S],
        mut heuristic: impl FnMut(&S) -> C,
        mut step_from: impl FnMut(usize, C) -> (C, Option<String>),
    ) -> Vec<Self> {
        let mut g = C::ZERO;
        let legs = path.iter().enumerate().map(|(place, state)| {
            let (cost, label) =
                place.checked_sub(1).map_or((C::ZERO, None), |last| step_from(last, g));
            g = g.plus(cost).unwrap_or(C::MAX);
            Self { state: state.clone(), step: cost, g, h: heuristic(state), label }
        });
        legs.collect()
    }
}

/// The bound that `within` was given, as [`Cost::as_f64`] has it.
fn shown_bound<C: Cost>(limits: Limits) -> f64 {
    let order = limits.cost - u128::from(C::ROUNDING);
    let key = match C::KIND {
        "Pair" => return (order >> 64) as f64,
        "Narrowest" => C::MAX.key() - order as u64,
        _ => order as u64,
    };
    if has_floats::<C>() { f64::from_bits(key) } else { key as f64 }
}

/// Whether [`Cost::as_f64`] may have a fraction.
fn has_floats<C: Cost>() -> bool {
    C::MAX.as_f64().max(C::ZERO.as_f64()) == f64::MAX
}

/// Whether two runs expanded as many states. A BFS that nobody watches may finish its batch.
pub fn is_as_long(first: u64, second: u64) -> bool {
    first.abs_diff(second) <= batch_size(u64::MAX)
}

pub struct Row<S> {
    pub name: String,
    pub path: Vec<S>,
    /// False if a second run went otherwise, as it does when the closures change something.
    pub is_repeatable: bool,
    pub(super) answer: Result<Raw, Error>,
    pub(super) recorder: Recorder<S>,
    /// What the closures panicked with.
    panic: Option<String>,
    generated: Option<u64>,
    time: Option<Duration>,
}

impl<S: Clone + PartialEq> Row<S> {
    /// Runs one verb of `problem`, which is given twice since it takes two kinds of watcher.
    pub(super) fn new<P, L, C: Cost, R: Into<Ending<S>>>(
        problem: &mut P,
        (name, order): (&str, Order),
        (style, limits, _): (&Style<S, L>, Limits, C),
        watched: fn(&mut P, Recording<S>, u64) -> R,
        unwatched: fn(&mut P, Nobody, u64) -> R,
    ) -> Self {
        let hopeless = matches!(order, Order::LeastF | Order::Rounds).then(|| C::MAX.as_f64());
        let patience = Patience::new(style.time, style.limit.saturating_mul(10));
        let chart = Chart::new(!has_floats::<C>());
        let recorder = Recorder::new(order, chart, style.placing, hopeless, patience);
        let recorder = Rc::new(RefCell::new(recorder));
        let first = attempt(|| watched(problem, Recording(recorder.clone()), style.limit).into());
        let mut recorder = Rc::into_inner(recorder).expect("the search has ended").into_inner();
        recorder.trace.costs = C::KIND;
        recorder.trace.bound = (limits.cost < u128::MAX).then(|| shown_bound::<C>(limits));

        let (stopped, panic) = (Err(Error::LimitReached), first.as_ref().err().cloned().flatten());
        let Ending { answer, stats, path } =
            first.unwrap_or(Ending { answer: stopped, stats: None, path: Vec::new() });
        let last = (recorder.trace.steps).min(style.limit).min(limits.expansions);
        let expanded = stats.map_or(last, |stats| stats.expanded);
        recorder.finish(expanded);

        let limit = if answer.is_ok() { u64::MAX } else { expanded };
        let again = attempt(|| timed(|| unwatched(problem, Nobody, limit))).ok();
        let (again, time) =
            again.map(|(found, time)| (Into::<Ending<S>>::into(found), time)).unzip();
        let text = |answer: &Result<Raw, Error>| answer.as_ref().ok().map(Raw::json);
        let is_repeatable = answer.is_err()
            || again.as_ref().is_some_and(|again| {
                again.stats.is_some_and(|its| is_as_long(its.expanded, expanded))
                    && text(&again.answer) == text(&answer)
            });
        let generated = stats.or(again.and_then(|again| again.stats)).map(|stats| stats.generated);
        let (name, time) = (name.into(), time.filter(|_| is_repeatable));
        Self { name, path, is_repeatable, answer, recorder, panic, generated, time }
    }

    /// Gives the nodes their texts, and the trace its path.
    pub(super) fn describe<L, C: Cost>(&mut self, style: &Style<S, L>, legs: Vec<Leg<S, C>>) {
        let text = |state: &S| shortened((style.text)(state));
        let path =
            legs.into_iter().take(MOST_PATH_STATES).map(|Leg { state, g, h, label, .. }| {
                let node = Node::new(g.as_f64(), self.recorder.shown_h(h.as_f64()), Fate::New);
                Node { text: text(&state), label, ..node }
            });
        self.recorder.trace.path = path.collect();
        let Recorder { trace, states, meeting, .. } = &mut self.recorder;
        trace.path_states = self.path.len();
        trace.meeting = self.path.iter().position(|state| Some(state) == meeting.as_ref());
        trace.nodes.iter_mut().zip(&*states).for_each(|(node, state)| node.text = text(state));
        if let Some(goal) = self.path.last().and_then(|goal| latest(&trace.nodes, states, goal)) {
            trace.nodes[goal].is_goal = trace.order == Order::Layers;
        }
    }

    pub fn named(self, name: &str) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Marks the cells that the search came to.
    pub fn mark_reached(&self, reached: &mut Grid<bool>) {
        let Some(log) = &self.recorder.cells else { return };
        log.sources.cells().for_each(|cell| reached[cell] |= log.sources[cell].is_some());
    }

    pub fn is_table(&self) -> bool {
        self.answer.as_ref().is_ok_and(|answer| answer.0.starts_with(r#"{"Table""#))
    }

    pub fn json(&self, terrain: Option<&Terrain>) -> String {
        let Recorder { trace, chart, cells, expanded, peak, far_end, .. } = &self.recorder;
        let answer = match (&self.answer, &self.panic) {
            (_, Some(panic)) => object(&[("Failed", &format!("panicked: {panic}"))]),
            (Ok(answer), _) => Raw(answer.json()),
            (Err(Error::LimitReached), _) => Raw(r#""LimitReached""#.into()),
            (Err(error), _) => object(&[("Failed", &error.to_string())]),
        };
        let cells = cells.as_ref().zip(terrain).map(|(cells, terrain)| {
            let first = trace.nodes.iter().filter(|node| node.taken.is_some());
            let nearby = trace.nodes.iter().take(1).chain(first).filter_map(|node| node.cell);
            let path =
                Vec::from_iter(self.path.iter().filter_map(|state| self.recorder.cell(state)));
            cells.json(terrain.json(nearby), &path, *far_end, self.is_table())
        });
        let fields: [(_, &dyn Json); 9] = [
            ("name", &self.name),
            ("answer", &answer),
            ("expanded", expanded),
            ("generated", &self.generated),
            ("peak", peak),
            ("seconds", &self.time.map(|time| time.as_secs_f64())),
            ("trace", trace),
            ("chart", chart),
            ("cells", &cells),
        ];
        object(&fields).0
    }
}

/// Quick work is repeated until the clock can tell, and the mean is taken.
pub fn timed<T>(mut work: impl FnMut() -> T) -> (T, Duration) {
    let mut runs = 1;
    loop {
        let started = Instant::now();
        (1..runs).for_each(|_| drop(black_box(black_box(&mut work)())));
        let (result, elapsed) = (work(), started.elapsed());
        if elapsed > Duration::from_millis(10) || runs > 1 << 20 {
            return (result, elapsed / runs);
        }
        runs *= 4;
    }
}
