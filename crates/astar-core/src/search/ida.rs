//! Iterative-deepening A*. Tested against Bellman-Ford, and by listing paths, on random graphs.

use super::tree::{Trail, Tree};
use super::watch::{Event, Fate, Watcher};
use super::{Budget, Limits, Stats};
use crate::{Cost, Error};

/// IDA* recurses, so a path of more steps is [`Error::TooDeep`] and not a stack overflow.
pub const MAX_IDA_DEPTH: usize = 2000;

pub(crate) struct Ida<T: Tree, H, G, W> {
    pub tree: T,
    heuristic: H,
    is_goal: G,
    limits: Limits,
    pub stats: Stats,
    watcher: W,
    /// This round enters only states whose f is at most `bound`. The next has the least f beyond it.
    bound: T::Cost,
    next_bound: Option<T::Cost>,
    overflowed: bool,
    found: Vec<Found<T>>,
}

impl<S, C, T, H, G, W> Ida<T, H, G, W>
where
    S: Clone,
    C: Cost,
    T: Tree<State = S, Cost = C>,
    H: FnMut(&S) -> C,
    G: FnMut(&S) -> bool,
    W: Watcher<S>,
{
    /// Searches in rounds, under a rising bound, until one finds a goal. It returns the goals that the
    /// tree has kept.
    pub fn run(&mut self, mut starts: Vec<S>) -> Result<Vec<Found<T>>, Error> {
        for start in &starts {
            let h = (self.heuristic)(start).after(C::ZERO)?;
            self.want_bound(h);
        }
        while let Some(bound) = self.next_bound.take().filter(|&bound| self.limits.allows(bound)) {
            self.bound = bound;
            self.tree.begin_round(bound);
            self.watcher.see(|| Event::Round { bound: bound.as_f64() });
            for start in &mut starts {
                if let Err(Stop(ending)) = self.offer(start, Some(C::ZERO), None) {
                    (*ending)?;
                    break;
                }
            }
            if !self.found.is_empty() {
                return Ok(std::mem::take(&mut self.found));
            }
        }
        self.limits.no_path(self.overflowed).map(Vec::from_iter)
    }

    /// Searches depth first from `state`, which `trail` has reached at the cost `g`.
    fn enter(&mut self, state: &mut S, g: C, trail: Option<&Trail<T>>) -> Result<(), Stop> {
        // Take, and test.
        self.watcher.see(|| Event::taken(state, g));
        if (self.is_goal)(state) {
            return self.keep(state, g, trail);
        }

        // Expand: make each move, search on, and undo the move.
        let steps = trail.map_or(0, |trail| trail.steps) + 1;
        if steps > MAX_IDA_DEPTH {
            return Err(Error::TooDeep.into());
        }
        self.stats.expand(steps, self.limits.expansions)?;
        let budget = Budget { spent: g, bound: self.bound, wanted: None.into(), best: None };
        let mut moves = self.tree.moves(state, trail.map(|trail| trail.last), &budget);
        budget.wanted.get().into_iter().for_each(|bound| self.want_bound(bound));
        for one in &mut moves {
            self.stats.generated += 1;
            let Some((cost, mut mark)) = self.tree.make(state, one) else { continue };
            if !cost.after(g)?.is_wall() {
                let (next, last) = T::after(state, &mut mark);
                let through = g.plus(cost);
                let trail = Trail { last, is_free: through == Some(g), before: trail, steps };
                self.offer(next, through, Some(&trail))?;
            }
            self.tree.undo(state, mark, steps)?;
        }
        self.tree.reuse(moves);
        self.watcher.see(|| Event::Back);
        Ok(())
    }

    /// A path ends at its first goal. The search then stops, or goes on with the round.
    #[cold]
    fn keep(&mut self, goal: &S, cost: C, trail: Option<&Trail<T>>) -> Result<(), Stop> {
        if let Some(place) = self.tree.place(goal, self.found.len()) {
            let mut marks = Vec::from_iter(trail.into_iter().flat_map(Trail::marks).cloned());
            marks.reverse();
            self.found.truncate(place);
            self.found.push(Found { goal: goal.clone(), cost, marks });
        }
        if T::STOPS {
            return Err(Stop(Box::new(Ok(()))));
        }
        self.watcher.see(|| Event::Back);
        Ok(())
    }

    /// Whether this round enters `state`, and if not, why. `g` is `None` if it does not fit.
    #[inline(always)]
    fn fate(&mut self, state: &S, g: Option<C>, trail: Option<&Trail<T>>) -> Result<Fate, Error> {
        if trail.is_some_and(|trail| self.tree.closes_a_cycle(state, trail)) {
            return Ok(Fate::Duplicate);
        }
        let h = (self.heuristic)(state).after(C::ZERO)?;
        if h.is_hopeless() {
            return Ok(Fate::DeadEnd);
        }
        let Some((g, f)) = g.and_then(|g| Some((g, g.estimated(h)?))) else {
            self.overflowed = true;
            return Ok(Fate::OverBound);
        };
        if f.exceeds(self.bound) {
            // A detour to a known state needs no round of its own, so a finite space runs out.
            if self.is_below_next_bound(f) && !self.tree.is_detour(state, g) {
                self.next_bound = Some(f);
            }
            return Ok(Fate::OverBound);
        }
        Ok(if self.tree.is_repeat(state, g, f) { Fate::Duplicate } else { Fate::New })
    }

    /// Tells the watcher what becomes of `state`, and enters it if that is its fate.
    #[inline(always)]
    fn offer(&mut self, state: &mut S, g: Option<C>, trail: Option<&Trail<T>>) -> Result<(), Stop> {
        let (fate, g) = (self.fate(state, g, trail)?, g.unwrap_or(C::MAX));
        self.watcher.see(|| Event::offered(state, g, (self.heuristic)(state), fate));
        if fate == Fate::New { self.enter(state, g, trail) } else { Ok(()) }
    }

    fn is_below_next_bound(&self, f: C) -> bool {
        !matches!(self.next_bound, Some(least) if least <= f)
    }

    fn want_bound(&mut self, f: C) {
        if self.is_below_next_bound(f) {
            self.next_bound = Some(f);
        }
    }

    pub fn new(tree: T, heuristic: H, is_goal: G, limits: Limits, watcher: W) -> Self {
        let (stats, bound, next_bound, overflowed, found) = Default::default();
        Self {
            tree,
            heuristic,
            is_goal,
            limits,
            stats,
            watcher,
            bound,
            next_bound,
            overflowed,
            found,
        }
    }
}

/// A goal, its cost, and the marks of the moves that lead to it.
pub(crate) struct Found<T: Tree> {
    pub goal: T::State,
    pub cost: T::Cost,
    pub marks: Vec<T::Mark>,
}

/// An outcome for each goal, or one that says why there is none.
pub(super) fn outcomes<T>(goals: Result<Vec<T>, Error>) -> Vec<Result<Option<T>, Error>> {
    match goals {
        Ok(goals) if !goals.is_empty() => goals.into_iter().map(|goal| Ok(Some(goal))).collect(),
        none => vec![none.map(|_| None)],
    }
}

/// Why the recursion unwinds: a goal, or an error. It is boxed, so that each call returns in a register.
struct Stop(Box<Result<(), Error>>);

impl From<Error> for Stop {
    #[cold]
    fn from(error: Error) -> Self {
        Self(Box::new(Err(error)))
    }
}
