//! The reader.

#[test]
fn the_last_zero_may_be_missing_but_not_a_cell() {
    let program = test_kit::program!();
    program.answers("1 1 1 1 3 2 3 2 3 1 3 2 2 3 1 2 2 2 3 1 2 1 3 3", "AC\n2");
    program.refuses(
        "1 1 1 1 3 2 3 2 3 1 3 2 2 3 1 2 2 2 3 1 2 1 3\n0",
        "line 2: a cell must be from 1 to 3",
    );
}
