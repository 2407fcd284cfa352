//! IDA* against a plain recursion on the same states, successors and heuristic.

use super::boards;
use crate::inputs::{middling_boards, puzzle};
use crate::kinds::{books, dna, flood, hard_rotation_boards, pancakes, rotation, rotation_boards};
use crate::race::{Meter, Race};
use astar_core::Search;
use astar_core::puzzle::Board;
use std::hash::Hash;

/// One side of a row.
pub struct Entrant<'a> {
    meter: &'a Meter,
    is_ours: bool,
}

pub fn all() -> Vec<Race> {
    vec![
        race("Deepening: 1,000 8-puzzles as [u8; 9]", |side| {
            let starts = boards::solvable(1000).into_iter();
            starts
                .map(|start| {
                    side.solve(start, boards::slides, boards::manhattan, |&board| {
                        board == boards::GOAL
                    })
                })
                .collect()
        }),
        race("Deepening: 20 packed 15-puzzles", |side| {
            let puzzle = puzzle(4);
            let slides = |&board: &Board| puzzle.neighbours(board);
            let starts = middling_boards(&puzzle).into_iter();
            starts
                .map(|start| {
                    side.solve(start, slides, Board::manhattan, |&board| board == puzzle.goal())
                })
                .collect()
        }),
        race("Deepening: the rotation game, 100 boards", |side| {
            rotation(side, rotation_boards(100))
        }),
        race("Deepening: the rotation game, 10 hard boards", |side| {
            rotation(side, hard_rotation_boards())
        }),
        race("Deepening: books", books),
        race("Deepening: DNA", dna),
        race("Deepening: flood", flood),
        race("Deepening: pancakes", pancakes),
    ]
}

fn race(name: &'static str, solve_all: fn(&Entrant) -> Vec<u64>) -> Race {
    Race::new(name)
        .with("astar-core", move |meter| solve_all(&Entrant { meter, is_ours: true }))
        .with("plain recursion", move |meter| solve_all(&Entrant { meter, is_ours: false }))
}

impl Entrant<'_> {
    /// Only a goal may have the estimate 0, which the recursion uses as its test.
    pub fn solve<S: Clone + Eq + Hash, I: Iterator<Item = S>>(
        &self,
        start: S,
        successors: impl Fn(&S) -> I,
        estimate: impl Fn(&S) -> u32,
        is_goal: impl Fn(&S) -> bool,
    ) -> u64 {
        self.meter.time(|| {
            if self.is_ours {
                let search = Search::new(start, successors);
                return self.meter.cost(search.ida(estimate, is_goal));
            }
            let mut bound = estimate(&start);
            while bound > 0 {
                match descend(&start, &start, 0, bound, &successors, &estimate) {
                    Some(least_cut) => bound = least_cut,
                    None => break,
                }
            }
            bound.into()
        })
    }
}

/// The textbook's IDA*, which never steps straight back. It returns the least f that it cut off, or
/// `None` once it has found a goal.
fn descend<S: Eq, I: Iterator<Item = S>>(
    state: &S,
    before: &S,
    g: u32,
    bound: u32,
    successors: &impl Fn(&S) -> I,
    estimate: &impl Fn(&S) -> u32,
) -> Option<u32> {
    let mut least_cut = u32::MAX;
    for next in successors(state) {
        if next == *before {
            continue;
        }
        let h = estimate(&next);
        least_cut = least_cut.min(match g + 1 + h {
            f if f > bound => f,
            _ if h == 0 => return None,
            _ => descend(&next, state, g + 1, bound, successors, estimate)?,
        });
    }
    Some(least_cut)
}
