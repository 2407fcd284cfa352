//! The states around some starts and the steps between them, as an explicit graph.

use super::Step;
use super::seen::{Seen, Space, Way};
use super::successors::Successors;
use crate::{Cost, Error};

/// Each state is numbered by its place in `states`, where the nearest to a start come first.
pub(crate) struct Listing<S, C> {
    pub states: Vec<S>,
    /// Each step's two ends, and its cost.
    pub steps: Vec<(u32, u32, C)>,
    /// Whether it has the steps from every state.
    pub is_whole: bool,
}

impl<S: Clone, C: Cost> Listing<S, C> {
    /// Lists for as long as `goes_on`, which is told how many states have been expanded.
    pub fn new<X: Step<S, Cost = C>>(
        starts: Vec<S>,
        successors: &mut impl Successors<S, Step = X>,
        space: impl Space<S>,
        mut goes_on: impl FnMut(u64) -> bool,
    ) -> Result<Self, Error> {
        let (mut seen, mut states, mut steps) = (space.seen::<u32>(), Vec::new(), Vec::new());
        let mut add = |states: &mut Vec<S>, state: S, step: Option<(u32, C)>| {
            seen.visit(None, state, |id, state, way| {
                if way.is_none() {
                    *way = Way::new(states.len() as u32, id);
                    states.push(state.clone());
                }
                if let Some((from, cost)) = step {
                    steps.push((from, way.data, cost.after(C::ZERO)?));
                }
                Ok(())
            })
        };
        starts.into_iter().try_for_each(|start| add(&mut states, start, None))?;
        let mut from = 0;
        while from < states.len() && goes_on(from as u64) {
            for (state, cost, _) in successors.of(&states[from], 0).map(X::into_parts) {
                if !cost.is_wall() {
                    add(&mut states, state, Some((from as u32, cost)))?;
                }
            }
            from += 1;
        }
        seen.check()?;
        Ok(Self { is_whole: from == states.len(), states, steps })
    }
}
