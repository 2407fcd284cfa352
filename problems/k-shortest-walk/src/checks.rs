#[test]
fn input_may_be_saved_in_any_form() {
    test_kit::program!().answers("2 2 0 1 3\n0 1 2\n1 0 3\n", "2\n7\n12");
}

#[test]
fn a_broken_graph_is_refused() {
    let program = test_kit::program!();
    program.refuses("99999999999 1 0 0 1\n", "line 1: N must be from 1 to 5000000");
    program.refuses("2 5000000 0 1 1\n0 1 1\n", "line 2: the input ends before a vertex");
    program.refuses("2 1 0 2 1\n", "line 1: t must be from 0 to 1");
    program.refuses("2 1 0 1 1\n0 1 -1\n", "line 2: a length must be from 0");
    program.refuses("1 1 0 0 3\n0 0 18446744073709551615\n", "line 1: within K walks, the sum");
}
