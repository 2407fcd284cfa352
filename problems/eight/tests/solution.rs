//! The reader.

#[test]
fn a_board_may_be_typed_in_any_layout() {
    for board in ["1 2 3 4 x 5 7 8 6\n", "1 2 3\n4 X 5\n7 8 6\n", "123405786\n"] {
        test_kit::program!().answers(board, "rd");
    }
    test_kit::program!().answers("12345678x 1234567x8\n21345678x\n", "\nr\nunsolvable");
    assert_eq!(test_kit::program!().output(""), "");
}

#[test]
fn a_broken_board_is_refused() {
    let program = test_kit::program!();
    program.refuses("1 2 3 4 5 6 7 8", "line 1: the input ends before a tile");
    program.refuses("\n1 2 3 4 5 6 7 0 x", "line 2: a tile is repeated");
    program.refuses("1 2 3 4 5 6 7 8 x 1\n1 2 3 4 5 6 7 8 x", "line 1: surplus");
}
