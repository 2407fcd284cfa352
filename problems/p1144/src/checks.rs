#[test]
fn input_may_be_saved_in_any_form() {
    test_kit::program!().answers("4 4\n1 1\n1 2\n2 1\n3 2\n", "1\n2\n2\n0");
}

#[test]
fn a_broken_graph_is_refused() {
    let program = test_kit::program!();
    program.refuses("2 1\n1 3\n", "line 2: y must be from 1 to 2");
    program.refuses("2 20000000\n1 2\n", "line 2: the input ends before x");
    program.refuses("99999999999 0\n", "line 1: N must be from 1 to 10000000");
}
