//! Tests that see the solution's private items.

use super::*;
use itertools::Itertools;

/// What `compare` and `show` run.
#[test]
fn lab() {
    lab::run(|input| {
        let items = read(input)?;
        let lab = lab::cantor(&items.iter().map(|&item| item.into()).collect_vec(), None);
        Ok(lab.solution(|| Some(place(&items))).prints(|answer| answer.or("")))
    });
}

#[test]
fn every_permutation_up_to_nine_has_its_place() {
    for n in 1..=9 {
        for (expected, items) in (1..).zip((1..=n).permutations(n)) {
            let text = format!("{n}\n{}", items.iter().join(""));
            let items = read(&mut Input::read(text.as_bytes()).unwrap());
            assert_eq!(place(&items.unwrap()), expected);
        }
    }
}
