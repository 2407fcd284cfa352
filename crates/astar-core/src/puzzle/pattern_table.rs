//! One pattern database: for a group of tiles, the fewest slides of those tiles that bring them home.
//!
//! A slide changes that distance by exactly one. The numbers d − 1 and d + 1 always differ in the bit
//! that is worth 2, so the table keeps only that bit, which is enough to tell whether a slide leads
//! nearer or further. Six tiles then take 2 MB, which a processor's cache can hold.
//!
//! Breyer and Korf, "1.6-Bit Pattern Databases" (2010).

use super::layouts::{Layouts, MOST_ORDERS, Shift, members, row};
use crate::permutation::rank;
use std::array::from_fn;
use std::iter::successors;
use std::sync::Arc;

/// A set of orders, with a bit for each.
type Orders = [u64; MOST_ORDERS.div_ceil(64)];

/// Where a group stands, and how far that is from home.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placement {
    taken: u16,
    order: u16,
    pub distance: u8,
}

pub(super) struct PatternTable {
    /// Groups of one size share these.
    layouts: Arc<Layouts>,
    /// For each layout, whether its distances are odd. They all are or none is, since every slide
    /// takes one tile to the other colour of a chessboard.
    is_odd: Vec<bool>,
    /// For each order and layout, the bit that is worth 2 in the distance. Entries of one order are
    /// side by side, because most slides keep the order, and so stay in the same part of memory.
    twos: Vec<u64>,
}

impl PatternTable {
    /// A breadth-first search from the goal, which takes all the orders of a layout together.
    pub fn new(layouts: Arc<Layouts>, homes: &[usize], blank: usize) -> Self {
        let (count, none) = (layouts.shifts.len(), Orders::default());
        let (mut is_odd, mut twos) = (vec![false; count], vec![0; count * MOST_ORDERS / 64 + 1]);
        let (mut reached, mut expanded) = (vec![none; count], vec![none; count]);
        insert(&mut reached[layouts.number(set_of(homes), blank)], rank(homes) as usize);
        let mut list = Vec::new();
        for distance in 0.. {
            let layer: Vec<usize> = (0..count).filter(|&at| reached[at] != expanded[at]).collect();
            if layer.is_empty() {
                break;
            }
            for layout in layer {
                let new: Orders = from_fn(|i| reached[layout][i] & !expanded[layout][i]);
                expanded[layout] = reached[layout];
                is_odd[layout] = distance & 1 != 0;
                list.clear();
                for (i, &word) in new.iter().enumerate() {
                    list.extend(members(word).map(|bit| 64 * i + bit));
                }
                if distance & 2 != 0 {
                    list.iter().for_each(|order| insert(&mut twos, order * count + layout));
                }
                for shift in &layouts.shifts[layout] {
                    let orders = &mut reached[usize::from(shift.layout)];
                    if shift.row == 0 {
                        // The tile passes no other, as in any slide along a row, so orders stay.
                        unite(orders, &new);
                    } else {
                        let reorder = &layouts.reorder[usize::from(shift.row)];
                        list.iter().for_each(|&order| insert(orders, reorder[order].into()));
                    }
                }
            }
        }
        Self { layouts, is_odd, twos }
    }

    /// The bit that is worth 2 in the distance of this layout and order.
    #[inline(always)]
    fn two(&self, layout: usize, order: u16) -> u8 {
        let bit = usize::from(order) * self.is_odd.len() + layout;
        2 * (self.twos[bit / 64] >> (bit % 64) & 1) as u8
    }

    /// The placement of the tiles in these cells. Its distance is found by walking downhill.
    ///
    /// Tiles that can never get home have no bits set, so their walk ends within one step.
    pub fn place(&self, cells: &[usize], blank: usize) -> Placement {
        let downhill = |&(layout, order): &(usize, u16)| {
            let modulo_four = self.two(layout, order) + u8::from(self.is_odd[layout]);
            let follow = |shift: &Shift| {
                let reorder = &self.layouts.reorder[usize::from(shift.row)];
                (usize::from(shift.layout), reorder[usize::from(order)])
            };
            let mut neighbours = self.layouts.shifts[layout].iter().map(follow);
            neighbours.find(|&(layout, order)| self.two(layout, order) != (modulo_four + 1) & 2)
        };
        let (taken, order) = (set_of(cells), rank(cells) as u16);
        let walk = successors(Some((self.layouts.number(taken, blank), order)), downhill);
        Placement { taken, order, distance: walk.count() as u8 - 1 }
    }

    /// The placement once the group's tile in cell `from` has slid into the blank in cell `to`.
    #[inline(always)]
    pub fn slide(&self, before: Placement, from: usize, to: usize) -> Placement {
        let taken = before.taken - (1 << from) + (1 << to);
        let order = self.layouts.reorder[row(before.taken, from, to)][usize::from(before.order)];
        let further = before.distance + 1;
        // The bit is as in `further`, or else the distance is 2 less than that.
        let saved = self.two(self.layouts.number(taken, from), order) ^ (further & 2);
        Placement { taken, order, distance: further - saved }
    }
}

fn set_of(cells: &[usize]) -> u16 {
    cells.iter().map(|cell| 1 << cell).sum()
}

fn insert(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}

fn unite(orders: &mut Orders, others: &Orders) {
    orders.iter_mut().zip(others).for_each(|(word, other)| *word |= other);
}
