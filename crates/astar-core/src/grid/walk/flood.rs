//! A walk's own loop, which is Dijkstra's in waves. Tested against Bellman-Ford on random walks.
//!
//! The places that cost g wait in `now`, those that cost g + 1 in `later`, and any others in `far`. A
//! wave takes the newest few of `now`, as a deque would, and lists the steps from there. Then it prices
//! those steps, and sorts them into the three. If every step costs 1, a wave is a layer and this is BFS.

use super::Walk;
use super::marks::{Mark, Marks, START, WAITS, WAITS_FREE, mark_of, take};
use super::moves::{Layer, Spot};
use super::rules::{Costs, Rule};
use super::waiting::{Entry, Far, List, Lists, entry};
use crate::grid::unrolled::unrolled;
use crate::search::Limits;
use crate::search::seen::Id;
use crate::search::seen::arrayed::Ids;
use crate::{Error, Stats, Time};
use std::mem::swap;

pub struct Flood<'a, S, const N: usize, R, K: Costs<S>, L, M: Mark> {
    walk: &'a Walk<S, N, R, K, L>,
    /// For each pose, what each move adds to a place to make an [`Entry`].
    moves: Vec<[Entry; N]>,
    open: &'a [u8],
    pub seen: Marks<S, K::Cost, M>,
    pub stats: Stats,
    pub g: K::Cost,
    /// How many times g has risen.
    pub level: u32,
    is_smooth: bool,
    far: Far<K::Cost>,
}

