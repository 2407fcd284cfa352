#[test]
fn a_broken_input_is_refused() {
    let program = test_kit::program!();
    program.refuses("3 2 1 3", "line 1: y must be from 1 to 2");
    program.refuses("3001 2 1 1", "line 1: n must be from 1 to 3000");
    program.refuses("3 3 1", "line 1: the input ends before y");
}
