//! Maps with many ties, and four shapes of `size` cities with k = 200. `full` has every road,
//! `ties` has 2^(n-2) paths of one length, `free` has every road at length 0, and `cluster` has
//! a dense cluster that is left only by way of the start, or by one long road.

use itertools::Itertools;
use test_kit::Generator;

/// n, k, a, b and the roads.
type Case = ([usize; 4], Vec<[usize; 3]>);

fn small(make: &mut Generator) -> Case {
    let n = make.int(2..=2 + make.size / 4);
    let (shortest, longest) = make.pick(&[(1, 2), (0, 1), (1, 10_000)]);
    let road =
        |make: &mut Generator| [make.int(1..=n), make.int(1..=n), make.int(shortest..=longest)];
    let roads = make.list(0..=n * n, road).into_iter().filter(|road| road[0] != road[1]);
    let ends = make.shuffled(1..=n);
    let k = make.int(1..=2 * make.size);
    ([n, k, ends[0], ends[1]], roads.unique_by(|road| (road[0], road[1])).collect())
}

fn shaped(make: &mut Generator) -> Case {
    let (n, shape) = (make.size, make.shape.clone());
    let label = make.shuffled(1..=n);
    let pairs = (0..n).cartesian_product(0..n).filter(|(from, to)| from != to);
    let roads = pairs.filter_map(|(from, to)| {
        let length = match shape.as_str() {
            "full" => make.int(1..=10_000),
            "ties" => to.checked_sub(from)?,
            "free" => 0,
            "cluster" if to < n - 1 || from == 0 => make.int(1..=3),
            "cluster" => (from == 1).then_some(10_000)?,
            _ => panic!("the shapes are full, ties, free and cluster"),
        };
        Some([label[from], label[to], length])
    });
    let roads = roads.collect_vec();
    ([n, 200, label[0], label[n - 1]], make.shuffled(roads))
}

fn main() {
    test_kit::generate(|make| {
        let ([n, k, a, b], roads) = if make.shape.is_empty() { small(make) } else { shaped(make) };
        make.line([n, roads.len(), k, a, b]);
        roads.into_iter().for_each(|road| make.line(road));
    });
}
