//! Breadth-first search in two bits a state. Tested against Bellman-Ford on random graphs.
//!
//! A state's mark is its depth modulo 3. When every move can be undone, the depths of neighbours
//! differ by at most one, so the marks alone lead back to the start.

use super::bfs::counted;
use super::successors::Successors;
use super::table::{Hashed, hash};
use super::{Report, Search, Stats, Step};
use crate::Error;
use std::cell::Cell;
use std::hash::Hash;

/// A layer is grouped by runs of this many ranks, whose marks fit the cache together.
const RUN: usize = 1 << 18;
/// States expanded together.
const BATCH: usize = 64;
/// With no more ranks than this, checking them all costs too little to matter.
const FEW_RANKS: usize = 1 << 16;

/// A search after [`Search::reversible_ranked`].
#[must_use]
pub struct TwoBitSearch<S, F, R> {
    search: Search<S, F>,
    count: usize,
    rank: R,
}

impl<S, F, const BOUNDED: bool> Search<S, F, Hashed, BOUNDED> {
    /// Says that every move can be undone, and that `rank` gives each state its own number below
    /// `count`. Two bits a rank are then enough. It comes after any other option.
    ///
    /// ```
    /// let around = |&n: &usize| [(n + 1) % 100, (n + 99) % 100];
    /// let search = || astar_core::Search::new(0, around).reversible_ranked(100, |&n| n);
    /// assert_eq!(search().bfs(|&n| n == 97).path(), Ok(Some(vec![0, 99, 98, 97])));
    /// assert_eq!(search().bidirectional(60).cost(), Ok(Some(40)));
    /// ```
    ///
    /// Two bits cannot hold a cost, so only the breadth-first verbs follow it:
    ///
    /// ```compile_fail,E0599
    /// astar_core::Search::new(0, |&n| [1 - n]).reversible_ranked(2, |&n| n).dijkstra(|&n| n == 1);
    /// ```
    ///
    /// # Constraints
    ///
    /// Two states of one rank give [`Error::SharedRank`]. Checking for that takes two more bytes a
    /// rank, so a release build with over 65,536 ranks checks only after it has found no path, or a
    /// path with an impossible step. There a shared rank can still cost a path that is too long.
    ///
    /// # Panics
    ///
    /// If a rank is not below `count`. If some move cannot be undone, it may panic or miss a path.
    ///
    /// # Complexity
    ///
    /// O(count + E) time for E steps. Each end keeps `count / 4` bytes and two layers of states.
    ///
    /// Cooperman and Finkelstein, "New Methods for Using Cayley Graphs in Interconnection Networks"
    /// (1992).
    pub fn reversible_ranked<R: Fn(&S) -> usize>(
        self,
        count: usize,
        rank: R,
    ) -> TwoBitSearch<S, F, R> {
        let Self { starts, successors, space, limits } = self;
        TwoBitSearch { search: Search { starts, successors, space, limits }, count, rank }
    }
}

