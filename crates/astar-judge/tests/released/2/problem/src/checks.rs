//! Tests that see the solution's private items.

use super::*;
use itertools::Itertools;
use lab::{Lab, Space};

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let goal = read(input)?;
        let space = Space::new(START, goal, turns).shown_as(|board| {
            format!("{}\n{}", board[..4].iter().join(" "), board[4..].iter().rev().join(" "))
        });
        // B and C do not undo themselves, so the side from the goal needs each turn backwards.
        let turns_back = |board: &Board| {
            TURNS.map(|(name, from)| {
                let mut before = *board;
                from.iter().zip(board).for_each(|(&place, &square)| before[place] = square);
                (before, 1, name)
            })
        };
        let lab =
            Lab::new([space.bfs(), space.bidirectional(turns_back)]).solution(|| first_word(goal));
        let lab = lab.about("A swaps the rows, B moves the last column to the front, and C turns the middle four clockwise.");
        let lab = lab.about("Both searches find a shortest word, but only BFS promises the first in dictionary order.");
        let word = String::from_iter(first_word(goal).moves()?.unwrap_or_default());
        Ok(lab.prints(move |answer| format!("{} {word}", answer.or(""))))
    });
}
