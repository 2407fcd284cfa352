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
            {
                let (a, b): (HashSet<u8>, HashSet<u8>) = keys.iter().partition(|&key| key % 3 > 0);
                let other: HashSet<u8> = pairs.iter().map(|pair| pair.0).collect();
                let mut sets = [a.clone(), a.clone(), a.clone(), a, b, other.clone()];
                sets[0] &= &other;
                sets[1] |= &other;
                sets[2] ^= &other;
                sets[3] -= &other;
                sets[4].extend(&keys);
                sets[5] -= &HashSet::from([1, 2]);
                (sets.iter().map(HashSet::len).sum::<usize>(), sets.map(BTreeSet::from_iter))
            };
        }
    }

    #[test]
    #[allow(clippy::op_ref)]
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
            (F(a) == b, &F(a) + &F(b), &F(a) * b, [F(a), F(b)].iter().product::<F<f64>>());
            { let mut x = F(a); *x += b; x };
        }
    }

    #[test]
    fn not_nan(a in any_float(), b in 1.0..9.0) {
        alike! {
            use ordered_float::NotNan as N;
            use stand_ins::ordered_float::NotNan as N;
            (N::new(a), N::try_from(a).map_err(|error| error.to_string()), N::<f64>::default());
            N::new(a).map(|a| {
                let (b, mut c) = (N::new(b).unwrap(), a);
                c -= b;
                let sum: N<f64> = [a, b].iter().sum();
                ((a.cmp(&b), a == b, a == *b, a.max(b)), (a + b, a * b, a / b, a * 0.0, -a, c, sum))
            });
            N::new(a).map(|a| (format!("{a:.2}"), a.into_inner(), f64::from(a), a.floor()));
            std::panic::catch_unwind(|| N::new(a).map(|a| a * N::default())).is_err();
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
