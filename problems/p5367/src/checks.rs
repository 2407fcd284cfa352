use super::*;

/// What `compare` and `show` add.
#[test]
fn lab() {
    lab::run(|input| {
        let n = input.number("N", 1..=20_000_000)?;
        Ok(lab::cantor(&input.list(n)?, Some(MODULUS)))
    });
}

#[test]
fn input_may_be_saved_in_any_form() {
    test_kit::program!().answers("3\n2 1 3\n", "3");
}

#[test]
fn a_broken_permutation_is_refused() {
    let program = test_kit::program!();
    program.refuses("99999999999\n", "line 1: N must be from 1 to 20000000");
    program.refuses("20000000\n1\n", "line 2: the input ends before an item");
    program.refuses("3\n2 1\n2\n", "line 3: an item is repeated: 2");
    program.refuses("3\n2 0 1\n", "line 2: an item must be from 1 to 3");
    program.answers("2\n2 1 3\n", "2");
}
