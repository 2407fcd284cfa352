#[test]
fn a_broken_input_is_refused() {
    let program = test_kit::program!();
    program.refuses("1 1\n+ +\n|x|\n+ +", "line 3: a cell must be one of");
    program.refuses("1 1\n+ +\n|  |\n+ +", "line 3: a row must be 3 ASCII characters");
    program.refuses("1 1\n+ +\n| |\n", "line 3: the input ends before a row");
    program.refuses("1 1\n\n+ +\n| |\n+ +", "line 4: the first row and every second one");
    program.refuses("1 1\n+-+\n| |\n+-+", "line 4: a cell has no way out");
}

#[test]
fn line_endings_and_trailing_spaces_make_no_difference() {
    for middle in ["       ", "", "           "] {
        let input = format!("3 1\n+-+-+-+\n{middle}\n+-+-+-+\n");
        for form in [input.replace('\n', "\r\n"), format!("\u{feff}{}", input.trim_end()), input] {
            assert_eq!(test_kit::program!().output(&form), "2\n");
        }
    }
}
