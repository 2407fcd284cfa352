//! Small graphs whose totals often equal E, and three shapes of `size` spells with E = 10⁷:
//! `bundles` has five million walks of two spells, `layers` keeps the most walks waiting, and
//! `random` joins 5,000 elements.

use test_kit::Generator;

const ONE: u64 = 1_000_000;

/// N, E and the spells, with energy in millionths.
type Case = (u64, u64, Vec<[u64; 3]>);

fn small(make: &mut Generator) -> Case {
    let (n, step) = (make.int(2..=2 + make.size as u64 / 8), make.pick(&[ONE / 10, 1]));
    let energy = |make: &mut Generator, most: u64| ONE + step * make.int(0..=most * ONE / step);
    let spell = |make: &mut Generator| [make.int(1..=n), make.int(1..=n), energy(make, 1)];
    let spells = make.list(0..=4 * n as usize, spell);
    (n, energy(make, make.size as u64) + ONE, spells)
}

fn shaped(make: &mut Generator) -> Case {
    let (shape, m) = (make.shape.clone(), make.size as u64);
    let (n, spread) = match shape.as_str() {
        "bundles" => (3, ONE / 100),
        "layers" => (5000, ONE / 100),
        "random" => (5000, ONE),
        _ => panic!("the shapes are bundles, layers and random"),
    };
    let spells = (0..m).map(|i| {
        let [from, to] = match (shape.as_str(), i % 4) {
            ("bundles", _) => [1 + i % 2, 2 + i % 2],
            // Three layers of 300 elements lie between 1 and N.
            ("layers", 0) => [1, make.int(2..=301)],
            ("layers", 1) => [make.int(2..=301), make.int(302..=601)],
            ("layers", 2) => [make.int(302..=601), make.int(602..=901)],
            ("layers", _) => [make.int(602..=901), n],
            _ => [make.int(1..=n), make.int(1..=n)],
        };
        [from, to, ONE + make.int(0..=spread)]
    });
    (n, 10_000_000 * ONE, spells.collect())
}

fn main() {
    test_kit::generate(|make| {
        let (n, energy, spells) = if make.shape.is_empty() { small(make) } else { shaped(make) };
        let decimal = |millionths: u64| millionths as f64 / ONE as f64;
        make.line([n as f64, spells.len() as f64, decimal(energy)]);
        for [from, to, cost] in spells {
            make.line([from as f64, to as f64, decimal(cost)]);
        }
    });
}
