//! Looks for the smallest input that still fails.
//!
//! Only the generator knows which inputs are valid, so the input itself is never edited. The tape
//! of the generator's choices is, and the generator plays it back.

use super::rig::{Case, Failure, Recipe, Rig, Trial};
use crate::terminal::status;
use hashbrown::HashSet;
use itertools::{Itertools, iproduct};
use rayon::prelude::*;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(20);
/// Seeds tried at smaller sizes, which is all that helps a generator that keeps no tape.
const FRESH_SEEDS: u64 = 100;
/// The most choices that an item of a list is likely to take.
const LONGEST_ITEM: usize = 6;

pub fn shrink(rig: &Rig, best: Case, failure: Failure) -> Failure {
    let Recipe { seed, size, .. } = best.recipe;
    status("Shrinking", format!("a failure at seed {seed}, size {size}"));
    let (tried, passed) = Default::default();
    let mut shrinker = Shrinker { rig, best, failure, tried, passed, started: Instant::now() };
    let fresh = |seed| Recipe { seed, size: 1 + seed * size / FRESH_SEEDS, tape: None };
    shrinker.take_first((0..FRESH_SEEDS).map(|seed| ((), fresh(seed))));
    // A generator usually picks its sizes first, and lowering those shortens all that follows.
    shrinker.sweep(|tape| falls(&tape[..tape.len().min(4)]));
    loop {
        while shrinker.sweep(cuts) | shrinker.sweep(falls) {}
        let mut is_smaller = shrinker.sweep(joint_falls);
        is_smaller |= shrinker.take_first((0..FRESH_SEEDS).map(|seed| ((), fresh(seed)))).is_some();
        if !is_smaller {
            break;
        }
    }
    if shrinker.is_tired() {
        status("Stopping", "the search for a smaller input: time is up");
    }
    shrinker.failure
}

#[derive(Clone, Copy)]
enum Edit {
    Cut {
        at: usize,
        length: usize,
    },
    /// Lowers two choices together, or one if the places are the same.
    Lower {
        places: [usize; 2],
        by: u64,
    },
}

impl Edit {
    fn apply(self, tape: &[u64]) -> Option<Vec<u64>> {
        match self {
            Self::Cut { at, length } => Some([tape.get(..at)?, tape.get(at + length..)?].concat()),
            Self::Lower { places, by } => {
                let mut edited = tape.to_vec();
                for at in places {
                    edited[at] = tape.get(at)?.checked_sub(by)?;
                }
                Some(edited)
            }
        }
    }
}

/// Long runs first, then every length that an item may have.
fn cuts(tape: &[u64]) -> Vec<Edit> {
    let halves = std::iter::successors(Some(tape.len() / 2), |length| Some(length / 2));
    let lengths =
        halves.take_while(|&length| length > LONGEST_ITEM).chain((1..=LONGEST_ITEM).rev());
    let cuts = lengths.flat_map(|length| {
        let stride = if length > LONGEST_ITEM { length / 2 } else { 1 };
        (0..tape.len()).step_by(stride).map(move |at| Edit::Cut { at, length })
    });
    cuts.collect()
}

/// To zero, to half, and by small steps. A step of two keeps a parity that may matter.
fn falls(tape: &[u64]) -> Vec<Edit> {
    let steps = |(at, &choice)| [choice, choice / 2, 2, 1].map(|by| (at, by));
    let steps = tape.iter().enumerate().flat_map(steps).filter(|&(_, by)| by > 0);
    steps.map(|(at, by)| Edit::Lower { places: [at, at], by }).collect()
}

/// A failure often needs two choices to stay equal or the same way apart, so they fall together.
fn joint_falls(tape: &[u64]) -> Vec<Edit> {
    let pairs = iproduct!(0..tape.len(), 1..5);
    pairs.map(|(at, gap)| Edit::Lower { places: [at, at + gap], by: 1 }).collect()
}

struct Shrinker<'a> {
    rig: &'a Rig,
    best: Case,
    failure: Failure,
    /// Recipes that gave no smaller failure, and inputs that gave no failure at all.
    tried: HashSet<Recipe>,
    passed: Mutex<HashSet<Vec<u8>>>,
    started: Instant,
}

impl Shrinker<'_> {
    fn is_tired(&self) -> bool {
        self.started.elapsed() > PATIENCE
    }

    /// Tries one kind of edit all along the tape, and says whether any helped.
    fn sweep(&mut self, edits: fn(&[u64]) -> Vec<Edit>) -> bool {
        let mut stack = edits(tape(&self.best));
        stack.reverse();
        let mut helped = false;
        loop {
            let (recipe, tape) = (self.best.recipe.clone(), tape(&self.best).to_vec());
            let recipes = stack.iter().enumerate().rev().filter_map(|(place, edit)| {
                Some((place, Recipe { tape: Some(edit.apply(&tape)?), ..recipe }))
            });
            let Some(place) = self.take_first(recipes) else { return helped };
            helped = true;
            // An edit that helped is tried again, and a fall is first tried at twice its step.
            stack.truncate(place + 1);
            if let Edit::Lower { places, by } = stack[place] {
                stack.push(Edit::Lower { places, by: by.saturating_mul(2) });
            }
        }
    }

    /// Moves to the first recipe that gives a smaller failure, and returns its label. Each core
    /// tries one, but the result is that of trying them in order.
    fn take_first<L: Copy + Sync>(
        &mut self,
        mut recipes: impl Iterator<Item = (L, Recipe)>,
    ) -> Option<L> {
        while !self.is_tired() {
            let untried = recipes.by_ref().filter(|(_, recipe)| !self.tried.contains(recipe));
            let batch = untried.take(rayon::current_num_threads()).collect_vec();
            if batch.is_empty() {
                break;
            }
            let outcomes: Vec<_> =
                batch.par_iter().map(|(_, recipe)| self.attempt(recipe)).collect();
            for ((label, recipe), outcome) in batch.into_iter().zip(outcomes) {
                self.tried.insert(recipe);
                if let Some(smaller) = outcome {
                    (self.best, self.failure) = smaller;
                    return Some(label);
                }
            }
        }
        None
    }

    /// The case, if it is smaller and still fails. One on which a tool fails is passed over.
    fn attempt(&self, recipe: &Recipe) -> Option<(Case, Failure)> {
        let case = self.rig.generate(recipe).ok()?;
        if weight(&case) >= weight(&self.best) || self.passed.lock().unwrap().contains(&case.input)
        {
            return None;
        }
        if case.input == self.best.input {
            return Some((case, self.failure.clone()));
        }
        if let Ok(Trial::Failed(failure)) = self.rig.try_input(&case.input) {
            return Some((case, failure));
        }
        self.passed.lock().unwrap().insert(case.input);
        None
    }
}

fn tape(case: &Case) -> &[u64] {
    case.recipe.tape.as_deref().unwrap_or_default()
}

fn weight(case: &Case) -> (usize, usize, &[u64]) {
    (case.input.len(), tape(case).len(), tape(case))
}
