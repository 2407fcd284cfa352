//! The rounds of IDA*, which its two forms share: the bound, the limits and the errors.

use super::estimate::total;
use super::{Limits, Stats};
use crate::{Cost, Error};

/// IDA* recurses, so a path of more steps is [`Error::TooDeep`] and not a stack overflow.
pub const MAX_IDA_DEPTH: usize = 2000;

/// Every bound here is a [`Cost::key`].
pub(super) struct Rounds {
    /// This round enters only states whose f is at most this.
    pub bound: u64,
    /// Whether any state was over the bound, and the least f of those that were.
    is_cut: bool,
    least_cut: u64,
    overflowed: bool,
    error: Option<Error>,
    limits: Limits,
    pub stats: Stats,
}

impl Rounds {
    /// The first bound is zero, so the first round does little but find the least f of a start.
    pub fn new(limits: Limits) -> Self {
        let (stats, least_cut) = (Stats::default(), u64::MAX);
        Self { bound: 0, is_cut: false, least_cut, overflowed: false, error: None, limits, stats }
    }

    /// After a round: whether it found a goal, or `None` if the next round is to begin.
    pub fn finish<C: Cost>(&mut self, stopped: bool) -> Option<Result<bool, Error>> {
        if stopped || self.error.is_some() {
            return Some(self.error.map_or(Ok(true), Err));
        }
        if !self.is_cut || self.least_cut > self.limits.cost.saturating_add(C::ROUNDING) {
            let is_unsure = self.overflowed && self.limits.cost == u64::MAX;
            return Some(if is_unsure { Err(Error::Overflow) } else { Ok(false) });
        }
        self.bound = self.least_cut.min(self.limits.cost) + C::ROUNDING;
        (self.is_cut, self.least_cut) = (false, u64::MAX);
        None
    }

    /// Counts the expansion of a state `depth` steps from the start. False if the search must stop.
    #[inline(always)]
    pub fn may_expand(&mut self, depth: usize) -> bool {
        if depth >= self.stats.peak_frontier || self.stats.expanded >= self.limits.expansions {
            return self.may_go_deeper(depth);
        }
        self.stats.expanded += 1;
        true
    }

    #[cold]
    fn may_go_deeper(&mut self, depth: usize) -> bool {
        let counted = match depth {
            MAX_IDA_DEPTH => Err(Error::TooDeep),
            _ => self.stats.expand(1, depth + 1, self.limits.expansions),
        };
        self.error = self.error.or(counted.err());
        counted.is_ok()
    }

    /// The cost after a step from cost `g` to a state with estimate `h`, if this round enters it.
    #[inline(always)]
    pub fn admit<C: Cost>(&mut self, g: C, step: C, h: C) -> Option<C> {
        let Some(g) = g.plus(step).filter(|_| step.is_valid()) else {
            return self
                .fail(if step.is_valid() { Error::Overflow } else { Error::InvalidCost }, h);
        };
        match total(g, h) {
            Ok(Some(f)) if f <= self.bound => return Some(g),
            Ok(Some(f)) => self.cut(f),
            Ok(None) => {}
            Err(error) => return self.fail(error, h),
        }
        None
    }

    /// Notes that something was left out of this round that a bound of `f` would let in.
    #[inline(always)]
    pub fn cut(&mut self, f: u64) {
        (self.is_cut, self.least_cut) = (true, self.least_cut.min(f));
    }

    #[cold]
    fn fail<C: Cost>(&mut self, error: Error, h: C) -> Option<C> {
        if error == Error::Overflow {
            self.overflowed |= h < C::MAX;
        } else {
            // No expansion is allowed from here on, so the search unwinds at once.
            (self.error, self.limits.expansions) = (Some(error), 0);
        }
        None
    }
}
