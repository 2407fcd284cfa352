//! A heuristic held against true distances. Tested against Bellman-Ford on random graphs.

use super::Search;
use crate::cost::valid;
use crate::{Cost, Error};
use hashbrown::HashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt::{self, Debug, Display};
use std::hash::Hash;

/// A state whose estimate is above its distance to the nearest goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overestimate<S, C> {
    /// The state.
    pub state: S,
    /// What the heuristic says.
    pub estimate: C,
    /// The truth.
    pub distance: C,
}

/// A step across which the estimate falls by more than the step costs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inconsistency<S, C> {
    /// The state before the step.
    pub from: S,
    /// The state after it.
    pub to: S,
    /// What the step costs.
    pub step: C,
    /// How far the estimate falls.
    pub fall: C,
}

/// The verdict on a heuristic, over every state that the start can reach.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Audit<S, C> {
    /// How many states there are.
    pub states: usize,
    /// On how many of them the heuristic overestimates.
    pub overestimates: usize,
    /// The overestimate nearest a goal.
    pub nearest_overestimate: Option<Overestimate<S, C>>,
    /// The inconsistent step that starts nearest a goal.
    pub nearest_inconsistency: Option<Inconsistency<S, C>>,
    /// The mean of estimate / distance, over the states whose distance is finite and not zero.
    pub tightness: Option<f64>,
}

impl<S, C> Audit<S, C> {
    /// Whether the heuristic never overestimates, so that A* and IDA* are optimal.
    pub fn is_admissible(&self) -> bool {
        self.overestimates == 0
    }

    /// Whether it is admissible and no step is inconsistent, so that A* never reopens a state.
    pub fn is_consistent(&self) -> bool {
        self.is_admissible() && self.nearest_inconsistency.is_none()
    }

    /// Panics with the whole verdict unless the heuristic is admissible.
    #[track_caller]
    pub fn assert_admissible(&self)
    where
        Self: Display,
    {
        assert!(self.is_admissible(), "{self}");
    }
}

impl<S: Debug, C: Debug> Display for Audit<S, C> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.nearest_overestimate {
            None => write!(f, "admissible on all {} states", self.states)?,
            Some(Overestimate { state, estimate, distance }) => write!(
                f,
                "not admissible: overestimates on {} of {} states\n\
                 nearest the goal: {state:?} is {distance:?} away, estimated {estimate:?}",
                self.overestimates, self.states
            )?,
        }
        match &self.nearest_inconsistency {
            None if self.is_admissible() => write!(f, "\nconsistent")?,
            None => write!(f, "\nnot consistent: a goal's estimate is not zero")?,
            Some(Inconsistency { from, to, step, fall }) => write!(
                f,
                "\nnot consistent: {from:?} to {to:?} costs {step:?}, but the estimate falls by {fall:?}"
            )?,
        }
        self.tightness
            .map_or(Ok(()), |mean| write!(f, "\nestimate / distance: {mean:.2} on average"))
    }
}

