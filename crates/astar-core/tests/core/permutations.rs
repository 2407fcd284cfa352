//! Ranks against counting permutations in dictionary order.

use crate::oracle::seeded;
use astar_core::permutation::*;
use itertools::Itertools;
use proptest::prelude::*;

fn expanded(items: &[usize], modulus: u32) -> (Vec<usize>, u64) {
    let mut expansion = Expansion::new(items.len(), modulus);
    let digits = items.iter().map(|&item| expansion.push(item).unwrap()).collect();
    (digits, expansion.rank().unwrap())
}

#[test]
fn every_permutation_up_to_eight_has_its_place() {
    for n in 0..=8 {
        for (place, items) in (0..).zip((0..n as u8).permutations(n)) {
            let wide = items.iter().map(|&item| usize::from(item)).collect_vec();
            let ranks = [rank(&items), rank_packed(pack(&items), n), expanded(&wide, u32::MAX).1];
            assert_eq!(ranks, [place; 3]);
            let inversions = items.iter().array_combinations().filter(|[a, b]| a > b).count();
            assert_eq!(is_odd(&items), inversions % 2 == 1);
            assert_eq!(unrank(n, place), Some(items));
        }
        assert_eq!(unrank(n, factorial(n)), None);
    }
}

#[test]
fn every_permutation_up_to_nine_has_an_index_of_its_own() {
    for n in 0..=9 {
        let indices = (0..n as u8).permutations(n).map(|items| index_packed(pack(&items), n));
        assert!(indices.sorted().eq(0..factorial(n)));
    }
}

#[test]
fn the_largest_ranks_fit() {
    let reversed = |n: u8| (0..n).rev().collect_vec();
    assert_eq!(rank(&reversed(20)), 2_432_902_008_176_639_999);
    assert_eq!(unrank(20, 2_432_902_008_176_639_999), Some(reversed(20)));
    assert_eq!(rank_packed(pack(&reversed(16)), 16), 20_922_789_887_999);
}

#[test]
fn what_is_no_permutation_is_refused() {
    assert!(is_permutation(&[1, 0]) && !is_permutation(&[1, 1]) && !is_permutation(&[0, 2]));
    let mut expansion = Expansion::new(3, 7);
    assert_eq!([1, 1, 3].map(|item| expansion.push(item)), [Some(1), None, None]);
    assert_eq!(expansion.rank(), None);
    let too_large: [fn() -> u64; 4] =
        [|| factorial(21), || rank(&[0; 21]), || pack(&[16]), || pack(&[0; 17])];
    assert!(too_large.into_iter().all(|call| std::panic::catch_unwind(call).is_err()));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_long_index_matches_the_definition(
        items in (10..=16_u8).prop_flat_map(|n| Just((0..n).collect_vec()).prop_shuffle()),
    ) {
        let ascents = items.iter().array_combinations().filter(|[a, b]| a < b);
        let index: u64 = ascents.map(|[_, &b]| (1..=u64::from(b)).product::<u64>()).sum();
        assert_eq!(index_packed(pack(&items), items.len()), index);
    }

    #[test]
    fn long_permutations_match_the_definition(
        items in (0..700_usize).prop_flat_map(|n| Just((0..n).collect_vec()).prop_shuffle()),
        modulus in 1..=u32::MAX,
    ) {
        let smaller_after = |i: usize| items[i..].iter().filter(|&&later| later < items[i]).count();
        let digits = (0..items.len()).map(smaller_after).collect_vec();
        let (mut rank, mut weight) = (0, 1);
        for (later, &digit) in (0..).zip(digits.iter().rev()) {
            rank = (rank + digit as u64 * weight) % u64::from(modulus);
            weight = weight * (later + 1) % u64::from(modulus);
        }
        assert_eq!(expanded(&items, modulus), (digits, rank));
    }
}
