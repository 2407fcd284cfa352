//! Connected regions, by union-find. Tested against a flood from each cell of random walks.

use super::Walk;
use super::lattice::Lattice;
use super::moves::Spot;
use super::rules::{Rule, TimelessRule};
use crate::grid::Cell;
use crate::search::seen::Id;
use crate::search::seen::arrayed::Ids;

const NONE: u32 = u32::MAX;

/// The regions of a walk, labelled from 0 in the order of their first states, row by row.
pub struct Regions<S = Cell> {
    lattice: Lattice<S>,
    labels: Vec<u32>,
    sizes: Vec<usize>,
}

impl<S: Spot> Regions<S> {
    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// How many states each region has, by label.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The label of the state's region, or `None` if nobody can stand there.
    #[inline]
    pub fn label(&self, state: S) -> Option<usize> {
        let label = self.labels[self.lattice.find(state)? as usize];
        (label != NONE).then_some(label as usize)
    }

    /// The size of the state's region, or 0 if nobody can stand there.
    #[inline]
    pub fn size(&self, state: S) -> usize {
        self.label(state).map_or(0, |label| self.sizes[label])
    }
}

impl<S: Spot, const N: usize, R: Rule<S> + TimelessRule, K, L> Walk<S, N, R, K, L> {
    /// The connected regions of the states where one can stand. A step joins its two ends, even if it
    /// goes only one way. Costs play no part.
    ///
    /// ```
    /// use astar_core::grid::{FOUR_WAY, Grid};
    ///
    /// let farm = Grid::from_rows(["aab", "cbb"]);
    /// let fields = farm.walk(FOUR_WAY, |_| true).allowing(|a, b| farm[a] == farm[b]).regions();
    /// assert_eq!((fields.count(), fields.size((1, 1))), (3, 3));
    /// ```
    ///
    /// # Complexity
    ///
    /// Nearly O(E) time for E steps, and four bytes a state.
    pub fn regions(&self) -> Regions<S> {
        let (lattice, open) = (self.ground.lattice, &self.ground.open[..]);
        // A move to a later place adds nothing if that place has the move back.
        let is_needed = |offset: u32| {
            let has_way_back = |moves: &[u32; N]| moves.contains(&offset.wrapping_neg());
            (offset as i32) < 0 || !R::ALLOWS_ALL || !self.ground.offsets.iter().all(has_way_back)
        };
        let needed =
            |moves: &[u32; N]| Vec::from_iter(moves.iter().copied().filter(|&by| is_needed(by)));
        let offsets = Vec::from_iter(self.ground.offsets.iter().map(needed));

        // Each place points to an earlier one of its region, and the first to itself.
        let mut labels = Vec::from_iter(0..open.len() as Id);
        for at in (0..open.len() as Id).filter(|&at| open[at as usize] == 1) {
            for to in offsets[lattice.pose(at)].iter().map(|&offset| at.wrapping_add(offset)) {
                if open[to as usize] == 1
                    && self.rule.allows(lattice.state(at), lattice.state(to), 0)
                {
                    join(&mut labels, at as usize, to as usize);
                }
            }
        }

        let mut sizes = Vec::new();
        for at in 0..open.len() {
            if open[at] == 0 {
                labels[at] = NONE;
            } else if labels[at] == at as Id {
                labels[at] = sizes.len() as u32;
                sizes.push(1);
            } else {
                labels[at] = labels[labels[at] as usize];
                sizes[labels[at] as usize] += 1;
            }
        }
        Regions { lattice, labels, sizes }
    }
}

/// Rem's union: it climbs from both places at once, and points each place that it leaves at the other
/// side's earlier one.
#[inline(always)]
fn join(earlier: &mut [Id], mut a: usize, mut b: usize) {
    while earlier[a] != earlier[b] {
        if earlier[a] < earlier[b] {
            std::mem::swap(&mut a, &mut b);
        }
        let above = earlier[a] as usize;
        earlier[a] = earlier[b];
        if above == a {
            break;
        }
        a = above;
    }
}
