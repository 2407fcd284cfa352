use super::*;
use astar_core::puzzle::Puzzle;
use hashbrown::HashMap;
use itertools::Itertools;

/// What `compare` and `show` add.
#[test]
fn lab() {
    let puzzle = Puzzle::new(3, &GOAL);
    lab::run(|input| Ok(lab::sliding(&puzzle, puzzle.board(&read(input)?))));
}

/// Only the true distances are 0 at the goal, and elsewhere one more than at the best neighbour.
#[test]
fn every_board_has_its_distance() {
    let boards = (0..9).permutations(9).map(|tiles| Board::try_from(tiles).unwrap());
    let answers: HashMap<_, _> =
        boards.map(|board| (board, fewest_slides(board).unwrap())).collect();
    assert_eq!(answers.values().flatten().count(), 181_440);
    for (&board, &answer) in &answers {
        let blank = board.iter().position(|&tile| tile == 0).unwrap();
        let gap = |cell: usize| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3);
        let after_slide = (0..9).filter(|&cell| gap(cell) == 1).filter_map(|cell| {
            let mut next = board;
            next.swap(blank, cell);
            answers[&next]
        });
        let expected = if board == GOAL { Some(0) } else { after_slide.min().map(|n| n + 1) };
        assert_eq!(answer, expected, "{board:?}");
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