impl<S, C, I, F, T, Q> Search<S, F, T, Q>
where
    S: Clone + Eq + Hash,
    C: Cost,
    I: IntoIterator<Item = (S, C)>,
    F: FnMut(&S) -> I,
{
    /// Lists every state that the start can reach, and compares `heuristic` with true distances.
    ///
    /// It takes O(E log E) time and O(E) memory for E steps. A space with more states than the
    /// [`limit`](Self::limit), ten million if none is set, gives [`Error::LimitReached`] and no
    /// verdict. Floats are compared exactly, so rounding can count as a counterexample.
    ///
    /// ```
    /// let line = || astar_core::Search::new(9_u32, |&n| n.checked_sub(1).map(|n| (n, 1)));
    /// line().audit(|&n| n / 2, |&n| n == 0)?.assert_admissible();
    /// assert_eq!(line().audit(|&n| n * n, |&n| n == 0)?.nearest_overestimate.unwrap().state, 2);
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    pub fn audit(
        self,
        mut heuristic: impl FnMut(&S) -> C,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Audit<S, C>, Error> {
        let limit = if self.options.limit == u64::MAX { 10_000_000 } else { self.options.limit };
        let space = Space::list(self.start, self.successors, limit)?;
        let states = &space.states;
        let estimates =
            states.iter().map(|s| valid(heuristic(s))).collect::<Result<Vec<C>, _>>()?;
        let distances = space.distances(is_goal)?;

        let solvable = || distances.iter().enumerate().filter_map(|(id, &d)| Some((d?, id)));
        let too_high = || solvable().filter(|&(distance, id)| estimates[id] > distance);
        let fall = |from: usize, to: usize| estimates[from].max(estimates[to]) - estimates[to];
        let inconsistent = (space.steps_into.iter().enumerate())
            .flat_map(|(to, steps)| steps.iter().map(move |&(from, step)| (from, to, step)))
            .filter(|&(from, to, step)| fall(from, to) > step)
            .min_by_key(|&(from, ..)| (distances[from].is_none(), distances[from]));
        let ratios: Vec<f64> = (solvable().filter(|&(distance, _)| distance > C::ZERO))
            .map(|(distance, id)| estimates[id].as_f64() / distance.as_f64())
            .collect();

        Ok(Audit {
            states: states.len(),
            overestimates: too_high().count(),
            nearest_overestimate: too_high().min().map(|(distance, id)| Overestimate {
                state: states[id].clone(),
                estimate: estimates[id],
                distance,
            }),
            nearest_inconsistency: inconsistent.map(|(from, to, step)| Inconsistency {
                from: states[from].clone(),
                to: states[to].clone(),
                step,
                fall: fall(from, to),
            }),
            tightness: (!ratios.is_empty())
                .then(|| ratios.iter().sum::<f64>() / ratios.len() as f64),
        })
    }
}

struct Space<S, C> {
    states: Vec<S>,
    steps_into: Vec<Vec<(usize, C)>>,
}

impl<S: Clone + Eq + Hash, C: Cost> Space<S, C> {
    fn list<I: IntoIterator<Item = (S, C)>>(
        start: S,
        mut successors: impl FnMut(&S) -> I,
        limit: u64,
    ) -> Result<Self, Error> {
        let mut ids: HashMap<S, usize> = HashMap::from([(start.clone(), 0)]);
        let (mut states, mut steps_into) = (vec![start], vec![Vec::new()]);
        let mut from = 0;
        while from < states.len() {
            if states.len() as u64 > limit {
                return Err(Error::LimitReached);
            }
            for (next, step) in successors(&states[from]) {
                let to = *ids.entry(next).or_insert_with_key(|next| {
                    states.push(next.clone());
                    steps_into.push(Vec::new());
                    states.len() - 1
                });
                steps_into[to].push((from, valid(step)?));
            }
            from += 1;
        }
        Ok(Self { states, steps_into })
    }

    /// Dijkstra backwards from every goal at once.
    fn distances(&self, mut is_goal: impl FnMut(&S) -> bool) -> Result<Vec<Option<C>>, Error> {
        let mut distances = vec![None; self.states.len()];
        let goals = (0..self.states.len()).filter(|&id| is_goal(&self.states[id]));
        let mut queue: BinaryHeap<_> = goals.map(|id| Reverse((C::ZERO, id))).collect();
        let mut overflowed = Vec::new();
        while let Some(Reverse((distance, id))) = queue.pop() {
            if distances[id].is_none() {
                distances[id] = Some(distance);
                for &(from, step) in &self.steps_into[id] {
                    match distance.plus(step) {
                        Some(sum) => queue.push(Reverse((sum, from))),
                        None => overflowed.push(from),
                    }
                }
            }
        }
        let all_fit = overflowed.iter().all(|&id| distances[id].is_some());
        if all_fit { Ok(distances) } else { Err(Error::Overflow) }
    }
}
