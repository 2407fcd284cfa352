#[test]
fn a_broken_input_is_refused() {
    let program = test_kit::program!();
    program.refuses("1\n0 -1 2", "line 2: y must be from 0 to 3000");
    program.refuses("9999999\n0 0 2", "line 2: the input ends before x");
}

#[test]
fn the_start_may_be_safe_or_ruined_at_once() {
    test_kit::program!().answers("0\n", "0");
    test_kit::program!().answers("1\n0 1 0\n", "-1");
}
