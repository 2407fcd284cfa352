//! Lanqiao Cup 跳蚱蜢: the fewest jumps that reverse a ring of grasshoppers.
//!
//! A state is the ring and every jump costs 1, so breadth-first search is exact. Jumps can be
//! undone and the goal is known, so the search runs from both ends, a whole layer at a time.

use astar_core::{Error, Report, Search};
use std::array::from_fn;

/// What stands on each plate, clockwise. 0 is the empty plate.
type Ring<const N: usize> = [u8; N];

/// The ring `0 1 2 … N-1` and its goal `0 N-1 … 2 1`.
fn ends<const N: usize>() -> (Ring<N>, Ring<N>) {
    (from_fn(|plate| plate as u8), from_fn(|plate| ((N - plate) % N) as u8))
}

fn plate_of(ring: &[u8], piece: u8) -> usize {
    ring.iter().position(|&other| other == piece).expect("every piece is on the ring")
}

/// A grasshopper jumps onto the empty plate from one or two plates away, on either side.
fn jumps<const N: usize>(ring: &Ring<N>) -> [Ring<N>; 4] {
    let empty = plate_of(ring, 0);
    [1, 2, N - 2, N - 1].map(|ahead| {
        let mut next = *ring;
        next.swap(empty, (empty + ahead) % N);
        next
    })
}

/// The solution needs no estimate, but `compare` runs A* with this one. A jump takes one grasshopper
/// at most two plates nearer home.
#[cfg(test)]
fn jumps_at_least<const N: usize>(ring: &Ring<N>, goal: &Ring<N>) -> u32 {
    let gaps = (1..N as u8).map(|piece| plate_of(ring, piece).abs_diff(plate_of(goal, piece)));
    gaps.map(|gap| gap.min(N - gap).div_ceil(2) as u32).sum()
}

fn fewest_jumps<const N: usize>() -> Report<Ring<N>, u32> {
    let (start, goal) = ends::<N>();
    Search::new(start, jumps).bidirectional(goal, jumps)
}

fn main() -> Result<(), Error> {
    println!("{}", fewest_jumps::<9>().cost()?.map_or(-1, i64::from));
    Ok(())
}

#[cfg(test)]
mod checks;
