#[test]
fn input_may_be_saved_in_any_form() {
    test_kit::program!().answers("3\n1 5 2\n3\n1 3 4\n1 2 2\n3 2 2\n", "4 8");
    test_kit::program!().answers("1\n7\n0\n", "0 7");
}

#[test]
fn a_broken_map_is_refused() {
    let program = test_kit::program!();
    program.refuses("2\n1 1\n1\n1 3 5\n", "line 4: b must be from 1 to 2");
    program.refuses("2\n1 1\n1\n1 2 0\n", "line 4: d must be from 1 to");
    program.refuses("2\n1 1\n99999999999\n", "line 3: the input ends before a");
}
