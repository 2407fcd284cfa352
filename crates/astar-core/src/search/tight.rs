//! The tight steps of a search, as a graph of ids.

use super::seen::Id;
use crate::Cost;

/// Whether a step costs just the difference between the least costs of its ends.
pub(super) fn is_tight<C: Cost>(from: C, step: C, to: C) -> bool {
    from.plus(step).is_some_and(|through| !through.exceeds(to))
}

#[derive(Default)]
pub(super) struct TightSteps {
    pub starts: Vec<Id>,
    /// The two ends of each step. All the steps into a state come before any step from it.
    pub ordered: Vec<[Id; 2]>,
    /// The steps that have no such place, because they are on a cycle of free steps, or after one.
    tangled: Vec<[Id; 2]>,
    /// For each id, how many of those lead into it. It is empty if there are none.
    tangled_into: Vec<u32>,
}

impl TightSteps {
    /// Takes in `steps`, which are sorted by where they begin.
    ///
    /// Kahn, "Topological Sorting of Large Networks" (1962).
    pub fn put_in_order(&mut self, steps: Vec<[Id; 2]>) {
        self.tangled = steps;
        let end = self.end();
        let (mut into, mut firsts) = (vec![0; end], vec![0; end]);
        for (place, &[from, to]) in self.tangled.iter().enumerate().rev() {
            into[to as usize] += 1;
            firsts[from as usize] = place;
        }
        let mut ready = self.starts.clone();
        ready.retain(|&start| into[start as usize] == 0);
        while let Some(id) = ready.pop() {
            for &step in self.tangled[firsts[id as usize]..].iter().take_while(|it| it[0] == id) {
                self.ordered.push(step);
                into[step[1] as usize] -= 1;
                ready.extend((into[step[1] as usize] == 0).then_some(step[1]));
            }
        }
        self.tangled.retain(|&[from, _]| into[from as usize] > 0);
        if !self.tangled.is_empty() {
            self.tangled_into = into;
        }
    }

    pub fn all(&self) -> impl Iterator<Item = [Id; 2]> + '_ {
        self.ordered.iter().chain(&self.tangled).copied()
    }

    /// Every id is below this, since each is a start or the end of a step.
    fn end(&self) -> usize {
        let ids = self.all().map(|[_, to]| to).chain(self.starts.iter().copied());
        ids.fold(0, Id::max) as usize + 1
    }

    pub fn is_endless(&self, id: Id) -> bool {
        self.tangled_into.get(id as usize).is_some_and(|&steps| steps > 0)
    }

    /// How many paths reach each id that is not endless.
    pub fn count<N: Copy>(&self, [zero, one]: [N; 2], add: impl Fn(N, N) -> N) -> Vec<N> {
        let mut counts = vec![zero; self.end()];
        self.starts.iter().for_each(|&start| counts[start as usize] = one);
        for &[from, to] in &self.ordered {
            counts[to as usize] = add(counts[to as usize], counts[from as usize]);
        }
        counts
    }

    /// For each id, whether the steps lead from it to one of `goals`.
    pub fn leading_to(&self, goals: Vec<Id>) -> Vec<bool> {
        let (mut leads_on, mut stack) = (vec![false; self.end()], goals);
        // A cycle has no last step, so the tangled steps need a search backwards.
        let mut tangled = self.tangled.clone();
        tangled.sort_unstable_by_key(|&[_, to]| to);
        while let Some(id) = stack.pop() {
            if !std::mem::replace(&mut leads_on[id as usize], true) {
                let into = &tangled[tangled.partition_point(|&[_, to]| to < id)..];
                stack.extend(into.iter().take_while(|it| it[1] == id).map(|&[from, _]| from));
            }
        }
        for &[from, to] in self.ordered.iter().rev() {
            leads_on[from as usize] |= leads_on[to as usize];
        }
        leads_on
    }
}
