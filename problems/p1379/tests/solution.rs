//! The reader.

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