impl<S, X, F, R> TwoBitSearch<S, F, R>
where
    S: Copy + Eq + Hash,
    X: Step<S>,
    F: Successors<S, Step = X>,
    R: Fn(&S) -> usize,
{
    /// The fewest steps to a goal, as [`Search::bfs`], but by any one of the shortest paths.
    pub fn bfs(self, is_goal: impl FnMut(&S) -> bool) -> Report<S, u32, X::Moves> {
        self.checked(None, is_goal)
    }

    /// The fewest steps to `goal`, as [`Search::bidirectional`].
    pub fn bidirectional(self, goal: S) -> Report<S, u32, X::Moves> {
        self.checked(Some(goal), |_| false)
    }

    /// Runs the search, with a watch on the ranks wherever its result may not be trusted without.
    fn checked(
        self,
        goal: Option<S>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Report<S, u32, X::Moves> {
        let Self { mut search, count, rank } = self;
        let (mut stats, mut found) = (Stats::default(), Ok(Found::NoPath));
        if count > FEW_RANKS && !cfg!(debug_assertions) {
            let mut run = Run { search: &mut search, count, rank: &rank, stats: &mut stats };
            found = run.shortest(goal, &mut is_goal);
        }
        if let Ok(Found::NoPath | Found::BrokenPath) = found {
            // For each rank, sixteen bits of its state's hash, or zero if it has not been met.
            let (mut prints, shared) = (vec![0_u16; count], Cell::new(None));
            let prints = Cell::from_mut(&mut prints[..]).as_slice_of_cells();
            let watched = |state: &S| {
                let (rank, print) = (rank(state), (hash(state) as u16).max(1));
                if ![0, print].contains(&prints[rank].replace(print)) {
                    shared.set(shared.get().or(Some(Error::SharedRank(rank))));
                }
                rank
            };
            stats = Stats::default();
            let mut run = Run { search: &mut search, count, rank: watched, stats: &mut stats };
            found = run.shortest(goal, &mut is_goal);
            found = shared.get().map_or(found, Err);
        }
        let outcome = found.map(|found| match found {
            Found::Path(states) => Some(counted(states)),
            Found::BrokenPath => panic!("some move cannot be undone"),
            Found::NoPath => None,
        });
        Report::replayed(outcome, stats, &mut search.successors, |_| 0)
    }
}

/// The search from one end.
struct Side<S> {
    marks: Vec<u64>,
    /// The states that wait, by [`RUN`].
    layer: Vec<Vec<S>>,
    waiting: usize,
    depth: usize,
}

impl<S: Copy> Side<S> {
    /// Zero for a state not yet reached, or else [`mark_of`] its depth.
    fn mark(&self, rank: usize) -> u64 {
        self.marks[rank / 32] >> (rank % 32 * 2) & 3
    }

    /// Adds the new ones of up to 64 states to the layer, and stops at the first that is wanted.
    #[inline(always)]
    fn visit(
        &mut self,
        states: &[impl Step<S>],
        rank: impl Fn(&S) -> usize,
        mut is_wanted: impl FnMut(&S, usize) -> bool,
    ) -> Option<S> {
        // Short loops let the cache misses overlap. Whether a state is new cannot be predicted, so
        // that is first asked without a branch.
        let mut ranks = [0; 64];
        ranks.iter_mut().zip(states).for_each(|(slot, state)| *slot = rank(state.target()));
        let is_new = ranks[..states.len()].iter().map(|&rank| self.mark(rank) == 0);
        let (mut new, mark) =
            (is_new.rfold(0, |bits, new| 2 * bits + u64::from(new)), mark_of(self.depth));
        while new != 0 {
            let i = new.trailing_zeros() as usize;
            let (state, rank) = (*states[i].target(), ranks[i]);
            new &= new - 1;
            if self.mark(rank) == 0 {
                self.marks[rank / 32] |= mark << (rank % 32 * 2);
                self.layer[rank / RUN].push(state);
                self.waiting += 1;
                if is_wanted(&state, rank) {
                    return Some(state);
                }
            }
        }
        None
    }
}

fn mark_of(depth: usize) -> u64 {
    (depth % 3) as u64 + 1
}

/// How one run of the search ended.
enum Found<S> {
    Path(Vec<S>),
    /// A goal was met, but the marks do not lead back from it to a start.
    BrokenPath,
    NoPath,
}

struct Run<'a, S, F, R> {
    search: &'a mut Search<S, F>,
    count: usize,
    rank: R,
    stats: &'a mut Stats,
}

