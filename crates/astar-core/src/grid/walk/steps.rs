//! A walk's moves as successors and predecessors, for the loops that every search has.

use super::Walk;
use super::moves::{Axes, Layer, Spot};
use super::rules::{Costs, Labels, Rule, TimelessRule};
use crate::grid::around::{Around, Numbered};
use crate::search::Step;
use crate::search::successors::{Successors, Timeless};
use crate::{Cost, Time};

/// A step of a walk: where it leads, its cost and its label.
pub struct Stride<S, K: Costs<S>, L: Labels>(S, K::Cost, L::Label);

impl<S, K: Costs<S>, L: Labels> Step<S> for Stride<S, K, L> {
    type Cost = K::Cost;
    type Label = L::Label;
    type Moves = L::Moves;
    const UNIT: Option<K::Cost> = K::UNIT;

    fn target(&self) -> &S {
        &self.0
    }

    fn step_cost(&self) -> K::Cost {
        self.1
    }

    fn into_parts(self) -> (S, K::Cost, L::Label) {
        (self.0, self.1, self.2)
    }
}

#[inline(always)]
fn shifted<S: Spot>(state: S, shift: Axes, times: i32) -> S {
    let axes = state.axes();
    let axis = |axis: usize| axes[axis].wrapping_add(shift[axis].wrapping_mul(times));
    S::at([axis(0), axis(1), axis(2)])
}

/// The moves from one state, by their numbers.
pub struct Leaving<'a, S, const N: usize, R, K: Costs<S>, L> {
    walk: &'a Walk<S, N, R, K, L>,
    shifts: &'a [Axes; N],
    state: S,
    time: K::Cost,
}

impl<S: Spot, const N: usize, R: Rule<S>, K: Costs<S>, L: Labels> Numbered
    for Leaving<'_, S, N, R, K, L>
{
    type Step = Stride<S, K, L>;

    #[inline(always)]
    fn step(&self, number: usize) -> Option<Self::Step> {
        let (Walk { ground, rule, costs, labels }, from) = (self.walk, self.state);
        let to = shifted(from, self.shifts[number], 1);
        let is_allowed = ground.can_stand(to) && rule.allows(from, to, self.time);
        is_allowed.then(|| Stride(to, costs.cost(from, to), labels.label(number)))
    }
}

impl<'a, S, const N: usize, R, K, L> Successors<S> for &'a Walk<S, N, R, K, L>
where
    S: Spot,
    R: Rule<S>,
    K: Costs<S>,
    L: Labels,
{
    type Step = Stride<S, K, L>;
    type Steps<'b>
        = Self::Lent
    where
        Self: 'b;
    type Lent = Around<Leaving<'a, S, N, R, K, L>, N>;

    #[cfg(any(probed, not(one_file)))]
    const IS_TIMED: bool = R::IS_TIMED;

    #[inline(always)]
    fn of(&mut self, state: &S, g: impl Cost) -> Self::Lent {
        let pose = if S::LAYER == Layer::Pose { state.axes()[0] as usize } else { 0 };
        let (shifts, time) = (&self.ground.shifts[pose], Time::from_cost(g));
        Around::new(Leaving { walk: *self, shifts, state: *state, time })
    }

    fn lend(&mut self, state: &S, g: impl Cost) -> Self::Lent {
        self.of(state, g)
    }
}

impl<S, const N: usize, R: TimelessRule, K, L> Timeless<S> for &Walk<S, N, R, K, L> {}

impl<S: Spot, const N: usize, R: Rule<S>, K: Costs<S>, L: Labels> Walk<S, N, R, K, L> {
    /// Pushes the steps into `to`, each pointing back at where it begins. A start may be on a wall.
    pub(super) fn push_predecessors(
        &self,
        to: S,
        is_start: impl Fn(&S) -> bool,
        before: &mut Vec<Stride<S, K, L>>,
    ) {
        let Self { ground, rule, costs, labels } = self;
        for (pose, shifts) in (0..).zip(&ground.shifts).filter(|_| ground.can_stand(to)) {
            for (number, &shift) in shifts.iter().enumerate() {
                let from = shifted(to, shift, -1);
                let has_the_move = S::LAYER != Layer::Pose || from.axes()[0] == pose;
                if has_the_move
                    && (ground.can_stand(from) || is_start(&from))
                    && rule.allows(from, to, 0)
                {
                    before.push(Stride(from, costs.cost(from, to), labels.label(number)));
                }
            }
        }
    }
}
