//! Looks for the smallest input that still fails.
//!
//! Only the generator knows which inputs are valid, so the input itself is never edited. The tape
//! of the generator's choices is, and the generator plays it back.

use super::rig::{Case, Failure, Rig, Trial};
use crate::terminal::status;
use std::collections::HashSet;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(20);
/// Seeds tried at smaller sizes, which is all that helps a generator that keeps no tape.
const FRESH_SEEDS: u64 = 100;

pub fn shrink(rig: &Rig, best: Case, failure: Failure) -> Failure {
    let (started, first_size) = (Instant::now(), best.size);
    let mut shrinker = Shrinker { rig, best, failure, tried: HashSet::new(), started };
    shrinker.simplify();
    for seed in 0..FRESH_SEEDS {
        shrinker.attempt(seed, 1 + seed % first_size, None);
    }
    shrinker.simplify();
    if shrinker.is_tired() {
        status("Stopping", "the search for a smaller input: time is up");
    }
    shrinker.failure
}

struct Shrinker<'a> {
    rig: &'a Rig,
    best: Case,
    failure: Failure,
    tried: HashSet<Vec<u8>>,
    started: Instant,
}

impl Shrinker<'_> {
    fn is_tired(&self) -> bool {
        self.started.elapsed() > PATIENCE
    }

    fn simplify(&mut self) {
        let mut before = Vec::new();
        while before != self.best.tape && !self.is_tired() {
            before = self.best.tape.clone();
            self.cut_runs();
            self.lower_choices();
            self.shift_pairs();
        }
    }

    /// Long runs first, then every length that an item of a list is likely to have.
    fn cut_runs(&mut self) {
        let halves = std::iter::successors(Some(self.best.tape.len() / 2), |run| Some(run / 2));
        for run in halves.take_while(|&run| run > 6).chain((1..=6).rev()) {
            let mut at = 0;
            while at + run <= self.best.tape.len() && !self.is_tired() {
                if !self.edit(|tape| drop(tape.drain(at..at + run))) {
                    at += if run > 6 { run / 2 } else { 1 };
                }
            }
        }
    }

    /// Each choice falls by the largest steps that keep the failure.
    fn lower_choices(&mut self) {
        for at in 0..self.best.tape.len() {
            let mut step = self.choice(at);
            while step > 0 && !self.is_tired() {
                // A step of two keeps a parity that the failure may depend on.
                let fell = self.edit(|tape| tape[at] -= step)
                    || step == 1 && self.choice(at) > 1 && self.edit(|tape| tape[at] -= 2);
                step = if fell { step } else { step / 2 }.min(self.choice(at));
            }
        }
    }

    /// A failure often needs two choices to stay equal or the same way apart, so they fall together.
    fn shift_pairs(&mut self) {
        for first in 0..self.best.tape.len() {
            for second in first + 1..first + 5 {
                while self.choice(first).min(self.choice(second)) > 0
                    && self.edit(|tape| [first, second].into_iter().for_each(|at| tape[at] -= 1))
                {
                }
            }
        }
    }

    fn choice(&self, at: usize) -> u64 {
        self.best.tape.get(at).copied().unwrap_or(0)
    }

    fn edit(&mut self, change: impl FnOnce(&mut Vec<u64>)) -> bool {
        let mut tape = self.best.tape.clone();
        change(&mut tape);
        self.attempt(self.best.seed, self.best.size, Some(&tape))
    }

    /// Whether the case is smaller and still fails. One on which a tool fails is passed over.
    fn attempt(&mut self, seed: u64, size: u64, tape: Option<&[u64]>) -> bool {
        if self.is_tired() {
            return false;
        }
        let Ok(case) = self.rig.generate(seed, size, tape) else { return false };
        let weight = |case: &Case| (case.input.len(), case.tape.len(), case.tape.clone());
        if weight(&case) >= weight(&self.best) {
            return false;
        }
        if case.input != self.best.input {
            if !self.tried.insert(case.input.clone()) {
                return false;
            }
            let Ok(Trial::Failed(failure)) = self.rig.try_input(&case.input) else { return false };
            self.failure = failure;
        }
        self.best = case;
        true
    }
}
