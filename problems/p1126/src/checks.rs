#[test]
fn a_broken_input_is_refused() {
    let program = test_kit::program!();
    program.refuses("2 2\n0 0\n0 2\n1 1 1 1 S", "line 3: a cell must be one of 01");
    program.refuses("2 2\n0 0\n0 0\n1 1 1 3 S", "line 4: a column must be from 0 to 2");
    program.refuses("2 2\n0 0\n0 0\n1 1 1 1 U", "line 4: the heading must be");
}

#[test]
fn the_squares_may_be_typed_in_any_way() {
    test_kit::program!().answers("2 3\n0 0 0\n000\n1 1 1 2 W\n", "3");
}
