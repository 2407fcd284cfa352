//! Breadth-first search in two bits a state. Tested against Bellman-Ford on random graphs.
//!
//! A state's mark is its depth modulo 3. When every move can be undone, the depths of neighbours
//! differ by at most one, so the marks alone lead back to the start.

use super::bfs::join;
use super::{Report, Search, Stats};
use crate::Error;

/// A layer is grouped by runs of this many ranks, whose marks fit the cache together.
const RUN: usize = 1 << 18;
/// States expanded together.
const BATCH: usize = 64;

/// What [`Search::reversible_ranked`] returns.
#[must_use]
pub struct TwoBitSearch<S, F, R> {
    start: S,
    moves: Moves<F, R>,
}

struct Moves<F, R> {
    neighbours: F,
    rank: R,
    count: usize,
    limit: u64,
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
        states: &[S],
        rank: impl Fn(&S) -> usize,
        mut is_wanted: impl FnMut(&S, usize) -> bool,
    ) -> Option<S> {
        // Short loops let the cache misses overlap. Whether a state is new cannot be predicted, so
        // that is first asked without a branch.
        let mut ranks = [0; 64];
        ranks.iter_mut().zip(states).for_each(|(slot, state)| *slot = rank(state));
        let is_new = ranks[..states.len()].iter().map(|&rank| self.mark(rank) == 0);
        let (mut new, mark) =
            (is_new.rfold(0, |bits, new| 2 * bits + u64::from(new)), mark_of(self.depth));
        while new != 0 {
            let i = new.trailing_zeros() as usize;
            let (state, rank) = (states[i], ranks[i]);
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

impl<S, F, T, Q> Search<S, F, T, Q> {
    /// Switches to breadth-first search in two bits a rank, for moves that can all be undone.
    ///
    /// `rank` must give each state its own number below `count`. Memory is `count / 4` bytes and
    /// two layers of states for each end. If some move cannot be undone, the search may panic or
    /// miss a path.
    ///
    /// ```
    /// let around = |&n: &usize| [(n + 1) % 100, (n + 99) % 100];
    /// let search = || astar_core::Search::new(0, around).reversible_ranked(100, |&n| n);
    /// assert_eq!(search().bfs(|&n| n == 97).path(), Ok(Some(vec![0, 99, 98, 97])));
    /// assert_eq!(search().bidirectional(60).cost(), Ok(Some(40)));
    /// ```
    pub fn reversible_ranked<R: Fn(&S) -> usize>(
        self,
        count: usize,
        rank: R,
    ) -> TwoBitSearch<S, F, R> {
        let moves = Moves { neighbours: self.successors, rank, count, limit: self.options.limit };
        TwoBitSearch { start: self.start, moves }
    }
}

impl<S, I, F, R> TwoBitSearch<S, F, R>
where
    S: Copy,
    I: IntoIterator<Item = S>,
    F: FnMut(&S) -> I,
    R: Fn(&S) -> usize,
{
    /// The fewest steps to a goal, as [`Search::bfs`].
    pub fn bfs(self, mut is_goal: impl FnMut(&S) -> bool) -> Report<S, u32> {
        let Self { start, mut moves } = self;
        Report::of(|stats| {
            let mut side = moves.side(start);
            let mut found = is_goal(&start).then_some(start);
            while found.is_none() && side.waiting > 0 {
                found = moves.advance(&mut side, 0, stats, |state, _| is_goal(state))?;
            }
            Ok(found.and_then(|goal| join(moves.trail(&side, goal), Vec::new())))
        })
    }

    /// The fewest steps to `goal`, as [`Search::bidirectional`].
    pub fn bidirectional(self, goal: S) -> Report<S, u32> {
        let Self { start, mut moves } = self;
        Report::of(|stats| {
            let (mut ahead, mut behind) = (moves.side(start), moves.side(goal));
            let mut meeting = (behind.mark((moves.rank)(&start)) != 0).then_some(start);
            while meeting.is_none() && ahead.waiting > 0 && behind.waiting > 0 {
                let forward = (ahead.waiting, ahead.depth) <= (behind.waiting, behind.depth);
                let (side, other) =
                    if forward { (&mut ahead, &behind) } else { (&mut behind, &ahead) };
                let meets = |_: &S, rank| other.mark(rank) != 0;
                meeting = moves.advance(side, other.waiting, stats, meets)?;
            }
            Ok(meeting.and_then(|middle| {
                join(moves.trail(&ahead, middle), moves.trail(&behind, middle).split_off(1))
            }))
        })
    }
}

impl<F, R> Moves<F, R> {
    fn side<S: Copy>(&self, root: S) -> Side<S>
    where
        R: Fn(&S) -> usize,
    {
        let (marks, runs) = (vec![0; self.count.div_ceil(32)], self.count.div_ceil(RUN));
        let mut side = Side { marks, layer: vec![Vec::new(); runs], waiting: 0, depth: 0 };
        side.visit(&[root], &self.rank, |_, _| false);
        side
    }

    /// Replaces the side's layer with the next, stopping at the first new state that is wanted.
    fn advance<S: Copy, I: IntoIterator<Item = S>>(
        &mut self,
        side: &mut Side<S>,
        waiting_elsewhere: usize,
        stats: &mut Stats,
        mut is_wanted: impl FnMut(&S, usize) -> bool,
    ) -> Result<Option<S>, Error>
    where
        F: FnMut(&S) -> I,
        R: Fn(&S) -> usize,
    {
        let layer: Vec<Vec<S>> = side.layer.iter_mut().map(std::mem::take).collect();
        side.depth += 1;
        let mut batch = Vec::new();
        for run in layer {
            for states in run.chunks(BATCH) {
                let allowed = (self.limit - stats.expanded).min(states.len() as u64) as usize;
                batch.clear();
                states[..allowed].iter().for_each(|state| batch.extend((self.neighbours)(state)));
                stats.expanded += allowed as u64;
                stats.generated += batch.len() as u64;
                stats.peak_frontier = stats.peak_frontier.max(waiting_elsewhere + side.waiting);
                side.waiting -= allowed;
                let visit = |chunk| side.visit(chunk, &self.rank, &mut is_wanted);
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

    /// The states from `end`, which is in the side's last layer, back to its root.
    fn trail<S: Copy, I: IntoIterator<Item = S>>(&mut self, side: &Side<S>, end: S) -> Vec<S>
    where
        F: FnMut(&S) -> I,
        R: Fn(&S) -> usize,
    {
        let mut states = vec![end];
        for depth in (0..side.depth).rev() {
            let nearer = (self.neighbours)(&states[states.len() - 1])
                .into_iter()
                .find(|state| side.mark((self.rank)(state)) == mark_of(depth));
            states.push(nearer.expect("every move can be undone"));
        }
        states
    }
}
