//! Every permutation against its place in dictionary order, and the reader.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use itertools::Itertools;

#[test]
fn every_permutation_up_to_nine_has_its_place() {
    for n in 1..=9 {
        for (place, items) in (1..).zip((1..=n).permutations(n)) {
            let text = format!("{n}\n{}", items.iter().join(""));
            let items = solution::read(&mut judge_io::Input::read(text.as_bytes()).unwrap());
            assert_eq!(solution::place(&items.unwrap()), place);
        }
    }
}

#[test]
fn spaces_are_needed_only_past_nine() {
    let program = test_kit::program!();
    program.answers("3\n231\n", "4");
    program.answers("3\n2 3 1\n", "4");
    program.answers(&format!("20\n{}\n", (1..=20).rev().join(" ")), "2432902008176640000");
}

#[test]
fn a_broken_permutation_is_refused() {
    let program = test_kit::program!();
    program.refuses("21\n", "line 1: N must be from 1 to 20");
    program.refuses("3\n23", "line 2: the input ends before an item");
    program.refuses("3\n232", "line 2: an item is repeated");
    program.refuses("3\n234", "line 2: an item must be from 1 to 3");
    program.refuses("3\n2314", "line 2: surplus");
}
