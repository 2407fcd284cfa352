use super::*;

/// What `compare` and `show` add.
#[test]
fn lab() {
    lab::run(|input| Ok(lab::Lab::default().on_tiles(&read(input)?)));
}

#[test]
fn a_broken_input_is_refused() {
    let program = test_kit::program!();
    program.refuses("2 2\n//\n/|", "line 3: ");
    program.refuses("2 2\n//\n///", "line 3: ");
    program.refuses("2 2\n//", "line 2: the input ends");
}
