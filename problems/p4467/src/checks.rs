#[test]
fn input_may_be_saved_in_any_form() {
    test_kit::program!().answers("3 3 1 1 3\n1 3 2\n1 2 1\n2 3 1\n", "1-2-3");
}

#[test]
fn a_broken_map_is_refused() {
    let program = test_kit::program!();
    program.refuses("99999999999 1 1 1 2\n", "line 1: n must be from 1 to 1000");
    program.refuses("2 1 0 1 2\n", "line 1: k must be from 1 to 10000");
    program.refuses("2 1 1 1 3\n", "line 1: b must be from 1 to 2");
    program.refuses("2 1000000 1 1 2\n1 2 1\n", "line 2: the input ends before a city");
    program.refuses("2 1 1 1 2\n1 2 -1\n", "line 2: a length must be from 0");
}
