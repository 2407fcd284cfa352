//! A cost that may be left unsaid.

use super::Cost;

/// What a move or an edge gives as its cost: a [`Cost`], or `()` if every one costs 1.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a cost",
    note = "a move or an edge must give its cost, or `()` for a cost of 1"
)]
pub trait Charge: Copy + Default {
    /// What it is counted in.
    type Cost: Cost;

    /// The cost of every one, if they do not state their own.
    const UNIT: Option<Self::Cost> = None;

    /// What it costs.
    fn cost(self) -> Self::Cost;
}

impl Charge for () {
    type Cost = u32;
    const UNIT: Option<u32> = Some(1);

    fn cost(self) -> u32 {
        1
    }
}

impl<C: Cost> Charge for C {
    type Cost = C;

    fn cost(self) -> C {
        self
    }
}
