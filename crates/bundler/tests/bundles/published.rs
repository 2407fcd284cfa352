//! Published crates, and their stand-ins.

use crate::project::{MAIN, Project, assert_lacks, prints};

#[test]
fn the_stand_ins_serve_everyday_code() {
    let main = r#"use hashbrown::{HashMap, HashSet, hash_map::Entry};
        use itertools::{Itertools, iproduct, izip};
        use ordered_float::OrderedFloat;
        fn main() {
            let mut ids = HashMap::with_capacity(4);
            for (a, b) in iproduct!(0..2, 0..2) { ids.insert(a + b, ids.len()); }
            if let Entry::Occupied(known) = ids.entry(0) { known.remove(); }
            let seen: HashSet<_> = (1..4).permutations(2).map(|pair| pair[0] * pair[1]).collect();
            let mut sum: OrderedFloat<f64> = izip!([1.0, 2.0], [3.0, 4.0]).map(|(a, b)| OrderedFloat(a) * b).sum();
            sum += OrderedFloat(0.5);
            let gaps = seen.iter().sorted().tuple_windows().map(|(a, b)| b - a).collect_vec();
            print!("{} {gaps:?} {:.1} {}", ids[&2], sum.max(OrderedFloat(0.0)), "aab".chars().counts()[&'a']);
        }"#;
    prints("2024", &[(MAIN, main)], "2 [1, 3] 11.5 2");
}

#[test]
fn the_three_packages_do_what_they_do_under_cargo() {
    let project = Project::new("2024", &[(MAIN, include_str!("../programs/three-packages.rs"))])
        .without_my_lib();
    let expected = project.prints_under_cargo();
    let bundle = project.prints(&expected);
    assert!(bundle.notes.is_empty());

    // AtCoder builds a submission with Cargo, beside the real packages.
    project.write(MAIN, bundle.source());
    assert_eq!(project.prints_under_cargo(), expected);
}

#[test]
fn long_tuples_and_not_nan_are_there() {
    let main = r#"use itertools::Itertools;
        use ordered_float::NotNan;
        fn main() {
            let (a, _, _, _, _, _, _, _, _, _, _, z) = (1..13).collect_tuple().unwrap();
            let windows = (0..7).tuple_windows::<(_, _, _, _, _)>().count();
            let least = [2.5, 1.5].map(|x| NotNan::new(x).unwrap()).into_iter().min().unwrap();
            print!("{a} {z} {windows} {}", least + least);
        }"#;
    prints("2024", &[(MAIN, main)], "1 12 3 3");
}

#[test]
fn a_stand_in_gives_way_to_the_real_crate() {
    let map = r#"fn main() {
            let mut map = hashbrown::HashMap::<String, u8>::new();
            *map.entry_ref("a").or_default() += 2;
            print!("{map:?}");
        }"#;
    let float = r#"use ordered_float::{Float, OrderedFloat};
        fn main() { print!("{:e}", OrderedFloat::<f64>::max_value().signum()) }"#;
    for (main, expected, name) in
        [(map, "{\"a\": 2}", "hashbrown"), (float, "1e0", "ordered-float")]
    {
        let bundle = Project::new("2024", &[(MAIN, main)]).prints(expected);
        assert!(matches!(&bundle.notes[..], [note] if note.contains(name)), "{:?}", bundle.notes);
    }
}

#[test]
fn published_crates_come_with_their_licences() {
    let main = r#"use proconio::{input, marker::{Chars, Usize1}};
        fn main() {
            input! { n: usize, pairs: [(Usize1, i64); n], mut word: Chars }
            word.reverse();
            print!("{pairs:?} {word:?} {}", fastrand::Rng::with_seed(7).u32(..));
        }"#;
    let expected = format!("[(0, -5), (2, 6)] ['b', 'a'] {}", fastrand::Rng::with_seed(7).u32(..));
    let bundle = prints("2024", &[(MAIN, main), ("input", "2\n1 -5\n3 6\nab\n")], &expected);
    for notice in
        ["// proconio 0.5", "// Copyright 2019 statiolake", "Permission is hereby granted"]
    {
        assert!(bundle.contains(notice), "{bundle}");
    }
    assert_lacks(&bundle, &["is_stdin_empty", "fn shuffle"]);
}
