//! Subset sums, against a list of all the subsets.

use crate::oracle::seeded;
use astar_core::subsets::MAX_ITEMS;
use astar_core::{Error, SubsetSums};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

fn all_sums(items: &[i64]) -> Vec<i128> {
    let sum = |subset: Vec<&i64>| subset.into_iter().map(|&item| i128::from(item)).sum();
    items.iter().powerset().map(sum).sorted().collect()
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_question_has_the_lists_answer(
        items in vec(prop_oneof![20 => -4..9_i64, 4 => -99..99_i64, 1 => Just(i64::MAX), 1 => Just(i64::MIN + 2)], 0..10),
        bound in prop_oneof![9 => -20..40_i64, 1 => Just(i64::MIN), 1 => Just(i64::MAX)],
    ) {
        let (all, found) = (all_sums(&items), SubsetSums::new(&items));
        if all.iter().any(|&sum| i64::try_from(sum).is_err()) {
            assert_eq!(found.err(), Some(Error::Overflow));
            return Ok(());
        }
        let (found, (first, second)) = (found.unwrap(), items.split_at(items.len() / 2));
        let halves = found.halves().map(|half| half.iter().map(|&sum| i128::from(sum)).collect_vec());
        assert_eq!(halves, [first, second].map(all_sums));
        let within = all.into_iter().map(|sum| sum as i64).filter(|&sum| sum <= bound).collect_vec();
        assert_eq!(found.greatest_within(bound), within.last().copied());
        assert_eq!(found.count_within(bound), within.len() as u64);
        assert_eq!(found.count_equal(bound), within.iter().filter(|&&sum| sum == bound).count() as u64);
    }
}

#[test]
fn the_limit_is_kept_and_named() {
    assert_eq!(SubsetSums::new(&[1; MAX_ITEMS]).unwrap().count_within(1), 47);
    assert_eq!(SubsetSums::new(&[1; MAX_ITEMS + 1]).err(), Some(Error::TooManyItems));
    assert!(Error::TooManyItems.to_string().contains(&MAX_ITEMS.to_string()));
}
