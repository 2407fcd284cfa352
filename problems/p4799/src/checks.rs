#[test]
fn input_may_be_saved_in_any_form() {
    test_kit::program!().answers("3 5\n2 3 4\n", "5");
}

#[test]
fn too_many_tickets_or_too_dear_are_refused() {
    let program = test_kit::program!();
    program.refuses("47 5\n", "line 1: N must be from 0 to 46");
    program.refuses("3 5\n1 2\n", "line 2: the input ends before an integer");
    program.refuses(&format!("2 5\n{} 1\n", i64::MAX), "line 2: the sum of the costs overflows");
}
