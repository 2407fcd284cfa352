//! The reader.

#[test]
fn a_broken_board_is_refused() {
    let program = test_kit::program!();
    program.refuses("1 2 3 4 5 6 7 7", "line 1: a square is repeated");
    program.refuses("1 2 3 4 5 6 7", "line 1: the input ends before a square");
    program.refuses("1 2 3 4 5 6 7 8 1", "line 1: surplus");
}