impl<'a, S, const N: usize, R, K, C, L, M> Flood<'a, S, N, R, K, L, M>
where
    S: Spot,
    R: Rule<S>,
    K: Costs<S, Cost = C>,
    C: Time,
    M: Mark,
{
    /// Whether the first step to a place is as good as any, so that no other need be listed.
    const IS_FIRST_BEST: bool = R::ALLOWS_ALL && !K::ARE_BY_STEP;

    /// Whether no cost lies between 0 and 1. If some may, `later` is not used.
    const IS_WHOLE: bool = C::IS_NUMBER && C::ROUNDING == 0;

    /// Takes the places in order of their cost until it takes a goal, and returns that.
    pub fn run(
        &mut self,
        starts: Vec<S>,
        limits: Limits,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<Id>, Error> {
        let mut lists = self.begin(starts);
        while lists.now.len > 0 {
            if let Some(goal) = self.wave(&mut lists, &mut is_goal)? {
                return Ok(Some(goal));
            }
            if lists.now.len == 0 && !(self.rise(&mut lists) && limits.allows(self.g)) {
                break;
            }
        }
        // A cost that did not fit is harmless if its place has another way.
        limits.no_path(self.far.too_far.iter().any(|&place| !self.seen.is_taken(place)))
    }

    /// Expands a wave, or as far as a goal, and sorts the steps from there.
    #[inline(always)]
    pub fn wave(
        &mut self,
        Lists { now, later, steps }: &mut Lists,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Result<Option<Id>, Error> {
        let waiting = now.len + if K::UNIT.is_some() { 0 } else { later.len + self.far.len() };
        self.stats.peak_frontier = self.stats.peak_frontier.max(waiting);
        let mut wave = now.take_newest(if K::UNIT.is_some() { usize::MAX } else { 32 });
        // In parts, it needs little room for the steps that it then leaves out.
        let goal = loop {
            let part;
            (part, wave) = wave.split_at(wave.len().min(128));
            let goal = match K::UNIT.is_some() && self.is_smooth {
                true => self.expand::<true>(part, steps, &mut is_goal),
                false => self.expand::<false>(part, steps, &mut is_goal),
            };
            if goal.is_some() || wave.is_empty() {
                break goal;
            }
        };
        self.seen.marks.mark_used(steps.entries().iter().map(|&step| step as Id));
        if Self::IS_FIRST_BEST && K::UNIT.is_some() {
            swap(later, steps);
        } else if goal.is_none() {
            self.sort(steps.drain(), now, later)?;
        }
        Ok(goal)
    }

    /// Takes each place, tests it, and lists its steps to the open places that might gain by them.
    ///
    /// On smooth ground it uses branches, which are the quicker while the processor guesses them.
    #[inline(always)]
    fn expand<const IS_SMOOTH: bool>(
        &mut self,
        wave: &[Entry],
        steps: &mut List,
        mut is_goal: impl FnMut(&S) -> bool,
    ) -> Option<Id> {
        let (lattice, open, level) = (&self.seen.lattice, self.open, self.level);
        let mut moves = self.moves[0];
        let (marks, high) = (&mut self.seen.marks.cells[..open.len()], &mut self.seen.high[..]);
        // A step to a place whose mark is `settled` or higher gains nothing. But one that might cost
        // less than zero must still be priced, to be refused.
        let may_be_negative = !Self::IS_WHOLE || !C::from_cost(u64::MAX).is_valid();
        let settled = match (K::ARE_BY_STEP, may_be_negative) {
            (false, _) => WAITS,
            (true, false) => WAITS_FREE,
            (true, true) => u8::MAX,
        };
        let (room, mut len, mut taken, mut goal) = (steps.room(N * wave.len()), 0, 0, None);
        for &waiting in wave {
            // Take. A place waits once for each better step that was found to it.
            if K::ARE_BY_STEP && marks[waiting as Id as usize].as_ref()[0] >= START {
                continue;
            }
            let at = take(waiting, level, marks, high);

            // Test.
            if is_goal(&lattice.state(at)) {
                goal = Some(at);
                break;
            }

            // Expand.
            let (slots, mut count) = (&mut room[len..][..N], 0);
            if S::LAYER == Layer::Pose {
                moves = self.moves[lattice.pose(at)];
            }
            unrolled::<N>(
                #[inline(always)]
                |number| {
                    let step = Entry::from(at).wrapping_add(moves[number]);
                    let to = step as Id;
                    let mark = &mut marks[to as usize].as_mut()[0];
                    let known = *mark;
                    if IS_SMOOTH && (known > 0 || open[to as usize] == 0) {
                        return;
                    }
                    let open = if IS_SMOOTH { 1 } else { open[to as usize] };
                    if Self::IS_FIRST_BEST {
                        *mark = known | open;
                    }
                    slots[count] = step;
                    count += usize::from(known < open * settled);
                },
            );
            (len, taken) = (len + count, taken + 1);
        }
        steps.len += len;
        self.stats.expanded += taken;
        self.stats.generated += N as u64 * taken;
        goal
    }

    /// Relaxes: asks the user's closures about each step, and lets it wait if it may be the best.
    #[inline(always)]
    fn sort(&mut self, steps: &[Entry], now: &mut List, later: &mut List) -> Result<(), Error> {
        let Walk { rule, costs, .. } = self.walk;
        let (lattice, marks) = (self.seen.lattice, &mut self.seen.marks.cells[..]);
        let (free, paid) = (now.room(steps.len()), later.room(steps.len()));
        let (mut free_len, mut paid_len, one) = (0, 0, C::from_cost(1));
        for &step in steps {
            let from = lattice.state(self.seen.moves.undone(step as Id, (step >> 32) as u8));
            let (to, mark) =
                (lattice.state(step as Id), &mut marks[step as Id as usize].as_mut()[0]);
            let is_allowed = rule.allows(from, to, self.g);
            let cost = if is_allowed { costs.cost(from, to) } else { one };
            let is_free = match C::IS_NUMBER {
                true => cost == C::ZERO,
                false => cost.is_valid() && self.g.plus(cost) == Some(self.g),
            };
            if is_free | (cost == one && (Self::IS_WHOLE || !is_allowed)) {
                let rank = u8::from(is_allowed) * if is_free { WAITS_FREE } else { WAITS };
                let is_best = Self::IS_FIRST_BEST || *mark < rank;
                if !Self::IS_FIRST_BEST {
                    *mark = rank.max(*mark);
                }
                (free[free_len], paid[paid_len]) = (step, step);
                free_len += usize::from(is_best & is_free);
                paid_len += usize::from(is_best & !is_free);
            } else if !cost.after(self.g)?.is_wall() && (Self::IS_FIRST_BEST || *mark == 0) {
                *mark = u8::from(!K::ARE_BY_STEP) * WAITS;
                self.far.push(self.g.plus(cost), step);
            }
        }
        (now.len, later.len) = (now.len + free_len, later.len + paid_len);
        Ok(())
    }

    /// Goes on to the next cost at which any place waits, and says whether there is one.
    #[inline(always)]
    pub fn rise(&mut self, Lists { now, later, .. }: &mut Lists) -> bool {
        let mut g = self.g.plus(C::from_cost(1));
        if K::UNIT.is_some() || self.far.len() == 0 && g.is_some() {
            swap(now, later);
        } else {
            later.drain().iter().for_each(|&waiting| self.far.push(g, waiting));
            g = self.far.take_cheapest(now);
        }
        let Some(g) = g else { return false };
        (self.g, self.level) = (g, self.level + 1);
        if M::HAS_LEVEL {
            self.seen.costs.push(g);
        }
        if M::HAS_LEVEL && self.level == 1 << 16 {
            self.seen.high = vec![0; self.open.len()];
        }
        true
    }

    /// Lets each start wait, once.
    pub fn begin(&mut self, starts: Vec<S>) -> Lists {
        let (mut list, marks) = (List::default(), &mut self.seen.marks);
        list.room(starts.len());
        for place in starts.into_iter().map(|start| self.seen.lattice.place(start.axes())) {
            if std::mem::replace(&mut marks.cells[place as usize].as_mut()[0], WAITS_FREE) == 0 {
                marks.mark_used([place]);
                list.push(entry(place, START));
            }
        }
        self.seen.costs.push(C::ZERO);
        // Many fronts meet in no order.
        self.is_smooth = self.walk.ground.is_smooth && list.len < 64;
        Lists { now: list, ..Lists::default() }
    }

    pub fn new(walk: &'a Walk<S, N, R, K, L>) -> Self {
        let (stats, g, level, is_smooth, far) = Default::default();
        let moves = walk.ground.offsets.iter().enumerate().map(|(pose, offsets)| {
            let mark = |number| entry(0, mark_of(pose * N + number));
            std::array::from_fn(|number| mark(number).wrapping_add(offsets[number] as i32 as u64))
        });
        Self {
            walk,
            moves: moves.collect(),
            open: &walk.ground.open,
            seen: Marks::new(&walk.ground),
            stats,
            g,
            level,
            is_smooth,
            far,
        }
    }
}
