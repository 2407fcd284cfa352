//! Tests that see the solution's private items.

use super::*;
use itertools::Itertools;
use std::collections::HashMap;

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let (puzzle, start) = read(input)?;
        let lab = lab::sliding(&puzzle, start).solution(|| fewest_slides(&puzzle, start));
        Ok(lab.prints(|answer| answer.or("-1")))
    });
}

const GOAL: [u8; 9] = [1, 2, 3, 8, 0, 4, 7, 6, 5];

/// Only the true distances are 0 at the goal, and elsewhere one more than at the best neighbour.
#[test]
fn every_board_has_its_distance() {
    let puzzle = Puzzle::new(3, &GOAL);
    let solve = |tiles: &[u8]| fewest_slides(&puzzle, puzzle.board(tiles)).unwrap();
    let boards = (0..9).permutations(9);
    let answers: HashMap<_, _> = boards.map(|tiles| (tiles.clone(), solve(&tiles))).collect();
    for (tiles, &answer) in &answers {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap();
        let gap = |cell: usize| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3);
        let after_slide = (0..9).filter(|&cell| gap(cell) == 1).filter_map(|cell| {
            let mut next = tiles.clone();
            next.swap(blank, cell);
            answers[&next]
        });
        let expected = if *tiles == GOAL { Some(0) } else { after_slide.min().map(|n| n + 1) };
        assert_eq!(answer, expected, "{tiles:?}");
    }
}

#[test]
fn counting_the_blank_overestimates() {
    let puzzle = Puzzle::new(3, &GOAL);
    let search = || Search::new(puzzle.goal(), |&board| puzzle.slides(board));
    let is_goal = |&board: &Board| board == puzzle.goal();
    assert!(search().audit(Board::manhattan, is_goal).unwrap().is_consistent());

    let blank_gap = |cell: usize| ((cell / 3).abs_diff(1) + (cell % 3).abs_diff(1)) as u32;
    let audit =
        search().audit(|board| board.manhattan() + blank_gap(board.blank()), is_goal).unwrap();
    println!("{audit}");
    assert_eq!((audit.states, audit.overestimates), (181_440, 4100));
    assert_eq!(audit.nearest_overestimate.unwrap().distance, 1);
}
