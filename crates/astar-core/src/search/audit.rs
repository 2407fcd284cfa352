//! A heuristic held against true distances. Tested against Bellman-Ford on random graphs.

use super::listing::Listing;
use super::seen::{Bounds, Space};
use super::successors::{Successors, Timeless};
use super::{Search, Step};
use crate::{Cost, Error, Time};
use itertools::Itertools;
use std::fmt::{self, Debug, Display};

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
    /// The mean of estimate / distance, over the states whose distance is finite and not zero. For
    /// pairs it is of the first parts.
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

impl<S, C, X, F, T> Search<S, F, T>
where
    S: Clone,
    C: Time,
    X: Step<S, Cost = C>,
    F: Successors<S, Step = X> + Timeless<S>,
    T: Space<S> + Bounds<S>,
{
    /// Lists every state that the starts can reach, and compares `heuristic` with true distances.
    ///
    /// Floats that are within a relative 1e-12 count as equal, as they do in A*.
    ///
    /// ```
    /// let line = || astar_core::Search::new(9_u32, |&n| n.checked_sub(1));
    /// line().audit(|&n| n / 2, |&n| n == 0)?.assert_admissible();
    /// assert_eq!(line().audit(|&n| n * n, |&n| n == 0)?.nearest_overestimate.unwrap().state, 2);
    /// # Ok::<(), astar_core::Error>(())
    /// ```
    ///
    /// True distances need the whole space, so an audit takes no bound:
    ///
    /// ```compile_fail,E0599
    /// astar_core::Search::new(0, |&n| [n + 1]).within(5).audit(|_| 0, |&n| n == 3);
    /// ```
    ///
    /// # Constraints
    ///
    /// A space with more states than the [`limit`](Self::limit), or ten million if none is set, gives
    /// [`Error::LimitReached`] and no verdict.
    ///
    /// # Complexity
    ///
    /// O(E log E) time and O(E) memory, for E steps.
    pub fn audit(
        self,
        heuristic: impl FnMut(&S) -> C,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Audit<S, C>, Error> {
        let Self { starts, mut successors, space, limits, .. } = self;
        let limit = if limits.expansions == u64::MAX { 10_000_000 } else { limits.expansions };
        let listing = Listing::new(starts?, &mut successors, space, |expanded| expanded < limit)?;
        if listing.is_whole {
            listing.audit(heuristic, is_goal, C::minus)
        } else {
            Err(Error::LimitReached)
        }
    }
}

impl<S: Clone, C: Cost> Listing<S, C> {
    /// In a part of a space the distances may be too long, so an overestimate is still one.
    pub fn audit(
        self,
        mut heuristic: impl FnMut(&S) -> C,
        is_goal: impl FnMut(&S) -> bool,
        minus: fn(C, C) -> C,
    ) -> Result<Audit<S, C>, Error> {
        let (states, mut steps_into) = (&self.states, vec![Vec::new(); self.states.len()]);
        for (from, to, cost) in self.steps {
            steps_into[to as usize].push((from as usize, cost));
        }
        let estimates: Vec<C> =
            states.iter().map(|state| heuristic(state).after(C::ZERO)).try_collect()?;
        let goals = states.iter().positions(is_goal);
        let backwards = Search::from_each(goals, |&id| steps_into[id].iter().copied());
        let distances = backwards.ranked(states.len(), |&id| id).distances()?;

        let too_high: Vec<(usize, C)> =
            distances.iter().filter(|&(id, distance)| estimates[id].exceeds(distance)).collect();
        let falls_too_far = |&(from, to, step): &(usize, usize, C)| {
            step.estimated(estimates[to]).is_some_and(|through| estimates[from].exceeds(through))
        };
        let inconsistent = (steps_into.iter().enumerate())
            .flat_map(|(to, steps)| steps.iter().map(move |&(from, step)| (from, to, step)))
            .filter(falls_too_far)
            .min_by_key(|(from, ..)| distances.cost(from).map_or(u128::MAX, C::order));
        let ratios: Vec<f64> = (distances.iter().filter(|&(_, distance)| distance.key() > 0))
            .map(|(id, distance)| estimates[id].as_f64() / distance.as_f64())
            .collect();

        Ok(Audit {
            states: states.len(),
            overestimates: too_high.len(),
            nearest_overestimate: too_high.first().map(|&(id, distance)| Overestimate {
                state: states[id].clone(),
                estimate: estimates[id],
                distance,
            }),
            nearest_inconsistency: inconsistent.map(|(from, to, step)| Inconsistency {
                from: states[from].clone(),
                to: states[to].clone(),
                step,
                fall: minus(estimates[from], estimates[to]),
            }),
            tightness: (!ratios.is_empty())
                .then(|| ratios.iter().sum::<f64>() / ratios.len() as f64),
        })
    }
}
