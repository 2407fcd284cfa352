//! A shuffled permutation of up to nine items.

fn main() {
    test_kit::generate(|make| {
        let n = make.int(1..=make.size.min(9));
        let items = make.shuffled(1..=n);
        make.line([n]);
        make.line([itertools::join(items, "")]);
    });
}
