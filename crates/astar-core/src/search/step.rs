//! The three shapes of a successor.

use crate::{Cost, Error};

/// A successor of a state of type `S`. Every verb takes each of the three shapes.
///
/// | Shape | The step costs | The report has [`moves`](crate::Report::moves) |
/// |---|---|---|
/// | `state` | 1, as a `u32` | No |
/// | `(state, cost)` | `cost` | No |
/// | `(state, cost, label)` | `cost` | Yes |
///
/// A step that costs `f64::INFINITY` is a wall, and no verb takes it.
///
/// ```
/// let steps = |&n: &u32| [(n + 1, 1, '+'), (n * 2, 1, '*')];
/// let report = astar_core::Search::new(2, steps).bfs(|&n| n == 10);
/// assert_eq!(report.moves(), Ok(Some(vec!['*', '+', '*'])));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a successor of `{S}`",
    note = "a successor is `state`, `(state, cost)` or `(state, cost, label)`",
    note = "its state must have the same type as the start"
)]
pub trait Step<S> {
    /// What the step's cost is counted in.
    type Cost: Cost;

    /// The name of the move, or `()` if steps have none.
    type Label;

    /// The labels of a path: a `Vec` of them, or `()` if steps have none.
    type Moves: Default + Extend<Self::Label>;

    /// The cost of every step, if steps do not state their own.
    const UNIT: Option<Self::Cost> = None;

    /// The state that the step leads to.
    fn target(&self) -> &S;

    /// What the step costs.
    fn step_cost(&self) -> Self::Cost;

    /// The step in its longest shape.
    fn into_parts(self) -> (S, Self::Cost, Self::Label);
}

/// Whether steps have labels. If they have none, a path's moves take no room.
pub(crate) fn is_labelled<S, X: Step<S>>() -> bool {
    std::mem::size_of::<X::Moves>() > 0
}

/// The state that a step of BFS leads to, or `None` if the step is a wall.
#[inline(always)]
pub(crate) fn unit_step<S, X: Step<S>>(step: X) -> Result<Option<S>, Error> {
    match step.into_parts() {
        (state, cost, _) if X::Cost::IS_NUMBER && cost.as_f64() == 1.0 => Ok(Some(state)),
        (_, cost, _) if cost.is_wall() => Ok(None),
        _ => Err(Error::WeightedStep),
    }
}

impl<S> Step<S> for S {
    type Cost = u32;
    type Label = ();
    type Moves = ();
    const UNIT: Option<u32> = Some(1);

    fn target(&self) -> &S {
        self
    }

    fn step_cost(&self) -> u32 {
        1
    }

    fn into_parts(self) -> (S, u32, ()) {
        (self, 1, ())
    }
}

impl<S, C: Cost> Step<S> for (S, C) {
    type Cost = C;
    type Label = ();
    type Moves = ();

    fn target(&self) -> &S {
        &self.0
    }

    fn step_cost(&self) -> C {
        self.1
    }

    fn into_parts(self) -> (S, C, ()) {
        (self.0, self.1, ())
    }
}

impl<S, C: Cost, L> Step<S> for (S, C, L) {
    type Cost = C;
    type Label = L;
    type Moves = Vec<L>;

    fn target(&self) -> &S {
        &self.0
    }

    fn step_cost(&self) -> C {
        self.1
    }

    fn into_parts(self) -> Self {
        self
    }
}
