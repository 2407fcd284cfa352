//! Holds the predecessors of a search from both ends against its successors.

use super::seen::{Id, Seen};
use super::successors::Successors;
use super::{Stats, Step};
use crate::{Cost, Error};

/// The sample lists this many steps, and one more for every `SHARE` that the search generated.
const LEAST_STEPS: u64 = 128;
const SHARE: u64 = 64;

/// Some of the states that the start's side expands: at first all, and then fewer and fewer.
pub(super) fn add_to_sample(sample: &mut Vec<Id>, layer: &[Id]) {
    sample.extend(layer.iter().step_by(1 + sample.len() / 8));
}

/// Checks that the predecessors have the steps from as much of the sample as the search has earned.
pub(super) fn check_sample<S: Clone + Eq, X: Step<S>>(
    sample: &[Id],
    seen: &impl Seen<State = S>,
    stats: Stats,
    successors: &mut impl Successors<S, Step = X>,
    predecessors: &mut impl Successors<S, Step = X>,
) -> Result<(), Error> {
    // A state with b successors takes about b² steps to check.
    let branching = stats.generated / stats.expanded.max(1) + 1;
    let count = (LEAST_STEPS + stats.generated / SHARE) / (branching * branching) + 1;
    for &id in sample.iter().step_by(sample.len() / count as usize + 1) {
        let state = seen.state(id);
        let is_missing = |step: X| {
            let is_taken = !step.step_cost().is_wall() && seen.find(step.target()).is_some();
            is_taken && !has_step(predecessors, step.target(), &state)
        };
        if let Some(place) = successors.of(&state, 0).position(is_missing) {
            let depth = seen.path_to(id).len() - 1;
            return Err(Error::MissingPredecessor { depth, successor: place + 1 });
        }
    }
    Ok(())
}

/// Checks that the successors have every step of the path.
pub(super) fn check_path<S: Eq, X: Step<S>>(
    states: &[S],
    successors: &mut impl Successors<S, Step = X>,
) -> Result<(), Error> {
    let place = states.windows(2).position(|ends| !has_step(successors, &ends[0], &ends[1]));
    place.map_or(Ok(()), |place| Err(Error::FalsePredecessor(place + 1)))
}

fn has_step<S: Eq, X: Step<S>>(steps: &mut impl Successors<S, Step = X>, from: &S, to: &S) -> bool {
    steps.of(from, 0).any(|step| step.target() == to && !step.step_cost().is_wall())
}
