#[test]
fn a_broken_input_is_refused() {
    let program = test_kit::program!();
    program.refuses("2 2 1 1\n1 1\n3 1", "line 3: x must be from 1 to 2");
    program.refuses("2 2 0 1\n1 1", "line 1: a must be from 1");
    program.refuses("2 2 1 9999999\n1 1", "line 2: the input ends before x");
}
