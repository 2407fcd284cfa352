//! Lanqiao Cup 跳蚱蜢: the fewest jumps that reverse a ring of grasshoppers.
//!
//! A state is the ring and every jump costs 1, so breadth-first search is exact. Jumps can be
//! undone and the goal is known, so the search runs from both ends, a whole layer at a time.

use astar_core::puzzle::Ring;
use astar_core::{Error, Report, Search};

/// The ring `0 1 2 … N-1` and its goal `0 N-1 … 2 1`.
fn ends<const N: usize>() -> (Ring<N>, Ring<N>) {
    let ring = |piece: fn(usize) -> usize| Ring::new(std::array::from_fn(|i| piece(i) as u8));
    (ring(|plate| plate), ring(|plate| (N - plate) % N))
}

fn fewest_jumps<const N: usize>() -> Report<Ring<N>, u32> {
    let (start, goal) = ends::<N>();
    let search = Search::new(start, Ring::jumps).reversible_ranked(Ring::<N>::ranks(), Ring::rank);
    search.bidirectional(goal)
}

fn main() -> Result<(), Error> {
    println!("{}", fewest_jumps::<9>().cost()?.map_or(-1, i64::from));
    Ok(())
}

#[cfg(test)]
mod checks;
