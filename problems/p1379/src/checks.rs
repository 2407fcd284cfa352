//! Tests that see the solution's private items.

use super::*;
use astar_core::puzzle::Puzzle;
use hashbrown::HashMap;
use itertools::Itertools;
use std::collections::VecDeque;

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let (start, puzzle) = (read(input)?, Puzzle::new(3, &GOAL));
        let lab = lab::sliding(&puzzle, puzzle.board(&start)).solution(|| fewest_slides(start));
        Ok(lab.prints(|answer| answer.or("-1")))
    });
}

/// The true distances come from a plain search from the goal, with slides of its own.
#[test]
fn a_tenth_of_all_the_boards_have_their_distances() {
    let (mut distances, mut queue) = (HashMap::new(), VecDeque::from([(GOAL, 0)]));
    while let Some((board, distance)) = queue.pop_front() {
        if distances.try_insert(board, distance).is_ok() {
            let blank = board.iter().position(|&tile| tile == 0).unwrap();
            let is_beside =
                |&cell: &usize| cell.abs_diff(blank) == if cell / 3 == blank / 3 { 1 } else { 3 };
            for cell in (0..9).filter(is_beside) {
                let mut next = board;
                next.swap(blank, cell);
                queue.push_back((next, distance + 1));
            }
        }
    }
    assert_eq!(distances.len(), 181_440);
    for tiles in (0..9).permutations(9).step_by(10) {
        let board = tiles.try_into().unwrap();
        assert_eq!(fewest_slides(board).unwrap(), distances.get(&board).copied(), "{board:?}");
    }
}

#[test]
fn counting_the_blank_overestimates() {
    let search = || Search::new(GOAL, |&board| slides(board));
    let is_goal = |&board: &Board| board == GOAL;
    assert!(search().audit(manhattan, is_goal).unwrap().is_consistent());

    let with_blank = |board: &Board| manhattan(board) + steps_between(cells(board)[0], 4);
    let audit = search().audit(with_blank, is_goal).unwrap();
    println!("{audit}");
    assert_eq!((audit.states, audit.overestimates), (181_440, 4100));
    assert_eq!(audit.nearest_overestimate.unwrap().distance, 1);
}
