#[test]
fn a_broken_input_is_refused() {
    let program = test_kit::program!();
    program.refuses("2 1 2\nS.\n\n.o\n\n0 0 0", "line 4: a cell must be one of #.SE");
    program.refuses("2 1 2\nS.\n", "line 2: the input ends before a row");
    program.refuses("201 1 1", "line 1: L must be from 0 to 200");
}

#[test]
fn the_last_line_and_the_blank_lines_may_be_missing() {
    for input in ["2 1 2\nS.\n\n#E\n\n0 0 0\n", "2 1 2\nS.\n#E\n"] {
        test_kit::program!().answers(input, "Escaped in 2 minute(s).");
    }
}