impl<S, X, F, R> Run<'_, S, F, R>
where
    S: Copy + Eq,
    X: Step<S>,
    F: Successors<S, Step = X>,
    R: Fn(&S) -> usize,
{
    /// Searches from both ends if there is a `goal`, or else from the starts until one `is_goal`.
    fn shortest(
        &mut self,
        goal: Option<S>,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Found<S>, Error> {
        let starts = self.search.starts.clone();
        let (mut ahead, mut behind) = (self.side(&starts), goal.map(|goal| self.side(&[goal])));
        let mut end = starts.iter().copied().find(|start| Some(*start) == goal || is_goal(start));
        for _ in 0..self.search.limits.steps {
            if end.is_some()
                || ahead.waiting == 0
                || behind.as_ref().is_some_and(|side| side.waiting == 0)
            {
                break;
            }
            end = match &mut behind {
                None => self.advance(&mut ahead, 0, |state, _| is_goal(state))?,
                Some(behind) => {
                    let forward = (ahead.waiting, ahead.depth) <= (behind.waiting, behind.depth);
                    let (side, other) =
                        if forward { (&mut ahead, &*behind) } else { (behind, &ahead) };
                    self.advance(side, other.waiting, |_, rank| other.mark(rank) != 0)?
                }
            };
        }
        let Some(end) = end else { return Ok(Found::NoPath) };
        let mut states = self.trail(&ahead, end);
        states.reverse();
        states.extend(behind.iter().flat_map(|behind| self.trail(behind, end).split_off(1)));

        let successors = &mut self.search.successors;
        let is_step = |ends: &[S]| successors.of(&ends[0]).any(|step| *step.target() == ends[1]);
        let is_whole = starts.contains(&states[0])
            && goal.iter().all(|goal| states.last() == Some(goal))
            && states.windows(2).all(is_step);
        Ok(if is_whole { Found::Path(states) } else { Found::BrokenPath })
    }

    fn side(&self, roots: &[S]) -> Side<S> {
        let (marks, runs) = (vec![0; self.count.div_ceil(32)], self.count.div_ceil(RUN));
        let mut side = Side { marks, layer: vec![Vec::new(); runs], waiting: 0, depth: 0 };
        for roots in roots.chunks(64) {
            side.visit(roots, &self.rank, |_, _| false);
        }
        side
    }

    /// Replaces the side's layer with the next, stopping at the first new state that is wanted.
    fn advance(
        &mut self,
        side: &mut Side<S>,
        waiting_elsewhere: usize,
        mut is_wanted: impl FnMut(&S, usize) -> bool,
    ) -> Result<Option<S>, Error> {
        let Self { search, rank, stats, .. } = self;
        let layer: Vec<Vec<S>> = side.layer.iter_mut().map(std::mem::take).collect();
        side.depth += 1;
        let mut batch = Vec::new();
        for run in layer {
            for states in run.chunks(BATCH) {
                let allowed =
                    (search.limits.expansions - stats.expanded).min(states.len() as u64) as usize;
                batch.clear();
                for state in &states[..allowed] {
                    search.successors.of(state).for_each(|step| batch.push(step));
                }
                stats.expanded += allowed as u64;
                stats.generated += batch.len() as u64;
                stats.peak_frontier = stats.peak_frontier.max(waiting_elsewhere + side.waiting);
                side.waiting -= allowed;
                let visit = |chunk| side.visit(chunk, &*rank, &mut is_wanted);
                if let Some(wanted) = batch.chunks(64).find_map(visit) {
                    return Ok(Some(wanted));
                }
                if allowed < states.len() {
                    return Err(Error::LimitReached);
                }
            }
        }
        Ok(None)
    }

    /// The states from `end`, which is in the side's last layer, as far back as the marks lead.
    fn trail(&mut self, side: &Side<S>, end: S) -> Vec<S> {
        let mut states = vec![end];
        for depth in (0..side.depth).rev() {
            let around = self.search.successors.of(&states[states.len() - 1]);
            let is_nearer = |state: &S| side.mark((self.rank)(state)) == mark_of(depth);
            states.extend(around.map(|step| step.into_parts().0).find(is_nearer));
        }
        states
    }
}
