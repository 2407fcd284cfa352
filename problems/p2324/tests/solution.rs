//! The reader.

#[test]
fn a_broken_board_is_refused() {
    let program = test_kit::program!();
    program.refuses("1\n11111\n01111\n00011\n00001\n00000", "line 6: a board must have one *");
    program.refuses("1\n11111\n0*111\n00*11\n00001\n00000", "line 6: a board must have one *");
    program.refuses("1\n11111\n01111\n00*1\n00001\n00000", "line 4: ");
}
