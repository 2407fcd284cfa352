//! The two ways to give successors: by returning them, and by pushing them.

use super::Step;

/// The user's successor function, in either form.
pub trait Successors<S> {
    type Step;

    type Steps<'a>: Iterator<Item = Self::Step>
    where
        Self: 'a;

    /// The successors of `state`, in order. They do not borrow it, so its table may change meanwhile.
    fn of(&mut self, state: &S) -> Self::Steps<'_>;

    /// Visits successors in order until `visit` says true.
    ///
    /// It is for IDA*, whose `visit` calls it again. Redundant paths may be left out.
    fn depth_first(&mut self, state: &S, visit: impl FnMut(&mut Self, Self::Step) -> bool) -> bool;
}

impl<S, I: IntoIterator, F: FnMut(&S) -> I> Successors<S> for F {
    type Step = I::Item;
    type Steps<'a>
        = I::IntoIter
    where
        Self: 'a;

    #[inline(always)]
    fn of(&mut self, state: &S) -> I::IntoIter {
        self(state).into_iter()
    }

    #[inline(always)]
    fn depth_first(
        &mut self,
        state: &S,
        mut visit: impl FnMut(&mut Self, I::Item) -> bool,
    ) -> bool {
        for step in self(state) {
            if visit(self, step) {
                return true;
            }
        }
        false
    }
}

/// A function that pushes onto a list, and the lists that it has used before.
pub struct Pushed<F, X> {
    pub(super) push: F,
    /// A depth-first search holds one list for each level.
    pub(super) lists: Vec<Vec<X>>,
}

impl<F, X> Pushed<F, X> {
    pub(crate) fn new(push: F) -> Self {
        Self { push, lists: Vec::new() }
    }
}

impl<S, X, F: FnMut(&S, &mut Vec<X>)> Successors<S> for Pushed<F, X> {
    type Step = X;
    type Steps<'a>
        = std::vec::Drain<'a, X>
    where
        Self: 'a;

    #[inline(always)]
    fn of(&mut self, state: &S) -> Self::Steps<'_> {
        if self.lists.is_empty() {
            self.lists.push(Vec::new());
        }
        let list = &mut self.lists[0];
        (self.push)(state, list);
        list.drain(..)
    }

    #[inline(always)]
    fn depth_first(&mut self, state: &S, mut visit: impl FnMut(&mut Self, X) -> bool) -> bool {
        let mut list = self.lists.pop().unwrap_or_default();
        (self.push)(state, &mut list);
        let found = list.drain(..).any(|step| visit(self, step));
        self.lists.push(list);
        found
    }
}

/// The label of the first step from `ends[0]` to `ends[1]`, among those of least `price`.
///
/// No search stores steps. They are found afterwards, by asking for the successors again.
pub(super) fn label_between<S: Eq, X: Step<S>>(
    successors: &mut impl Successors<S, Step = X>,
    ends: &[S],
    price: fn(X::Cost) -> u64,
) -> X::Label {
    let steps = successors.of(&ends[0]).map(X::into_parts).filter(|step| step.0 == ends[1]);
    steps.min_by_key(|step| price(step.1)).expect("the successors changed").2
}
