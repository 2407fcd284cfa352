//! Short roads, so that many routes tie. The shape `full` has 100 places, and a road between any two that
//! are up to five numbers apart.

fn main() {
    test_kit::generate(|make| {
        let is_full = make.shape == "full";
        let n = if is_full { 100 } else { make.int(1..=make.size.min(100)) };
        let items = make.list(n..=n, |make| make.int(0..=100));
        let roads = if is_full {
            let pairs = (1..=n).flat_map(|a| (a + 1..=n.min(a + 5)).map(move |b| (a, b)));
            Vec::from_iter(pairs.map(|(a, b)| [a, b, b - a + make.int(0..=1)]))
        } else {
            make.list(0..=4 * n, |make| [make.int(1..=n), make.int(1..=n), make.int(1..=3)])
        };
        make.line([n]);
        make.line(items);
        make.line([roads.len()]);
        roads.into_iter().for_each(|road| make.line(road));
    });
}
