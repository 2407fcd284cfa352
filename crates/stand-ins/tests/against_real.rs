//! The same expressions, on each real package and on its stand-in.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};

/// Asserts that each expression prints alike under the first imports and under the second.
macro_rules! alike {
    ($real:item $twin:item $($expression:expr;)*) => {
        let real = { $real [$(format!("{:?}", $expression)),*] };
        let twin = { $twin [$(format!("{:?}", $expression)),*] };
        for ((real, twin), text) in real.iter().zip(twin).zip([$(stringify!($expression)),*]) {
            prop_assert_eq!(real, &twin, "{}", text);
        }
    };
}

fn any_float() -> impl Strategy<Value = f64> {
    let special = vec![0.0, -0.0, 1.0, f64::NAN, -f64::NAN, f64::INFINITY, f64::NEG_INFINITY];
    prop_oneof![proptest::sample::select(special), -9.0..9.0]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    #[allow(deprecated)]
    fn itertools(items in vec(0..5_u8, 0..6), other in vec(0..9_u8, 0..3), k in 0..5_usize) {
        let each = || items.iter().copied();
        alike! {
            use itertools::{Itertools, iproduct, izip, join, sorted};
            use stand_ins::{iproduct, itertools::{Itertools, join, sorted}, izip};
            (each().collect_vec(), each().join(", "), join(&items, ""), sorted(&items).collect_vec());
            (each().sorted().rev().collect_vec(), each().sorted_unstable().collect_vec());
            each().sorted_by(|a, b| (b / 2).cmp(&(a / 2))).collect_vec();
            each().sorted_by_key(|a| a % 2).collect_vec();
            each().sorted_unstable_by(|a, b| b.cmp(a)).collect_vec();
            each().sorted_unstable_by_key(|a| 9 - a).collect_vec();
            (each().dedup().collect_vec(), each().dedup_with_count().collect_vec());
            (each().unique().collect_vec(), each().unique_by(|a| a / 2).collect_vec());
            (each().all_unique(), each().all_equal(), each().position_min(), each().position_max());
            (BTreeMap::from_iter(each().counts()), BTreeMap::from_iter(each().counts_by(|a| a % 2)));
            BTreeMap::from_iter(each().zip(0..).into_group_map());
            (each().positions(|a| a > 1).collect_vec(), each().find_position(|&a| a > 1));
            (each().next_tuple::<(_, _)>(), each().collect_tuple::<(_, _, _)>());
            each().tuples::<(_, _)>().collect_vec();
            each().tuple_windows().map(|(a, b)| a * b).collect_vec();
            each().tuple_windows::<(_, _, _, _)>().collect_vec();
            each().tuple_combinations::<(_, _, _)>().collect_vec();
            each().array_combinations::<2>().collect_vec();
            (each().permutations(k).collect_vec(), each().combinations(k).collect_vec());
            (each().combinations_with_replacement(k).collect_vec(), each().powerset().collect_vec());
            each().cartesian_product(other.iter().cartesian_product(each().permutations(1))).collect_vec();
            (0..).cartesian_product(&other).take(5).collect_vec();
            other.iter().map(|&end| 0..end % 4).multi_cartesian_product().collect_vec();
            (iproduct!(&items, 0..k).collect_vec(), iproduct!(&other, 0..k, &items, 0..2).collect_vec());
            (izip!(&items, &other).collect_vec(), izip!(&items, 0..k, &other).collect_vec());
        }
    }

    #[test]
    fn maps_and_sets(pairs in vec((0..30_u8, 0..9_u32), 0..60), keys in vec(0..30_u8, 0..20)) {
        alike! {
            use hashbrown::{HashMap, HashSet, hash_map::Entry};
            use stand_ins::hashbrown::{HashMap, HashSet, hash_map::Entry};
            {
                let (mut map, mut log) = (HashMap::with_capacity(2), Vec::new());
                for &(key, action) in &pairs {
                    log.push(match action {
                        0..3 => map.insert(key, map.len()),
                        3 => map.remove(&key),
                        4 => map.get(&key).copied().filter(|&value| value == map[&key]),
                        5 => Some(*map.entry(key).and_modify(|value| *value += 1).or_default()),
                        _ => matches!(map.entry(key), Entry::Vacant(_)).then_some(0),
                    });
                }
                for (_, value) in &mut map {
                    *value *= 2;
                }
                (log, map == map.clone(), BTreeMap::from_iter(map))
            };
            BTreeSet::from_iter(pairs.iter().copied().collect::<HashMap<_, _>>().into_values());
            HashMap::<_, _>::from([("one", 1)]);
            {
                let (mut a, mut b) = (HashSet::new(), keys.iter().copied().collect::<HashSet<_>>());
                let fresh: Vec<bool> = pairs.iter().map(|pair| a.insert(pair.0)).collect();
                b.retain(|key| key % 5 != 0);
                let sets = [&a & &b, &a | &b, &a ^ &b, &a - &b].map(BTreeSet::from_iter);
                (fresh, sets, a == b, b.is_subset(&a), a.intersection(&b).count())
            };
        }
    }

    #[test]
    fn hash_table(values in vec(0..500_u64, 0..400), spread in 1..300_u64) {
        alike! {
            use hashbrown::HashTable;
            use stand_ins::hashbrown::HashTable;
            {
                let mut table = HashTable::with_capacity(0);
                Vec::from_iter(values.iter().map(|&value| {
                    let known = table.find(value % spread, |&other| other == value).copied();
                    if known.is_none() {
                        table.insert_unique(value % spread, value, |other| other % spread);
                    }
                    (known, table.find_mut(value % spread, |&other| other == value).copied())
                }))
            };
        }
    }

    #[test]
    fn ordered_float(a in any_float(), b in any_float()) {
        let hasher = RandomState::new();
        alike! {
            use ordered_float::OrderedFloat as F;
            use stand_ins::ordered_float::OrderedFloat as F;
            (F(a).cmp(&F(b)), F(a) == F(b), F(a) < F(b), F(a).max(F(b)), F(a as f32) >= F(b as f32));
            hasher.hash_one(F(a)) == hasher.hash_one(F(b));
            (F(a) + F(b), F(a) - F(b), F(a) * F(b), F(a) / F(b), F(a) % F(b), -F(a), F(a) * b);
            { let mut x = F(a); x += F(b); x *= b; x -= &F(a); x /= 2.0; x };
            ([F(a), F(b)].iter().sum::<F<f64>>(), [F(a)].into_iter().sum::<F<f64>>());
            (format!("{:.2}", F(a)), F(a).sqrt(), F(a).into_inner(), f64::from(F(a)), F::<f64>::default());
            (a.to_string().parse::<F<f64>>().ok(), F::<f64>::from(a));
        }
    }
}

#[test]
fn the_hasher_spreads_keys_that_differ_only_in_high_bits() {
    let hasher = stand_ins::hashbrown::DefaultHashBuilder::default();
    for shift in 0..=52 {
        let slots =
            BTreeSet::from_iter((0..4096_u64).map(|key| hasher.hash_one(key << shift) % 4096));
        assert!(slots.len() > 1000, "{} slots at shift {shift}", slots.len());
    }
}
