//! The Cantor expansion of a permutation, an item at a time.

use crate::comparison::Lab;
use crate::method::Method;
use crate::scene::scene;
use astar_core::permutation::{Expansion, MAX_ITEMS, digits, pack, rank_packed};
use itertools::Itertools;
use serde::Serialize;

const MOST_ROWS: usize = 30;
/// A row names no more of the smaller items.
const MOST_NAMED: usize = 20;
/// The quadratic method is stopped above this many items.
const MOST_FOR_QUADRATIC: usize = 30_000;

/// Large numbers are text, since JavaScript would round them.
#[derive(Serialize)]
struct Working {
    items: usize,
    modulus: Option<u32>,
    rows: Vec<Row>,
    /// What the items without a row add.
    rest: String,
    rank: String,
    place: String,
}

#[derive(Serialize)]
struct Row {
    item: usize,
    smaller: Vec<usize>,
    digit: u64,
    factorial: String,
    adds: String,
}

/// The place of a permutation of `1..=n` in dictionary order, counted from 1, by three methods.
///
/// # Panics
///
/// If `items` is no such permutation, or has over twenty items and no modulus.
pub fn cantor(items: &[usize], modulus: Option<u32>) -> Lab {
    let n = items.len();
    assert!(modulus.is_some() || n <= MAX_ITEMS, "the place may not fit 64 bits");
    let reduce = |number: u64| modulus.map_or(number, |modulus| number % u64::from(modulus));
    let rank = |digits: &mut dyn Iterator<Item = usize>| {
        let radices = digits.zip((1..=n as u64).rev());
        radices.fold(0, |rank, (digit, radix)| reduce(rank * radix + digit as u64))
    };
    let by_tree = || {
        let mut expansion = Expansion::new(n, 1);
        items.iter().map(move |item| expansion.push(item - 1).expect("a permutation"))
    };
    let packed = (n <= 16).then(|| pack(&items.iter().map(|&item| item as u8 - 1).collect_vec()));
    let methods = [
        Some(Method::computed("Quadratic", || {
            (n <= MOST_FOR_QUADRATIC).then(|| reduce(rank(&mut digits(items)) + 1))
        })),
        Some(Method::computed("Fenwick tree", || Some(reduce(rank(&mut by_tree()) + 1)))),
        packed.map(|packed| {
            Method::computed("Packed counters", || Some(reduce(rank_packed(packed, n) + 1)))
        }),
    ];

    let mut factorials = vec![reduce(1)];
    (1..n).for_each(|k| factorials.push(reduce(factorials[k - 1] * k as u64)));
    let adds = |(place, digit): (usize, usize)| reduce(digit as u64 * factorials[n - 1 - place]);
    let row = |(place, digit): (usize, usize)| {
        let smaller = items[place + 1..].iter().copied().filter(|&later| later < items[place]);
        Row {
            item: items[place],
            smaller: smaller.take(MOST_NAMED).collect(),
            digit: digit as u64,
            factorial: factorials[n - 1 - place].to_string(),
            adds: adds((place, digit)).to_string(),
        }
    };
    let total = |skipped| reduce(by_tree().enumerate().skip(skipped).map(adds).sum());
    let working = Working {
        items: n,
        modulus,
        rows: by_tree().enumerate().take(MOST_ROWS).map(row).collect(),
        rest: total(MOST_ROWS).to_string(),
        rank: total(0).to_string(),
        place: reduce(total(0) + 1).to_string(),
    };
    let terms = working.rows.iter().zip((0..n).rev()).map(|(row, k)| format!("{}·{k}!", row.digit));
    let terms = terms.chain((n > MOST_ROWS).then(|| "…".into())).join(" + ");
    let note = format!(
        "The permutations before this one number {terms} = {}{}, so its place is {}.",
        working.rank,
        modulus.map_or(String::new(), |modulus| format!(" modulo {modulus}")),
        working.place
    );
    Lab { scene: Some(scene!("cantor", working)), ..Lab::new(methods.into_iter().flatten()) }
        .note(note)
}
