//! Every board against breadth-first search, the heuristic's audit, and the reader.

#![allow(dead_code)]

#[path = "../tools/brute.rs"]
mod brute;
#[path = "../src/main.rs"]
mod solution;

use astar_core::Search;
use astar_core::puzzle::{Board, Puzzle};
use itertools::Itertools;

fn puzzle() -> Puzzle {
    Puzzle::new(3, &[1, 2, 3, 8, 0, 4, 7, 6, 5])
}

#[test]
fn every_board_has_its_distance() {
    let (puzzle, distances) = (puzzle(), brute::distances(&[]));
    assert_eq!(distances.len(), 181_440);
    for tiles in (0..9).permutations(9) {
        let slides = solution::fewest_slides(&puzzle, puzzle.board(&tiles)).unwrap();
        assert_eq!(slides.map(i64::from), distances.get(&tiles[..]).copied(), "{tiles:?}");
    }
}

#[test]
fn counting_the_blank_overestimates() {
    let puzzle = puzzle();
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

#[test]
fn a_board_may_be_typed_in_any_layout() {
    for board in ["283104765\n", "2 8 3\n1 0 4\n7 6 5\n", "283\n104\n765\n"] {
        test_kit::program!().answers(board, "4");
    }
}

#[test]
fn a_broken_board_is_refused() {
    let program = test_kit::program!();
    program.refuses("", "line 1: the input ends before a tile");
    program.refuses("283\n104\n76", "line 3: the input ends before a tile");
    program.refuses("283\n104\n766", "line 3: a tile is repeated: 6");
    program.refuses("283104769", "line 1: a tile must be from 0 to 8");
    program.refuses("2831047651", "line 1: surplus");
}
