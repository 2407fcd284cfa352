//! Small fields. The shapes are squares whose side is the size, with 100,000 lords: `crowded` has as
//! many sources, and `lonely` has one.

fn main() {
    test_kit::generate(|make| {
        let (n, m, sources, lords) = match make.shape.as_str() {
            "crowded" => (make.size, make.size, 100_000..=100_000, 100_000..=100_000),
            "lonely" => (make.size, make.size, 1..=1, 100_000..=100_000),
            _ => (make.int(1..=make.size), make.int(1..=make.size), 1..=8, 1..=8),
        };
        let [sources, lords] = [sources, lords]
            .map(|count| make.list(count, |make| [make.int(1..=n), make.int(1..=m)]));
        make.line([n, m, sources.len(), lords.len()]);
        sources.into_iter().chain(lords).for_each(|cell| make.line(cell));
    });
}
