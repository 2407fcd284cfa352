//! Checks that a two-ended search would be given the true predecessors.

use super::Space;
use crate::watch::Offer;
use astar_core::search::Step;
use hashbrown::HashSet;
use itertools::Itertools;
use std::collections::VecDeque;
use std::fmt::Debug;
use std::hash::Hash;

/// The check at each end stops once it has listed this many ways back.
const MOST_WORK: usize = 200_000;
/// It stops at this depth too, since along an endless chain the states may grow without limit.
const MOST_STEPS: usize = 24;

impl<S, F, I, X> Space<'_, S, F, X::Cost>
where
    S: Clone + Eq + Hash + Debug,
    F: Fn(&S) -> I,
    I: IntoIterator<Item = X>,
    X: Step<S, Label: Debug>,
{
    /// A step near either end that the steps have and the predecessors lack, or the other way round.
    pub(super) fn contradiction<J>(
        &self,
        goal: &S,
        predecessors: impl Fn(&S) -> J,
    ) -> Option<String>
    where
        J: IntoIterator<Item = X>,
    {
        let states = |offers: Vec<Offer<S, _>>| offers.into_iter().map(|o| o.state).collect_vec();
        let after = |state: &S| states(self.offers((self.steps)(state), false));
        let before = |state: &S| states(self.offers(predecessors(state), false));
        let text = |state: &S| (self.text)(state).lines().join(" / ");
        if let Some([a, b]) = one_way_step(&self.starts, &after, &before) {
            let (a, b) = (text(&a), text(&b));
            return Some(format!("{a} leads to {b}, but is not among its predecessors."));
        }
        let [b, a] = one_way_step(std::slice::from_ref(goal), &before, &after)?;
        Some(format!(
            "{} is given as a predecessor of {}, but does not lead to it.",
            text(&a),
            text(&b)
        ))
    }
}

/// The step nearest to `roots` that `there` takes and `back` does not undo.
fn one_way_step<S: Clone + Eq + Hash>(
    roots: &[S],
    there: &dyn Fn(&S) -> Vec<S>,
    back: &dyn Fn(&S) -> Vec<S>,
) -> Option<[S; 2]> {
    let mut seen: HashSet<S> = roots.iter().cloned().collect();
    let mut queue: VecDeque<_> = roots.iter().map(|root| (root.clone(), 0)).collect();
    let mut work = 0;
    while let Some((from, steps)) = queue.pop_front() {
        if work >= MOST_WORK || steps == MOST_STEPS {
            break;
        }
        for to in there(&from) {
            let ways_back = back(&to);
            if !ways_back.contains(&from) {
                return Some([from, to]);
            }
            work += ways_back.len();
            queue.extend(seen.insert(to.clone()).then_some((to, steps + 1)));
        }
    }
    None
}

#[test]
fn an_endless_chain_is_followed_only_a_short_way() {
    let longest = std::cell::Cell::new(0);
    let longer = |text: &String| {
        longest.set(text.len() + 1);
        vec![format!("{text}a")]
    };
    let shorter = |text: &String| vec![text[1..].to_string()];
    assert_eq!(one_way_step(&[String::new()], &longer, &shorter), None);
    assert_eq!(longest.get(), MOST_STEPS);
}
