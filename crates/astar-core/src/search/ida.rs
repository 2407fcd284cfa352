//! Iterative-deepening A*. Tested against Bellman-Ford on random graphs.

use super::rounds::Rounds;
use super::successors::Successors;
use super::table::Bounds;
use super::{Path, Report, Search, Step};
use crate::Cost;

impl<S, X, F, T, const BOUNDED: bool> Search<S, F, T, BOUNDED>
where
    S: Clone + Eq,
    X: Step<S>,
    F: Successors<S, Step = X>,
    T: Bounds<S>,
{
    /// The cheapest path to a goal, by depth-first rounds under a rising bound on g + h.
    ///
    /// It treats the heuristic and floats as [`astar`](Self::astar) does. Of the cheapest paths it
    /// gives the [first](Self::first_path). [`InPlace`](super::InPlace) is the same search on one
    /// state that moves change.
    ///
    /// ```
    /// let report = astar_core::Search::new(0_u32, |&n| [n + 3, n + 5])
    ///     .ida(|&n| 19_u32.saturating_sub(n).div_ceil(5), |&n| n == 19);
    /// assert_eq!(report.path(), Ok(Some(vec![0, 3, 6, 9, 14, 19])));
    /// ```
    ///
    /// # Constraints
    ///
    /// The heuristic must never overestimate. A path has at most
    /// [`MAX_IDA_DEPTH`](super::MAX_IDA_DEPTH) steps.
    ///
    /// # Complexity
    ///
    /// Memory is O(depth). No table is kept, so time grows with the number of paths within the bound,
    /// not of states. That suits puzzles with few short cycles and few distinct costs.
    ///
    /// Korf, "Depth-First Iterative-Deepening: An Optimal Admissible Tree Search" (1985).
    pub fn ida(
        self,
        heuristic: impl FnMut(&S) -> X::Cost,
        is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, X::Cost, X::Moves> {
        let Self { mut starts, mut successors, space, limits } = self;
        starts.retain(|start| space.contains(start));
        let rounds = Rounds::new(limits);
        let mut ida = Ida { space, heuristic, is_goal, rounds, scans_due: SCANS, found: None };
        let ended = loop {
            let stopped = starts.iter().any(|state| {
                let zero = X::Cost::ZERO;
                ida.rounds.admit(zero, zero, (ida.heuristic)(state)).is_some()
                    && ida.descend(&mut successors, &Trail { state, before: None, depth: 0 }, zero)
            });
            if let Some(ended) = ida.rounds.finish::<X::Cost>(stopped) {
                break ended;
            }
        };
        Report::replayed(ended.map(|_| ida.found), ida.rounds.stats, &mut successors, Cost::key)
    }
}

/// The current path, as a list that lives on the call stack.
struct Trail<'a, S> {
    state: &'a S,
    before: Option<&'a Trail<'a, S>>,
    depth: usize,
}

impl<S> Trail<'_, S> {
    fn states(&self) -> impl Iterator<Item = &S> {
        std::iter::successors(Some(self), |trail| trail.before).map(|trail| trail.state)
    }
}

/// After a cycle is found, the path is scanned for this many of the next states.
const SCANS: u32 = 64;
/// Otherwise it is scanned once in this many expansions, and always from this depth on.
const SCAN_GAP: usize = 128;

struct Ida<S, C, T, H, G> {
    space: T,
    heuristic: H,
    is_goal: G,
    rounds: Rounds,
    scans_due: u32,
    found: Option<Path<S, C>>,
}

impl<S, C, T, H, G> Ida<S, C, T, H, G>
where
    S: Clone + Eq,
    C: Cost,
    T: Bounds<S>,
    H: FnMut(&S) -> C,
    G: FnMut(&S) -> bool,
{
    /// Two levels to a call, which halves the calls and gives each level its own branch history.
    fn descend<F>(&mut self, successors: &mut F, trail: &Trail<S>, g: C) -> bool
    where
        F: Successors<S>,
        F::Step: Step<S, Cost = C>,
    {
        self.expand(
            successors,
            trail,
            g,
            #[inline(always)]
            |ida, successors, trail, g| ida.expand(successors, trail, g, Self::descend),
        )
    }

    /// Searches from the end of `trail`, and says whether to stop, for a goal or for an error.
    #[inline(always)]
    fn expand<F>(
        &mut self,
        successors: &mut F,
        trail: &Trail<S>,
        g: C,
        deeper: impl Fn(&mut Self, &mut F, &Trail<S>, C) -> bool,
    ) -> bool
    where
        F: Successors<S>,
        F::Step: Step<S, Cost = C>,
    {
        if (self.is_goal)(trail.state) {
            let mut states: Vec<S> = trail.states().cloned().collect();
            states.reverse();
            self.found = Some(Path { cost: g, states });
            return true;
        }
        if !self.rounds.may_expand(trail.depth) {
            return true;
        }
        let previous = trail.before.unwrap_or(trail).state;
        successors.depth_first(
            trail.state,
            #[inline(always)]
            |successors, step| {
                self.rounds.stats.generated += 1;
                let (state, cost) = (step.target(), step.step_cost());
                if (state == previous && cost.is_valid()) || !self.space.contains(state) {
                    return false;
                }
                let Some(g) = self.rounds.admit(g, cost, (self.heuristic)(state)) else {
                    return false;
                };
                let longer = Trail { state, before: Some(trail), depth: trail.depth + 1 };
                !self.closes_a_cycle(&longer, cost) && deeper(self, successors, &longer, g)
            },
        )
    }

    /// Whether the last state of `trail` is seen to be on it twice.
    ///
    /// Scanning the path for every state would halve the speed on puzzles, where cycles are rare. A
    /// missed cycle only wastes time, unless it is free or goes on for ever, and those are not missed.
    #[inline(always)]
    fn closes_a_cycle(&mut self, trail: &Trail<S>, last_step: C) -> bool {
        let is_sampled = self.rounds.stats.expanded as usize % SCAN_GAP == 1;
        if self.scans_due == 0 && !is_sampled && trail.depth < SCAN_GAP && last_step > C::ZERO {
            return false;
        }
        let is_cycle = trail.states().skip(1).any(|state| state == trail.state);
        self.scans_due = if is_cycle { SCANS } else { self.scans_due.saturating_sub(1) };
        is_cycle
    }
}
