//! The second opinion: a search's promises, held against its own successors.

use super::arena::{Arena, Reported};
use super::patience::{Patience, attempt};
use super::row::Leg;
use super::style::{Style, shortened};
use super::subject::Subject;
use crate::search::listing::Listing;
use crate::search::successors::Successors;
use crate::search::{Overestimate, Step};
use crate::{Cost, Error, Report, Shown};

/// Around the paths, this many states are expanded at most.
const MOST_NEARBY: u64 = 20_000;

#[derive(Debug, PartialEq)]
pub enum Opinion {
    /// A plain search finished with the same cost, and no promise was seen to be broken.
    Agreed,
    /// No promise was seen to be broken near the path, but the plain search did not finish.
    Partly,
    Fault(String),
}

type Costed<C> = Result<Option<C>, Error>;

impl<S, C, X, F, T, H, G> Subject<S, F, T, H, G>
where
    S: Clone + Eq + Shown,
    C: Cost,
    X: Step<S, Cost = C, Label: Shown>,
    F: Successors<S, Step = X>,
    T: Arena<S>,
    H: FnMut(&S) -> C,
    G: FnMut(&S) -> bool,
{
    /// On a search with an estimate. Any path to a goal proves how high an estimate may be.
    pub fn opinion(
        &mut self,
        own: &Reported<S, X>,
        style: &Style<S, X::Label>,
        patience: Patience,
    ) -> Opinion {
        let plain = attempt(|| self.dijkstra(patience.half().watcher(), u64::MAX)).ok();
        let paths = Vec::from_iter(plain.iter().chain([own]).map(states_of));
        let on_a_path =
            paths.iter().find_map(|path| too_high_on(&self.legs(path, style.label), &style.text));
        let too_high = on_a_path.or_else(|| {
            let Overestimate { state, estimate, distance } =
                attempt(|| self.overestimate_near(paths.concat(), patience)).ok()??;
            Some(too_high(&(style.text)(&state), estimate, distance))
        });
        verdict(too_high, own.cost(), plain.map(|plain| plain.cost()))
    }

    fn overestimate_near(
        &mut self,
        mut seeds: Vec<S>,
        patience: Patience,
    ) -> Option<Overestimate<S, C>> {
        // Off the paths nobody knows the time, and so nobody knows the steps.
        if F::IS_TIMED {
            return None;
        }
        seeds.extend(self.starts.iter().flatten().cloned());
        let (successors, is_goal) = (&mut self.successors, &mut self.is_goal);
        // No search asks a goal for its successors, so the closure may not expect it.
        let mut steps =
            |state: &S| if is_goal(state) { Vec::new() } else { steps(successors, state) };
        let listing = list(seeds, &mut steps, self.space, MOST_NEARBY, patience)?;
        listing
            .audit(&mut self.heuristic, &mut self.is_goal, |unread, _| unread)
            .ok()?
            .nearest_overestimate
    }

    /// On a search from both ends.
    pub fn two_ended_opinion(
        &mut self,
        own: &Report<S, u32, X::Moves>,
        (goal, predecessors): (&S, &mut impl Successors<S, Step = X>),
        style: &Style<S, X::Label>,
        patience: Patience,
    ) -> Opinion {
        let plain = attempt(|| self.bfs(patience.half().watcher(), u64::MAX)).ok();
        let path = plain.as_ref().map_or(&[][..], states_of);
        let fault = self.contradiction(path, (goal, predecessors), style, patience);
        verdict(fault, own.cost(), plain.map(|plain| plain.cost()))
    }

    /// A step that the successors have and the predecessors lack, or the other way round. It is sought
    /// on `path`, and near both ends.
    pub fn contradiction(
        &mut self,
        path: &[S],
        (goal, predecessors): (&S, &mut impl Successors<S, Step = X>),
        style: &Style<S, X::Label>,
        patience: Patience,
    ) -> Option<String> {
        let seeds = [path, self.starts.as_ref().ok()?].concat();
        let mut after = |state: &S| steps(&mut self.successors, state);
        let mut before = |state: &S| steps(predecessors, state);
        let name = |state: &S| one_line(&(style.text)(state));
        if let Some([a, b]) =
            one_way_step(seeds, &mut after, &mut before, self.space, patience.half())
        {
            let (a, b) = (name(&a), name(&b));
            return Some(format!("{a} leads to {b}, but is not among its predecessors"));
        }
        let [b, a] =
            one_way_step(vec![goal.clone()], &mut before, &mut after, self.space, patience)?;
        Some(format!(
            "{} is given as a predecessor of {}, but does not lead to it",
            name(&a),
            name(&b)
        ))
    }
}

