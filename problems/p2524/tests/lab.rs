//! What `compare` and `show` run.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use astar_core::permutation::{Expansion, digits, pack, rank, rank_packed};
use itertools::Itertools;
use lab::{Lab, Method};

#[test]
fn lab() {
    lab::run(|input| {
        let items = solution::read(input)?.iter().map(|item| item - 1).collect_vec();
        let (n, place) = (items.len(), rank(&items) + 1);
        let fenwick = || {
            let mut expansion = Expansion::new(n, 1);
            let mut digit = |item: u8| expansion.push(item.into()).map(|digit| digit as u64);
            let mut radices = items.iter().zip((1..=n as u64).rev());
            radices.try_fold(0, |rank, (&item, radix)| Some(rank * radix + digit(item)?))
        };
        let packed = (n <= 16).then(|| pack(&items));
        let terms = digits(&items).zip((0..n).rev()).map(|(digit, k)| format!("{digit}·{k}!"));
        let lab = Lab::new([
            Method::computed("Quadratic", || Some(rank(&items) + 1)),
            Method::computed("Fenwick tree", || Some(fenwick()? + 1)),
            Method::computed("Packed counters", || Some(rank_packed(packed?, n) + 1)),
        ]);
        Ok(lab
            .note(format!("Digits (smaller items to the right): {}", digits(&items).join(" ")))
            .note(format!("{place} = 1 + {}", terms.format(" + "))))
    });
}