/// Either of the user's functions, in one type, so that what takes it is compiled once.
type Steps<'a, S, C> = &'a mut dyn FnMut(&S) -> Vec<(S, C)>;

pub fn steps<S, X: Step<S>>(of: &mut impl Successors<S, Step = X>, state: &S) -> Vec<(S, X::Cost)> {
    let steps = of.of(state, 0).map(X::into_parts).map(|(state, cost, _)| (state, cost));
    steps.filter(|(_, cost)| !cost.is_wall()).collect()
}

pub fn list<S: Clone, C: Cost>(
    seeds: Vec<S>,
    steps: Steps<S, C>,
    space: impl Arena<S>,
    most: u64,
    patience: Patience,
) -> Option<Listing<S, C>> {
    let patience = std::cell::RefCell::new(patience);
    let mut counted = |state: &S| {
        let steps = steps(state);
        patience.borrow_mut().spend(steps.len());
        steps
    };
    let goes_on = |expanded| expanded < most && !patience.borrow_mut().is_over();
    Listing::new(seeds, &mut counted, space, goes_on).ok()
}

/// The step nearest to `seeds` that `there` takes and `back` does not undo.
fn one_way_step<S: Clone + Eq, C: Cost>(
    seeds: Vec<S>,
    there: Steps<S, C>,
    back: Steps<S, C>,
    space: impl Arena<S>,
    mut patience: Patience,
) -> Option<[S; 2]> {
    let find = || {
        let Listing { states, steps, .. } =
            list(seeds, there, space, MOST_NEARBY, patience.half())?;
        for (from, to, _) in steps {
            let [from, to] = [from, to].map(|place| &states[place as usize]);
            let ways_back = back(to);
            if ways_back.iter().all(|(state, _)| state != from) {
                return Some([from.clone(), to.clone()]);
            }
            patience.spend(ways_back.len());
            if patience.is_over() {
                break;
            }
        }
        None
    };
    attempt(find).ok()?
}

pub fn states_of<S, C, M>(report: &Report<S, C, M>) -> &[S] {
    report.outcome.iter().flatten().next().map_or(&[], |path| &path.states)
}

/// Names the last state of a path whose estimate is above what the rest of that path costs.
pub fn too_high_on<S, C: Cost>(legs: &[Leg<S, C>], text: &dyn Fn(&S) -> String) -> Option<String> {
    let total = legs.last()?.g;
    // A float's rounding is relative to the whole path, so the sums are compared, and not their rests.
    let is_too_high = |leg: &Leg<S, C>| leg.g.estimated(leg.h).is_none_or(|f| f.exceeds(total));
    let (leg, later) = legs[legs.iter().rposition(is_too_high)?..].split_first()?;
    let rest = later.iter().try_fold(C::ZERO, |rest, leg| rest.plus(leg.step))?;
    Some(too_high(&text(&leg.state), leg.h, rest))
}

fn too_high<C: Cost>(state: &str, estimate: C, distance: C) -> String {
    let estimate = match estimate.is_hopeless() {
        true => "says that no goal can be reached".into(),
        false => format!("is {}", number(estimate)),
    };
    let (state, distance) = (one_line(state), number(distance));
    format!(
        "the estimate is too high at {state}: it {estimate}, and a path from there costs {distance}"
    )
}

/// Adds what the plain search found, if it finished, to what is known of a broken promise.
pub fn verdict<C: Cost>(
    fault: Option<String>,
    own: Costed<C>,
    plain: Option<Costed<C>>,
) -> Opinion {
    let (Ok(own), Some(Ok(plain))) = (own, plain) else {
        return fault.map_or(Opinion::Partly, Opinion::Fault);
    };
    let is_near = |(a, b): (C, C)| match C::ROUNDING {
        0 => a == b,
        // That is a relative 1e-9.
        rounding => a.order().abs_diff(b.order()) <= u128::from(rounding) << 11,
    };
    if own.zip(plain).map_or(own == plain, is_near) {
        return fault.map_or(Opinion::Agreed, Opinion::Fault);
    }
    let [own, plain] = [own, plain].map(|cost| cost.map_or("no path".into(), number));
    let costs = format!("the search finds {own}, and a plain one finds {plain}");
    Opinion::Fault(fault.map_or(costs.clone(), |fault| format!("{fault}; so {costs}")))
}

fn number<C: Cost>(cost: C) -> String {
    match &cost.texts()[..] {
        [number] => number.clone(),
        parts => format!("({})", parts.join(", ")),
    }
}

fn one_line(text: &str) -> String {
    shortened(Vec::from_iter(text.lines().map(str::trim)).join(" / "))
}
